apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: millrace
spec:
  groups:
    - name: millrace
      rules:
        # A counter's first sample may be above zero, and increase() does not see that step. The alerts count a series
        # that is new as grown from zero, but only in these pods: those that are new too, or were scraped without it.
        - record: instance:millrace_counted_from_zero:10m
          expr: |
            up{job=~"millrace-.+"} offset 10m == 1
              or time() - process_start_time_seconds{job=~"millrace-.+"} < 600
        - alert: MillraceOperatorDown
          expr: absent(up{job="millrace-operator"} == 1)
          for: 10m
          labels: {severity: critical}
          annotations:
            summary: "No pod of the Millrace operator answers."
        - alert: MillraceOperatorDegraded
          expr: max by (namespace, type) (millrace_operator_condition{type=~".+Degraded"}) == 1
          for: 10m
          labels: {severity: warning}
          annotations:
            summary: "The operator reports {{ $labels.type }}."
        - alert: MillraceDispatcherUnavailable
          expr: max by (namespace) (millrace_operator_condition{type="DispatcherAvailable"}) == 0
          for: 5m
          labels: {severity: critical}
          annotations:
            summary: "The cluster dispatcher has no ready pod."
        - alert: MillracePodDown
          expr: max by (job, namespace, pod) (up{job=~"millrace-.+"}) == 0
          for: 10m
          labels: {severity: warning}
          annotations:
            summary: "Pod {{ $labels.namespace }}/{{ $labels.pod }} cannot be scraped."
        - alert: MillraceObjectsNotReady
          expr: sum by (namespace, kind) (millrace_objects{ready!="True"}) > 0
          for: 15m
          labels: {severity: warning}
          annotations:
            summary: "{{ $value }} of kind {{ $labels.kind }} in {{ $labels.namespace }} are not ready."
        - alert: MillraceSyncsFailing
          expr: max by (namespace, controller) (millrace_sync_failing_objects) > 0
          for: 15m
          labels: {severity: warning}
          annotations:
            summary: "The {{ $labels.controller }} controller keeps failing on {{ $value }} objects."
        # Only the pod that serves a partition reports on it, so these two look back further than a handover takes.
        - alert: MillraceEventsFailed
          expr: max by (kind, namespace, name, part) (max_over_time(millrace_reader_failed_events[2m])) > 0
          labels: {severity: warning}
          annotations:
            summary: "{{ $labels.kind }} {{ $labels.namespace }}/{{ $labels.name }} has at least {{ $value }} failed events."
        - alert: MillraceReaderStalled
          expr: max by (kind, namespace, name, part) (max_over_time(millrace_reader_stalled_seconds[2m])) > 300
          labels: {severity: warning}
          annotations:
            summary: "{{ $labels.kind }} {{ $labels.namespace }}/{{ $labels.name }} has held an event for more than 5 minutes."
        - alert: MillraceEventsDropped
          expr: |
            sum by (namespace, subscription) (
              (millrace_events_dropped_total > 0 unless millrace_events_dropped_total offset 10m)
                and on (job, instance) instance:millrace_counted_from_zero:10m
              or increase(millrace_events_dropped_total[10m])
            ) > 0
          labels: {severity: critical}
          annotations:
            summary: "Subscription {{ $labels.namespace }}/{{ $labels.subscription }} dropped acknowledged events."
        - alert: MillraceEventsMissed
          expr: |
            sum by (namespace, subscription) (
              (millrace_events_missed_total > 0 unless millrace_events_missed_total offset 10m)
                and on (job, instance) instance:millrace_counted_from_zero:10m
              or increase(millrace_events_missed_total[10m])
            ) > 0
          labels: {severity: critical}
          annotations:
            summary: "The bus removed events before Subscription {{ $labels.namespace }}/{{ $labels.subscription }} read them."
        - alert: MillraceSensorEventsMissed
          expr: |
            sum by (namespace, sensor_name, trigger_name) (
              (millrace_sensor_events_missed_total > 0 unless millrace_sensor_events_missed_total offset 10m)
                and on (job, instance) instance:millrace_counted_from_zero:10m
              or increase(millrace_sensor_events_missed_total[10m])
            ) > 0
          labels: {severity: critical}
          annotations:
            summary: "The bus removed events before trigger {{ $labels.trigger_name }} of Sensor {{ $labels.namespace }}/{{ $labels.sensor_name }} read them."
        - alert: MillraceEventsDeadLettered
          expr: |
            sum by (namespace, subscription) (
              (millrace_events_dead_lettered_total > 0 unless millrace_events_dead_lettered_total offset 10m)
                and on (job, instance) instance:millrace_counted_from_zero:10m
              or increase(millrace_events_dead_lettered_total[10m])
            ) > 0
          labels: {severity: warning}
          annotations:
            summary: "Subscription {{ $labels.namespace }}/{{ $labels.subscription }} sent events to its dead-letter sink."
        - alert: MillraceDeliveriesFailing
          expr: |
            sum by (namespace, subscription) (rate(millrace_events_failed_total[5m]))
              > 0.05 * (
                sum by (namespace, subscription) (rate(millrace_events_delivered_total[5m]))
                or 0 * sum by (namespace, subscription) (rate(millrace_events_failed_total[5m]))
              )
          for: 10m
          labels: {severity: warning}
          annotations:
            summary: "Subscription {{ $labels.namespace }}/{{ $labels.subscription }} fails more than 5% as many events as it delivers."
        - alert: MillraceSendersRefused
          expr: sum by (namespace, code) (rate(millrace_requests_refused_total{code=~"429|503"}[5m])) > 0
          for: 10m
          labels: {severity: warning}
          annotations:
            summary: "The dispatcher in {{ $labels.namespace }} keeps answering {{ $labels.code }}."
        - alert: MillraceBusFilling
          expr: max by (namespace, eventbus, reader) (millrace_bus_used_ratio) >= 0.6
          for: 2m
          labels: {severity: warning}
          annotations:
            summary: "EventBus {{ $labels.namespace }}/{{ $labels.eventbus }} is filling up{{ with $labels.reader }}, mostly for {{ . }}{{ end }}."
        - alert: MillraceSubscriptionBacklog
          expr: |
            sum by (namespace, subscription) (min_over_time(millrace_subscription_backlog_events[15m])) > 100
              and sum by (namespace, subscription) (millrace_subscription_backlog_events)
                >= sum by (namespace, subscription) (millrace_subscription_backlog_events offset 15m)
          for: 5m
          labels: {severity: warning}
          annotations:
            summary: "Subscription {{ $labels.namespace }}/{{ $labels.subscription }} has a backlog that does not shrink."
        - alert: MillraceSourcePublishFailing
          expr: sum by (namespace, eventsource_name) (rate(argo_events_events_sent_failed_total[5m])) > 0
          for: 10m
          labels: {severity: warning}
          annotations:
            summary: "EventSource {{ $labels.namespace }}/{{ $labels.eventsource_name }} cannot publish to its bus."
        - alert: MillraceSourceEventsSkipped
          expr: |
            sum by (namespace, eventsource_name) (
              (millrace_source_events_skipped_total > 0 unless millrace_source_events_skipped_total offset 10m)
                and on (job, instance) instance:millrace_counted_from_zero:10m
              or increase(millrace_source_events_skipped_total[10m])
            ) > 0
          labels: {severity: warning}
          annotations:
            summary: "EventSource {{ $labels.namespace }}/{{ $labels.eventsource_name }} skipped messages."
        - alert: MillraceTriggerGaveUp
          expr: |
            sum by (namespace, sensor_name, trigger_name) (
              (argo_events_action_retries_failed_total > 0 unless argo_events_action_retries_failed_total offset 10m)
                and on (job, instance) instance:millrace_counted_from_zero:10m
              or increase(argo_events_action_retries_failed_total[10m])
            ) > 0
          labels: {severity: warning}
          annotations:
            summary: "Trigger {{ $labels.trigger_name }} of Sensor {{ $labels.namespace }}/{{ $labels.sensor_name }} gave up firings."
        - alert: MillraceSensorBacklog
          expr: |
            sum by (namespace, sensor_name, trigger_name) (min_over_time(millrace_sensor_backlog_events[15m])) > 100
              and sum by (namespace, sensor_name, trigger_name) (millrace_sensor_backlog_events)
                >= sum by (namespace, sensor_name, trigger_name) (millrace_sensor_backlog_events offset 15m)
          for: 5m
          labels: {severity: warning}
          annotations:
            summary: "Trigger {{ $labels.trigger_name }} of Sensor {{ $labels.namespace }}/{{ $labels.sensor_name }} has a backlog that does not shrink."
        - alert: MillraceConsumerLag
          expr: |
            sum by (namespace, consumer, partition) (min_over_time(millrace_consumer_lag_messages[15m])) > 100
              and sum by (namespace, consumer, partition) (millrace_consumer_lag_messages)
                >= sum by (namespace, consumer, partition) (millrace_consumer_lag_messages offset 15m)
          for: 5m
          labels: {severity: warning}
          annotations:
            summary: "SuperStreamConsumer {{ $labels.namespace }}/{{ $labels.consumer }} is not catching up on {{ $labels.partition }}."
