---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.20.1
  labels:
    app.kubernetes.io/managed-by: millrace
  name: targetgrouppolicies.application-networking.k8s.aws
spec:
  group: application-networking.k8s.aws
  names:
    categories:
    - gateway-api
    kind: TargetGroupPolicy
    listKind: TargetGroupPolicyList
    plural: targetgrouppolicies
    shortNames:
    - tgp
    singular: targetgrouppolicy
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.targetRef.kind
      name: Kind
      type: string
    - jsonPath: .spec.targetRef.name
      name: Target
      type: string
    - jsonPath: .status.conditions[?(@.type=="Accepted")].status
      name: Accepted
      type: string
    - jsonPath: .status.conditions[?(@.type=="Accepted")].reason
      name: Reason
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: |-
          TargetGroupPolicy sets the protocol and the health check of an export's target groups.
          Among the policies on one object the oldest applies, and nothing is merged.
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
            description: spec names an object, and what its target groups get.
            properties:
              healthCheck:
                description: healthCheck says how VPC Lattice probes the targets.
                  It changes in place.
                properties:
                  enabled:
                    description: enabled is by default true only for an HTTP1 group.
                    type: boolean
                  healthyThresholdCount:
                    description: healthyThresholdCount is the number of passes in
                      a row that make a target healthy again. The default is 5.
                    format: int64
                    maximum: 10
                    minimum: 2
                    type: integer
                  intervalSeconds:
                    description: intervalSeconds is the time between two probes of
                      a target. The default is 30.
                    format: int64
                    maximum: 300
                    minimum: 5
                    type: integer
                  path:
                    description: path is what a probe asks for. The default is "/".
                    type: string
                  port:
                    description: port is where probes go. The default is each target's
                      own.
                    format: int64
                    maximum: 65535
                    minimum: 1
                    type: integer
                  protocol:
                    description: protocol is that of the probes. The default is HTTP,
                      also for an HTTPS group.
                    enum:
                    - HTTP
                    - HTTPS
                    type: string
                  protocolVersion:
                    description: protocolVersion is that of the probes. The default
                      is HTTP2 for an HTTP2 group, and otherwise HTTP1.
                    enum:
                    - HTTP1
                    - HTTP2
                    type: string
                  statusMatch:
                    description: |-
                      statusMatch lists the HTTP statuses that pass, such as "200,204" or "200-299". It is no regular expression.
                      The default is "200".
                    type: string
                  timeoutSeconds:
                    description: timeoutSeconds is how long a probe may take. The
                      default is 5.
                    format: int64
                    maximum: 120
                    minimum: 1
                    type: integer
                  unhealthyThresholdCount:
                    description: unhealthyThresholdCount is the number of failures
                      in a row that make a target unhealthy. The default is 2.
                    format: int64
                    maximum: 10
                    minimum: 2
                    type: integer
                type: object
              protocol:
                description: |-
                  protocol is HTTP, HTTPS or TCP, for all the export's ports. The default follows from each port's routeType.
                  A change replaces the groups.
                type: string
              protocolVersion:
                description: |-
                  protocolVersion is HTTP1, HTTP2 or GRPC, and must be unset with TCP. The default follows from each port's routeType.
                  A change replaces the groups.
                type: string
              targetRef:
                description: |-
                  targetRef names a ServiceExport or a Service. Of a Service's policy only healthCheck reaches
                  its exports, where it replaces that of their own policies.
                properties:
                  group:
                    description: group is application-networking.k8s.aws for a ServiceExport,
                      and "" for a Service.
                    maxLength: 253
                    type: string
                  kind:
                    description: kind is ServiceExport or Service.
                    maxLength: 63
                    minLength: 1
                    type: string
                  name:
                    description: name is the object's name.
                    maxLength: 253
                    minLength: 1
                    type: string
                  namespace:
                    description: namespace, if set, must be the policy's own.
                    maxLength: 63
                    type: string
                required:
                - group
                - kind
                - name
                type: object
            required:
            - targetRef
            type: object
          status:
            default:
              conditions:
              - lastTransitionTime: "1970-01-01T00:00:00Z"
                message: the operator has not seen this policy yet
                reason: NotReconciled
                status: Unknown
                type: Accepted
            description: status says whether the policy applies.
            properties:
              conditions:
                description: conditions has one entry, Accepted.
                items:
                  description: Condition contains details for one aspect of the current
                    state of this API Resource.
                  properties:
                    lastTransitionTime:
                      description: |-
                        lastTransitionTime is the last time the condition transitioned from one status to another.
                        This should be when the underlying condition changed.  If that is not known, then using the time when the API field changed is acceptable.
                      format: date-time
                      type: string
                    message:
                      description: |-
                        message is a human readable message indicating details about the transition.
                        This may be an empty string.
                      maxLength: 32768
                      type: string
                    observedGeneration:
                      description: |-
                        observedGeneration represents the .metadata.generation that the condition was set based upon.
                        For instance, if .metadata.generation is currently 12, but the .status.conditions[x].observedGeneration is 9, the condition is out of date
                        with respect to the current state of the instance.
                      format: int64
                      minimum: 0
                      type: integer
                    reason:
                      description: |-
                        reason contains a programmatic identifier indicating the reason for the condition's last transition.
                        Producers of specific condition types may define expected values and meanings for this field,
                        and whether the values are considered a guaranteed API.
                        The value should be a CamelCase string.
                        This field may not be empty.
                      maxLength: 1024
                      minLength: 1
                      pattern: ^[A-Za-z]([A-Za-z0-9_,:]*[A-Za-z0-9_])?$
                      type: string
                    status:
                      description: status of the condition, one of True, False, Unknown.
                      enum:
                      - "True"
                      - "False"
                      - Unknown
                      type: string
                    type:
                      description: type of condition in CamelCase or in foo.example.com/CamelCase.
                      maxLength: 316
                      pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])$
                      type: string
                  required:
                  - lastTransitionTime
                  - message
                  - reason
                  - status
                  - type
                  type: object
                maxItems: 8
                type: array
                x-kubernetes-list-map-keys:
                - type
                x-kubernetes-list-type: map
            type: object
        required:
        - spec
        type: object
    served: true
    storage: true
    subresources:
      status: {}
