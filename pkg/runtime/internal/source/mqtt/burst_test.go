//go:build e2e

package mqtt

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/millrace-dev/millrace/test/brokers"
)

func TestABurstThatIsFasterThanTheBusArrivesWhole(t *testing.T) {
	t.Parallel()
	broker := brokers.Mosquitto(t, loopback)
	sink := listen(t, specFor(broker.URL()))
	sink.Block()
	publish(t, broker, numbers(0, 20_000)...)
	sink.Unblock()
	sink.ExpectNumbers(0, 20_000)
}

func TestABurstThatTheBusHasNotTakenPassesToTheNextPod(t *testing.T) {
	t.Parallel()
	broker := brokers.Mosquitto(t, loopback)
	spec := specFor(broker.URL())
	first := listen(t, spec)
	first.Block()
	publish(t, broker, numbers(0, 20_000)...)
	first.AwaitBlocked()
	first.Stop()
	handOver(t, first, spec).ExpectNumbers(0, 20_000)
}

func TestAFullInboxStopsTheReadingAndKeepsTheConnection(t *testing.T) {
	t.Parallel()
	broker := brokers.Mosquitto(t, loopback)
	proxy := broker.Proxy(t, brokers.MQTTFaults{})
	sink := listen(t, specFor(proxy.URL))
	sink.Block()
	const count, size = 3000, 40 << 10
	messages := numbers(0, count)
	for i := range messages {
		messages[i] += strings.Repeat(" ", size)
	}
	publish(t, broker, messages...)
	pings := proxy.Pings()
	time.Sleep(silenceTimeout + 2*time.Second)
	assert.Less(t, proxy.Messages(), count, "messages that were read")
	assert.Greater(t, proxy.Pings(), pings+1)
	assert.Equal(t, 1, proxy.Connections())
	assert.True(t, sink.IsConnected())
	sink.Unblock()
	sink.ExpectNumbers(0, count)
}

func TestMessagesThatTheBrokerLeavesOutOfABurstArriveInOrder(t *testing.T) {
	t.Parallel()
	for name, end := range map[string]int{"in the middle": 1600, "at the end": 2000} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			broker := brokers.Mosquitto(t, loopback)
			sink := listen(t, specFor(broker.Proxy(t, brokers.MQTTFaults{OmitFrom: 1500, OmitUntil: end}).URL))
			sink.Block()
			publish(t, broker, numbers(0, 2000)...)
			sink.Unblock()
			sink.ExpectNumbers(0, 2000)
			publish(t, broker, "2000")
			sink.ExpectNumbers(2000, 2001)
		})
	}
}
