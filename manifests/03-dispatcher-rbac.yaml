# The cluster dispatcher's account is installed here, so that the operator needs no right to bind cluster-wide.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: imc-dispatcher
  namespace: millrace-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: millrace-imc-dispatcher
rules:
  - apiGroups: [messaging.knative.dev]
    resources: [inmemorychannels]
    verbs: [list, watch]
  - apiGroups: [operator.millrace.dev]
    resources: [dispatcherroutes]
    verbs: [list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: millrace-imc-dispatcher
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: millrace-imc-dispatcher
subjects:
  - kind: ServiceAccount
    name: imc-dispatcher
    namespace: millrace-system
---
# Bound only in a namespace that has its own dispatcher, and to that one.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: millrace-routes-reader
rules:
  - apiGroups: [""]
    resources: [secrets]
    resourceNames: [imc-dispatcher-routes]
    verbs: [list, watch]
---
# Bound only in millrace-system.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: millrace-config-reader
rules:
  - apiGroups: [""]
    resources: [configmaps]
    verbs: [get]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: imc-dispatcher
  namespace: millrace-system
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: millrace-config-reader
subjects:
  - kind: ServiceAccount
    name: imc-dispatcher
    namespace: millrace-system
---
# Bound only in a namespace that has JobSinks, and to their receiver.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: millrace-job-sink
rules:
  - apiGroups: [sinks.knative.dev]
    resources: [jobsinks]
    verbs: [get]
  - apiGroups: [batch]
    resources: [jobs]
    verbs: [get, create]
  - apiGroups: [""]
    resources: [secrets]
    verbs: [get, create]
