package metrics

import (
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"
)

// ReaderName is the labels of a reader. Part is a trigger or an event name, and empty for a Subscription.
type ReaderName struct{ Kind, Namespace, Name, Part string }

// ReaderSample is what keeps a reader from finishing its events.
type ReaderSample struct {
	Failed, Held int
	Stalled      time.Duration
}

var (
	readerLabels = []string{"kind", "namespace", "name", "part"}
	failedDesc   = prometheus.NewDesc("millrace_reader_failed_events", "Events that wait to be retried or skipped.", readerLabels, nil)
	heldDesc     = prometheus.NewDesc("millrace_reader_held_events", "Events that wait for a target that fails or hangs.", readerLabels, nil)
	stalledDesc  = prometheus.NewDesc("millrace_reader_stalled_seconds", "How long the oldest held event has been.", readerLabels, nil)
)

// Readers exports the gauges of a pod's readers.
type Readers struct {
	mu      sync.Mutex
	watched map[*watchedReader]struct{}
}

type watchedReader struct {
	name   ReaderName
	sample func() ReaderSample
}

// NewReaders registers the metrics of a pod's readers.
func NewReaders(registry prometheus.Registerer) *Readers {
	r := &Readers{watched: map[*watchedReader]struct{}{}}
	registry.MustRegister(r)
	return r
}

// Watch exports a reader until stop. Those of one name add up, as when a Subscription reads two buses.
func (r *Readers) Watch(name ReaderName, sample func() ReaderSample) (stop func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	watched := &watchedReader{name, sample}
	r.watched[watched] = struct{}{}
	return func() {
		r.mu.Lock()
		defer r.mu.Unlock()
		delete(r.watched, watched)
	}
}

// Describe implements prometheus.Collector.
func (*Readers) Describe(descs chan<- *prometheus.Desc) {
	descs <- failedDesc
	descs <- heldDesc
	descs <- stalledDesc
}

// Collect implements prometheus.Collector.
func (r *Readers) Collect(metrics chan<- prometheus.Metric) {
	r.mu.Lock()
	watched := slices.Collect(maps.Keys(r.watched))
	r.mu.Unlock()
	sums := map[ReaderName]ReaderSample{}
	for _, reader := range watched {
		sum, sample := sums[reader.name], reader.sample()
		sums[reader.name] = ReaderSample{sum.Failed + sample.Failed, sum.Held + sample.Held, max(sum.Stalled, sample.Stalled)}
	}
	for name, sum := range sums {
		for desc, value := range map[*prometheus.Desc]float64{failedDesc: float64(sum.Failed), heldDesc: float64(sum.Held), stalledDesc: sum.Stalled.Seconds()} {
			metrics <- prometheus.MustNewConstMetric(desc, prometheus.GaugeValue, value, name.Kind, name.Namespace, name.Name, name.Part)
		}
	}
}
