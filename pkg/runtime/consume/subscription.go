package consume

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/rabbitmq/rabbitmq-stream-go-client/pkg/amqp"
	"github.com/rabbitmq/rabbitmq-stream-go-client/pkg/stream"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/klog/v2"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/event"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/superstream"
)

const (
	storeInterval  = time.Second
	confirmTimeout = 10 * time.Second
	nothingHandled = -1
)

type message struct {
	offset int64
	body   []byte
	// event is nil unless the message is a CloudEvent.
	event *event.Event
}

func messageOf(offset int64, received *amqp.Message) message {
	m := message{offset: offset, body: bytes.Join(received.Data, nil)}
	if e, isEvent := superstream.Decode(received); isEvent {
		m.event = &e
	}
	return m
}

// subscription yields a partition's messages in order, and stores the offset of the last one handled.
type subscription struct {
	messages chan message
	handled  atomic.Int64

	environment *stream.Environment
	consumer    *stream.Consumer
}

// subscribe joins the group. Whatever breaks the subscription later is passed to fail.
func subscribe(ctx context.Context, fail func(error), broker *stream.EnvironmentOptions, options Options) (*subscription, error) {
	environment, err := stream.NewEnvironment(broker)
	if err != nil {
		return nil, err
	}
	s := &subscription{messages: make(chan message), environment: environment}
	s.handled.Store(nothingHandled)

	// A standby calls this only when it becomes active, to see how far its predecessor got.
	resume := func(string, bool) stream.OffsetSpecification {
		stored, err := environment.QueryOffset(options.Group, options.Partition)
		if err == nil {
			klog.InfoS("Resuming", "partition", options.Partition, "after", stored)
			return stream.OffsetSpecification{}.Offset(stored + 1)
		}
		if !errors.Is(err, stream.OffsetNotFoundError) {
			fail(fmt.Errorf("read the stored offset of %s: %w", options.Partition, err))
		}
		return stream.OffsetSpecification{}.First()
	}
	settings := stream.NewConsumerOptions().SetConsumerName(options.Group).SetManualCommit()
	if options.NoSingleActive {
		settings.SetOffset(resume(options.Partition, true))
	} else {
		settings.SetSingleActiveConsumer(stream.NewSingleActiveConsumer(resume))
	}
	s.consumer, err = environment.NewConsumer(options.Partition, func(from stream.ConsumerContext, received *amqp.Message) {
		if ctx.Err() != nil {
			return
		}
		select {
		case s.messages <- messageOf(from.Consumer.GetOffset(), received):
		case <-ctx.Done():
		}
	}, settings)
	if err != nil {
		s.close()
		return nil, err
	}
	go func(closed stream.ChannelClose) { fail(s.keepStoring(closed)) }(s.consumer.NotifyClose())
	return s, nil
}

func (s *subscription) keepStoring(closed stream.ChannelClose) error {
	// The client does not report a connection that it lost before NotifyClose.
	if _, err := s.consumer.QueryOffset(); err != nil && !errors.Is(err, stream.OffsetNotFoundError) {
		return fmt.Errorf("check the subscription: %w", err)
	}
	for tick := time.Tick(storeInterval); ; {
		select {
		case loss := <-closed:
			return fmt.Errorf("lost the subscription to %s: %s", loss.StreamName, loss.Reason)
		case <-tick:
			// The client sends only an offset that has grown.
			if err := s.consumer.StoreCustomOffset(s.handled.Load()); err != nil {
				return fmt.Errorf("store the offset: %w", err)
			}
		}
	}
}

// storeAndConfirm reads the offset back, because the broker does not answer a request to store one.
func (s *subscription) storeAndConfirm(ctx context.Context) error {
	handled := s.handled.Load()
	if handled == nothingHandled {
		return nil
	}
	err := wait.PollUntilContextTimeout(ctx, 20*time.Millisecond, confirmTimeout, true, func(context.Context) (bool, error) {
		if err := s.consumer.StoreCustomOffset(handled); err != nil {
			return false, err
		}
		stored, err := s.consumer.QueryOffset()
		return err == nil && stored >= handled, nil
	})
	if err != nil {
		return fmt.Errorf("the broker did not confirm offset %d, so messages may be repeated: %w", handled, err)
	}
	return nil
}

func (s *subscription) close() { _ = s.environment.Close() }
