apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - 00-namespace.yaml
  - 01-crd.yaml
  - 02-operator-rbac.yaml
  - 03-dispatcher-rbac.yaml
  - 04-duck-type-rbac.yaml
  - 05-user-rbac.yaml
  - 06-service.yaml
  - 07-deployment.yaml
  - 08-metrics-reader.yaml
  - 09-brokers-rbac.yaml
  - 09-jobsink-rbac.yaml
  - 09-kafka-rbac.yaml
  - 09-sources-rbac.yaml
  - 09-flows-rbac.yaml
  - 09-takeover-rbac.yaml
