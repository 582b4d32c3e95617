package sensor

import (
	"context"
	"os"
	"strings"
	"testing"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go/jetstream"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/twmb/franz-go/pkg/kgo"
	"github.com/twmb/franz-go/pkg/kmsg"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/bustest"
	jsbus "github.com/millrace-dev/millrace/pkg/runtime/internal/bus/jetstream"
)

func TestASpecChangeSkipsNothingAndKeepsTheEventsOfUnchangedDependencies(t *testing.T) {
	onEachBus(t, func(_ *testing.T, w *world) {
		all := w.post("all", "(a && b) || c", ordered)
		edit := func(event string) string {
			return strings.Replace(specOf(all), "eventName: "+event, "eventName: "+event+", filters: {context: {type: webhook}}", 1)
		}
		old := w.start(all)
		w.send("a1", "c1", "a2")
		w.expect("all", "a1c1")
		old.awaitAcknowledged(w)
		old.stop()

		w.send("b2")
		kept := w.newPod(edit("b")).start()
		w.send("a3")
		w.expect("all", "a1c1", "a2b2")
		kept.awaitAcknowledged(w)
		kept.stop()

		w.newPod(edit("a")).start()
		w.send("c4")
		w.expect("all", "a1c1", "a2b2", "c4")
	})
}

// awaitAcknowledged returns once a pod with one trigger has handled all that was sent, by sending a message that it counts.
func (p *testPod) awaitAcknowledged(w *world) {
	const counter = "millrace_sensor_events_undecodable_total"
	before, marker := p.metric(counter), message("a", "")
	marker.Body = []byte("marker")
	w.publish(marker)
	p.awaitMetric(counter, before+1)
}

func TestAnAddedDependencyStartsAtNewEvents(t *testing.T) {
	t.Parallel()
	w := newWorld(t, bustest.JetStream(t).Config())
	w.start(w.post("t", "a", ordered)).stop()
	w.send("a1", "b1", "a2")
	w.start(w.post("t", "a || b", ordered))
	w.send("b2")
	w.expect("t", "a1", "a2", "b2")
}

func TestASensorMadeAgainInheritsNothing(t *testing.T) {
	onEachBus(t, func(_ *testing.T, w *world) {
		both := w.post("both", "a && b", ordered)
		first := w.start(both)
		w.send("a1")
		first.awaitAcknowledged(w)
		first.stop()
		w.send("a2", "b2")

		second := w.newPod(specOf(both))
		second.UID = "second"
		second.start()
		w.send("b3", "a3")
		w.expect("both", "a3b3")
	})
}

// assertStateIsRemoved takes what counts the keys, or the groups, and how many a trigger with a held event has.
func assertStateIsRemoved(t *testing.T, w *world, count func() int, joined int) {
	await := func(want int) { eventually(t, func(c *assert.CollectT) { assert.Equal(c, want, count()) }) }
	neighbour := w.newPod(specOf(w.post("t", "c", "")))
	neighbour.Name = "orders"
	neighbour.start()
	pod := w.start(w.post("stays", "a && b", ""), w.post("goes", "a && b", ""))
	w.send("a1", "a2")
	await(1 + 2*joined)
	pod.stop()

	pod = w.start(w.post("stays", "a && b", ""))
	await(1 + joined)
	cleaner := w.newPod("triggers: []").launch(true)
	pod.stop()
	cleaner.awaitHealth(podstatus.Health{Finished: true})
	assert.Equal(t, 1, count())
}

func TestRemovedTriggersAndCleanUpLeaveNoKeys(t *testing.T) {
	t.Parallel()
	nats := bustest.JetStream(t)
	assertStateIsRemoved(t, newWorld(t, nats.Config()), func() (count int) {
		nats.Admin(func(ctx context.Context, js jetstream.JetStream) {
			for stream := range js.ListStreams(ctx).Info() {
				if stream.Config.Name == "KV_"+jsbus.KeptBucket {
					count += int(stream.State.Msgs)
				}
			}
		})
		return count
	}, 2)
}

func TestRemovedTriggersAndCleanUpLeaveNoGroups(t *testing.T) {
	t.Parallel()
	broker := bustest.Kafka(t)
	config := broker.Config()
	config.Kafka.ConsumerGroup = &eventsv1alpha1.KafkaConsumerGroup{GroupName: "allowed"}
	admin, err := kgo.NewClient(kgo.SeedBrokers(broker.ListenAddrs()...))
	require.NoError(t, err)
	defer admin.Close()
	assertStateIsRemoved(t, newWorld(t, config), func() (count int) {
		listed, err := kmsg.NewPtrListGroupsRequest().RequestWith(t.Context(), admin)
		require.NoError(t, err)
		for _, group := range listed.Groups {
			if assert.Regexp(t, "^allowed-", group.Group); !strings.Contains(group.Group, "-sensor-") {
				count++
			}
		}
		return count
	}, 1)
}

func TestOldestStartsANewTriggerAtTheFirstRecord(t *testing.T) {
	t.Parallel()
	config := bustest.KafkaTopic(t).Config()
	config.Kafka.ConsumerGroup = &eventsv1alpha1.KafkaConsumerGroup{Oldest: true}
	w := newWorld(t, config)
	w.send("a1")
	w.start(w.post("t", "a", ordered))
	w.expect("t", "a1")
}

func TestASensorTakenOverGoesOnWhereArgosConsumersStopped(t *testing.T) {
	t.Parallel()
	nats := bustest.JetStream(t)
	w := newWorld(t, nats.Config())
	w.send("a0", "b0")
	nats.Admin(func(ctx context.Context, js jetstream.JetStream) {
		consumers := map[string]jetstream.Consumer{}
		for _, event := range []string{"a", "b"} {
			var err error
			consumers[event], err = js.CreateConsumer(ctx, jsbus.StreamName, jetstream.ConsumerConfig{
				Durable: jsbus.ArgoConsumer("orders.v1", "t", event), FilterSubject: "default.shop." + event, DeliverPolicy: jetstream.DeliverNewPolicy,
			})
			require.NoError(t, err)
		}
		w.send("b1", "a1", "c1", "a2", "b2")
		done, err := consumers["a"].Next()
		require.NoError(t, err)
		require.NoError(t, done.DoubleAck(ctx))
		_, err = consumers["b"].Next()
		require.NoError(t, err)
	})
	w.start(w.post("t", "a || b || c", ordered))
	w.expect("t", "b1", "a2", "b2")
	nats.Admin(func(ctx context.Context, js jetstream.JetStream) {
		_, err := js.Consumer(ctx, jsbus.StreamName, jsbus.ArgoConsumer("orders.v1", "t", "a"))
		assert.ErrorIs(t, err, jetstream.ErrConsumerNotFound)
	})
}

func TestASensorTakenOverBeforeArgosFirstAcknowledgementSkipsAndRepeatsNothing(t *testing.T) {
	t.Parallel()
	for _, earlier := range [][]string{nil, {"a0"}} {
		nats := bustest.JetStream(t)
		w := newWorld(t, nats.Config())
		w.send(earlier...)
		nats.Admin(func(ctx context.Context, js jetstream.JetStream) {
			consumer, err := js.CreateConsumer(ctx, jsbus.StreamName, jetstream.ConsumerConfig{
				Durable: jsbus.ArgoConsumer("orders.v1", "t", "a"), FilterSubject: "default.shop.a", DeliverPolicy: jetstream.DeliverNewPolicy,
			})
			require.NoError(t, err)
			w.send("a1", "b1", "b2", "a2", "a3")
			for range 2 {
				_, err = consumer.Next()
				require.NoError(t, err)
			}
		})
		// The server then knows only what it has stored of the consumer.
		nats.Kill()
		nats.Start()
		w.start(w.post("t", "a", ordered))
		w.expect("t", "a1", "a2", "a3")
	}
}

func TestFiringResumesAfterABusRestartWithOrWithoutItsStorage(t *testing.T) {
	t.Parallel()
	var store string
	nats := bustest.JetStream(t, func(options *server.Options) { store = options.StoreDir })
	w := newWorld(t, nats.Config())
	both := w.post("both", "a && b", ordered)
	pod := w.start(both)
	w.send("a1", "b1", "a2")
	pod.awaitAcknowledged(w)

	nats.Kill()
	nats.Start()
	w.send("b2", "a3")
	pod.awaitAcknowledged(w)

	nats.Kill()
	require.NoError(t, os.RemoveAll(store))
	nats.Start()
	w.send("b3", "a4")
	pod.awaitAcknowledged(w)

	pod.stop()
	w.start(both)
	w.send("b4")
	w.expect("both", "a1b1", "a2b2", "a3b3", "a4b4")
}

func TestAConsumerOrBucketThatIsDeletedComesBackAndNothingRepeats(t *testing.T) {
	t.Parallel()
	nats := bustest.JetStream(t)
	w := newWorld(t, nats.Config())
	both := w.post("both", "a && b", ordered)
	pod := w.start(both)
	w.send("a1", "b1", "a2")
	pod.awaitAcknowledged(w)
	nats.Admin(func(ctx context.Context, js jetstream.JetStream) {
		stream, err := js.Stream(ctx, jsbus.StreamName)
		require.NoError(t, err)
		require.NoError(t, js.DeleteKeyValue(ctx, jsbus.KeptBucket))
		require.NoError(t, stream.DeleteConsumer(ctx, <-stream.ConsumerNames(ctx).Name()))
	})
	pod.awaitAcknowledged(w)
	pod.stop()

	// The held event outlasts its original.
	nats.Admin(func(ctx context.Context, js jetstream.JetStream) {
		stream, err := js.Stream(ctx, jsbus.StreamName)
		require.NoError(t, err)
		require.NoError(t, stream.Purge(ctx))
	})
	w.start(both)
	w.send("b2")
	w.expect("both", "a1b1", "a2b2")
}

func TestABusThatRefusesAPositionShowsInStatus(t *testing.T) {
	t.Parallel()
	config := bustest.JetStream(t).Config()
	config.JetStream.StreamConfig = "retention: 2"
	w := newWorld(t, config)
	w.newPod(specOf(w.post("t", "a", ""))).launch(false).awaitFault("t", "workqueue")
}

func TestEventsThatAWrittenLimitDroppedAreCountedAndShown(t *testing.T) {
	t.Parallel()
	config := bustest.JetStream(t).Config()
	config.JetStream.StreamConfig = "maxMsgs: 2\ndiscard: 0"
	w := newWorld(t, config)
	w.start(w.post("t", "a", ordered)).stop()
	w.send("a1", "a2", "a3", "a4", "a5")
	pod := w.newPod(specOf(w.post("t", "a", ordered))).launch(false)
	w.expect("t", "a4", "a5")
	pod.awaitMetric("millrace_sensor_events_missed_total", 3)
	eventually(t, func(c *assert.CollectT) { assert.EqualValues(c, 3, pod.health().Readers["t"].Gap.Messages) })
}
