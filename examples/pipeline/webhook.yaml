# Answers 200 once the bus has the order. From a pod in the same namespace:
#   curl -H 'Content-Type: application/json' -d '{"customer": "ada", "order": 1, "total": 25}' \
#     http://shop-eventsource-svc:12000/orders
apiVersion: argoproj.io/v1alpha1
kind: EventSource
metadata:
  name: shop
spec:
  replicas: 2
  service:
    ports:
      - port: 12000
  webhook:
    orders:
      port: "12000"
      endpoint: /orders
      method: POST
