package metrics

import (
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
)

// SinkSources is the metrics of a pod of PingSources or of an ApiServerSource.
type SinkSources struct{ delivered, dropped, filtered, failed *prometheus.CounterVec }

// NewSinkSources registers them.
func NewSinkSources(registry prometheus.Registerer) SinkSources {
	counter := func(name, help string) *prometheus.CounterVec {
		return promauto.With(registry).NewCounterVec(prometheus.CounterOpts{Name: name, Help: help}, []string{"namespace", "source"})
	}
	return SinkSources{
		delivered: counter("millrace_sinksource_events_delivered_total", "Events that the sink has taken."),
		dropped:   counter("millrace_sinksource_events_dropped_total", "Events that were given up."),
		filtered:  counter("millrace_sinksource_events_filtered_total", "Events that the filters kept back."),
		failed:    counter("millrace_sinksource_attempts_failed_total", "Requests to the sink that failed."),
	}
}

// SinkSource is the metrics of one source.
type SinkSource struct{ Delivered, Dropped, Filtered, Failed prometheus.Counter }

// Of returns a source's metrics. name is such as "pingsource/nightly".
func (s SinkSources) Of(namespace, name string) SinkSource {
	return SinkSource{
		Delivered: s.delivered.WithLabelValues(namespace, name), Dropped: s.dropped.WithLabelValues(namespace, name),
		Filtered: s.filtered.WithLabelValues(namespace, name), Failed: s.failed.WithLabelValues(namespace, name),
	}
}

// Delete removes a source's series.
func (s SinkSources) Delete(namespace, name string) {
	for _, vector := range []*prometheus.CounterVec{s.delivered, s.dropped, s.filtered, s.failed} {
		vector.DeleteLabelValues(namespace, name)
	}
}
