package bus_test

import (
	"context"
	"fmt"
	"testing"
	"time"

	"github.com/nats-io/nats.go/jetstream"
	"github.com/stretchr/testify/assert"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/bustest"
)

func (s *shop) openInPod(client bus.Client, number int, names ...string) *reading {
	subscription := triggerOf(names...)
	subscription.Name = fmt.Sprint("trigger-", number)
	return s.openWith(client, subscription)
}

func TestAPodReadsOnlyItsReadersSubjectsAndEachOnce(t *testing.T) {
	t.Parallel()
	server := bustest.JetStream(t)
	s := jetStreamShop(t, server, "")
	pod := watch(t, s.config, nil)
	readers := []*reading{s.openInPod(pod, 0, "a"), s.openInPod(pod, 1, "a", "b"), s.openInPod(pod, 2, "b", "c"), s.openInPod(pod, 3, "c")}
	round := 0
	awaitValue(t, [][]string{{"default.shop.a", "default.shop.b", "default.shop.c"}}, func() (filters [][]string) {
		round++
		a, b, c := fmt.Sprint("a", round), fmt.Sprint("b", round), fmt.Sprint("c", round)
		s.send(a, b, fmt.Sprint("d", round), c)
		for i, ids := range [][]string{{a}, {a, b}, {b, c}, {c}} {
			readers[i].expect(ids...).finish()
		}
		onStream(t, server, func(ctx context.Context, stream jetstream.Stream) {
			for consumer := range stream.ListConsumers(ctx).Info() {
				filters = append(filters, consumer.Config.FilterSubjects)
			}
		})
		return filters
	})
}

func TestAStuckReaderCountsItsOwnBacklogBesideOneThatMoves(t *testing.T) {
	t.Parallel()
	s := jetStreamShop(t, bustest.JetStream(t), "")
	pod := watch(t, s.config, nil)
	moving, stuck := s.openInPod(pod, 0, "a", "b"), s.openInPod(pod, 1, "a")
	for i := range 20 {
		s.send(fmt.Sprint("a", i), fmt.Sprint("b", i))
		moving.expect(fmt.Sprint("a", i), fmt.Sprint("b", i))
	}
	awaitValue(t, 20, stuck.Backlog)
	assert.Empty(t, stuck.expect(series("a", 0, 19)...).reported())
}

func TestASlowReaderCountsWhatAFastOneHasFetchedForIt(t *testing.T) {
	t.Parallel()
	s := jetStreamShop(t, bustest.JetStream(t), "")
	pod := watch(t, s.config, nil)
	fast, slow := s.openInPod(pod, 0, "a"), s.openInPod(pod, 1, "a")
	const events = 6 * bus.BatchRecords
	s.send(series("a", 1, events)...)
	fast.expect(series("a", 1, events)...)
	for range 3 {
		slow.poll()
		time.Sleep(300 * time.Millisecond) // An inspection comes meanwhile.
		assert.EqualValues(t, events-len(slow.ahead), slow.Backlog())
	}
}
