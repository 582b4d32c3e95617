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
