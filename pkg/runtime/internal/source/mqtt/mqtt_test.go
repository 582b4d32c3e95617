//go:build e2e

package mqtt

import (
	"crypto/rand"
	"strconv"
	"testing"

	paho "github.com/eclipse/paho.mqtt.golang"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/sourcetest"
	"github.com/millrace-dev/millrace/test/brokers"
	"github.com/millrace-dev/millrace/test/certificates"
)

const loopback = "127.0.0.1"

func publish(t *testing.T, broker *brokers.MosquittoServer, messages ...string) {
	client := paho.NewClient(paho.NewClientOptions().AddBroker(broker.URL()))
	require.NoError(t, await(t.Context(), client.Connect()))
	defer client.Disconnect(disconnectMilliseconds)
	for _, message := range messages {
		require.NoError(t, await(t.Context(), client.Publish("orders/eu", 1, false, message)))
	}
}

func specFor(url string) eventsv1alpha1.MQTTSource {
	return eventsv1alpha1.MQTTSource{URL: url, Topic: "orders/+", ClientID: rand.Text(), BrokerOptions: eventsv1alpha1.BrokerOptions{JSONBody: true}}
}

func listen(t *testing.T, spec eventsv1alpha1.MQTTSource) *sourcetest.Sink {
	sink := sourcetest.StartNew(t, New, spec)
	sink.AwaitConnected()
	return sink
}

func TestThePayloadHasTopicAndBody(t *testing.T) {
	t.Parallel()
	broker := brokers.Mosquitto(t, loopback)
	asJSON := listen(t, specFor(broker.URL()))
	spec := specFor(broker.URL())
	spec.JSONBody, spec.Topic = false, "$share/readers/orders/#"
	asBytes := listen(t, spec)
	publish(t, broker, "hello", `{"n": 1}`)

	assert.JSONEq(t, `{"topic": "orders/eu", "messageId": 0, "body": "aGVsbG8=", "metadata": {"team": "blue"}}`, string(asBytes.Next().Payload))
	assert.JSONEq(t, `{"n": 1}`, asJSON.NextBody())
	assert.Equal(t, []error{source.ErrNotJSON}, asJSON.Skipped())
}

func TestMessagesSentAfterARestartOfTheBrokerArrive(t *testing.T) {
	t.Parallel()
	broker := brokers.Mosquitto(t, loopback)
	sink := listen(t, specFor(broker.URL()))
	for restart := range 3 {
		broker.Stop()
		_ = sink.AwaitFailure("connection refused")
		broker.Start()
		sink.AwaitConnected()
		publish(t, broker, strconv.Itoa(restart))
		sink.ExpectNumbers(restart, restart+1)
	}
}

func TestWhatCameDuringAnOutageOfTheBusArrivesInOrderEvenAtAStop(t *testing.T) {
	t.Parallel()
	broker := brokers.Mosquitto(t, loopback)
	sink := listen(t, specFor(broker.URL()))
	sink.Block()
	var numbers []string
	for number := range 500 {
		numbers = append(numbers, strconv.Itoa(number))
	}
	publish(t, broker, numbers...)
	sink.Cancel()
	sink.Unblock()
	sink.ExpectNumbers(0, 500)
}

func TestASilentBrokerIsFoundByPings(t *testing.T) {
	t.Parallel()
	broker := brokers.Mosquitto(t, loopback)
	sink := listen(t, specFor(broker.URL()))
	broker.Freeze()
	_ = sink.AwaitFailure("pingresp not received")
	broker.Thaw()
	sink.AwaitConnected()
}

func TestItLogsInOverTLS(t *testing.T) {
	t.Parallel()
	set := certificates.New(t, loopback)
	spec := specFor("tcp://" + brokers.Mosquitto(t, loopback, brokers.WithTLS(set)).TLSAddress)
	spec.TLS, spec.Auth = sourcetest.TLS(set), sourcetest.Login(brokers.Username, brokers.Password)
	listen(t, spec).Stop()

	spec.TLS.CACertSecret = nil
	_ = sourcetest.StartNew(t, New, spec).AwaitFailure("unknown authority")
	spec.TLS.InsecureSkipVerify = true
	listen(t, spec).Stop()
	spec.Auth = sourcetest.Login(brokers.Username, "wrong")
	_ = sourcetest.StartNew(t, New, spec).AwaitFailure("not Authorized")
}
