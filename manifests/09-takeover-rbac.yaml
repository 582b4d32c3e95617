apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: millrace-operator-takeover
rules:
  # Knative's fixed hosts are Services in its namespace, which may not exist. Kubernetes cannot limit "create" to a name.
  - apiGroups: [""]
    resources: [namespaces]
    verbs: [create]
  - apiGroups: [discovery.k8s.io]
    resources: [endpointslices]
    verbs: [create]
  - apiGroups: [discovery.k8s.io]
    resources: [endpointslices]
    resourceNames:
      - broker-ingress-millrace-ipv4
      - broker-ingress-millrace-ipv6
      - job-sink-millrace-ipv4
      - job-sink-millrace-ipv6
      - kafka-broker-ingress-millrace-ipv4
      - kafka-broker-ingress-millrace-ipv6
      - kafka-sink-ingress-millrace-ipv4
      - kafka-sink-ingress-millrace-ipv6
    verbs: [get, update, delete]
  # What Knative made for its Brokers and Triggers.
  - apiGroups: [messaging.knative.dev]
    resources: [inmemorychannels, subscriptions]
    verbs: [delete]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: millrace-operator-takeover
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: millrace-operator-takeover
subjects:
  - kind: ServiceAccount
    name: millrace-operator
    namespace: millrace-system
