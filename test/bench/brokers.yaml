apiVersion: eventing.knative.dev/v1
kind: Broker
metadata:
  name: one
