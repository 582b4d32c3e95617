apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.20.1
  labels:
    app.kubernetes.io/managed-by: millrace
  name: sensors.argoproj.io
spec:
  group: argoproj.io
  names:
    kind: Sensor
    listKind: SensorList
    plural: sensors
    shortNames:
    - sn
    singular: sensor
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
        description: Sensor reads events from an EventBus and acts on them.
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
            description: spec says which events to wait for, and what to do.
            properties:
              dependencies:
                description: dependencies names the events of interest.
                items:
                  description: Dependency is the events of one name that pass its
                    filters.
                  properties:
                    eventName:
                      description: eventName names one of its events.
                      type: string
                    eventSourceName:
                      description: eventSourceName names an EventSource.
                      type: string
                    filters:
                      description: filters decides which events count.
                      properties:
                        context:
                          description: context compares the event's attributes.
                          properties:
                            datacontenttype:
                              description: datacontenttype is the payload's media
                                type.
                              type: string
                            id:
                              description: id has no effect.
                              type: string
                            source:
                              description: source is the EventSource's name.
                              type: string
                            specversion:
                              description: specversion has no effect.
                              type: string
                            subject:
                              description: subject is the event's name.
                              type: string
                            time:
                              description: time has no effect.
                              type: string
                            type:
                              description: type is the type of source, such as webhook.
                              type: string
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        data:
                          description: data lists comparisons of fields of the payload.
                          items:
                            description: DataFilter passes when a field satisfies
                              the comparator with any one of the values, or for !=
                              equals none.
                            properties:
                              comparator:
                                description: comparator is =, the default, or !=;
                                  for a number also <, <=, > or >=.
                                type: string
                              path:
                                description: path is a gjson path into the payload.
                                type: string
                              template:
                                description: template rewrites the field first. The
                                  field's text is .Input.
                                type: string
                              type:
                                description: type is string, number or bool.
                                type: string
                              value:
                                description: value lists texts. For a string each
                                  is an unanchored regular expression.
                                items:
                                  type: string
                                type: array
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                          type: array
                        dataLogicalOperator:
                          description: dataLogicalOperator is "and", the default,
                            or "or".
                          type: string
                        exprLogicalOperator:
                          description: exprLogicalOperator is "and", the default,
                            or "or".
                          type: string
                        exprs:
                          description: exprs lists expressions over fields of the
                            payload.
                          items:
                            description: ExprFilter passes when its expression is
                              true.
                            properties:
                              expr:
                                description: expr is in the language of govaluate.
                                type: string
                              fields:
                                description: fields gives its variables their values.
                                items:
                                  description: PayloadField is a variable.
                                  properties:
                                    name:
                                      description: name is the variable's.
                                      type: string
                                    path:
                                      description: path is a gjson path into the payload.
                                      type: string
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                type: array
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                          type: array
                        script:
                          description: script is Lua that reads the global "event"
                            and returns true.
                          type: string
                        time:
                          description: time tests the event's time of day.
                          properties:
                            start:
                              description: start is HH:MM:SS.
                              type: string
                            stop:
                              description: stop is HH:MM:SS.
                              type: string
                            timezone:
                              description: timezone is an IANA name. The default is
                                UTC.
                              type: string
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    filtersLogicalOperator:
                      description: filtersLogicalOperator is "and", the default, for
                        every kind of filter to pass, or "or" for one.
                      type: string
                    name:
                      description: name is what conditions and parameters call it.
                      type: string
                    transform:
                      description: transform replaces the payload, before the filters
                        see it.
                      properties:
                        jq:
                          description: jq is a program whose first output is the new
                            payload. It wins over script.
                          type: string
                        script:
                          description: script is Lua that reads the global "event"
                            and returns a table.
                          type: string
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                type: array
              errorOnFailedRound:
                description: 'errorOnFailedRound has no effect: a failed firing always
                  shows in status, and later events always fire.'
                type: boolean
              eventBusName:
                description: eventBusName names an EventBus in the same namespace.
                  The default is "default".
                type: string
              loggingFields:
                additionalProperties:
                  type: string
                description: loggingFields is added to each line that the pods log
                  about a trigger.
                type: object
              replicas:
                description: replicas is the number of pods. The default, and the
                  least, is 1.
                format: int32
                type: integer
              revisionHistoryLimit:
                description: revisionHistoryLimit is the Deployment's.
                format: int32
                type: integer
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
              triggers:
                description: triggers lists the actions. They are independent of each
                  other, and run as the pods' account.
                items:
                  description: Trigger is an action, and the rules for running it.
                  properties:
                    atLeastOnce:
                      description: |-
                        atLeastOnce: true runs the firings one at a time, in order. Left out, they run in parallel, and none is lost either.
                        With false each is tried once, and a crash loses those under way.
                      type: boolean
                    dlqTrigger:
                      description: 'dlqTrigger runs on the same events after the last
                        failed attempt. Neither may have atLeastOnce: false.'
                      properties:
                        atLeastOnce:
                          description: |-
                            atLeastOnce: true runs the firings one at a time, in order. Left out, they run in parallel, and none is lost either.
                            With false each is tried once, and a crash loses those under way.
                          type: boolean
                        dlqTrigger:
                          description: dlqTrigger has no effect here.
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        parameters:
                          description: parameters edits the template for each firing,
                            with paths such as slack.channel.
                          items:
                            description: Parameter takes a value from an event and
                              puts it somewhere.
                            properties:
                              dest:
                                description: dest is an sjson path.
                                type: string
                              operation:
                                description: operation is overwrite, the default,
                                  append or prepend.
                                type: string
                              src:
                                description: src says where the value comes from.
                                properties:
                                  contextKey:
                                    description: contextKey names an attribute.
                                    type: string
                                  contextTemplate:
                                    description: contextTemplate is a template whose
                                      .Input is the event's attributes.
                                    type: string
                                  dataKey:
                                    description: dataKey is a gjson path into the
                                      payload.
                                    type: string
                                  dataTemplate:
                                    description: dataTemplate is a Go template with
                                      sprig's functions. The payload is .Input.
                                    type: string
                                  dependencyName:
                                    description: dependencyName names the dependency
                                      whose event is read.
                                    type: string
                                  useRawData:
                                    description: |-
                                      useRawData keeps the JSON type of what a key finds, and reads value as JSON if it is valid as that.
                                      All else, a template's output too, is written as a string.
                                    type: boolean
                                  value:
                                    description: value is used when the others give
                                      nothing, or the dependency is not part of the
                                      firing.
                                    type: string
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                          type: array
                        policy:
                          description: policy decides whether an attempt has succeeded.
                          properties:
                            k8s:
                              description: k8s is for k8s and argoWorkflow.
                              properties:
                                backoff:
                                  description: backoff spaces out the looks, and counts
                                    them.
                                  properties:
                                    duration:
                                      description: 'duration is the first wait: text
                                        such as "10s", or a number of nanoseconds.
                                        The default is 1s.'
                                      x-kubernetes-preserve-unknown-fields: true
                                    factor:
                                      description: factor multiplies the wait after
                                        each attempt. The default is 1.
                                      x-kubernetes-preserve-unknown-fields: true
                                    jitter:
                                      description: jitter adds up to this fraction
                                        of each wait, at random. The default is 1.
                                      x-kubernetes-preserve-unknown-fields: true
                                    steps:
                                      description: steps counts the attempts; the
                                        default is 5. A connection is tried for ever,
                                        and its wait stops growing after so many.
                                      format: int32
                                      type: integer
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                errorOnBackoffTimeout:
                                  description: errorOnBackoffTimeout fails the attempt
                                    when they run out.
                                  type: boolean
                                labels:
                                  additionalProperties:
                                    type: string
                                  description: labels must all be there.
                                  type: object
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            status:
                              description: status is for http.
                              properties:
                                allow:
                                  description: allow lists status codes. Without it,
                                    all but 429 and 5xx are good.
                                  items:
                                    format: int32
                                    type: integer
                                  type: array
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        rateLimit:
                          description: rateLimit spaces the attempts out.
                          properties:
                            requestsPerUnit:
                              description: requestsPerUnit is 1 or more.
                              format: int32
                              type: integer
                            unit:
                              description: unit is Second, the default, Minute or
                                Hour.
                              type: string
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        retryStrategy:
                          description: retryStrategy repeats a failed attempt. Without
                            it a target that fails is waited out for 24 hours.
                          properties:
                            duration:
                              description: 'duration is the first wait: text such
                                as "10s", or a number of nanoseconds. The default
                                is 1s.'
                              x-kubernetes-preserve-unknown-fields: true
                            factor:
                              description: factor multiplies the wait after each attempt.
                                The default is 1.
                              x-kubernetes-preserve-unknown-fields: true
                            jitter:
                              description: jitter adds up to this fraction of each
                                wait, at random. The default is 1.
                              x-kubernetes-preserve-unknown-fields: true
                            steps:
                              description: steps counts the attempts; the default
                                is 5. A connection is tried for ever, and its wait
                                stops growing after so many.
                              format: int32
                              type: integer
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        template:
                          description: template has the name, the conditions and the
                            action.
                          properties:
                            argoWorkflow:
                              description: argoWorkflow submits or controls an Argo
                                Workflow.
                              properties:
                                args:
                                  description: args takes those flags of "argo submit"
                                    that edit a field, such as -p and -l.
                                  items:
                                    type: string
                                  type: array
                                operation:
                                  description: operation is submit, submit-from, suspend,
                                    stop or terminate. retry, resume and resubmit
                                    are Unsupported.
                                  type: string
                                parameters:
                                  description: parameters edits the object.
                                  items:
                                    description: Parameter takes a value from an event
                                      and puts it somewhere.
                                    properties:
                                      dest:
                                        description: dest is an sjson path.
                                        type: string
                                      operation:
                                        description: operation is overwrite, the default,
                                          append or prepend.
                                        type: string
                                      src:
                                        description: src says where the value comes
                                          from.
                                        properties:
                                          contextKey:
                                            description: contextKey names an attribute.
                                            type: string
                                          contextTemplate:
                                            description: contextTemplate is a template
                                              whose .Input is the event's attributes.
                                            type: string
                                          dataKey:
                                            description: dataKey is a gjson path into
                                              the payload.
                                            type: string
                                          dataTemplate:
                                            description: dataTemplate is a Go template
                                              with sprig's functions. The payload
                                              is .Input.
                                            type: string
                                          dependencyName:
                                            description: dependencyName names the
                                              dependency whose event is read.
                                            type: string
                                          useRawData:
                                            description: |-
                                              useRawData keeps the JSON type of what a key finds, and reads value as JSON if it is valid as that.
                                              All else, a template's output too, is written as a string.
                                            type: boolean
                                          value:
                                            description: value is used when the others
                                              give nothing, or the dependency is not
                                              part of the firing.
                                            type: string
                                        type: object
                                        x-kubernetes-preserve-unknown-fields: true
                                    type: object
                                    x-kubernetes-preserve-unknown-fields: true
                                  type: array
                                source:
                                  description: source holds the Workflow or, for submit-from,
                                    names a template.
                                  properties:
                                    configmap:
                                      description: configmap names a key that holds
                                        such text.
                                      properties:
                                        key:
                                          description: The key to select.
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
                                          description: Specify whether the ConfigMap
                                            or its key must be defined
                                          type: boolean
                                      type: object
                                      x-kubernetes-preserve-unknown-fields: true
                                    file:
                                      description: file is Unsupported.
                                      type: object
                                      x-kubernetes-preserve-unknown-fields: true
                                    git:
                                      description: git is Unsupported.
                                      type: object
                                      x-kubernetes-preserve-unknown-fields: true
                                    inline:
                                      description: inline is YAML or JSON, as text.
                                      type: string
                                    resource:
                                      description: resource is the object itself.
                                      type: object
                                      x-kubernetes-preserve-unknown-fields: true
                                    s3:
                                      description: s3 is Unsupported.
                                      type: object
                                      x-kubernetes-preserve-unknown-fields: true
                                    url:
                                      description: url is Unsupported.
                                      type: object
                                      x-kubernetes-preserve-unknown-fields: true
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            awsLambda:
                              description: awsLambda is Unsupported.
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            azureEventHubs:
                              description: azureEventHubs is Unsupported.
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            azureServiceBus:
                              description: azureServiceBus is Unsupported.
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            conditions:
                              description: conditions joins names of dependencies
                                with &&, || and parentheses. The default is all of
                                them, with &&.
                              type: string
                            conditionsReset:
                              description: conditionsReset forgets the events that
                                wait for the rest of the conditions.
                              items:
                                description: ConditionsReset is one occasion to forget
                                  held events.
                                properties:
                                  byTime:
                                    description: byTime does so on a schedule.
                                    properties:
                                      cron:
                                        description: cron has five fields.
                                        type: string
                                      timezone:
                                        description: timezone is an IANA name. The
                                          default is UTC.
                                        type: string
                                    type: object
                                    x-kubernetes-preserve-unknown-fields: true
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              type: array
                            custom:
                              description: custom is Unsupported.
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            email:
                              description: email sends a message.
                              properties:
                                body:
                                  description: body is plain text.
                                  type: string
                                from:
                                  description: from is the sender's address.
                                  type: string
                                host:
                                  description: host is the SMTP server.
                                  type: string
                                parameters:
                                  description: parameters edits this block, with paths
                                    such as to.-1.
                                  items:
                                    description: Parameter takes a value from an event
                                      and puts it somewhere.
                                    properties:
                                      dest:
                                        description: dest is an sjson path.
                                        type: string
                                      operation:
                                        description: operation is overwrite, the default,
                                          append or prepend.
                                        type: string
                                      src:
                                        description: src says where the value comes
                                          from.
                                        properties:
                                          contextKey:
                                            description: contextKey names an attribute.
                                            type: string
                                          contextTemplate:
                                            description: contextTemplate is a template
                                              whose .Input is the event's attributes.
                                            type: string
                                          dataKey:
                                            description: dataKey is a gjson path into
                                              the payload.
                                            type: string
                                          dataTemplate:
                                            description: dataTemplate is a Go template
                                              with sprig's functions. The payload
                                              is .Input.
                                            type: string
                                          dependencyName:
                                            description: dependencyName names the
                                              dependency whose event is read.
                                            type: string
                                          useRawData:
                                            description: |-
                                              useRawData keeps the JSON type of what a key finds, and reads value as JSON if it is valid as that.
                                              All else, a template's output too, is written as a string.
                                            type: boolean
                                          value:
                                            description: value is used when the others
                                              give nothing, or the dependency is not
                                              part of the firing.
                                            type: string
                                        type: object
                                        x-kubernetes-preserve-unknown-fields: true
                                    type: object
                                    x-kubernetes-preserve-unknown-fields: true
                                  type: array
                                port:
                                  description: port is the server's.
                                  format: int32
                                  type: integer
                                smtpPassword:
                                  description: smtpPassword holds the password.
                                  properties:
                                    key:
                                      description: The key of the secret to select
                                        from.  Must be a valid secret key.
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
                                      description: Specify whether the Secret or its
                                        key must be defined
                                      type: boolean
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                subject:
                                  description: subject is the message's.
                                  type: string
                                to:
                                  description: to lists the recipients.
                                  items:
                                    type: string
                                  type: array
                                username:
                                  description: username, with smtpPassword, logs in.
                                  type: string
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            http:
                              description: http sends a request.
                              properties:
                                basicAuth:
                                  description: basicAuth sets the Authorization header.
                                  properties:
                                    password:
                                      description: password holds the password.
                                      properties:
                                        key:
                                          description: The key of the secret to select
                                            from.  Must be a valid secret key.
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
                                          description: Specify whether the Secret
                                            or its key must be defined
                                          type: boolean
                                      type: object
                                      x-kubernetes-preserve-unknown-fields: true
                                    username:
                                      description: username holds the user's name.
                                      properties:
                                        key:
                                          description: The key of the secret to select
                                            from.  Must be a valid secret key.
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
                                          description: Specify whether the Secret
                                            or its key must be defined
                                          type: boolean
                                      type: object
                                      x-kubernetes-preserve-unknown-fields: true
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                dynamicHeaders:
                                  description: dynamicHeaders takes values from the
                                    events; dest is the header's name. It wins over
                                    headers.
                                  items:
                                    description: Parameter takes a value from an event
                                      and puts it somewhere.
                                    properties:
                                      dest:
                                        description: dest is an sjson path.
                                        type: string
                                      operation:
                                        description: operation is overwrite, the default,
                                          append or prepend.
                                        type: string
                                      src:
                                        description: src says where the value comes
                                          from.
                                        properties:
                                          contextKey:
                                            description: contextKey names an attribute.
                                            type: string
                                          contextTemplate:
                                            description: contextTemplate is a template
                                              whose .Input is the event's attributes.
                                            type: string
                                          dataKey:
                                            description: dataKey is a gjson path into
                                              the payload.
                                            type: string
                                          dataTemplate:
                                            description: dataTemplate is a Go template
                                              with sprig's functions. The payload
                                              is .Input.
                                            type: string
                                          dependencyName:
                                            description: dependencyName names the
                                              dependency whose event is read.
                                            type: string
                                          useRawData:
                                            description: |-
                                              useRawData keeps the JSON type of what a key finds, and reads value as JSON if it is valid as that.
                                              All else, a template's output too, is written as a string.
                                            type: boolean
                                          value:
                                            description: value is used when the others
                                              give nothing, or the dependency is not
                                              part of the firing.
                                            type: string
                                        type: object
                                        x-kubernetes-preserve-unknown-fields: true
                                    type: object
                                    x-kubernetes-preserve-unknown-fields: true
                                  type: array
                                headers:
                                  additionalProperties:
                                    type: string
                                  description: headers is sent as it is.
                                  type: object
                                host:
                                  description: host replaces the Host header.
                                  type: string
                                method:
                                  description: method is POST, the default, GET, PUT,
                                    PATCH or DELETE.
                                  type: string
                                parameters:
                                  description: parameters edits this block, with paths
                                    such as url.
                                  items:
                                    description: Parameter takes a value from an event
                                      and puts it somewhere.
                                    properties:
                                      dest:
                                        description: dest is an sjson path.
                                        type: string
                                      operation:
                                        description: operation is overwrite, the default,
                                          append or prepend.
                                        type: string
                                      src:
                                        description: src says where the value comes
                                          from.
                                        properties:
                                          contextKey:
                                            description: contextKey names an attribute.
                                            type: string
                                          contextTemplate:
                                            description: contextTemplate is a template
                                              whose .Input is the event's attributes.
                                            type: string
                                          dataKey:
                                            description: dataKey is a gjson path into
                                              the payload.
                                            type: string
                                          dataTemplate:
                                            description: dataTemplate is a Go template
                                              with sprig's functions. The payload
                                              is .Input.
                                            type: string
                                          dependencyName:
                                            description: dependencyName names the
                                              dependency whose event is read.
                                            type: string
                                          useRawData:
                                            description: |-
                                              useRawData keeps the JSON type of what a key finds, and reads value as JSON if it is valid as that.
                                              All else, a template's output too, is written as a string.
                                            type: boolean
                                          value:
                                            description: value is used when the others
                                              give nothing, or the dependency is not
                                              part of the firing.
                                            type: string
                                        type: object
                                        x-kubernetes-preserve-unknown-fields: true
                                    type: object
                                    x-kubernetes-preserve-unknown-fields: true
                                  type: array
                                payload:
                                  description: payload builds a JSON body. An entry
                                    without dest is the whole body.
                                  items:
                                    description: Parameter takes a value from an event
                                      and puts it somewhere.
                                    properties:
                                      dest:
                                        description: dest is an sjson path.
                                        type: string
                                      operation:
                                        description: operation is overwrite, the default,
                                          append or prepend.
                                        type: string
                                      src:
                                        description: src says where the value comes
                                          from.
                                        properties:
                                          contextKey:
                                            description: contextKey names an attribute.
                                            type: string
                                          contextTemplate:
                                            description: contextTemplate is a template
                                              whose .Input is the event's attributes.
                                            type: string
                                          dataKey:
                                            description: dataKey is a gjson path into
                                              the payload.
                                            type: string
                                          dataTemplate:
                                            description: dataTemplate is a Go template
                                              with sprig's functions. The payload
                                              is .Input.
                                            type: string
                                          dependencyName:
                                            description: dependencyName names the
                                              dependency whose event is read.
                                            type: string
                                          useRawData:
                                            description: |-
                                              useRawData keeps the JSON type of what a key finds, and reads value as JSON if it is valid as that.
                                              All else, a template's output too, is written as a string.
                                            type: boolean
                                          value:
                                            description: value is used when the others
                                              give nothing, or the dependency is not
                                              part of the firing.
                                            type: string
                                        type: object
                                        x-kubernetes-preserve-unknown-fields: true
                                    type: object
                                    x-kubernetes-preserve-unknown-fields: true
                                  type: array
                                secureHeaders:
                                  description: secureHeaders takes values from Secrets
                                    and ConfigMaps. It wins over dynamicHeaders.
                                  items:
                                    description: SecureHeader is a header whose value
                                      is not in the spec.
                                    properties:
                                      name:
                                        description: name is the header's.
                                        type: string
                                      valueFrom:
                                        description: valueFrom holds its value.
                                        properties:
                                          configMapKeyRef:
                                            description: configMapKeyRef names a key
                                              of a ConfigMap.
                                            properties:
                                              key:
                                                description: The key to select.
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
                                                description: Specify whether the ConfigMap
                                                  or its key must be defined
                                                type: boolean
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          secretKeyRef:
                                            description: secretKeyRef names a key
                                              of a Secret.
                                            properties:
                                              key:
                                                description: The key of the secret
                                                  to select from.  Must be a valid
                                                  secret key.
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
                                                description: Specify whether the Secret
                                                  or its key must be defined
                                                type: boolean
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                        type: object
                                        x-kubernetes-preserve-unknown-fields: true
                                    type: object
                                    x-kubernetes-preserve-unknown-fields: true
                                  type: array
                                timeout:
                                  description: timeout is in seconds. The default
                                    is 60.
                                  format: int64
                                  type: integer
                                tls:
                                  description: tls says how to verify the server,
                                    and holds a client certificate.
                                  properties:
                                    caCertSecret:
                                      description: caCertSecret holds the PEM certificates
                                        to trust in place of the system's.
                                      properties:
                                        key:
                                          description: The key of the secret to select
                                            from.  Must be a valid secret key.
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
                                          description: Specify whether the Secret
                                            or its key must be defined
                                          type: boolean
                                      type: object
                                      x-kubernetes-preserve-unknown-fields: true
                                    clientCertSecret:
                                      description: clientCertSecret holds a PEM client
                                        certificate. It needs clientKeySecret.
                                      properties:
                                        key:
                                          description: The key of the secret to select
                                            from.  Must be a valid secret key.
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
                                          description: Specify whether the Secret
                                            or its key must be defined
                                          type: boolean
                                      type: object
                                      x-kubernetes-preserve-unknown-fields: true
                                    clientKeySecret:
                                      description: clientKeySecret holds the client
                                        certificate's PEM key.
                                      properties:
                                        key:
                                          description: The key of the secret to select
                                            from.  Must be a valid secret key.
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
                                          description: Specify whether the Secret
                                            or its key must be defined
                                          type: boolean
                                      type: object
                                      x-kubernetes-preserve-unknown-fields: true
                                    enabled:
                                      description: enabled turns TLS on with the system's
                                        roots.
                                      type: boolean
                                    insecureSkipVerify:
                                      description: insecureSkipVerify accepts any
                                        server certificate. A client certificate is
                                        still sent.
                                      type: boolean
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                url:
                                  description: url is http or https.
                                  type: string
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            k8s:
                              description: k8s creates, changes or deletes a Kubernetes
                                object.
                              properties:
                                liveObject:
                                  description: liveObject has an update apply the
                                    parameters to the stored object. The source only
                                    names it.
                                  type: boolean
                                operation:
                                  description: operation is create, the default, update,
                                    patch or delete.
                                  type: string
                                parameters:
                                  description: parameters edits the object.
                                  items:
                                    description: Parameter takes a value from an event
                                      and puts it somewhere.
                                    properties:
                                      dest:
                                        description: dest is an sjson path.
                                        type: string
                                      operation:
                                        description: operation is overwrite, the default,
                                          append or prepend.
                                        type: string
                                      src:
                                        description: src says where the value comes
                                          from.
                                        properties:
                                          contextKey:
                                            description: contextKey names an attribute.
                                            type: string
                                          contextTemplate:
                                            description: contextTemplate is a template
                                              whose .Input is the event's attributes.
                                            type: string
                                          dataKey:
                                            description: dataKey is a gjson path into
                                              the payload.
                                            type: string
                                          dataTemplate:
                                            description: dataTemplate is a Go template
                                              with sprig's functions. The payload
                                              is .Input.
                                            type: string
                                          dependencyName:
                                            description: dependencyName names the
                                              dependency whose event is read.
                                            type: string
                                          useRawData:
                                            description: |-
                                              useRawData keeps the JSON type of what a key finds, and reads value as JSON if it is valid as that.
                                              All else, a template's output too, is written as a string.
                                            type: boolean
                                          value:
                                            description: value is used when the others
                                              give nothing, or the dependency is not
                                              part of the firing.
                                            type: string
                                        type: object
                                        x-kubernetes-preserve-unknown-fields: true
                                    type: object
                                    x-kubernetes-preserve-unknown-fields: true
                                  type: array
                                patchStrategy:
                                  description: patchStrategy is the patch's media
                                    type. The default is application/merge-patch+json.
                                  type: string
                                source:
                                  description: source holds the object.
                                  properties:
                                    configmap:
                                      description: configmap names a key that holds
                                        such text.
                                      properties:
                                        key:
                                          description: The key to select.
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
                                          description: Specify whether the ConfigMap
                                            or its key must be defined
                                          type: boolean
                                      type: object
                                      x-kubernetes-preserve-unknown-fields: true
                                    file:
                                      description: file is Unsupported.
                                      type: object
                                      x-kubernetes-preserve-unknown-fields: true
                                    git:
                                      description: git is Unsupported.
                                      type: object
                                      x-kubernetes-preserve-unknown-fields: true
                                    inline:
                                      description: inline is YAML or JSON, as text.
                                      type: string
                                    resource:
                                      description: resource is the object itself.
                                      type: object
                                      x-kubernetes-preserve-unknown-fields: true
                                    s3:
                                      description: s3 is Unsupported.
                                      type: object
                                      x-kubernetes-preserve-unknown-fields: true
                                    url:
                                      description: url is Unsupported.
                                      type: object
                                      x-kubernetes-preserve-unknown-fields: true
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            kafka:
                              description: kafka produces a record.
                              properties:
                                compress:
                                  description: compress uses Snappy.
                                  type: boolean
                                flushFrequency:
                                  description: 'flushFrequency has no effect: a record
                                    is sent at once.'
                                  format: int32
                                  type: integer
                                headers:
                                  additionalProperties:
                                    type: string
                                  description: headers is added to the record.
                                  type: object
                                parameters:
                                  description: parameters edits this block, with paths
                                    such as topic.
                                  items:
                                    description: Parameter takes a value from an event
                                      and puts it somewhere.
                                    properties:
                                      dest:
                                        description: dest is an sjson path.
                                        type: string
                                      operation:
                                        description: operation is overwrite, the default,
                                          append or prepend.
                                        type: string
                                      src:
                                        description: src says where the value comes
                                          from.
                                        properties:
                                          contextKey:
                                            description: contextKey names an attribute.
                                            type: string
                                          contextTemplate:
                                            description: contextTemplate is a template
                                              whose .Input is the event's attributes.
                                            type: string
                                          dataKey:
                                            description: dataKey is a gjson path into
                                              the payload.
                                            type: string
                                          dataTemplate:
                                            description: dataTemplate is a Go template
                                              with sprig's functions. The payload
                                              is .Input.
                                            type: string
                                          dependencyName:
                                            description: dependencyName names the
                                              dependency whose event is read.
                                            type: string
                                          useRawData:
                                            description: |-
                                              useRawData keeps the JSON type of what a key finds, and reads value as JSON if it is valid as that.
                                              All else, a template's output too, is written as a string.
                                            type: boolean
                                          value:
                                            description: value is used when the others
                                              give nothing, or the dependency is not
                                              part of the firing.
                                            type: string
                                        type: object
                                        x-kubernetes-preserve-unknown-fields: true
                                    type: object
                                    x-kubernetes-preserve-unknown-fields: true
                                  type: array
                                partition:
                                  description: 'partition has no effect: the key chooses
                                    it.'
                                  format: int32
                                  type: integer
                                partitioningKey:
                                  description: partitioningKey is the record's key.
                                  type: string
                                payload:
                                  description: payload builds the record's JSON value.
                                  items:
                                    description: Parameter takes a value from an event
                                      and puts it somewhere.
                                    properties:
                                      dest:
                                        description: dest is an sjson path.
                                        type: string
                                      operation:
                                        description: operation is overwrite, the default,
                                          append or prepend.
                                        type: string
                                      src:
                                        description: src says where the value comes
                                          from.
                                        properties:
                                          contextKey:
                                            description: contextKey names an attribute.
                                            type: string
                                          contextTemplate:
                                            description: contextTemplate is a template
                                              whose .Input is the event's attributes.
                                            type: string
                                          dataKey:
                                            description: dataKey is a gjson path into
                                              the payload.
                                            type: string
                                          dataTemplate:
                                            description: dataTemplate is a Go template
                                              with sprig's functions. The payload
                                              is .Input.
                                            type: string
                                          dependencyName:
                                            description: dependencyName names the
                                              dependency whose event is read.
                                            type: string
                                          useRawData:
                                            description: |-
                                              useRawData keeps the JSON type of what a key finds, and reads value as JSON if it is valid as that.
                                              All else, a template's output too, is written as a string.
                                            type: boolean
                                          value:
                                            description: value is used when the others
                                              give nothing, or the dependency is not
                                              part of the firing.
                                            type: string
                                        type: object
                                        x-kubernetes-preserve-unknown-fields: true
                                    type: object
                                    x-kubernetes-preserve-unknown-fields: true
                                  type: array
                                requiredAcks:
                                  description: requiredAcks is 1 for the leader alone.
                                    The default is all replicas.
                                  format: int32
                                  type: integer
                                sasl:
                                  description: sasl logs in.
                                  properties:
                                    mechanism:
                                      description: mechanism is PLAIN, the default,
                                        SCRAM-SHA-256 or SCRAM-SHA-512.
                                      type: string
                                    passwordSecret:
                                      description: passwordSecret holds the password.
                                      properties:
                                        key:
                                          description: The key of the secret to select
                                            from.  Must be a valid secret key.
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
                                          description: Specify whether the Secret
                                            or its key must be defined
                                          type: boolean
                                      type: object
                                      x-kubernetes-preserve-unknown-fields: true
                                    userSecret:
                                      description: userSecret holds the user's name.
                                      properties:
                                        key:
                                          description: The key of the secret to select
                                            from.  Must be a valid secret key.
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
                                          description: Specify whether the Secret
                                            or its key must be defined
                                          type: boolean
                                      type: object
                                      x-kubernetes-preserve-unknown-fields: true
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                schemaRegistry:
                                  description: schemaRegistry, for Avro, is Unsupported.
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                secureHeaders:
                                  description: secureHeaders adds headers from Secrets
                                    and ConfigMaps.
                                  items:
                                    description: SecureHeader is a header whose value
                                      is not in the spec.
                                    properties:
                                      name:
                                        description: name is the header's.
                                        type: string
                                      valueFrom:
                                        description: valueFrom holds its value.
                                        properties:
                                          configMapKeyRef:
                                            description: configMapKeyRef names a key
                                              of a ConfigMap.
                                            properties:
                                              key:
                                                description: The key to select.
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
                                                description: Specify whether the ConfigMap
                                                  or its key must be defined
                                                type: boolean
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          secretKeyRef:
                                            description: secretKeyRef names a key
                                              of a Secret.
                                            properties:
                                              key:
                                                description: The key of the secret
                                                  to select from.  Must be a valid
                                                  secret key.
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
                                                description: Specify whether the Secret
                                                  or its key must be defined
                                                type: boolean
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                        type: object
                                        x-kubernetes-preserve-unknown-fields: true
                                    type: object
                                    x-kubernetes-preserve-unknown-fields: true
                                  type: array
                                tls:
                                  description: tls turns TLS on.
                                  properties:
                                    caCertSecret:
                                      description: caCertSecret holds the PEM certificates
                                        to trust in place of the system's.
                                      properties:
                                        key:
                                          description: The key of the secret to select
                                            from.  Must be a valid secret key.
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
                                          description: Specify whether the Secret
                                            or its key must be defined
                                          type: boolean
                                      type: object
                                      x-kubernetes-preserve-unknown-fields: true
                                    clientCertSecret:
                                      description: clientCertSecret holds a PEM client
                                        certificate. It needs clientKeySecret.
                                      properties:
                                        key:
                                          description: The key of the secret to select
                                            from.  Must be a valid secret key.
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
                                          description: Specify whether the Secret
                                            or its key must be defined
                                          type: boolean
                                      type: object
                                      x-kubernetes-preserve-unknown-fields: true
                                    clientKeySecret:
                                      description: clientKeySecret holds the client
                                        certificate's PEM key.
                                      properties:
                                        key:
                                          description: The key of the secret to select
                                            from.  Must be a valid secret key.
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
                                          description: Specify whether the Secret
                                            or its key must be defined
                                          type: boolean
                                      type: object
                                      x-kubernetes-preserve-unknown-fields: true
                                    enabled:
                                      description: enabled turns TLS on with the system's
                                        roots.
                                      type: boolean
                                    insecureSkipVerify:
                                      description: insecureSkipVerify accepts any
                                        server certificate. A client certificate is
                                        still sent.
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
                                  description: 'version has no effect: the client
                                    asks the brokers.'
                                  type: string
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            log:
                              description: log writes the events to the pod's log.
                              properties:
                                intervalSeconds:
                                  description: intervalSeconds is the least time between
                                    two firings that are logged.
                                  format: int64
                                  type: integer
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            name:
                              description: name is unique in the Sensor.
                              type: string
                            nats:
                              description: nats publishes a message.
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
                                              description: The key of the secret to
                                                select from.  Must be a valid secret
                                                key.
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
                                              description: Specify whether the Secret
                                                or its key must be defined
                                              type: boolean
                                          type: object
                                          x-kubernetes-preserve-unknown-fields: true
                                        username:
                                          description: username holds the user's name.
                                          properties:
                                            key:
                                              description: The key of the secret to
                                                select from.  Must be a valid secret
                                                key.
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
                                              description: Specify whether the Secret
                                                or its key must be defined
                                              type: boolean
                                          type: object
                                          x-kubernetes-preserve-unknown-fields: true
                                      type: object
                                      x-kubernetes-preserve-unknown-fields: true
                                    credential:
                                      description: credential holds a credentials
                                        file, with a JWT and a seed.
                                      properties:
                                        key:
                                          description: The key of the secret to select
                                            from.  Must be a valid secret key.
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
                                          description: Specify whether the Secret
                                            or its key must be defined
                                          type: boolean
                                      type: object
                                      x-kubernetes-preserve-unknown-fields: true
                                    nkey:
                                      description: nkey holds an NKey seed.
                                      properties:
                                        key:
                                          description: The key of the secret to select
                                            from.  Must be a valid secret key.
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
                                          description: Specify whether the Secret
                                            or its key must be defined
                                          type: boolean
                                      type: object
                                      x-kubernetes-preserve-unknown-fields: true
                                    token:
                                      description: token holds a token.
                                      properties:
                                        key:
                                          description: The key of the secret to select
                                            from.  Must be a valid secret key.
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
                                          description: Specify whether the Secret
                                            or its key must be defined
                                          type: boolean
                                      type: object
                                      x-kubernetes-preserve-unknown-fields: true
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                parameters:
                                  description: parameters edits this block, with paths
                                    such as subject.
                                  items:
                                    description: Parameter takes a value from an event
                                      and puts it somewhere.
                                    properties:
                                      dest:
                                        description: dest is an sjson path.
                                        type: string
                                      operation:
                                        description: operation is overwrite, the default,
                                          append or prepend.
                                        type: string
                                      src:
                                        description: src says where the value comes
                                          from.
                                        properties:
                                          contextKey:
                                            description: contextKey names an attribute.
                                            type: string
                                          contextTemplate:
                                            description: contextTemplate is a template
                                              whose .Input is the event's attributes.
                                            type: string
                                          dataKey:
                                            description: dataKey is a gjson path into
                                              the payload.
                                            type: string
                                          dataTemplate:
                                            description: dataTemplate is a Go template
                                              with sprig's functions. The payload
                                              is .Input.
                                            type: string
                                          dependencyName:
                                            description: dependencyName names the
                                              dependency whose event is read.
                                            type: string
                                          useRawData:
                                            description: |-
                                              useRawData keeps the JSON type of what a key finds, and reads value as JSON if it is valid as that.
                                              All else, a template's output too, is written as a string.
                                            type: boolean
                                          value:
                                            description: value is used when the others
                                              give nothing, or the dependency is not
                                              part of the firing.
                                            type: string
                                        type: object
                                        x-kubernetes-preserve-unknown-fields: true
                                    type: object
                                    x-kubernetes-preserve-unknown-fields: true
                                  type: array
                                payload:
                                  description: payload builds a JSON message.
                                  items:
                                    description: Parameter takes a value from an event
                                      and puts it somewhere.
                                    properties:
                                      dest:
                                        description: dest is an sjson path.
                                        type: string
                                      operation:
                                        description: operation is overwrite, the default,
                                          append or prepend.
                                        type: string
                                      src:
                                        description: src says where the value comes
                                          from.
                                        properties:
                                          contextKey:
                                            description: contextKey names an attribute.
                                            type: string
                                          contextTemplate:
                                            description: contextTemplate is a template
                                              whose .Input is the event's attributes.
                                            type: string
                                          dataKey:
                                            description: dataKey is a gjson path into
                                              the payload.
                                            type: string
                                          dataTemplate:
                                            description: dataTemplate is a Go template
                                              with sprig's functions. The payload
                                              is .Input.
                                            type: string
                                          dependencyName:
                                            description: dependencyName names the
                                              dependency whose event is read.
                                            type: string
                                          useRawData:
                                            description: |-
                                              useRawData keeps the JSON type of what a key finds, and reads value as JSON if it is valid as that.
                                              All else, a template's output too, is written as a string.
                                            type: boolean
                                          value:
                                            description: value is used when the others
                                              give nothing, or the dependency is not
                                              part of the firing.
                                            type: string
                                        type: object
                                        x-kubernetes-preserve-unknown-fields: true
                                    type: object
                                    x-kubernetes-preserve-unknown-fields: true
                                  type: array
                                subject:
                                  description: subject is the message's.
                                  type: string
                                tls:
                                  description: tls turns TLS on.
                                  properties:
                                    caCertSecret:
                                      description: caCertSecret holds the PEM certificates
                                        to trust in place of the system's.
                                      properties:
                                        key:
                                          description: The key of the secret to select
                                            from.  Must be a valid secret key.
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
                                          description: Specify whether the Secret
                                            or its key must be defined
                                          type: boolean
                                      type: object
                                      x-kubernetes-preserve-unknown-fields: true
                                    clientCertSecret:
                                      description: clientCertSecret holds a PEM client
                                        certificate. It needs clientKeySecret.
                                      properties:
                                        key:
                                          description: The key of the secret to select
                                            from.  Must be a valid secret key.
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
                                          description: Specify whether the Secret
                                            or its key must be defined
                                          type: boolean
                                      type: object
                                      x-kubernetes-preserve-unknown-fields: true
                                    clientKeySecret:
                                      description: clientKeySecret holds the client
                                        certificate's PEM key.
                                      properties:
                                        key:
                                          description: The key of the secret to select
                                            from.  Must be a valid secret key.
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
                                          description: Specify whether the Secret
                                            or its key must be defined
                                          type: boolean
                                      type: object
                                      x-kubernetes-preserve-unknown-fields: true
                                    enabled:
                                      description: enabled turns TLS on with the system's
                                        roots.
                                      type: boolean
                                    insecureSkipVerify:
                                      description: insecureSkipVerify accepts any
                                        server certificate. A client certificate is
                                        still sent.
                                      type: boolean
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                url:
                                  description: url lists servers, separated by commas.
                                  type: string
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            openWhisk:
                              description: openWhisk is Unsupported.
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            pulsar:
                              description: pulsar is Unsupported.
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            slack:
                              description: slack posts a message.
                              properties:
                                attachments:
                                  description: attachments is a JSON list, as text.
                                  type: string
                                blocks:
                                  description: blocks is a JSON list, as text.
                                  type: string
                                channel:
                                  description: channel is a name or an ID.
                                  type: string
                                message:
                                  description: message is text.
                                  type: string
                                parameters:
                                  description: parameters edits this block, with paths
                                    such as channel.
                                  items:
                                    description: Parameter takes a value from an event
                                      and puts it somewhere.
                                    properties:
                                      dest:
                                        description: dest is an sjson path.
                                        type: string
                                      operation:
                                        description: operation is overwrite, the default,
                                          append or prepend.
                                        type: string
                                      src:
                                        description: src says where the value comes
                                          from.
                                        properties:
                                          contextKey:
                                            description: contextKey names an attribute.
                                            type: string
                                          contextTemplate:
                                            description: contextTemplate is a template
                                              whose .Input is the event's attributes.
                                            type: string
                                          dataKey:
                                            description: dataKey is a gjson path into
                                              the payload.
                                            type: string
                                          dataTemplate:
                                            description: dataTemplate is a Go template
                                              with sprig's functions. The payload
                                              is .Input.
                                            type: string
                                          dependencyName:
                                            description: dependencyName names the
                                              dependency whose event is read.
                                            type: string
                                          useRawData:
                                            description: |-
                                              useRawData keeps the JSON type of what a key finds, and reads value as JSON if it is valid as that.
                                              All else, a template's output too, is written as a string.
                                            type: boolean
                                          value:
                                            description: value is used when the others
                                              give nothing, or the dependency is not
                                              part of the firing.
                                            type: string
                                        type: object
                                        x-kubernetes-preserve-unknown-fields: true
                                    type: object
                                    x-kubernetes-preserve-unknown-fields: true
                                  type: array
                                sender:
                                  description: sender replaces the bot's looks.
                                  properties:
                                    icon:
                                      description: icon is an emoji, such as :bell:,
                                        or a URL.
                                      type: string
                                    username:
                                      description: username is the name shown.
                                      type: string
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                slackToken:
                                  description: slackToken holds a bot's token.
                                  properties:
                                    key:
                                      description: The key of the secret to select
                                        from.  Must be a valid secret key.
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
                                      description: Specify whether the Secret or its
                                        key must be defined
                                      type: boolean
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                thread:
                                  description: thread groups posts.
                                  properties:
                                    broadcastMessageToChannel:
                                      description: broadcastMessageToChannel shows
                                        a reply in the channel too.
                                      type: boolean
                                    messageAggregationKey:
                                      description: messageAggregationKey puts the
                                        posts with the same key and channel in one
                                        thread.
                                      type: string
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    parameters:
                      description: parameters edits the template for each firing,
                        with paths such as slack.channel.
                      items:
                        description: Parameter takes a value from an event and puts
                          it somewhere.
                        properties:
                          dest:
                            description: dest is an sjson path.
                            type: string
                          operation:
                            description: operation is overwrite, the default, append
                              or prepend.
                            type: string
                          src:
                            description: src says where the value comes from.
                            properties:
                              contextKey:
                                description: contextKey names an attribute.
                                type: string
                              contextTemplate:
                                description: contextTemplate is a template whose .Input
                                  is the event's attributes.
                                type: string
                              dataKey:
                                description: dataKey is a gjson path into the payload.
                                type: string
                              dataTemplate:
                                description: dataTemplate is a Go template with sprig's
                                  functions. The payload is .Input.
                                type: string
                              dependencyName:
                                description: dependencyName names the dependency whose
                                  event is read.
                                type: string
                              useRawData:
                                description: |-
                                  useRawData keeps the JSON type of what a key finds, and reads value as JSON if it is valid as that.
                                  All else, a template's output too, is written as a string.
                                type: boolean
                              value:
                                description: value is used when the others give nothing,
                                  or the dependency is not part of the firing.
                                type: string
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                      type: array
                    policy:
                      description: policy decides whether an attempt has succeeded.
                      properties:
                        k8s:
                          description: k8s is for k8s and argoWorkflow.
                          properties:
                            backoff:
                              description: backoff spaces out the looks, and counts
                                them.
                              properties:
                                duration:
                                  description: 'duration is the first wait: text such
                                    as "10s", or a number of nanoseconds. The default
                                    is 1s.'
                                  x-kubernetes-preserve-unknown-fields: true
                                factor:
                                  description: factor multiplies the wait after each
                                    attempt. The default is 1.
                                  x-kubernetes-preserve-unknown-fields: true
                                jitter:
                                  description: jitter adds up to this fraction of
                                    each wait, at random. The default is 1.
                                  x-kubernetes-preserve-unknown-fields: true
                                steps:
                                  description: steps counts the attempts; the default
                                    is 5. A connection is tried for ever, and its
                                    wait stops growing after so many.
                                  format: int32
                                  type: integer
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            errorOnBackoffTimeout:
                              description: errorOnBackoffTimeout fails the attempt
                                when they run out.
                              type: boolean
                            labels:
                              additionalProperties:
                                type: string
                              description: labels must all be there.
                              type: object
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        status:
                          description: status is for http.
                          properties:
                            allow:
                              description: allow lists status codes. Without it, all
                                but 429 and 5xx are good.
                              items:
                                format: int32
                                type: integer
                              type: array
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    rateLimit:
                      description: rateLimit spaces the attempts out.
                      properties:
                        requestsPerUnit:
                          description: requestsPerUnit is 1 or more.
                          format: int32
                          type: integer
                        unit:
                          description: unit is Second, the default, Minute or Hour.
                          type: string
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    retryStrategy:
                      description: retryStrategy repeats a failed attempt. Without
                        it a target that fails is waited out for 24 hours.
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
                    template:
                      description: template has the name, the conditions and the action.
                      properties:
                        argoWorkflow:
                          description: argoWorkflow submits or controls an Argo Workflow.
                          properties:
                            args:
                              description: args takes those flags of "argo submit"
                                that edit a field, such as -p and -l.
                              items:
                                type: string
                              type: array
                            operation:
                              description: operation is submit, submit-from, suspend,
                                stop or terminate. retry, resume and resubmit are
                                Unsupported.
                              type: string
                            parameters:
                              description: parameters edits the object.
                              items:
                                description: Parameter takes a value from an event
                                  and puts it somewhere.
                                properties:
                                  dest:
                                    description: dest is an sjson path.
                                    type: string
                                  operation:
                                    description: operation is overwrite, the default,
                                      append or prepend.
                                    type: string
                                  src:
                                    description: src says where the value comes from.
                                    properties:
                                      contextKey:
                                        description: contextKey names an attribute.
                                        type: string
                                      contextTemplate:
                                        description: contextTemplate is a template
                                          whose .Input is the event's attributes.
                                        type: string
                                      dataKey:
                                        description: dataKey is a gjson path into
                                          the payload.
                                        type: string
                                      dataTemplate:
                                        description: dataTemplate is a Go template
                                          with sprig's functions. The payload is .Input.
                                        type: string
                                      dependencyName:
                                        description: dependencyName names the dependency
                                          whose event is read.
                                        type: string
                                      useRawData:
                                        description: |-
                                          useRawData keeps the JSON type of what a key finds, and reads value as JSON if it is valid as that.
                                          All else, a template's output too, is written as a string.
                                        type: boolean
                                      value:
                                        description: value is used when the others
                                          give nothing, or the dependency is not part
                                          of the firing.
                                        type: string
                                    type: object
                                    x-kubernetes-preserve-unknown-fields: true
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              type: array
                            source:
                              description: source holds the Workflow or, for submit-from,
                                names a template.
                              properties:
                                configmap:
                                  description: configmap names a key that holds such
                                    text.
                                  properties:
                                    key:
                                      description: The key to select.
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
                                      description: Specify whether the ConfigMap or
                                        its key must be defined
                                      type: boolean
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                file:
                                  description: file is Unsupported.
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                git:
                                  description: git is Unsupported.
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                inline:
                                  description: inline is YAML or JSON, as text.
                                  type: string
                                resource:
                                  description: resource is the object itself.
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                s3:
                                  description: s3 is Unsupported.
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                url:
                                  description: url is Unsupported.
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        awsLambda:
                          description: awsLambda is Unsupported.
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        azureEventHubs:
                          description: azureEventHubs is Unsupported.
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        azureServiceBus:
                          description: azureServiceBus is Unsupported.
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        conditions:
                          description: conditions joins names of dependencies with
                            &&, || and parentheses. The default is all of them, with
                            &&.
                          type: string
                        conditionsReset:
                          description: conditionsReset forgets the events that wait
                            for the rest of the conditions.
                          items:
                            description: ConditionsReset is one occasion to forget
                              held events.
                            properties:
                              byTime:
                                description: byTime does so on a schedule.
                                properties:
                                  cron:
                                    description: cron has five fields.
                                    type: string
                                  timezone:
                                    description: timezone is an IANA name. The default
                                      is UTC.
                                    type: string
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                          type: array
                        custom:
                          description: custom is Unsupported.
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        email:
                          description: email sends a message.
                          properties:
                            body:
                              description: body is plain text.
                              type: string
                            from:
                              description: from is the sender's address.
                              type: string
                            host:
                              description: host is the SMTP server.
                              type: string
                            parameters:
                              description: parameters edits this block, with paths
                                such as to.-1.
                              items:
                                description: Parameter takes a value from an event
                                  and puts it somewhere.
                                properties:
                                  dest:
                                    description: dest is an sjson path.
                                    type: string
                                  operation:
                                    description: operation is overwrite, the default,
                                      append or prepend.
                                    type: string
                                  src:
                                    description: src says where the value comes from.
                                    properties:
                                      contextKey:
                                        description: contextKey names an attribute.
                                        type: string
                                      contextTemplate:
                                        description: contextTemplate is a template
                                          whose .Input is the event's attributes.
                                        type: string
                                      dataKey:
                                        description: dataKey is a gjson path into
                                          the payload.
                                        type: string
                                      dataTemplate:
                                        description: dataTemplate is a Go template
                                          with sprig's functions. The payload is .Input.
                                        type: string
                                      dependencyName:
                                        description: dependencyName names the dependency
                                          whose event is read.
                                        type: string
                                      useRawData:
                                        description: |-
                                          useRawData keeps the JSON type of what a key finds, and reads value as JSON if it is valid as that.
                                          All else, a template's output too, is written as a string.
                                        type: boolean
                                      value:
                                        description: value is used when the others
                                          give nothing, or the dependency is not part
                                          of the firing.
                                        type: string
                                    type: object
                                    x-kubernetes-preserve-unknown-fields: true
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              type: array
                            port:
                              description: port is the server's.
                              format: int32
                              type: integer
                            smtpPassword:
                              description: smtpPassword holds the password.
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
                            subject:
                              description: subject is the message's.
                              type: string
                            to:
                              description: to lists the recipients.
                              items:
                                type: string
                              type: array
                            username:
                              description: username, with smtpPassword, logs in.
                              type: string
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        http:
                          description: http sends a request.
                          properties:
                            basicAuth:
                              description: basicAuth sets the Authorization header.
                              properties:
                                password:
                                  description: password holds the password.
                                  properties:
                                    key:
                                      description: The key of the secret to select
                                        from.  Must be a valid secret key.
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
                                      description: Specify whether the Secret or its
                                        key must be defined
                                      type: boolean
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                username:
                                  description: username holds the user's name.
                                  properties:
                                    key:
                                      description: The key of the secret to select
                                        from.  Must be a valid secret key.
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
                                      description: Specify whether the Secret or its
                                        key must be defined
                                      type: boolean
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            dynamicHeaders:
                              description: dynamicHeaders takes values from the events;
                                dest is the header's name. It wins over headers.
                              items:
                                description: Parameter takes a value from an event
                                  and puts it somewhere.
                                properties:
                                  dest:
                                    description: dest is an sjson path.
                                    type: string
                                  operation:
                                    description: operation is overwrite, the default,
                                      append or prepend.
                                    type: string
                                  src:
                                    description: src says where the value comes from.
                                    properties:
                                      contextKey:
                                        description: contextKey names an attribute.
                                        type: string
                                      contextTemplate:
                                        description: contextTemplate is a template
                                          whose .Input is the event's attributes.
                                        type: string
                                      dataKey:
                                        description: dataKey is a gjson path into
                                          the payload.
                                        type: string
                                      dataTemplate:
                                        description: dataTemplate is a Go template
                                          with sprig's functions. The payload is .Input.
                                        type: string
                                      dependencyName:
                                        description: dependencyName names the dependency
                                          whose event is read.
                                        type: string
                                      useRawData:
                                        description: |-
                                          useRawData keeps the JSON type of what a key finds, and reads value as JSON if it is valid as that.
                                          All else, a template's output too, is written as a string.
                                        type: boolean
                                      value:
                                        description: value is used when the others
                                          give nothing, or the dependency is not part
                                          of the firing.
                                        type: string
                                    type: object
                                    x-kubernetes-preserve-unknown-fields: true
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              type: array
                            headers:
                              additionalProperties:
                                type: string
                              description: headers is sent as it is.
                              type: object
                            host:
                              description: host replaces the Host header.
                              type: string
                            method:
                              description: method is POST, the default, GET, PUT,
                                PATCH or DELETE.
                              type: string
                            parameters:
                              description: parameters edits this block, with paths
                                such as url.
                              items:
                                description: Parameter takes a value from an event
                                  and puts it somewhere.
                                properties:
                                  dest:
                                    description: dest is an sjson path.
                                    type: string
                                  operation:
                                    description: operation is overwrite, the default,
                                      append or prepend.
                                    type: string
                                  src:
                                    description: src says where the value comes from.
                                    properties:
                                      contextKey:
                                        description: contextKey names an attribute.
                                        type: string
                                      contextTemplate:
                                        description: contextTemplate is a template
                                          whose .Input is the event's attributes.
                                        type: string
                                      dataKey:
                                        description: dataKey is a gjson path into
                                          the payload.
                                        type: string
                                      dataTemplate:
                                        description: dataTemplate is a Go template
                                          with sprig's functions. The payload is .Input.
                                        type: string
                                      dependencyName:
                                        description: dependencyName names the dependency
                                          whose event is read.
                                        type: string
                                      useRawData:
                                        description: |-
                                          useRawData keeps the JSON type of what a key finds, and reads value as JSON if it is valid as that.
                                          All else, a template's output too, is written as a string.
                                        type: boolean
                                      value:
                                        description: value is used when the others
                                          give nothing, or the dependency is not part
                                          of the firing.
                                        type: string
                                    type: object
                                    x-kubernetes-preserve-unknown-fields: true
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              type: array
                            payload:
                              description: payload builds a JSON body. An entry without
                                dest is the whole body.
                              items:
                                description: Parameter takes a value from an event
                                  and puts it somewhere.
                                properties:
                                  dest:
                                    description: dest is an sjson path.
                                    type: string
                                  operation:
                                    description: operation is overwrite, the default,
                                      append or prepend.
                                    type: string
                                  src:
                                    description: src says where the value comes from.
                                    properties:
                                      contextKey:
                                        description: contextKey names an attribute.
                                        type: string
                                      contextTemplate:
                                        description: contextTemplate is a template
                                          whose .Input is the event's attributes.
                                        type: string
                                      dataKey:
                                        description: dataKey is a gjson path into
                                          the payload.
                                        type: string
                                      dataTemplate:
                                        description: dataTemplate is a Go template
                                          with sprig's functions. The payload is .Input.
                                        type: string
                                      dependencyName:
                                        description: dependencyName names the dependency
                                          whose event is read.
                                        type: string
                                      useRawData:
                                        description: |-
                                          useRawData keeps the JSON type of what a key finds, and reads value as JSON if it is valid as that.
                                          All else, a template's output too, is written as a string.
                                        type: boolean
                                      value:
                                        description: value is used when the others
                                          give nothing, or the dependency is not part
                                          of the firing.
                                        type: string
                                    type: object
                                    x-kubernetes-preserve-unknown-fields: true
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              type: array
                            secureHeaders:
                              description: secureHeaders takes values from Secrets
                                and ConfigMaps. It wins over dynamicHeaders.
                              items:
                                description: SecureHeader is a header whose value
                                  is not in the spec.
                                properties:
                                  name:
                                    description: name is the header's.
                                    type: string
                                  valueFrom:
                                    description: valueFrom holds its value.
                                    properties:
                                      configMapKeyRef:
                                        description: configMapKeyRef names a key of
                                          a ConfigMap.
                                        properties:
                                          key:
                                            description: The key to select.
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
                                            description: Specify whether the ConfigMap
                                              or its key must be defined
                                            type: boolean
                                        type: object
                                        x-kubernetes-preserve-unknown-fields: true
                                      secretKeyRef:
                                        description: secretKeyRef names a key of a
                                          Secret.
                                        properties:
                                          key:
                                            description: The key of the secret to
                                              select from.  Must be a valid secret
                                              key.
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
                                            description: Specify whether the Secret
                                              or its key must be defined
                                            type: boolean
                                        type: object
                                        x-kubernetes-preserve-unknown-fields: true
                                    type: object
                                    x-kubernetes-preserve-unknown-fields: true
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              type: array
                            timeout:
                              description: timeout is in seconds. The default is 60.
                              format: int64
                              type: integer
                            tls:
                              description: tls says how to verify the server, and
                                holds a client certificate.
                              properties:
                                caCertSecret:
                                  description: caCertSecret holds the PEM certificates
                                    to trust in place of the system's.
                                  properties:
                                    key:
                                      description: The key of the secret to select
                                        from.  Must be a valid secret key.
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
                                      description: Specify whether the Secret or its
                                        key must be defined
                                      type: boolean
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                clientCertSecret:
                                  description: clientCertSecret holds a PEM client
                                    certificate. It needs clientKeySecret.
                                  properties:
                                    key:
                                      description: The key of the secret to select
                                        from.  Must be a valid secret key.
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
                                      description: Specify whether the Secret or its
                                        key must be defined
                                      type: boolean
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                clientKeySecret:
                                  description: clientKeySecret holds the client certificate's
                                    PEM key.
                                  properties:
                                    key:
                                      description: The key of the secret to select
                                        from.  Must be a valid secret key.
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
                                      description: Specify whether the Secret or its
                                        key must be defined
                                      type: boolean
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                enabled:
                                  description: enabled turns TLS on with the system's
                                    roots.
                                  type: boolean
                                insecureSkipVerify:
                                  description: insecureSkipVerify accepts any server
                                    certificate. A client certificate is still sent.
                                  type: boolean
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            url:
                              description: url is http or https.
                              type: string
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        k8s:
                          description: k8s creates, changes or deletes a Kubernetes
                            object.
                          properties:
                            liveObject:
                              description: liveObject has an update apply the parameters
                                to the stored object. The source only names it.
                              type: boolean
                            operation:
                              description: operation is create, the default, update,
                                patch or delete.
                              type: string
                            parameters:
                              description: parameters edits the object.
                              items:
                                description: Parameter takes a value from an event
                                  and puts it somewhere.
                                properties:
                                  dest:
                                    description: dest is an sjson path.
                                    type: string
                                  operation:
                                    description: operation is overwrite, the default,
                                      append or prepend.
                                    type: string
                                  src:
                                    description: src says where the value comes from.
                                    properties:
                                      contextKey:
                                        description: contextKey names an attribute.
                                        type: string
                                      contextTemplate:
                                        description: contextTemplate is a template
                                          whose .Input is the event's attributes.
                                        type: string
                                      dataKey:
                                        description: dataKey is a gjson path into
                                          the payload.
                                        type: string
                                      dataTemplate:
                                        description: dataTemplate is a Go template
                                          with sprig's functions. The payload is .Input.
                                        type: string
                                      dependencyName:
                                        description: dependencyName names the dependency
                                          whose event is read.
                                        type: string
                                      useRawData:
                                        description: |-
                                          useRawData keeps the JSON type of what a key finds, and reads value as JSON if it is valid as that.
                                          All else, a template's output too, is written as a string.
                                        type: boolean
                                      value:
                                        description: value is used when the others
                                          give nothing, or the dependency is not part
                                          of the firing.
                                        type: string
                                    type: object
                                    x-kubernetes-preserve-unknown-fields: true
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              type: array
                            patchStrategy:
                              description: patchStrategy is the patch's media type.
                                The default is application/merge-patch+json.
                              type: string
                            source:
                              description: source holds the object.
                              properties:
                                configmap:
                                  description: configmap names a key that holds such
                                    text.
                                  properties:
                                    key:
                                      description: The key to select.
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
                                      description: Specify whether the ConfigMap or
                                        its key must be defined
                                      type: boolean
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                file:
                                  description: file is Unsupported.
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                git:
                                  description: git is Unsupported.
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                inline:
                                  description: inline is YAML or JSON, as text.
                                  type: string
                                resource:
                                  description: resource is the object itself.
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                s3:
                                  description: s3 is Unsupported.
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                url:
                                  description: url is Unsupported.
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        kafka:
                          description: kafka produces a record.
                          properties:
                            compress:
                              description: compress uses Snappy.
                              type: boolean
                            flushFrequency:
                              description: 'flushFrequency has no effect: a record
                                is sent at once.'
                              format: int32
                              type: integer
                            headers:
                              additionalProperties:
                                type: string
                              description: headers is added to the record.
                              type: object
                            parameters:
                              description: parameters edits this block, with paths
                                such as topic.
                              items:
                                description: Parameter takes a value from an event
                                  and puts it somewhere.
                                properties:
                                  dest:
                                    description: dest is an sjson path.
                                    type: string
                                  operation:
                                    description: operation is overwrite, the default,
                                      append or prepend.
                                    type: string
                                  src:
                                    description: src says where the value comes from.
                                    properties:
                                      contextKey:
                                        description: contextKey names an attribute.
                                        type: string
                                      contextTemplate:
                                        description: contextTemplate is a template
                                          whose .Input is the event's attributes.
                                        type: string
                                      dataKey:
                                        description: dataKey is a gjson path into
                                          the payload.
                                        type: string
                                      dataTemplate:
                                        description: dataTemplate is a Go template
                                          with sprig's functions. The payload is .Input.
                                        type: string
                                      dependencyName:
                                        description: dependencyName names the dependency
                                          whose event is read.
                                        type: string
                                      useRawData:
                                        description: |-
                                          useRawData keeps the JSON type of what a key finds, and reads value as JSON if it is valid as that.
                                          All else, a template's output too, is written as a string.
                                        type: boolean
                                      value:
                                        description: value is used when the others
                                          give nothing, or the dependency is not part
                                          of the firing.
                                        type: string
                                    type: object
                                    x-kubernetes-preserve-unknown-fields: true
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              type: array
                            partition:
                              description: 'partition has no effect: the key chooses
                                it.'
                              format: int32
                              type: integer
                            partitioningKey:
                              description: partitioningKey is the record's key.
                              type: string
                            payload:
                              description: payload builds the record's JSON value.
                              items:
                                description: Parameter takes a value from an event
                                  and puts it somewhere.
                                properties:
                                  dest:
                                    description: dest is an sjson path.
                                    type: string
                                  operation:
                                    description: operation is overwrite, the default,
                                      append or prepend.
                                    type: string
                                  src:
                                    description: src says where the value comes from.
                                    properties:
                                      contextKey:
                                        description: contextKey names an attribute.
                                        type: string
                                      contextTemplate:
                                        description: contextTemplate is a template
                                          whose .Input is the event's attributes.
                                        type: string
                                      dataKey:
                                        description: dataKey is a gjson path into
                                          the payload.
                                        type: string
                                      dataTemplate:
                                        description: dataTemplate is a Go template
                                          with sprig's functions. The payload is .Input.
                                        type: string
                                      dependencyName:
                                        description: dependencyName names the dependency
                                          whose event is read.
                                        type: string
                                      useRawData:
                                        description: |-
                                          useRawData keeps the JSON type of what a key finds, and reads value as JSON if it is valid as that.
                                          All else, a template's output too, is written as a string.
                                        type: boolean
                                      value:
                                        description: value is used when the others
                                          give nothing, or the dependency is not part
                                          of the firing.
                                        type: string
                                    type: object
                                    x-kubernetes-preserve-unknown-fields: true
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              type: array
                            requiredAcks:
                              description: requiredAcks is 1 for the leader alone.
                                The default is all replicas.
                              format: int32
                              type: integer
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
                                      description: The key of the secret to select
                                        from.  Must be a valid secret key.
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
                                      description: Specify whether the Secret or its
                                        key must be defined
                                      type: boolean
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                userSecret:
                                  description: userSecret holds the user's name.
                                  properties:
                                    key:
                                      description: The key of the secret to select
                                        from.  Must be a valid secret key.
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
                                      description: Specify whether the Secret or its
                                        key must be defined
                                      type: boolean
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            schemaRegistry:
                              description: schemaRegistry, for Avro, is Unsupported.
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            secureHeaders:
                              description: secureHeaders adds headers from Secrets
                                and ConfigMaps.
                              items:
                                description: SecureHeader is a header whose value
                                  is not in the spec.
                                properties:
                                  name:
                                    description: name is the header's.
                                    type: string
                                  valueFrom:
                                    description: valueFrom holds its value.
                                    properties:
                                      configMapKeyRef:
                                        description: configMapKeyRef names a key of
                                          a ConfigMap.
                                        properties:
                                          key:
                                            description: The key to select.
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
                                            description: Specify whether the ConfigMap
                                              or its key must be defined
                                            type: boolean
                                        type: object
                                        x-kubernetes-preserve-unknown-fields: true
                                      secretKeyRef:
                                        description: secretKeyRef names a key of a
                                          Secret.
                                        properties:
                                          key:
                                            description: The key of the secret to
                                              select from.  Must be a valid secret
                                              key.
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
                                            description: Specify whether the Secret
                                              or its key must be defined
                                            type: boolean
                                        type: object
                                        x-kubernetes-preserve-unknown-fields: true
                                    type: object
                                    x-kubernetes-preserve-unknown-fields: true
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              type: array
                            tls:
                              description: tls turns TLS on.
                              properties:
                                caCertSecret:
                                  description: caCertSecret holds the PEM certificates
                                    to trust in place of the system's.
                                  properties:
                                    key:
                                      description: The key of the secret to select
                                        from.  Must be a valid secret key.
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
                                      description: Specify whether the Secret or its
                                        key must be defined
                                      type: boolean
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                clientCertSecret:
                                  description: clientCertSecret holds a PEM client
                                    certificate. It needs clientKeySecret.
                                  properties:
                                    key:
                                      description: The key of the secret to select
                                        from.  Must be a valid secret key.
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
                                      description: Specify whether the Secret or its
                                        key must be defined
                                      type: boolean
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                clientKeySecret:
                                  description: clientKeySecret holds the client certificate's
                                    PEM key.
                                  properties:
                                    key:
                                      description: The key of the secret to select
                                        from.  Must be a valid secret key.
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
                                      description: Specify whether the Secret or its
                                        key must be defined
                                      type: boolean
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                enabled:
                                  description: enabled turns TLS on with the system's
                                    roots.
                                  type: boolean
                                insecureSkipVerify:
                                  description: insecureSkipVerify accepts any server
                                    certificate. A client certificate is still sent.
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
                              description: 'version has no effect: the client asks
                                the brokers.'
                              type: string
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        log:
                          description: log writes the events to the pod's log.
                          properties:
                            intervalSeconds:
                              description: intervalSeconds is the least time between
                                two firings that are logged.
                              format: int64
                              type: integer
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        name:
                          description: name is unique in the Sensor.
                          type: string
                        nats:
                          description: nats publishes a message.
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
                                          description: The key of the secret to select
                                            from.  Must be a valid secret key.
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
                                          description: Specify whether the Secret
                                            or its key must be defined
                                          type: boolean
                                      type: object
                                      x-kubernetes-preserve-unknown-fields: true
                                    username:
                                      description: username holds the user's name.
                                      properties:
                                        key:
                                          description: The key of the secret to select
                                            from.  Must be a valid secret key.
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
                                          description: Specify whether the Secret
                                            or its key must be defined
                                          type: boolean
                                      type: object
                                      x-kubernetes-preserve-unknown-fields: true
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                credential:
                                  description: credential holds a credentials file,
                                    with a JWT and a seed.
                                  properties:
                                    key:
                                      description: The key of the secret to select
                                        from.  Must be a valid secret key.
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
                                      description: Specify whether the Secret or its
                                        key must be defined
                                      type: boolean
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                nkey:
                                  description: nkey holds an NKey seed.
                                  properties:
                                    key:
                                      description: The key of the secret to select
                                        from.  Must be a valid secret key.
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
                                      description: Specify whether the Secret or its
                                        key must be defined
                                      type: boolean
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                token:
                                  description: token holds a token.
                                  properties:
                                    key:
                                      description: The key of the secret to select
                                        from.  Must be a valid secret key.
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
                                      description: Specify whether the Secret or its
                                        key must be defined
                                      type: boolean
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            parameters:
                              description: parameters edits this block, with paths
                                such as subject.
                              items:
                                description: Parameter takes a value from an event
                                  and puts it somewhere.
                                properties:
                                  dest:
                                    description: dest is an sjson path.
                                    type: string
                                  operation:
                                    description: operation is overwrite, the default,
                                      append or prepend.
                                    type: string
                                  src:
                                    description: src says where the value comes from.
                                    properties:
                                      contextKey:
                                        description: contextKey names an attribute.
                                        type: string
                                      contextTemplate:
                                        description: contextTemplate is a template
                                          whose .Input is the event's attributes.
                                        type: string
                                      dataKey:
                                        description: dataKey is a gjson path into
                                          the payload.
                                        type: string
                                      dataTemplate:
                                        description: dataTemplate is a Go template
                                          with sprig's functions. The payload is .Input.
                                        type: string
                                      dependencyName:
                                        description: dependencyName names the dependency
                                          whose event is read.
                                        type: string
                                      useRawData:
                                        description: |-
                                          useRawData keeps the JSON type of what a key finds, and reads value as JSON if it is valid as that.
                                          All else, a template's output too, is written as a string.
                                        type: boolean
                                      value:
                                        description: value is used when the others
                                          give nothing, or the dependency is not part
                                          of the firing.
                                        type: string
                                    type: object
                                    x-kubernetes-preserve-unknown-fields: true
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              type: array
                            payload:
                              description: payload builds a JSON message.
                              items:
                                description: Parameter takes a value from an event
                                  and puts it somewhere.
                                properties:
                                  dest:
                                    description: dest is an sjson path.
                                    type: string
                                  operation:
                                    description: operation is overwrite, the default,
                                      append or prepend.
                                    type: string
                                  src:
                                    description: src says where the value comes from.
                                    properties:
                                      contextKey:
                                        description: contextKey names an attribute.
                                        type: string
                                      contextTemplate:
                                        description: contextTemplate is a template
                                          whose .Input is the event's attributes.
                                        type: string
                                      dataKey:
                                        description: dataKey is a gjson path into
                                          the payload.
                                        type: string
                                      dataTemplate:
                                        description: dataTemplate is a Go template
                                          with sprig's functions. The payload is .Input.
                                        type: string
                                      dependencyName:
                                        description: dependencyName names the dependency
                                          whose event is read.
                                        type: string
                                      useRawData:
                                        description: |-
                                          useRawData keeps the JSON type of what a key finds, and reads value as JSON if it is valid as that.
                                          All else, a template's output too, is written as a string.
                                        type: boolean
                                      value:
                                        description: value is used when the others
                                          give nothing, or the dependency is not part
                                          of the firing.
                                        type: string
                                    type: object
                                    x-kubernetes-preserve-unknown-fields: true
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              type: array
                            subject:
                              description: subject is the message's.
                              type: string
                            tls:
                              description: tls turns TLS on.
                              properties:
                                caCertSecret:
                                  description: caCertSecret holds the PEM certificates
                                    to trust in place of the system's.
                                  properties:
                                    key:
                                      description: The key of the secret to select
                                        from.  Must be a valid secret key.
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
                                      description: Specify whether the Secret or its
                                        key must be defined
                                      type: boolean
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                clientCertSecret:
                                  description: clientCertSecret holds a PEM client
                                    certificate. It needs clientKeySecret.
                                  properties:
                                    key:
                                      description: The key of the secret to select
                                        from.  Must be a valid secret key.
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
                                      description: Specify whether the Secret or its
                                        key must be defined
                                      type: boolean
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                clientKeySecret:
                                  description: clientKeySecret holds the client certificate's
                                    PEM key.
                                  properties:
                                    key:
                                      description: The key of the secret to select
                                        from.  Must be a valid secret key.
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
                                      description: Specify whether the Secret or its
                                        key must be defined
                                      type: boolean
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                enabled:
                                  description: enabled turns TLS on with the system's
                                    roots.
                                  type: boolean
                                insecureSkipVerify:
                                  description: insecureSkipVerify accepts any server
                                    certificate. A client certificate is still sent.
                                  type: boolean
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            url:
                              description: url lists servers, separated by commas.
                              type: string
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        openWhisk:
                          description: openWhisk is Unsupported.
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        pulsar:
                          description: pulsar is Unsupported.
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        slack:
                          description: slack posts a message.
                          properties:
                            attachments:
                              description: attachments is a JSON list, as text.
                              type: string
                            blocks:
                              description: blocks is a JSON list, as text.
                              type: string
                            channel:
                              description: channel is a name or an ID.
                              type: string
                            message:
                              description: message is text.
                              type: string
                            parameters:
                              description: parameters edits this block, with paths
                                such as channel.
                              items:
                                description: Parameter takes a value from an event
                                  and puts it somewhere.
                                properties:
                                  dest:
                                    description: dest is an sjson path.
                                    type: string
                                  operation:
                                    description: operation is overwrite, the default,
                                      append or prepend.
                                    type: string
                                  src:
                                    description: src says where the value comes from.
                                    properties:
                                      contextKey:
                                        description: contextKey names an attribute.
                                        type: string
                                      contextTemplate:
                                        description: contextTemplate is a template
                                          whose .Input is the event's attributes.
                                        type: string
                                      dataKey:
                                        description: dataKey is a gjson path into
                                          the payload.
                                        type: string
                                      dataTemplate:
                                        description: dataTemplate is a Go template
                                          with sprig's functions. The payload is .Input.
                                        type: string
                                      dependencyName:
                                        description: dependencyName names the dependency
                                          whose event is read.
                                        type: string
                                      useRawData:
                                        description: |-
                                          useRawData keeps the JSON type of what a key finds, and reads value as JSON if it is valid as that.
                                          All else, a template's output too, is written as a string.
                                        type: boolean
                                      value:
                                        description: value is used when the others
                                          give nothing, or the dependency is not part
                                          of the firing.
                                        type: string
                                    type: object
                                    x-kubernetes-preserve-unknown-fields: true
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              type: array
                            sender:
                              description: sender replaces the bot's looks.
                              properties:
                                icon:
                                  description: icon is an emoji, such as :bell:, or
                                    a URL.
                                  type: string
                                username:
                                  description: username is the name shown.
                                  type: string
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            slackToken:
                              description: slackToken holds a bot's token.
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
                            thread:
                              description: thread groups posts.
                              properties:
                                broadcastMessageToChannel:
                                  description: broadcastMessageToChannel shows a reply
                                    in the channel too.
                                  type: boolean
                                messageAggregationKey:
                                  description: messageAggregationKey puts the posts
                                    with the same key and channel in one thread.
                                  type: string
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                type: array
            type: object
            x-kubernetes-preserve-unknown-fields: true
          status:
            description: status says whether events are read, and whether the actions
              succeed.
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
