apiVersion: argoproj.io/v1alpha1
kind: EventBus
metadata:
  name: default
spec:
  jetstream:
    version: latest
    replicas: 1
---
apiVersion: messaging.knative.dev/v1
kind: InMemoryChannel
metadata:
  name: one
  annotations:
    millrace.dev/event-bus: default
---
apiVersion: messaging.knative.dev/v1
kind: InMemoryChannel
metadata:
  name: two
  annotations:
    millrace.dev/event-bus: default
---
apiVersion: messaging.knative.dev/v1
kind: InMemoryChannel
metadata:
  name: memory
