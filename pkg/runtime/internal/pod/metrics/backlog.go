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

type backlogs struct{ set *Set }

func (backlogs) Describe(descs chan<- *prometheus.Desc) { descs <- backlogDesc }

func (b backlogs) Collect(metrics chan<- prometheus.Metric) {
	b.set.mu.Lock()
	subscriptions := slices.Collect(maps.Values(b.set.subscriptions))
	b.set.mu.Unlock()
	for _, s := range subscriptions {
		if s.used.Load() {
			metrics <- prometheus.MustNewConstMetric(backlogDesc, prometheus.GaugeValue, float64(s.queued.Load()+s.stored.Load()), s.Missed.labels...)
		}
	}
}
