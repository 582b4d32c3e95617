package mqtt

import (
	"context"
	"errors"

	paho "github.com/eclipse/paho.mqtt.golang"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
)

const (
	// inboxLength is how many messages wait for the bus unacknowledged. It is more than brokers send ahead by
	// default, since a full inbox holds up the answers to pings as well.
	inboxLength = 128
	// unusedFilter is one that no spec subscribes to.
	unusedFilter = "millrace/no/subscription"
)

// connection serves one call of Listen.
type connection struct {
	*listener

	sink     source.Sink
	client   paho.Client
	inbox    chan paho.Message
	stopping <-chan struct{}
	// resumed means that the broker has kept the session, and that this had the subscription.
	resumed bool
}

func (c *connection) connect(ctx context.Context) error {
	token := c.client.Connect()
	if err := await(ctx, token); err != nil {
		return err
	}
	present := token.(*paho.ConnectToken).SessionPresent()
	if c.resumed = present && c.memory.hasFilter(c.spec.Topic); !present {
		clear(c.unacknowledged)
	}
	return nil
}

// subscribe does so also in a kept session, which may stem from a connection that never came as far.
// It then ends the subscriptions of earlier specs.
func (c *connection) subscribe(ctx context.Context) error {
	if !c.memory.hasFilter(c.spec.Topic) {
		c.memory.setFilter(c.sink, c.spec.Topic, true)
		c.sink.Save(ctx)
	}
	ctx, cancel := context.WithTimeoutCause(ctx, answerTimeout, errors.New("the broker does not answer"))
	defer cancel()
	token := c.client.Subscribe(c.spec.Topic, atLeastOnce, nil)
	if err := await(ctx, token); err != nil {
		return err
	}
	for _, code := range token.(*paho.SubscribeToken).Result() {
		if code == subscriptionRefused {
			return errors.New("the broker refuses; check the user's rights")
		}
	}
	for _, filter := range c.memory.filtersBut(c.spec.Topic) {
		if err := await(ctx, c.client.Unsubscribe(filter)); err != nil {
			return err
		}
		c.memory.setFilter(c.sink, filter, false)
	}
	return nil
}

// receive runs on the client's goroutine. Once the listener is stopping, it takes only what the broker will not send again.
func (c *connection) receive(received paho.Message) {
	if received.Qos() == atMostOnce && !received.Retained() {
		c.sink.Offer(c.message(received))
		c.memory.note(c.sink, received)
		return
	}
	// Without this first look, a later message could overtake one that was left out.
	select {
	case <-c.stopping:
		return
	default:
	}
	select {
	case c.inbox <- received:
	case <-c.stopping:
	}
}

// forward returns nil once the listener is stopping and the inbox is empty.
// It goes on without a connection, since the broker may have lost the session along with that.
func (c *connection) forward(ctx context.Context) error {
	for {
		select {
		case received := <-c.inbox:
			if err := c.handOver(ctx, received); err != nil {
				return err
			}
		case <-c.stopping:
			if len(c.inbox) == 0 {
				return nil
			}
		}
	}
}

func (c *connection) handOver(ctx context.Context, received paho.Message) error {
	id, sum := received.MessageID(), digestOf(received)
	isRepeat := received.Duplicate() && c.unacknowledged[id] == sum || received.Retained() && c.memory.hasFired(received, c.resumed)
	if !isRepeat {
		message := c.message(received)
		if err := message.HandOver(ctx, c.sink); err != nil {
			return err
		}
		c.memory.note(c.sink, received)
	}
	if !c.client.IsConnectionOpen() {
		c.unacknowledged[id] = sum
		return nil
	}
	delete(c.unacknowledged, id)
	received.Ack()
	return nil
}

// flush makes a request that changes nothing. Its answer follows the messages that are on their way, and shows
// that the broker has read the acknowledgements.
func (c *connection) flush() { c.client.Unsubscribe(unusedFilter).WaitTimeout(drainTimeout) }
