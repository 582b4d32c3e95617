apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: millrace-view
  labels:
    rbac.authorization.k8s.io/aggregate-to-view: "true"
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
rules:
  - apiGroups: [messaging.knative.dev]
    resources: [channels, inmemorychannels, subscriptions]
    verbs: [get, list, watch]
  - apiGroups: [eventing.knative.dev]
    resources: [brokers, triggers, eventtypes, kafkasinks]
    verbs: [get, list, watch]
  - apiGroups: [flows.knative.dev]
    resources: [sequences, parallels]
    verbs: [get, list, watch]
  - apiGroups: [sources.knative.dev]
    resources: [pingsources, apiserversources, containersources, sinkbindings, kafkasources]
    verbs: [get, list, watch]
  - apiGroups: [sinks.knative.dev]
    resources: [jobsinks]
    verbs: [get, list, watch]
  - apiGroups: [argoproj.io]
    resources: [eventbus, eventsources, sensors]
    verbs: [get, list, watch]
  - apiGroups: [rabbitmq.com]
    resources: [superstreams, superstreamconsumers]
    verbs: [get, list, watch]
  - apiGroups: [application-networking.k8s.aws]
    resources: [serviceexports, targetgrouppolicies]
    verbs: [get, list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: millrace-edit
  labels:
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
rules:
  - apiGroups: [messaging.knative.dev]
    resources: [channels, inmemorychannels, subscriptions]
    verbs: [create, update, patch, delete, deletecollection]
  - apiGroups: [eventing.knative.dev]
    resources: [brokers, triggers, eventtypes, kafkasinks]
    verbs: [create, update, patch, delete, deletecollection]
  - apiGroups: [flows.knative.dev]
    resources: [sequences, parallels]
    verbs: [create, update, patch, delete, deletecollection]
  - apiGroups: [sources.knative.dev]
    resources: [pingsources, apiserversources, containersources, sinkbindings, kafkasources]
    verbs: [create, update, patch, delete, deletecollection]
  - apiGroups: [sources.knative.dev]
    resources: [kafkasources/scale]
    verbs: [get, update, patch]
  - apiGroups: [sinks.knative.dev]
    resources: [jobsinks]
    verbs: [create, update, patch, delete, deletecollection]
  - apiGroups: [argoproj.io]
    resources: [eventbus, eventsources, sensors]
    verbs: [create, update, patch, delete, deletecollection]
  - apiGroups: [rabbitmq.com]
    resources: [superstreams, superstreamconsumers]
    verbs: [create, update, patch, delete, deletecollection]
  - apiGroups: [application-networking.k8s.aws]
    resources: [serviceexports, targetgrouppolicies]
    verbs: [create, update, patch, delete, deletecollection]
---
# Nobody has this until it is bound. It allows "millrace send" to the cluster dispatcher's channels, of every namespace, and no tail.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: millrace-send
  namespace: millrace-system
rules:
  - apiGroups: [""]
    resources: [services/proxy]
    resourceNames: ["imc-dispatcher:80"]
    verbs: [create]
