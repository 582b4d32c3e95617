// Package streams publishes numbered messages to a super stream, and records what its consumers make of them.
package streams

import (
	"context"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/rabbitmq/rabbitmq-stream-go-client/pkg/amqp"
	"github.com/rabbitmq/rabbitmq-stream-go-client/pkg/message"
	"github.com/rabbitmq/rabbitmq-stream-go-client/pkg/stream"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/test/brokers"
)

const (
	publishInterval = 5 * time.Millisecond
	keys            = 1000
)

// Connect returns a client of the broker's default vhost, which lasts until the test ends.
func Connect(t testing.TB, rabbit *brokers.RabbitMQServer) *stream.Environment {
	t.Helper()
	environment, err := stream.NewEnvironment(stream.NewEnvironmentOptions().SetMaxProducersPerClient(200).SetRPCTimeout(time.Minute).
		SetUri("rabbitmq-stream://" + brokers.Username + ":" + brokers.Password + "@" + rabbit.StreamAddress))
	require.NoError(t, err)
	t.Cleanup(func() { _ = environment.Close() })
	return environment
}

// Publisher sends messages whose bodies are 0, 1, 2 and so on. One that is not confirmed fails the test.
type Publisher struct {
	t           testing.TB
	environment *stream.Environment
	superStream string
	stop        func()

	routes     sync.Mutex
	partitions []string
	producers  map[string]*stream.Producer

	results    sync.Mutex
	unanswered int
	confirmed  map[string][]int
}

// NewPublisher starts to publish about 200 messages a second to a super stream that exists.
func NewPublisher(t testing.TB, rabbit *brokers.RabbitMQServer, superStream string) *Publisher {
	t.Helper()
	p := &Publisher{
		t: t, environment: Connect(t, rabbit), superStream: superStream,
		producers: map[string]*stream.Producer{}, confirmed: map[string][]int{},
	}
	p.Reload()
	ctx, cancel := context.WithCancel(t.Context())
	var running sync.WaitGroup
	running.Go(func() { p.run(ctx) })
	p.stop = func() { cancel(); running.Wait() }
	t.Cleanup(func() { p.Stop() })
	return p
}

// Reload spreads the keys over the partitions that the broker lists now.
func (p *Publisher) Reload() {
	p.t.Helper()
	partitions, err := p.environment.QueryPartitions(p.superStream)
	require.NoError(p.t, err)
	require.NotEmpty(p.t, partitions, "partitions of %s", p.superStream)
	p.routes.Lock()
	defer p.routes.Unlock()
	for _, partition := range partitions {
		if p.producers[partition] == nil {
			producer, err := p.environment.NewProducer(partition, stream.NewProducerOptions().SetConfirmationTimeOut(time.Minute))
			require.NoError(p.t, err)
			p.producers[partition] = producer
			go p.record(partition, producer.NotifyPublishConfirmation())
		}
	}
	p.partitions = partitions
}

// Stop waits for the broker's last answers, and returns each partition's confirmed numbers in the order sent.
func (p *Publisher) Stop() map[string][]int {
	p.t.Helper()
	p.stop()
	require.Eventually(p.t, func() bool {
		p.results.Lock()
		defer p.results.Unlock()
		return p.unanswered == 0
	}, 2*time.Minute, 10*time.Millisecond, "the broker answers every message")
	p.results.Lock()
	defer p.results.Unlock()
	for _, numbers := range p.confirmed {
		slices.Sort(numbers)
	}
	return clone(p.confirmed)
}

func (p *Publisher) run(ctx context.Context) {
	tick := time.Tick(publishInterval)
	for number := 0; ctx.Err() == nil; number++ {
		if err := p.send(number); err != nil {
			p.t.Errorf("publish %d: %v", number, err)
			return
		}
		p.results.Lock()
		p.unanswered++
		p.results.Unlock()
		<-tick
	}
}

func (p *Publisher) send(number int) error {
	p.routes.Lock()
	defer p.routes.Unlock()
	numbered := amqp.NewMessage([]byte(strconv.Itoa(number)))
	key := func(message.StreamMessage) string { return "key-" + strconv.Itoa(number%keys) }
	route, err := stream.NewHashRoutingStrategy(key).Route(numbered, p.partitions)
	if err != nil {
		return err
	}
	return p.producers[route[0]].Send(numbered)
}

func (p *Publisher) record(partition string, answers stream.ChannelPublishConfirm) {
	for batch := range answers {
		p.results.Lock()
		for _, answer := range batch {
			p.unanswered--
			number, err := strconv.Atoi(string(answer.GetMessage().GetData()[0]))
			if assert.NoError(p.t, err) && assert.True(p.t, answer.IsConfirmed(), "message %d to %s: %v", number, partition, answer.GetError()) {
				p.confirmed[partition] = append(p.confirmed[partition], number)
			}
		}
		p.results.Unlock()
	}
}

func clone(numbers map[string][]int) map[string][]int {
	cloned := make(map[string][]int, len(numbers))
	for partition, list := range numbers {
		cloned[partition] = slices.Clone(list)
	}
	return cloned
}
