# A channel with a dispatcher of its own in this namespace, which answers before it delivers.
# Its events go to the display of channel.yaml, in structured mode.
apiVersion: messaging.knative.dev/v1
kind: InMemoryChannel
metadata:
  name: clicks
  annotations:
    eventing.knative.dev/scope: namespace
    messaging.knative.dev/async-handler: "true"
---
apiVersion: messaging.knative.dev/v1
kind: Subscription
metadata:
  name: clicks-to-display
spec:
  channel:
    apiVersion: messaging.knative.dev/v1
    kind: InMemoryChannel
    name: clicks
  subscriber:
    ref:
      apiVersion: v1
      kind: Service
      name: display
  delivery:
    format: json
    retry: 5
    backoffDelay: PT0.2S
