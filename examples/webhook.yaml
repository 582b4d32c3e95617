# A bus of one server, and a webhook that publishes to it. From a pod in the same namespace:
#   curl -d '{"message": "hello", "total": 25}' -H 'Content-Type: application/json' http://webhook-eventsource-svc:12000/orders
apiVersion: argoproj.io/v1alpha1
kind: EventBus
metadata:
  name: default
spec:
  jetstream:
    version: latest
    # For production, use 3.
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
    orders:
      port: "12000"
      endpoint: /orders
      method: POST
      filter:
        expression: body.message != "ignore me"
