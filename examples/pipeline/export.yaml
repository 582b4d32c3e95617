# Offers the webhook's Service to other networks through Amazon VPC Lattice. It needs spec.lattice of the
# Millrace object, and the rest of the pipeline works without it.
apiVersion: application-networking.k8s.aws/v1alpha1
kind: TargetGroupPolicy
metadata:
  name: shop
spec:
  targetRef:
    group: application-networking.k8s.aws
    kind: ServiceExport
    name: shop
  healthCheck:
    path: /health
---
apiVersion: application-networking.k8s.aws/v1alpha1
kind: ServiceExport
metadata:
  name: shop
  annotations:
    application-networking.k8s.aws/federation: amazon-vpc-lattice
    application-networking.k8s.aws/service-name: shop-eventsource-svc
spec:
  exportedPorts:
    - {port: 12000, routeType: HTTP}
