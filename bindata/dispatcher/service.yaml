apiVersion: v1
kind: Service
metadata:
  name: imc-dispatcher
spec:
  ports:
    - name: http-dispatcher
      protocol: TCP
      port: 80
      targetPort: 8080
    - name: http-metrics
      protocol: TCP
      port: 9090
      targetPort: 9090
