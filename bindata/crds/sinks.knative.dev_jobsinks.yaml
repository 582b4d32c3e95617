---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.20.1
  labels:
    app.kubernetes.io/managed-by: millrace
    duck.knative.dev/addressable: "true"
  name: jobsinks.sinks.knative.dev
spec:
  group: sinks.knative.dev
  names:
    categories:
    - all
    - knative
    - sink
    - sinks
    kind: JobSink
    listKind: JobSinkList
    plural: jobsinks
    singular: jobsink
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
    - jsonPath: .status.conditions[?(@.type=="Ready")].message
      name: Message
      priority: 1
      type: string
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: JobSink runs a Job for each event that it is sent.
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
            description: spec has the Job.
            properties:
              job:
                description: job is a whole Job. Its containers find the event in
                  the file /etc/jobsink-event/event.
                type: object
                x-kubernetes-preserve-unknown-fields: true
            required:
            - job
            type: object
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
              job:
                description: job finds the sink's Jobs.
                properties:
                  selector:
                    description: selector is a label selector.
                    type: string
                type: object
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
