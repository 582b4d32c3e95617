---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.20.1
  labels:
    app.kubernetes.io/managed-by: millrace
    duck.knative.dev/addressable: "true"
  name: sequences.flows.knative.dev
spec:
  group: flows.knative.dev
  names:
    categories:
    - all
    - knative
    - flows
    kind: Sequence
    listKind: SequenceList
    plural: sequences
    singular: sequence
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.address.url
      name: URL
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
        description: 'Sequence sends each event through its steps in turn: one step''s
          reply is the next one''s event.'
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
            description: spec lists the steps.
            properties:
              channelTemplate:
                description: channelTemplate says which kind of channel to create.
                  The operator fills in the default.
                properties:
                  apiVersion:
                    description: apiVersion is the group and version of the backing
                      channel.
                    minLength: 1
                    type: string
                  kind:
                    description: kind is its kind, whose CRD must have the label messaging.knative.dev/subscribable=true.
                    minLength: 1
                    type: string
                  spec:
                    description: spec is copied to the backing channel. Its keys win
                      over the Channel's own delivery.
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                required:
                - apiVersion
                - kind
                type: object
              reply:
                description: reply receives the last step's replies.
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
                - message: without ref, uri needs a scheme and a host, such as http://example.com/events
                  rule: has(self.ref) || !has(self.uri) || isURL(self.uri) && url(self.uri).getHost().size()
                    > 0
                - message: beside ref, uri must be relative, such as /events
                  rule: '!has(self.ref) || !has(self.uri) || !isURL(self.uri) || url(self.uri).getHost().size()
                    == 0'
              steps:
                description: steps are called in order. One that does not reply ends
                  the event's way.
                items:
                  description: SequenceStep is a destination with a policy.
                  properties:
                    CACerts:
                      description: CACerts holds PEM certificates to trust for this
                        destination, in place of those that the object publishes.
                      type: string
                    audience:
                      description: audience is the OIDC audience of the destination.
                        No token is sent, and a condition says so.
                      type: string
                    delivery:
                      description: delivery says what happens when the step fails.
                      properties:
                        backoffDelay:
                          description: backoffDelay is the first wait, d, as an ISO
                            8601 duration such as PT0.5S. The default is no wait.
                          maxLength: 64
                          type: string
                          x-kubernetes-validations:
                          - message: must be an ISO 8601 duration, such as PT3S for
                              three seconds
                            rule: self.matches('^P([0-9]+([.,][0-9]+)?[YMWD])*(T([0-9]+([.,][0-9]+)?[HMS])+)?$')
                              && self != 'P'
                        backoffMax:
                          description: backoffMax is the wait at which backoff stops
                            growing, as an ISO 8601 duration. It does not bound Retry-After.
                          maxLength: 64
                          type: string
                          x-kubernetes-validations:
                          - message: must be longer than zero, such as PT30S
                            rule: self.matches('[1-9]')
                          - message: must be an ISO 8601 duration, such as PT3S for
                              three seconds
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
                          description: deadLetterSink receives the events that could
                            not be delivered.
                          properties:
                            CACerts:
                              description: CACerts holds PEM certificates to trust
                                for this destination, in place of those that the object
                                publishes.
                              type: string
                            audience:
                              description: audience is the OIDC audience of the destination.
                                No token is sent, and a condition says so.
                              type: string
                            ref:
                              description: ref names a Service, or any object with
                                status.address.
                              properties:
                                address:
                                  description: address picks an entry of the object's
                                    status.addresses by name.
                                  type: string
                                apiVersion:
                                  description: apiVersion is the group and version
                                    of the object.
                                  minLength: 1
                                  type: string
                                group:
                                  description: group stands in for apiVersion and
                                    means the version in which that group is stored.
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
                                    The default is that of the object holding this
                                    reference.
                                  type: string
                              required:
                              - kind
                              - name
                              type: object
                              x-kubernetes-validations:
                              - message: apiVersion is required, such as v1 or messaging.knative.dev/v1
                                rule: has(self.apiVersion) || has(self.group)
                            uri:
                              description: uri is an absolute URL or, beside ref,
                                a reference relative to that object's address.
                              maxLength: 8192
                              type: string
                          type: object
                          x-kubernetes-validations:
                          - message: without ref, uri needs a scheme and a host, such
                              as http://example.com/events
                            rule: has(self.ref) || !has(self.uri) || isURL(self.uri)
                              && url(self.uri).getHost().size() > 0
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
                          - message: must be an ISO 8601 duration, such as PT3S for
                              three seconds
                            rule: self.matches('^P([0-9]+([.,][0-9]+)?[YMWD])*(T([0-9]+([.,][0-9]+)?[HMS])+)?$')
                              && self != 'P'
                        timeout:
                          description: timeout bounds each attempt, as an ISO 8601
                            duration. The default is the dispatcher's DefaultTimeout.
                          maxLength: 64
                          type: string
                          x-kubernetes-validations:
                          - message: must be longer than zero, such as PT5S
                            rule: self.matches('[1-9]')
                          - message: must be an ISO 8601 duration, such as PT3S for
                              three seconds
                            rule: self.matches('^P([0-9]+([.,][0-9]+)?[YMWD])*(T([0-9]+([.,][0-9]+)?[HMS])+)?$')
                              && self != 'P'
                      type: object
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
                    rule: '!has(self.ref) || !has(self.uri) || !isURL(self.uri) ||
                      url(self.uri).getHost().size() == 0'
                maxItems: 100
                minItems: 1
                type: array
            required:
            - steps
            type: object
          status:
            description: status has the address, and the state of each step.
            properties:
              address:
                description: address is that of the first channel.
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
              annotations:
                additionalProperties:
                  type: string
                description: annotations carries further information for clients.
                type: object
              channelStatuses:
                description: channelStatuses has the channel before each step.
                items:
                  description: ChannelStatus is the state of one of a flow's channels.
                  properties:
                    channel:
                      description: channel names it.
                      properties:
                        apiVersion:
                          description: API version of the referent.
                          type: string
                        fieldPath:
                          description: |-
                            If referring to a piece of an object instead of an entire object, this string
                            should contain a valid JSON/Go field access statement, such as desiredState.manifest.containers[2].
                            For example, if the object reference is to a container within a pod, this would take on a value like:
                            "spec.containers{name}" (where "name" refers to the name of the container that triggered
                            the event) or if no container name is specified "spec.containers[2]" (container with
                            index 2 in this pod). This syntax is chosen only to have some well-defined way of
                            referencing a part of an object.
                          type: string
                        kind:
                          description: |-
                            Kind of the referent.
                            More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#types-kinds
                          type: string
                        name:
                          description: |-
                            Name of the referent.
                            More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                          type: string
                        namespace:
                          description: |-
                            Namespace of the referent.
                            More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/namespaces/
                          type: string
                        resourceVersion:
                          description: |-
                            Specific resourceVersion to which this reference is made, if any.
                            More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#concurrency-control-and-consistency
                          type: string
                        uid:
                          description: |-
                            UID of the referent.
                            More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#uids
                          type: string
                      type: object
                      x-kubernetes-map-type: atomic
                    ready:
                      description: ready is its condition Ready.
                      properties:
                        lastTransitionTime:
                          description: lastTransitionTime is when the status last
                            changed.
                          format: date-time
                          type: string
                        message:
                          description: message is the cause and the fix, for people.
                          type: string
                        reason:
                          description: reason is the cause, for programs.
                          type: string
                        severity:
                          description: severity is Warning or Info for a condition
                            that does not count towards Ready.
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
              subscriptionStatuses:
                description: subscriptionStatuses has the Subscription of each step.
                items:
                  description: SubscriptionStatus is the state of one of a flow's
                    Subscriptions.
                  properties:
                    ready:
                      description: ready is its condition Ready.
                      properties:
                        lastTransitionTime:
                          description: lastTransitionTime is when the status last
                            changed.
                          format: date-time
                          type: string
                        message:
                          description: message is the cause and the fix, for people.
                          type: string
                        reason:
                          description: reason is the cause, for programs.
                          type: string
                        severity:
                          description: severity is Warning or Info for a condition
                            that does not count towards Ready.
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
                    subscription:
                      description: subscription names it.
                      properties:
                        apiVersion:
                          description: API version of the referent.
                          type: string
                        fieldPath:
                          description: |-
                            If referring to a piece of an object instead of an entire object, this string
                            should contain a valid JSON/Go field access statement, such as desiredState.manifest.containers[2].
                            For example, if the object reference is to a container within a pod, this would take on a value like:
                            "spec.containers{name}" (where "name" refers to the name of the container that triggered
                            the event) or if no container name is specified "spec.containers[2]" (container with
                            index 2 in this pod). This syntax is chosen only to have some well-defined way of
                            referencing a part of an object.
                          type: string
                        kind:
                          description: |-
                            Kind of the referent.
                            More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#types-kinds
                          type: string
                        name:
                          description: |-
                            Name of the referent.
                            More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                          type: string
                        namespace:
                          description: |-
                            Namespace of the referent.
                            More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/namespaces/
                          type: string
                        resourceVersion:
                          description: |-
                            Specific resourceVersion to which this reference is made, if any.
                            More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#concurrency-control-and-consistency
                          type: string
                        uid:
                          description: |-
                            UID of the referent.
                            More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#uids
                          type: string
                      type: object
                      x-kubernetes-map-type: atomic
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
