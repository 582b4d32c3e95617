package bus_test

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/nats-io/nats.go/jetstream"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/bustest"
)

// packedStore is a channel's store on JetStream with one reader. Its events are just their ids.
type packedStore struct {
	*shop
	server *bustest.Server
	plan   bus.StorePlan
	reader bus.Subscription
}

func newPackedStore(t *testing.T) *packedStore {
	server := bustest.JetStream(t)
	s := &packedStore{shop: jetStreamShop(t, server, ""), server: server, reader: wholeShop()}
	s.plan = bus.StorePlan{Store: bus.NewStore(s.reader.Owner, "orders"), MaxAge: time.Hour, MaxBytes: 1 << 30}
	s.reader.Window = &bus.Window{Store: s.plan.Store}
	s.plan.Readers = []bus.Subscription{s.reader}
	_, err := s.source.Client.(bus.StoreKeeper).KeepStores(t.Context(), s.reader.Owner, []bus.StorePlan{s.plan}, bus.RemovalPolicy{})
	require.NoError(t, err)
	return s
}

func (s *packedStore) append(ids ...string) {
	var events [][]byte
	for _, id := range ids {
		events = append(events, []byte(id))
	}
	assert.NoError(s.t, s.source.Client.(bus.StoreKeeper).Append(s.t.Context(), s.plan, events))
}

func (s *packedStore) onStream(use func(context.Context, jetstream.JetStream, *jetstream.StreamInfo)) {
	s.server.Admin(func(ctx context.Context, js jetstream.JetStream) {
		stream, err := js.Stream(ctx, s.plan.Stream)
		require.NoError(s.t, err)
		use(ctx, js, stream.CachedInfo())
	})
}

func (s *packedStore) messages() (count uint64) {
	s.onStream(func(_ context.Context, _ jetstream.JetStream, info *jetstream.StreamInfo) { count = info.State.Msgs })
	return count
}

func (r *reading) expectBodies(ids ...string) *reading {
	r.t.Helper()
	for _, id := range ids {
		require.Equal(r.t, id, string(r.take().Body))
	}
	return r
}

func TestAReaderGoesOnInTheMiddleOfAPackAndAReplayAtItsStart(t *testing.T) {
	t.Parallel()
	s := newPackedStore(t)
	s.append(series("a", 1, 10)...)
	s.append("a11")
	require.EqualValues(t, 2, s.messages())
	s.open(s.reader).expectBodies(series("a", 1, 4)...).finish().stop()
	s.open(s.reader).stop()
	r := s.open(s.reader)
	awaitValue(t, 7, r.Backlog)
	r.expectBodies(series("a", 5, 7)...).finish().expectBodies(series("a", 8, 11)...)
	awaitValue(t, 0, func() int64 { r.poll(); return r.Backlog() })
	r.stop()

	s.reader.Window.Replay = routes.Replay{Requested: time.Now(), Since: time.Now().Add(-time.Hour)}
	s.open(s.reader).expectBodies(series("a", 1, 11)...).finish().stop()
	s.append("a12")
	s.open(s.reader).expectBodies("a12")
}

func TestTheBacklogCountsTheEventsOfPacks(t *testing.T) {
	t.Parallel()
	s := newPackedStore(t)
	s.append(series("a", 1, 1000)...)
	r := s.open(s.reader)
	awaitValue(t, 1000, r.Backlog)
	s.append(series("a", 1001, 1010)...)
	awaitValue(t, 1010, r.Backlog)
	r.expectBodies("a1")
	awaitValue(t, 1009, func() int64 { return r.Backlog() + int64(len(r.ahead)) })
	r.expectBodies(series("a", 2, 1010)...)
	awaitValue(t, 0, r.Backlog)
}

func TestConcurrentAppendsAreEachStoredOnceAndInOrder(t *testing.T) {
	t.Parallel()
	s := newPackedStore(t)
	const senders, each = 32, 40
	var sending sync.WaitGroup
	for sender := range senders {
		sending.Go(func() {
			for i := 0; i < each; i += 2 {
				s.append(fmt.Sprint(sender, " ", i), fmt.Sprint(sender, " ", i+1))
			}
		})
	}
	sending.Wait()
	s.append("end")
	r, next := s.open(s.reader), [senders]int{}
	for range senders * each {
		var sender, i int
		_, err := fmt.Sscan(string(r.take().Body), &sender, &i)
		require.NoError(t, err)
		require.Equal(t, next[sender], i)
		next[sender]++
	}
	r.expectBodies("end")
}

func TestNothingIsPackedForAnActivePodOfTheFirstRelease(t *testing.T) {
	t.Parallel()
	s := newPackedStore(t)
	s.onStream(func(ctx context.Context, js jetstream.JetStream, info *jetstream.StreamInfo) {
		info.Config.Subjects = []string{s.plan.Subject + ".open"}
		_, err := js.UpdateStream(ctx, info.Config)
		require.NoError(t, err)
	})
	s.append(series("a", 1, 10)...)
	assert.EqualValues(t, 10, s.messages())
	s.open(s.reader).expectBodies(series("a", 1, 10)...).finish().stop()
	var released storedPosition
	assert.Error(t, json.Unmarshal(keysOf(t, s.server)["position"], &released), "it must not read on where there may be packs")
}

func TestADamagedPackIsOneRecordAndSoIsNotPassedOver(t *testing.T) {
	t.Parallel()
	s := newPackedStore(t)
	damaged := "\x02\x01a\x09b"
	require.NoError(t, s.source.Publish(t.Context(), bus.Message{ID: "1", Store: s.plan.Store, Body: []byte(damaged)}))
	s.open(s.reader).expectBodies(damaged)
}

func TestPacksThatShrinkToNothingStillComeInSmallBatches(t *testing.T) {
	t.Parallel()
	s := newPackedStore(t)
	events := slices.Repeat([]string{strings.Repeat("a", 50<<10)}, 400)
	s.append(events...)
	s.onStream(func(_ context.Context, _ jetstream.JetStream, info *jetstream.StreamInfo) {
		assert.Less(t, info.State.Bytes, uint64(1<<20))
	})
	r := s.open(s.reader).expectBodies(events[0])
	assert.Less(t, len(r.ahead)*len(events[0]), bus.BatchBytes)
	awaitValue(t, 399, func() int64 { return r.Backlog() + int64(len(r.ahead)) })
	r.expectBodies(events[1:]...)
}
