# A channel, a pod that prints the events it gets, and the Subscription between them.
apiVersion: messaging.knative.dev/v1
kind: InMemoryChannel
metadata:
  name: orders
---
apiVersion: messaging.knative.dev/v1
kind: Subscription
metadata:
  name: orders-to-display
spec:
  channel:
    apiVersion: messaging.knative.dev/v1
    kind: InMemoryChannel
    name: orders
  subscriber:
    ref:
      apiVersion: v1
      kind: Service
      name: display
  delivery:
    retry: 5
    backoffDelay: PT0.2S
---
apiVersion: v1
kind: Service
metadata:
  name: display
spec:
  selector:
    app: display
  ports:
    - port: 80
      targetPort: 8080
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: display
spec:
  selector:
    matchLabels:
      app: display
  template:
    metadata:
      labels:
        app: display
    spec:
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: display
          # On your own cluster, put the image that you pushed here.
          image: localhost/millrace:dev
          command: [millrace-runtime, display]
          readinessProbe:
            tcpSocket:
              port: 8080
            periodSeconds: 1
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop: [ALL]
