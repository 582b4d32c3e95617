package metrics

import (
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

// Readers is a sample of each of a pod's readers.
type Readers map[ReaderName]ReaderSample

// Add adds up the readers of one name, as when a Subscription reads two buses.
func (r Readers) Add(name ReaderName, sample ReaderSample) {
	sum := r[name]
	r[name] = ReaderSample{sum.Failed + sample.Failed, sum.Held + sample.Held, max(sum.Stalled, sample.Stalled)}
}

// ExportReaders registers the gauges of a pod's readers. It calls sample at once, and at each scrape.
func ExportReaders(registry prometheus.Registerer, sample func(Readers)) {
	registry.MustRegister(prometheus.CollectorFunc(func(metrics chan<- prometheus.Metric) {
		readers := Readers{}
		sample(readers)
		for name, sum := range readers {
			for desc, value := range map[*prometheus.Desc]float64{failedDesc: float64(sum.Failed), heldDesc: float64(sum.Held), stalledDesc: sum.Stalled.Seconds()} {
				metrics <- prometheus.MustNewConstMetric(desc, prometheus.GaugeValue, value, name.Kind, name.Namespace, name.Name, name.Part)
			}
		}
	}))
}
