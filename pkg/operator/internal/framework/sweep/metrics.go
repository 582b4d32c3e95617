package sweep

import (
	"time"

	"k8s.io/component-base/metrics"
	"k8s.io/component-base/metrics/legacyregistry"
)

var (
	syncDuration = metrics.NewHistogramVec(&metrics.HistogramOpts{
		Name:    "millrace_sync_duration_seconds",
		Help:    "Time to sync one object.",
		Buckets: metrics.ExponentialBuckets(0.001, 4, 8),
	}, []string{"controller"})

	failingObjects = metrics.NewGaugeVec(&metrics.GaugeOpts{
		Name: "millrace_sync_failing_objects",
		Help: "Objects whose last sync failed and will be tried again.",
	}, []string{"controller"})
)

func init() { legacyregistry.MustRegister(syncDuration, failingObjects) }

// ObserveSync records a controller's sync that has just ended.
func ObserveSync(controller string, start time.Time) {
	syncDuration.WithLabelValues(controller).Observe(time.Since(start).Seconds())
}
