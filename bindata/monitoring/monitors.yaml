# Each monitor sets "job", which the alerts and the dashboard select by. Only pods in the operator's own namespace are
# believed about the label "namespace". Elsewhere it is the pod's, so that a tenant cannot speak for another.
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: millrace-operator
spec:
  selector:
    matchLabels:
      app.kubernetes.io/name: millrace-operator
  endpoints:
    - port: https-metrics
      scheme: https
      honorLabels: true
      # The certificate is usually self-signed, so Prometheus presents a token that only reads metrics, not its own.
      authorization:
        credentials: {name: millrace-metrics-reader, key: token}
      tlsConfig:
        insecureSkipVerify: true
      relabelings:
        - {action: replace, targetLabel: job, replacement: millrace-operator}
---
apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata:
  name: millrace-dispatcher
spec:
  selector:
    matchLabels:
      app.kubernetes.io/managed-by: millrace
      messaging.knative.dev/role: dispatcher
  podMetricsEndpoints:
    - port: metrics
      honorLabels: true
      relabelings:
        - {action: replace, targetLabel: job, replacement: millrace-dispatcher}
---
apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata:
  name: millrace-namespace-dispatchers
spec:
  namespaceSelector: {any: true}
  selector:
    matchLabels:
      app.kubernetes.io/managed-by: millrace
      messaging.knative.dev/role: dispatcher
    matchExpressions:
      - {key: millrace.dev/dispatcher, operator: NotIn, values: [$(NAMESPACE)]}
  podMetricsEndpoints:
    - port: metrics
      relabelings:
        - {action: replace, targetLabel: job, replacement: millrace-dispatcher}
      metricRelabelings:
        - {action: labeldrop, regex: exported_namespace}
---
apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata:
  name: millrace-sources
spec:
  namespaceSelector: {any: true}
  selector:
    matchLabels:
      app.kubernetes.io/managed-by: millrace
      controller: eventsource-controller
  podMetricsEndpoints:
    - port: metrics
      relabelings:
        - {action: replace, targetLabel: job, replacement: millrace-source}
      metricRelabelings:
        - {action: labeldrop, regex: exported_namespace}
---
apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata:
  name: millrace-knative-pods
spec:
  namespaceSelector: {any: true}
  selector:
    matchLabels:
      app.kubernetes.io/managed-by: millrace
    matchExpressions:
      - {key: controller, operator: In, values: [apiserversource-controller, jobsink-controller]}
  podMetricsEndpoints:
    - port: metrics
      relabelings:
        - {action: replace, targetLabel: job, replacement: millrace-knative}
      metricRelabelings:
        - {action: labeldrop, regex: exported_namespace}
---
apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata:
  name: millrace-pings
spec:
  selector:
    matchLabels:
      app.kubernetes.io/managed-by: millrace
      controller: pingsource-controller
  podMetricsEndpoints:
    - port: metrics
      honorLabels: true
      relabelings:
        - {action: replace, targetLabel: job, replacement: millrace-knative}
---
apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata:
  name: millrace-sensors
spec:
  namespaceSelector: {any: true}
  selector:
    matchLabels:
      app.kubernetes.io/managed-by: millrace
      controller: sensor-controller
  podMetricsEndpoints:
    - port: metrics
      relabelings:
        - {action: replace, targetLabel: job, replacement: millrace-sensor}
      metricRelabelings:
        - {action: labeldrop, regex: exported_namespace}
---
apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata:
  name: millrace-buses
spec:
  namespaceSelector: {any: true}
  selector:
    matchLabels:
      app.kubernetes.io/managed-by: millrace
      controller: eventbus-controller
  podMetricsEndpoints:
    - port: metrics
      relabelings:
        - {action: replace, targetLabel: job, replacement: millrace-bus}
        - {action: replace, targetLabel: eventbus, sourceLabels: [__meta_kubernetes_pod_label_eventbus_name]}
---
apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata:
  name: millrace-consumers
spec:
  namespaceSelector: {any: true}
  selector:
    matchExpressions:
      - {key: rabbitmq.com/super-stream-partition, operator: Exists}
  podMetricsEndpoints:
    # These pods run the user's program. One asks to be scraped by giving a port this name.
    - port: millrace
      relabelings:
        - {action: replace, targetLabel: job, replacement: millrace-consumer}
