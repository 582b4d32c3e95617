apiVersion: apps/v1
kind: StatefulSet
spec:
  # No server is ready without a quorum.
  podManagementPolicy: Parallel
  template:
    spec:
      enableServiceLinks: false
      automountServiceAccountToken: false
      terminationGracePeriodSeconds: 60
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: main
          command: [millrace-runtime, bus]
          args:
            - --config-dir=/etc/nats-config
            - --store-dir=/data/jetstream/store
            - --name=$(POD_NAME)
          env:
            - name: POD_NAME
              valueFrom:
                fieldRef:
                  fieldPath: metadata.name
          ports:
            - {name: client, containerPort: 4222}
            - {name: cluster, containerPort: 6222}
            - {name: monitor, containerPort: 8222}
            - {name: metrics, containerPort: 7777}
          resources:
            requests:
              cpu: 20m
              memory: 64Mi
          volumeMounts:
            - {name: config, mountPath: /etc/nats-config, readOnly: true}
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
