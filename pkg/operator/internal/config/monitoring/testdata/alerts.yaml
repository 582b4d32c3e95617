# For "promtool test rules". A sample a minute: "0+1x5" is 0 to 5, and "_x5" is five without a sample.
rule_files: [rules.yaml]
evaluation_interval: 1m
tests:
  - name: the operator is down only when no replica answers
    interval: 1m
    input_series:
      - series: 'up{job="millrace-operator", namespace="system", pod="a"}'
        values: 0x40
      - series: 'up{job="millrace-operator", namespace="system", pod="b"}'
        values: 1x19 0x20
    alert_rule_test:
      - alertname: MillraceOperatorDown
        eval_time: 25m
        exp_alerts: []
      - alertname: MillraceOperatorDown
        eval_time: 31m
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations: {summary: "No pod of the Millrace operator answers."}
      - alertname: MillracePodDown
        eval_time: 9m
        exp_alerts: []
      - alertname: MillracePodDown
        eval_time: 11m
        exp_alerts:
          - exp_labels: {severity: warning, job: millrace-operator, namespace: system, pod: a}
            exp_annotations: {summary: "Pod system/a cannot be scraped."}

  - name: a bus that fills up names its reader
    interval: 1m
    input_series:
      - series: 'millrace_bus_used_ratio{namespace="ns", eventbus="roomy", pod="a"}'
        values: 0.5x10
      - series: 'millrace_bus_used_ratio{namespace="ns", eventbus="default", pod="b", reader="Sensor ns/slow"}'
        values: 0.7x10
    alert_rule_test:
      - alertname: MillraceBusFilling
        eval_time: 1m
        exp_alerts: []
      - alertname: MillraceBusFilling
        eval_time: 3m
        exp_alerts:
          - exp_labels: {severity: warning, namespace: ns, eventbus: default, reader: Sensor ns/slow}
            exp_annotations: {summary: "EventBus ns/default is filling up, mostly for Sensor ns/slow."}

  - name: conditions and objects that stay wrong
    interval: 1m
    input_series:
      - series: 'millrace_operator_condition{namespace="system", type="DispatcherDegraded"}'
        values: 1x20
      - series: 'millrace_operator_condition{namespace="system", type="Degraded"}'
        values: 1x20
      - series: 'millrace_operator_condition{namespace="system", type="ConfigControllerDegraded"}'
        values: 0x20
      - series: 'millrace_operator_condition{namespace="system", type="DispatcherAvailable"}'
        values: 1x9 0x10
      - series: 'millrace_objects{namespace="shop", kind="Sensor", ready="True"}'
        values: 5x20
      - series: 'millrace_objects{namespace="shop", kind="Subscription", ready="False"}'
        values: 2x20
      - series: 'millrace_objects{namespace="shop", kind="Subscription", ready="Unknown"}'
        values: 1x20
      - series: 'millrace_sync_failing_objects{namespace="system", controller="channel"}'
        values: 2x20
      - series: 'millrace_sync_failing_objects{namespace="system", controller="sensor"}'
        values: 1x5 0x14
    alert_rule_test:
      - alertname: MillraceOperatorDegraded
        eval_time: 11m
        exp_alerts:
          - exp_labels: {severity: warning, namespace: system, type: DispatcherDegraded}
            exp_annotations: {summary: "The operator reports DispatcherDegraded."}
      - alertname: MillraceDispatcherUnavailable
        eval_time: 12m
        exp_alerts: []
      - alertname: MillraceDispatcherUnavailable
        eval_time: 16m
        exp_alerts:
          - exp_labels: {severity: critical, namespace: system}
            exp_annotations: {summary: "The cluster dispatcher has no ready pod."}
      - alertname: MillraceObjectsNotReady
        eval_time: 14m
        exp_alerts: []
      - alertname: MillraceObjectsNotReady
        eval_time: 16m
        exp_alerts:
          - exp_labels: {severity: warning, namespace: shop, kind: Subscription}
            exp_annotations: {summary: "3 of kind Subscription in shop are not ready."}
      - alertname: MillraceSyncsFailing
        eval_time: 16m
        exp_alerts:
          - exp_labels: {severity: warning, namespace: system, controller: channel}
            exp_annotations: {summary: "The channel controller keeps failing on 2 objects."}

  - name: a first increment fires, and so does a later one, each for ten minutes
    interval: 1m
    input_series:
      - series: 'up{job="millrace-dispatcher", instance="a"}'
        values: 1x60
      - series: 'process_start_time_seconds{job="millrace-dispatcher", instance="a"}'
        values: -9000x60
      - series: 'millrace_events_dropped_total{job="millrace-dispatcher", instance="a", namespace="shop", subscription="billing"}'
        values: _x20 1x19 2x20
      - series: 'millrace_events_missed_total{job="millrace-dispatcher", instance="a", namespace="shop", subscription="billing"}'
        values: _x20 70x40
      - series: 'millrace_events_dead_lettered_total{job="millrace-dispatcher", instance="a", namespace="shop", subscription="mail"}'
        values: _x20 1x40
    alert_rule_test:
      - alertname: MillraceEventsDropped
        eval_time: 19m
        exp_alerts: []
      - alertname: MillraceEventsDropped
        eval_time: 20m
        exp_alerts:
          - exp_labels: {severity: critical, namespace: shop, subscription: billing}
            exp_annotations: {summary: "Subscription shop/billing dropped acknowledged events."}
      - alertname: MillraceEventsDropped
        eval_time: 29m
        exp_alerts:
          - exp_labels: {severity: critical, namespace: shop, subscription: billing}
            exp_annotations: {summary: "Subscription shop/billing dropped acknowledged events."}
      - alertname: MillraceEventsDropped
        eval_time: 31m
        exp_alerts: []
      - alertname: MillraceEventsDropped
        eval_time: 41m
        exp_alerts:
          - exp_labels: {severity: critical, namespace: shop, subscription: billing}
            exp_annotations: {summary: "Subscription shop/billing dropped acknowledged events."}
      - alertname: MillraceEventsDropped
        eval_time: 52m
        exp_alerts: []
      - alertname: MillraceEventsMissed
        eval_time: 21m
        exp_alerts:
          - exp_labels: {severity: critical, namespace: shop, subscription: billing}
            exp_annotations: {summary: "The bus removed events before Subscription shop/billing read them."}
      - alertname: MillraceEventsMissed
        eval_time: 31m
        exp_alerts: []
      - alertname: MillraceEventsDeadLettered
        eval_time: 21m
        exp_alerts:
          - exp_labels: {severity: warning, namespace: shop, subscription: mail}
            exp_annotations: {summary: "Subscription shop/mail sent events to its dead-letter sink."}
      - alertname: MillraceEventsDeadLettered
        eval_time: 31m
        exp_alerts: []

  - name: what a new pod lost before its first scrape fires, and an old count that Prometheus has only just found does not
    interval: 1m
    input_series:
      - series: 'up{job="millrace-dispatcher", instance="a"}'
        values: _x20 1x10
      - series: 'process_start_time_seconds{job="millrace-dispatcher", instance="a"}'
        values: _x20 1190x10
      - series: 'millrace_events_dropped_total{job="millrace-dispatcher", instance="a", namespace="shop", subscription="new"}'
        values: _x20 1x10
      - series: 'up{job="millrace-dispatcher", instance="b"}'
        values: _x20 1x10
      - series: 'process_start_time_seconds{job="millrace-dispatcher", instance="b"}'
        values: _x20 -9000x10
      - series: 'millrace_events_dropped_total{job="millrace-dispatcher", instance="b", namespace="shop", subscription="old"}'
        values: _x20 5x10
    alert_rule_test:
      - alertname: MillraceEventsDropped
        eval_time: 22m
        exp_alerts:
          - exp_labels: {severity: critical, namespace: shop, subscription: new}
            exp_annotations: {summary: "Subscription shop/new dropped acknowledged events."}

  - name: failures count against deliveries, also where there has never been one
    interval: 1m
    input_series:
      - series: 'millrace_events_failed_total{job="millrace-dispatcher", instance="a", namespace="shop", subscription="dead"}'
        values: 1+10x20
      - series: 'millrace_events_failed_total{job="millrace-dispatcher", instance="a", namespace="shop", subscription="flaky"}'
        values: 1+10x20
      - series: 'millrace_events_delivered_total{job="millrace-dispatcher", instance="a", namespace="shop", subscription="flaky"}'
        values: 1+100x20
      - series: 'millrace_events_failed_total{job="millrace-dispatcher", instance="a", namespace="shop", subscription="fine"}'
        values: 1+1x20
      - series: 'millrace_events_delivered_total{job="millrace-dispatcher", instance="a", namespace="shop", subscription="fine"}'
        values: 1+100x20
      - series: 'millrace_requests_refused_total{namespace="system", code="429"}'
        values: 1+5x20
      - series: 'millrace_requests_refused_total{namespace="system", code="400"}'
        values: 1+5x20
    alert_rule_test:
      - alertname: MillraceDeliveriesFailing
        eval_time: 9m
        exp_alerts: []
      - alertname: MillraceDeliveriesFailing
        eval_time: 15m
        exp_alerts:
          - exp_labels: {severity: warning, namespace: shop, subscription: dead}
            exp_annotations: {summary: "Subscription shop/dead fails more than 5% as many events as it delivers."}
          - exp_labels: {severity: warning, namespace: shop, subscription: flaky}
            exp_annotations: {summary: "Subscription shop/flaky fails more than 5% as many events as it delivers."}
      - alertname: MillraceSendersRefused
        eval_time: 15m
        exp_alerts:
          - exp_labels: {severity: warning, namespace: system, code: "429"}
            exp_annotations: {summary: "The dispatcher in system keeps answering 429."}

  - name: a backlog fires when it is large and does not shrink
    interval: 1m
    input_series:
      - series: 'millrace_subscription_backlog_events{job="millrace-dispatcher", instance="a", namespace="shop", subscription="stuck"}'
        values: 500x30
      - series: 'millrace_subscription_backlog_events{job="millrace-dispatcher", instance="a", namespace="shop", subscription="draining"}'
        values: 9000-100x30
      - series: 'millrace_subscription_backlog_events{job="millrace-dispatcher", instance="a", namespace="shop", subscription="small"}'
        values: 0+1x30
      - series: 'millrace_subscription_backlog_events{job="millrace-dispatcher", instance="a", namespace="shop", subscription="burst"}'
        values: 0x20 5000x9
      - series: 'millrace_sensor_backlog_events{namespace="shop", sensor_name="orders", trigger_name="job"}'
        values: 200+10x30
      - series: 'millrace_consumer_lag_messages{namespace="shop", consumer="billing", partition="orders-0"}'
        values: 200+10x30
    alert_rule_test:
      - alertname: MillraceSubscriptionBacklog
        eval_time: 14m
        exp_alerts: []
      - alertname: MillraceSubscriptionBacklog
        eval_time: 28m
        exp_alerts:
          - exp_labels: {severity: warning, namespace: shop, subscription: stuck}
            exp_annotations: {summary: "Subscription shop/stuck has a backlog that does not shrink."}
      - alertname: MillraceSensorBacklog
        eval_time: 28m
        exp_alerts:
          - exp_labels: {severity: warning, namespace: shop, sensor_name: orders, trigger_name: job}
            exp_annotations: {summary: "Trigger job of Sensor shop/orders has a backlog that does not shrink."}
      - alertname: MillraceConsumerLag
        eval_time: 28m
        exp_alerts:
          - exp_labels: {severity: warning, namespace: shop, consumer: billing, partition: orders-0}
            exp_annotations: {summary: "SuperStreamConsumer shop/billing is not catching up on orders-0."}

  - name: the counters of sources and Sensors begin at zero
    interval: 1m
    input_series:
      - series: 'up{job="millrace-source", instance="a"}'
        values: 1x30
      - series: 'argo_events_events_sent_failed_total{namespace="shop", eventsource_name="hook"}'
        values: 0x4 1+1x25
      - series: 'millrace_source_events_skipped_total{job="millrace-source", instance="a", namespace="shop", eventsource_name="hook"}'
        values: _x11 0x8 1x10
      - series: 'argo_events_action_retries_failed_total{namespace="shop", sensor_name="orders", trigger_name="job"}'
        values: 0x19 1x10
    alert_rule_test:
      - alertname: MillraceSourcePublishFailing
        eval_time: 10m
        exp_alerts: []
      - alertname: MillraceSourcePublishFailing
        eval_time: 20m
        exp_alerts:
          - exp_labels: {severity: warning, namespace: shop, eventsource_name: hook}
            exp_annotations: {summary: "EventSource shop/hook cannot publish to its bus."}
      - alertname: MillraceSourceEventsSkipped
        eval_time: 15m
        exp_alerts: []
      - alertname: MillraceSourceEventsSkipped
        eval_time: 22m
        exp_alerts:
          - exp_labels: {severity: warning, namespace: shop, eventsource_name: hook}
            exp_annotations: {summary: "EventSource shop/hook skipped messages."}
      - alertname: MillraceTriggerGaveUp
        eval_time: 19m
        exp_alerts: []
      - alertname: MillraceTriggerGaveUp
        eval_time: 21m
        exp_alerts:
          - exp_labels: {severity: warning, namespace: shop, sensor_name: orders, trigger_name: job}
            exp_annotations: {summary: "Trigger job of Sensor shop/orders gave up firings."}

  - name: failed events fire once for all pods, through an election, until they are dealt with
    interval: 1m
    input_series:
      - series: 'millrace_reader_failed_events{pod="a", kind="Sensor", namespace="shop", name="orders", part="job"}'
        values: 0x4 3x5 stale
      - series: 'millrace_reader_failed_events{pod="b", kind="Sensor", namespace="shop", name="orders", part="job"}'
        values: _x12 3x7 0x10
      - series: 'millrace_reader_failed_events{pod="c", kind="EventSource", namespace="shop", name="hook", part="in"}'
        values: 0x14 2x5 0x10
      - series: 'millrace_reader_failed_events{pod="d", kind="EventSource", namespace="shop", name="hook", part="in"}'
        values: 0x14 2x5 0x10
    alert_rule_test:
      - alertname: MillraceEventsFailed
        eval_time: 4m
        exp_alerts: []
      - alertname: MillraceEventsFailed
        eval_time: 11m
        exp_alerts:
          - exp_labels: {severity: warning, kind: Sensor, namespace: shop, name: orders, part: job}
            exp_annotations: {summary: "Sensor shop/orders has at least 3 failed events."}
      - alertname: MillraceEventsFailed
        eval_time: 18m
        exp_alerts:
          - exp_labels: {severity: warning, kind: Sensor, namespace: shop, name: orders, part: job}
            exp_annotations: {summary: "Sensor shop/orders has at least 3 failed events."}
          - exp_labels: {severity: warning, kind: EventSource, namespace: shop, name: hook, part: in}
            exp_annotations: {summary: "EventSource shop/hook has at least 2 failed events."}
      - alertname: MillraceEventsFailed
        eval_time: 24m
        exp_alerts: []

  - name: a reader is stalled by an event that stays held, not by a short outage, and a Sensor's gap fires
    interval: 1m
    input_series:
      - series: 'millrace_reader_stalled_seconds{kind="Subscription", namespace="shop", name="stuck"}'
        values: 0+60x10 0x10
      - series: 'millrace_reader_stalled_seconds{kind="Subscription", namespace="shop", name="unlucky"}'
        values: 0+60x3 0+60x3 0+60x3
      - series: 'millrace_sensor_events_missed_total{namespace="shop", sensor_name="orders", trigger_name="job"}'
        values: 0x5 40x20
    alert_rule_test:
      - alertname: MillraceReaderStalled
        eval_time: 8m
        exp_alerts:
          - exp_labels: {severity: warning, kind: Subscription, namespace: shop, name: stuck}
            exp_annotations: {summary: "Subscription shop/stuck has held an event for more than 5 minutes."}
      - alertname: MillraceReaderStalled
        eval_time: 14m
        exp_alerts: []
      - alertname: MillraceSensorEventsMissed
        eval_time: 8m
        exp_alerts:
          - exp_labels: {severity: critical, namespace: shop, sensor_name: orders, trigger_name: job}
            exp_annotations: {summary: "The bus removed events before trigger job of Sensor shop/orders read them."}
      - alertname: MillraceSensorEventsMissed
        eval_time: 20m
        exp_alerts: []
