package dispatcher

import (
	"context"
	"fmt"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/nats-io/nats.go/jetstream"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	cachetesting "k8s.io/client-go/tools/cache/testing"

	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/bustest"
)

func kibibytes(count int) string { return `"` + strings.Repeat("x", count<<10) + `"` }

func TestAFullStoreRefusesNewEventsAndMakesRoomOnlyFromFinishedOnes(t *testing.T) {
	t.Parallel()
	release := make(chan struct{})
	healthy, hung := newSink(t, answering(200)), newSink(t, hanging(release))
	route := withChannel(bustest.JetStream(t), subscription("healthy", to(healthy)), subscription("hung", to(hung)))
	route.Channels[0].Retention.MaxBytes = 64 << 10
	r := startActive(t, route)

	stored := 0
	for r.sendData(fmt.Sprint(stored+1), kibibytes(4)).status == 202 {
		stored++
		require.Less(t, stored, 16)
	}
	r.awaitBus("the full store", func(b podstatus.Bus) bool { return b.Stores["c"].Full && b.Fault == "" })
	refused := r.sendData("refused", kibibytes(4))
	assert.Equal(t, 429, refused.status)
	assert.Contains(t, refused.body, "undelivered")
	large := r.sendData("large", kibibytes(17))
	assert.Equal(t, 413, large.status)
	assert.Contains(t, large.body, "a quarter of the store, 16384 bytes")

	close(release)
	for id := stored + 1; id <= 40; id++ {
		eventually(t, "room", func() bool { return r.sendData(fmt.Sprint(id), kibibytes(4)).status == 202 })
	}
	for _, s := range []*sink{healthy, hung} {
		s.awaitCount(t, 40)
		assert.ElementsMatch(t, numbers(1, 40), s.ids())
	}
}

func TestASenderWaitsForFinishedEventsToBePurged(t *testing.T) {
	t.Parallel()
	s := newSink(t, answering(200))
	route := withChannel(bustest.JetStream(t), subscription("s", to(s)))
	route.Channels[0].Retention.MaxBytes = 64 << 10
	r := startActive(t, route)

	for id := 1; id <= 30; id++ {
		require.Equal(t, 202, r.sendData(fmt.Sprint(id), kibibytes(8)).status)
		s.awaitCount(t, id)
	}
	assert.Equal(t, numbers(1, 30), s.ids())
}

func TestAnEventPastTheBussPayloadLimitGets413AndIsNotStored(t *testing.T) {
	t.Parallel()
	server := bustest.JetStream(t)
	r := startActive(t, withChannel(server))
	large := r.sendData("large", kibibytes(1024))
	assert.Equal(t, 413, large.status)
	assert.Contains(t, large.body, "the EventBus's maxPayload")
	assert.Equal(t, 202, r.sendData("smaller", kibibytes(1023)).status)
	assert.EqualValues(t, 1, storesOn(t, server)[0].Msgs)
}

func TestOldEventsArePurgedOnlyOnceEverySubscriptionHasThem(t *testing.T) {
	t.Parallel()
	server, s := bustest.JetStream(t), newSink(t, answering(200))
	route := withChannel(server, subscription("early", to(s)))
	route.Channels[0].Retention.MaxAge = time.Second
	r := startActive(t, route)
	r.store(1, 5)
	r.channel().Subscriptions = append(r.channel().Subscriptions, routes.Subscription{ID: "waiting", Name: "waiting"})
	r.update()
	r.store(6, 8)

	eventually(t, "the purge", func() bool { return storesOn(t, server)[0].FirstSeq > 5 })
	eventually(t, "the rest to be old", func() bool { return time.Since(storesOn(t, server)[0].LastTime) > 3*time.Second })
	assert.EqualValues(t, 3, storesOn(t, server)[0].Msgs)

	r.channel().Subscriptions = r.channel().Subscriptions[:1]
	r.update()
	eventually(t, "the purge of the rest", func() bool { return storesOn(t, server)[0].Msgs == 0 })
}

func TestLoweringTheLimitDropsNoUndeliveredEvent(t *testing.T) {
	t.Parallel()
	s := newSink(t, answering(200))
	r := startActive(t, withChannel(bustest.JetStream(t), routes.Subscription{ID: "s", Name: "s"}))
	for _, id := range numbers(1, 40) {
		require.Equal(t, 202, r.sendData(id, kibibytes(4)).status)
	}
	r.channel().Retention.MaxBytes = 64 << 10
	r.update()
	assert.Equal(t, 429, r.sendData("refused", kibibytes(4)).status)

	r.channel().Subscriptions[0] = subscription("s", to(s))
	r.update()
	s.awaitCount(t, 40)
	assert.ElementsMatch(t, numbers(1, 40), s.ids())
}

func TestADrainingStoreTakesNothingAndGoesOnlyWhenItIsDelivered(t *testing.T) {
	t.Parallel()
	release, server := make(chan struct{}), bustest.JetStream(t)
	s := newSink(t, hanging(release))
	r := startActive(t, withChannel(server, subscription("s", to(s))))
	r.store(1, 10, "ce-partitionkey", "k")

	r.channel().Phase = routes.Draining
	r.update()
	assert.Equal(t, 503, r.send("c", "refused"))
	r.stop()

	r = startActive(t, r.bus)
	require.Len(t, storesOn(t, server), 1)
	close(release)
	r.awaitBus("the store to go", func(b podstatus.Bus) bool { return len(b.Stores) == 0 })
	assert.Equal(t, numbers(1, 10), firstOfEach(s.ids()))
	assert.Empty(t, storesOn(t, server))
}

func TestAStoreIsKeptWhileItIsNotListedAndDeletedWhenItIsDiscarded(t *testing.T) {
	t.Parallel()
	server := bustest.JetStream(t)
	r := startActive(t, withChannel(server, routes.Subscription{ID: "s", Name: "s"}))
	r.store(1, 3)

	r.bus.Channels = nil
	r.update()
	assert.Contains(t, r.awaitBus("a report", func(podstatus.Bus) bool { return true }).Stores, "c")
	assert.EqualValues(t, 3, storesOn(t, server)[0].Msgs)

	r.bus.Channels = []routes.Channel{{Name: "c", Phase: routes.Discarded}}
	r.update()
	assert.Empty(t, storesOn(t, server))
}

func TestALostStoreIsMadeAgainAndReportedAsAGap(t *testing.T) {
	t.Parallel()
	server, s := bustest.JetStream(t), newSink(t, answering(200))
	r := startActive(t, withChannel(server, subscription("s", to(s))))
	r.store(1, 3)
	s.awaitCount(t, 3)

	server.Admin(func(ctx context.Context, js jetstream.JetStream) {
		name, err := js.StreamNameBySubject(ctx, "millrace.>")
		require.NoError(t, err)
		require.NoError(t, js.DeleteStream(ctx, name))
	})
	eventually(t, "the new store", func() bool { return r.send("c", "4") == 202 })
	s.awaitCount(t, 4)
	assert.ElementsMatch(t, numbers(1, 4), s.ids())
	r.awaitBus("the gap", func(b podstatus.Bus) bool { return !b.Subscriptions["s"].Gap.Noticed.IsZero() })
}

func TestAPodWhoseRoutesAreOutOfDatePurgesNothing(t *testing.T) {
	t.Parallel()
	server := bustest.JetStream(t)
	route := withChannel(server, routes.Subscription{ID: "waiting", Name: "waiting"})
	route.Channels[0].Retention.MaxAge = time.Second
	current := startActive(t, route)
	current.store(1, 3)
	current.stop()

	stale := &routed{secrets: cachetesting.NewFakeControllerSource(), bus: withChannel(server)}
	stale.channel().Retention.MaxAge = time.Second
	stale.write()
	var lists atomic.Int64
	stale.harness = start(t, func(d *dispatcher) {
		d.options.Namespace, d.routes = "ns", lagging{stale.secrets, current.secrets, &lists}
	})
	eventually(t, "some passes", func() bool { return lists.Load() > 4 })
	assert.EqualValues(t, 3, storesOn(t, server)[0].Msgs)
}

// lagging is a watch that has stalled after its first list.
type lagging struct {
	*cachetesting.FakeControllerSource

	live  *cachetesting.FakeControllerSource
	lists *atomic.Int64
}

func (l lagging) List(options metav1.ListOptions) (runtime.Object, error) {
	if l.lists.Add(1) == 1 {
		return l.FakeControllerSource.List(options)
	}
	return l.live.List(options)
}
