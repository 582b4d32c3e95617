package kafka

import (
	"context"
	"errors"

	"github.com/twmb/franz-go/pkg/kgo"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/event"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/kafkaclient"
)

func (c *client) Append(ctx context.Context, plan bus.StorePlan, events [][]byte) error {
	if fault := c.fault.Load(); fault != nil {
		return *fault
	}
	g := c.gateOf(plan.Store)
	records, bytes := make([]kgo.Record, len(events)), int64(0)
	for i, stored := range events {
		e, passedOn, err := event.ReadStored(stored)
		if err != nil {
			return err
		}
		records[i] = e.Kafka(g.name, passedOn)
		bytes += storedSize(&records[i])
	}
	return c.awaitAck(ctx, func(waiting context.Context) error {
		topic, err := g.admit(waiting, plan, bytes)
		if errors.Is(err, bus.ErrFull) {
			return &bus.PartialError{Err: err}
		} else if err != nil {
			return gateFailure(err)
		}
		err = c.once.Do(waiting, "", func() error {
			ctx, cancel := c.recordContext()
			defer cancel()
			stored, err := c.appender.ProduceAll(ctx, records)
			g.settle(bytes, records[:stored])
			return c.produceFailure(err)
		})
		if err != nil {
			return err
		}
		return gateFailure(g.confirm(waiting, topic))
	})
}

func gateFailure(err error) error {
	if err == nil || errors.Is(err, errNotOpen) || errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return errors.New("the bus does not tell whether the channel takes events: " + bus.Cause(err))
}

// storePartitioner puts a key where the Java client does. Records without one all go to the first partition, and so keep
// their order for a Subscription that takes its keys from their data.
func storePartitioner() kgo.Partitioner {
	return kgo.BasicConsistentPartitioner(func(topic string) func(*kgo.Record, int) int {
		byKey := kafkaclient.JavaPartitioner().ForTopic(topic)
		return func(record *kgo.Record, partitions int) int {
			if record.Key == nil {
				return 0
			}
			return byKey.Partition(record, partitions)
		}
	})
}
