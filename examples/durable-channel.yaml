# A channel that stores its events on the bus of webhook.yaml, and delivers them to the display of channel.yaml.
# 202 means stored. To have the last ten minutes delivered again:
#   millrace replay subscription/invoices-to-display --since 10m
apiVersion: messaging.knative.dev/v1
kind: InMemoryChannel
metadata:
  name: invoices
  annotations:
    millrace.dev/event-bus: default
    # How long events that every Subscription has finished are kept for replays.
    millrace.dev/max-age: 1h
    millrace.dev/max-length-bytes: 100Mi
---
apiVersion: messaging.knative.dev/v1
kind: Subscription
metadata:
  name: invoices-to-display
spec:
  channel:
    apiVersion: messaging.knative.dev/v1
    kind: InMemoryChannel
    name: invoices
  subscriber:
    ref:
      apiVersion: v1
      kind: Service
      name: display
