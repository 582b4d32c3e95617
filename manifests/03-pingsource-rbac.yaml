# The account of the pod that serves all PingSources is installed here, so that the operator needs no right to bind cluster-wide.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: pingsource-adapter
  namespace: millrace-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: millrace-pingsource-adapter
rules:
  - apiGroups: [sources.knative.dev]
    resources: [pingsources]
    verbs: [list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: millrace-pingsource-adapter
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: millrace-pingsource-adapter
subjects:
  - kind: ServiceAccount
    name: pingsource-adapter
    namespace: millrace-system
