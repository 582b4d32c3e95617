# Two ways to give containers of your own the address of the channel in channel.yaml, in the variable K_SINK.
# This one binds the Jobs with a label, and the CronJobs that make such Jobs.
apiVersion: sources.knative.dev/v1
kind: SinkBinding
metadata:
  name: reports
spec:
  subject:
    apiVersion: batch/v1
    kind: Job
    selector:
      matchLabels:
        app: report
  sink:
    ref: {apiVersion: messaging.knative.dev/v1, kind: InMemoryChannel, name: orders}
  ceOverrides:
    extensions:
      origin: report
---
apiVersion: sources.knative.dev/v1
kind: ContainerSource
metadata:
  name: importer
spec:
  sink:
    ref: {apiVersion: messaging.knative.dev/v1, kind: InMemoryChannel, name: orders}
  template:
    spec:
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      containers:
        # This program only stands in for yours, which posts CloudEvents to $K_SINK.
        - image: localhost/millrace:dev
          command: [millrace-runtime, display]
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop: [ALL]
