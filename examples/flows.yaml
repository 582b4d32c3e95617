# A Sequence and a Parallel in front of the display of channel.yaml. The display never replies, so an event's way ends there.
apiVersion: flows.knative.dev/v1
kind: Sequence
metadata:
  name: checkout
  annotations:
    # Each step's events are stored, on the bus of webhook.yaml.
    millrace.dev/event-bus: default
    millrace.dev/max-length-bytes: 10Mi
spec:
  steps:
    - ref: {apiVersion: v1, kind: Service, name: display}
      uri: /validate
      delivery: {retry: 5, backoffDelay: PT0.2S}
    - ref: {apiVersion: v1, kind: Service, name: display}
      uri: /charge
  reply:
    ref: {apiVersion: flows.knative.dev/v1, kind: Parallel, name: notify}
---
apiVersion: flows.knative.dev/v1
kind: Parallel
metadata:
  name: notify
spec:
  branches:
    - subscriber:
        ref: {apiVersion: v1, kind: Service, name: display}
        uri: /mail
    # This subscriber gets only the events with which the filter replies.
    - filter:
        ref: {apiVersion: v1, kind: Service, name: display}
        uri: /is-large
      subscriber:
        ref: {apiVersion: v1, kind: Service, name: display}
        uri: /call
