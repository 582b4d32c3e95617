package kafka

import (
	"context"
	"errors"
	"time"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/envelope"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/kafkaclient"
)

func (c *client) Scan(ctx context.Context, name bus.EventName, since time.Time, visit func(id string)) error {
	topic := c.busTopic()
	next, ends, err := topic.rangesSince(ctx, since)
	if err != nil || len(next) == 0 {
		return err
	}
	consumer, err := topic.consume(next)
	if err != nil {
		return err
	}
	defer consumer.Close()
	for len(next) > 0 {
		polling, cancel := context.WithTimeout(ctx, c.timing.Grace)
		fetches := consumer.PollFetches(polling)
		cancel()
		if fetches.Err() != nil {
			return errors.New(bus.Cause(fetches.Err()))
		}
		for record := range fetches.RecordsAll() {
			if lazy, err := envelope.Open(record.Value); err == nil {
				if event := lazy.Attributes(); (bus.EventName{Source: event.Source, Subject: event.Subject}) == name {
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
func (t eventTopic) rangesSince(ctx context.Context, since time.Time) (first map[int32]position, ends []int64, err error) {
	ctx, cancel := context.WithTimeout(ctx, t.client.timing.Grace)
	defer cancel()
	_, partitions, err := t.describe(ctx)
	if err != nil {
		return nil, nil, err
	}
	starts, err := t.bounds(ctx, partitions, max(since.UnixMilli(), 0))
	if err != nil {
		return nil, nil, err
	}
	ends, err = t.bounds(ctx, partitions, kafkaclient.Latest)
	first = map[int32]position{}
	for number, end := range ends {
		if starts[number] >= 0 && starts[number] < end {
			first[int32(number)] = position{offset: starts[number]}
		}
	}
	return first, ends, err
}
