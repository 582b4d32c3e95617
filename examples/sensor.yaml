# Logs each order that the webhook of webhook.yaml takes, unless it is small:
#   kubectl logs -l sensor-name=orders
apiVersion: argoproj.io/v1alpha1
kind: Sensor
metadata:
  name: orders
spec:
  dependencies:
    - name: order
      eventSourceName: webhook
      eventName: orders
      filters:
        data:
          - {path: body.total, type: number, comparator: ">=", value: ["10"]}
  triggers:
    - atLeastOnce: true
      template:
        name: log
        log: {}
