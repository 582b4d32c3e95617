//go:build e2e

package amqp

import (
	"crypto/rand"
	"strconv"
	"testing"
	"time"

	amqp "github.com/rabbitmq/amqp091-go"
	"github.com/stretchr/testify/require"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/sourcetest"
	"github.com/millrace-dev/millrace/test/brokers"
	"github.com/millrace-dev/millrace/test/certificates"
)

// fixture has an exchange of its own on the broker that all tests share.
type fixture struct {
	t            *testing.T
	broker       *brokers.RabbitMQServer
	certificates certificates.Set
	env          source.Env
	routingKey   string
	spec         eventsv1alpha1.AMQPSource
}

func TestRabbitMQ(t *testing.T) {
	set := certificates.New(t, "127.0.0.1")
	broker := brokers.RabbitMQ(t, "127.0.0.1", brokers.WithTLS(set))
	for name, test := range map[string]func(*testing.T, *fixture){
		"the payload has the properties and the body":                          testPayload,
		"a message is acknowledged only after the bus has it":                  testRequeue,
		"a stop emits what was prefetched from a queue that goes":              testStop,
		"large messages wait at the broker, and arrive in order":               testLargeMessages,
		"a malformed message is dead-lettered without autoAck":                 testMalformed,
		"the default queue holds what comes between pods, until it is removed": testOwnQueue,
		"an edit of the routing key replaces the default queue's binding":      testRebinding,
		"a stream resumes at its offset":                                       testStream,
		"a deleted queue is declared again":                                    testDeletedQueue,
		"a refusal is reported also with noWait":                               testRefusal,
		"it logs in over TLS, again and again, and shows no password":          testLogin,
		"what was queued or prefetched outlasts a restart":                     testRestart,
		"a silent broker is found by heartbeats, and delays no stop":           testSilence,
	} {
		t.Run(name, func(t *testing.T) {
			env := sourcetest.Env()
			env.UID = rand.Text()
			test(t, &fixture{t, broker, set, env, "orders.eu", eventsv1alpha1.AMQPSource{
				URL: broker.URL(), ExchangeName: rand.Text(), ExchangeType: "topic", RoutingKey: "orders.*",
				BrokerOptions: eventsv1alpha1.BrokerOptions{JSONBody: true},
			}})
		})
	}
}

func (f *fixture) useDurableQueue(arguments string) {
	f.spec.QueueDeclare = &eventsv1alpha1.AMQPQueue{Name: rand.Text(), Durable: true, Arguments: arguments}
}

func (f *fixture) listener() source.Listener {
	listener, err := New(f.env, f.spec)
	require.NoError(f.t, err)
	return listener
}

func (f *fixture) listen() *sourcetest.Sink {
	sink := sourcetest.Start(f.t, f.listener())
	sink.AwaitConnected()
	return sink
}

func (f *fixture) channel() *amqp.Channel {
	conn, err := amqp.Dial(f.broker.URL())
	require.NoError(f.t, err)
	f.t.Cleanup(func() { _ = conn.Close() })
	channel, err := conn.Channel()
	require.NoError(f.t, err)
	return channel
}

func (f *fixture) publish(messages ...amqp.Publishing) {
	channel := f.channel()
	require.NoError(f.t, channel.Confirm(false))
	var confirmations []*amqp.DeferredConfirmation
	for _, message := range messages {
		confirmation, err := channel.PublishWithDeferredConfirm(f.spec.ExchangeName, f.routingKey, false, false, message)
		require.NoError(f.t, err)
		confirmations = append(confirmations, confirmation)
	}
	for _, confirmation := range confirmations {
		require.True(f.t, confirmation.Wait())
	}
}

func (f *fixture) publishNumbers(first, end int) {
	var messages []amqp.Publishing
	for number := first; number < end; number++ {
		messages = append(messages, amqp.Publishing{DeliveryMode: amqp.Persistent, Body: []byte(strconv.Itoa(number))})
	}
	f.publish(messages...)
}

// awaitReady waits until so many messages of a queue are with no consumer.
func (f *fixture) awaitReady(name string, count int) {
	channel := f.channel()
	require.Eventually(f.t, func() bool {
		queue, err := channel.QueueDeclarePassive(name, true, false, false, false, nil)
		return err == nil && queue.Messages == count
	}, time.Minute, 10*time.Millisecond)
}
