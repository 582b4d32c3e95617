apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: millrace-operator-flows
rules: []
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: millrace-operator-flows
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: millrace-operator-flows
subjects:
  - kind: ServiceAccount
    name: millrace-operator
    namespace: millrace-system
