# Two replicas of each dispatcher, and a private certificate authority once its ConfigMap exists.
apiVersion: operator.millrace.dev/v1alpha1
kind: Millrace
metadata:
  name: cluster
spec:
  managementState: Managed
  dispatcher:
    replicas: 2
    trustBundles:
      - name: corporate-ca
        kind: ConfigMap
        optional: true
