package metrics

import (
	"testing"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promhttp"
	"github.com/stretchr/testify/assert"

	"github.com/millrace-dev/millrace/test/metricdocs"
)

func scrape(t *testing.T, registry *prometheus.Registry) string {
	t.Helper()
	return metricdocs.Scrape(t, promhttp.HandlerFor(registry, promhttp.HandlerOpts{}))
}

func TestEachPodExportsWhatIsDocumented(t *testing.T) {
	set := NewSet(func() int { return 0 })
	set.Spans()
	set.Refused(400)
	s := set.Subscription("ns", "s")
	for _, counter := range []*Counter{set.Accepted("ns", "c"), &s.Delivered, &s.Retried, &s.DeadLettered, &s.Failed, &s.Dropped, &s.Missed, &s.Expired} {
		counter.Add(1)
	}
	s.Dispatched(200, time.Second)
	s.SetBacklog(1)
	readers := func(readers Readers) { readers.Add(ReaderName{}, ReaderSample{}) }
	ExportReaders(set.Registry, readers)
	metricdocs.AssertExported(t, "millrace-dispatcher", scrape(t, set.Registry))

	registry := NewRegistry()
	NewSource(registry, "ns", "s", func() int { return 0 }).Event("e")
	ExportReaders(registry, readers)
	metricdocs.AssertExported(t, "millrace-source", scrape(t, registry))

	registry = NewRegistry()
	sensor := NewSensor(registry, "ns", "s")
	sensor.Action("t")
	sensor.FilterErrors.WithLabelValues("t", "d")
	sensor.Undecodable.WithLabelValues("t")
	sensor.Missed.WithLabelValues("t")
	ExportReaders(registry, readers)
	sensor.Backlog("t", func() int64 { return 0 })
	metricdocs.AssertExported(t, "millrace-sensor", scrape(t, registry))

	registry = NewRegistry()
	NewSinkSources(registry).Of("ns", "pingsource/p")
	metricdocs.AssertExported(t, "millrace-knative", scrape(t, registry))

	registry = NewRegistry()
	NewConsumer(registry, "p", "g")
	metricdocs.AssertExported(t, "millrace-consumer", scrape(t, registry))
}

func TestReadersOfOneNameAddUpWhileTheyAreListed(t *testing.T) {
	var samples []ReaderSample
	registry := prometheus.NewRegistry()
	ExportReaders(registry, func(readers Readers) {
		for _, sample := range samples {
			readers.Add(ReaderName{Name: "s"}, sample)
		}
	})
	samples = []ReaderSample{{Failed: 1, Stalled: 5 * time.Second}, {Failed: 2, Stalled: time.Second}}
	assert.Contains(t, scrape(t, registry), `millrace_reader_failed_events{kind="",name="s",namespace="",part=""} 3`)
	assert.Contains(t, scrape(t, registry), `millrace_reader_stalled_seconds{kind="",name="s",namespace="",part=""} 5`)
	samples = nil
	assert.NotContains(t, scrape(t, registry), `name="s"`)
}

func TestABacklogIsWhatIsQueuedAndStoredFromItsFirstEventUntilItsLastUserGoes(t *testing.T) {
	set := NewSet(func() int { return 0 })
	inMemory, durable := set.Subscription("ns", "s"), set.Subscription("ns", "s")
	assert.NotContains(t, scrape(t, set.Registry), `subscription="s"`)
	inMemory.AddBacklog(2)
	durable.SetBacklog(5)
	inMemory.Delete()
	assert.Contains(t, scrape(t, set.Registry), `millrace_subscription_backlog_events{namespace="ns",subscription="s"} 7`)
	durable.Delete()
	assert.NotContains(t, scrape(t, set.Registry), `subscription="s"`)
}
