# An event for each change of a ConfigMap with the label watched=true, for the display of channel.yaml.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: config-watcher
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: config-watcher
rules:
  - apiGroups: [""]
    resources: [configmaps]
    verbs: [list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: config-watcher
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: config-watcher}
subjects:
  - {kind: ServiceAccount, name: config-watcher}
---
apiVersion: sources.knative.dev/v1
kind: ApiServerSource
metadata:
  name: config
spec:
  serviceAccountName: config-watcher
  mode: Resource
  resources:
    - apiVersion: v1
      kind: ConfigMap
      selector:
        matchLabels: {watched: "true"}
  sink:
    ref: {apiVersion: v1, kind: Service, name: display}
