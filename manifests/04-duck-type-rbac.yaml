# How the operator finds others' kinds: their installations bring ClusterRoles with these labels.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: millrace-duck-types
aggregationRule:
  clusterRoleSelectors:
    - matchLabels:
        duck.knative.dev/addressable: "true"
    - matchLabels:
        duck.knative.dev/channelable: "true"
    - matchLabels:
        duck.knative.dev/podspecable: "true"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: millrace-duck-types
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: millrace-duck-types
subjects:
  - kind: ServiceAccount
    name: millrace-operator
    namespace: millrace-system
---
# How Knative's sources and flows find ours.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: millrace-addressable
  labels:
    duck.knative.dev/addressable: "true"
rules:
  - apiGroups: [messaging.knative.dev]
    resources: [channels, channels/status, inmemorychannels, inmemorychannels/status]
    verbs: [get, list, watch]
  - apiGroups: [eventing.knative.dev]
    resources: [brokers, brokers/status, kafkasinks, kafkasinks/status]
    verbs: [get, list, watch]
  - apiGroups: [flows.knative.dev]
    resources: [sequences, sequences/status, parallels, parallels/status]
    verbs: [get, list, watch]
  - apiGroups: [sinks.knative.dev]
    resources: [jobsinks, jobsinks/status]
    verbs: [get, list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: millrace-channelable
  labels:
    duck.knative.dev/channelable: "true"
rules:
  - apiGroups: [messaging.knative.dev]
    resources: [channels, channels/status, inmemorychannels, inmemorychannels/status]
    verbs: [get, list, watch, create, update, patch, delete]
