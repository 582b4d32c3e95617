apiVersion: v1
kind: Service
metadata:
  name: millrace-operator
  namespace: millrace-system
  labels:
    app.kubernetes.io/name: millrace-operator
  annotations:
    service.beta.openshift.io/serving-cert-secret-name: millrace-operator-serving-cert
spec:
  selector:
    app.kubernetes.io/name: millrace-operator
  ports:
    - name: https-metrics
      port: 443
      targetPort: https
