# One Pod for each partition, which prints its orders:
#   kubectl logs -l rabbitmq.com/super-stream=orders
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
          ports:
            # The name has Prometheus scrape it.
            - {name: millrace, containerPort: 8080}
          readinessProbe:
            httpGet: {path: /readyz, port: 8080}
            periodSeconds: 2
          securityContext:
            allowPrivilegeEscalation: false
            capabilities: {drop: [ALL]}
