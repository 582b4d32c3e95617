package durable

import (
	"crypto/rand"
	"errors"
	"net/http"
	goruntime "runtime"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/runtime"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/internal/contract/tapapi"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/bustest"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/event"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/wire"
)

func incompressible(size int) []byte {
	data := make([]byte, size)
	_, _ = rand.Read(data)
	return data
}

func TestEachTriggerGetsItsOwnEventsInOrderFromItsOwnPosition(t *testing.T) {
	onEachBus(t, func(t *testing.T, config eventsv1alpha1.BusConfig) {
		var isDown atomic.Bool
		isDown.Store(true)
		even, all, none := newSink(t, nil), newSink(t, nil), newSink(t, nil)
		odd := newSink(t, func(w http.ResponseWriter, _ *http.Request) {
			if isDown.Load() {
				w.WriteHeader(http.StatusServiceUnavailable)
			}
		})
		unfiltered := trigger("all", "", all.URL)
		unfiltered.Filter, unfiltered.Partitions = routes.Filter{}, 3
		p := startPod(t, withBroker(config, 1<<30, trigger("even", "even", even.URL), trigger("odd", "odd", odd.URL), trigger("none", "x", none.URL), unfiltered))

		p.send(1, 21, "even", "odd")
		p.send(22, 41, "even", "odd")
		even.await(20)
		all.await(41)
		p.stop()
		isDown.Store(false)
		p = startPod(t, p.route)
		p.send(42, 43, "even", "odd")

		assert.Equal(t, numbers(2, 42, 2), even.await(21))
		assert.Equal(t, numbers(1, 43, 1), all.await(43))
		eventually(t, "the last odd event", func() bool { return slices.Contains(odd.await(0), "43") })
		assert.Equal(t, numbers(1, 43, 2), slices.Compact(odd.await(0)))
		assert.Empty(t, none.await(0))
		for id, reported := range p.Report()["default"].Subscriptions {
			assert.Zero(t, reported.Gap, id)
		}
	})
}

func TestEventsWaitForATriggerThatIsInvalidOrUnresolvedAndEditsKeepItsPosition(t *testing.T) {
	onEachBus(t, func(t *testing.T, config eventsv1alpha1.BusConfig) {
		edited, witness := newSink(t, nil), newSink(t, nil)
		p := startPod(t, withBroker(config, 1<<30, trigger("edited", "a", edited.URL), trigger("witness", "a", witness.URL)))
		edit := func(to routes.Subscription) { p.broker().Subscriptions[0] = to; p.update() }
		p.send(1, 2, "a", "b")
		edited.await(1)

		invalid := trigger("edited", "a", edited.URL)
		invalid.Filter.Filters = []runtime.RawExtension{{Raw: []byte(`{"cesql": "type = "}`)}}
		edit(invalid)
		assert.Contains(t, p.Report()["default"].Subscriptions["edited"].Fault, "filters[0].cesql")
		p.send(3, 4, "a", "b")
		witness.await(2)
		unresolved := trigger("edited", "a", "")
		unresolved.Entry = nil
		edit(unresolved)
		p.send(5, 6, "a", "b")
		witness.await(3)

		edit(trigger("edited", "b", edited.URL))
		assert.Equal(t, []string{"2", "3", "5"}, edited.await(3))
	})
}

func TestAFailedEventIsRetriedAndAReplayRepeatedForOneTriggerAlone(t *testing.T) {
	onEachBus(t, func(t *testing.T, config eventsv1alpha1.BusConfig) {
		var isMended atomic.Bool
		other, picky := newSink(t, nil), newSink(t, func(w http.ResponseWriter, _ *http.Request) {
			if !isMended.Load() {
				w.WriteHeader(http.StatusBadRequest)
			}
		})
		began := time.Now().Add(-time.Minute)
		p := startPod(t, withBroker(config, 1<<30, trigger("picky", "a", picky.URL), trigger("other", "a", other.URL)))
		p.send(1, 3, "a", "b")
		p.await("the failed event", func(b podstatus.Bus) bool { return b.Subscriptions["picky"].Failed.Count == 1 })

		isMended.Store(true)
		request := tapapi.Request{Verb: tapapi.Retry, Namespace: "ns", Name: "picky"}
		assert.False(t, p.Handle(t.Context(), request).Serves, "there is no Subscription of that name")
		request.Kind = tapapi.TriggerKind
		assert.Equal(t, 1, p.Handle(t.Context(), request).Count)
		p.await("the retry", func(b podstatus.Bus) bool {
			return b.Subscriptions["picky"].Failed.Count == 0 && len(picky.await(0)) == 2
		})

		p.broker().Subscriptions[0].Replay = routes.Replay{Since: began, Requested: time.Now()}
		p.update()
		assert.Equal(t, []string{"2", "2", "2"}, picky.await(3))
		assert.Equal(t, []string{"2"}, other.await(1))
	})
}

func TestAnEchoEndsWithTheTTL(t *testing.T) {
	onEachBus(t, func(t *testing.T, config eventsv1alpha1.BusConfig) {
		echo, dead := newSink(t, replying("a", nil)), newSink(t, nil)
		echoing := trigger("echo", "a", echo.URL)
		echoing.Entry.Delivery = deadLettersTo(dead)
		p := startPod(t, withBroker(config, 1<<30, echoing))
		require.NoError(t, p.offer(brokerKey, newEvent(1, "a", nil).With("knativebrokerttl", "4")))
		dead.await(1)
		assert.Equal(t, []string{"", "", ""}, echo.values("Ce-Knativebrokerttl"))
	})
}

func TestAFullStoreRefusesSendersAndStillTakesReplies(t *testing.T) {
	onEachBus(t, func(t *testing.T, config eventsv1alpha1.BusConfig) {
		release := make(chan struct{})
		// Each event leads to three replies of its own size.
		repliers := newSink(t, func(w http.ResponseWriter, r *http.Request) {
			select {
			case <-release:
				replying("reply", incompressible(4<<10))(w, r)
			case <-t.Context().Done():
			}
		})
		replies := newSink(t, nil)
		p := startPod(t, withBroker(config, 64<<10,
			trigger("1", "a", repliers.URL), trigger("2", "a", repliers.URL), trigger("3", "a", repliers.URL), trigger("replies", "reply", replies.URL)))

		var stored atomic.Int64
		var senders sync.WaitGroup
		for id := range 64 {
			senders.Go(func() {
				if err := p.offer(brokerKey, newEvent(id, "a", incompressible(4<<10))); !errors.Is(err, wire.ErrNoRoom) && assert.NoError(t, err) {
					stored.Add(1)
				}
			})
		}
		senders.Wait()
		require.InDelta(t, 15, stored.Load(), 3)
		p.await("the full store", func(b podstatus.Bus) bool { return b.Stores["broker/b"].Full })

		close(release)
		replies.await(3 * int(stored.Load()))
		eventually(t, "room", func() bool { return p.offer(brokerKey, newEvent(64, "b", incompressible(4<<10))) == nil })
	})
}

func TestRepliesStopAtTheirCapAndGoOnOnceTheLimitIsRaised(t *testing.T) {
	onEachBus(t, func(t *testing.T, config eventsv1alpha1.BusConfig) {
		const limit, replySize, events = 64 << 10, 15 << 10, 100
		replier, replies, dead := newSink(t, replying("reply", incompressible(replySize))), newSink(t, nil), newSink(t, nil)
		resolved := trigger("replier", "a", replier.URL)
		resolved.Entry.Delivery = deadLettersTo(dead)
		// Nothing is purged while a Trigger is unresolved.
		p := startPod(t, withBroker(config, limit, routes.Subscription{ID: "replier", Name: "replier"}, routes.Subscription{ID: "late", Name: "late"},
			trigger("replies", "reply", replies.URL)))
		p.send(1, events, "a")
		p.broker().Subscriptions[0] = resolved
		p.update()

		const fitting = replyFactor * limit / replySize
		replies.await(fitting - 5)
		p.await("the held events", func(b podstatus.Bus) bool { return b.Subscriptions["replier"].Held.Count > 0 })
		assert.LessOrEqual(t, len(replies.await(0)), fitting)
		require.ErrorIs(t, p.offer(brokerKey, newEvent(0, "b", nil)), wire.ErrNoRoom)

		p.broker().Retention.MaxBytes = 1 << 20
		p.update()
		assert.ElementsMatch(t, numbers(1, events, 1), replies.await(events))
		assert.Empty(t, dead.await(0))
	})
}

func TestAHungTriggerKeepsOnlyItsOwnEventsOfAPackInMemory(t *testing.T) {
	// It measures the heap, and so runs alone.
	const packs, others, otherSize = 100, 20, 10 << 10
	hung := newSink(t, func(http.ResponseWriter, *http.Request) { <-t.Context().Done() })
	p := startPod(t, withBroker(bustest.JetStream(t).Config(), 1<<30, trigger("hung", "a", hung.URL)))
	heap := func() int64 {
		var stats goruntime.MemStats
		goruntime.GC()
		goruntime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc)
	}
	before := heap()
	for id := range packs {
		events := []event.Event{newEvent(id, "a", nil).With(event.PartitionKey, "k")}
		for range others {
			events = append(events, newEvent(id, "b", make([]byte, otherSize)))
		}
		require.NoError(t, p.offer(brokerKey, events...))
	}
	eventually(t, "the backlog", func() bool { return p.consumers()[0].state.reader().Backlog() == packs })
	assert.Less(t, heap()-before, int64(packs*others*otherSize/2))
	p.consumers()[0].abandon()
}

func TestARemovedTriggerLeavesItsSieveAtOnce(t *testing.T) {
	t.Parallel()
	p := startPod(t, withBroker(bustest.JetStream(t).Config(), 1<<30, idleTriggers(1, newSink(t, nil).URL)...))
	removed := p.consumers()[0]
	require.NotNil(t, removed.selected().Sieve)
	p.broker().Subscriptions = nil
	p.apply()
	assert.Nil(t, removed.selected().Sieve, "its feed could go on matching for the others by their former filters")
}

func TestTwoReplicasShareABrokersTriggersAndOneTakesOverFromTheOther(t *testing.T) {
	onEachBus(t, func(t *testing.T, config eventsv1alpha1.BusConfig) {
		replier, replies, other, none := newSink(t, replying("reply", nil)), newSink(t, nil), newSink(t, nil), newSink(t, nil)
		divided := trigger("other", "b", other.URL)
		divided.Partitions = 2
		route := withBroker(config, 1<<30, append(idleTriggers(8, none.URL), trigger("replier", "a", replier.URL), trigger("replies", "reply", replies.URL), divided)...)
		first := startPod(t, route)
		first.send(1, 10, "a", "b")

		// Events go on while some Triggers move.
		second, sent := newPod(t, "second", route), 10
		second.apply()
		second.await("the connection", func(b podstatus.Bus) bool { return b.Fault == "" })
		sendUntil := func(what string, done func() bool, pods ...*pod) {
			eventually(t, what, func() bool {
				for _, p := range pods {
					p.send(sent+1, sent+2, "a", "b")
					sent += 2
				}
				return done()
			})
		}
		sendUntil("an even share", func() bool {
			kept, moved := first.partitionsOpen(), second.partitionsOpen()
			return min(kept, moved) >= 5 && kept+moved == 12
		}, first, second)
		first.stop()
		sendUntil("the takeover", func() bool { return second.partitionsOpen() == 12 }, second)

		assert.Equal(t, numbers(2, sent, 2), replier.await(sent/2))
		assert.ElementsMatch(t, numbers(2, sent, 2), replies.await(sent/2))
		assert.Equal(t, numbers(1, sent, 2), other.await(sent/2))
		assert.Empty(t, none.await(0))
		for id, reported := range second.Report()["default"].Subscriptions {
			assert.Zero(t, reported.Gap, id)
		}
	})
}

func TestTriggersThatMatchNothingDoNotFillTheStore(t *testing.T) {
	onEachBus(t, func(t *testing.T, config eventsv1alpha1.BusConfig) {
		s := newSink(t, nil)
		p := startPod(t, withBroker(config, 256<<10, append(idleTriggers(200, s.URL), trigger("busy", "a", s.URL))...))
		for id := 1; id <= 80; id++ {
			eventually(t, "room", func() bool { return p.offer(brokerKey, newEvent(id, "a", incompressible(8<<10))) == nil })
		}
		assert.ElementsMatch(t, numbers(1, 80, 1), s.await(80))
	})
}

func TestAFormerStreamRepliesToTheBrokersAddressAndThenGoes(t *testing.T) {
	t.Parallel()
	replier, address := newSink(t, replying("reply", nil)), newSink(t, nil)
	p := startPod(t, withBroker(bustest.JetStream(t).Config(), 1<<30, routes.Subscription{ID: "t", Name: "t"}, trigger("idle", "x", replier.URL)))
	p.send(1, 1, "a")

	p.broker().Phase, p.broker().Address, p.broker().Subscriptions[0] = routes.Draining, address.URL, trigger("t", "a", replier.URL)
	p.update()
	require.ErrorIs(t, p.offer(brokerKey, newEvent(2, "a", nil)), errNoStore)
	p.await("the end of the stream", func(b podstatus.Bus) bool { return len(b.Stores) == 0 })
	assert.Equal(t, []string{"255"}, address.values("Ce-Knativebrokerttl"), "the Broker lowers it as the reply arrives")
}

func TestTriggersGoOnAfterTheBusRestarts(t *testing.T) {
	t.Parallel()
	server, a, b := bustest.JetStream(t), newSink(t, nil), newSink(t, nil)
	p := startPod(t, withBroker(server.Config(), 1<<30, append(idleTriggers(20, a.URL), trigger("a", "a", a.URL), trigger("b", "b", b.URL))...))
	p.send(1, 10, "a")
	a.await(10)
	server.Kill()
	server.Start()
	eventually(t, "the bus", func() bool { return p.offer(brokerKey, newEvent(0, "c", nil)) == nil })
	p.send(11, 12, "a", "b")
	assert.Equal(t, append(numbers(1, 10, 1), "12"), a.await(11))
	assert.Equal(t, []string{"11"}, b.await(1))
}

func TestADeadLetterThatComesBackToItsTriggerFailsAndHoldsUpNoOtherEvent(t *testing.T) {
	t.Parallel()
	picky, dead := newSink(t, func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Ce-Id") == "1" {
			w.WriteHeader(http.StatusBadRequest)
		}
	}), newSink(t, nil)
	looping := trigger("picky", "a", picky.URL)
	looping.Entry.Delivery = deadLettersTo(dead)
	looping.Entry.Delivery.DeadLetterSink.URI += brokerKey.Path()
	p := startPod(t, withBroker(bustest.JetStream(t).Config(), 1<<30, looping))

	require.NoError(t, p.offer(brokerKey, newEvent(1, "a", nil).With("knativeerrordest", picky.URL).With(event.PartitionKey, "k")))
	p.send(2, 2, "a")
	assert.Equal(t, []string{"1", "2"}, picky.await(2))
	require.Empty(t, dead.await(0))
	p.await("the failed event", func(b podstatus.Bus) bool { return b.Subscriptions["picky"].Failed.Count == 1 })
}
