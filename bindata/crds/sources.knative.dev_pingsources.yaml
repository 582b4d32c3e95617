apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.20.1
    registry.knative.dev/eventTypes: '[{"type":"dev.knative.sources.ping"}]'
  labels:
    app.kubernetes.io/managed-by: millrace
    duck.knative.dev/source: "true"
  name: pingsources.sources.knative.dev
spec:
  group: sources.knative.dev
  names:
    categories:
    - all
    - knative
    - sources
    kind: PingSource
    listKind: PingSourceList
    plural: pingsources
    singular: pingsource
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.sinkUri
      name: Sink
      type: string
    - jsonPath: .spec.schedule
      name: Schedule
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
    name: v1
    schema:
      openAPIV3Schema:
        description: PingSource sends the same event on a schedule.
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
            description: spec has the schedule, the data and the sink.
            properties:
              ceOverrides:
                description: ceOverrides changes each event before it is sent.
                properties:
                  extensions:
                    additionalProperties:
                      type: string
                    description: extensions are set on each event. Their names consist
                      of letters and digits.
                    type: object
                type: object
              contentType:
                description: contentType is the media type of the data.
                type: string
              data:
                description: data is the events' data, as text.
                type: string
              dataBase64:
                description: dataBase64 is the events' data in base64, in place of
                  data.
                type: string
              schedule:
                default: '* * * * *'
                description: schedule is a cron expression, with an optional first
                  field for seconds. The default is every minute.
                type: string
              sink:
                description: sink receives the events.
                properties:
                  CACerts:
                    description: CACerts holds PEM certificates to trust for this
                      destination, in place of those that the object publishes.
                    type: string
                  audience:
                    description: audience is the OIDC audience of the destination.
                      No token is sent, and a condition says so.
                    type: string
                  ref:
                    description: ref names a Service, or any object with status.address.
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
                        description: group stands in for apiVersion and means the
                          version in which that group is stored.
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
                        description: namespace is the namespace of the object. The
                          default is that of the object holding this reference.
                        type: string
                    required:
                    - kind
                    - name
                    type: object
                    x-kubernetes-validations:
                    - message: apiVersion is required, such as v1 or messaging.knative.dev/v1
                      rule: has(self.apiVersion) || has(self.group)
                  uri:
                    description: uri is an absolute URL or, beside ref, a reference
                      relative to that object's address.
                    maxLength: 8192
                    type: string
                type: object
                x-kubernetes-validations:
                - message: ref or uri is required
                  rule: has(self.ref) || has(self.uri)
                - message: without ref, uri needs a scheme and a host, such as http://example.com/events
                  rule: has(self.ref) || !has(self.uri) || isURL(self.uri) && url(self.uri).getHost().size()
                    > 0
                - message: beside ref, uri must be relative, such as /events
                  rule: '!has(self.ref) || !has(self.uri) || !isURL(self.uri) || url(self.uri).getHost().size()
                    == 0'
              timezone:
                description: timezone is the schedule's IANA zone, such as Europe/Paris.
                  The default is UTC.
                type: string
            required:
            - sink
            type: object
            x-kubernetes-validations:
            - message: set data or dataBase64, not both
              rule: '!has(self.data) || !has(self.dataBase64) || size(self.data) ==
                0 || size(self.dataBase64) == 0'
          status:
            description: status shows the sink and says whether events are sent.
            properties:
              annotations:
                additionalProperties:
                  type: string
                description: annotations carries further information for clients.
                type: object
              ceAttributes:
                description: ceAttributes lists the events that the source sends.
                items:
                  description: CEAttributes describes one type of event.
                  properties:
                    source:
                      description: source is the events' source.
                      type: string
                    type:
                      description: type is the events' type.
                      type: string
                  type: object
                type: array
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
              sinkAudience:
                description: sinkAudience is its OIDC audience.
                type: string
              sinkCACerts:
                description: sinkCACerts holds the PEM certificates that verify it.
                type: string
              sinkUri:
                description: sinkUri is the URL of the sink.
                type: string
            type: object
        required:
        - spec
        type: object
    served: true
    storage: true
    subresources:
      status: {}
  - additionalPrinterColumns:
    - jsonPath: .status.sinkUri
      name: Sink
      type: string
    - jsonPath: .spec.schedule
      name: Schedule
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
        description: PingSource sends the same event on a schedule.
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
            description: spec has the schedule, the data and the sink.
            properties:
              ceOverrides:
                description: ceOverrides changes each event before it is sent.
                properties:
                  extensions:
                    additionalProperties:
                      type: string
                    description: extensions are set on each event. Their names consist
                      of letters and digits.
                    type: object
                type: object
              contentType:
                description: contentType is the media type of the data.
                type: string
              data:
                description: data is the events' data, as text.
                type: string
              dataBase64:
                description: dataBase64 is the events' data in base64, in place of
                  data.
                type: string
              schedule:
                default: '* * * * *'
                description: schedule is a cron expression, with an optional first
                  field for seconds. The default is every minute.
                type: string
              sink:
                description: sink receives the events.
                properties:
                  CACerts:
                    description: CACerts holds PEM certificates to trust for this
                      destination, in place of those that the object publishes.
                    type: string
                  audience:
                    description: audience is the OIDC audience of the destination.
                      No token is sent, and a condition says so.
                    type: string
                  ref:
                    description: ref names a Service, or any object with status.address.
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
                        description: group stands in for apiVersion and means the
                          version in which that group is stored.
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
                        description: namespace is the namespace of the object. The
                          default is that of the object holding this reference.
                        type: string
                    required:
                    - kind
                    - name
                    type: object
                    x-kubernetes-validations:
                    - message: apiVersion is required, such as v1 or messaging.knative.dev/v1
                      rule: has(self.apiVersion) || has(self.group)
                  uri:
                    description: uri is an absolute URL or, beside ref, a reference
                      relative to that object's address.
                    maxLength: 8192
                    type: string
                type: object
                x-kubernetes-validations:
                - message: ref or uri is required
                  rule: has(self.ref) || has(self.uri)
                - message: without ref, uri needs a scheme and a host, such as http://example.com/events
                  rule: has(self.ref) || !has(self.uri) || isURL(self.uri) && url(self.uri).getHost().size()
                    > 0
                - message: beside ref, uri must be relative, such as /events
                  rule: '!has(self.ref) || !has(self.uri) || !isURL(self.uri) || url(self.uri).getHost().size()
                    == 0'
              timezone:
                description: timezone is the schedule's IANA zone, such as Europe/Paris.
                  The default is UTC.
                type: string
            required:
            - sink
            type: object
            x-kubernetes-validations:
            - message: set data or dataBase64, not both
              rule: '!has(self.data) || !has(self.dataBase64) || size(self.data) ==
                0 || size(self.dataBase64) == 0'
          status:
            description: status shows the sink and says whether events are sent.
            properties:
              annotations:
                additionalProperties:
                  type: string
                description: annotations carries further information for clients.
                type: object
              ceAttributes:
                description: ceAttributes lists the events that the source sends.
                items:
                  description: CEAttributes describes one type of event.
                  properties:
                    source:
                      description: source is the events' source.
                      type: string
                    type:
                      description: type is the events' type.
                      type: string
                  type: object
                type: array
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
              sinkAudience:
                description: sinkAudience is its OIDC audience.
                type: string
              sinkCACerts:
                description: sinkCACerts holds the PEM certificates that verify it.
                type: string
              sinkUri:
                description: sinkUri is the URL of the sink.
                type: string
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
