---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.20.1
  labels:
    app.kubernetes.io/managed-by: millrace
  name: triggers.eventing.knative.dev
spec:
  group: eventing.knative.dev
  names:
    categories:
    - all
    - knative
    - eventing
    kind: Trigger
    listKind: TriggerList
    plural: triggers
    singular: trigger
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.broker
      name: Broker
      type: string
    - jsonPath: .status.subscriberUri
      name: Subscriber_URI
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
    - jsonPath: .status.backlog
      name: Backlog
      type: integer
    - jsonPath: .status.conditions[?(@.type=="Ready")].message
      name: Message
      priority: 1
      type: string
    name: v1
    schema:
      openAPIV3Schema:
        description: Trigger sends those of a Broker's events that pass its filters
          to a subscriber.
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
            description: spec names the Broker, the filters and the subscriber.
            properties:
              broker:
                description: broker is the name of a Broker in this namespace, which
                  need not exist yet. It cannot be changed.
                type: string
              brokerRef:
                description: brokerRef is not served, since a Trigger reads only its
                  own namespace's Brokers. Use broker.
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
              delivery:
                description: delivery replaces the Broker's policy. The Broker's deadLetterSink
                  still applies when this names none.
                properties:
                  backoffDelay:
                    description: backoffDelay is the first wait, d, as an ISO 8601
                      duration such as PT0.5S. The default is no wait.
                    maxLength: 64
                    type: string
                    x-kubernetes-validations:
                    - message: must be an ISO 8601 duration, such as PT3S for three
                        seconds
                      rule: self.matches('^P([0-9]+([.,][0-9]+)?[YMWD])*(T([0-9]+([.,][0-9]+)?[HMS])+)?$')
                        && self != 'P'
                  backoffMax:
                    description: backoffMax is the wait at which backoff stops growing,
                      as an ISO 8601 duration. It does not bound Retry-After.
                    maxLength: 64
                    type: string
                    x-kubernetes-validations:
                    - message: must be longer than zero, such as PT30S
                      rule: self.matches('[1-9]')
                    - message: must be an ISO 8601 duration, such as PT3S for three
                        seconds
                      rule: self.matches('^P([0-9]+([.,][0-9]+)?[YMWD])*(T([0-9]+([.,][0-9]+)?[HMS])+)?$')
                        && self != 'P'
                  backoffPolicy:
                    description: |-
                      backoffPolicy shapes the waits between attempts: linear waits d, 2d, 3d and exponential,
                      the default, d, 2d, 4d. No wait exceeds an hour.
                    enum:
                    - linear
                    - exponential
                    type: string
                  deadLetterSink:
                    description: deadLetterSink receives the events that could not
                      be delivered.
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
                            description: apiVersion is the group and version of the
                              object.
                            minLength: 1
                            type: string
                          group:
                            description: group stands in for apiVersion and means
                              the version in which that group is stored.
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
                            description: namespace is the namespace of the object.
                              The default is that of the object holding this reference.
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
                    - message: without ref, uri needs a scheme and a host, such as
                        http://example.com/events
                      rule: has(self.ref) || !has(self.uri) || isURL(self.uri) &&
                        url(self.uri).getHost().size() > 0
                    - message: beside ref, uri must be relative, such as /events
                      rule: '!has(self.ref) || !has(self.uri) || !isURL(self.uri)
                        || url(self.uri).getHost().size() == 0'
                  format:
                    description: |-
                      format is the content mode in which events are sent. Without it an event goes
                      in binary mode, unless it has an attribute that a header cannot carry.
                    enum:
                    - json
                    - binary
                    type: string
                  retry:
                    description: retry is the number of attempts after the first.
                      The default is 0.
                    format: int32
                    minimum: 0
                    type: integer
                  retryAfterMax:
                    description: |-
                      retryAfterMax is the longest Retry-After header to obey on 429 and 503, as an ISO 8601 duration.
                      Without it the header is not read.
                    maxLength: 64
                    type: string
                    x-kubernetes-validations:
                    - message: must be an ISO 8601 duration, such as PT3S for three
                        seconds
                      rule: self.matches('^P([0-9]+([.,][0-9]+)?[YMWD])*(T([0-9]+([.,][0-9]+)?[HMS])+)?$')
                        && self != 'P'
                  timeout:
                    description: timeout bounds each attempt, as an ISO 8601 duration.
                      The default is the dispatcher's DefaultTimeout.
                    maxLength: 64
                    type: string
                    x-kubernetes-validations:
                    - message: must be longer than zero, such as PT5S
                      rule: self.matches('[1-9]')
                    - message: must be an ISO 8601 duration, such as PT3S for three
                        seconds
                      rule: self.matches('^P([0-9]+([.,][0-9]+)?[YMWD])*(T([0-9]+([.,][0-9]+)?[HMS])+)?$')
                        && self != 'P'
                type: object
              filter:
                default: {}
                description: filter passes the events that have certain attributes.
                  It is ignored if filters has an entry.
                properties:
                  attributes:
                    additionalProperties:
                      type: string
                    description: attributes must all have these values. An empty value
                      stands for any.
                    type: object
                type: object
              filters:
                description: |-
                  filters must all pass.
                  Each has one of exact, prefix, suffix, all, any, not and cesql.
                items:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                type: array
              subscriber:
                description: subscriber receives the events. Those with which it answers
                  go to the Broker.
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
            - subscriber
            type: object
          status:
            description: status shows the resolved destinations and says whether events
              flow.
            properties:
              annotations:
                additionalProperties:
                  type: string
                description: annotations carries further information for clients.
                type: object
              backlog:
                description: backlog counts the stored events that the Trigger has
                  not finished. It is absent for a Broker that stores nothing.
                format: int64
                type: integer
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
              deadLetterSinkAudience:
                description: deadLetterSinkAudience is its OIDC audience.
                type: string
              deadLetterSinkCACerts:
                description: deadLetterSinkCACerts holds the PEM certificates that
                  verify it.
                type: string
              deadLetterSinkUri:
                description: deadLetterSinkUri is the URL of the dead-letter sink.
                type: string
              observedGeneration:
                description: observedGeneration is the generation that this status
                  describes.
                format: int64
                type: integer
              subscriberAudience:
                description: subscriberAudience is its OIDC audience.
                type: string
              subscriberCACerts:
                description: subscriberCACerts holds the PEM certificates that verify
                  it.
                type: string
              subscriberUri:
                description: subscriberUri is the URL of the subscriber.
                type: string
            type: object
        required:
        - spec
        type: object
    served: true
    storage: true
    subresources:
      status: {}
