apiVersion: v1
kind: ConfigMap
metadata:
  name: config-imc-event-dispatcher
data:
  MaxIdleConnections: "1000"
  MaxIdleConnectionsPerHost: "100"
