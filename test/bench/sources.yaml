apiVersion: argoproj.io/v1alpha1
kind: EventBus
metadata:
  name: default
spec:
  jetstream:
    version: latest
    replicas: 1
---
apiVersion: argoproj.io/v1alpha1
kind: EventSource
metadata:
  name: webhook
spec:
  service:
    ports:
      - port: 12000
  webhook:
    stored:
      port: "12000"
      endpoint: /stored
      method: POST
    fired:
      port: "12000"
      endpoint: /fired
      method: POST
---
apiVersion: argoproj.io/v1alpha1
kind: Sensor
metadata:
  name: forward
spec:
  dependencies:
    - {name: event, eventSourceName: webhook, eventName: fired}
  triggers:
    - template:
        name: forward
        http:
          url: http://sinks:8081
          method: POST
          payload:
            - {src: {dependencyName: event, dataKey: body, useRawData: true}, dest: ""}
          dynamicHeaders:
            - {src: {dependencyName: event, dataKey: header.Ce-Id.0}, dest: Ce-Id}
