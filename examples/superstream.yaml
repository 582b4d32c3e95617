# A stream of three partitions, and one Pod for each that prints its messages. It needs a RabbitMQ with the
# stream plugin, and this Secret:
#   kubectl create secret generic rabbitmq --from-literal=username=... --from-literal=password=... \
#     --from-literal=uri=http://rabbitmq:15672 --from-literal=streamUri=rabbitmq-stream://rabbitmq:5552
apiVersion: rabbitmq.com/v1alpha1
kind: SuperStream
metadata:
  name: orders
  annotations:
    millrace.dev/max-age: 7D
spec:
  name: orders
  partitions: 3
  rabbitmqClusterReference:
    connectionSecret:
      name: rabbitmq
---
apiVersion: rabbitmq.com/v1alpha1
kind: SuperStreamConsumer
metadata:
  name: billing
spec:
  superStreamReference:
    name: orders
  consumerPodSpec:
    default:
      securityContext:
        runAsNonRoot: true
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: consumer
          # Use the image that you deployed.
          image: localhost/millrace:dev
          command: [millrace-runtime, consume]
          env:
            - {name: STREAM_URI, valueFrom: {secretKeyRef: {name: rabbitmq, key: streamUri}}}
            - {name: STREAM_USERNAME, valueFrom: {secretKeyRef: {name: rabbitmq, key: username}}}
            - {name: STREAM_PASSWORD, valueFrom: {secretKeyRef: {name: rabbitmq, key: password}}}
          readinessProbe:
            httpGet: {path: /readyz, port: 8080}
            periodSeconds: 2
          securityContext:
            allowPrivilegeEscalation: false
            capabilities: {drop: [ALL]}
