package bus_test

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/nats-io/nats.go/jetstream"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/twmb/franz-go/pkg/kadm"
	"github.com/twmb/franz-go/pkg/kerr"
	"github.com/twmb/franz-go/pkg/kfake"
	"github.com/twmb/franz-go/pkg/kmsg"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/bustest"
	jsbus "github.com/millrace-dev/millrace/pkg/runtime/internal/bus/jetstream"
)

// dividedShop is a shop whose events a team delivers. An event's key is the last character of its id.
type dividedShop struct {
	*shop
	team *team
	// positions returns the IDs of those on the bus.
	positions func() []string

	mu sync.Mutex
	// delivered has the ids in their order. An event that is stuck holds up its partition.
	delivered []string
	stuck     string
	isStuck   atomic.Bool
}

func newDividedShop(s *shop, positions func() []string) *dividedShop {
	reach := func(string) (eventsv1alpha1.BusConfig, func(bool)) { return s.config, s.cut }
	d := &dividedShop{shop: s, team: newTeam(&race{t: s.t, reach: reach}), positions: positions}
	d.team.work = d.deliver
	return d
}

func jetStreamPositions(t *testing.T, s *bustest.Server) func() []string {
	return func() (ids []string) {
		s.Admin(func(ctx context.Context, js jetstream.JetStream) {
			bucket, err := js.Stream(ctx, "KV_"+jsbus.KeptBucket)
			if errors.Is(err, jetstream.ErrStreamNotFound) {
				return
			}
			require.NoError(t, err)
			info, err := bucket.Info(ctx, jetstream.WithSubjectFilter(">"))
			require.NoError(t, err)
			for subject := range info.State.Subjects {
				ids = append(ids, strings.Split(subject, ".")[2])
			}
		})
		return ids
	}
}

func kafkaPositions(t *testing.T, topic bustest.KafkaBus) func() []string {
	return func() (ids []string) {
		admin := kadm.NewClient(topic.Client)
		groups, err := admin.ListGroups(t.Context())
		require.NoError(t, err)
		for group := range groups {
			_, rest, isOurs := strings.Cut(group, teamOwner.ID())
			if !isOurs || strings.HasPrefix(rest, "pod-") {
				continue
			}
			if offsets, err := admin.FetchOffsets(t.Context(), group); err == nil && len(offsets[topic.Name]) > 0 && offsets[topic.Name][0].At >= 0 {
				ids = append(ids, teamOwner.ID()+rest)
			}
		}
		return ids
	}
}

func inEachDividedShop(t *testing.T, test func(*testing.T, *dividedShop)) {
	t.Parallel()
	t.Run("jetstream", func(t *testing.T) {
		t.Parallel()
		s := bustest.JetStream(t)
		test(t, newDividedShop(jetStreamShop(t, s, ""), jetStreamPositions(t, s)))
	})
	t.Run("kafka", func(t *testing.T) {
		t.Parallel()
		topic := bustest.KafkaTopic(t)
		test(t, newDividedShop(kafkaShop(t, topic), kafkaPositions(t, topic)))
	})
}

func (d *dividedShop) deliver(ctx context.Context, client bus.Client, reader bus.Subscription, term bus.Term) {
	records := client.Read(term, reader)
	defer records.Close(ctx)
	for _, err := records.Open(ctx); err != nil; _, err = records.Open(ctx) {
		if !sleep.For(ctx, tick) {
			return
		}
	}
	for sleep.For(ctx, tick) {
		batch, _ := records.Next(ctx)
		for _, record := range batch {
			if !record.Foreign {
				id := idOf(record)
				if reader.Partition.Has(reader.KeyedBy+id[len(id)-1:], 0, 0) && !d.take(id) {
					d.isStuck.Store(true)
					<-ctx.Done()
					return
				}
			}
			records.Ack(record, nil)
		}
	}
}

func (d *dividedShop) take(id string) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	if id != d.stuck {
		d.delivered = append(d.delivered, id)
	}
	return id != d.stuck
}

// restart forgets what has been delivered, and sets the event that is stuck.
func (d *dividedShop) restart(stuck string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.delivered, d.stuck = nil, stuck
}

// expect waits for exactly these events, and checks the order of each key.
func (d *dividedShop) expect(ids ...string) {
	d.t.Helper()
	byKey := func(ids []string) map[byte][]string {
		keys := map[byte][]string{}
		for _, id := range ids {
			keys[id[len(id)-1]] = append(keys[id[len(id)-1]], id)
		}
		return keys
	}
	awaitValue(d.t, byKey(ids), func() map[byte][]string {
		d.mu.Lock()
		defer d.mu.Unlock()
		return byKey(d.delivered)
	})
}

func (d *dividedShop) awaitPositionsOf(readers ...bus.Subscription) {
	d.t.Helper()
	var want []string
	for _, reader := range readers {
		for _, partition := range reader.Partitions() {
			want = append(want, reader.In(partition).ID())
		}
	}
	awaitValue(d.t, slices.Sorted(slices.Values(want)), func() []string { return slices.Sorted(slices.Values(d.positions())) })
}

func TestAChangeOfThePartitionsLosesNothingAndRepeatsOnlyWhatLiesBetweenThem(t *testing.T) {
	inEachDividedShop(t, func(_ *testing.T, d *dividedShop) {
		reader := readerNamed("billing", 2)
		pods := []*teamPod{d.team.join("first", reader), d.team.join("second", reader)}
		d.awaitPositionsOf(reader)
		var due []string
		for round, next := range []struct {
			partitions int
			keyedBy    string
		}{{3, ""}, {3, "customer"}, {1, ""}, {4, ""}} {
			ids := series("a", 20*round+10, 20*round+29)
			d.expect(due...)
			d.restart(ids[10])
			d.send(ids...)
			// The partition with the stuck event stops there, and the others finish.
			partitions := reader.Partitions()
			has := func(p bus.Partition, id string) bool { return p.Has(reader.KeyedBy+id[len(id)-1:], 0, 0) }
			held := partitions[slices.IndexFunc(partitions, func(p bus.Partition) bool { return has(p, ids[10]) })]
			d.expect(append(ids[:10:10], slices.DeleteFunc(slices.Clone(ids[10:]), func(id string) bool { return has(held, id) })...)...)
			awaitValue(d.t, true, func() bool { return d.isStuck.Swap(false) })

			d.restart("")
			reader.Partition.Of, reader.KeyedBy, due = next.partitions, next.keyedBy, ids[10:]
			for _, p := range pods {
				p.offer(reader)
			}
			d.awaitPositionsOf(reader)
			d.team.awaitUnits(len(reader.Partitions()), len(pods))
		}
		d.expect(due...)
	})
}

// awaitUnits waits until so many units are spread over the pods.
func (m *team) awaitUnits(units, pods int) {
	m.t.Helper()
	awaitValue(m.t, fmt.Sprint(units, min(units, pods)), func() string {
		holders := m.holders()
		delete(holders, lead)
		return fmt.Sprint(len(holders), len(slices.Compact(slices.Sorted(maps.Values(holders)))))
	})
}

func TestAnInterruptedChangeOfThePartitionsIsFinished(t *testing.T) {
	for name, written := range map[string][]int{"before the first": {1}, "after the first": {0}, "after all": {0, 1}} {
		t.Run(name, func(t *testing.T) {
			inEachDividedShop(t, func(_ *testing.T, d *dividedShop) {
				reader := readerNamed("billing", 2)
				whole := d.open(*reader.In(bus.Partition{}))
				d.send("a1", "a2")
				whole.expect("a1", "a2").finish().stop()
				for _, index := range written {
					d.open(*reader.In(bus.Partition{Index: index, Of: 2})).stop()
				}
				ids := series("a", 10, 19)
				d.send(ids...)
				d.team.join("only", reader)
				d.expect(ids...)
				d.awaitPositionsOf(reader)
			})
		})
	}
}

func TestPartitionsKeepTheStartsOfEventsAndTheMarkOfAReplay(t *testing.T) {
	inEachDividedShop(t, func(t *testing.T, d *dividedShop) {
		trigger, replayed := triggerOf("a"), readerNamed("billing", 1)
		trigger.Owner, trigger.Labels = teamOwner, nil
		d.open(trigger).stop()
		replayed.Window.Replay = routes.Replay{Requested: moment(), Since: moment()}
		d.send("a1", "b2")
		d.open(replayed).stop()
		trigger.Events = append(trigger.Events, named("b"))
		d.open(trigger).stop()
		d.send("b3")

		trigger.Partition.Of = 3
		pod := d.team.join("only", trigger)
		d.expect("a1", "b3")
		pod.offer()
		d.team.awaitUnits(0, 1)
		d.restart("")
		pod.offer(replayed)
		d.expect("a1", "b2", "b3")
		d.restart("")
		replayed.Partition.Of = 2
		pod.offer(replayed)
		d.awaitPositionsOf(trigger, replayed)
		d.send(series("a", 4, 9)...)
		d.expect(series("a", 4, 9)...)

		pod.leave()
		replayed.Partition.Of = 5
		require.NoError(t, d.source.Forget(t.Context(), teamOwner, []bus.Subscription{replayed}))
		replayed.Partition.Of = 2
		d.awaitPositionsOf(replayed)
	})
}

func TestPartitionsChangeForAKafkaUserWhoMayNotDeleteGroups(t *testing.T) {
	t.Parallel()
	broker := bustest.Kafka(t)
	broker.Fault(kfake.Fault{Keys: []kmsg.Key{kmsg.DeleteGroups}, Err: kerr.GroupAuthorizationFailed, Count: -1})
	d := newDividedShop(kafkaShop(t, broker.KafkaBus), kafkaPositions(t, broker.KafkaBus))
	pod := d.team.join("only")
	for round, partitions := range []int{1, 2, 1} {
		pod.offer(readerNamed("billing", partitions))
		d.awaitPositionsOf(readerNamed("billing", partitions))
		d.send(series("a", 10*round, 10*round+9)...)
		d.expect(series("a", 0, 10*round+9)...)
	}
}

func TestAStoreKeepsWhatAnyPartitionOrAReaderOfAnotherPodHasNotFinished(t *testing.T) {
	t.Parallel()
	s := newPackedStore(t)
	stray := s.reader
	stray.Name = "new on another pod"
	s.reader.Partition.Of, s.plan.MaxAge = 2, time.Nanosecond
	s.plan.Readers = []bus.Subscription{s.reader}
	readers := []*reading{
		s.open(*s.reader.In(bus.Partition{})), s.open(*s.reader.In(bus.Partition{Of: 2})), s.open(*s.reader.In(bus.Partition{Index: 1, Of: 2})), s.open(stray),
	}
	keep := func() map[string]bus.StoreState {
		states, err := s.source.Client.(bus.StoreKeeper).KeepStores(t.Context(), teamOwner, []bus.StorePlan{s.plan},
			bus.RemovalPolicy{KnowsReaders: true, MayDelete: func(context.Context) error { return nil }})
		require.NoError(t, err)
		return states
	}
	for _, id := range []string{"a", "b", "c"} {
		s.append(id)
	}
	for _, r := range readers[:3] {
		keep()
		assert.EqualValues(t, 3, s.messages())
		r.expectBodies("a", "b", "c").finish().stop()
	}
	readers[3].expectBodies("a").finish().stop()
	keep()
	assert.EqualValues(t, 2, s.messages())

	s.plan.Closed = true
	keep()
	assert.Len(t, keep(), 1)
	s.open(stray).expectBodies("b", "c").finish().stop()
	assert.Empty(t, keep())
}
