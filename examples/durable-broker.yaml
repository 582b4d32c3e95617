# A Broker that stores its events on the bus of webhook.yaml. Its Trigger delivers some of them to the display of
# channel.yaml, in order for each customer. 202 means stored. To have the last ten minutes delivered again:
#   millrace replay trigger/shipments-to-display --since 10m
apiVersion: eventing.knative.dev/v1
kind: Broker
metadata:
  name: shipments
  annotations:
    millrace.dev/event-bus: default
    millrace.dev/max-age: 1h
    millrace.dev/max-length-bytes: 100Mi
---
apiVersion: eventing.knative.dev/v1
kind: Trigger
metadata:
  name: shipments-to-display
  annotations:
    millrace.dev/partition-key: customer
spec:
  broker: shipments
  filters:
    - prefix:
        type: com.example.shipment.
  subscriber:
    ref:
      apiVersion: v1
      kind: Service
      name: display
