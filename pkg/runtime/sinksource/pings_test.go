package sinksource

import (
	"context"
	"net/http"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/prometheus/client_golang/prometheus/testutil"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	sourcesv1 "github.com/millrace-dev/millrace/pkg/apis/sources/v1"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/settings"
	"github.com/millrace-dev/millrace/pkg/internal/contract/sourcepod"
)

const everySecond = "* * * * * *"

func (w *world) newPing(name, schedule string) *sourcesv1.PingSource {
	source := &sourcesv1.PingSource{ObjectMeta: metav1.ObjectMeta{Namespace: "shop", Name: name, UID: types.UID("uid-" + name), Generation: 1}}
	source.Spec.Schedule, source.Spec.Sink.URI = schedule, w.sinkURL
	source.Status.SinkURI, source.Status.ObservedGeneration = w.sinkURL, 1
	return source
}

func (w *world) addPing(source *sourcesv1.PingSource) {
	_, err := w.pings.SourcesV1().PingSources(source.Namespace).Create(w.t.Context(), source, metav1.CreateOptions{})
	require.NoError(w.t, err)
}

func (w *world) updatePing(source *sourcesv1.PingSource) {
	_, err := w.pings.SourcesV1().PingSources(source.Namespace).Update(w.t.Context(), source, metav1.UpdateOptions{})
	require.NoError(w.t, err)
}

// beginAgo has new sources begin in the past, and returns the first whole second after that.
func (w *world) beginAgo(ago time.Duration) time.Time {
	moment := time.Now().Add(-ago).Truncate(time.Second).Add(time.Millisecond)
	w.handOver(sourcepod.Handover{Time: moment})
	return moment.Truncate(time.Second).Add(time.Second)
}

func tickOf(t *testing.T, e received) time.Time {
	t.Helper()
	tick, err := time.Parse(time.RFC3339, e.Get("ce-time"))
	require.NoError(t, err)
	return tick
}

func requireEachSecond(t *testing.T, first time.Time, events []received) {
	t.Helper()
	for i, e := range events {
		require.Equal(t, first.Add(time.Duration(i)*time.Second).UTC(), tickOf(t, e), "event %d", i)
	}
}

func TestAPingHasKnativesAttributesAndItsData(t *testing.T) {
	w := newWorld(t)
	source := w.newPing("a", everySecond)
	source.Spec.ContentType, source.Spec.DataBase64 = "application/json", "WzFd"
	source.Spec.CEOverrides = &duckv1.CEOverrides{Extensions: map[string]string{"Team": "blue"}}
	ctx, cancel := context.WithCancel(t.Context())
	done := make(chan error)
	go func() { done <- RunPings(ctx, settings.DefaultDispatcher(), []*sourcesv1.PingSource{source}) }()
	e := w.events(1)[0]
	cancel()
	require.NoError(t, <-done)

	assert.Equal(t, "[1]", e.body)
	assert.Regexp(t, `^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$`, e.Get("ce-id"))
	for name, want := range map[string]string{
		"ce-specversion": "1.0", "ce-type": "dev.knative.sources.ping", "ce-source": "/apis/v1/namespaces/shop/pingsources/a",
		"content-type": "application/json", "ce-team": "blue",
	} {
		assert.Equal(t, want, e.Get(name), name)
	}
}

func TestTicksOutlastAnOutageAndARolloutInOrderAndOnce(t *testing.T) {
	w := newWorld(t)
	w.addPing(w.newPing("a", everySecond))
	first := w.beginAgo(90 * time.Second)
	w.answerAll(http.StatusInternalServerError)
	old := w.start("old")
	assert.Equal(t, "the sink answered 500; events wait for it", old.reports(sinkFails).SinkFault)

	var count atomic.Int32
	w.answerWith(func(*http.Request) int {
		if count.Add(1) > 40 {
			return http.StatusServiceUnavailable
		}
		return http.StatusAccepted
	})
	w.events(40)
	next := w.start("next")
	assert.False(t, next.status().Health.Active)
	old.stop()
	w.answerAll(http.StatusAccepted)
	next.reports(isWell)
	requireEachSecond(t, first, w.events(92))
}

func TestAfterACrashARepeatedTickKeepsItsID(t *testing.T) {
	w := newWorld(t)
	w.addPing(w.newPing("a", everySecond))
	first := w.beginAgo(5 * time.Second)
	w.answerAll(http.StatusServiceUnavailable)
	old := w.start("old")
	old.reports(func(s podstatus.Source) bool { return sinkFails(s) && !s.Pending })
	atCrash, err := w.objects.Get(recordKey).MarshalJSON()
	require.NoError(t, err)
	w.answerAll(http.StatusAccepted)
	w.events(5)
	old.stop()
	before := w.events(5)

	w.objects.Merge(recordKey, string(atCrash))
	w.timing.seize = 50 * time.Millisecond
	w.start("next")
	again := w.events(2 * len(before))[len(before):]
	requireEachSecond(t, first, again)
	for i, e := range before {
		assert.Equal(t, e.Get("ce-id"), again[i].Get("ce-id"))
	}
	assert.NotEqual(t, before[0].Get("ce-id"), before[1].Get("ce-id"))
}

func TestAPodWhoseRecordWasTakenStandsBy(t *testing.T) {
	w := newWorld(t)
	w.addPing(w.newPing("a", everySecond))
	p := w.start("old")
	p.reports(isWell)
	w.annotate(sourcepod.HolderAnnotation, "next")
	w.until("it stands by", func() bool { return !p.status().Health.Active })
	p.stop()
	assert.Equal(t, "next", w.objects.Get(recordKey).GetAnnotations()[sourcepod.HolderAnnotation])
}

func TestNothingIsSentWhileKnativeHoldsTheRecord(t *testing.T) {
	w := newWorld(t)
	w.addPing(w.newPing("a", everySecond))
	w.annotate(sourcepod.HolderAnnotation, sourcepod.KnativeHolder)
	w.timing.seize = 0
	p := w.start("ours")
	w.until("it has looked several times", func() bool { return len(w.objects.Requests()) > 5 })
	require.False(t, p.status().Health.Active)

	first := w.beginAgo(3 * time.Second)
	requireEachSecond(t, first, w.events(3))
	p.stop()
	assert.Empty(t, w.objects.Get(recordKey).GetAnnotations())
}

func TestOldTicksAreDroppedAndCountedButNeverTheLatest(t *testing.T) {
	w := newWorld(t)
	w.timing.giveUp = time.Nanosecond
	w.addPing(w.newPing("a", "@yearly"))
	year := time.Now().UTC().Year()
	w.handOver(sourcepod.Handover{Time: time.Date(year-3, time.June, 1, 0, 0, 0, 0, time.UTC)})
	p := w.start("only")
	assert.Equal(t, year, tickOf(t, w.events(1)[0]).Year())
	assert.Contains(t, p.reports(hasDropped).DropCause, "could not be delivered within")
	assert.InDelta(t, 2, testutil.ToFloat64(p.metrics.Of("shop", "pingsource/a").Dropped), 0)
}

func TestASinkThatRefusesEveryTickIsReported(t *testing.T) {
	w := newWorld(t)
	w.addPing(w.newPing("a", everySecond))
	w.beginAgo(5 * time.Second)
	w.answerAll(http.StatusBadRequest)
	report := w.start("only").reports(sinkFails)
	assert.Equal(t, "the sink answered 400; such events are dropped", report.SinkFault)
	assert.Equal(t, "the sink answered 400", report.DropCause)
}

func TestASlowSinkGetsTicksSideBySideAndHoldsUpNoOtherSource(t *testing.T) {
	w := newWorld(t)
	w.timing.overtake = time.Millisecond
	w.addPing(w.newPing("slow", everySecond))
	w.addPing(w.newPing("well", everySecond))
	w.beginAgo(30 * time.Second)
	var hanging atomic.Int32
	hang := make(chan struct{})
	release := sync.OnceFunc(func() { close(hang) })
	defer release()
	w.answerWith(func(r *http.Request) int {
		if r.Header.Get("ce-source") == "/apis/v1/namespaces/shop/pingsources/slow" {
			hanging.Add(1)
			<-hang
		}
		return http.StatusAccepted
	})
	w.start("only")
	w.until("the slow sink has its fill", func() bool { return hanging.Load() >= maxTicksInFlight })
	w.events(30)
	assert.EqualValues(t, maxTicksInFlight, hanging.Load())
}

func TestTicksWaitWhileThereIsNoSinkAndThenTakeTheNewData(t *testing.T) {
	w := newWorld(t)
	source := w.newPing("a", everySecond)
	w.addPing(source)
	first := w.beginAgo(3 * time.Second)
	w.answerAll(http.StatusNotFound)
	p := w.start("only")
	p.reports(sinkFails)

	source.Status.SinkURI = ""
	w.updatePing(source)
	p.reports(isWell)
	source.Generation, source.Spec.Data = 2, "new"
	source.Status.ObservedGeneration, source.Status.SinkURI = 2, w.sinkURL+"/new"
	w.answerWith(func(r *http.Request) int {
		return map[string]int{"/": http.StatusNotFound, "/new": http.StatusAccepted}[r.URL.Path]
	})
	w.updatePing(source)
	events := w.events(3)
	requireEachSecond(t, first, events)
	assert.Equal(t, "new", events[0].body)
}

func TestANewScheduleBeginsAtThePresent(t *testing.T) {
	w := newWorld(t)
	source := w.newPing("a", "@yearly")
	w.addPing(source)
	w.handOver(sourcepod.Handover{Time: time.Date(time.Now().UTC().Year(), time.January, 1, 0, 0, 0, 1, time.UTC)})
	p := w.start("only")
	p.reports(isWell)

	edited := time.Now()
	source.Generation, source.Status.ObservedGeneration, source.Spec.Schedule = 2, 2, everySecond
	w.updatePing(source)
	assert.True(t, tickOf(t, w.events(1)[0]).After(edited))

	require.NoError(t, w.pings.SourcesV1().PingSources("shop").Delete(t.Context(), "a", metav1.DeleteOptions{}))
	w.until("its report goes", func() bool { return len(p.status().Channels) == 0 })
}
