# An entry in the catalogue, for the events of the channel in channel.yaml. List all with: kubectl get eventtypes
apiVersion: eventing.knative.dev/v1beta2
kind: EventType
metadata:
  name: order-placed
spec:
  type: order.placed
  source: /shop
  description: A customer has placed an order.
  reference: {apiVersion: messaging.knative.dev/v1, kind: InMemoryChannel, name: orders}
