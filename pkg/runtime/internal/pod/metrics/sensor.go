package metrics

import (
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
)

// Sensor is the metrics of a Sensor's pod.
type Sensor struct {
	// These are by trigger, and FilterErrors also by dependency.
	FilterErrors, Undecodable, Missed *prometheus.CounterVec

	triggered, failed, givenUp *prometheus.CounterVec
	milliseconds               *prometheus.SummaryVec
	factory                    promauto.Factory
}

// NewSensor registers the metrics of a Sensor.
func NewSensor(registry prometheus.Registerer, namespace, name string) *Sensor {
	factory := promauto.With(prometheus.WrapRegistererWith(prometheus.Labels{"namespace": namespace, "sensor_name": name}, registry))
	counter := func(name, help string, labels ...string) *prometheus.CounterVec {
		return factory.NewCounterVec(prometheus.CounterOpts{Name: name, Help: help}, append([]string{"trigger_name"}, labels...))
	}
	return &Sensor{
		factory:      factory,
		triggered:    counter("argo_events_action_triggered_total", "Firings whose action succeeded."),
		failed:       counter("argo_events_action_failed_total", "Attempts that failed."),
		givenUp:      counter("argo_events_action_retries_failed_total", "Firings that were given up."),
		FilterErrors: counter("millrace_sensor_filter_errors_total", "Events for which a transform or a filter failed.", "dependency_name"),
		Undecodable:  counter("millrace_sensor_events_undecodable_total", "Messages that were passed over because they are no CloudEvents."),
		Missed:       counter("millrace_sensor_events_missed_total", "Messages that the bus dropped before the trigger had read them."),
		milliseconds: factory.NewSummaryVec(prometheus.SummaryOpts{
			Name: "argo_events_action_duration_milliseconds", Help: "Time that an attempt took.",
		}, []string{"trigger_name"}),
	}
}

// Action is the metrics of a trigger's attempts, or a dlqTrigger's.
type Action struct {
	Triggered, Failed, GivenUp prometheus.Counter
	Milliseconds               prometheus.Observer
}

// Action returns the same series for the same name.
func (s *Sensor) Action(trigger string) Action {
	return Action{
		s.triggered.WithLabelValues(trigger), s.failed.WithLabelValues(trigger), s.givenUp.WithLabelValues(trigger),
		s.milliseconds.WithLabelValues(trigger),
	}
}

// Backlog registers a trigger's gauge.
func (s *Sensor) Backlog(trigger string, records func() int64) {
	s.factory.NewGaugeFunc(prometheus.GaugeOpts{
		Name: "millrace_sensor_backlog_events", Help: "Messages on the bus that the trigger has not finished.",
		ConstLabels: prometheus.Labels{"trigger_name": trigger},
	}, func() float64 { return float64(records()) })
}
