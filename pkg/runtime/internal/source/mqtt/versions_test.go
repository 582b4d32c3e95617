//go:build e2e

package mqtt

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/internal/base/keys/keystest"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/sourcetest"
	"github.com/millrace-dev/millrace/test/brokers"
)

func TestABrokerWithoutVersion5IsRead(t *testing.T) {
	t.Parallel()
	for name, faults := range map[string]brokers.MQTTFaults{
		"3.1.1":               {MaxLevel: 4},
		"3.1.1 that hangs up": {MaxLevel: 4, HangsUp: true},
		"3.1":                 {MaxLevel: 3},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			broker := brokers.Mosquitto(t, loopback)
			spec := specFor(broker.Proxy(t, faults).URL)
			spec.Auth = keystest.Login(brokers.Username, brokers.Password)
			sending{"orders/retained", atLeastOnce, true}.publish(t, broker, "0")
			sink := listen(t, spec)
			sink.ExpectNumbers(0, 1)
			sink.Block()
			publish(t, broker, numbers(1, 100)...)
			sink.AwaitBlocked()
			sink.Stop()
			sink = handOver(t, sink, spec)
			sink.ExpectNumbers(1, 100)

			spec.Topic = "invoices/+"
			sink = handOver(t, sink, spec)
			invoice := sending{topic: "invoices/eu", qos: atLeastOnce}
			publish(t, broker, "-1")
			invoice.publish(t, broker, "100")
			sink.ExpectNumbers(100, 101)

			sink.Stop()
			require.NoError(t, sourcetest.New(t, New, spec).(source.Remover).Remove(t.Context()))
			invoice.publish(t, broker, "-1")
			sink = handOver(t, sink, spec)
			invoice.publish(t, broker, "101")
			sink.ExpectNumbers(101, 102)

			spec.Auth = keystest.Login(brokers.Username, "wrong")
			_ = sourcetest.StartNew(t, New, spec).AwaitFailure("refuses the login")
		})
	}
}

func TestASessionPassesBetweenVersions(t *testing.T) {
	t.Parallel()
	broker := brokers.Mosquitto(t, loopback)
	old := broker.Proxy(t, brokers.MQTTFaults{MaxLevel: 4}).URL
	spec := specFor(old)
	sink := listen(t, spec)
	for round, url := range []string{broker.URL(), old} {
		sink.Stop()
		publish(t, broker, numbers(round*100, (round+1)*100)...)
		spec.URL = url
		sink = handOver(t, sink, spec)
		sink.ExpectNumbers(round*100, (round+1)*100)
	}
}

func TestABrokerThatWasStartingIsNotTakenForAnOldOne(t *testing.T) {
	t.Parallel()
	broker := brokers.Mosquitto(t, loopback)
	sink := listen(t, specFor(broker.Proxy(t, brokers.MQTTFaults{DropsFirst: true}).URL))
	sink.Block()
	publish(t, broker, numbers(0, 2000)...)
	sink.Unblock()
	sink.ExpectNumbers(0, 2000)
}

func TestTheURLCanHoldTheLogin(t *testing.T) {
	t.Parallel()
	address := brokers.Mosquitto(t, loopback).Address
	listen(t, specFor("tcp://"+brokers.Username+":"+brokers.Password+"@"+address))
	_ = sourcetest.StartNew(t, New, specFor("tcp://"+brokers.Username+":wrong@"+address)).AwaitFailure("refuses the login")
}

func TestItReadsOverAWebSocket(t *testing.T) {
	t.Parallel()
	broker := brokers.Mosquitto(t, loopback)
	sink := listen(t, specFor(broker.Proxy(t, brokers.MQTTFaults{}).WebSocketURL))
	publish(t, broker, numbers(0, 100)...)
	sink.ExpectNumbers(0, 100)
}
