apiVersion: v1
kind: Service
spec:
  clusterIP: None
  # The servers find each other by name before any is ready.
  publishNotReadyAddresses: true
  ports:
    - {name: tcp-client, protocol: TCP, port: 4222, targetPort: 4222}
    - {name: cluster, protocol: TCP, port: 6222, targetPort: 6222}
    - {name: metrics, protocol: TCP, port: 7777, targetPort: 7777}
    - {name: monitor, protocol: TCP, port: 8222, targetPort: 8222}
