package bus

import (
	"context"
	"errors"

	"github.com/nats-io/nats.go/jetstream"
)

// inherit returns for each subject where its predecessor stopped, or end without one.
func inherit(ctx context.Context, stream jetstream.Stream, predecessors, subjects []string, end uint64) (map[string]uint64, error) {
	starts := map[string]uint64{}
	for _, subject := range subjects {
		starts[subject] = end
	}
	for _, name := range predecessors {
		consumer, err := stream.Consumer(ctx, name)
		if errors.Is(err, jetstream.ErrConsumerNotFound) {
			continue
		} else if err != nil {
			return nil, err
		}
		info := consumer.CachedInfo()
		if start, read := starts[info.Config.FilterSubject]; read {
			stopped, err := stoppedAt(ctx, stream, info)
			if err != nil {
				return nil, err
			}
			starts[info.Config.FilterSubject] = min(start, stopped)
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
