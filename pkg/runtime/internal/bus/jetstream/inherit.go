package jetstream

import (
	"context"
	"encoding/json"
	"errors"

	"github.com/nats-io/nats.go/jetstream"
	"k8s.io/klog/v2"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
)

// The first release kept a Sensor's position in a durable consumer, and the names of its kept records in a key.
const (
	// releasedStarts is in the consumer's metadata. Its value maps subjects to their first sequence, in JSON.
	releasedStarts = "millrace.dev/starts"
	// releasedIndex ends the key, whose value has a position's Next and Kept. The consumer may be behind it or ahead of it.
	releasedIndex = "index"
)

// releasedPosition returns the position that the first release stored, with Next 0 if there is none.
func releasedPosition(ctx context.Context, s *bus.Subscription, stream, bucket jetstream.Stream) (at position, err error) {
	if s.Window != nil {
		return at, nil
	}
	var index position
	if message, err := bucket.GetLastMsgForSubject(ctx, keptSubjects+s.ID()+"."+releasedIndex); err == nil {
		if err := json.Unmarshal(message.Data, &index); err != nil {
			klog.InfoS("The index of held events is damaged, and is passed over", "name", s.Name, "cause", err)
		}
	} else if !errors.Is(err, jetstream.ErrMsgNotFound) {
		return at, err
	}
	consumers, err := findConsumers(ctx, stream, consumerNames(s))
	if err != nil || len(consumers) == 0 {
		return position{Kept: index.Kept}, err
	}
	consumer, end := consumers[len(consumers)-1], endOf(stream.CachedInfo())
	// A consumer of quiet subjects stands far behind the stream's first message without having missed any.
	at = position{
		Next: max(resumeAt(consumer), index.Next, stream.CachedInfo().State.FirstSeq), Seen: end.Seen,
		Subjects: filtersOf(consumer), Starts: map[string]position{}, Kept: index.Kept,
	}
	var starts map[string]uint64
	_ = json.Unmarshal([]byte(consumer.Config.Metadata[releasedStarts]), &starts) // Mostly there are none.
	for subject, start := range starts {
		at.Starts[subject] = position{Next: start, Seen: end.Seen}
	}
	return at, nil
}

// removeEarlierForms deletes the consumers that the stored position has replaced. They would keep the bus from purging.
func (c *streamCursor) removeEarlierForms(ctx context.Context, stream jetstream.Stream) error {
	names := c.subscription.Predecessors
	if c.subscription.Window == nil && !keepsByInterest(stream.CachedInfo()) {
		names = append(consumerNames(&c.subscription), names...)
	}
	return deleteConsumers(ctx, stream, names)
}

// inherit returns, for each subject that has a predecessor, where that stopped.
func inherit(ctx context.Context, stream jetstream.Stream, predecessors []string) (map[string]position, error) {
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

// resumeAt returns the first sequence that a consumer may not have finished.
func resumeAt(consumer *jetstream.ConsumerInfo) uint64 {
	finished := consumer.AckFloor.Stream
	if consumer.NumAckPending == 0 {
		finished = max(finished, consumer.Delivered.Stream)
	}
	return max(finished+1, consumer.Config.OptStartSeq)
}

// stoppedAt is resumeAt for a predecessor. One for new messages may not tell where it began until it has acknowledged some,
// so the stream is asked for the first message since it was made.
func stoppedAt(ctx context.Context, stream jetstream.Stream, predecessor *jetstream.ConsumerInfo) (uint64, error) {
	if predecessor.AckFloor.Stream > 0 || predecessor.NumAckPending == 0 || predecessor.Config.DeliverPolicy != jetstream.DeliverNewPolicy {
		return resumeAt(predecessor), nil
	}
	probe, err := createThrowaway(ctx, stream, jetstream.ConsumerConfig{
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
