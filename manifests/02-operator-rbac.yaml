apiVersion: v1
kind: ServiceAccount
metadata:
  name: millrace-operator
  namespace: millrace-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: millrace-operator
rules:
  # Its own configuration.
  - apiGroups: [operator.millrace.dev]
    resources: [millraces]
    verbs: [list, watch, create]
  - apiGroups: [operator.millrace.dev]
    resources: [millraces/status]
    verbs: [patch]
  - apiGroups: [config.openshift.io]
    resources: [clusteroperators]
    verbs: [create]
  - apiGroups: [config.openshift.io]
    resources: [clusteroperators]
    resourceNames: [millrace]
    verbs: [list, watch, delete]
  - apiGroups: [config.openshift.io]
    resources: [clusteroperators/status]
    resourceNames: [millrace]
    verbs: [update]

  # It finds every kind among the CRDs, and updates only those that it ships.
  - apiGroups: [apiextensions.k8s.io]
    resources: [customresourcedefinitions]
    verbs: [list, watch, create]
  - apiGroups: [apiextensions.k8s.io]
    resources: [customresourcedefinitions]
    resourceNames:
      - channels.messaging.knative.dev
      - inmemorychannels.messaging.knative.dev
      - subscriptions.messaging.knative.dev
      - dispatcherroutes.operator.millrace.dev
      - brokers.eventing.knative.dev
      - triggers.eventing.knative.dev
      - eventtypes.eventing.knative.dev
      - kafkasinks.eventing.knative.dev
      - sequences.flows.knative.dev
      - parallels.flows.knative.dev
      - pingsources.sources.knative.dev
      - apiserversources.sources.knative.dev
      - containersources.sources.knative.dev
      - sinkbindings.sources.knative.dev
      - kafkasources.sources.knative.dev
      - jobsinks.sinks.knative.dev
      - eventbus.argoproj.io
      - eventsources.argoproj.io
      - sensors.argoproj.io
      - superstreams.rabbitmq.com
      - superstreamconsumers.rabbitmq.com
      - serviceexports.application-networking.k8s.aws
      - targetgrouppolicies.application-networking.k8s.aws
    verbs: [get, update]

  # The kinds that it serves. "finalizers" is what an owner reference that blocks deletion needs.
  - apiGroups: [messaging.knative.dev]
    resources: [channels, inmemorychannels, subscriptions]
    verbs: [list, watch, patch]
  - apiGroups: [messaging.knative.dev]
    resources: [inmemorychannels]
    verbs: [get]
  # Flows are made of them, and Knative leaves some behind.
  - apiGroups: [messaging.knative.dev]
    resources: [channels, inmemorychannels, subscriptions]
    verbs: [create, delete]
  - apiGroups: [messaging.knative.dev]
    resources: [subscriptions]
    verbs: [update]
  - apiGroups: [messaging.knative.dev]
    resources:
      - channels/status
      - channels/finalizers
      - inmemorychannels/status
      - inmemorychannels/finalizers
      - subscriptions/status
    verbs: [update]
  - apiGroups: [operator.millrace.dev]
    resources: [dispatcherroutes]
    verbs: [get, list, watch, create, update, delete]
  - apiGroups: [eventing.knative.dev]
    resources: [brokers, triggers, kafkasinks]
    verbs: [get, list, watch, patch]
  # config-sugar has them created on demand.
  - apiGroups: [eventing.knative.dev]
    resources: [brokers]
    verbs: [create]
  - apiGroups: [eventing.knative.dev]
    resources: [eventtypes]
    verbs: [list, watch, create, update, delete]
  - apiGroups: [eventing.knative.dev]
    resources: [brokers/status, brokers/finalizers, triggers/status, eventtypes/status, kafkasinks/status, kafkasinks/finalizers]
    verbs: [update]
  - apiGroups: [flows.knative.dev]
    resources: [sequences, parallels]
    verbs: [list, watch, patch]
  - apiGroups: [flows.knative.dev]
    resources: [sequences/status, sequences/finalizers, parallels/status, parallels/finalizers]
    verbs: [update]
  - apiGroups: [sources.knative.dev]
    resources: [pingsources, apiserversources, containersources, sinkbindings, kafkasources]
    verbs: [list, watch, patch]
  - apiGroups: [sources.knative.dev]
    resources: [pingsources, apiserversources, kafkasources]
    verbs: [get]
  - apiGroups: [sources.knative.dev]
    resources: [sinkbindings]
    verbs: [create, update, delete]
  - apiGroups: [sources.knative.dev]
    resources: [pingsources/status, apiserversources/status, containersources/status, sinkbindings/status, kafkasources/status]
    verbs: [update]
  - apiGroups: [sources.knative.dev]
    resources: [pingsources/finalizers, apiserversources/finalizers, containersources/finalizers, sinkbindings/finalizers, kafkasources/finalizers]
    verbs: [update]
  - apiGroups: [sinks.knative.dev]
    resources: [jobsinks]
    verbs: [get, list, watch, patch]
  - apiGroups: [sinks.knative.dev]
    resources: [jobsinks/status, jobsinks/finalizers]
    verbs: [update]
  - apiGroups: [argoproj.io]
    resources: [eventbus, eventsources, sensors]
    verbs: [list, watch, patch]
  # The time of an edit is read from the API server, since caches drop it.
  - apiGroups: [argoproj.io]
    resources: [sensors]
    verbs: [get]
  - apiGroups: [argoproj.io]
    resources: [eventbus/status, eventsources/status, sensors/status]
    verbs: [patch]
  - apiGroups: [argoproj.io]
    resources: [eventbus/finalizers, eventsources/finalizers, sensors/finalizers]
    verbs: [update]
  - apiGroups: [rabbitmq.com]
    resources: [superstreams]
    verbs: [list, watch, patch]
  - apiGroups: [rabbitmq.com]
    resources: [superstreamconsumers]
    verbs: [get, list, watch]
  - apiGroups: [rabbitmq.com]
    resources: [rabbitmqclusters]
    verbs: [list, watch]
  - apiGroups: [rabbitmq.com]
    resources: [superstreams/status, superstreamconsumers/status, superstreamconsumers/finalizers]
    verbs: [update]
  # A consumer's Pod gives way only to one that fits the quotas.
  - apiGroups: [""]
    resources: [resourcequotas]
    verbs: [list]
  - apiGroups: [application-networking.k8s.aws]
    resources: [serviceexports]
    verbs: [get, list, watch, patch]
  - apiGroups: [application-networking.k8s.aws]
    resources: [targetgrouppolicies]
    verbs: [list, watch, patch]
  - apiGroups: [application-networking.k8s.aws]
    resources: [serviceexports/status, targetgrouppolicies/status]
    verbs: [patch]
  # The readiness gate of an exported Service's pods.
  - apiGroups: [""]
    resources: [pods/status]
    verbs: [patch]
  # The UID of kube-system identifies the cluster.
  # An object that cannot be cleaned up after is released if its namespace is going too.
  # Brokers and ApiServerSources go by their labels and annotations.
  - apiGroups: [""]
    resources: [namespaces]
    verbs: [get, list, watch]
  - apiGroups: [""]
    resources: [events]
    verbs: [create, patch]

  # What runs for an object, in its namespace, and Services as destinations.
  - apiGroups: [""]
    resources: [services]
    verbs: [get, list, watch, create, update, delete]
  - apiGroups: [apps]
    resources: [deployments]
    verbs: [get, list, watch, create, update, delete]
  - apiGroups: [apps]
    resources: [statefulsets]
    verbs: [get, list, watch, create, update, delete]
  - apiGroups: [policy]
    resources: [poddisruptionbudgets]
    verbs: [get, list, watch, create, update, delete]
  - apiGroups: [""]
    resources: [pods]
    verbs: [get, list, watch, create, patch, delete]
  # Pods and claims are sized to fit their namespace.
  - apiGroups: [""]
    resources: [limitranges]
    verbs: [list, watch]
  # A dispatcher that an autoscaler targets keeps the replicas that it is given.
  - apiGroups: [autoscaling]
    resources: [horizontalpodautoscalers]
    verbs: [list, watch]
  # The claims of a bus, which grow with volumeSize and go with the bus.
  - apiGroups: [""]
    resources: [persistentvolumeclaims]
    verbs: [list, watch, create, patch, delete, deletecollection]
  - apiGroups: [storage.k8s.io]
    resources: [storageclasses]
    verbs: [list, watch]

  # The keys that a spec names, their copies in revisions, and the buses' credentials.
  - apiGroups: [""]
    resources: [configmaps, secrets]
    verbs: [get, list, watch, create, update, delete]

  # The endpoints of exported Services and of dispatchers.
  - apiGroups: [discovery.k8s.io]
    resources: [endpointslices]
    verbs: [list, watch]

  # A JobSink's Job is tried in a dry run, and its receiver is granted this.
  - apiGroups: [batch]
    resources: [jobs]
    verbs: [get, create]

  # Namespace dispatchers and JobSinks' receivers. Kubernetes cannot limit "create" to a name.
  - apiGroups: [""]
    resources: [serviceaccounts]
    verbs: [list, watch, create]
  - apiGroups: [""]
    resources: [serviceaccounts]
    resourceNames: [imc-dispatcher, millrace-job-sink]
    verbs: [update, delete]
  # It has no "bind" or "escalate", so it can grant only what it holds itself.
  - apiGroups: [rbac.authorization.k8s.io]
    resources: [rolebindings]
    verbs: [list, watch, create]
  - apiGroups: [rbac.authorization.k8s.io]
    resources: [rolebindings]
    resourceNames: [imc-dispatcher, imc-dispatcher-routes, millrace-job-sink]
    verbs: [update, delete]

  # The pod of an ApiServerSource, and that of the PingSources, gets a Role for its two Secrets.
  - apiGroups: [rbac.authorization.k8s.io]
    resources: [roles]
    verbs: [get, list, watch, create, update, delete]
  - apiGroups: [rbac.authorization.k8s.io]
    resources: [rolebindings]
    verbs: [get, update]

  # A SinkBinding's admission policy. Kubernetes cannot limit these verbs to the operator's own.
  - apiGroups: [admissionregistration.k8s.io]
    resources: [mutatingadmissionpolicies, mutatingadmissionpolicybindings]
    verbs: [list, watch, create, update, delete]
  # The built-in kinds that a SinkBinding can bind. A Job cannot be changed.
  - apiGroups: [apps]
    resources: [deployments, statefulsets, daemonsets, replicasets]
    verbs: [list, watch, patch]
  - apiGroups: [batch]
    resources: [cronjobs]
    verbs: [list, watch, patch]
  - apiGroups: [batch]
    resources: [jobs]
    verbs: [list, watch]

  # Knative's fixed hosts are Services in its namespace, which may not exist. Kubernetes cannot limit "create" to a name.
  - apiGroups: [""]
    resources: [namespaces]
    verbs: [create]
  - apiGroups: [discovery.k8s.io]
    resources: [endpointslices]
    verbs: [create]
  - apiGroups: [discovery.k8s.io]
    resources: [endpointslices]
    resourceNames:
      - broker-ingress-millrace-ipv4
      - broker-ingress-millrace-ipv6
      - job-sink-millrace-ipv4
      - job-sink-millrace-ipv6
      - kafka-broker-ingress-millrace-ipv4
      - kafka-broker-ingress-millrace-ipv6
      - kafka-sink-ingress-millrace-ipv4
      - kafka-sink-ingress-millrace-ipv6
    verbs: [get, update, delete]

  # Checking who asks for /metrics.
  - apiGroups: [authentication.k8s.io]
    resources: [tokenreviews]
    verbs: [create]
  - apiGroups: [authorization.k8s.io]
    resources: [subjectaccessreviews]
    verbs: [create]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: millrace-operator
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: millrace-operator
subjects:
  - kind: ServiceAccount
    name: millrace-operator
    namespace: millrace-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: millrace-operator
  namespace: millrace-system
rules:
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    verbs: [get, create, update]
  - apiGroups: [monitoring.coreos.com]
    resources: [servicemonitors, podmonitors, prometheusrules]
    verbs: [list, watch, create, patch, delete]
  # The bindings that let namespace dispatchers read their settings.
  - apiGroups: [rbac.authorization.k8s.io]
    resources: [rolebindings]
    verbs: [update, delete]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: millrace-operator
  namespace: millrace-system
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: millrace-operator
subjects:
  - kind: ServiceAccount
    name: millrace-operator
    namespace: millrace-system
