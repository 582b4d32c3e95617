apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: imc-dispatcher
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
