apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: imc-dispatcher-routes
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: millrace-routes-reader
