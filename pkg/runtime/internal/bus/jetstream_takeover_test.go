package bus_test

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"testing"
	"time"

	"github.com/nats-io/nats.go/jetstream"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/bustest"
)

// The ids that the first release gave to triggerOf and wholeShop.
const triggerID, wholeShopID = "a6f36040ad145152-5023942c0a21c61b", "2e5e46c2dfdae795-64862213806330ea"

// releasedConsumer makes a consumer as the first release did, which has been sent some messages and has acknowledged the first few.
func releasedConsumer(t *testing.T, s *bustest.Server, suffix string, first uint64, starts string, sent, acknowledged int) {
	onStream(t, s, func(ctx context.Context, stream jetstream.Stream) {
		consumer, err := stream.CreateConsumer(ctx, jetstream.ConsumerConfig{
			Durable: "millrace-" + triggerID + suffix, DeliverPolicy: jetstream.DeliverByStartSequencePolicy, OptStartSeq: first,
			FilterSubjects: []string{"default.shop.a", "default.shop.b"}, Metadata: map[string]string{"millrace.dev/starts": starts},
			AckPolicy: jetstream.AckAllPolicy, AckWait: time.Hour, MaxAckPending: -1,
		})
		require.NoError(t, err)
		for i := range sent {
			message, err := consumer.Next()
			if require.NoError(t, err); i < acknowledged {
				require.NoError(t, message.DoubleAck(ctx))
			}
		}
	})
}

func putKey(t *testing.T, s *bustest.Server, key, value string) {
	s.Admin(func(ctx context.Context, js jetstream.JetStream) {
		_, err := js.CreateOrUpdateStream(ctx, jetstream.StreamConfig{
			Name: "KV_millrace_kept", Subjects: []string{"$KV.millrace_kept.>"},
			MaxMsgsPerSubject: 1, Discard: jetstream.DiscardNew, AllowRollup: true, DenyDelete: true,
		})
		require.NoError(t, err)
		_, err = js.Publish(ctx, "$KV.millrace_kept."+key, []byte(value))
		require.NoError(t, err)
	})
}

func durablesIn(t *testing.T, s *bustest.Server) (names []string) {
	onStream(t, s, func(ctx context.Context, stream jetstream.Stream) {
		for consumer := range stream.ListConsumers(ctx).Info() {
			if consumer.Config.Durable != "" {
				names = append(names, consumer.Name)
			}
		}
	})
	return names
}

func TestATriggerOfTheFirstReleaseGoesOnWithItsHeldEventsAndStarts(t *testing.T) {
	t.Parallel()
	server := bustest.JetStream(t)
	s := jetStreamShop(t, server, "")
	s.send("a1", "a2", "a3", "b1", "a4", "b2", "c1")
	// A replacement was cut short, and the index is ahead of the acknowledgements.
	releasedConsumer(t, server, "-b", 1, "{}", 0, 0)
	releasedConsumer(t, server, "-a", 1, `{"default.shop.b":5}`, 4, 1)
	putKey(t, server, triggerID+".2-1700000000000000000", string(shopEvent("a2").Body))
	putKey(t, server, triggerID+".index", `{"next":3,"kept":{"held":{"offset":2,"stored":1700000000000000000}}}`)

	subscription := triggerOf("a", "b", "c")
	subscription.Starts = map[bus.EventName]time.Time{named("a"): time.Unix(1, 0), named("b"): time.Unix(1, 0)}
	s.open(subscription).stop()
	assert.Empty(t, durablesIn(t, server))
	assert.ElementsMatch(t, []string{"position", "2-1700000000000000000"}, slices.Collect(maps.Keys(keysOf(t, server))))

	s.send("c2")
	r := s.open(subscription).expect("a3", "a4", "b2", "c2")
	require.Contains(t, r.kept, "held")
	assert.Equal(t, "a2", idOf(r.kept["held"]))
	assert.Empty(t, r.reported())
}

func TestATriggerOfTheFirstReleaseRepeatsWhatItHadNotAcknowledged(t *testing.T) {
	t.Parallel()
	server := bustest.JetStream(t)
	s := jetStreamShop(t, server, "")
	s.send("a1", "a2", "b1", "a3")
	releasedConsumer(t, server, "-b", 2, "", 3, 1)
	server.Kill()
	server.Start()
	s.open(triggerOf("a", "b")).expect("b1", "a3")
}

func TestASubscriptionOfTheFirstReleaseGoesOnAndSaysWhatItNeeds(t *testing.T) {
	t.Parallel()
	server := bustest.JetStream(t)
	s := jetStreamShop(t, server, "")
	s.send("a1")
	putKey(t, server, wholeShopID+".position", fmt.Sprintf(`{"next":2,"seen":%q}`, moment().Format(time.RFC3339Nano)))
	s.send("b1")
	assert.Empty(t, s.open(wholeShop()).expect("b1").reported())
	assert.Equal(t, storedPosition{2, "default", []string{"default.shop.*"}, "dispatcher team/default, billing"}, positionIn(t, server))
}

func TestAPredecessorCountsForMoreThanAStart(t *testing.T) {
	t.Parallel()
	server := bustest.JetStream(t)
	s, subscription := jetStreamShop(t, server, ""), triggerOf("a", "b")
	subscription.Predecessors = []string{"group-1", "group-2"}
	subscription.Starts = map[bus.EventName]time.Time{named("a"): moment(), named("b"): moment()}
	s.send("a1", "b1", "a2")
	onStream(t, server, func(ctx context.Context, stream jetstream.Stream) {
		consumer, err := stream.CreateConsumer(ctx, jetstream.ConsumerConfig{Durable: "group-1", FilterSubject: "default.shop.a"})
		require.NoError(t, err)
		message, err := consumer.Next()
		require.NoError(t, err)
		require.NoError(t, message.DoubleAck(ctx))
	})
	s.open(subscription).expect("b1", "a2")
	assert.Empty(t, durablesIn(t, server))
}

func TestAConsumerOfAQuietSubjectIsTakenOverWithoutAGap(t *testing.T) {
	t.Parallel()
	server := bustest.JetStream(t)
	s := jetStreamShop(t, server, dropsOld)
	s.send("a1")
	releasedConsumer(t, server, "-a", 1, "", 1, 1)
	s.send(series("c", 1, 30)...)
	s.send("a2")
	assert.Empty(t, s.open(triggerOf("a", "b")).expect("a2").reported())
}
