---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.20.1
  labels:
    app.kubernetes.io/managed-by: millrace
  name: serviceexports.application-networking.k8s.aws
spec:
  group: application-networking.k8s.aws
  names:
    kind: ServiceExport
    listKind: ServiceExportList
    plural: serviceexports
    singular: serviceexport
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.exportedPorts
      name: Ports
      priority: 1
      type: string
    - jsonPath: .status.conditions[?(@.type=="Valid")].status
      name: Valid
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].status
      name: Ready
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].reason
      name: Reason
      type: string
    - jsonPath: .status.conditions[?(@.type=="Conflict")].status
      name: Conflict
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].message
      name: Message
      priority: 1
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: |-
          ServiceExport publishes a Service as target groups of Amazon VPC Lattice, for other VPCs and clusters to import.
          It is served only with the annotation application-networking.k8s.aws/federation: amazon-vpc-lattice.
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
            description: spec chooses the ports to export.
            properties:
              exportedPorts:
                description: |-
                  exportedPorts gives one target group for each entry. Without entries there is one HTTP group, fed by
                  the ports in the annotation application-networking.k8s.aws/port, or else by all the Service's ports.
                items:
                  description: ExportedPort asks for one target group.
                  properties:
                    port:
                      description: port is one of the Service's TCP ports.
                      format: int32
                      type: integer
                    routeType:
                      description: routeType is HTTP, GRPC or TLS. Only an HTTP group
                        has a health check by default.
                      enum:
                      - HTTP
                      - GRPC
                      - TLS
                      type: string
                  required:
                  - port
                  - routeType
                  type: object
                type: array
            type: object
          status:
            description: status says what VPC Lattice has.
            properties:
              conditions:
                description: conditions has Valid, Ready and Conflict.
                items:
                  description: Condition is one aspect of an export's health.
                  properties:
                    lastTransitionTime:
                      description: lastTransitionTime is when status last changed.
                      format: date-time
                      type: string
                    message:
                      description: message is the cause and the fix or, when all is
                        well, details and warnings.
                      type: string
                    reason:
                      description: reason is the cause in one word.
                      type: string
                    status:
                      description: status is True, False or Unknown.
                      enum:
                      - "True"
                      - "False"
                      - Unknown
                      type: string
                    type:
                      description: type names the aspect.
                      type: string
                  required:
                  - status
                  - type
                  type: object
                type: array
                x-kubernetes-list-map-keys:
                - type
                x-kubernetes-list-type: map
            type: object
        type: object
    served: true
    storage: true
    subresources:
      status: {}
