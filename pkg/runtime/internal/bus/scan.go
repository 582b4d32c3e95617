package bus

import (
	"context"
	"errors"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/envelope"
)

const scanBatch = 1000

func (c *jetStreamClient) Scan(ctx context.Context, name EventName, since time.Time, visit func(id string)) error {
	opening, cancel := context.WithTimeout(ctx, c.timing.grace)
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
	consumer, err := createThrowaway(opening, stream, jetstream.ConsumerConfig{
		FilterSubject: StreamName + "." + name.Source + "." + name.Subject, DeliverPolicy: jetstream.DeliverByStartTimePolicy, OptStartTime: &since,
		HeadersOnly: true, AckPolicy: jetstream.AckNonePolicy, InactiveThreshold: idleConsumer,
	})
	if err != nil {
		return err
	}
	for left := consumer.CachedInfo().NumPending; left > 0 && ctx.Err() == nil; {
		batch, err := consumer.Fetch(int(min(left, scanBatch)), jetstream.FetchMaxWait(c.timing.request))
		if err != nil {
			return err
		}
		before := left
		for message := range batch.Messages() {
			left--
			visit(message.Headers().Get(nats.MsgIdHdr))
		}
		if batch.Error() != nil || left == before {
			return errors.Join(errSilent, batch.Error())
		}
	}
	return ctx.Err()
}

func (c *kafkaClient) Scan(ctx context.Context, name EventName, since time.Time, visit func(id string)) error {
	next, ends, err := c.rangesSince(ctx, since)
	if err != nil || len(next) == 0 {
		return err
	}
	consumer, err := c.consume(next)
	if err != nil {
		return err
	}
	defer consumer.Close()
	for len(next) > 0 {
		polling, cancel := context.WithTimeout(ctx, c.timing.grace)
		fetches := consumer.PollFetches(polling)
		if cancel(); fetches.Err() != nil {
			return errors.New(cause(fetches.Err()))
		}
		for record := range fetches.RecordsAll() {
			if sealed, err := envelope.Open(record.Value); err == nil {
				if event := sealed.Attributes(); (EventName{event.Source, event.Subject}) == name {
					visit(event.ID)
				}
			}
			if record.Offset+1 >= ends[record.Partition] {
				delete(next, record.Partition)
			}
		}
	}
	return nil
}

// rangesSince returns the first offset of each partition that has records since a time, and the ends of all.
func (c *kafkaClient) rangesSince(ctx context.Context, since time.Time) (first map[int32]place, ends map[int32]int64, err error) {
	ctx, cancel := context.WithTimeout(ctx, c.timing.grace)
	defer cancel()
	_, partitions, err := c.describe(ctx)
	if err != nil {
		return nil, nil, err
	}
	starts, err := c.bounds(ctx, partitions, max(since.UnixMilli(), 0))
	if err != nil {
		return nil, nil, err
	}
	last, err := c.bounds(ctx, partitions, latest)
	first, ends = map[int32]place{}, map[int32]int64{}
	for number, end := range last {
		if ends[int32(number)] = end; starts[number] >= 0 && starts[number] < end {
			first[int32(number)] = place{offset: starts[number]}
		}
	}
	return first, ends, err
}
