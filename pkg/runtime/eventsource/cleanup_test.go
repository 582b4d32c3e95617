package eventsource

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/millrace-dev/millrace/test/brokers"
)

func TestACleanUpOfSomeEventsLeavesTheOthersAloneAndIsNeverReady(t *testing.T) {
	t.Parallel()
	closed := fmt.Sprint("127.0.0.1:", brokers.FreePort(t, "127.0.0.1"))
	p := newPod(t, nil, fmt.Sprintf("amqp: {a: %[1]s, kept: %[1]s}\nmqtt: {m: {url: %[2]q, topic: t, clientId: c}}",
		fmt.Sprintf(`{url: %q, exchangeName: e, exchangeType: fanout}`, closed), closed), nil)
	p.options.Only = []string{"a", "m"}
	p.launch(true)
	p.awaitFault("amqp/a", "connection refused")
	p.awaitFault("mqtt/m", "end the session of the client c")
	health := p.health()
	assert.Len(t, health.Faults, 2)
	assert.Zero(t, health.Pending)
	assert.False(t, health.Finished)
	assert.False(t, p.isReady())
}
