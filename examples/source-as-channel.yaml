# Delivers what the webhook of webhook.yaml takes to the display of channel.yaml, as CloudEvents with JSON data.
apiVersion: messaging.knative.dev/v1
kind: Subscription
metadata:
  name: webhook-to-display
  annotations:
    # One customer's orders arrive in order, and those of different customers in parallel.
    millrace.dev/partition-key: body.customer
spec:
  channel:
    apiVersion: argoproj.io/v1alpha1
    kind: EventSource
    name: webhook
  subscriber:
    ref:
      apiVersion: v1
      kind: Service
      name: display
