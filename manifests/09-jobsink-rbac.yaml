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
