apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - 00-namespace.yaml
  - 01-crd.yaml
  - 02-operator-rbac.yaml
  - 03-dispatcher-rbac.yaml
  - 03-pingsource-rbac.yaml
  - 04-duck-type-rbac.yaml
  - 05-user-rbac.yaml
  - 06-service.yaml
  - 07-deployment.yaml
  - 08-metrics-reader.yaml
  - 09-broker-policies.yaml
