apiVersion: apps/v1
kind: Deployment
spec:
  revisionHistoryLimit: 2
  strategy:
    type: RollingUpdate
    # An old pod goes only once its replacement is ready, so a bad revision takes nothing down.
    rollingUpdate:
      maxUnavailable: 0
      maxSurge: 1
  template:
    spec:
      enableServiceLinks: false
      terminationGracePeriodSeconds: 60
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: main
          ports:
            - {name: metrics, containerPort: 7777}
          resources:
            requests:
              cpu: 10m
              memory: 32Mi
          readinessProbe:
            httpGet:
              path: /readyz
              port: metrics
            periodSeconds: 1
            timeoutSeconds: 5
            failureThreshold: 5
          livenessProbe:
            httpGet:
              path: /healthz
              port: metrics
            periodSeconds: 20
            timeoutSeconds: 10
          terminationMessagePolicy: FallbackToLogsOnError
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
