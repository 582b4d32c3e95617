package mqtt

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
)

const (
	// unusedFilter is one that no spec subscribes to.
	unusedFilter = "millrace/no/subscription"
	drainTimeout = 2 * time.Second
)

// connection hands over the messages of one client.
type connection struct {
	*listener

	sink   source.Sink
	client *client
	inbox  inbox
	// resumed means that the broker has kept the session, and that this had the subscription.
	resumed bool
	// subscribed means that the session has this spec's subscription, and no other.
	subscribed  bool
	gapDetector gapDetector
}

func (l *listener) newConnection(client *client, sink source.Sink) *connection {
	if !client.sessionPresent {
		clear(l.unacknowledged)
	}
	c := &connection{listener: l, sink: sink, client: client, inbox: newInbox()}
	c.resumed = client.sessionPresent && l.sessionState.hasFilter(l.spec.Topic)
	c.gapDetector.possible = client.protocol == version5{} && !l.broker.login.clean
	return c
}

// serve subscribes and forwards messages, and returns why it has stopped. The caller closes the client.
func (c *connection) serve(ctx context.Context) error {
	receiving, end := context.WithCancelCause(ctx)
	defer end(nil)
	defer context.AfterFunc(c.client.open, func() { end(context.Cause(c.client.open)) })()
	c.client.start(func(received *publication) { c.receive(receiving, received) })

	// What waited in the session comes before the answer to the subscription.
	var subscribing sync.WaitGroup
	if !c.subscribed {
		subscribing.Go(func() {
			if err := c.subscribe(receiving); err != nil {
				end(fmt.Errorf("subscribe to %s: %w", c.spec.Topic, err))
				return
			}
			c.subscribed = true
			c.sink.Connected()
		})
	}
	err := c.forward(ctx, receiving)
	end(err)
	if err == nil || errors.Is(err, errOmitted) {
		err = cmp.Or(c.drain(ctx), context.Cause(receiving))
	}
	subscribing.Wait()
	c.flush(ctx)
	return err
}

// subscribe subscribes to the topic, and unsubscribes from those of earlier specs. It does so in a kept session too, whose last
// connection may have ended before subscribing.
func (c *connection) subscribe(ctx context.Context) error {
	if !c.sessionState.hasFilter(c.spec.Topic) {
		c.sessionState.setFilter(c.sink, c.spec.Topic, true)
		c.sink.Save(ctx)
	}
	if err := c.client.subscribe(ctx, c.spec.Topic); err != nil {
		return err
	}
	for _, filter := range c.sessionState.filtersBut(c.spec.Topic) {
		if err := c.client.unsubscribe(ctx, filter); err != nil {
			return err
		}
		c.sessionState.setFilter(c.sink, filter, false)
	}
	return nil
}

// receive takes a message, on the client's goroutine. Once receiving has ended, it takes only what the broker will not send again.
func (c *connection) receive(receiving context.Context, received *publication) {
	if received.qos == atMostOnce && !received.retained {
		c.sink.Offer(c.message(received))
		c.sessionState.note(c.sink, received)
		return
	}
	if received.qos != atMostOnce {
		c.gapDetector.record(received.id)
	}
	// Messages after a gap are left to the session, to keep the order.
	if received.qos == atMostOnce || !c.gapDetector.hasGap.Load() {
		c.inbox.add(receiving, received)
	}
}

// forward hands over what comes into the inbox. It returns nil when receiving has ended.
func (c *connection) forward(ctx, receiving context.Context) error {
	for receiving.Err() == nil {
		if c.inbox.peek() != nil {
			if err := c.handOver(ctx); err != nil {
				return err
			}
			continue
		}
		if c.gapDetector.hasGap.Load() && c.inbox.peek() == nil {
			return errOmitted
		}
		select {
		case c.inbox.first = <-c.inbox.messages:
		case <-time.After(quietTime):
			if c.gapDetector.endBurst() {
				return errOmitted
			}
		case <-receiving.Done():
		}
	}
	return nil
}

// drain empties the inbox. After drainTimeout it leaves the rest to the session, unless the connection has ended,
// since the broker may have lost the session along with that.
func (c *connection) drain(ctx context.Context) error {
	for began := time.Now(); c.inbox.peek() != nil; {
		if time.Since(began) > drainTimeout && c.client.open.Err() == nil && !c.broker.login.clean {
			break
		}
		if err := c.handOver(ctx); err != nil {
			return err
		}
	}
	return nil
}

// handOver emits the first message of the inbox, together with those that wait behind it.
func (c *connection) handOver(ctx context.Context) error {
	first := c.inbox.take()
	if c.isRepeat(first) {
		c.settle(first)
		return nil
	}
	taken, batch := []*publication{first}, source.Batch{}
	batch.Add(c.message(first))
	// Whether a retained message is a repeat depends on those before it, so it begins a batch.
	for next := c.inbox.peek(); next != nil && !batch.IsFull() && !next.retained && !c.isRepeat(next); next = c.inbox.peek() {
		taken = append(taken, c.inbox.take())
		batch.Add(c.message(next))
	}
	done, err := c.sink.EmitAll(ctx, batch.Messages)
	for _, received := range taken[:done] {
		c.sessionState.note(c.sink, received)
		c.settle(received)
	}
	return err
}

func (c *connection) isRepeat(received *publication) bool {
	return received.duplicate && c.unacknowledged[received.id] == digestOf(received) || received.retained && c.sessionState.hasFired(received, c.resumed)
}

// settle acknowledges a message that the bus has.
func (c *connection) settle(received *publication) {
	defer c.inbox.release(received)
	if received.qos == atMostOnce {
		return
	}
	c.gapDetector.burst++
	delete(c.unacknowledged, received.id)
	if err := c.client.acknowledge(received.id); err != nil {
		c.unacknowledged[received.id] = digestOf(received)
	}
}

// flush makes a request that changes nothing. Its answer follows the messages that are on their way, and shows
// that the broker has read the acknowledgements.
func (c *connection) flush(ctx context.Context) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), drainTimeout)
	defer cancel()
	_ = c.client.unsubscribe(ctx, unusedFilter)
}
