apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: millrace-config-reader
