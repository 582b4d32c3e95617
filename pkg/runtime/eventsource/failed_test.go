package eventsource

import (
	"context"
	"net/http"
	"strings"
	"testing"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/tapapi"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/bustest"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
)

func (p *testPod) ask(verb tapapi.Verb, ids ...string) tapapi.Response {
	response := p.tap.Handle(context.Background(), tapapi.Request{Verb: verb, Namespace: p.Namespace, Name: p.Name, IDs: ids, Limit: 10})
	require.Empty(p.t, response.Refusal)
	return response
}

func (p *testPod) awaitFailed(count int) podstatus.Unfinished {
	p.t.Helper()
	eventually(p.t, func(c *assert.CollectT) { assert.Equal(c, count, p.health().Readers["in"].Failed.Count) })
	return p.health().Readers["in"].Failed
}

func TestAnEventWhoseFilterFailsIsKeptUntilItIsRetriedOrSkipped(t *testing.T) {
	t.Parallel()
	for name, newBus := range map[string]func(*testing.T) testBus{
		"JetStream": func(t *testing.T) testBus { return bustest.JetStream(t) },
		"Kafka":     func(t *testing.T) testBus { return bustest.KafkaTopic(t) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			on := newBus(t)
			withFilter := func(expression string) *testPod {
				return newPod(t, on, `webhook: {in: {port: PORT, endpoint: /in, filter: {expression: '`+expression+`'}}}`, nil).start()
			}
			broken, mended := withFilter("body.v > 3"), withFilter(`body.v != "b"`)
			for _, value := range []string{"a", "b", "c"} {
				assertAnswer(t, broken.post("/in", `{"v":"`+value+`"}`), http.StatusOK, "success")
			}
			failed := mended.ask(tapapi.List).Events
			require.Len(t, failed, 3)
			assert.Equal(t, failed[0].ID, mended.awaitFailed(3).OldestID)
			assert.Contains(t, mended.admin("/metrics").text, `millrace_reader_failed_events{kind="EventSource",name="orders",namespace="team",part="in"} 3`)

			broken.ask(tapapi.Retry, failed[0].ID)
			assert.Equal(t, 2, mended.ask(tapapi.List).Events[0].Attempts)
			assert.Empty(t, on.Messages())

			assert.Equal(t, 1, mended.ask(tapapi.Skip, failed[2].ID).Count)
			assert.Equal(t, 2, mended.ask(tapapi.Retry).Count)
			assert.Equal(t, []string{`{"v":"a"}`}, mended.bodies())
			assert.Equal(t, failed[0].ID, mended.events()[0].ID)
			broken.awaitFailed(0)
		})
	}
}

func TestAListenersMessageThatCannotBePublishedIsKeptWithItsOrigin(t *testing.T) {
	t.Parallel()
	on := bustest.JetStream(t, func(o *server.Options) { o.MaxPayload = 8 << 10 })
	p := newPod(t, on, `webhook: {in: {port: PORT, endpoint: /in}}`, nil).start()
	ctx, done := context.WithCancel(t.Context())
	p.Bus.Lead(ctx, "listener", func(ctx context.Context, term bus.Term) {
		defer done()
		s := &sink{supervisor: &supervisor{publisher: p.failed.publishers["in"], handover: patience}, term: term}
		large := source.Event{Key: "1", Payload: []byte(`{"body":"` + strings.Repeat("x", 100<<10) + `"}`), Origin: func() string { return "offset 1" }}
		for range 2 {
			require.NoError(t, s.Emit(ctx, large))
		}
		_, err := s.EmitAll(ctx, []source.Message{{Origin: "offset 2", Body: []byte("text"), Err: source.ErrNotJSON}})
		require.NoError(t, err)
	})

	failed := p.ask(tapapi.List).Events
	require.Len(t, failed, 2, "a repeat replaces the first")
	assert.Equal(t, []string{"offset 1", bus.ErrTooLarge.Error()}, []string{failed[0].Origin, failed[0].Answer})
	assert.Equal(t, []string{"offset 2", source.ErrNotJSON.Error()}, []string{failed[1].Origin, failed[1].Answer})
	p.ask(tapapi.Retry)
	assert.Equal(t, 2, p.ask(tapapi.List).Count, "they fail again, and stay")
}
