# A Broker, and two Triggers that send some of its events to the display of channel.yaml.
apiVersion: eventing.knative.dev/v1
kind: Broker
metadata:
  name: shop
---
apiVersion: eventing.knative.dev/v1
kind: Trigger
metadata:
  name: orders
spec:
  broker: shop
  filter:
    attributes:
      type: com.example.order
  subscriber:
    ref:
      apiVersion: v1
      kind: Service
      name: display
---
apiVersion: eventing.knative.dev/v1
kind: Trigger
metadata:
  name: large-refunds
spec:
  broker: shop
  filters:
    - prefix:
        type: com.example.refund.
    - cesql: amount > 100
  subscriber:
    ref:
      apiVersion: v1
      kind: Service
      name: display
  delivery:
    retry: 3
    backoffDelay: PT1S
