//go:build e2e

package amqp

import (
	"fmt"
	"runtime"
	"strings"
	"testing"
	"time"

	amqp "github.com/rabbitmq/amqp091-go"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/keys/keystest"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/sourcetest"
	"github.com/millrace-dev/millrace/test/brokers"
)

func testPayload(t *testing.T, f *fixture) {
	f.spec.JSONBody = false
	sink := f.listen()
	f.publish(amqp.Publishing{
		ContentType: "text/plain", ContentEncoding: "identity", DeliveryMode: 2, Priority: 3, CorrelationId: "c", ReplyTo: "r",
		Expiration: "60000", MessageId: "m", Timestamp: time.Date(2026, 1, 2, 15, 4, 5, 0, time.UTC), Type: "t", AppId: "a", Body: []byte("hello"),
	})
	assert.JSONEq(t, fmt.Sprintf(`{"contentType": "text/plain", "contentEncoding": "identity", "deliveryMode": 2, "priority": 3,
		"correlationId": "c", "replyTo": "r", "expiration": "60000", "messageId": "m", "timestamp": "2026-01-02 15:04:05 +0000 UTC",
		"type": "t", "appId": "a", "exchange": %q, "routingKey": "orders.eu", "body": "aGVsbG8=", "metadata": {"team": "blue"}}`,
		f.spec.ExchangeName), string(sink.Next().Payload))
}

func testRequeue(_ *testing.T, f *fixture) {
	for _, autoAck := range []bool{false, true} {
		f.useDurableQueue("x-message-ttl: 600000\nx-owner: {teams: [{name: blue}]}")
		f.spec.Consume = &eventsv1alpha1.AMQPConsumer{AutoAck: autoAck}
		queue, first := f.spec.QueueDeclare.Name, f.listen()
		f.publishNumbers(0, 5)
		first.ExpectNumbers(0, 5)
		first.Block()
		const waiting = prefetch + 100
		f.publishNumbers(5, 5+waiting)
		first.AwaitBlocked()
		f.awaitReady(queue, waiting-prefetch)
		first.Stop()
		f.awaitReady(queue, waiting)

		unbound := *f
		unbound.spec.ExchangeName = ""
		unbound.listen().ExpectNumbers(5, 5+waiting)
	}
}

func testStop(_ *testing.T, f *fixture) {
	f.spec.QueueDeclare = &eventsv1alpha1.AMQPQueue{Name: "passing", Durable: true, AutoDelete: true}
	sink := f.listen()
	sink.Block()
	f.publishNumbers(0, prefetch)
	f.awaitReady("passing", 0)
	sink.Cancel()
	sink.Unblock()
	sink.ExpectNumbers(0, prefetch)
}

func testLargeMessages(t *testing.T, f *fixture) {
	const count, size = 40, 4 << 20
	heap := func() int {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int(stats.HeapAlloc)
	}
	f.useDurableQueue("")
	first, before := f.listen(), heap()
	first.Block()
	for number := range count {
		f.publish(amqp.Publishing{Body: fmt.Appendf(nil, "%d%s", number, strings.Repeat(" ", size))})
	}
	require.Eventually(t, func() bool { return heap()-before > windowBytes }, time.Minute, 100*time.Millisecond)
	time.Sleep(time.Second)
	assert.Less(t, heap()-before, windowBytes+8*size)
	first.Stop()
	f.listen().ExpectNumbers(0, count)
}

func testMalformed(t *testing.T, f *fixture) {
	_, err := f.channel().QueueDeclare("dead", true, false, false, false, nil)
	require.NoError(t, err)
	f.useDurableQueue("x-queue-type: quorum\nx-dead-letter-exchange: ''\nx-dead-letter-routing-key: dead")
	f.spec.Consume = &eventsv1alpha1.AMQPConsumer{}
	sink := f.listen()
	f.publish(amqp.Publishing{Body: []byte("hello")}, amqp.Publishing{Body: []byte("1")})
	sink.ExpectNumbers(1, 2)
	origin := fmt.Sprintf(`AMQP exchange %q, routing key "orders.eu"`, f.spec.ExchangeName)
	assert.Equal(t, []source.Message{{Origin: origin, Body: []byte("hello"), Err: source.ErrNotJSON}}, sink.Failed())
	f.awaitReady("dead", 1)
}

func testOwnQueue(t *testing.T, f *fixture) {
	first := f.listen()
	first.Stop()
	f.publishNumbers(0, 100)
	queue := ownQueueName(f.env)
	assert.Regexp(t, `^millrace\.shop\.orders\.created\.[0-9a-f]{8}$`, queue)
	f.awaitReady(queue, 100)
	second := first.HandOver(f.listener())
	second.ExpectNumbers(0, 100)

	remover := f.listener().(source.Remover)
	require.ErrorContains(t, remover.Remove(t.Context()), "still has a consumer")
	second.Stop()
	require.NoError(t, remover.Remove(t.Context()))
	require.NoError(t, remover.Remove(t.Context()), "a queue that is gone is no failure")
	_, err := f.channel().QueueDeclarePassive(queue, true, false, false, false, nil)
	assert.True(t, hasCode(err, amqp.NotFound), err)

	f.useDurableQueue("")
	f.listen().Stop()
	require.NoError(t, f.listener().(source.Remover).Remove(t.Context()))
	f.awaitReady(f.spec.QueueDeclare.Name, 0)
}

func testRebinding(_ *testing.T, f *fixture) {
	first := f.listen()
	first.Stop()
	f.publishNumbers(0, 1)
	f.spec.RoutingKey = "invoices.*"
	second := first.HandOver(f.listener())
	second.ExpectNumbers(0, 1)
	f.publishNumbers(100, 101)
	f.routingKey = "invoices.eu"
	f.publishNumbers(1, 2)
	second.ExpectNumbers(1, 2)
}

func testStream(t *testing.T, f *fixture) {
	f.useDurableQueue("x-queue-type: stream")
	f.spec.Consume = &eventsv1alpha1.AMQPConsumer{}
	first := f.listen()
	first.Stop()
	f.publishNumbers(0, 100)
	second := first.HandOver(f.listener())
	second.ExpectNumbers(0, 100)
	second.Block()
	f.publishNumbers(100, 200)
	second.AwaitBlocked()
	second.Stop()
	f.publish(amqp.Publishing{Body: []byte("hello")})
	f.publishNumbers(200, 300)
	third := second.HandOver(f.listener())
	third.ExpectNumbers(100, 300)
	assert.Equal(t, "offset 200 of the AMQP stream "+f.spec.QueueDeclare.Name, third.Failed()[0].Origin)
}

func testDeletedQueue(t *testing.T, f *fixture) {
	f.useDurableQueue("")
	sink := f.listen()
	_, err := f.channel().QueueDelete(f.spec.QueueDeclare.Name, false, false, false)
	require.NoError(t, err)
	_ = sink.AwaitFailure("cancelled the consumer")
	sink.AwaitConnected()
	f.publishNumbers(0, 1)
	sink.ExpectNumbers(0, 1)
}

func testRefusal(t *testing.T, f *fixture) {
	f.useDurableQueue("")
	f.spec.QueueDeclare.NoWait, f.spec.QueueBind = true, &eventsv1alpha1.AMQPBinding{NoWait: true}
	f.spec.Consume = &eventsv1alpha1.AMQPConsumer{Exclusive: true, NoWait: true}
	f.listen()
	_ = sourcetest.StartNew(t, New, f.spec).AwaitFailure("in exclusive use")
	f.spec.ExchangeType = "direct"
	_ = sourcetest.StartNew(t, New, f.spec).AwaitFailure("inequivalent arg 'type'")
}

func testLogin(t *testing.T, f *fixture) {
	f.useDurableQueue("")
	f.spec.URL, f.spec.URLSecret = "", keystest.Secret("amqp://"+f.broker.TLSAddress+"\n")
	f.spec.TLS, f.spec.Auth = keystest.TLS(f.certificates), keystest.Login(brokers.Username, brokers.Password)
	sink := f.listen()
	sink.Refuse()
	f.publishNumbers(0, 1)
	_ = sink.AwaitFailure(sourcetest.ErrRefused.Error())
	sink.Unblock()
	sink.ExpectNumbers(0, 1)

	f.spec.TLS.CACertSecret = nil
	_ = sourcetest.StartNew(t, New, f.spec).AwaitFailure("unknown authority")
	f.spec.TLS.InsecureSkipVerify = true
	f.spec.Auth, f.spec.URLSecret = nil, keystest.Secret("amqps://ada:hunter2@"+f.broker.TLSAddress)
	assert.NotContains(t, sourcetest.StartNew(t, New, f.spec).AwaitFailure("username or password not allowed").Error(), "hunter2")
	f.spec.URLSecret = keystest.Secret("amqps://ada:hunter2%@" + f.broker.TLSAddress)
	_, err := New(sourcetest.Env(), f.spec)
	require.ErrorContains(t, err, "percent-encoded")
	assert.NotContains(t, err.Error(), "hunter2")
}

func testRestart(_ *testing.T, f *fixture) {
	f.spec.QueueDeclare = &eventsv1alpha1.AMQPQueue{Exclusive: true}
	exclusive := f.listen()
	f.spec.QueueDeclare = nil
	durable := f.listen()
	exclusive.Block()
	durable.Block()
	f.publishNumbers(0, 1)
	exclusive.AwaitBlocked()
	durable.AwaitBlocked()
	f.publishNumbers(1, 10)
	f.broker.Stop()
	exclusive.Unblock()
	durable.Unblock()
	_ = exclusive.AwaitFailure("connection refused")
	_ = durable.AwaitFailure("connection refused")
	f.broker.Start()
	exclusive.AwaitConnected()
	f.publishNumbers(10, 20)

	exclusive.ExpectNumbers(0, 20)
	// The bus took the first when it could no longer be acknowledged.
	durable.ExpectNumbers(0, 1)
	durable.ExpectNumbers(0, 20)
}

func testSilence(_ *testing.T, f *fixture) {
	stopping := f.listen()
	f.spec.URL += "?heartbeat=2"
	sink := f.listen()
	f.broker.Freeze()
	defer f.broker.Thaw()
	stopping.Stop()
	_ = sink.AwaitFailure("i/o timeout")
}
