# Three servers keep the orders until the Subscription and the Sensor have read them.
apiVersion: argoproj.io/v1alpha1
kind: EventBus
metadata:
  name: default
spec:
  jetstream:
    version: latest
    replicas: 3
    # The bus drops its oldest events past this number, so it bounds how long RabbitMQ may be down.
    streamConfig: |
      maxMsgs: 1000000
