# Whom Prometheus presents itself as when it scrapes the operator. Kubernetes fills the Secret with the token.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: millrace-metrics-reader
  namespace: millrace-system
automountServiceAccountToken: false
---
apiVersion: v1
kind: Secret
metadata:
  name: millrace-metrics-reader
  namespace: millrace-system
  annotations:
    kubernetes.io/service-account.name: millrace-metrics-reader
type: kubernetes.io/service-account-token
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: millrace-metrics-reader
rules:
  - nonResourceURLs: [/metrics]
    verbs: [get]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: millrace-metrics-reader
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: millrace-metrics-reader
subjects:
  - kind: ServiceAccount
    name: millrace-metrics-reader
    namespace: millrace-system
