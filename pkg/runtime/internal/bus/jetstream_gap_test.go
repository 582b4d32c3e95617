package bus_test

import (
	"context"
	"encoding/json"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats.go/jetstream"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/bustest"
	jsbus "github.com/millrace-dev/millrace/pkg/runtime/internal/bus/jetstream"
)

const dropsOld = "maxMsgs: 20\ndiscard: 0"

type storedPosition struct {
	Next     uint64
	Stream   string
	Subjects []string
	Reader   string
}

// keysOf returns the values in the bucket of positions, by what follows the subscription in their keys.
func keysOf(t *testing.T, s *bustest.Server) map[string][]byte {
	values := map[string][]byte{}
	s.Admin(func(ctx context.Context, js jetstream.JetStream) {
		bucket, err := js.KeyValue(ctx, jsbus.KeptBucket)
		if err != nil {
			return
		}
		keys, _ := bucket.Keys(ctx) // It fails when there are none.
		for _, key := range keys {
			if entry, err := bucket.Get(ctx, key); assert.NoError(t, err) {
				_, name, _ := strings.Cut(key, ".")
				values[name] = entry.Value()
			}
		}
	})
	return values
}

func positionIn(t *testing.T, s *bustest.Server) (at storedPosition) {
	if text, found := keysOf(t, s)["position"]; found {
		assert.NoError(t, json.Unmarshal(text, &at))
	}
	return at
}

func awaitEmpty(t *testing.T, s *bustest.Server) {
	awaitValue(t, 0, func() (held uint64) {
		onStream(t, s, func(_ context.Context, stream jetstream.Stream) { held = stream.CachedInfo().State.Msgs })
		return held
	})
}

// purgeFinished removes a subject's messages before a sequence, as a managed bus does.
func purgeFinished(t *testing.T, s *bustest.Server, subject string, before uint64) {
	s.Admin(func(ctx context.Context, js jetstream.JetStream) {
		stream, err := js.Stream(ctx, jsbus.StreamName)
		require.NoError(t, err)
		config := stream.CachedInfo().Config
		config.Metadata[jsbus.PurgesKey] = "finished"
		_, err = js.UpdateStream(ctx, config)
		require.NoError(t, err)
		require.NoError(t, stream.Purge(ctx, jetstream.WithPurgeSubject(subject), jetstream.WithPurgeSequence(before)))
	})
}

func TestEventsThatALimitPushedOutAreCountedForAReaderThatWasStopped(t *testing.T) {
	t.Parallel()
	s := jetStreamShop(t, bustest.JetStream(t), dropsOld)
	s.open(triggerOf("a")).stop()
	s.send(series("a", 1, 50)...)
	r := s.open(triggerOf("a")).expect("a31")
	assert.Equal(t, []int64{30}, r.reported())
	r.stop()
	assert.Empty(t, s.open(triggerOf("a")).expect("a31").reported(), "the gap is reported once")
}

func TestEventsThatALimitPushedOutAreCountedOnceWhileTheReaderIsStuck(t *testing.T) {
	t.Parallel()
	s := jetStreamShop(t, bustest.JetStream(t), dropsOld)
	r := s.open(triggerOf("a"))
	s.send(series("a", 1, 50)...)
	awaitValue(t, 30, r.missed)
	// These are pushed out before the reader's next inspection.
	s.send(series("a", 51, 60)...)
	r.expect(series("a", 41, 60)...)
	assert.Equal(t, int64(40), r.missed())
}

func TestAQuietEventThatABusyOnePushedOutIsCountedAlone(t *testing.T) {
	t.Parallel()
	server := bustest.JetStream(t)
	s := jetStreamShop(t, server, dropsOld)
	s.open(triggerOf("a")).stop()
	s.send(series("b", 1, 5)...)
	s.send("a1")
	s.send(series("b", 6, 15)...)
	r := s.open(triggerOf("a"))
	awaitValue(t, 6, func() uint64 { return positionIn(t, server).Next })
	s.send(series("b", 16, 24)...)
	assert.Empty(t, r.reported())
	s.send(series("b", 25, 30)...)
	awaitValue(t, 1, r.missed)
	s.send("a2")
	assert.Equal(t, []int64{1}, r.expect("a2").reported())
}

func TestAnIdleReaderMovesPastOtherSubjectsAndReportsNoGap(t *testing.T) {
	t.Parallel()
	server := bustest.JetStream(t)
	s := jetStreamShop(t, server, dropsOld)
	subscription := triggerOf("a")
	subscription.Title = "Sensor team/orders, trigger ship"
	r := s.open(subscription)
	for _, last := range []int{15, 30} {
		s.send(series("b", last-14, last)...)
		awaitValue(t, uint64(last+1), func() uint64 { r.poll(); return positionIn(t, server).Next })
	}
	assert.Equal(t, storedPosition{31, "default", []string{"default.shop.a"}, subscription.Title}, positionIn(t, server))
	r.stop()
	s.send("a1")
	assert.Empty(t, append(r.reported(), s.open(subscription).expect("a1").reported()...))
}

func TestPurgingOtherSubjectsOrFinishedEventsIsNoGap(t *testing.T) {
	t.Parallel()
	server := bustest.JetStream(t)
	s := jetStreamShop(t, server, "maxAge: 1h\ndiscard: 1")
	r := s.open(triggerOf("a"))
	s.send("a1", "b1", "b2")
	r.expect("a1").finish().stop()
	s.send("b3", "a2", "b4", "b5", "a3")
	purgeFinished(t, server, "default.shop.a", 2)
	purgeFinished(t, server, "default.shop.b", 9)
	assert.Empty(t, s.open(triggerOf("a")).expect("a2", "a3").reported())
}

func TestEventsThatExpiredUnreadAreAGapAlsoOnABusThatPurges(t *testing.T) {
	t.Parallel()
	server := bustest.JetStream(t)
	s := jetStreamShop(t, server, "maxAge: 200ms\ndiscard: 1")
	purgeFinished(t, server, "default.shop.b", 2)
	s.open(triggerOf("a")).stop()
	s.send("a1", "a2")
	awaitEmpty(t, server)
	assert.Equal(t, []int64{2}, s.open(triggerOf("a")).reported())
}

func TestAStartIsFoundInAStreamWithHoles(t *testing.T) {
	t.Parallel()
	server := bustest.JetStream(t)
	s, subscription := jetStreamShop(t, server, ""), triggerOf("a")
	s.send("a1", "b0")
	subscription.Starts = map[bus.EventName]time.Time{named("a"): moment()}
	s.send("a2")
	s.send(series("b", 1, 20)...)
	s.send("a3")
	purgeFinished(t, server, "default.shop.b", 25)
	s.open(subscription).expect("a2", "a3")
}

func TestAPositionThatVanishesIsWrittenAgainWhileTheReaderIsStuck(t *testing.T) {
	t.Parallel()
	server := bustest.JetStream(t)
	s := jetStreamShop(t, server, "")
	r := s.open(triggerOf("a"))
	s.send("a1")
	r.expect("a1")
	server.Admin(func(ctx context.Context, js jetstream.JetStream) {
		require.NoError(t, js.DeleteKeyValue(ctx, jsbus.KeptBucket))
	})
	awaitValue(t, 1, func() uint64 { return positionIn(t, server).Next })
}

func TestAStreamThatKeepsEventsByInterestKeepsThemUntilTheyAreFinished(t *testing.T) {
	t.Parallel()
	server := bustest.JetStream(t)
	s := jetStreamShop(t, server, "retention: 1")
	r := s.open(triggerOf("a"))
	s.send("a1", "b1", "a2")
	r.expect("a1").finish().expect("a2").stop()
	s.send("b2", "a3")

	r = s.open(triggerOf("a")).expect("a2", "a3").finish()
	awaitEmpty(t, server)
	assert.Empty(t, r.reported())
}

func TestABusIsBusyUntilItsRunningReadersHaveFinished(t *testing.T) {
	t.Parallel()
	server := bustest.JetStream(t)
	s := jetStreamShop(t, server, "")
	isBusy := func() (busy bool) {
		server.Admin(func(ctx context.Context, js jetstream.JetStream) {
			var err error
			busy, err = jsbus.HasUnfinished(ctx, js)
			assert.NoError(t, err)
		})
		return busy
	}
	r := s.open(triggerOf("a"))
	s.send("b1")
	assert.False(t, isBusy())
	s.send("a1")
	r.expect("a1")
	assert.True(t, isBusy())
	r.finish()
	awaitValue(t, false, isBusy)
}
