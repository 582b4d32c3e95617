apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.20.1
    registry.knative.dev/eventTypes: '[{"type":"dev.knative.kafka.event"}]'
  labels:
    app.kubernetes.io/managed-by: millrace
    duck.knative.dev/source: "true"
  name: kafkasources.sources.knative.dev
spec:
  group: sources.knative.dev
  names:
    categories:
    - all
    - knative
    - sources
    kind: KafkaSource
    listKind: KafkaSourceList
    plural: kafkasources
    singular: kafkasource
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.sinkUri
      name: Sink
      type: string
    - jsonPath: .spec.topics
      name: Topics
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
    name: v1beta1
    schema:
      openAPIV3Schema:
        description: KafkaSource sends the records of Kafka topics as events.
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
            description: spec names the topics, their servers and the sink.
            properties:
              bootstrapServers:
                description: bootstrapServers lists Kafka's servers, each as host:port.
                items:
                  type: string
                minItems: 1
                type: array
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
              consumerGroup:
                description: consumerGroup keeps the offsets. By default the source
                  has one of its own.
                type: string
              consumers:
                default: 1
                description: consumers pauses the source at 0. With any other number,
                  by default 1, all partitions are read in parallel.
                format: int32
                minimum: 0
                type: integer
              delivery:
                description: delivery says what happens when the sink fails.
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
              initialOffset:
                description: 'initialOffset is where a new group begins: latest, the
                  default, or earliest.'
                enum:
                - earliest
                - latest
                type: string
              net:
                description: net says how to connect.
                properties:
                  sasl:
                    description: sasl has an account.
                    properties:
                      enable:
                        description: enable turns SASL on.
                        type: boolean
                      password:
                        description: password is its password.
                        properties:
                          secretKeyRef:
                            description: secretKeyRef names the Secret, in this namespace,
                              and its key.
                            properties:
                              key:
                                description: The key of the secret to select from.  Must
                                  be a valid secret key.
                                type: string
                              name:
                                default: ""
                                description: |-
                                  Name of the referent.
                                  This field is effectively required, but due to backwards compatibility is
                                  allowed to be empty. Instances of this type with an empty value here are
                                  almost certainly wrong.
                                  More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                                type: string
                              optional:
                                description: Specify whether the Secret or its key
                                  must be defined
                                type: boolean
                            required:
                            - key
                            type: object
                            x-kubernetes-map-type: atomic
                        type: object
                      type:
                        description: 'type is the mechanism: PLAIN, the default, SCRAM-SHA-256
                          or SCRAM-SHA-512.'
                        properties:
                          secretKeyRef:
                            description: secretKeyRef names the Secret, in this namespace,
                              and its key.
                            properties:
                              key:
                                description: The key of the secret to select from.  Must
                                  be a valid secret key.
                                type: string
                              name:
                                default: ""
                                description: |-
                                  Name of the referent.
                                  This field is effectively required, but due to backwards compatibility is
                                  allowed to be empty. Instances of this type with an empty value here are
                                  almost certainly wrong.
                                  More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                                type: string
                              optional:
                                description: Specify whether the Secret or its key
                                  must be defined
                                type: boolean
                            required:
                            - key
                            type: object
                            x-kubernetes-map-type: atomic
                        type: object
                      user:
                        description: user is the account's name.
                        properties:
                          secretKeyRef:
                            description: secretKeyRef names the Secret, in this namespace,
                              and its key.
                            properties:
                              key:
                                description: The key of the secret to select from.  Must
                                  be a valid secret key.
                                type: string
                              name:
                                default: ""
                                description: |-
                                  Name of the referent.
                                  This field is effectively required, but due to backwards compatibility is
                                  allowed to be empty. Instances of this type with an empty value here are
                                  almost certainly wrong.
                                  More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                                type: string
                              optional:
                                description: Specify whether the Secret or its key
                                  must be defined
                                type: boolean
                            required:
                            - key
                            type: object
                            x-kubernetes-map-type: atomic
                        type: object
                    type: object
                  tls:
                    description: tls has certificates.
                    properties:
                      caCert:
                        description: caCert verifies the servers.
                        properties:
                          secretKeyRef:
                            description: secretKeyRef names the Secret, in this namespace,
                              and its key.
                            properties:
                              key:
                                description: The key of the secret to select from.  Must
                                  be a valid secret key.
                                type: string
                              name:
                                default: ""
                                description: |-
                                  Name of the referent.
                                  This field is effectively required, but due to backwards compatibility is
                                  allowed to be empty. Instances of this type with an empty value here are
                                  almost certainly wrong.
                                  More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                                type: string
                              optional:
                                description: Specify whether the Secret or its key
                                  must be defined
                                type: boolean
                            required:
                            - key
                            type: object
                            x-kubernetes-map-type: atomic
                        type: object
                      cert:
                        description: cert is the client's certificate.
                        properties:
                          secretKeyRef:
                            description: secretKeyRef names the Secret, in this namespace,
                              and its key.
                            properties:
                              key:
                                description: The key of the secret to select from.  Must
                                  be a valid secret key.
                                type: string
                              name:
                                default: ""
                                description: |-
                                  Name of the referent.
                                  This field is effectively required, but due to backwards compatibility is
                                  allowed to be empty. Instances of this type with an empty value here are
                                  almost certainly wrong.
                                  More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                                type: string
                              optional:
                                description: Specify whether the Secret or its key
                                  must be defined
                                type: boolean
                            required:
                            - key
                            type: object
                            x-kubernetes-map-type: atomic
                        type: object
                      enable:
                        description: enable turns TLS on.
                        type: boolean
                      key:
                        description: key is its private key.
                        properties:
                          secretKeyRef:
                            description: secretKeyRef names the Secret, in this namespace,
                              and its key.
                            properties:
                              key:
                                description: The key of the secret to select from.  Must
                                  be a valid secret key.
                                type: string
                              name:
                                default: ""
                                description: |-
                                  Name of the referent.
                                  This field is effectively required, but due to backwards compatibility is
                                  allowed to be empty. Instances of this type with an empty value here are
                                  almost certainly wrong.
                                  More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                                type: string
                              optional:
                                description: Specify whether the Secret or its key
                                  must be defined
                                type: boolean
                            required:
                            - key
                            type: object
                            x-kubernetes-map-type: atomic
                        type: object
                    type: object
                type: object
              ordering:
                description: ordering is ordered, the default, for one event of a
                  partition at a time, or unordered.
                enum:
                - ordered
                - unordered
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
              topics:
                description: topics lists the topics to read.
                items:
                  type: string
                minItems: 1
                type: array
            required:
            - bootstrapServers
            - sink
            - topics
            type: object
            x-kubernetes-validations:
            - fieldPath: .consumerGroup
              message: is immutable, since it holds the offsets
              rule: has(self.consumerGroup) == has(oldSelf.consumerGroup) && (!has(self.consumerGroup)
                || self.consumerGroup == oldSelf.consumerGroup)
          status:
            description: status shows the sink and says whether events are sent.
            properties:
              annotations:
                additionalProperties:
                  type: string
                description: annotations carries further information for clients.
                type: object
              backlog:
                description: backlog counts the records that the sink has not finished.
                format: int64
                type: integer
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
              consumers:
                description: consumers repeats spec.consumers while the source works.
                format: int32
                type: integer
              observedGeneration:
                description: observedGeneration is the generation that this status
                  describes.
                format: int64
                type: integer
              selector:
                description: selector finds the pods that read.
                type: string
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
      scale:
        labelSelectorPath: .status.selector
        specReplicasPath: .spec.consumers
        statusReplicasPath: .status.consumers
      status: {}
  - additionalPrinterColumns:
    - jsonPath: .status.sinkUri
      name: Sink
      type: string
    - jsonPath: .spec.topics
      name: Topics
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
        description: KafkaSource sends the records of Kafka topics as events.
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
            description: spec names the topics, their servers and the sink.
            properties:
              bootstrapServers:
                description: bootstrapServers lists Kafka's servers, each as host:port.
                items:
                  type: string
                minItems: 1
                type: array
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
              consumerGroup:
                description: consumerGroup keeps the offsets. By default the source
                  has one of its own.
                type: string
              consumers:
                default: 1
                description: consumers pauses the source at 0. With any other number,
                  by default 1, all partitions are read in parallel.
                format: int32
                minimum: 0
                type: integer
              delivery:
                description: delivery says what happens when the sink fails.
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
              initialOffset:
                description: 'initialOffset is where a new group begins: latest, the
                  default, or earliest.'
                enum:
                - earliest
                - latest
                type: string
              net:
                description: net says how to connect.
                properties:
                  sasl:
                    description: sasl has an account.
                    properties:
                      enable:
                        description: enable turns SASL on.
                        type: boolean
                      password:
                        description: password is its password.
                        properties:
                          secretKeyRef:
                            description: secretKeyRef names the Secret, in this namespace,
                              and its key.
                            properties:
                              key:
                                description: The key of the secret to select from.  Must
                                  be a valid secret key.
                                type: string
                              name:
                                default: ""
                                description: |-
                                  Name of the referent.
                                  This field is effectively required, but due to backwards compatibility is
                                  allowed to be empty. Instances of this type with an empty value here are
                                  almost certainly wrong.
                                  More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                                type: string
                              optional:
                                description: Specify whether the Secret or its key
                                  must be defined
                                type: boolean
                            required:
                            - key
                            type: object
                            x-kubernetes-map-type: atomic
                        type: object
                      type:
                        description: 'type is the mechanism: PLAIN, the default, SCRAM-SHA-256
                          or SCRAM-SHA-512.'
                        properties:
                          secretKeyRef:
                            description: secretKeyRef names the Secret, in this namespace,
                              and its key.
                            properties:
                              key:
                                description: The key of the secret to select from.  Must
                                  be a valid secret key.
                                type: string
                              name:
                                default: ""
                                description: |-
                                  Name of the referent.
                                  This field is effectively required, but due to backwards compatibility is
                                  allowed to be empty. Instances of this type with an empty value here are
                                  almost certainly wrong.
                                  More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                                type: string
                              optional:
                                description: Specify whether the Secret or its key
                                  must be defined
                                type: boolean
                            required:
                            - key
                            type: object
                            x-kubernetes-map-type: atomic
                        type: object
                      user:
                        description: user is the account's name.
                        properties:
                          secretKeyRef:
                            description: secretKeyRef names the Secret, in this namespace,
                              and its key.
                            properties:
                              key:
                                description: The key of the secret to select from.  Must
                                  be a valid secret key.
                                type: string
                              name:
                                default: ""
                                description: |-
                                  Name of the referent.
                                  This field is effectively required, but due to backwards compatibility is
                                  allowed to be empty. Instances of this type with an empty value here are
                                  almost certainly wrong.
                                  More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                                type: string
                              optional:
                                description: Specify whether the Secret or its key
                                  must be defined
                                type: boolean
                            required:
                            - key
                            type: object
                            x-kubernetes-map-type: atomic
                        type: object
                    type: object
                  tls:
                    description: tls has certificates.
                    properties:
                      caCert:
                        description: caCert verifies the servers.
                        properties:
                          secretKeyRef:
                            description: secretKeyRef names the Secret, in this namespace,
                              and its key.
                            properties:
                              key:
                                description: The key of the secret to select from.  Must
                                  be a valid secret key.
                                type: string
                              name:
                                default: ""
                                description: |-
                                  Name of the referent.
                                  This field is effectively required, but due to backwards compatibility is
                                  allowed to be empty. Instances of this type with an empty value here are
                                  almost certainly wrong.
                                  More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                                type: string
                              optional:
                                description: Specify whether the Secret or its key
                                  must be defined
                                type: boolean
                            required:
                            - key
                            type: object
                            x-kubernetes-map-type: atomic
                        type: object
                      cert:
                        description: cert is the client's certificate.
                        properties:
                          secretKeyRef:
                            description: secretKeyRef names the Secret, in this namespace,
                              and its key.
                            properties:
                              key:
                                description: The key of the secret to select from.  Must
                                  be a valid secret key.
                                type: string
                              name:
                                default: ""
                                description: |-
                                  Name of the referent.
                                  This field is effectively required, but due to backwards compatibility is
                                  allowed to be empty. Instances of this type with an empty value here are
                                  almost certainly wrong.
                                  More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                                type: string
                              optional:
                                description: Specify whether the Secret or its key
                                  must be defined
                                type: boolean
                            required:
                            - key
                            type: object
                            x-kubernetes-map-type: atomic
                        type: object
                      enable:
                        description: enable turns TLS on.
                        type: boolean
                      key:
                        description: key is its private key.
                        properties:
                          secretKeyRef:
                            description: secretKeyRef names the Secret, in this namespace,
                              and its key.
                            properties:
                              key:
                                description: The key of the secret to select from.  Must
                                  be a valid secret key.
                                type: string
                              name:
                                default: ""
                                description: |-
                                  Name of the referent.
                                  This field is effectively required, but due to backwards compatibility is
                                  allowed to be empty. Instances of this type with an empty value here are
                                  almost certainly wrong.
                                  More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                                type: string
                              optional:
                                description: Specify whether the Secret or its key
                                  must be defined
                                type: boolean
                            required:
                            - key
                            type: object
                            x-kubernetes-map-type: atomic
                        type: object
                    type: object
                type: object
              ordering:
                description: ordering is ordered, the default, for one event of a
                  partition at a time, or unordered.
                enum:
                - ordered
                - unordered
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
              topics:
                description: topics lists the topics to read.
                items:
                  type: string
                minItems: 1
                type: array
            required:
            - bootstrapServers
            - sink
            - topics
            type: object
            x-kubernetes-validations:
            - fieldPath: .consumerGroup
              message: is immutable, since it holds the offsets
              rule: has(self.consumerGroup) == has(oldSelf.consumerGroup) && (!has(self.consumerGroup)
                || self.consumerGroup == oldSelf.consumerGroup)
          status:
            description: status shows the sink and says whether events are sent.
            properties:
              annotations:
                additionalProperties:
                  type: string
                description: annotations carries further information for clients.
                type: object
              backlog:
                description: backlog counts the records that the sink has not finished.
                format: int64
                type: integer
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
              consumers:
                description: consumers repeats spec.consumers while the source works.
                format: int32
                type: integer
              observedGeneration:
                description: observedGeneration is the generation that this status
                  describes.
                format: int64
                type: integer
              selector:
                description: selector finds the pods that read.
                type: string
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
      scale:
        labelSelectorPath: .status.selector
        specReplicasPath: .spec.consumers
        statusReplicasPath: .status.consumers
      status: {}
status:
  acceptedNames:
    kind: ""
    plural: ""
  conditions: null
  storedVersions: null
