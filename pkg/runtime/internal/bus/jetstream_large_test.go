package bus_test

import (
	"bytes"
	"crypto/rand"
	"encoding/base64"
	"fmt"
	"sync"
	"testing"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/bustest"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/envelope"
)

func largeShop(t *testing.T, maxPayload int32, maxPending int64) *shop {
	s := bustest.JetStream(t, func(o *server.Options) { o.MaxPayload, o.MaxPending = maxPayload, maxPending })
	return jetStreamShop(t, s, "")
}

// binaryPayload is what a source makes of a broker's message that is not JSON.
func binaryPayload(size int) []byte {
	message := make([]byte, size)
	_, _ = rand.Read(message)
	return append(base64.StdEncoding.AppendEncode([]byte(`{"body":"`), message), `"}`...)
}

func eventWith(id string, payload []byte) bus.Message {
	message := shopEvent(id)
	message.Body = envelope.NewEncoder("webhook", "shop", id[:1]).Append(nil, id, time.Now(), payload)
	return message
}

func payloadOf(t *testing.T, record *bus.Record) []byte {
	payload, err := record.Event.Payload()
	require.NoError(t, err)
	return payload
}

func TestABinaryMessageOf25MiBIsStoredReadAndKept(t *testing.T) {
	s, payload := largeShop(t, 31<<20, 128<<20), binaryPayload(25<<20)
	r := s.open(triggerOf("a"))
	require.NoError(t, s.source.Publish(t.Context(), eventWith("a1", payload)))
	s.send("a2")

	record := r.take()
	assert.True(t, bytes.Equal(payload, payloadOf(t, record)))
	r.kept = bus.Kept{"held": record}
	r.expect("a2").finish().stop()
	kept := s.open(triggerOf("a")).kept["held"]
	require.NotNil(t, kept)
	assert.True(t, bytes.Equal(payload, payloadOf(t, kept)))

	assert.ErrorIs(t, s.source.Publish(t.Context(), eventWith("a3", binaryPayload(32<<20))), bus.ErrTooLarge)
}

func TestCompressionDoesNotGetAnEventPastALowerLimit(t *testing.T) {
	assert.ErrorIs(t, largeShop(t, 8<<20, 64<<20).source.Publish(t.Context(), sized(32<<20)), bus.ErrTooLarge)
}

func TestTheReadersOfAPodFetchALargeEventInTurnAndShareIt(t *testing.T) {
	// The server cuts off a connection for which two of them wait.
	s, payload := largeShop(t, 7<<20, 8<<20), binaryPayload(7<<19)
	client := watch(t, s.config, nil)
	readers := make([]*reading, 12)
	for i := range readers {
		subscription := triggerOf("a")
		subscription.Name = fmt.Sprint("trigger-", i)
		readers[i] = s.openWith(client, subscription)
	}
	require.NoError(t, s.source.Publish(t.Context(), eventWith("a1", payload)))
	s.send("a2")

	var reading sync.WaitGroup
	for _, r := range readers {
		reading.Go(func() { r.expect("a1", "a2") })
	}
	reading.Wait()
	first := payloadOf(t, readers[0].taken[0])
	assert.True(t, bytes.Equal(payload, first))
	for _, r := range readers {
		assert.Same(t, &first[0], &payloadOf(t, r.taken[0])[0], "each has a copy of its own")
	}
}

func TestReadersThatOpenBehindALargeEventDoNotFetchItOnTheSharedConnection(t *testing.T) {
	s := largeShop(t, 7<<20, 8<<20)
	s.open(triggerOf("a")).stop()
	require.NoError(t, s.source.Publish(t.Context(), eventWith("a1", binaryPayload(7<<19))))
	s.open(triggerOf("a")).expect("a1")
}
