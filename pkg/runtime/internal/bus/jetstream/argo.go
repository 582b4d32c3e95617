package jetstream

import (
	"context"
	"fmt"
	"hash/fnv"

	"github.com/nats-io/nats.go/jetstream"
)

// A trigger that Argo Events ran on this bus has a durable consumer for each dependency. The Sensor names them as its
// subscription's Predecessors. A new position starts where they stopped, and they are deleted once it is stored.
// The stream needs no such step, since its name, subjects and events are the same.

// ArgoConsumer returns the name of the consumer through which Argo Events reads a dependency for a trigger.
func ArgoConsumer(sensor, trigger, dependency string) string {
	hash := fnv.New32a()
	fmt.Fprintf(hash, "%s-%s-%s", sensor, trigger, dependency)
	return fmt.Sprint("group-", hash.Sum32())
}

// predecessorStarts returns, for each subject that has a predecessor, where that stopped.
func predecessorStarts(ctx context.Context, stream jetstream.Stream, predecessors []string) (map[string]position, error) {
	consumers, err := findConsumers(ctx, stream, predecessors)
	if err != nil {
		return nil, err
	}
	starts, end := map[string]position{}, endOf(stream.CachedInfo())
	for _, consumer := range consumers {
		stopped, err := stoppedAt(ctx, stream, consumer)
		if err != nil {
			return nil, err
		}
		stopped = max(stopped, stream.CachedInfo().State.FirstSeq)
		if other, known := starts[consumer.Config.FilterSubject]; !known || stopped < other.Next {
			starts[consumer.Config.FilterSubject] = position{Next: min(stopped, end.Next), Seen: end.Seen}
		}
	}
	return starts, nil
}

// stoppedAt is resumeAt for a predecessor. One for new messages may not tell where it began until it has acknowledged some,
// so the stream is asked for the first message since it was made.
func stoppedAt(ctx context.Context, stream jetstream.Stream, predecessor *jetstream.ConsumerInfo) (uint64, error) {
	if predecessor.AckFloor.Stream > 0 || predecessor.NumAckPending == 0 || predecessor.Config.DeliverPolicy != jetstream.DeliverNewPolicy {
		return resumeAt(predecessor), nil
	}
	probe, err := createEphemeral(ctx, stream, jetstream.ConsumerConfig{
		FilterSubject: predecessor.Config.FilterSubject, DeliverPolicy: jetstream.DeliverByStartTimePolicy, OptStartTime: &predecessor.Created,
		HeadersOnly: true,
	})
	if err != nil {
		return 0, err
	}
	if probe.CachedInfo().NumPending == 0 {
		return predecessor.Delivered.Stream + 1, nil
	}
	first, err := probe.Next(jetstream.FetchContext(ctx))
	if err != nil {
		return 0, err
	}
	metadata, err := first.Metadata()
	if err != nil {
		return 0, err
	}
	return metadata.Sequence.Stream, nil
}
