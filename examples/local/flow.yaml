# What "make local" runs. A clock and a webhook feed a durable channel, whose subscriber is the Service "shop":
#   millrace local -f examples/local --service shop=print
# To add an event of your own, from another terminal:
#   curl -H 'Content-Type: application/json' -d '{"total": 25}' http://127.0.0.1:12000/orders
apiVersion: argoproj.io/v1alpha1
kind: EventSource
metadata:
  name: clock
spec:
  calendar:
    tick:
      interval: 3s
---
apiVersion: argoproj.io/v1alpha1
kind: EventSource
metadata:
  name: webhook
spec:
  webhook:
    orders:
      port: "12000"
      endpoint: /orders
      method: POST
---
apiVersion: messaging.knative.dev/v1
kind: Channel
metadata:
  name: inbox
  annotations:
    millrace.dev/event-bus: default
---
apiVersion: messaging.knative.dev/v1
kind: Subscription
metadata:
  name: ticks
spec:
  channel: {apiVersion: argoproj.io/v1alpha1, kind: EventSource, name: clock}
  subscriber:
    ref: {apiVersion: messaging.knative.dev/v1, kind: Channel, name: inbox}
---
apiVersion: messaging.knative.dev/v1
kind: Subscription
metadata:
  name: orders
spec:
  channel: {apiVersion: argoproj.io/v1alpha1, kind: EventSource, name: webhook}
  subscriber:
    ref: {apiVersion: messaging.knative.dev/v1, kind: Channel, name: inbox}
---
apiVersion: messaging.knative.dev/v1
kind: Subscription
metadata:
  name: shop
spec:
  channel: {apiVersion: messaging.knative.dev/v1, kind: Channel, name: inbox}
  subscriber:
    ref: {apiVersion: v1, kind: Service, name: shop}
