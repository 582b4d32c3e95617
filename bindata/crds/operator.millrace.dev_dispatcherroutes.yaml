---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.20.1
  labels:
    app.kubernetes.io/managed-by: millrace
  name: dispatcherroutes.operator.millrace.dev
spec:
  group: operator.millrace.dev
  names:
    kind: DispatcherRoute
    listKind: DispatcherRouteList
    plural: dispatcherroutes
    singular: dispatcherroute
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.kind
      name: Kind
      type: string
    - jsonPath: .spec.name
      name: Object
      type: string
    - jsonPath: .spec.dispatcher
      name: Dispatcher
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: |-
          DispatcherRoute tells the dispatchers of an object that takes events, such as a Broker. It is internal: the operator
          writes it, and it goes with that object.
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
            description: spec says who takes the object's events, and what becomes
              of them.
            properties:
              broker:
                description: broker has a Broker's Triggers, as gzipped JSON.
                format: byte
                type: string
              bus:
                description: bus is the EventBus that stores the events.
                type: string
              dispatcher:
                description: |-
                  dispatcher is the namespace of the dispatcher that takes the events as this route says.
                  It is empty if a pod of the object's own takes them, or a dispatcher by its Secret.
                type: string
              kind:
                description: kind is broker, jobsink or kafkasink.
                type: string
              name:
                description: name is the name of the object.
                type: string
              service:
                description: service is the object's own Service. A dispatcher that
                  does not take the events passes them on to it.
                type: string
            required:
            - kind
            - name
            - service
            type: object
        required:
        - spec
        type: object
    served: true
    storage: true
    subresources: {}
