apiVersion: apps/v1
kind: Deployment
metadata:
  name: millrace-operator
  namespace: millrace-system
  labels:
    app.kubernetes.io/name: millrace-operator
spec:
  replicas: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: millrace-operator
  template:
    metadata:
      labels:
        app.kubernetes.io/name: millrace-operator
    spec:
      serviceAccountName: millrace-operator
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      containers:
        # The operands run this container's image too.
        - name: operator
          image: localhost/millrace:dev
          command: [millrace, operator]
          args: ["--namespace=$(POD_NAMESPACE)"]
          env:
            - name: POD_NAME
              valueFrom:
                fieldRef:
                  fieldPath: metadata.name
            - name: POD_NAMESPACE
              valueFrom:
                fieldRef:
                  fieldPath: metadata.namespace
          ports:
            - name: https
              containerPort: 8443
          resources:
            requests:
              cpu: 50m
              memory: 64Mi
          startupProbe:
            httpGet:
              scheme: HTTPS
              path: /readyz
              port: https
            periodSeconds: 1
            failureThreshold: 120
          readinessProbe:
            httpGet:
              scheme: HTTPS
              path: /readyz
              port: https
            timeoutSeconds: 5
          livenessProbe:
            httpGet:
              scheme: HTTPS
              path: /healthz
              port: https
            periodSeconds: 20
            timeoutSeconds: 10
          terminationMessagePolicy: FallbackToLogsOnError
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          volumeMounts:
            - name: serving-cert
              mountPath: /var/run/secrets/serving-cert
              readOnly: true
      volumes:
        # OpenShift fills it. Without it the operator signs a certificate of its own.
        - name: serving-cert
          secret:
            secretName: millrace-operator-serving-cert
            optional: true
