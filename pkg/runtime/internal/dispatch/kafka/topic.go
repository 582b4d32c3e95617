package kafka

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/twmb/franz-go/pkg/kadm"
	"github.com/twmb/franz-go/pkg/kerr"
	"github.com/twmb/franz-go/pkg/kgo"

	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/event"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/kafkaclient"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/wire"
)

const (
	// publishTimeout is how long a sender waits. A record that has not been sent by recordTimeout is withdrawn.
	publishTimeout, recordTimeout = 8 * time.Second, 6 * time.Second
	// spreadBytes is how much goes to one partition before records without a key move on to another.
	spreadBytes = 16 << 10
)

// keyOrSpread partitions as Kafka's Java client does, and so as Knative's ingress.
func keyOrSpread() kgo.Partitioner { return kgo.UniformBytesPartitioner(spreadBytes, false, true, nil) }

func (k *link) publish(ctx context.Context, events []event.Event, passedOn wire.Headers) error {
	current := k.plan.Load()
	switch {
	case k.unusable != nil, current.Topic == nil, current.Discarded:
		return errNoTopic
	case k.topic.Load().Fault != "":
		return errNoTopic // The cause may name hosts, which a sender need not know.
	}
	records := make([]kgo.Record, len(events))
	for i, e := range events {
		records[i] = e.KafkaIn(current.Topic.Name, current.Topic.Structured, passedOn)
		records[i].Value = bytes.Clone(records[i].Value) // The record may outlast this call.
	}
	waiting, cancel := context.WithTimeout(ctx, publishTimeout)
	defer cancel()
	err := k.once.Do(waiting, "", func() error {
		// Its end fails all records that wait with these, so only the clock may end it.
		sending, cancel := context.WithTimeout(context.Background(), recordTimeout)
		defer cancel()
		_, err := k.producer.ProduceAll(sending, records)
		return err
	})
	switch {
	case err == nil:
		return nil
	case errors.Is(err, kafkaclient.ErrTooLarge):
		return fmt.Errorf("%w: %w", wire.ErrTooLarge, err)
	}
	sleep.Wake(k.wake)
	if errors.Is(err, context.DeadlineExceeded) {
		return errors.New("no Kafka broker acknowledged the event in time")
	}
	return errors.New("the Kafka broker did not take the event: " + bus.Cause(err))
}

// keepTopic creates and checks the topic, or deletes a discarded one, until ctx ends.
func (k *link) keepTopic(ctx context.Context) {
	for failures := 0; ctx.Err() == nil; sleep.UntilWoken(ctx, k.wake, k.pause(failures)) {
		current, last := k.plan.Load(), k.topic.Load()
		var report podstatus.Kafka
		if current.Discarded {
			report.Removed = last.Removed || k.deleteTopic(ctx, current.Topic)
		} else if err := k.ask(ctx, func(ctx context.Context) error { return k.ensureTopic(ctx, current.Topic) }); err == nil {
			failures, report.Loaded = 0, current.digest
		} else if failures++; failures > quietFailures && ctx.Err() == nil {
			report.Fault = bus.Cause(err)
		} else {
			continue
		}
		if *last != report && k.topic.CompareAndSwap(last, &report) {
			k.OnChange()
		}
		sleep.For(ctx, k.timing.retry) // Each refused sender asks for a check.
	}
}

// ensureTopic returns nil if the topic exists or could be made, and takes this user's records.
func (k *link) ensureTopic(ctx context.Context, wanted *routes.KafkaTopic) error {
	topic, err := kafkaclient.Describe(ctx, k.requests, wanted.Name)
	if errors.Is(err, kerr.UnknownTopicOrPartition) && wanted.Partitions > 0 {
		configs := map[string]*string{}
		for name, value := range wanted.Configs {
			configs[name] = &value
		}
		created, err := kadm.NewClient(k.requests).CreateTopic(ctx, wanted.Partitions, wanted.Replicas, configs, wanted.Name)
		if err != nil && !errors.Is(err, kerr.TopicAlreadyExists) {
			return fmt.Errorf("topic %s cannot be created: %w %s", wanted.Name, err, created.ErrMessage)
		}
		return errors.New("topic " + wanted.Name + " is being created")
	}
	if err != nil {
		return topicFailure(wanted.Name, err)
	}
	if !allows(topic, kadm.OpWrite) {
		return fmt.Errorf("grant the Kafka user Write on topic %s", wanted.Name)
	}
	for _, partition := range topic.Partitions {
		if partition.Leader >= 0 {
			return nil
		}
	}
	return topicFailure(wanted.Name, kerr.LeaderNotAvailable)
}

// allows reports whether the user may do that to a topic, or the brokers do not tell.
func allows(topic kafkaclient.Topic, operation kadm.ACLOperation) bool {
	for _, allowed := range topic.AuthorizedOperations {
		if allowed == operation || allowed == kadm.OpAll {
			return true
		}
	}
	return len(topic.AuthorizedOperations) == 0
}

func topicFailure(topic string, err error) error {
	switch {
	case errors.Is(err, kerr.UnknownTopicOrPartition):
		return fmt.Errorf("topic %s does not exist; create it", topic)
	case errors.Is(err, kerr.TopicAuthorizationFailed):
		return fmt.Errorf("grant the Kafka user access to topic %s", topic)
	}
	return fmt.Errorf("topic %s: %w", topic, err)
}

// deleteTopic deletes a topic that is the Broker's own, with the offsets and failed events of its Triggers.
func (k *link) deleteTopic(ctx context.Context, topic *routes.KafkaTopic) (done bool) {
	return !topic.Owned || k.remove(ctx, "topic "+topic.Name, func() bool { return k.plan.Load().Discarded }, func(ctx context.Context) error {
		for _, name := range []string{topic.Name, routes.AsideTopic(topic.Name)} {
			_, err := kadm.NewClient(k.requests).DeleteTopic(ctx, name)
			isUnused := name != topic.Name && errors.Is(err, kerr.TopicAuthorizationFailed)
			if err != nil && !isUnused && !errors.Is(err, kerr.UnknownTopicOrPartition) {
				return err
			}
		}
		return nil
	})
}
