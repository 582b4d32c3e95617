package metrics

import (
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
)

// Source is the metrics of an EventSource's pod.
type Source struct{ factory promauto.Factory }

// NewSource registers the metrics of an EventSource. working reports the number of events that are being listened for.
func NewSource(registry prometheus.Registerer, namespace, name string, working func() int) Source {
	factory := promauto.With(prometheus.WrapRegistererWith(prometheus.Labels{"namespace": namespace, "eventsource_name": name}, registry))
	factory.NewGaugeFunc(prometheus.GaugeOpts{Name: "argo_events_event_service_running_total", Help: "Listeners and routes that work."},
		func() float64 { return float64(working()) })
	return Source{factory}
}

// Event is the metrics of one event name.
type Event struct {
	Sent, SendFailed, Failed        prometheus.Counter
	Filtered, FilterErrors, Skipped prometheus.Counter
	Milliseconds                    prometheus.Observer
}

// Event registers the metrics of an event name.
func (s Source) Event(name string) Event {
	labels := prometheus.Labels{"event_name": name}
	counter := func(name, help string) prometheus.Counter {
		return s.factory.NewCounter(prometheus.CounterOpts{Name: name, Help: help, ConstLabels: labels})
	}
	return Event{
		Sent:         counter("argo_events_events_sent_total", "Events that the bus has stored."),
		SendFailed:   counter("argo_events_events_sent_failed_total", "Attempts to publish that failed."),
		Failed:       counter("argo_events_events_processing_failed_total", "Requests that were refused, and messages that failed or were missed."),
		Filtered:     counter("millrace_source_events_filtered_total", "Events for which the filter was false."),
		FilterErrors: counter("millrace_source_filter_errors_total", "Attempts in which the filter failed."),
		Skipped:      counter("millrace_source_events_skipped_total", "Occurrences that were gone before they could be taken."),
		Milliseconds: s.factory.NewSummary(prometheus.SummaryOpts{
			Name: "argo_events_event_processing_duration_milliseconds", Help: "Time to filter and publish an event.", ConstLabels: labels,
		}),
	}
}
