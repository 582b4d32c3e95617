# Events that the subscriber does not take go to the display of channel.yaml, after two retries.
apiVersion: messaging.knative.dev/v1
kind: Channel
metadata:
  name: payments
spec:
  delivery:
    retry: 2
    backoffPolicy: linear
    backoffDelay: PT0.1S
    timeout: PT2S
    deadLetterSink:
      ref:
        apiVersion: v1
        kind: Service
        name: display
---
apiVersion: messaging.knative.dev/v1
kind: Subscription
metadata:
  name: payments-to-nowhere
spec:
  channel:
    apiVersion: messaging.knative.dev/v1
    kind: Channel
    name: payments
  subscriber:
    uri: http://nowhere.default.svc.cluster.local
