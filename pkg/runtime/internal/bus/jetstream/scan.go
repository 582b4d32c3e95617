package jetstream

import (
	"context"
	"errors"
	"math"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
)

const scanBatch = 1000

func (c *client) Scan(ctx context.Context, name bus.EventName, since time.Time, visit func(id string)) error {
	opening, cancel := context.WithTimeout(ctx, c.timing.Grace)
	defer cancel()
	session, err := c.session(opening)
	if err != nil {
		return err
	}
	stream, err := session.js.Stream(opening, StreamName)
	if err != nil {
		return err
	}
	if stream.CachedInfo().Config.Retention != jetstream.LimitsPolicy {
		return nil // It keeps nothing for later readers.
	}
	config := jetstream.ConsumerConfig{FilterSubject: subjectOf(name), DeliverPolicy: jetstream.DeliverByStartTimePolicy, OptStartTime: &since}
	return scanHeaders(ctx, stream, config, math.MaxUint64, c.timing, func(message jetstream.Msg) { visit(message.Headers().Get(nats.MsgIdHdr)) })
}

// scanHeaders shows up to limit of the messages that a consumer has at first, without their bodies.
func scanHeaders(ctx context.Context, stream jetstream.Stream, config jetstream.ConsumerConfig, limit uint64, timing bus.Timing, visit func(jetstream.Msg)) error {
	opening, cancel := context.WithTimeout(ctx, timing.Grace)
	defer cancel()
	config.HeadersOnly, config.AckPolicy, config.InactiveThreshold = true, jetstream.AckNonePolicy, idleConsumer
	consumer, err := createEphemeral(opening, stream, config)
	if err != nil {
		return err
	}
	defer func() { _ = stream.DeleteConsumer(ctx, consumer.CachedInfo().Name) }() // Otherwise it goes once it is idle.
	for left := min(consumer.CachedInfo().NumPending, limit); left > 0 && ctx.Err() == nil; {
		batch, err := consumer.Fetch(int(min(left, scanBatch)), jetstream.FetchMaxWait(timing.Request))
		if err != nil {
			return err
		}
		before := left
		for message := range batch.Messages() {
			left--
			visit(message)
		}
		if batch.Error() != nil || left == before {
			return errors.Join(errSilent, batch.Error())
		}
	}
	return ctx.Err()
}
