# Carries each order from the bus to the stream. A customer's orders stay in order, and share a partition.
apiVersion: messaging.knative.dev/v1
kind: Subscription
metadata:
  name: shop-to-orders
  annotations:
    millrace.dev/partition-key: body.customer
spec:
  channel:
    apiVersion: argoproj.io/v1alpha1
    kind: EventSource
    name: shop
  subscriber:
    ref:
      apiVersion: rabbitmq.com/v1alpha1
      kind: SuperStream
      name: orders
