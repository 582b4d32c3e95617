# It needs a RabbitMQ with the stream plugin, and this Secret:
#   kubectl create secret generic rabbitmq --from-literal=username=... --from-literal=password=... \
#     --from-literal=uri=http://rabbitmq:15672 --from-literal=streamUri=rabbitmq-stream://rabbitmq:5552
apiVersion: rabbitmq.com/v1alpha1
kind: SuperStream
metadata:
  name: orders
spec:
  name: orders
  partitions: 3
  rabbitmqClusterReference:
    connectionSecret:
      name: rabbitmq
