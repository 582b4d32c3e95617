package jetstream

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
)

const (
	consumerPrefix = "millrace-"
	// feedDescription is that of the consumers through which pods read.
	feedDescription = "A Millrace pod's read"
	// idleConsumer is how long the server keeps a consumer that nobody reads from.
	idleConsumer = 30 * time.Second
	never        = 10 * 365 * 24 * time.Hour
)

var (
	errRetention        = errors.New("the bus's stream does not keep events for later readers; set retention: 0 in its streamConfig")
	errWorkQueue        = errors.New("the bus's stream is a workqueue, which gives an event to only one reader; set retention: 0 in its streamConfig")
	errNoConsumerLeader = errors.New("a consumer that has the position has no leader")
)

// checkReadable says why the subscription cannot read a stream.
func checkReadable(s *bus.Subscription, info *jetstream.StreamInfo) error {
	for _, event := range s.Events {
		if strings.ContainsAny(event.Source+event.Subject, ".*> \t\r\n") {
			return fmt.Errorf("JetStream cannot carry the event %q of %q; use names without dots, spaces, * and >", event.Subject, event.Source)
		}
	}
	switch retention := info.Config.Retention; {
	case retention != jetstream.LimitsPolicy && s.Window != nil:
		return errRetention
	case retention == jetstream.WorkQueuePolicy:
		return errWorkQueue
	default:
		return nil
	}
}

// consumerConfig returns the configuration of a consumer of some subjects, or without any of all, from a sequence on.
func consumerConfig(description string, subjects []string, first uint64) jetstream.ConsumerConfig {
	config := jetstream.ConsumerConfig{Description: description, DeliverPolicy: jetstream.DeliverByStartSequencePolicy, OptStartSeq: first, FilterSubjects: subjects}
	if len(subjects) == 1 {
		config.FilterSubject, config.FilterSubjects = subjects[0], nil
	}
	return config
}

// consumerNames returns the names of a subscription's durable consumer. There are two, because it is moved by
// replacing it, and one must exist at every moment.
func consumerNames(s *bus.Subscription) []string {
	return []string{consumerPrefix + s.ID() + "-a", consumerPrefix + s.ID() + "-b"}
}

func keepsByInterest(info *jetstream.StreamInfo) bool {
	return info.Config.Retention == jetstream.InterestPolicy
}

// holdInterest keeps the messages from a sequence on in a stream with interest retention, by a durable consumer that is never read.
func holdInterest(ctx context.Context, s *bus.Subscription, stream jetstream.Stream, first uint64) error {
	if !keepsByInterest(stream.CachedInfo()) {
		return nil
	}
	names := consumerNames(s)
	consumers, err := findConsumers(ctx, stream, names)
	if err != nil {
		return err
	}
	if len(consumers) > 0 {
		current := consumers[len(consumers)-1]
		if current.Name == names[0] {
			slices.Reverse(names)
		}
		if len(consumers) > 1 {
			if err := deleteConsumers(ctx, stream, names[:1]); err != nil {
				return err
			}
		}
		if current.Config.OptStartSeq == first && slices.Equal(filtersOf(current), subjectsOf(s)) {
			return nil
		}
	}
	config := consumerConfig(titleOf(s), subjectsOf(s), first)
	config.Durable = names[0]
	if _, err := stream.CreateConsumer(ctx, config); err != nil {
		return err
	}
	return deleteConsumers(ctx, stream, names[1:])
}

// findConsumers returns those that exist, the oldest first.
func findConsumers(ctx context.Context, stream jetstream.Stream, names []string) (found []*jetstream.ConsumerInfo, err error) {
	cluster := stream.CachedInfo().Cluster
	for _, name := range names {
		consumer, err := stream.Consumer(ctx, name)
		if errors.Is(err, jetstream.ErrConsumerNotFound) {
			continue
		} else if err != nil {
			return nil, err
		}
		// Without a leader a replica answers from what it has, which may be nothing.
		info := consumer.CachedInfo()
		if cluster != nil && len(cluster.Replicas) > 0 && (info.Cluster == nil || info.Cluster.Leader == "") {
			return nil, errNoConsumerLeader
		}
		found = append(found, info)
	}
	slices.SortFunc(found, func(a, b *jetstream.ConsumerInfo) int { return a.Created.Compare(b.Created) })
	return found, nil
}

func deleteConsumers(ctx context.Context, stream jetstream.Stream, names []string) error {
	for _, name := range names {
		if err := ignoreNotFound(stream.DeleteConsumer(ctx, name)); err != nil {
			return err
		}
	}
	return nil
}

func filtersOf(consumer *jetstream.ConsumerInfo) []string {
	if consumer.Config.FilterSubject != "" {
		return []string{consumer.Config.FilterSubject}
	}
	return consumer.Config.FilterSubjects
}

// resumeAt returns the first sequence that a consumer may not have finished.
func resumeAt(consumer *jetstream.ConsumerInfo) uint64 {
	finished := consumer.AckFloor.Stream
	if consumer.NumAckPending == 0 {
		finished = max(finished, consumer.Delivered.Stream)
	}
	return max(finished+1, consumer.Config.OptStartSeq)
}

// removeReplacedConsumers deletes the consumers that the stored position has replaced. They would keep the bus from purging.
func (c *streamCursor) removeReplacedConsumers(ctx context.Context, stream jetstream.Stream) error {
	names := c.subscription.Predecessors
	if c.subscription.Window == nil && !keepsByInterest(stream.CachedInfo()) {
		names = append(consumerNames(&c.subscription), names...)
	}
	return deleteConsumers(ctx, stream, names)
}
