// Package metrics defines what the data plane exports.
package metrics

import (
	"strconv"
	"sync"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
)

// NewRegistry returns a registry with the metrics that every process has.
func NewRegistry() *prometheus.Registry {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	return registry
}

// Set is the metrics of a dispatcher.
type Set struct {
	Registry *prometheus.Registry

	accepted, refused                         *prometheus.CounterVec
	delivered, retried, deadLettered, dropped *prometheus.CounterVec
	failed, missed, expired                   *prometheus.CounterVec
	duration                                  *prometheus.HistogramVec

	mu            sync.Mutex
	subscriptions map[string]*Subscription
}

// NewSet registers the metrics. buffered reports the bytes held for work in flight.
func NewSet(buffered func() int) *Set {
	s := &Set{Registry: NewRegistry(), subscriptions: map[string]*Subscription{}}
	factory := promauto.With(s.Registry)
	counter := func(name, help string, labels ...string) *prometheus.CounterVec {
		return factory.NewCounterVec(prometheus.CounterOpts{Name: name, Help: help}, labels)
	}
	perSubscription := func(name, help string) *prometheus.CounterVec {
		return counter(name, help, "namespace", "subscription")
	}

	s.accepted = counter("millrace_events_accepted_total", "Events that were answered with 202.", "namespace", "channel")
	s.refused = counter("millrace_requests_refused_total", "Requests that were answered with an error.", "code")
	s.delivered = perSubscription("millrace_events_delivered_total", "Events that a subscriber took.")
	s.retried = perSubscription("millrace_deliveries_retried_total", "Attempts after the first, on any hop.")
	s.deadLettered = perSubscription("millrace_events_dead_lettered_total", "Events that a dead-letter sink took.")
	s.failed = perSubscription("millrace_events_failed_total", "Events that were not delivered and whose sender was told so.")
	s.dropped = perSubscription("millrace_events_dropped_total", "Acknowledged events that reached neither the subscriber nor a dead-letter sink.")
	s.missed = perSubscription("millrace_events_missed_total", "Messages that a bus dropped before a Subscription had read them.")
	s.expired = perSubscription("millrace_events_expired_total", "Events at which a Trigger's loop of replies was ended.")
	s.Registry.MustRegister(prometheus.CollectorFunc(s.collectBacklogs))
	s.duration = factory.NewHistogramVec(prometheus.HistogramOpts{
		Name:    "kn_eventing_dispatch_duration_seconds",
		Help:    "Time to send an event to a subscriber, retries included.",
		Buckets: prometheus.DefBuckets,
		ConstLabels: prometheus.Labels{
			"messaging_system":         "knative",
			"messaging_operation_name": "send",
		},
	}, []string{"messaging_destination_name", "http_response_status_code"})
	factory.NewGaugeFunc(prometheus.GaugeOpts{Name: "millrace_buffered_bytes", Help: "Memory charged to events in flight."},
		func() float64 { return float64(buffered()) })
	return s
}

// Refused counts a request that got an error.
func (s *Set) Refused(status int) { s.refused.WithLabelValues(strconv.Itoa(status)).Inc() }

// Counter is a series that exists only from its first use, so that idle channels cost nothing.
type Counter struct {
	vector *prometheus.CounterVec
	labels []string

	once    sync.Once
	counter prometheus.Counter
}

// Add counts n more.
func (c *Counter) Add(n int) {
	c.once.Do(func() { c.counter = c.vector.WithLabelValues(c.labels...) })
	if c.counter != nil {
		c.counter.Add(float64(n))
	}
}

// Delete removes the series for good.
func (c *Counter) Delete() {
	c.once.Do(func() {})
	c.vector.DeleteLabelValues(c.labels...)
}

// Accepted returns a channel's counter.
func (s *Set) Accepted(namespace, channel string) *Counter {
	return &Counter{vector: s.accepted, labels: []string{namespace, channel}}
}

// Spans counts what is traced. The difference is waiting or lost.
type Spans struct{ Recorded, Exported prometheus.Counter }

// Spans registers those counters.
func (s *Set) Spans() Spans {
	factory := promauto.With(s.Registry)
	return Spans{
		Recorded: factory.NewCounter(prometheus.CounterOpts{Name: "millrace_spans_recorded_total", Help: "Spans that have ended."}),
		Exported: factory.NewCounter(prometheus.CounterOpts{Name: "millrace_spans_exported_total", Help: "Spans that the collector took."}),
	}
}
