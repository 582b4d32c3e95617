# What every suite needs. hack/bench adds the pods.
apiVersion: v1
kind: Service
metadata:
  name: sinks
spec:
  selector:
    app: driver
  ports:
    - {name: a, port: 8081}
    - {name: b, port: 8082}
    - {name: c, port: 8083}
    - {name: d, port: 8084}
    - {name: hung, port: 8085}
---
apiVersion: v1
kind: Service
metadata:
  name: forwarder
spec:
  selector:
    app: forwarder
  ports:
    - {port: 80, targetPort: 8080}
