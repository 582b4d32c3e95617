# An event every minute for the display of channel.yaml. Watch with: millrace tail pingsource/heartbeat
apiVersion: sources.knative.dev/v1
kind: PingSource
metadata:
  name: heartbeat
spec:
  schedule: "* * * * *"
  contentType: application/json
  data: '{"message": "still here"}'
  sink:
    ref: {apiVersion: v1, kind: Service, name: display}
