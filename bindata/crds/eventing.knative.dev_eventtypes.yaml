apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.20.1
  labels:
    app.kubernetes.io/managed-by: millrace
  name: eventtypes.eventing.knative.dev
spec:
  group: eventing.knative.dev
  names:
    categories:
    - all
    - knative
    - eventing
    kind: EventType
    listKind: EventTypeList
    plural: eventtypes
    singular: eventtype
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.type
      name: Type
      type: string
    - jsonPath: .spec.source
      name: Source
      type: string
    - jsonPath: .spec.schema
      name: Schema
      priority: 1
      type: string
    - jsonPath: .spec.reference.name
      name: Reference
      type: string
    - jsonPath: .spec.description
      name: Description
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
    name: v1beta2
    schema:
      openAPIV3Schema:
        description: EventType is an entry in the catalogue of events. It routes nothing.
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
            description: spec describes the events, and says where they can be had.
            properties:
              attributes:
                description: attributes describes the events in v1beta3, in place
                  of type, source and schema.
                items:
                  description: EventAttribute describes one attribute of a type of
                    event.
                  properties:
                    name:
                      description: name is the attribute's name.
                      type: string
                    required:
                      description: required says whether every event has it.
                      type: boolean
                    value:
                      description: value is its value, in which {names} in braces
                        stand for any text.
                      type: string
                  required:
                  - name
                  type: object
                type: array
              broker:
                description: broker names a Broker in this namespace, in place of
                  reference.
                type: string
              description:
                description: description says what the events mean.
                type: string
              reference:
                description: reference is the object that has these events, such as
                  a Broker.
                properties:
                  address:
                    description: address picks an entry of the object's status.addresses
                      by name.
                    type: string
                  apiVersion:
                    description: apiVersion is the group and version of the object.
                    minLength: 1
                    type: string
                  group:
                    description: group stands in for apiVersion and means the version
                      in which that group is stored.
                    type: string
                  kind:
                    description: kind is the kind of the object.
                    minLength: 1
                    type: string
                  name:
                    description: name is the name of the object.
                    minLength: 1
                    type: string
                  namespace:
                    description: namespace is the namespace of the object. The default
                      is that of the object holding this reference.
                    type: string
                required:
                - kind
                - name
                type: object
                x-kubernetes-validations:
                - message: apiVersion is required, such as v1 or messaging.knative.dev/v1
                  rule: has(self.apiVersion) || has(self.group)
              schema:
                description: schema is the URI of the data's schema.
                type: string
              schemaData:
                description: schemaData is that schema itself.
                type: string
              source:
                description: source is the events' source.
                type: string
              type:
                description: type is the events' type. It is required unless attributes
                  has one.
                type: string
            type: object
          status:
            description: status says whether that object exists.
            properties:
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
  - additionalPrinterColumns:
    - jsonPath: .spec.type
      name: Type
      type: string
    - jsonPath: .spec.source
      name: Source
      type: string
    - jsonPath: .spec.schema
      name: Schema
      priority: 1
      type: string
    - jsonPath: .spec.reference.name
      name: Reference
      type: string
    - jsonPath: .spec.description
      name: Description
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
    name: v1beta1
    schema:
      openAPIV3Schema:
        description: EventType is an entry in the catalogue of events. It routes nothing.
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
            description: spec describes the events, and says where they can be had.
            properties:
              attributes:
                description: attributes describes the events in v1beta3, in place
                  of type, source and schema.
                items:
                  description: EventAttribute describes one attribute of a type of
                    event.
                  properties:
                    name:
                      description: name is the attribute's name.
                      type: string
                    required:
                      description: required says whether every event has it.
                      type: boolean
                    value:
                      description: value is its value, in which {names} in braces
                        stand for any text.
                      type: string
                  required:
                  - name
                  type: object
                type: array
              broker:
                description: broker names a Broker in this namespace, in place of
                  reference.
                type: string
              description:
                description: description says what the events mean.
                type: string
              reference:
                description: reference is the object that has these events, such as
                  a Broker.
                properties:
                  address:
                    description: address picks an entry of the object's status.addresses
                      by name.
                    type: string
                  apiVersion:
                    description: apiVersion is the group and version of the object.
                    minLength: 1
                    type: string
                  group:
                    description: group stands in for apiVersion and means the version
                      in which that group is stored.
                    type: string
                  kind:
                    description: kind is the kind of the object.
                    minLength: 1
                    type: string
                  name:
                    description: name is the name of the object.
                    minLength: 1
                    type: string
                  namespace:
                    description: namespace is the namespace of the object. The default
                      is that of the object holding this reference.
                    type: string
                required:
                - kind
                - name
                type: object
                x-kubernetes-validations:
                - message: apiVersion is required, such as v1 or messaging.knative.dev/v1
                  rule: has(self.apiVersion) || has(self.group)
              schema:
                description: schema is the URI of the data's schema.
                type: string
              schemaData:
                description: schemaData is that schema itself.
                type: string
              source:
                description: source is the events' source.
                type: string
              type:
                description: type is the events' type. It is required unless attributes
                  has one.
                type: string
            type: object
          status:
            description: status says whether that object exists.
            properties:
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
    storage: false
    subresources:
      status: {}
  - additionalPrinterColumns:
    - jsonPath: .spec.type
      name: Type
      type: string
    - jsonPath: .spec.source
      name: Source
      type: string
    - jsonPath: .spec.schema
      name: Schema
      priority: 1
      type: string
    - jsonPath: .spec.reference.name
      name: Reference
      type: string
    - jsonPath: .spec.description
      name: Description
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
    name: v1beta3
    schema:
      openAPIV3Schema:
        description: EventType is an entry in the catalogue of events. It routes nothing.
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
            description: spec describes the events, and says where they can be had.
            properties:
              attributes:
                description: attributes describes the events in v1beta3, in place
                  of type, source and schema.
                items:
                  description: EventAttribute describes one attribute of a type of
                    event.
                  properties:
                    name:
                      description: name is the attribute's name.
                      type: string
                    required:
                      description: required says whether every event has it.
                      type: boolean
                    value:
                      description: value is its value, in which {names} in braces
                        stand for any text.
                      type: string
                  required:
                  - name
                  type: object
                type: array
              broker:
                description: broker names a Broker in this namespace, in place of
                  reference.
                type: string
              description:
                description: description says what the events mean.
                type: string
              reference:
                description: reference is the object that has these events, such as
                  a Broker.
                properties:
                  address:
                    description: address picks an entry of the object's status.addresses
                      by name.
                    type: string
                  apiVersion:
                    description: apiVersion is the group and version of the object.
                    minLength: 1
                    type: string
                  group:
                    description: group stands in for apiVersion and means the version
                      in which that group is stored.
                    type: string
                  kind:
                    description: kind is the kind of the object.
                    minLength: 1
                    type: string
                  name:
                    description: name is the name of the object.
                    minLength: 1
                    type: string
                  namespace:
                    description: namespace is the namespace of the object. The default
                      is that of the object holding this reference.
                    type: string
                required:
                - kind
                - name
                type: object
                x-kubernetes-validations:
                - message: apiVersion is required, such as v1 or messaging.knative.dev/v1
                  rule: has(self.apiVersion) || has(self.group)
              schema:
                description: schema is the URI of the data's schema.
                type: string
              schemaData:
                description: schemaData is that schema itself.
                type: string
              source:
                description: source is the events' source.
                type: string
              type:
                description: type is the events' type. It is required unless attributes
                  has one.
                type: string
            type: object
          status:
            description: status says whether that object exists.
            properties:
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
    storage: false
    subresources:
      status: {}
status:
  acceptedNames:
    kind: ""
    plural: ""
  conditions: null
  storedVersions: null
