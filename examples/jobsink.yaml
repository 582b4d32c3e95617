# A Job for each event. Send one with: millrace send jobsink/resize --type com.example.image --data '{"file": "cat.png"}'
apiVersion: sinks.knative.dev/v1alpha1
kind: JobSink
metadata:
  name: resize
spec:
  job:
    spec:
      ttlSecondsAfterFinished: 3600
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: docker.io/library/busybox:1
              command: [cat, /etc/jobsink-event/event]
