// Package metrics defines what the data plane exports.
package metrics

import (
	"strconv"
	"sync"
	"time"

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
	failed                                    *prometheus.CounterVec
	duration                                  *prometheus.HistogramVec
}

// NewSet registers the metrics. buffered reports the bytes held for work in flight.
func NewSet(buffered func() int) *Set {
	s := &Set{Registry: NewRegistry()}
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

// Subscription is the metrics of one subscriber.
type Subscription struct {
	Delivered, Retried, DeadLettered, Failed, Dropped Counter

	vector      *prometheus.HistogramVec
	destination string

	mu       sync.Mutex
	byStatus map[int]prometheus.Observer // nil once deleted
}

// Subscription returns a subscriber's metrics.
func (s *Set) Subscription(namespace, name string) *Subscription {
	labels := []string{namespace, name}
	return &Subscription{
		Delivered:    Counter{vector: s.delivered, labels: labels},
		Retried:      Counter{vector: s.retried, labels: labels},
		DeadLettered: Counter{vector: s.deadLettered, labels: labels},
		Failed:       Counter{vector: s.failed, labels: labels},
		Dropped:      Counter{vector: s.dropped, labels: labels},
		vector:       s.duration,
		destination:  "subscription:" + name + "." + namespace,
		byStatus:     map[int]prometheus.Observer{},
	}
}

// Dispatched records how long the subscriber hop took, and how it ended.
func (m *Subscription) Dispatched(status int, took time.Duration) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.byStatus == nil {
		return
	}
	observer := m.byStatus[status]
	if observer == nil {
		observer = m.vector.WithLabelValues(m.destination, strconv.Itoa(status))
		m.byStatus[status] = observer
	}
	observer.Observe(took.Seconds())
}

// Delete removes the series for good.
func (m *Subscription) Delete() {
	for _, counter := range []*Counter{&m.Delivered, &m.Retried, &m.DeadLettered, &m.Failed, &m.Dropped} {
		counter.Delete()
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	for status := range m.byStatus {
		m.vector.DeleteLabelValues(m.destination, strconv.Itoa(status))
	}
	m.byStatus = nil
}
