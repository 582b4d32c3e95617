package tap

import (
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/internal/contract/tapapi"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/envelope"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/event"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/wire"
)

var orders = tapapi.Topic{Namespace: "shop", Name: "orders"}

func events(id, data string) []event.Event {
	return []event.Event{{Data: []byte(data), Headers: wire.Headers{
		{Name: "ce-specversion", Value: "1.0"}, {Name: "ce-id", Value: id}, {Name: "content-type", Value: "application/json"},
	}}}
}

// client has no buffer between it and the tap, so the tap stalls whenever it does not read.
type client struct {
	net.Conn

	t      *testing.T
	frames *json.Decoder
}

func connect(t *testing.T, tap *Tap) client {
	ours, theirs := net.Pipe()
	require.NoError(t, ours.SetDeadline(time.Now().Add(time.Minute)))
	go tap.serve(t.Context(), theirs)
	return client{ours, t, json.NewDecoder(ours)}
}

func (c client) greet(topic tapapi.Topic) tapapi.Frame {
	_, err := io.WriteString(c, topic.Hello())
	require.NoError(c.t, err)
	var first tapapi.Frame
	require.NoError(c.t, c.frames.Decode(&first))
	return first
}

func (c client) next() (frame tapapi.Frame) {
	for frame.Event == nil && frame.Dropped == 0 && frame.Notice == "" {
		require.NoError(c.t, c.frames.Decode(&frame))
	}
	return frame
}

func TestAWatcherGetsItsOwnTopicAlone(t *testing.T) {
	var tap Tap
	c := connect(t, &tap)
	require.Zero(t, c.greet(orders))
	for _, other := range []tapapi.Topic{{Namespace: "bank", Name: "orders"}, {Namespace: "shop", Name: "returns"}} {
		tap.Arrived(other, events("other", "1"))
		tap.Refused(other, events("other", "1"), 502, "no")
		tap.Published(other, []byte("{}"))
	}
	tap.Arrived(orders, events("a", "{\n\"n\": 1}"))
	tap.Refused(orders, events("a", ""), 502, "a subscriber is down")
	document := envelope.NewEncoder("webhook", "orders", "placed").Append(nil, "b", time.Now(), []byte(`{"n":2}`))
	tap.Published(orders, document)
	clear(document)

	assert.JSONEq(t, `{"specversion": "1.0", "id": "a", "datacontenttype": "application/json", "data": {"n": 1}}`, string(c.next().Event))
	assert.Equal(t, "event a was answered with 502: a subscriber is down", c.next().Notice)
	assert.Regexp(t, `"subject":"placed".*"data":{"n":2}`, string(c.next().Event))
}

func TestAStalledWatcherHoldsNothingUpAndIsToldWhatItMissed(t *testing.T) {
	for _, size := range []int{1, 1 << 20, 2 * queueSize} {
		var tap Tap
		c := connect(t, &tap)
		c.greet(orders)
		const sent = 10_000
		batch := events("a", `"`+strings.Repeat("x", size)+`"`)
		for range sent {
			tap.Arrived(orders, batch)
		}
		var shown, dropped int64
		for shown+dropped < sent {
			frame := c.next()
			if dropped += frame.Dropped; frame.Event != nil {
				shown++
			}
		}
		assert.EqualValues(t, sent, shown+dropped)
		assert.Positive(t, shown)
		assert.LessOrEqual(t, shown, int64(max(1, queueSize/max(size, leastCost))))
	}
}

func TestADeliveryToTheTapLearnsNothing(t *testing.T) {
	var tap Tap
	c := connect(t, &tap)
	request, err := http.NewRequestWithContext(t.Context(), http.MethodPost, "http://127.0.0.1/shop/orders", strings.NewReader(orders.Hello()))
	require.NoError(t, err)
	go func() { _ = request.Write(c) }()
	answer, err := io.ReadAll(c)
	require.NoError(t, err)
	assert.Empty(t, answer)
	assert.Empty(t, tap.current())
}

func TestWatchersAreLimitedAndLeaveNothingBehind(t *testing.T) {
	var tap Tap
	var clients []client
	for range maxWatchers {
		clients = append(clients, connect(t, &tap))
		require.Zero(t, clients[len(clients)-1].greet(orders))
	}
	assert.Contains(t, connect(t, &tap).greet(orders).Refusal, "limit")
	for _, c := range clients {
		require.NoError(t, c.Close())
	}
	require.Eventually(t, func() bool { return len(tap.current()) == 0 }, time.Minute, time.Millisecond)
	batch := events("a", "1")
	assert.Zero(t, testing.AllocsPerRun(100, func() {
		tap.Arrived(orders, batch)
		tap.Refused(orders, batch, 502, "no")
		tap.Published(orders, batch[0].Data)
	}))
}

func BenchmarkArrived(b *testing.B) {
	for watchers := range 2 {
		b.Run(fmt.Sprint(watchers, " stalled watchers"), func(b *testing.B) {
			var tap Tap
			for range watchers {
				tap.attach(orders)
			}
			batch := events("a", "1")
			b.ReportAllocs()
			for b.Loop() {
				tap.Arrived(orders, batch)
			}
		})
	}
}

func TestATailShowsNoCredentialHeader(t *testing.T) {
	const payload = `{"header":{"X-Api-Key":["sesame"]},"body":1}`
	var tap Tap
	c := connect(t, &tap)
	require.Zero(t, c.greet(orders))
	tap.Arrived(orders, events("a", payload))
	tap.Published(orders, envelope.NewEncoder("webhook", "orders", "in").Append(nil, "b", time.Now(), []byte(payload)))
	for range 2 {
		require.Contains(t, string(c.next().Event), `"data":{"header":{"X-Api-Key":["*** Masked Auth Secret ***"]},"body":1}`)
	}
}
