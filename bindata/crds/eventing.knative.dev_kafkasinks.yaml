---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.20.1
  labels:
    app.kubernetes.io/managed-by: millrace
    duck.knative.dev/addressable: "true"
  name: kafkasinks.eventing.knative.dev
spec:
  group: eventing.knative.dev
  names:
    categories:
    - all
    - knative
    - eventing
    kind: KafkaSink
    listKind: KafkaSinkList
    plural: kafkasinks
    singular: kafkasink
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.address.url
      name: URL
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    - jsonPath: .status.conditions[?(@.type=="Ready")].status
      name: Ready
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].reason
      name: Reason
      type: string
    - jsonPath: .spec.topic
      name: Topic
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].message
      name: Message
      priority: 1
      type: string
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: KafkaSink writes the events that it is sent to a Kafka topic.
        properties:
          apiVersion:
            description: |-
              APIVersion defines the versioned schema of this representation of an object.
              Servers should convert recognized schemas to the latest internal value, and
              may reject unrecognized values.
              More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#resources
            type: string
          kind:
            description: |-
              Kind is a string value representing the REST resource this object represents.
              Servers may infer this from the endpoint the client submits requests to.
              Cannot be updated.
              In CamelCase.
              More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#types-kinds
            type: string
          metadata:
            type: object
          spec:
            description: spec names the topic and its servers.
            properties:
              auth:
                description: auth says how to connect.
                properties:
                  secret:
                    description: secret holds the protocol and the credentials.
                    properties:
                      ref:
                        description: ref names it.
                        properties:
                          name:
                            description: name is the Secret's name.
                            type: string
                        type: object
                    type: object
                type: object
              bootstrapServers:
                description: bootstrapServers lists Kafka's servers, each as host:port.
                items:
                  type: string
                minItems: 1
                type: array
              contentMode:
                description: contentMode is binary, the default, with attributes in
                  headers, or structured, with the whole event as JSON.
                enum:
                - binary
                - structured
                type: string
              numPartitions:
                description: numPartitions with replicationFactor has the topic created.
                  Without them it must exist.
                format: int32
                minimum: 1
                type: integer
              replicationFactor:
                description: replicationFactor is the number of copies of a topic
                  that is created.
                format: int32
                maximum: 32767
                minimum: 1
                type: integer
              topic:
                description: topic receives the events.
                minLength: 1
                type: string
            required:
            - bootstrapServers
            - topic
            type: object
            x-kubernetes-validations:
            - fieldPath: .topic
              message: is immutable
              rule: self.topic == oldSelf.topic
            - fieldPath: .numPartitions
              message: is immutable
              rule: has(self.numPartitions) == has(oldSelf.numPartitions) && (!has(self.numPartitions)
                || self.numPartitions == oldSelf.numPartitions)
            - fieldPath: .replicationFactor
              message: is immutable
              rule: has(self.replicationFactor) == has(oldSelf.replicationFactor)
                && (!has(self.replicationFactor) || self.replicationFactor == oldSelf.replicationFactor)
          status:
            description: status has the address, and says whether events are taken.
            properties:
              address:
                description: address is where the object takes events.
                properties:
                  CACerts:
                    description: CACerts holds the PEM certificates that verify the
                      URL's server.
                    type: string
                  audience:
                    description: audience is the OIDC audience of the URL.
                    type: string
                  name:
                    description: name tells the addresses of one object apart, such
                      as http and https.
                    type: string
                  url:
                    description: url is where to post events.
                    type: string
                type: object
              addresses:
                description: addresses lists every address, when there are several.
                items:
                  description: Address is a URL at which an object takes events.
                  properties:
                    CACerts:
                      description: CACerts holds the PEM certificates that verify
                        the URL's server.
                      type: string
                    audience:
                      description: audience is the OIDC audience of the URL.
                      type: string
                    name:
                      description: name tells the addresses of one object apart, such
                        as http and https.
                      type: string
                    url:
                      description: url is where to post events.
                      type: string
                  type: object
                type: array
              annotations:
                additionalProperties:
                  type: string
                description: annotations carries further information for clients.
                type: object
              conditions:
                description: conditions say what works. Ready sums up those that have
                  no severity.
                items:
                  description: 'Condition differs from metav1.Condition: it has a
                    severity, and its reason is free text.'
                  properties:
                    lastTransitionTime:
                      description: lastTransitionTime is when the status last changed.
                      format: date-time
                      type: string
                    message:
                      description: message is the cause and the fix, for people.
                      type: string
                    reason:
                      description: reason is the cause, for programs.
                      type: string
                    severity:
                      description: severity is Warning or Info for a condition that
                        does not count towards Ready.
                      type: string
                    status:
                      description: status is True, False or Unknown.
                      type: string
                    type:
                      description: type names what the condition is about.
                      type: string
                  required:
                  - status
                  - type
                  type: object
                type: array
              observedGeneration:
                description: observedGeneration is the generation that this status
                  describes.
                format: int64
                type: integer
            type: object
        required:
        - spec
        type: object
    served: true
    storage: true
    subresources:
      status: {}
