# What the suite for Brokers measures only on Millrace.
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
  name: channel
  annotations:
    millrace.dev/event-bus: default
---
apiVersion: eventing.knative.dev/v1
kind: Broker
metadata:
  name: many
---
apiVersion: eventing.knative.dev/v1
kind: Broker
metadata:
  name: durable
  annotations:
    millrace.dev/event-bus: default
---
apiVersion: eventing.knative.dev/v1
kind: Broker
metadata:
  name: durable-many
  annotations:
    millrace.dev/event-bus: default
