apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: millrace-operator-flows
rules:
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
