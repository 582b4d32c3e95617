apiVersion: messaging.knative.dev/v1
kind: InMemoryChannel
metadata:
  name: one
---
apiVersion: messaging.knative.dev/v1
kind: InMemoryChannel
metadata:
  name: four
---
apiVersion: messaging.knative.dev/v1
kind: InMemoryChannel
metadata:
  name: hung
