package dispatcher

import (
	"context"
	"io"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
)

func TestAResendReachesOnlyTheSubscribersThatLackTheEvent(t *testing.T) {
	h, healthy, failing := start(t), newSink(t, answering(200)), newSink(t, answering(500, 500, 200))
	h.apply(imc("c", to(healthy), to(failing)))

	assert.Equal(t, []int{500, 500, 202}, []int{h.send("c", "a b"), h.send("c", "a b"), h.send("c", "a b")})
	assert.Len(t, healthy.all(), 1)
	assert.Len(t, failing.all(), 3)

	require.Equal(t, 202, h.send("c", "a b"))
	assert.Len(t, healthy.all(), 2, "once settled, the same event is the sender's own duplicate")
}

func TestAnotherEventUnderAFailedEventsIDIsDeliveredToAll(t *testing.T) {
	h, healthy, failing := start(t), newSink(t, answering(200)), newSink(t, answering(500))
	h.apply(imc("c", to(healthy), to(failing)))
	for _, data := range []string{"1", "2"} {
		require.Equal(t, 500, h.do(h.document("c", structured, `{"specversion":"1.0","id":"1","source":"s","type":"t","data":`+data+`}`)).status)
	}
	assert.Len(t, healthy.all(), 2)
}

func TestAResentBatchResumesWhereEachSubscriberStopped(t *testing.T) {
	h, healthy, failing := start(t), newSink(t, answering(200)), newSink(t, answering(200, 500, 200))
	h.apply(imc("c", to(healthy), to(failing)))

	require.Equal(t, 500, h.do(h.document("c", batch, batchOf("a", "b", "c"))).status)
	require.Equal(t, 202, h.do(h.document("c", batch, batchOf("a", "b", "c"))).status)
	assert.Equal(t, []string{"a", "b", "c"}, healthy.ids())
	assert.Equal(t, []string{"a", "b", "b", "c"}, failing.ids())
}

func TestRetriesAndTheDeadLetterFinishWithoutTheSender(t *testing.T) {
	gone := make(chan struct{})
	h, dead := start(t), newSink(t, answering(200))
	s := newSink(t, func(w http.ResponseWriter, r *http.Request, before int) {
		hanging(gone)(w, r, before)
		w.WriteHeader(http.StatusInternalServerError)
	})
	h.apply(imc("c", with(to(s), duckv1.DeliverySpec{Retry: new(int32(2)), DeadLetterSink: deadLetter(dead)})))

	ctx, hangUp := context.WithCancel(t.Context())
	go func() {
		defer close(gone)
		h.do(h.event("c", "1").WithContext(ctx))
	}()
	s.awaitCount(t, 1)
	hangUp()

	dead.awaitCount(t, 1)
	assert.Len(t, s.all(), 3)
}

func TestASubscriberGetsAThousandRequestsAtATimeAndTheRestWaitTheirTurn(t *testing.T) {
	const atATime, events = 1000, 1050
	release := make(chan struct{})
	h, hung, beside := start(t), newSink(t, hanging(release)), newSink(t, answering(200))
	h.apply(async(imc("c", to(hung), to(beside))))
	for id := range events {
		require.Equal(t, 202, h.send("c", strconv.Itoa(id)))
	}
	hung.awaitCount(t, atATime)
	beside.awaitCount(t, events)
	assert.Len(t, hung.ids(), atATime)

	close(release)
	hung.awaitCount(t, events)
}

func TestAHungSubscriberFillsOnlyItsOwnShare(t *testing.T) {
	t.Parallel()
	release := make(chan struct{})
	h := start(t, smallBuffer)
	hung, beside, elsewhere := newSink(t, hanging(release)), newSink(t, answering(200)), newSink(t, answering(200))
	h.apply(imc("c", to(hung), to(beside)))
	h.apply(imc("other", to(elsewhere)))

	const events = 50
	answers := make(chan answer, events)
	for i := range events {
		go func() { answers <- h.do(h.event("c", strconv.Itoa(i))) }()
		beside.awaitCount(t, i+1)
		eventually(t, "the event to hang or be refused", func() bool { return len(hung.all())+len(answers) == i+1 })
	}
	held := len(hung.all())
	assert.Less(t, held, 10, "a share of 1 MiB holds only a few waiting senders")
	for range events - held {
		refusal := <-answers
		assert.Equal(t, 429, refusal.status)
		assert.Equal(t, "1", refusal.header.Get("Retry-After"))
	}
	assert.Equal(t, 202, h.send("other", "x"))

	close(release)
	for range held {
		assert.Equal(t, 202, (<-answers).status)
	}
	require.Equal(t, 202, h.send("c", strconv.Itoa(events-1)))
	assert.Len(t, beside.all(), events, "the resend skipped the subscriber that had the event")
	assert.Contains(t, h.get("/metrics"), "millrace_buffered_bytes 0\n")
}

func TestAnAsyncChannelRefusesWhenAQueueIsFullAndDeliversAllItAccepted(t *testing.T) {
	t.Parallel()
	release := make(chan struct{})
	h, hung, beside := start(t, smallBuffer), newSink(t, hanging(release)), newSink(t, answering(200))
	h.apply(async(imc("c", to(hung), to(beside))))

	var accepted []string
	for status := 202; status == 202; {
		require.Less(t, len(accepted), 100, "the queue has no bound")
		id := strconv.Itoa(len(accepted))
		if status = h.send("c", id); status == 202 {
			accepted = append(accepted, id)
		} else {
			require.Equal(t, 429, status)
		}
	}
	close(release)
	eventually(t, "an empty buffer", func() bool { return strings.Contains(h.get("/metrics"), "millrace_buffered_bytes 0\n") })
	assert.ElementsMatch(t, accepted, hung.ids())
	assert.ElementsMatch(t, accepted, beside.ids())
}

func (h *harness) buffered() int {
	_, rest, _ := strings.Cut(h.get("/metrics"), "\nmillrace_buffered_bytes ")
	value, _, _ := strings.Cut(rest, "\n")
	bytes, err := strconv.ParseFloat(value, 64)
	require.NoError(h.t, err)
	return int(bytes)
}

func TestSubscribersThatTakeJSONShareOneCopyOfItWhichIsCharged(t *testing.T) {
	const size, subscribers = 1 << 20, 10
	h, hung := start(t), newSink(t, hanging(nil))
	h.apply(async(imc("c", slices.Repeat([]duckv1.SubscriberSpec{with(to(hung), duckv1.DeliverySpec{Format: duckv1.FormatJSON})}, subscribers)...)))
	request := h.event("c", "1", "content-type", "text/xml")
	request.Body, request.GetBody, request.ContentLength = io.NopCloser(strings.NewReader(strings.Repeat("<", size-1)+"\n")), nil, size
	require.Equal(t, 202, h.do(request).status)

	hung.awaitCount(t, subscribers)
	assert.InEpsilon(t, 2*size, h.buffered(), 0.1)
}

func TestRepliesGetThroughWhileTheQueuesAreFull(t *testing.T) {
	t.Parallel()
	release := make(chan struct{})
	h, replies := start(t, smallBuffer), newSink(t, answering(200))
	slow := newSink(t, func(w http.ResponseWriter, r *http.Request, before int) {
		hanging(release)(w, r, before)
		replying(200)(w, r, before)
	})
	fill := func(name string, entry duckv1.SubscriberSpec) (accepted int) {
		for h.apply(async(imc(name, entry))); h.send(name, "1") == 202; accepted++ {
			require.Less(t, accepted, 100)
		}
		return accepted
	}
	accepted := fill("c", duckv1.SubscriberSpec{SubscriberURI: slow.URL, ReplyURI: replies.URL})
	fill("other", to(newSink(t, hanging(nil))))
	close(release)
	replies.awaitCount(t, accepted)
}

func TestTheAsyncAnnotationTakesEffectWithoutARestart(t *testing.T) {
	h, s := start(t), newSink(t, answering(500))
	channel := imc("c", to(s))
	h.apply(channel)
	require.Equal(t, 500, h.send("c", "1"))

	// An annotation does not raise the generation.
	h.source.Modify(async(channel.DeepCopy()))
	eventually(t, "async mode", func() bool { return h.send("c", "1") == 202 })
	h.source.Modify(channel.DeepCopy())
	eventually(t, "sync mode", func() bool { return h.send("c", "1") == 500 })
}

func TestRemovingASubscriptionStopsItsDeliveriesWhileTheChannelIsNotReady(t *testing.T) {
	h, removed, kept := start(t), newSink(t, answering(500)), newSink(t, answering(200))
	channel := imc("c", to(kept), with(to(removed), duckv1.DeliverySpec{Retry: new(int32(100)), BackoffDelay: "PT1H"}))
	channel.Status.Conditions = []duckv1.Condition{{Type: "Ready", Status: "False"}}
	h.apply(channel)
	waiting := make(chan int)
	go func() { waiting <- h.send("c", "1") }()
	removed.awaitCount(t, 1)

	channel.Spec.Subscribers = channel.Spec.Subscribers[:1]
	h.apply(channel)
	assert.Equal(t, 202, <-waiting)
	assert.Equal(t, 202, h.send("c", "2"))
	assert.Equal(t, []string{"1"}, removed.ids())
}

func TestAfterSIGTERMRequestsAreStillServedAndToldToReconnect(t *testing.T) {
	h := start(t, func(d *dispatcher) {
		d.shutdown = shutdownTimes{quiet: 2 * time.Second, listening: patience, delivering: patience}
	})
	h.apply(imc("c", to(newSink(t, answering(200)))))
	require.False(t, h.do(h.event("c", "1")).closed)

	h.terminate()
	eventually(t, "Connection: close", func() bool {
		got := h.do(h.event("c", "2"))
		require.Equal(t, 202, got.status, got.body)
		return got.closed
	})
	assert.Equal(t, 202, h.send("c", "3"))
}

func TestShutdownWaitsForAcknowledgedEvents(t *testing.T) {
	release := make(chan struct{})
	h := start(t, func(d *dispatcher) { d.shutdown.delivering = patience })
	s := newSink(t, func(w http.ResponseWriter, r *http.Request, before int) {
		hanging(release)(w, r, before)
		answering(503, 200)(w, r, before)
	})
	h.apply(async(imc("c", with(to(s), retries(1)))))
	require.Equal(t, 202, h.send("c", "1"))

	h.terminate()
	eventually(t, "the listener to close", func() bool { return h.send("unknown", "2") == 0 })
	close(release)
	<-h.stopped
	assert.Equal(t, []string{"1", "1"}, s.ids())
}

func TestAtTheEndOfTheGracePeriodAcknowledgedEventsAreDeadLetteredAndSendersToldToResend(t *testing.T) {
	h, hung, dead := start(t), newSink(t, hanging(nil)), newSink(t, answering(200))
	entry := with(to(hung), duckv1.DeliverySpec{DeadLetterSink: deadLetter(dead)})
	h.apply(async(imc("async", entry)))
	h.apply(imc("sync", entry))

	require.Equal(t, 202, h.send("async", "acknowledged"))
	var sender sync.WaitGroup
	sender.Go(func() { assert.Equal(t, 503, h.send("sync", "waiting")) })
	hung.awaitCount(t, 2)
	h.terminate()
	<-h.stopped
	sender.Wait()

	assert.Equal(t, "acknowledged", dead.only(t).ID())
	assert.Contains(t, errorData(t, dead.only(t)), "shutting down")
}

func TestAnAcknowledgedEventThatCannotBeDeliveredIsCountedAsDropped(t *testing.T) {
	h := start(t)
	h.apply(async(imc("c", to(newSink(t, answering(400))))))
	require.Equal(t, 202, h.send("c", "1"))
	eventually(t, "the count", func() bool {
		return strings.Contains(h.get("/metrics"), `millrace_events_dropped_total{namespace="ns",subscription="c-0"} 1`)
	})
}

func TestTheServiceIsReportedOnlyOnceItAnswers(t *testing.T) {
	service := listen(t)
	h := start(t, func(d *dispatcher) { d.options.ServiceURL = "http://" + service.Addr().String() })
	h.apply(imc("c"))
	h.get("/readyz")
	eventually(t, "a failed check", func() bool { return strings.Contains(h.get("/status"), "does not answer yet") })

	server := &http.Server{ReadHeaderTimeout: patience, Handler: http.HandlerFunc(func(http.ResponseWriter, *http.Request) {})}
	defer server.Close()
	go func() { _ = server.Serve(service) }()
	eventually(t, "a good check", func() bool { return !strings.Contains(h.get("/status"), "serviceError") })
}
