apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.20.1
  labels:
    app.kubernetes.io/managed-by: millrace
  name: eventsources.argoproj.io
spec:
  group: argoproj.io
  names:
    kind: EventSource
    listKind: EventSourceList
    plural: eventsources
    shortNames:
    - es
    singular: eventsource
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.conditions[?(@.type=="Ready")].status
      name: Ready
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].reason
      name: Reason
      type: string
    - jsonPath: .status.currentRevision
      name: Revision
      type: integer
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
        description: EventSource takes events in and puts them on an EventBus.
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
            description: spec lists the events, by type and then by name.
            properties:
              amqp:
                additionalProperties:
                  description: AMQPSource declares an exchange and a queue, binds
                    them, and consumes the queue.
                  properties:
                    auth:
                      description: auth logs in.
                      properties:
                        password:
                          description: password holds the password.
                          properties:
                            key:
                              description: The key of the secret to select from.  Must
                                be a valid secret key.
                              type: string
                            name:
                              description: |-
                                Name of the referent.
                                This field is effectively required, but due to backwards compatibility is
                                allowed to be empty. Instances of this type with an empty value here are
                                almost certainly wrong.
                                More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                              type: string
                            optional:
                              description: Specify whether the Secret or its key must
                                be defined
                              type: boolean
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        username:
                          description: username holds the user's name.
                          properties:
                            key:
                              description: The key of the secret to select from.  Must
                                be a valid secret key.
                              type: string
                            name:
                              description: |-
                                Name of the referent.
                                This field is effectively required, but due to backwards compatibility is
                                allowed to be empty. Instances of this type with an empty value here are
                                almost certainly wrong.
                                More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                              type: string
                            optional:
                              description: Specify whether the Secret or its key must
                                be defined
                              type: boolean
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    connectionBackoff:
                      description: connectionBackoff spaces out the attempts to connect,
                        which never end.
                      properties:
                        duration:
                          description: 'duration is the first wait: text such as "10s",
                            or a number of nanoseconds. The default is 1s.'
                          x-kubernetes-preserve-unknown-fields: true
                        factor:
                          description: factor multiplies the wait after each attempt.
                            The default is 1.
                          x-kubernetes-preserve-unknown-fields: true
                        jitter:
                          description: jitter adds up to this fraction of each wait,
                            at random. The default is 1.
                          x-kubernetes-preserve-unknown-fields: true
                        steps:
                          description: steps counts the attempts; the default is 5.
                            A connection is tried for ever, and its wait stops growing
                            after so many.
                          format: int32
                          type: integer
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    consume:
                      description: consume describes the consumer. Without it, autoAck
                        is true.
                      properties:
                        autoAck:
                          description: autoAck acknowledges a message that is too
                            large or that jsonBody cannot embed; with false it is
                            rejected. Others are always acknowledged after the bus
                            has them.
                          type: boolean
                        consumerTag:
                          description: consumerTag names the consumer.
                          type: string
                        exclusive:
                          description: exclusive allows no other consumer on the queue.
                          type: boolean
                        noLocal:
                          description: noLocal skips messages of the same connection.
                          type: boolean
                        noWait:
                          description: noWait does not wait for the broker's answer.
                          type: boolean
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    exchangeDeclare:
                      description: exchangeDeclare describes the exchange. Without
                        it, the exchange is durable.
                      properties:
                        autoDelete:
                          description: autoDelete goes with its last binding.
                          type: boolean
                        durable:
                          description: durable outlasts a restart of the broker.
                          type: boolean
                        internal:
                          description: internal takes messages only from other exchanges.
                          type: boolean
                        noWait:
                          description: noWait does not wait for the broker's answer.
                          type: boolean
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    exchangeName:
                      description: exchangeName names the exchange.
                      type: string
                    exchangeType:
                      description: exchangeType is such as direct, fanout or topic.
                      type: string
                    filter:
                      description: filter decides which events are published.
                      properties:
                        expression:
                          description: expression is in the expr language, over the
                            payload's top-level keys. Only true publishes.
                          type: string
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    jsonBody:
                      description: jsonBody embeds each message as JSON, and skips
                        one that is not. Otherwise the body is base64.
                      type: boolean
                    metadata:
                      additionalProperties:
                        type: string
                      description: metadata is copied into each event's payload.
                      type: object
                    queueBind:
                      description: queueBind describes the binding.
                      properties:
                        noWait:
                          description: noWait does not wait for the broker's answer.
                          type: boolean
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    queueDeclare:
                      description: queueDeclare describes the queue. Without it, the
                        queue is durable and named after the event.
                      properties:
                        arguments:
                          description: arguments is a YAML map, as text.
                          type: string
                        autoDelete:
                          description: autoDelete goes with its last consumer.
                          type: boolean
                        durable:
                          description: durable outlasts a restart of the broker.
                          type: boolean
                        exclusive:
                          description: exclusive belongs to one connection, and goes
                            with it.
                          type: boolean
                        name:
                          description: name is by default chosen by the broker.
                          type: string
                        noWait:
                          description: noWait does not wait for the broker's answer.
                          type: boolean
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    routingKey:
                      description: routingKey is the binding's.
                      type: string
                    tls:
                      description: tls turns TLS on.
                      properties:
                        caCertSecret:
                          description: caCertSecret holds the PEM certificates to
                            trust in place of the system's.
                          properties:
                            key:
                              description: The key of the secret to select from.  Must
                                be a valid secret key.
                              type: string
                            name:
                              description: |-
                                Name of the referent.
                                This field is effectively required, but due to backwards compatibility is
                                allowed to be empty. Instances of this type with an empty value here are
                                almost certainly wrong.
                                More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                              type: string
                            optional:
                              description: Specify whether the Secret or its key must
                                be defined
                              type: boolean
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        clientCertSecret:
                          description: clientCertSecret holds a PEM client certificate.
                            It needs clientKeySecret.
                          properties:
                            key:
                              description: The key of the secret to select from.  Must
                                be a valid secret key.
                              type: string
                            name:
                              description: |-
                                Name of the referent.
                                This field is effectively required, but due to backwards compatibility is
                                allowed to be empty. Instances of this type with an empty value here are
                                almost certainly wrong.
                                More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                              type: string
                            optional:
                              description: Specify whether the Secret or its key must
                                be defined
                              type: boolean
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        clientKeySecret:
                          description: clientKeySecret holds the client certificate's
                            PEM key.
                          properties:
                            key:
                              description: The key of the secret to select from.  Must
                                be a valid secret key.
                              type: string
                            name:
                              description: |-
                                Name of the referent.
                                This field is effectively required, but due to backwards compatibility is
                                allowed to be empty. Instances of this type with an empty value here are
                                almost certainly wrong.
                                More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                              type: string
                            optional:
                              description: Specify whether the Secret or its key must
                                be defined
                              type: boolean
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        enabled:
                          description: enabled turns TLS on with the system's roots.
                          type: boolean
                        insecureSkipVerify:
                          description: insecureSkipVerify accepts any server certificate.
                            A client certificate is still sent.
                          type: boolean
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    url:
                      description: url is the broker's.
                      type: string
                    urlSecret:
                      description: urlSecret holds the URL, in place of url.
                      properties:
                        key:
                          description: The key of the secret to select from.  Must
                            be a valid secret key.
                          type: string
                        name:
                          description: |-
                            Name of the referent.
                            This field is effectively required, but due to backwards compatibility is
                            allowed to be empty. Instances of this type with an empty value here are
                            almost certainly wrong.
                            More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                          type: string
                        optional:
                          description: Specify whether the Secret or its key must
                            be defined
                          type: boolean
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                description: amqp consumes an AMQP 0-9-1 queue.
                type: object
              azureEventsHub:
                description: azureEventsHub is Unsupported.
                type: object
                x-kubernetes-preserve-unknown-fields: true
              azureQueueStorage:
                description: azureQueueStorage is Unsupported.
                type: object
                x-kubernetes-preserve-unknown-fields: true
              azureServiceBus:
                description: azureServiceBus is Unsupported.
                type: object
                x-kubernetes-preserve-unknown-fields: true
              bitbucket:
                description: bitbucket is Unsupported.
                type: object
                x-kubernetes-preserve-unknown-fields: true
              bitbucketserver:
                description: bitbucketserver is Unsupported.
                type: object
                x-kubernetes-preserve-unknown-fields: true
              calendar:
                additionalProperties:
                  description: CalendarSource fires on a schedule.
                  properties:
                    exclusionDates:
                      description: exclusionDates lists days to skip, each as EXDATE:20260102T150405Z.
                      items:
                        type: string
                      type: array
                    filter:
                      description: filter decides which events are published.
                      properties:
                        expression:
                          description: expression is in the expr language, over the
                            payload's top-level keys. Only true publishes.
                          type: string
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    interval:
                      description: interval is a duration such as 10s.
                      type: string
                    metadata:
                      additionalProperties:
                        type: string
                      description: metadata is copied into each event's payload.
                      type: object
                    persistence:
                      description: persistence remembers the last firing, so that
                        missed ones can be caught up.
                      properties:
                        catchup:
                          description: catchup fires what was missed.
                          properties:
                            enabled:
                              description: enabled turns it on.
                              type: boolean
                            maxDuration:
                              description: maxDuration is how far back it goes.
                              type: string
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        configMap:
                          description: configMap keeps the last firing. The pod's
                            account must be able to get and update it.
                          properties:
                            createIfNotExist:
                              description: createIfNotExist has the pod create it.
                              type: boolean
                            name:
                              description: name is the ConfigMap's.
                              type: string
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    schedule:
                      description: schedule is a cron expression of five fields. It
                        wins over interval.
                      type: string
                    timezone:
                      description: timezone is an IANA name. The default is UTC.
                      type: string
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                description: calendar fires on a schedule.
                type: object
              emitter:
                description: emitter is Unsupported.
                type: object
                x-kubernetes-preserve-unknown-fields: true
              eventBusName:
                description: eventBusName names an EventBus in the same namespace.
                  The default is "default".
                type: string
              file:
                additionalProperties:
                  description: FileSource watches a directory of the pod.
                  properties:
                    eventType:
                      description: eventType is CREATE, WRITE, REMOVE, RENAME or CHMOD.
                      type: string
                    filter:
                      description: filter decides which events are published.
                      properties:
                        expression:
                          description: expression is in the expr language, over the
                            payload's top-level keys. Only true publishes.
                          type: string
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    metadata:
                      additionalProperties:
                        type: string
                      description: metadata is copied into each event's payload.
                      type: object
                    polling:
                      description: polling looks every 100 ms, for file systems that
                        send no notifications.
                      type: boolean
                    watchPathConfig:
                      description: watchPathConfig chooses the files.
                      properties:
                        directory:
                          description: directory is an absolute path.
                          type: string
                        path:
                          description: path is a file's name in the directory.
                          type: string
                        pathRegexp:
                          description: pathRegexp matches names in the directory.
                          type: string
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                description: file watches a directory.
                type: object
              generic:
                description: generic is Unsupported.
                type: object
                x-kubernetes-preserve-unknown-fields: true
              gerrit:
                description: gerrit is Unsupported.
                type: object
                x-kubernetes-preserve-unknown-fields: true
              github:
                additionalProperties:
                  description: GitHubSource takes GitHub's webhooks. With a token
                    or an app, and webhook.url, it also registers them.
                  properties:
                    active:
                      description: active has a registered hook deliver. The default
                        is false.
                      type: boolean
                    apiToken:
                      description: apiToken holds a token that may manage hooks.
                      properties:
                        key:
                          description: The key of the secret to select from.  Must
                            be a valid secret key.
                          type: string
                        name:
                          description: |-
                            Name of the referent.
                            This field is effectively required, but due to backwards compatibility is
                            allowed to be empty. Instances of this type with an empty value here are
                            almost certainly wrong.
                            More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                          type: string
                        optional:
                          description: Specify whether the Secret or its key must
                            be defined
                          type: boolean
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    contentType:
                      description: contentType is json or form.
                      type: string
                    deleteHookOnFinish:
                      description: deleteHookOnFinish removes the hooks when the EventSource
                        is deleted.
                      type: boolean
                    events:
                      description: events lists those that a registered hook sends.
                        "*" is all.
                      items:
                        type: string
                      type: array
                    filter:
                      description: filter decides which events are published.
                      properties:
                        expression:
                          description: expression is in the expr language, over the
                            payload's top-level keys. Only true publishes.
                          type: string
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    githubApp:
                      description: githubApp manages hooks as an app.
                      properties:
                        appID:
                          description: appID identifies the app.
                          format: int64
                          type: integer
                        installationID:
                          description: installationID identifies its installation.
                          format: int64
                          type: integer
                        privateKey:
                          description: privateKey holds the app's PEM key.
                          properties:
                            key:
                              description: The key of the secret to select from.  Must
                                be a valid secret key.
                              type: string
                            name:
                              description: |-
                                Name of the referent.
                                This field is effectively required, but due to backwards compatibility is
                                allowed to be empty. Instances of this type with an empty value here are
                                almost certainly wrong.
                                More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                              type: string
                            optional:
                              description: Specify whether the Secret or its key must
                                be defined
                              type: boolean
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    githubBaseURL:
                      description: githubBaseURL is the API of a GitHub Enterprise
                        server.
                      type: string
                    githubUploadURL:
                      description: githubUploadURL has no effect, since nothing is
                        uploaded.
                      type: string
                    id:
                      description: 'id has no effect: hooks are found by their URL.'
                      format: int64
                      type: integer
                    insecure:
                      description: insecure has GitHub accept any certificate from
                        the route.
                      type: boolean
                    metadata:
                      additionalProperties:
                        type: string
                      description: metadata is copied into each event's payload.
                      type: object
                    organizations:
                      description: organizations lists those to register a hook with,
                        in place of repositories.
                      items:
                        type: string
                      type: array
                    owner:
                      description: owner, with repository, is the older form of repositories.
                      type: string
                    repositories:
                      description: repositories lists those to register a hook with.
                      items:
                        description: OwnedRepositories lists repositories of one owner.
                        properties:
                          names:
                            description: names lists the repositories.
                            items:
                              type: string
                            type: array
                          owner:
                            description: owner is a user or an organization.
                            type: string
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                      type: array
                    repository:
                      description: repository, with owner, is the older form of repositories.
                      type: string
                    webhook:
                      description: webhook is the route.
                      properties:
                        authSecret:
                          description: 'authSecret holds a token that requests must
                            carry as "Authorization: Bearer <token>".'
                          properties:
                            key:
                              description: The key of the secret to select from.  Must
                                be a valid secret key.
                              type: string
                            name:
                              description: |-
                                Name of the referent.
                                This field is effectively required, but due to backwards compatibility is
                                allowed to be empty. Instances of this type with an empty value here are
                                almost certainly wrong.
                                More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                              type: string
                            optional:
                              description: Specify whether the Secret or its key must
                                be defined
                              type: boolean
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        endpoint:
                          description: endpoint is the path.
                          type: string
                        maxPayloadSize:
                          description: maxPayloadSize bounds a request's body, in
                            bytes. The default is 1048576, and 26214400 for github
                            and gitlab.
                          format: int64
                          type: integer
                        metadata:
                          additionalProperties:
                            type: string
                          description: metadata has no effect here. Set it on the
                            source.
                          type: object
                        method:
                          description: method is GET or POST.
                          type: string
                        port:
                          description: port is the port's number, as text.
                          type: string
                        serverCertSecret:
                          description: serverCertSecret holds a PEM certificate, and
                            turns TLS on for the port. It needs serverKeySecret.
                          properties:
                            key:
                              description: The key of the secret to select from.  Must
                                be a valid secret key.
                              type: string
                            name:
                              description: |-
                                Name of the referent.
                                This field is effectively required, but due to backwards compatibility is
                                allowed to be empty. Instances of this type with an empty value here are
                                almost certainly wrong.
                                More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                              type: string
                            optional:
                              description: Specify whether the Secret or its key must
                                be defined
                              type: boolean
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        serverKeySecret:
                          description: serverKeySecret holds the certificate's PEM
                            key.
                          properties:
                            key:
                              description: The key of the secret to select from.  Must
                                be a valid secret key.
                              type: string
                            name:
                              description: |-
                                Name of the referent.
                                This field is effectively required, but due to backwards compatibility is
                                allowed to be empty. Instances of this type with an empty value here are
                                almost certainly wrong.
                                More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                              type: string
                            optional:
                              description: Specify whether the Secret or its key must
                                be defined
                              type: boolean
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        url:
                          description: url is where the port is reached from outside.
                            GitHub and GitLab hooks are registered only with it.
                          type: string
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    webhookSecret:
                      description: webhookSecret holds the secret that deliveries
                        must be signed with.
                      properties:
                        key:
                          description: The key of the secret to select from.  Must
                            be a valid secret key.
                          type: string
                        name:
                          description: |-
                            Name of the referent.
                            This field is effectively required, but due to backwards compatibility is
                            allowed to be empty. Instances of this type with an empty value here are
                            almost certainly wrong.
                            More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                          type: string
                        optional:
                          description: Specify whether the Secret or its key must
                            be defined
                          type: boolean
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                description: github takes GitHub's webhooks.
                type: object
              gitlab:
                additionalProperties:
                  description: GitLabSource takes GitLab's webhooks. With webhook.url
                    it also registers them.
                  properties:
                    accessToken:
                      description: accessToken holds a token that may manage hooks.
                      properties:
                        key:
                          description: The key of the secret to select from.  Must
                            be a valid secret key.
                          type: string
                        name:
                          description: |-
                            Name of the referent.
                            This field is effectively required, but due to backwards compatibility is
                            allowed to be empty. Instances of this type with an empty value here are
                            almost certainly wrong.
                            More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                          type: string
                        optional:
                          description: Specify whether the Secret or its key must
                            be defined
                          type: boolean
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    deleteHookOnFinish:
                      description: deleteHookOnFinish removes the hooks when the EventSource
                        is deleted.
                      type: boolean
                    enableSSLVerification:
                      description: enableSSLVerification has GitLab verify the route's
                        certificate. The default is true.
                      type: boolean
                    events:
                      description: events lists those that a registered hook sends,
                        such as PushEvents.
                      items:
                        type: string
                      type: array
                    filter:
                      description: filter decides which events are published.
                      properties:
                        expression:
                          description: expression is in the expr language, over the
                            payload's top-level keys. Only true publishes.
                          type: string
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    gitlabBaseURL:
                      description: gitlabBaseURL is the GitLab server.
                      type: string
                    groups:
                      description: groups lists those to register a hook with, by
                        ID or path.
                      items:
                        type: string
                      type: array
                    metadata:
                      additionalProperties:
                        type: string
                      description: metadata is copied into each event's payload.
                      type: object
                    projectID:
                      description: projectID is the older form of projects.
                      type: string
                    projects:
                      description: projects lists those to register a hook with, by
                        ID or path.
                      items:
                        type: string
                      type: array
                    secretToken:
                      description: secretToken holds the token that deliveries must
                        carry.
                      properties:
                        key:
                          description: The key of the secret to select from.  Must
                            be a valid secret key.
                          type: string
                        name:
                          description: |-
                            Name of the referent.
                            This field is effectively required, but due to backwards compatibility is
                            allowed to be empty. Instances of this type with an empty value here are
                            almost certainly wrong.
                            More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                          type: string
                        optional:
                          description: Specify whether the Secret or its key must
                            be defined
                          type: boolean
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    webhook:
                      description: webhook is the route.
                      properties:
                        authSecret:
                          description: 'authSecret holds a token that requests must
                            carry as "Authorization: Bearer <token>".'
                          properties:
                            key:
                              description: The key of the secret to select from.  Must
                                be a valid secret key.
                              type: string
                            name:
                              description: |-
                                Name of the referent.
                                This field is effectively required, but due to backwards compatibility is
                                allowed to be empty. Instances of this type with an empty value here are
                                almost certainly wrong.
                                More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                              type: string
                            optional:
                              description: Specify whether the Secret or its key must
                                be defined
                              type: boolean
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        endpoint:
                          description: endpoint is the path.
                          type: string
                        maxPayloadSize:
                          description: maxPayloadSize bounds a request's body, in
                            bytes. The default is 1048576, and 26214400 for github
                            and gitlab.
                          format: int64
                          type: integer
                        metadata:
                          additionalProperties:
                            type: string
                          description: metadata has no effect here. Set it on the
                            source.
                          type: object
                        method:
                          description: method is GET or POST.
                          type: string
                        port:
                          description: port is the port's number, as text.
                          type: string
                        serverCertSecret:
                          description: serverCertSecret holds a PEM certificate, and
                            turns TLS on for the port. It needs serverKeySecret.
                          properties:
                            key:
                              description: The key of the secret to select from.  Must
                                be a valid secret key.
                              type: string
                            name:
                              description: |-
                                Name of the referent.
                                This field is effectively required, but due to backwards compatibility is
                                allowed to be empty. Instances of this type with an empty value here are
                                almost certainly wrong.
                                More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                              type: string
                            optional:
                              description: Specify whether the Secret or its key must
                                be defined
                              type: boolean
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        serverKeySecret:
                          description: serverKeySecret holds the certificate's PEM
                            key.
                          properties:
                            key:
                              description: The key of the secret to select from.  Must
                                be a valid secret key.
                              type: string
                            name:
                              description: |-
                                Name of the referent.
                                This field is effectively required, but due to backwards compatibility is
                                allowed to be empty. Instances of this type with an empty value here are
                                almost certainly wrong.
                                More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                              type: string
                            optional:
                              description: Specify whether the Secret or its key must
                                be defined
                              type: boolean
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        url:
                          description: url is where the port is reached from outside.
                            GitHub and GitLab hooks are registered only with it.
                          type: string
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                description: gitlab takes GitLab's webhooks.
                type: object
              hdfs:
                description: hdfs is Unsupported.
                type: object
                x-kubernetes-preserve-unknown-fields: true
              kafka:
                additionalProperties:
                  description: KafkaSource consumes a topic, by consumerGroup or by
                    partition.
                  properties:
                    awsMskIamAuth:
                      description: awsMskIamAuth is Unsupported.
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    config:
                      description: config, which holds settings of the Sarama client,
                        is Unsupported.
                      type: string
                    connectionBackoff:
                      description: connectionBackoff spaces out the attempts to connect,
                        which never end.
                      properties:
                        duration:
                          description: 'duration is the first wait: text such as "10s",
                            or a number of nanoseconds. The default is 1s.'
                          x-kubernetes-preserve-unknown-fields: true
                        factor:
                          description: factor multiplies the wait after each attempt.
                            The default is 1.
                          x-kubernetes-preserve-unknown-fields: true
                        jitter:
                          description: jitter adds up to this fraction of each wait,
                            at random. The default is 1.
                          x-kubernetes-preserve-unknown-fields: true
                        steps:
                          description: steps counts the attempts; the default is 5.
                            A connection is tried for ever, and its wait stops growing
                            after so many.
                          format: int32
                          type: integer
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    consumerGroup:
                      description: consumerGroup wins over partition. An offset is
                        committed after the bus has the record.
                      properties:
                        groupName:
                          description: groupName names the group.
                          type: string
                        oldest:
                          description: oldest starts a new group at the oldest record
                            instead of the newest.
                          type: boolean
                        rebalanceStrategy:
                          description: rebalanceStrategy is range, the default, sticky
                            or roundrobin.
                          type: string
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    filter:
                      description: filter decides which events are published.
                      properties:
                        expression:
                          description: expression is in the expr language, over the
                            payload's top-level keys. Only true publishes.
                          type: string
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    jsonBody:
                      description: jsonBody embeds each message as JSON, and skips
                        one that is not. Otherwise the body is base64.
                      type: boolean
                    limitEventsPerSecond:
                      description: limitEventsPerSecond slows the reading down.
                      format: int64
                      type: integer
                    metadata:
                      additionalProperties:
                        type: string
                      description: metadata is copied into each event's payload.
                      type: object
                    partition:
                      description: partition is a partition's number, as text. It
                        is first read from its newest record, and the position is
                        kept on the bus.
                      type: string
                    sasl:
                      description: sasl logs in.
                      properties:
                        mechanism:
                          description: mechanism is PLAIN, the default, SCRAM-SHA-256
                            or SCRAM-SHA-512.
                          type: string
                        passwordSecret:
                          description: passwordSecret holds the password.
                          properties:
                            key:
                              description: The key of the secret to select from.  Must
                                be a valid secret key.
                              type: string
                            name:
                              description: |-
                                Name of the referent.
                                This field is effectively required, but due to backwards compatibility is
                                allowed to be empty. Instances of this type with an empty value here are
                                almost certainly wrong.
                                More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                              type: string
                            optional:
                              description: Specify whether the Secret or its key must
                                be defined
                              type: boolean
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        userSecret:
                          description: userSecret holds the user's name.
                          properties:
                            key:
                              description: The key of the secret to select from.  Must
                                be a valid secret key.
                              type: string
                            name:
                              description: |-
                                Name of the referent.
                                This field is effectively required, but due to backwards compatibility is
                                allowed to be empty. Instances of this type with an empty value here are
                                almost certainly wrong.
                                More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                              type: string
                            optional:
                              description: Specify whether the Secret or its key must
                                be defined
                              type: boolean
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    schemaRegistry:
                      description: schemaRegistry is Unsupported.
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    tls:
                      description: tls turns TLS on.
                      properties:
                        caCertSecret:
                          description: caCertSecret holds the PEM certificates to
                            trust in place of the system's.
                          properties:
                            key:
                              description: The key of the secret to select from.  Must
                                be a valid secret key.
                              type: string
                            name:
                              description: |-
                                Name of the referent.
                                This field is effectively required, but due to backwards compatibility is
                                allowed to be empty. Instances of this type with an empty value here are
                                almost certainly wrong.
                                More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                              type: string
                            optional:
                              description: Specify whether the Secret or its key must
                                be defined
                              type: boolean
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        clientCertSecret:
                          description: clientCertSecret holds a PEM client certificate.
                            It needs clientKeySecret.
                          properties:
                            key:
                              description: The key of the secret to select from.  Must
                                be a valid secret key.
                              type: string
                            name:
                              description: |-
                                Name of the referent.
                                This field is effectively required, but due to backwards compatibility is
                                allowed to be empty. Instances of this type with an empty value here are
                                almost certainly wrong.
                                More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                              type: string
                            optional:
                              description: Specify whether the Secret or its key must
                                be defined
                              type: boolean
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        clientKeySecret:
                          description: clientKeySecret holds the client certificate's
                            PEM key.
                          properties:
                            key:
                              description: The key of the secret to select from.  Must
                                be a valid secret key.
                              type: string
                            name:
                              description: |-
                                Name of the referent.
                                This field is effectively required, but due to backwards compatibility is
                                allowed to be empty. Instances of this type with an empty value here are
                                almost certainly wrong.
                                More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                              type: string
                            optional:
                              description: Specify whether the Secret or its key must
                                be defined
                              type: boolean
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        enabled:
                          description: enabled turns TLS on with the system's roots.
                          type: boolean
                        insecureSkipVerify:
                          description: insecureSkipVerify accepts any server certificate.
                            A client certificate is still sent.
                          type: boolean
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    topic:
                      description: topic names the topic.
                      type: string
                    url:
                      description: url lists brokers, separated by commas.
                      type: string
                    version:
                      description: 'version has no effect: the client asks the brokers.'
                      type: string
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                description: kafka consumes a Kafka topic.
                type: object
              minio:
                description: minio is Unsupported.
                type: object
                x-kubernetes-preserve-unknown-fields: true
              mns:
                description: mns is Unsupported.
                type: object
                x-kubernetes-preserve-unknown-fields: true
              mqtt:
                additionalProperties:
                  description: MQTTSource subscribes to a topic.
                  properties:
                    auth:
                      description: auth logs in.
                      properties:
                        password:
                          description: password holds the password.
                          properties:
                            key:
                              description: The key of the secret to select from.  Must
                                be a valid secret key.
                              type: string
                            name:
                              description: |-
                                Name of the referent.
                                This field is effectively required, but due to backwards compatibility is
                                allowed to be empty. Instances of this type with an empty value here are
                                almost certainly wrong.
                                More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                              type: string
                            optional:
                              description: Specify whether the Secret or its key must
                                be defined
                              type: boolean
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        username:
                          description: username holds the user's name.
                          properties:
                            key:
                              description: The key of the secret to select from.  Must
                                be a valid secret key.
                              type: string
                            name:
                              description: |-
                                Name of the referent.
                                This field is effectively required, but due to backwards compatibility is
                                allowed to be empty. Instances of this type with an empty value here are
                                almost certainly wrong.
                                More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                              type: string
                            optional:
                              description: Specify whether the Secret or its key must
                                be defined
                              type: boolean
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    clientId:
                      description: clientId identifies the client to the broker.
                      type: string
                    connectionBackoff:
                      description: connectionBackoff spaces out the attempts to connect,
                        which never end.
                      properties:
                        duration:
                          description: 'duration is the first wait: text such as "10s",
                            or a number of nanoseconds. The default is 1s.'
                          x-kubernetes-preserve-unknown-fields: true
                        factor:
                          description: factor multiplies the wait after each attempt.
                            The default is 1.
                          x-kubernetes-preserve-unknown-fields: true
                        jitter:
                          description: jitter adds up to this fraction of each wait,
                            at random. The default is 1.
                          x-kubernetes-preserve-unknown-fields: true
                        steps:
                          description: steps counts the attempts; the default is 5.
                            A connection is tried for ever, and its wait stops growing
                            after so many.
                          format: int32
                          type: integer
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    filter:
                      description: filter decides which events are published.
                      properties:
                        expression:
                          description: expression is in the expr language, over the
                            payload's top-level keys. Only true publishes.
                          type: string
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    jsonBody:
                      description: jsonBody embeds each message as JSON, and skips
                        one that is not. Otherwise the body is base64.
                      type: boolean
                    metadata:
                      additionalProperties:
                        type: string
                      description: metadata is copied into each event's payload.
                      type: object
                    tls:
                      description: tls turns TLS on.
                      properties:
                        caCertSecret:
                          description: caCertSecret holds the PEM certificates to
                            trust in place of the system's.
                          properties:
                            key:
                              description: The key of the secret to select from.  Must
                                be a valid secret key.
                              type: string
                            name:
                              description: |-
                                Name of the referent.
                                This field is effectively required, but due to backwards compatibility is
                                allowed to be empty. Instances of this type with an empty value here are
                                almost certainly wrong.
                                More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                              type: string
                            optional:
                              description: Specify whether the Secret or its key must
                                be defined
                              type: boolean
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        clientCertSecret:
                          description: clientCertSecret holds a PEM client certificate.
                            It needs clientKeySecret.
                          properties:
                            key:
                              description: The key of the secret to select from.  Must
                                be a valid secret key.
                              type: string
                            name:
                              description: |-
                                Name of the referent.
                                This field is effectively required, but due to backwards compatibility is
                                allowed to be empty. Instances of this type with an empty value here are
                                almost certainly wrong.
                                More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                              type: string
                            optional:
                              description: Specify whether the Secret or its key must
                                be defined
                              type: boolean
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        clientKeySecret:
                          description: clientKeySecret holds the client certificate's
                            PEM key.
                          properties:
                            key:
                              description: The key of the secret to select from.  Must
                                be a valid secret key.
                              type: string
                            name:
                              description: |-
                                Name of the referent.
                                This field is effectively required, but due to backwards compatibility is
                                allowed to be empty. Instances of this type with an empty value here are
                                almost certainly wrong.
                                More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                              type: string
                            optional:
                              description: Specify whether the Secret or its key must
                                be defined
                              type: boolean
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        enabled:
                          description: enabled turns TLS on with the system's roots.
                          type: boolean
                        insecureSkipVerify:
                          description: insecureSkipVerify accepts any server certificate.
                            A client certificate is still sent.
                          type: boolean
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    topic:
                      description: topic is a topic filter.
                      type: string
                    url:
                      description: url is the broker's, such as tcp://mqtt:1883.
                      type: string
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                description: mqtt subscribes to an MQTT topic.
                type: object
              nats:
                additionalProperties:
                  description: NATSSource subscribes to a core NATS subject.
                  properties:
                    auth:
                      description: auth logs in.
                      properties:
                        basic:
                          description: basic is a name and a password.
                          properties:
                            password:
                              description: password holds the password.
                              properties:
                                key:
                                  description: The key of the secret to select from.  Must
                                    be a valid secret key.
                                  type: string
                                name:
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
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            username:
                              description: username holds the user's name.
                              properties:
                                key:
                                  description: The key of the secret to select from.  Must
                                    be a valid secret key.
                                  type: string
                                name:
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
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        credential:
                          description: credential holds a credentials file, with a
                            JWT and a seed.
                          properties:
                            key:
                              description: The key of the secret to select from.  Must
                                be a valid secret key.
                              type: string
                            name:
                              description: |-
                                Name of the referent.
                                This field is effectively required, but due to backwards compatibility is
                                allowed to be empty. Instances of this type with an empty value here are
                                almost certainly wrong.
                                More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                              type: string
                            optional:
                              description: Specify whether the Secret or its key must
                                be defined
                              type: boolean
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        nkey:
                          description: nkey holds an NKey seed.
                          properties:
                            key:
                              description: The key of the secret to select from.  Must
                                be a valid secret key.
                              type: string
                            name:
                              description: |-
                                Name of the referent.
                                This field is effectively required, but due to backwards compatibility is
                                allowed to be empty. Instances of this type with an empty value here are
                                almost certainly wrong.
                                More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                              type: string
                            optional:
                              description: Specify whether the Secret or its key must
                                be defined
                              type: boolean
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        token:
                          description: token holds a token.
                          properties:
                            key:
                              description: The key of the secret to select from.  Must
                                be a valid secret key.
                              type: string
                            name:
                              description: |-
                                Name of the referent.
                                This field is effectively required, but due to backwards compatibility is
                                allowed to be empty. Instances of this type with an empty value here are
                                almost certainly wrong.
                                More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                              type: string
                            optional:
                              description: Specify whether the Secret or its key must
                                be defined
                              type: boolean
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    connectionBackoff:
                      description: connectionBackoff spaces out the attempts to connect,
                        which never end.
                      properties:
                        duration:
                          description: 'duration is the first wait: text such as "10s",
                            or a number of nanoseconds. The default is 1s.'
                          x-kubernetes-preserve-unknown-fields: true
                        factor:
                          description: factor multiplies the wait after each attempt.
                            The default is 1.
                          x-kubernetes-preserve-unknown-fields: true
                        jitter:
                          description: jitter adds up to this fraction of each wait,
                            at random. The default is 1.
                          x-kubernetes-preserve-unknown-fields: true
                        steps:
                          description: steps counts the attempts; the default is 5.
                            A connection is tried for ever, and its wait stops growing
                            after so many.
                          format: int32
                          type: integer
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    filter:
                      description: filter decides which events are published.
                      properties:
                        expression:
                          description: expression is in the expr language, over the
                            payload's top-level keys. Only true publishes.
                          type: string
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    jsonBody:
                      description: jsonBody embeds each message as JSON, and skips
                        one that is not. Otherwise the body is base64.
                      type: boolean
                    metadata:
                      additionalProperties:
                        type: string
                      description: metadata is copied into each event's payload.
                      type: object
                    queue:
                      description: queue names a queue group to join.
                      type: string
                    subject:
                      description: subject may have wildcards.
                      type: string
                    tls:
                      description: tls turns TLS on.
                      properties:
                        caCertSecret:
                          description: caCertSecret holds the PEM certificates to
                            trust in place of the system's.
                          properties:
                            key:
                              description: The key of the secret to select from.  Must
                                be a valid secret key.
                              type: string
                            name:
                              description: |-
                                Name of the referent.
                                This field is effectively required, but due to backwards compatibility is
                                allowed to be empty. Instances of this type with an empty value here are
                                almost certainly wrong.
                                More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                              type: string
                            optional:
                              description: Specify whether the Secret or its key must
                                be defined
                              type: boolean
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        clientCertSecret:
                          description: clientCertSecret holds a PEM client certificate.
                            It needs clientKeySecret.
                          properties:
                            key:
                              description: The key of the secret to select from.  Must
                                be a valid secret key.
                              type: string
                            name:
                              description: |-
                                Name of the referent.
                                This field is effectively required, but due to backwards compatibility is
                                allowed to be empty. Instances of this type with an empty value here are
                                almost certainly wrong.
                                More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                              type: string
                            optional:
                              description: Specify whether the Secret or its key must
                                be defined
                              type: boolean
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        clientKeySecret:
                          description: clientKeySecret holds the client certificate's
                            PEM key.
                          properties:
                            key:
                              description: The key of the secret to select from.  Must
                                be a valid secret key.
                              type: string
                            name:
                              description: |-
                                Name of the referent.
                                This field is effectively required, but due to backwards compatibility is
                                allowed to be empty. Instances of this type with an empty value here are
                                almost certainly wrong.
                                More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                              type: string
                            optional:
                              description: Specify whether the Secret or its key must
                                be defined
                              type: boolean
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        enabled:
                          description: enabled turns TLS on with the system's roots.
                          type: boolean
                        insecureSkipVerify:
                          description: insecureSkipVerify accepts any server certificate.
                            A client certificate is still sent.
                          type: boolean
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    url:
                      description: url lists servers, separated by commas.
                      type: string
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                description: nats subscribes to a NATS subject.
                type: object
              nsq:
                description: nsq is Unsupported.
                type: object
                x-kubernetes-preserve-unknown-fields: true
              pubSub:
                description: pubSub is Unsupported.
                type: object
                x-kubernetes-preserve-unknown-fields: true
              pulsar:
                description: pulsar is Unsupported.
                type: object
                x-kubernetes-preserve-unknown-fields: true
              redis:
                additionalProperties:
                  description: RedisSource subscribes to channels.
                  properties:
                    channels:
                      description: channels lists names, not patterns.
                      items:
                        type: string
                      type: array
                    db:
                      description: db is the database's number.
                      format: int32
                      type: integer
                    filter:
                      description: filter decides which events are published.
                      properties:
                        expression:
                          description: expression is in the expr language, over the
                            payload's top-level keys. Only true publishes.
                          type: string
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    hostAddress:
                      description: hostAddress is host:port.
                      type: string
                    jsonBody:
                      description: jsonBody embeds each message as JSON, and skips
                        one that is not. Otherwise the body is plain text.
                      type: boolean
                    metadata:
                      additionalProperties:
                        type: string
                      description: metadata is copied into each event's payload.
                      type: object
                    namespace:
                      description: 'namespace has no effect: the password''s Secret
                        is in the EventSource''s own.'
                      type: string
                    password:
                      description: password holds the password.
                      properties:
                        key:
                          description: The key of the secret to select from.  Must
                            be a valid secret key.
                          type: string
                        name:
                          description: |-
                            Name of the referent.
                            This field is effectively required, but due to backwards compatibility is
                            allowed to be empty. Instances of this type with an empty value here are
                            almost certainly wrong.
                            More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                          type: string
                        optional:
                          description: Specify whether the Secret or its key must
                            be defined
                          type: boolean
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    tls:
                      description: tls turns TLS on.
                      properties:
                        caCertSecret:
                          description: caCertSecret holds the PEM certificates to
                            trust in place of the system's.
                          properties:
                            key:
                              description: The key of the secret to select from.  Must
                                be a valid secret key.
                              type: string
                            name:
                              description: |-
                                Name of the referent.
                                This field is effectively required, but due to backwards compatibility is
                                allowed to be empty. Instances of this type with an empty value here are
                                almost certainly wrong.
                                More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                              type: string
                            optional:
                              description: Specify whether the Secret or its key must
                                be defined
                              type: boolean
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        clientCertSecret:
                          description: clientCertSecret holds a PEM client certificate.
                            It needs clientKeySecret.
                          properties:
                            key:
                              description: The key of the secret to select from.  Must
                                be a valid secret key.
                              type: string
                            name:
                              description: |-
                                Name of the referent.
                                This field is effectively required, but due to backwards compatibility is
                                allowed to be empty. Instances of this type with an empty value here are
                                almost certainly wrong.
                                More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                              type: string
                            optional:
                              description: Specify whether the Secret or its key must
                                be defined
                              type: boolean
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        clientKeySecret:
                          description: clientKeySecret holds the client certificate's
                            PEM key.
                          properties:
                            key:
                              description: The key of the secret to select from.  Must
                                be a valid secret key.
                              type: string
                            name:
                              description: |-
                                Name of the referent.
                                This field is effectively required, but due to backwards compatibility is
                                allowed to be empty. Instances of this type with an empty value here are
                                almost certainly wrong.
                                More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                              type: string
                            optional:
                              description: Specify whether the Secret or its key must
                                be defined
                              type: boolean
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        enabled:
                          description: enabled turns TLS on with the system's roots.
                          type: boolean
                        insecureSkipVerify:
                          description: insecureSkipVerify accepts any server certificate.
                            A client certificate is still sent.
                          type: boolean
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    username:
                      description: username is for a server with access lists.
                      type: string
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                description: redis subscribes to Redis channels.
                type: object
              redisStream:
                additionalProperties:
                  description: RedisStreamSource consumes streams as a group. An entry
                    is acknowledged after the bus has it.
                  properties:
                    consumerGroup:
                      description: consumerGroup is by default argo-events-cg.
                      type: string
                    db:
                      description: db is the database's number.
                      format: int32
                      type: integer
                    filter:
                      description: filter decides which events are published.
                      properties:
                        expression:
                          description: expression is in the expr language, over the
                            payload's top-level keys. Only true publishes.
                          type: string
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    hostAddress:
                      description: hostAddress is host:port.
                      type: string
                    maxMsgCountPerRead:
                      description: maxMsgCountPerRead is by default 10.
                      format: int32
                      type: integer
                    metadata:
                      additionalProperties:
                        type: string
                      description: metadata is copied into each event's payload.
                      type: object
                    password:
                      description: password holds the password.
                      properties:
                        key:
                          description: The key of the secret to select from.  Must
                            be a valid secret key.
                          type: string
                        name:
                          description: |-
                            Name of the referent.
                            This field is effectively required, but due to backwards compatibility is
                            allowed to be empty. Instances of this type with an empty value here are
                            almost certainly wrong.
                            More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                          type: string
                        optional:
                          description: Specify whether the Secret or its key must
                            be defined
                          type: boolean
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    streams:
                      description: streams lists streams, which must exist.
                      items:
                        type: string
                      type: array
                    tls:
                      description: tls turns TLS on.
                      properties:
                        caCertSecret:
                          description: caCertSecret holds the PEM certificates to
                            trust in place of the system's.
                          properties:
                            key:
                              description: The key of the secret to select from.  Must
                                be a valid secret key.
                              type: string
                            name:
                              description: |-
                                Name of the referent.
                                This field is effectively required, but due to backwards compatibility is
                                allowed to be empty. Instances of this type with an empty value here are
                                almost certainly wrong.
                                More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                              type: string
                            optional:
                              description: Specify whether the Secret or its key must
                                be defined
                              type: boolean
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        clientCertSecret:
                          description: clientCertSecret holds a PEM client certificate.
                            It needs clientKeySecret.
                          properties:
                            key:
                              description: The key of the secret to select from.  Must
                                be a valid secret key.
                              type: string
                            name:
                              description: |-
                                Name of the referent.
                                This field is effectively required, but due to backwards compatibility is
                                allowed to be empty. Instances of this type with an empty value here are
                                almost certainly wrong.
                                More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                              type: string
                            optional:
                              description: Specify whether the Secret or its key must
                                be defined
                              type: boolean
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        clientKeySecret:
                          description: clientKeySecret holds the client certificate's
                            PEM key.
                          properties:
                            key:
                              description: The key of the secret to select from.  Must
                                be a valid secret key.
                              type: string
                            name:
                              description: |-
                                Name of the referent.
                                This field is effectively required, but due to backwards compatibility is
                                allowed to be empty. Instances of this type with an empty value here are
                                almost certainly wrong.
                                More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                              type: string
                            optional:
                              description: Specify whether the Secret or its key must
                                be defined
                              type: boolean
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        enabled:
                          description: enabled turns TLS on with the system's roots.
                          type: boolean
                        insecureSkipVerify:
                          description: insecureSkipVerify accepts any server certificate.
                            A client certificate is still sent.
                          type: boolean
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    username:
                      description: username is for a server with access lists.
                      type: string
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                description: redisStream consumes Redis streams.
                type: object
              replicas:
                description: replicas is the number of pods. The default, and the
                  least, is 1.
                format: int32
                type: integer
              resource:
                additionalProperties:
                  description: ResourceSource watches Kubernetes objects, as the pod's
                    account.
                  properties:
                    eventTypes:
                      description: eventTypes lists some of ADD, UPDATE and DELETE.
                      items:
                        type: string
                      type: array
                    filter:
                      description: filter chooses the objects.
                      properties:
                        afterStart:
                          description: afterStart drops what happened before the listener
                            started.
                          type: boolean
                        createdBy:
                          description: createdBy drops objects created after this
                            time.
                          format: date-time
                          type: string
                        fields:
                          description: fields has a gjson path as key, an unanchored
                            regular expression as value, and =, == or != as operation.
                          items:
                            description: Selector is one test of an object.
                            properties:
                              key:
                                description: key is what is tested.
                                type: string
                              operation:
                                description: operation is by default equality.
                                type: string
                              value:
                                description: value is what it is tested against.
                                type: string
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                          type: array
                        labels:
                          description: labels takes the operations of a label selector;
                            in and notin take values separated by commas.
                          items:
                            description: Selector is one test of an object.
                            properties:
                              key:
                                description: key is what is tested.
                                type: string
                              operation:
                                description: operation is by default equality.
                                type: string
                              value:
                                description: value is what it is tested against.
                                type: string
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                          type: array
                        prefix:
                          description: prefix starts the object's name.
                          type: string
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    group:
                      description: group is the API group. Empty is the core group.
                      type: string
                    metadata:
                      additionalProperties:
                        type: string
                      description: metadata is copied into each event's payload.
                      type: object
                    namespace:
                      description: namespace limits the watch. Empty is all.
                      type: string
                    resource:
                      description: resource is the plural name, in lower case.
                      type: string
                    version:
                      description: version is the API version.
                      type: string
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                description: resource watches Kubernetes objects.
                type: object
              service:
                description: service puts a Service, <name>-eventsource-svc, in front
                  of the pods.
                properties:
                  clusterIP:
                    description: clusterIP is as in a Service. Changing it makes the
                      Service anew.
                    type: string
                  metadata:
                    description: metadata is added to the Service.
                    properties:
                      annotations:
                        additionalProperties:
                          type: string
                        description: annotations are added as they are.
                        type: object
                      labels:
                        additionalProperties:
                          type: string
                        description: labels are added, unless the operator uses the
                          same key.
                        type: object
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  ports:
                    description: ports is as in a Service.
                    x-kubernetes-preserve-unknown-fields: true
                type: object
                x-kubernetes-preserve-unknown-fields: true
              sftp:
                description: sftp is Unsupported.
                type: object
                x-kubernetes-preserve-unknown-fields: true
              slack:
                description: slack is Unsupported.
                type: object
                x-kubernetes-preserve-unknown-fields: true
              sns:
                description: sns is Unsupported.
                type: object
                x-kubernetes-preserve-unknown-fields: true
              sqs:
                description: sqs is Unsupported.
                type: object
                x-kubernetes-preserve-unknown-fields: true
              storageGrid:
                description: storageGrid is Unsupported.
                type: object
                x-kubernetes-preserve-unknown-fields: true
              stripe:
                description: stripe is Unsupported.
                type: object
                x-kubernetes-preserve-unknown-fields: true
              template:
                description: template shapes the pods.
                properties:
                  affinity:
                    description: affinity is as in a Pod.
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  container:
                    description: container shapes the pod's one container. Its image,
                      command and arguments cannot be set.
                    properties:
                      env:
                        description: env is as in a Pod's container. What it refers
                          to is not part of a revision.
                        x-kubernetes-preserve-unknown-fields: true
                      envFrom:
                        description: envFrom is as in a Pod's container. What it refers
                          to is not part of a revision.
                        x-kubernetes-preserve-unknown-fields: true
                      imagePullPolicy:
                        description: imagePullPolicy is by default the operator's
                          own.
                        type: string
                      resources:
                        description: resources replaces the default requests.
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                      securityContext:
                        description: securityContext replaces the default, which meets
                          the restricted Pod Security Standard.
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                      volumeMounts:
                        description: volumeMounts is as in a Pod's container. /tmp
                          is writable without one.
                        x-kubernetes-preserve-unknown-fields: true
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  imagePullSecrets:
                    description: imagePullSecrets is as in a Pod.
                    items:
                      description: |-
                        LocalObjectReference contains enough information to let you locate the
                        referenced object inside the same namespace.
                      properties:
                        name:
                          description: |-
                            Name of the referent.
                            This field is effectively required, but due to backwards compatibility is
                            allowed to be empty. Instances of this type with an empty value here are
                            almost certainly wrong.
                            More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                          type: string
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    type: array
                  metadata:
                    description: metadata is added to the pods.
                    properties:
                      annotations:
                        additionalProperties:
                          type: string
                        description: annotations are added as they are.
                        type: object
                      labels:
                        additionalProperties:
                          type: string
                        description: labels are added, unless the operator uses the
                          same key.
                        type: object
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  nodeSelector:
                    additionalProperties:
                      type: string
                    description: nodeSelector is as in a Pod.
                    type: object
                  priority:
                    description: priority is as in a Pod.
                    format: int32
                    type: integer
                  priorityClassName:
                    description: priorityClassName is as in a Pod.
                    type: string
                  securityContext:
                    description: securityContext replaces the default, which meets
                      the restricted Pod Security Standard.
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  serviceAccountName:
                    description: serviceAccountName is the account that the pods run
                      as.
                    type: string
                  tolerations:
                    description: tolerations is as in a Pod.
                    x-kubernetes-preserve-unknown-fields: true
                  volumes:
                    description: volumes is as in a Pod.
                    x-kubernetes-preserve-unknown-fields: true
                type: object
                x-kubernetes-preserve-unknown-fields: true
              webhook:
                additionalProperties:
                  description: WebhookSource takes HTTP requests.
                  properties:
                    authSecret:
                      description: 'authSecret holds a token that requests must carry
                        as "Authorization: Bearer <token>".'
                      properties:
                        key:
                          description: The key of the secret to select from.  Must
                            be a valid secret key.
                          type: string
                        name:
                          description: |-
                            Name of the referent.
                            This field is effectively required, but due to backwards compatibility is
                            allowed to be empty. Instances of this type with an empty value here are
                            almost certainly wrong.
                            More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                          type: string
                        optional:
                          description: Specify whether the Secret or its key must
                            be defined
                          type: boolean
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    endpoint:
                      description: endpoint is the path.
                      type: string
                    filter:
                      description: filter decides which events are published.
                      properties:
                        expression:
                          description: expression is in the expr language, over the
                            payload's top-level keys. Only true publishes.
                          type: string
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    maxPayloadSize:
                      description: maxPayloadSize bounds a request's body, in bytes.
                        The default is 1048576, and 26214400 for github and gitlab.
                      format: int64
                      type: integer
                    metadata:
                      additionalProperties:
                        type: string
                      description: metadata is copied into each event's payload.
                      type: object
                    method:
                      description: method is GET or POST.
                      type: string
                    port:
                      description: port is the port's number, as text.
                      type: string
                    serverCertSecret:
                      description: serverCertSecret holds a PEM certificate, and turns
                        TLS on for the port. It needs serverKeySecret.
                      properties:
                        key:
                          description: The key of the secret to select from.  Must
                            be a valid secret key.
                          type: string
                        name:
                          description: |-
                            Name of the referent.
                            This field is effectively required, but due to backwards compatibility is
                            allowed to be empty. Instances of this type with an empty value here are
                            almost certainly wrong.
                            More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                          type: string
                        optional:
                          description: Specify whether the Secret or its key must
                            be defined
                          type: boolean
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    serverKeySecret:
                      description: serverKeySecret holds the certificate's PEM key.
                      properties:
                        key:
                          description: The key of the secret to select from.  Must
                            be a valid secret key.
                          type: string
                        name:
                          description: |-
                            Name of the referent.
                            This field is effectively required, but due to backwards compatibility is
                            allowed to be empty. Instances of this type with an empty value here are
                            almost certainly wrong.
                            More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                          type: string
                        optional:
                          description: Specify whether the Secret or its key must
                            be defined
                          type: boolean
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    url:
                      description: url is where the port is reached from outside.
                        GitHub and GitLab hooks are registered only with it.
                      type: string
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                description: webhook takes HTTP requests.
                type: object
            type: object
            x-kubernetes-preserve-unknown-fields: true
          status:
            description: status says whether events get to the bus.
            properties:
              conditions:
                description: conditions are sorted by type. All of them are True while
                  the object is healthy.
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
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                type: array
              confirmed:
                description: confirmed has a digest for each route that has accepted
                  a credential, and each path that a filter has found.
                items:
                  type: string
                type: array
              currentRevision:
                description: currentRevision is the last revision whose pods all became
                  ready.
                format: int32
                type: integer
              failingTriggers:
                description: failingTriggers names a Sensor's triggers that have a
                  fault or held events.
                items:
                  type: string
                type: array
              latestRevision:
                description: latestRevision is the newest revision.
                format: int32
                type: integer
              observedGeneration:
                description: observedGeneration is the generation that the conditions
                  describe.
                format: int64
                type: integer
              starts:
                description: starts says since when a Sensor's triggers have asked
                  for their events.
                items:
                  description: TriggerStart is for triggers that have asked for the
                    same events since the same times.
                  properties:
                    eventBusName:
                      description: eventBusName is the bus that they read.
                      type: string
                    events:
                      additionalProperties:
                        type: string
                      description: events has a time for each "source/event". It is
                        empty for one that they read before times were recorded.
                      type: object
                    triggers:
                      description: triggers has their names. A long name, here and
                        in events, ends in a digest.
                      items:
                        type: string
                      type: array
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                type: array
            type: object
            x-kubernetes-preserve-unknown-fields: true
        type: object
    served: true
    storage: true
    subresources:
      status: {}
status:
  acceptedNames:
    kind: ""
    plural: ""
  conditions: null
  storedVersions: null
