# Publishes the Service "checkout" through Amazon VPC Lattice, with a health check of its own. Until
# spec.lattice of the Millrace object is set, the export's Ready condition says what is missing.
apiVersion: v1
kind: Service
metadata:
  name: checkout
spec:
  selector:
    app: checkout
  ports:
    - {name: http, port: 80, targetPort: 8080}
---
# The policy comes before the export, so that the group is made with it.
apiVersion: application-networking.k8s.aws/v1alpha1
kind: TargetGroupPolicy
metadata:
  name: checkout
spec:
  targetRef:
    group: application-networking.k8s.aws
    kind: ServiceExport
    name: checkout
  healthCheck:
    path: /healthz
    intervalSeconds: 10
---
apiVersion: application-networking.k8s.aws/v1alpha1
kind: ServiceExport
metadata:
  name: checkout
  annotations:
    application-networking.k8s.aws/federation: amazon-vpc-lattice
spec:
  exportedPorts:
    - {port: 80, routeType: HTTP}
