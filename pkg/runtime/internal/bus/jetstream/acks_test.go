package jetstream

import (
	"testing"

	"github.com/nats-io/nats.go"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
)

func TestAnAcknowledgementThatComesAgainDoesNotCountForTheNextEvent(t *testing.T) {
	acks := newAcks()
	first := acks.take(bus.Message{ID: "first"})
	ack := &nats.Msg{Subject: first.request.Reply, Data: []byte(`{"stream":"default","seq":1}`)}
	acks.deliver(ack)
	again, err := first.await(t.Context())
	require.NoError(t, err)
	require.False(t, again)
	acks.deliver(ack)
	acks.release(first)
	assert.False(t, acks.hasPending())

	second := acks.take(bus.Message{ID: "second"})
	assert.Empty(t, second.replies, "one that came before the release")
	acks.deliver(ack)
	assert.Empty(t, second.replies, "one that came after it")
	assert.True(t, acks.hasPending())
}
