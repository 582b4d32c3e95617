---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.20.1
  labels:
    app.kubernetes.io/managed-by: millrace
  name: superstreamconsumers.rabbitmq.com
spec:
  group: rabbitmq.com
  names:
    categories:
    - all
    - rabbitmq
    kind: SuperStreamConsumer
    listKind: SuperStreamConsumerList
    plural: superstreamconsumers
    singular: superstreamconsumer
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.superStreamReference.name
      name: Stream
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].status
      name: Ready
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].reason
      name: Reason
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
        description: SuperStreamConsumer runs one Pod for each partition of a SuperStream,
          and never a second.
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
            description: spec names the stream and describes the Pods.
            properties:
              consumerPodSpec:
                description: consumerPodSpec describes the Pods. A change replaces
                  them one at a time.
                properties:
                  default:
                    description: default is the PodSpec of the partitions that have
                      none of their own.
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  perRoutingKey:
                    additionalProperties:
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    description: perRoutingKey maps a routing key to a PodSpec that
                      replaces the default whole.
                    type: object
                type: object
              superStreamReference:
                description: superStreamReference names the SuperStream.
                properties:
                  name:
                    description: name is the SuperStream's.
                    minLength: 1
                    type: string
                  namespace:
                    description: namespace is by default the consumer's.
                    type: string
                required:
                - name
                type: object
                x-kubernetes-validations:
                - message: superStreamReference cannot change
                  rule: self == oldSelf
            required:
            - consumerPodSpec
            - superStreamReference
            type: object
          status:
            description: status has each partition's Pod.
            properties:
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
                description: partitions is in the stream's order.
                items:
                  description: PartitionStatus is one partition and its Pod.
                  properties:
                    lag:
                      description: lag is how many messages the broker has yet to
                        send to the Pod, if it tells.
                      format: int64
                      type: integer
                    name:
                      description: name is that of the partition's stream.
                      type: string
                    node:
                      description: node is where the Pod runs.
                      type: string
                    pod:
                      description: pod is absent while there is none.
                      type: string
                    state:
                      description: state is Ready, Outdated, Starting, NotReady, Failed,
                        Terminating, Stuck, Blocked or NoPodSpec.
                      type: string
                  required:
                  - name
                  - state
                  type: object
                type: array
            type: object
        required:
        - spec
        type: object
    served: true
    storage: true
    subresources:
      status: {}
