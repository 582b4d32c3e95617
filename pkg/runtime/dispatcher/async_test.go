package dispatcher

import (
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
)

func (h *harness) sendAll(channel string, ids []string) {
	h.t.Helper()
	for _, id := range ids {
		require.Equal(h.t, http.StatusAccepted, h.send(channel, id))
	}
}

func (h *harness) awaitEmptyBuffer() {
	h.t.Helper()
	eventually(h.t, "an empty buffer", func() bool { return h.buffered() == 0 })
}

func TestABurstOnAnAsyncChannelReachesABusySubscriberWholeAndOnce(t *testing.T) {
	const events, slots = 300, 10
	var taken sync.Map
	busy, release := make(chan struct{}, slots), make(chan struct{})
	h, s := start(t), newSink(t, func(w http.ResponseWriter, r *http.Request, _ int) {
		select {
		case busy <- struct{}{}:
			<-release
			time.Sleep(10 * time.Millisecond)
			_, twice := taken.Swap(r.Header.Get("Ce-Id"), true)
			assert.False(t, twice)
			<-busy
		default:
			w.WriteHeader(http.StatusServiceUnavailable)
		}
	})
	h.apply(async(imc("c", to(s))))
	h.sendAll("c", numbers(1, events))
	s.awaitCount(t, 2*slots)
	close(release)

	h.awaitEmptyBuffer()
	for _, id := range numbers(1, events) {
		_, arrived := taken.Load(id)
		require.True(t, arrived, id)
	}
	assert.Less(t, len(s.all()), 4*events)
}

func TestAnAsyncChannelWaitsOutEveryAnswerAboutTheSubscriber(t *testing.T) {
	h, sinks := start(t), map[int]*sink{}
	for _, status := range []int{401, 403, 404, 408, 409, 429, 500, 503} {
		sinks[status] = newSink(t, answering(status, status, 200))
		h.apply(async(imc(fmt.Sprint("c", status), to(sinks[status]))))
		h.sendAll(fmt.Sprint("c", status), []string{"1"})
	}
	h.awaitEmptyBuffer()
	for status, s := range sinks {
		assert.Len(t, s.all(), 3, status)
	}
}

func TestADeadSubscriberGetsProbesWhileItsQueueFillsAndThenAllThatWasAccepted(t *testing.T) {
	var recovered atomic.Bool
	taken := newSink(t, answering(200))
	h, s := start(t, smallBuffer), newSink(t, func(w http.ResponseWriter, r *http.Request, _ int) {
		if !recovered.Load() {
			w.WriteHeader(http.StatusServiceUnavailable)
			return
		}
		taken.Config.Handler.ServeHTTP(w, r)
	})
	h.apply(async(imc("c", to(s))))
	began, accepted := time.Now(), 0
	for status := h.send("c", "1"); status != http.StatusTooManyRequests; status = h.send("c", strconv.Itoa(accepted+1)) {
		require.Equal(t, http.StatusAccepted, status)
		require.Less(t, accepted, 100, "the queue has no bound")
		accepted++
	}
	// Each event has one attempt, 8 more are saved up, and time allows 2 a second.
	s.awaitCount(t, accepted+8+3)
	assert.LessOrEqual(t, float64(len(s.all())), float64(accepted+8)+2*time.Since(began).Seconds())

	recovered.Store(true)
	h.awaitEmptyBuffer()
	assert.ElementsMatch(t, numbers(1, accepted), taken.ids())
}

func TestEventsThatAlwaysFailDoNotStopAnAsyncChannel(t *testing.T) {
	taken := newSink(t, answering(200))
	h, s := start(t), newSink(t, func(w http.ResponseWriter, r *http.Request, _ int) {
		if r.Header.Get("Ce-Id") == "poison" {
			w.WriteHeader(http.StatusInternalServerError)
			return
		}
		taken.Config.Handler.ServeHTTP(w, r)
	})
	h.apply(async(imc("c", to(s))))
	h.sendAll("c", strings.Fields(strings.Repeat("poison ", 10)))
	s.awaitCount(t, 11)
	h.sendAll("c", numbers(1, 200))
	taken.awaitCount(t, 200)
}

func TestAnAsyncChannelDeadLettersAfterTheWrittenRetriesAndHoldsWhatThatSinkRefuses(t *testing.T) {
	h, s, dead := start(t), newSink(t, answering(503)), newSink(t, answering(503, 503, 200))
	h.apply(async(imc("c", with(to(s), duckv1.DeliverySpec{Retry: new(int32(1)), DeadLetterSink: deadLetter(dead)}))))
	h.sendAll("c", []string{"1"})
	h.awaitEmptyBuffer()
	assert.Len(t, s.all(), 4)
	assert.Len(t, dead.all(), 3)
}

func TestHeldEventsFollowTheirSubscriberToANewAddress(t *testing.T) {
	for _, scope := range []string{"cluster", "namespace"} {
		t.Run(scope, func(t *testing.T) {
			h, former, moved := start(t), newSink(t, answering(503)), newSink(t, answering(200))
			channel := async(imc("c", to(former), to(former)))
			h.apply(channel)
			h.sendAll("c", numbers(1, 3))
			former.awaitCount(t, 6)

			h.source.Modify(annotated(channel, messagingv1.ScopeAnnotation, scope).DeepCopy())
			h.await("c", func(c podstatus.Channel) bool { return (c.UID == "") == (scope == "namespace") })
			channel.Spec.Subscribers, channel.Generation = channel.Spec.Subscribers[1:], 2
			channel.Spec.Subscribers[0].SubscriberURI = moved.URL
			h.source.Modify(channel)
			h.awaitEmptyBuffer()
			assert.ElementsMatch(t, numbers(1, 3), moved.ids())
		})
	}
}

func TestAPodThatStopsGivesItsHeldEventsToAnotherForTheirSubscriberAlone(t *testing.T) {
	var recovered atomic.Bool
	beside, taken := newSink(t, answering(200)), newSink(t, answering(200))
	down := newSink(t, func(w http.ResponseWriter, r *http.Request, _ int) {
		if !recovered.Load() {
			w.WriteHeader(http.StatusServiceUnavailable)
			return
		}
		taken.Config.Handler.ServeHTTP(w, r)
	})
	next := start(t)
	stopping := start(t, func(d *dispatcher) { d.options.ServiceURL = next.url })
	next.apply(async(imc("c", to(beside), to(down))))
	stopping.apply(async(imc("c", to(beside), to(down))))
	for _, id := range numbers(1, 20) {
		require.Equal(t, http.StatusAccepted, stopping.send("c", id, "x-request-id", "r"))
	}
	eventually(t, "the other subscriber's deliveries", func() bool {
		return strings.Contains(stopping.get("/metrics"), `millrace_events_delivered_total{namespace="ns",subscription="c-0"} 20`)
	})
	stopping.client.CloseIdleConnections()
	stopping.terminate()
	<-stopping.stopped

	recovered.Store(true)
	next.awaitEmptyBuffer()
	require.ElementsMatch(t, numbers(1, 20), taken.ids())
	assert.Len(t, beside.all(), 20)
	assert.JSONEq(t, `{"n":1}`, string(down.all()[len(down.all())-1].Data()))
	assert.Equal(t, "r", taken.all()[0].header.Get("X-Request-Id"))
	assert.Equal(t, http.StatusNotFound, next.send("c", "21", "millrace-subscriber", "unknown"))
}
