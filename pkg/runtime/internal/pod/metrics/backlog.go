package metrics

import (
	"maps"
	"slices"
	"sync/atomic"

	"github.com/prometheus/client_golang/prometheus"
)

// backlog is the events that a Subscription has not finished. While a channel changes over it has both kinds.
type backlog struct {
	queued, stored atomic.Int64
	// used keeps the series of a Subscription that has never had an event from being exported.
	used atomic.Bool
}

// AddBacklog counts events into a queue in memory, or out of it.
func (b *backlog) AddBacklog(events int) {
	b.queued.Add(int64(events))
	if !b.used.Load() {
		b.used.Store(true)
	}
}

// SetBacklog records the stored events.
func (b *backlog) SetBacklog(events int64) {
	b.stored.Store(events)
	b.used.Store(true)
}

var backlogDesc = prometheus.NewDesc("millrace_subscription_backlog_events",
	"Events that a Subscription has not finished, in memory or stored.", []string{"namespace", "subscription"}, nil)

func (s *Set) collectBacklogs(metrics chan<- prometheus.Metric) {
	s.mu.Lock()
	subscriptions := slices.Collect(maps.Values(s.subscriptions))
	s.mu.Unlock()
	for _, m := range subscriptions {
		if m.used.Load() {
			metrics <- prometheus.MustNewConstMetric(backlogDesc, prometheus.GaugeValue, float64(m.queued.Load()+m.stored.Load()), m.Missed.labels...)
		}
	}
}
