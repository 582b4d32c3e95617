# Reads the same bus at its own pace, and logs the large orders:
#   kubectl logs -l sensor-name=large-orders
apiVersion: argoproj.io/v1alpha1
kind: Sensor
metadata:
  name: large-orders
spec:
  dependencies:
    - name: order
      eventSourceName: shop
      eventName: orders
      filters:
        data:
          - {path: body.total, type: number, comparator: ">=", value: ["1000"]}
  triggers:
    - atLeastOnce: true
      template:
        name: log
        log: {}
