apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.20.1
  labels:
    app.kubernetes.io/managed-by: millrace
  name: eventbus.argoproj.io
spec:
  group: argoproj.io
  names:
    kind: EventBus
    listKind: EventBusList
    plural: eventbus
    shortNames:
    - eb
    singular: eventbus
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.conditions[?(@.type=="Ready")].status
      name: Ready
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].reason
      name: Reason
      type: string
    - jsonPath: .status.version
      name: Version
      type: string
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
        description: EventBus stores the events of its namespace's EventSources.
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
            description: spec chooses the kind of bus.
            properties:
              jetstream:
                description: jetstream has the operator run NATS JetStream.
                properties:
                  affinity:
                    description: affinity is as in a Pod.
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  containerTemplate:
                    description: containerTemplate shapes the servers' container.
                    properties:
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
                  maxPayload:
                    description: maxPayload bounds one message. The default is 31MB.
                    type: string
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
                  metricsContainerTemplate:
                    description: 'metricsContainerTemplate has no effect: the server
                      exports its own metrics.'
                    properties:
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
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  nodeSelector:
                    additionalProperties:
                      type: string
                    description: nodeSelector is as in a Pod.
                    type: object
                  persistence:
                    description: persistence shapes each server's volume claim. Without
                      it, the claims are of the default StorageClass, if there is
                      one.
                    properties:
                      accessMode:
                        description: accessMode is by default ReadWriteOnce.
                        type: string
                      storageClassName:
                        description: storageClassName is by default the cluster's
                          default class.
                        type: string
                      volumeSize:
                        anyOf:
                        - type: integer
                        - type: string
                        description: volumeSize is by default 20Gi.
                        pattern: ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
                        x-kubernetes-int-or-string: true
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  priority:
                    description: priority is as in a Pod.
                    format: int32
                    type: integer
                  priorityClassName:
                    description: priorityClassName is as in a Pod.
                    type: string
                  reloaderContainerTemplate:
                    description: 'reloaderContainerTemplate has no effect: the server
                      reloads its own configuration.'
                    properties:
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
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  replicas:
                    description: replicas is 1, or 3 and more. The default is 3.
                    format: int32
                    type: integer
                  securityContext:
                    description: securityContext replaces the default, which meets
                      the restricted Pod Security Standard.
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  serviceAccountName:
                    description: serviceAccountName is the account that the pods run
                      as.
                    type: string
                  settings:
                    description: 'settings is the inside of the server''s jetstream
                      block, such as "max_file_store: 1GB".'
                    type: string
                  startArgs:
                    description: 'startArgs takes the server''s flags for logging:
                      -D, -V and -DV.'
                    items:
                      type: string
                    type: array
                  streamConfig:
                    description: 'streamConfig is YAML laid over the stream''s defaults:
                      maxMsgs, maxAge, maxBytes, replicas, duplicates, retention and
                      discard.'
                    type: string
                  tolerations:
                    description: tolerations is as in a Pod.
                    x-kubernetes-preserve-unknown-fields: true
                  version:
                    description: version is accepted whatever it says. The server
                      is built into Millrace, and status.version names it.
                    x-kubernetes-preserve-unknown-fields: true
                type: object
                x-kubernetes-preserve-unknown-fields: true
              jetstreamExotic:
                description: jetstreamExotic uses a JetStream that you run.
                properties:
                  accessSecret:
                    description: accessSecret holds YAML with username and password.
                      Without it, clients are anonymous.
                    properties:
                      key:
                        description: The key of the secret to select from.  Must be
                          a valid secret key.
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
                        description: Specify whether the Secret or its key must be
                          defined
                        type: boolean
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  streamConfig:
                    description: 'streamConfig is YAML with the stream''s limits:
                      maxMsgs, maxAge, maxBytes, replicas, duplicates, retention and
                      discard.'
                    type: string
                  tls:
                    description: tls says how to verify the servers, and holds a client
                      certificate.
                    properties:
                      caCertSecret:
                        description: caCertSecret holds the PEM certificates to trust
                          in place of the system's.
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
              kafka:
                description: kafka uses a Kafka cluster that you run.
                properties:
                  consumerGroup:
                    description: consumerGroup is for the bus's readers.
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
                  partitioner:
                    description: partitioner is hash, the default, which keeps each
                      event name in order; random; roundrobin; or manual, which uses
                      partition 0.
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
                  tls:
                    description: tls turns TLS on.
                    properties:
                      caCertSecret:
                        description: caCertSecret holds the PEM certificates to trust
                          in place of the system's.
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
                    description: topic carries the events of all sources. The default
                      is <namespace>-<name>.
                    type: string
                  url:
                    description: url lists brokers, separated by commas.
                    type: string
                  version:
                    description: 'version has no effect: clients ask the brokers.'
                    type: string
                type: object
                x-kubernetes-preserve-unknown-fields: true
              nats:
                description: nats asks for NATS Streaming, which is past its end of
                  life.
                properties:
                  exotic:
                    description: exotic is Unsupported.
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  native:
                    description: native is served with JetStream.
                    properties:
                      affinity:
                        description: affinity is as in a Pod.
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                      auth:
                        description: 'auth has no effect: clients always log in.'
                        type: string
                      containerTemplate:
                        description: containerTemplate shapes the servers' container.
                        properties:
                          imagePullPolicy:
                            description: imagePullPolicy is by default the operator's
                              own.
                            type: string
                          resources:
                            description: resources replaces the default requests.
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                          securityContext:
                            description: securityContext replaces the default, which
                              meets the restricted Pod Security Standard.
                            type: object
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
                      maxAge:
                        description: maxAge is how long an event is kept, read or
                          not. By default only finished ones expire, after 72h.
                        type: string
                      maxBytes:
                        description: maxBytes is the size at which senders are refused.
                          By default there is no limit.
                        type: string
                      maxMsgs:
                        description: maxMsgs is the number of events at which senders
                          are refused. By default there is no limit.
                        format: int64
                        type: integer
                      maxPayload:
                        description: maxPayload bounds one message. The default is
                          31MB.
                        type: string
                      maxSubs:
                        description: maxSubs has no effect.
                        format: int64
                        type: integer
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
                            description: labels are added, unless the operator uses
                              the same key.
                            type: object
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                      metricsContainerTemplate:
                        description: 'metricsContainerTemplate has no effect: the
                          server exports its own metrics.'
                        properties:
                          imagePullPolicy:
                            description: imagePullPolicy is by default the operator's
                              own.
                            type: string
                          resources:
                            description: resources replaces the default requests.
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                          securityContext:
                            description: securityContext replaces the default, which
                              meets the restricted Pod Security Standard.
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                      nodeSelector:
                        additionalProperties:
                          type: string
                        description: nodeSelector is as in a Pod.
                        type: object
                      persistence:
                        description: persistence shapes each server's volume claim.
                          Without it, the claims are of the default StorageClass,
                          if there is one.
                        properties:
                          accessMode:
                            description: accessMode is by default ReadWriteOnce.
                            type: string
                          storageClassName:
                            description: storageClassName is by default the cluster's
                              default class.
                            type: string
                          volumeSize:
                            anyOf:
                            - type: integer
                            - type: string
                            description: volumeSize is by default 20Gi.
                            pattern: ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
                            x-kubernetes-int-or-string: true
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                      priority:
                        description: priority is as in a Pod.
                        format: int32
                        type: integer
                      priorityClassName:
                        description: priorityClassName is as in a Pod.
                        type: string
                      raftCommitTimeout:
                        description: raftCommitTimeout has no effect.
                        type: string
                      raftElectionTimeout:
                        description: raftElectionTimeout has no effect.
                        type: string
                      raftHeartbeatTimeout:
                        description: raftHeartbeatTimeout has no effect.
                        type: string
                      raftLeaseTimeout:
                        description: raftLeaseTimeout has no effect.
                        type: string
                      replicas:
                        description: replicas is 1, or 3 and more. The default is
                          3.
                        format: int32
                        type: integer
                      securityContext:
                        description: securityContext replaces the default, which meets
                          the restricted Pod Security Standard.
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                      serviceAccountName:
                        description: serviceAccountName is the account that the pods
                          run as.
                        type: string
                      tolerations:
                        description: tolerations is as in a Pod.
                        x-kubernetes-preserve-unknown-fields: true
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                type: object
                x-kubernetes-preserve-unknown-fields: true
            type: object
            x-kubernetes-preserve-unknown-fields: true
          status:
            description: status says whether the bus works, and how to reach it.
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
              config:
                description: config is what clients connect with.
                properties:
                  clusterID:
                    description: clusterID is part of the name of each store, position
                      and election on an external bus, which other clusters may share.
                    type: string
                  jetstream:
                    description: jetstream reaches a JetStream bus.
                    properties:
                      accessSecret:
                        description: accessSecret holds YAML with username and password.
                          Without it, clients are anonymous.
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
                      streamConfig:
                        description: 'streamConfig is YAML with the stream''s limits:
                          maxMsgs, maxAge, maxBytes, replicas, duplicates, retention
                          and discard.'
                        type: string
                      tls:
                        description: tls says how to verify the servers, and holds
                          a client certificate.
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
                                description: Specify whether the Secret or its key
                                  must be defined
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
                                description: Specify whether the Secret or its key
                                  must be defined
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
                                description: Specify whether the Secret or its key
                                  must be defined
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
                  kafka:
                    description: kafka reaches a Kafka bus.
                    properties:
                      consumerGroup:
                        description: consumerGroup is for the bus's readers.
                        properties:
                          groupName:
                            description: groupName names the group.
                            type: string
                          oldest:
                            description: oldest starts a new group at the oldest record
                              instead of the newest.
                            type: boolean
                          rebalanceStrategy:
                            description: rebalanceStrategy is range, the default,
                              sticky or roundrobin.
                            type: string
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                      partitioner:
                        description: partitioner is hash, the default, which keeps
                          each event name in order; random; roundrobin; or manual,
                          which uses partition 0.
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
                                description: Specify whether the Secret or its key
                                  must be defined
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
                                description: Specify whether the Secret or its key
                                  must be defined
                                type: boolean
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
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
                                description: Specify whether the Secret or its key
                                  must be defined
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
                                description: Specify whether the Secret or its key
                                  must be defined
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
                                description: Specify whether the Secret or its key
                                  must be defined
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
                        description: topic carries the events of all sources. The
                          default is <namespace>-<name>.
                        type: string
                      url:
                        description: url lists brokers, separated by commas.
                        type: string
                      version:
                        description: 'version has no effect: clients ask the brokers.'
                        type: string
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                type: object
                x-kubernetes-preserve-unknown-fields: true
              observedGeneration:
                description: observedGeneration is the generation that the conditions
                  describe.
                format: int64
                type: integer
              version:
                description: version is that of the NATS servers that the operator
                  runs for this bus.
                type: string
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
