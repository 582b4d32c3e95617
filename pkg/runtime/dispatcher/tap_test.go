package dispatcher

import (
	"encoding/json"
	"io"
	"net"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	"github.com/millrace-dev/millrace/pkg/internal/contract/tapapi"
)

func TestATailSeesEventsThatSubscribersGetAndASubscriptionCannotTail(t *testing.T) {
	free := listen(t)
	require.NoError(t, free.Close())
	address := free.Addr().(*net.TCPAddr)
	h := start(t, func(d *dispatcher) { d.options.TapPort = address.Port })
	subscriber, replies := newSink(t, answering(http.StatusAccepted)), newSink(t, answering(http.StatusAccepted))
	h.apply(imc("c", to(subscriber)))
	h.apply(imc("loopback", duckv1.SubscriberSpec{SubscriberURI: "http://" + address.String() + "/ns/c", ReplyURI: replies.URL}))

	tail := func(channel string) func() tapapi.Frame {
		conn, err := new(net.Dialer).DialContext(t.Context(), "tcp", address.String())
		require.NoError(t, err)
		t.Cleanup(func() { _ = conn.Close() })
		require.NoError(t, conn.SetDeadline(time.Now().Add(patience)))
		_, err = io.WriteString(conn, tapapi.Topic{Namespace: "ns", Name: channel}.Hello())
		require.NoError(t, err)
		frames := json.NewDecoder(conn)
		require.NoError(t, frames.Decode(&tapapi.Frame{}))
		return func() (frame tapapi.Frame) {
			for frame.Event == nil && frame.Notice == "" {
				require.NoError(t, frames.Decode(&frame))
			}
			return frame
		}
	}
	h.applyBroker(triggerFor("t", ofType("wanted"), to(newSink(t, replying(http.StatusOK)))))
	broker, trigger := tail("broker/b"), tail("trigger/t")
	assert.Equal(t, []int{202, 202}, []int{h.publish("other", "other"), h.publish("wanted", "wanted")})
	for _, id := range []string{"other", "wanted", "reply"} {
		assert.Contains(t, string(broker().Event), `"id":"`+id+`"`)
	}
	assert.Contains(t, string(trigger().Event), `"id":"wanted"`)

	healthy, loopback := tail("c"), tail("loopback")

	assert.GreaterOrEqual(t, h.send("loopback", "1"), http.StatusInternalServerError)
	assert.Empty(t, replies.ids())
	assert.Contains(t, string(loopback().Event), `"id":"1"`)
	assert.Contains(t, loopback().Notice, "event 1 was answered with 5")

	assert.Equal(t, http.StatusAccepted, h.send("c", "2"))
	assert.Contains(t, string(healthy().Event), `"id":"2"`)
	assert.Equal(t, []string{"2"}, subscriber.ids())
}
