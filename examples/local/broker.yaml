# A Broker, whose Trigger passes the events of one type to the Service "shop". To send one, from another terminal:
#   curl http://127.0.0.1:8480/-/brokers/default/default -H 'Content-Type: application/json' -d '{"total": 25}' \
#     -H 'Ce-Specversion: 1.0' -H 'Ce-Id: 1' -H 'Ce-Source: /shop' -H 'Ce-Type: order'
apiVersion: eventing.knative.dev/v1
kind: Broker
metadata:
  name: default
---
apiVersion: eventing.knative.dev/v1
kind: Trigger
metadata:
  name: orders
spec:
  broker: default
  filters:
    - prefix: {type: order}
  subscriber:
    ref: {apiVersion: v1, kind: Service, name: shop}
