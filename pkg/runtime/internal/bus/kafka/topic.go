package kafka

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/twmb/franz-go/pkg/kadm"
	"github.com/twmb/franz-go/pkg/kerr"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/kafkaclient"
)

func (c *client) watch(ctx context.Context) {
	for ctx.Err() == nil {
		if warning, err := c.check(ctx); err != nil {
			c.fault.Store(&err)
			c.Report(ctx, bus.Health{Fault: err.Error()})
		} else {
			c.fault.Store(nil)
			c.Report(ctx, bus.Health{Warning: warning})
		}
		c.dropIdleGates()
		c.Wait(ctx, c.timing)
	}
}

// check fails unless the topic takes records. It creates a topic that is missing.
func (c *client) check(ctx context.Context) (warning string, err error) {
	// A fault stops all publishing, so a broker that hangs must leave time to ask another.
	ctx, cancel := context.WithTimeout(ctx, c.timing.Publish)
	defer cancel()
	topic, err := kafkaclient.Describe(ctx, c.requests, c.topic)
	if errors.Is(err, kerr.UnknownTopicOrPartition) {
		if err = kafkaclient.EnsureTopic(ctx, c.requests, c.topic); err == nil {
			return "", fmt.Errorf("the topic %q is being created", c.topic)
		} else if isKafkaAnswer(err) {
			return "", err
		}
	}
	switch {
	case isKafkaAnswer(err) && topic.Err != nil:
		return "", fmt.Errorf("the topic %q cannot be used: %w", c.topic, err)
	case err != nil:
		return "", errors.New("the bus cannot be reached: " + bus.Cause(err))
	}
	partitions := topic.Partitions.Sorted()
	if !slices.ContainsFunc(partitions, func(p kadm.PartitionDetail) bool { return p.Leader >= 0 }) {
		return "", fmt.Errorf("no partition of the topic %q has a leader", c.topic)
	}
	if short := c.shortOfReplicas(ctx, partitions); short > 0 {
		warning = fmt.Sprintf("the topic %q has partitions with fewer replicas in sync than its min.insync.replicas; bring their brokers back", c.topic)
		if short == len(partitions) {
			return "", errors.New(warning)
		}
	} else if len(topic.Brokers) > 1 && slices.ContainsFunc(partitions, func(p kadm.PartitionDetail) bool { return len(p.Replicas) == 1 }) {
		warning = fmt.Sprintf("the topic %q has only one replica, so its events are lost with one broker's disk; add replicas with kafka-reassign-partitions", c.topic)
	}
	return warning, nil
}

// shortOfReplicas counts the partitions that take no records for that reason, which the client only waits out.
func (c *client) shortOfReplicas(ctx context.Context, partitions []kadm.PartitionDetail) (short int) {
	if !slices.ContainsFunc(partitions, func(p kadm.PartitionDetail) bool { return len(p.ISR) < len(p.Replicas) }) {
		return 0
	}
	// If the brokers do not tell, this is 0.
	needed, _ := strconv.Atoi(kafkaclient.TopicSetting(ctx, c.requests, c.topic, "min.insync.replicas"))
	for _, partition := range partitions {
		if len(partition.ISR) < min(needed, len(partition.Replicas)) {
			short++
		}
	}
	return short
}

func isKafkaAnswer(err error) bool { return errors.As(err, new(*kerr.Error)) }
