package bus

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/nats-io/nats.go/jetstream"
)

const (
	consumerPrefix = "millrace-"
	// startsKey is in a consumer's metadata. Its value maps subjects to their first sequence, in JSON.
	startsKey = "millrace.dev/starts"
	// never keeps the server from sending a message again, which would be out of order.
	never = 10 * 365 * 24 * time.Hour
)

// consumerNames returns two, because a consumer is rewound by replacing it, and one must exist at every moment.
func (s *Subscription) consumerNames() []string {
	return []string{consumerPrefix + s.id() + "-a", consumerPrefix + s.id() + "-b"}
}

func subjectsOf(events []EventName) ([]string, error) {
	var subjects []string
	for _, event := range events {
		if strings.ContainsAny(event.Source+event.Subject, ".*> \t\r\n") {
			return nil, fmt.Errorf("JetStream cannot carry the event %q of %q; use names without dots, spaces, * and >", event.Subject, event.Source)
		}
		subjects = append(subjects, StreamName+"."+event.Source+"."+event.Subject)
	}
	slices.Sort(subjects)
	return slices.Compact(subjects), nil
}

// findConsumer returns nil if there is none. Of two, which a replacement that was cut short leaves, it removes the older.
func (c *streamCursor) findConsumer(ctx context.Context, stream jetstream.Stream) (current *jetstream.ConsumerInfo, err error) {
	for _, name := range c.subscription.consumerNames() {
		consumer, err := stream.Consumer(ctx, name)
		if errors.Is(err, jetstream.ErrConsumerNotFound) {
			continue
		} else if err != nil {
			return nil, err
		}
		other := consumer.CachedInfo()
		if current == nil || other.Created.After(current.Created) {
			current, other = other, current
		}
		if other != nil {
			if err := unlessMissing(stream.DeleteConsumer(ctx, other.Name)); err != nil {
				return nil, err
			}
		}
	}
	return current, nil
}

// placeConsumer returns a consumer whose next message is the cursor's, and that has sent none that is unacknowledged.
func (c *streamCursor) placeConsumer(ctx context.Context, stream jetstream.Stream, current *jetstream.ConsumerInfo, subjects []string) (*jetstream.ConsumerInfo, error) {
	names, obsolete := c.subscription.consumerNames(), c.subscription.Predecessors
	if current != nil {
		if current.NumAckPending == 0 && current.NumWaiting == 0 && resumeAt(current) == c.next && slices.Equal(filtersOf(current), subjects) {
			return current, nil
		}
		obsolete = []string{current.Name}
		names = slices.DeleteFunc(names, func(name string) bool { return name == current.Name })
	}
	owner := c.subscription.Owner
	config := jetstream.ConsumerConfig{
		Durable: names[0], Description: fmt.Sprintf("%s %s/%s: %.200s", owner.Kind, owner.Namespace, owner.Name, c.subscription.Name),
		DeliverPolicy: jetstream.DeliverByStartSequencePolicy, OptStartSeq: c.next, FilterSubjects: subjects,
		AckPolicy: jetstream.AckAllPolicy, AckWait: never, MaxAckPending: -1,
	}
	if len(subjects) == 1 {
		config.FilterSubject, config.FilterSubjects = subjects[0], nil
	}
	if len(c.starts) > 0 {
		starts, _ := json.Marshal(c.starts) // Numbers always can be.
		config.Metadata = map[string]string{startsKey: string(starts)}
	}
	consumer, err := stream.CreateConsumer(ctx, config)
	if err != nil {
		return nil, err
	}
	return consumer.CachedInfo(), deleteConsumers(ctx, stream, obsolete)
}

func deleteConsumers(ctx context.Context, stream jetstream.Stream, names []string) error {
	for _, name := range names {
		if err := unlessMissing(stream.DeleteConsumer(ctx, name)); err != nil {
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

// startsOf returns the starts that a consumer has noted, and end for the subjects that it lacks.
func startsOf(consumer *jetstream.ConsumerInfo, subjects []string, end uint64) map[string]uint64 {
	var noted map[string]uint64
	_ = json.Unmarshal([]byte(consumer.Config.Metadata[startsKey]), &noted) // Mostly there are none.
	starts := map[string]uint64{}
	for _, subject := range subjects {
		if starts[subject] = noted[subject]; !slices.Contains(filtersOf(consumer), subject) {
			starts[subject] = end
		}
	}
	return starts
}
