package eventsource

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/internal/contract/tapapi"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/bustest"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
)

// batchingBus confirms the first stored messages of each batch.
type batchingBus struct {
	*scriptedBus

	stored int
}

func (b batchingBus) PublishBatch(_ context.Context, messages []bus.Message) int {
	var ids string
	for _, message := range messages {
		ids += message.ID
	}
	b.calls = append(b.calls, ids)
	return b.stored
}

func TestWhatABatchLeavesOpenGoesOneAtATimeUnderTheSameIDs(t *testing.T) {
	t.Parallel()
	var messages []source.Message
	for _, id := range []string{"a", "b", "c"} {
		messages = append(messages, source.Message{ID: id, Payload: []byte("{}")})
	}
	for stored, want := range map[int]string{
		3: "confirm abc",
		1: "confirm abc confirm b confirm b confirm c",
		0: "confirm abc confirm a confirm a confirm b confirm c",
	} {
		script := &scriptedBus{failures: []error{errDown}}
		p, sink := newSink(t, script)
		p.Bus = batchingBus{script, stored}
		done, err := sink.EmitAll(t.Context(), messages)
		require.NoError(t, err)
		assert.Equal(t, 3, done)
		assert.Equal(t, strings.Fields(want), script.calls)
	}

	script := &scriptedBus{lost: errDown}
	p, sink := newSink(t, script)
	p.Bus = batchingBus{script, 3}
	done, err := sink.EmitAll(t.Context(), messages)
	require.ErrorIs(t, err, errDown)
	assert.Zero(t, done)
	assert.NotContains(t, script.calls, "abc", "nothing is published once the term is lost")
}

func TestABatchKeepsItsOrderAroundMessagesThatAreFilteredOrFail(t *testing.T) {
	t.Parallel()
	on := bustest.JetStream(t, func(o *server.Options) { o.MaxPayload = 8 << 10 })
	p := newPod(t, on, `webhook: {in: {port: PORT, endpoint: /in, filter: {expression: "keep > 0"}}}`, nil).start()
	var messages []source.Message
	var want []string
	for i := range 100 {
		message := source.Message{Payload: fmt.Appendf(nil, `{"keep":%d,"body":%d}`, i%3, i)}
		switch {
		case i == 20:
			message.Err = source.ErrNotJSON
		case i == 50:
			message.Payload = []byte(`{"keep":"not a number"}`)
		case i == 80:
			message.Payload = []byte(`{"keep":1,"body":"` + strings.Repeat("x", 10<<10) + `"}`)
		case i%3 > 0:
			want = append(want, fmt.Sprint(i))
		}
		messages = append(messages, message)
	}
	ctx, finish := context.WithCancel(t.Context())
	p.Bus.Lead(ctx, "listener", func(ctx context.Context, term bus.Term) {
		defer finish()
		s := &sink{supervisor: &supervisor{publisher: p.failed.publishers["in"], handover: patience}, term: term}
		done, err := s.EmitAll(ctx, messages)
		require.NoError(t, err)
		assert.Equal(t, len(messages), done)
	})
	assert.Equal(t, want, p.bodies())
	assert.Len(t, p.ask(tapapi.List).Events, 3)
}
