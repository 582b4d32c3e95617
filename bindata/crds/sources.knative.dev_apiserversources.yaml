---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.20.1
    registry.knative.dev/eventTypes: '[{"type":"dev.knative.apiserver.resource.add"},{"type":"dev.knative.apiserver.resource.update"},{"type":"dev.knative.apiserver.resource.delete"},{"type":"dev.knative.apiserver.ref.add"},{"type":"dev.knative.apiserver.ref.update"},{"type":"dev.knative.apiserver.ref.delete"}]'
  labels:
    app.kubernetes.io/managed-by: millrace
    duck.knative.dev/source: "true"
  name: apiserversources.sources.knative.dev
spec:
  group: sources.knative.dev
  names:
    categories:
    - all
    - knative
    - sources
    kind: ApiServerSource
    listKind: ApiServerSourceList
    plural: apiserversources
    singular: apiserversource
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.sinkUri
      name: Sink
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
        description: ApiServerSource sends an event for each change of some Kubernetes
          objects.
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
            description: spec says which objects to watch, and names the sink.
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
              filters:
                description: |-
                  filters must all pass for an event to be sent.
                  Each has one of exact, prefix, suffix, all, any, not and cesql.
                items:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                type: array
              mode:
                description: mode is Reference, the default, to send an object's name
                  and kind, or Resource to send all of it.
                enum:
                - Reference
                - Resource
                type: string
              namespaceSelector:
                description: namespaceSelector picks the namespaces to watch, and
                  {} means all. The default is the source's own.
                properties:
                  matchExpressions:
                    description: matchExpressions is a list of label selector requirements.
                      The requirements are ANDed.
                    items:
                      description: |-
                        A label selector requirement is a selector that contains values, a key, and an operator that
                        relates the key and values.
                      properties:
                        key:
                          description: key is the label key that the selector applies
                            to.
                          type: string
                        operator:
                          description: |-
                            operator represents a key's relationship to a set of values.
                            Valid operators are In, NotIn, Exists and DoesNotExist.
                          type: string
                        values:
                          description: |-
                            values is an array of string values. If the operator is In or NotIn,
                            the values array must be non-empty. If the operator is Exists or DoesNotExist,
                            the values array must be empty. This array is replaced during a strategic
                            merge patch.
                          items:
                            type: string
                          type: array
                          x-kubernetes-list-type: atomic
                      required:
                      - key
                      - operator
                      type: object
                    type: array
                    x-kubernetes-list-type: atomic
                  matchLabels:
                    additionalProperties:
                      type: string
                    description: |-
                      matchLabels is a map of {key,value} pairs. A single {key,value} in the matchLabels
                      map is equivalent to an element of matchExpressions, whose key field is "key", the
                      operator is "In", and the values array contains only "value". The requirements are ANDed.
                    type: object
                type: object
                x-kubernetes-map-type: atomic
              owner:
                description: owner keeps only the objects whose controller is of this
                  kind.
                properties:
                  apiVersion:
                    description: apiVersion is the kind's group and version.
                    minLength: 1
                    type: string
                  kind:
                    description: kind is the kind.
                    minLength: 1
                    type: string
                required:
                - apiVersion
                - kind
                type: object
              resources:
                description: resources lists the kinds to watch.
                items:
                  description: WatchedKind picks objects of one kind.
                  properties:
                    apiVersion:
                      description: apiVersion is the kind's group and version.
                      minLength: 1
                      type: string
                    kind:
                      description: kind is the kind.
                      minLength: 1
                      type: string
                    selector:
                      description: selector picks objects by their labels.
                      properties:
                        matchExpressions:
                          description: matchExpressions is a list of label selector
                            requirements. The requirements are ANDed.
                          items:
                            description: |-
                              A label selector requirement is a selector that contains values, a key, and an operator that
                              relates the key and values.
                            properties:
                              key:
                                description: key is the label key that the selector
                                  applies to.
                                type: string
                              operator:
                                description: |-
                                  operator represents a key's relationship to a set of values.
                                  Valid operators are In, NotIn, Exists and DoesNotExist.
                                type: string
                              values:
                                description: |-
                                  values is an array of string values. If the operator is In or NotIn,
                                  the values array must be non-empty. If the operator is Exists or DoesNotExist,
                                  the values array must be empty. This array is replaced during a strategic
                                  merge patch.
                                items:
                                  type: string
                                type: array
                                x-kubernetes-list-type: atomic
                            required:
                            - key
                            - operator
                            type: object
                          type: array
                          x-kubernetes-list-type: atomic
                        matchLabels:
                          additionalProperties:
                            type: string
                          description: |-
                            matchLabels is a map of {key,value} pairs. A single {key,value} in the matchLabels
                            map is equivalent to an element of matchExpressions, whose key field is "key", the
                            operator is "In", and the values array contains only "value". The requirements are ANDed.
                          type: object
                      type: object
                      x-kubernetes-map-type: atomic
                  required:
                  - apiVersion
                  - kind
                  type: object
                minItems: 1
                type: array
              serviceAccountName:
                description: serviceAccountName is the account that watches, which
                  needs list and watch. The default is "default".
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
            required:
            - resources
            - sink
            type: object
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
              namespaces:
                description: namespaces lists those that are watched.
                items:
                  type: string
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
