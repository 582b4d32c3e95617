package dispatcher

import (
	"context"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/nats-io/nats.go/jetstream"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/bustest"
	jsbus "github.com/millrace-dev/millrace/pkg/runtime/internal/bus/jetstream"
)

func onBothBuses(t *testing.T, test func(*testing.T, eventsv1alpha1.BusConfig)) {
	t.Parallel()
	t.Run("JetStream", func(t *testing.T) { t.Parallel(); test(t, bustest.JetStream(t).Config()) })
	t.Run("Kafka", func(t *testing.T) { t.Parallel(); test(t, bustest.KafkaTopic(t).Config()) })
}

func byCustomer(s *sink) routes.Subscription {
	keyed := subscription("s", to(s))
	keyed.PartitionKey = "body.customer"
	return keyed
}

const order = `{"body":{"customer":"ada"}}`

func TestASourcesEventsArriveAsPlainCloudEventsInOrderAcrossARestart(t *testing.T) {
	onBothBuses(t, func(t *testing.T, config eventsv1alpha1.BusConfig) {
		publish, s := sourceOn(t, config), newSink(t, answering(200))
		publish("hook", "before", order)
		r := startActive(t, withSource(config, byCustomer(s)))
		for _, id := range numbers(1, 20) {
			publish("hook", id, order)
			publish("hook-2", "other"+id, order)
		}
		s.awaitCount(t, 20)
		r.stop()
		publish("hook", "21", order)
		startActive(t, r.bus)
		s.awaitCount(t, 21)

		assert.Equal(t, numbers(1, 21), s.ids())
		got := s.all()[0]
		assert.Equal(t, []string{"hook", "webhook", "example", "application/json"}, []string{got.Source(), got.Type(), got.Subject(), got.DataContentType()})
		assert.Equal(t, "ada", got.Extensions()["partitionkey"])
		assert.JSONEq(t, order, string(got.Data()))
	})
}

func TestASourcesEventsAreReplayedOnce(t *testing.T) {
	onBothBuses(t, func(t *testing.T, config eventsv1alpha1.BusConfig) {
		publish, s := sourceOn(t, config), newSink(t, answering(200))
		r := startActive(t, withSource(config, byCustomer(s)))
		publish("hook", "1", order)
		time.Sleep(5 * time.Millisecond) // Kafka's times are in milliseconds.
		since := time.Now()
		publish("hook", "2", order)
		s.awaitCount(t, 2)

		r.bus.Sources[0].Subscriptions[0].Replay = routes.Replay{Since: since, Requested: time.Now()}
		r.update()
		s.awaitCount(t, 3)
		r.stop()
		startActive(t, r.bus)
		publish("hook", "3", order)
		eventually(t, "the last event", func() bool { return slices.Contains(s.ids(), "3") })
		assert.Equal(t, []string{"1", "2", "2", "3"}, s.ids())
	})
}

func TestEventsThatTheBusDroppedUnreadAreReportedAsAGap(t *testing.T) {
	t.Parallel()
	server, s := bustest.JetStream(t), newSink(t, answering(200))
	publish := sourceOn(t, server.Config())
	r := startActive(t, withSource(server.Config(), byCustomer(s)))
	r.stop()
	for id := range 10 {
		publish("hook", fmt.Sprint(id+1), order)
	}
	keepLast(t, server, 3)

	r = startActive(t, r.bus)
	s.awaitCount(t, 3)
	assert.Equal(t, numbers(8, 10), s.ids())
	r.awaitBus("the gap", func(b podstatus.Bus) bool { return b.Subscriptions["s"].Gap.Messages == 7 })
	assert.Contains(t, r.get("/metrics"), `millrace_events_missed_total{namespace="ns",subscription="s"} 7`)
}

func TestAPositionThatIsOpenedLateStartsAtTheSubscriptionsCreation(t *testing.T) {
	onBothBuses(t, func(t *testing.T, config eventsv1alpha1.BusConfig) {
		publish, s := sourceOn(t, config), newSink(t, answering(200))
		publish("hook", "before", order)
		time.Sleep(5 * time.Millisecond) // Kafka's times are in milliseconds.
		created := byCustomer(s)
		created.Start = time.Now()
		publish("hook", "1", order)

		startActive(t, withSource(config, created))
		publish("hook", "2", order)
		eventually(t, "the last event", func() bool { return slices.Contains(s.ids(), "2") })
		assert.Equal(t, numbers(1, 2), s.ids())
	})
}

func TestAGapIsReportedWhileTheSubscriptionIsStuckAndCountedOnce(t *testing.T) {
	t.Parallel()
	server, s := bustest.JetStream(t), newSink(t, answering(200))
	publish := sourceOn(t, server.Config())
	r := startActive(t, withSource(server.Config(), routes.Subscription{ID: "s", Name: "s"}))
	for _, id := range numbers(1, 601) {
		publish("hook", id, order)
	}
	keepLast(t, server, 1)
	r.awaitBus("the gap", func(b podstatus.Bus) bool { return b.Subscriptions["s"].Gap.Messages > 0 })

	r.bus.Sources[0].Subscriptions[0] = byCustomer(s)
	r.update()
	s.awaitCount(t, 1)
	assert.Contains(t, r.get("/metrics"), `millrace_events_missed_total{namespace="ns",subscription="s"} 600`+"\n")
}

func keepLast(t *testing.T, server *bustest.Server, messages uint64) {
	server.Admin(func(ctx context.Context, js jetstream.JetStream) {
		stream, err := js.Stream(ctx, jsbus.StreamName)
		require.NoError(t, err)
		require.NoError(t, stream.Purge(ctx, jetstream.WithPurgeKeep(messages)))
	})
}
