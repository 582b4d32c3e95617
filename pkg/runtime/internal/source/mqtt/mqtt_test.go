//go:build e2e

package mqtt

import (
	"crypto/rand"
	"slices"
	"strconv"
	"testing"

	paho "github.com/eclipse/paho.mqtt.golang"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/keys/keystest"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/sourcetest"
	"github.com/millrace-dev/millrace/test/brokers"
	"github.com/millrace-dev/millrace/test/certificates"
)

const loopback = "127.0.0.1"

// sending is how messages are published.
type sending struct {
	topic    string
	qos      byte
	retained bool
}

func (s sending) publish(t *testing.T, broker *brokers.MosquittoServer, messages ...string) {
	client := paho.NewClient(paho.NewClientOptions().AddBroker(broker.URL()))
	require.NoError(t, await(client.Connect()))
	defer client.Disconnect(250)
	for batch := range slices.Chunk(messages, 500) {
		var last paho.Token
		for _, message := range batch {
			last = client.Publish(s.topic, s.qos, s.retained, message)
		}
		require.NoError(t, await(last))
	}
	require.NoError(t, await(client.Unsubscribe(unusedFilter)))
}

func await(token paho.Token) error {
	token.Wait()
	return token.Error()
}

var publish = sending{topic: "orders/eu", qos: atLeastOnce}.publish

func numbers(first, end int) (texts []string) {
	for number := first; number < end; number++ {
		texts = append(texts, strconv.Itoa(number))
	}
	return texts
}

// handOver starts the next pod, and waits until it has subscribed.
func handOver(t *testing.T, from *sourcetest.Sink, spec eventsv1alpha1.MQTTSource) *sourcetest.Sink {
	sink := from.HandOver(sourcetest.New(t, New, spec))
	sink.AwaitConnected()
	return sink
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

	assert.JSONEq(t, `{"topic": "orders/eu", "messageId": 1, "body": "aGVsbG8=", "metadata": {"team": "blue"}}`, string(asBytes.Next().Payload))
	assert.JSONEq(t, `{"n": 1}`, asJSON.NextBody())
	assert.Equal(t, []source.Message{{Origin: "MQTT topic orders/eu", Body: []byte("hello"), Err: source.ErrNotJSON}}, asJSON.Failed())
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

func TestWhatTheBusHasNotTakenAndWhatComesBetweenPodsWaitsInTheSession(t *testing.T) {
	t.Parallel()
	broker := brokers.Mosquitto(t, loopback)
	spec := specFor(broker.URL())
	first := listen(t, spec)
	publish(t, broker, numbers(0, 5)...)
	first.ExpectNumbers(0, 5)
	first.Block()
	publish(t, broker, numbers(5, 100)...)
	first.AwaitBlocked()
	first.Stop()
	publish(t, broker, numbers(100, 200)...)
	handOver(t, first, spec).ExpectNumbers(5, 200)
}

func TestHandoversUnderLoadMissNothingAndRepeatNothing(t *testing.T) {
	t.Parallel()
	broker := brokers.Mosquitto(t, loopback)
	spec := specFor(broker.URL())
	sink, next := listen(t, spec), 0
	for round := range 4 {
		sink.Block()
		publish(t, broker, numbers(round*200, (round+1)*200)...)
		sink.AwaitBlocked()
		sink.Cancel()
		sink.Unblock()
		sink.Stop()
		taken := len(sink.Events())
		sink.ExpectNumbers(next, next+taken)
		sink, next = handOver(t, sink, spec), next+taken
	}
	sink.ExpectNumbers(next, 800)
}

func TestMessagesAtQoS0ThatAreOnTheirWayAtAStopArriveInOrder(t *testing.T) {
	t.Parallel()
	broker := brokers.Mosquitto(t, loopback)
	sink := listen(t, specFor(broker.URL()))
	sending{topic: "orders/eu"}.publish(t, broker, numbers(0, 500)...)
	sink.Cancel()
	sink.ExpectNumbers(0, 500)
}

func TestMessagesInHandOutlastABrokerThatLosesTheSession(t *testing.T) {
	t.Parallel()
	broker := brokers.Mosquitto(t, loopback)
	sink := listen(t, specFor(broker.URL()))
	sink.Block()
	publish(t, broker, numbers(0, 10)...)
	// This one passes the others, and so shows that they have come.
	sending{topic: "orders/eu"}.publish(t, broker, "-1")
	sink.ExpectNumbers(-1, 0)
	broker.Stop()
	sink.Unblock()
	sink.ExpectNumbers(0, 10)
}

func TestARetainedMessageFiresOnce(t *testing.T) {
	t.Parallel()
	for _, qos := range []byte{atMostOnce, atLeastOnce} {
		broker := brokers.Mosquitto(t, loopback)
		spec := specFor(broker.URL())
		sending{"orders/before", qos, true}.publish(t, broker, "0")
		sink := listen(t, spec)
		sink.ExpectNumbers(0, 1)
		sending{"orders/live", qos, true}.publish(t, broker, "1")
		sending{"orders/live", qos, false}.publish(t, broker, "2")
		sink.ExpectNumbers(1, 3)
		sink.Stop()
		sending{"orders/between", qos, true}.publish(t, broker, "3")

		sink = handOver(t, sink, spec)
		sink.ExpectNumbers(3, 4)
		sink = handOver(t, sink, spec)
		publish(t, broker, "4")
		sink.ExpectNumbers(4, 5)
	}
}

func TestARetainedMessageDoesNotFireAgainInANewSession(t *testing.T) {
	t.Parallel()
	broker := brokers.Mosquitto(t, loopback)
	spec := specFor(broker.URL())
	sending{"orders/same", atLeastOnce, true}.publish(t, broker, "0")
	sink := listen(t, spec)
	sink.ExpectNumbers(0, 1)
	sink.Stop()
	require.NoError(t, sourcetest.New(t, New, spec).(source.Remover).Remove(t.Context()))
	publish(t, broker, "-1")

	sink = handOver(t, sink, spec)
	publish(t, broker, "1")
	// The removal has ended the session, or -1 would come first.
	sink.ExpectNumbers(1, 2)
}

func TestAnEditOfTheTopicEndsTheEarlierSubscription(t *testing.T) {
	t.Parallel()
	broker := brokers.Mosquitto(t, loopback)
	spec := specFor(broker.URL())
	sink := listen(t, spec)
	spec.Topic = "invoices/+"
	sink = handOver(t, sink, spec)
	publish(t, broker, "-1")
	sending{topic: "invoices/eu", qos: atLeastOnce}.publish(t, broker, "0")
	sink.ExpectNumbers(0, 1)
}

func TestASilentBrokerIsFoundByPings(t *testing.T) {
	t.Parallel()
	broker := brokers.Mosquitto(t, loopback)
	sink := listen(t, specFor(broker.URL()))
	broker.Freeze()
	_ = sink.AwaitFailure("connection lost: the broker does not answer")
	broker.Thaw()
	sink.AwaitConnected()
}

func TestItLogsInOverTLS(t *testing.T) {
	t.Parallel()
	set := certificates.New(t, loopback)
	spec := specFor("tcp://" + brokers.Mosquitto(t, loopback, brokers.WithTLS(set)).TLSAddress)
	spec.TLS, spec.Auth = keystest.TLS(set), keystest.Login(brokers.Username, brokers.Password)
	listen(t, spec).Stop()

	spec.TLS.CACertSecret = nil
	_ = sourcetest.StartNew(t, New, spec).AwaitFailure("unknown authority")
	spec.TLS.InsecureSkipVerify = true
	listen(t, spec).Stop()
	spec.Auth = keystest.Login(brokers.Username, "wrong")
	_ = sourcetest.StartNew(t, New, spec).AwaitFailure("refuses the login")
}

func TestATemporarySourceLeavesNoSession(t *testing.T) {
	t.Parallel()
	broker, env := brokers.Mosquitto(t, loopback), sourcetest.Env()
	spec := specFor(broker.URL())
	env.Temporary = true
	temporary, err := New(env, spec)
	require.NoError(t, err)
	sink := sourcetest.Start(t, temporary)
	sink.AwaitConnected()
	sink.Stop()
	publish(t, broker, "-1")
	sink = listen(t, spec)
	publish(t, broker, "0")
	sink.ExpectNumbers(0, 1)
}
