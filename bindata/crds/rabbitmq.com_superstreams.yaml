---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.20.1
  labels:
    app.kubernetes.io/managed-by: millrace
  name: superstreams.rabbitmq.com
spec:
  group: rabbitmq.com
  names:
    categories:
    - rabbitmq
    kind: SuperStream
    listKind: SuperStreamList
    plural: superstreams
    singular: superstream
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.partitions
      name: Partitions
      type: integer
    - jsonPath: .status.conditions[?(@.type=="Ready")].status
      name: Ready
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].reason
      name: Reason
      type: string
    - jsonPath: .status.address.url
      name: URL
      priority: 1
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    - jsonPath: .status.conditions[?(@.type=="Ready")].message
      name: Message
      priority: 1
      type: string
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: SuperStream is a stream on RabbitMQ that is split into partitions.
          The broker's names come from metadata.name.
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
            description: spec says where the stream is, and how it is split.
            properties:
              name:
                description: name never reaches the broker. Set it to metadata.name.
                type: string
                x-kubernetes-validations:
                - message: name cannot change
                  rule: self == oldSelf
              partitions:
                default: 3
                description: partitions may only grow, which moves most keys to another
                  partition.
                format: int32
                maximum: 1000
                minimum: 1
                type: integer
              rabbitmqClusterReference:
                description: rabbitmqClusterReference finds the broker.
                properties:
                  connectionSecret:
                    description: connectionSecret names a Secret with the management
                      API's uri, a username and a password.
                    properties:
                      name:
                        default: ""
                        description: |-
                          Name of the referent.
                          This field is effectively required, but due to backwards compatibility is
                          allowed to be empty. Instances of this type with an empty value here are
                          almost certainly wrong.
                          More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                        type: string
                    type: object
                    x-kubernetes-map-type: atomic
                  name:
                    description: name names a RabbitmqCluster.
                    type: string
                  namespace:
                    description: namespace is by default the SuperStream's. What lies
                      in another must allow it, by the annotation rabbitmq.com/topology-allowed-namespaces.
                    type: string
                type: object
                x-kubernetes-validations:
                - message: rabbitmqClusterReference cannot change
                  rule: self == oldSelf
                - message: set exactly one of name and connectionSecret
                  rule: (has(self.name) && size(self.name) > 0) != has(self.connectionSecret)
              routingKeys:
                description: routingKeys has a different key for each partition. The
                  default is "0", "1" and so on. Keys can only be appended.
                items:
                  maxLength: 255
                  type: string
                maxItems: 1000
                type: array
                x-kubernetes-list-type: set
                x-kubernetes-validations:
                - message: routingKeys can only be appended to
                  rule: (self.join(' , ') + ' , ').startsWith(oldSelf.join(' , ')
                    + ' , ')
              vhost:
                default: /
                description: vhost must exist.
                type: string
                x-kubernetes-validations:
                - message: vhost cannot change
                  rule: self == oldSelf
            required:
            - name
            - rabbitmqClusterReference
            type: object
            x-kubernetes-validations:
            - fieldPath: .routingKeys
              message: routingKeys can be neither added nor removed later
              rule: has(self.routingKeys) == has(oldSelf.routingKeys)
            - fieldPath: .partitions
              message: partitions may only grow
              rule: self.partitions >= oldSelf.partitions || has(oldSelf.routingKeys)
                && size(oldSelf.routingKeys) > 0 && self.partitions >= size(oldSelf.routingKeys)
            - fieldPath: .partitions
              message: partitions cannot exceed the number of routingKeys; append
                the new keys in the same edit
              rule: self.partitions <= oldSelf.partitions || !has(self.routingKeys)
                || size(self.routingKeys) == 0 || self.partitions <= size(self.routingKeys)
          status:
            description: status says what the broker has.
            properties:
              address:
                description: address is where the stream takes CloudEvents. It stays
                  through an outage; the condition Addressable says whether it works
                  now.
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
              claim:
                description: claim is a digest of the broker's address and the vhost
                  in which the stream's names are this object's.
                type: string
              conditions:
                description: conditions starts with Ready.
                items:
                  description: Condition is one aspect of an object's health.
                  properties:
                    lastTransitionTime:
                      description: lastTransitionTime is when status last changed.
                      format: date-time
                      type: string
                    message:
                      description: message is the cause and the fix or, in a True
                        condition, a warning.
                      type: string
                    reason:
                      description: reason is the cause in one word.
                      type: string
                    status:
                      description: status is True, False or Unknown.
                      type: string
                    type:
                      description: type names the aspect.
                      type: string
                  required:
                  - status
                  - type
                  type: object
                type: array
              observedGeneration:
                description: observedGeneration is the generation that the status
                  describes.
                format: int64
                type: integer
              partitions:
                description: partitions lists the streams in order, as the broker
                  last had them in full.
                items:
                  type: string
                type: array
            type: object
        required:
        - spec
        type: object
    served: true
    storage: true
    subresources:
      status: {}
