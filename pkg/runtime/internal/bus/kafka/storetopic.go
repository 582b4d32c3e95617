package kafka

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/twmb/franz-go/pkg/kadm"
	"github.com/twmb/franz-go/pkg/kerr"

	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/kafkaclient"
)

const (
	// storePartitions divides evenly among one, two, three and six brokers or consumers.
	storePartitions = 6
	// storeSegmentBytes bounds what purged records still take on a disk, since a broker removes only whole segments.
	// A segment must hold the largest record.
	storeSegmentBytes = "134217728"
)

// storeSettings keep the brokers from dropping records, and other writers' clocks from deciding where a reader starts.
var storeSettings = map[string]string{
	"cleanup.policy": "delete", "retention.ms": "-1", "retention.bytes": "-1", "message.timestamp.type": "LogAppendTime",
}

// storeOperations are those that the bus's user needs on a store's topic, once that exists.
var storeOperations = map[string]kadm.ACLOperation{
	"Read": kadm.OpRead, "Write": kadm.OpWrite, "Delete": kadm.OpDelete, "DescribeConfigs": kadm.OpDescribeConfigs,
}

// listStores returns the channels of an owner that have a topic. The digest in its name proves whose a topic is.
func (c *client) listStores(ctx context.Context, owner bus.Owner) (channels []string, err error) {
	ctx, cancel := context.WithTimeout(ctx, c.timing.Publish)
	defer cancel()
	topics, err := c.admin.ListTopics(kadm.WithAuthorizedOps(ctx)) // That bypasses the client's cache.
	for name := range topics {
		if channel, ok := routes.TopicChannel(c.topic, name); ok && c.storeTopic(owner, channel).name == name {
			channels = append(channels, channel)
		}
	}
	return channels, err
}

// create makes the topic, and waits until its partitions answer.
func (s store) create(ctx context.Context) (kafkaclient.Topic, error) {
	settings := map[string]*string{"segment.bytes": new(storeSegmentBytes)}
	for name, value := range storeSettings {
		settings[name] = &value
	}
	if err := kafkaclient.CreateTopic(ctx, s.client.requests, s.name, storePartitions, settings); err != nil {
		return kafkaclient.Topic{}, err
	}
	for {
		_, err := s.extent(ctx)
		if err == nil {
			return kafkaclient.Describe(ctx, s.client.requests, s.name)
		}
		if !kerr.IsRetriable(err) || !sleep.For(ctx, s.client.timing.Retry/5) {
			return kafkaclient.Topic{}, err
		}
	}
}

// check fails unless the topic can keep a store's promises. It corrects the settings of one that someone else has made or changed.
func (s store) check(ctx context.Context, topic kafkaclient.Topic) error {
	var missing []string
	for name, operation := range storeOperations {
		// Some brokers do not tell.
		if allowed := topic.AuthorizedOperations; len(allowed) > 0 && !slices.Contains(allowed, operation) {
			missing = append(missing, name)
		}
	}
	if slices.Sort(missing); len(missing) > 0 {
		return s.grantHint(strings.Join(missing, ", "))
	}
	described, err := s.client.admin.DescribeTopicConfigs(ctx, s.name)
	if err != nil {
		return err
	}
	wrong := maps.Clone(storeSettings)
	for _, resource := range described {
		if resource.Err != nil {
			return resource.Err
		}
		for _, config := range resource.Configs {
			if wrong[config.Key] == config.MaybeValue() {
				delete(wrong, config.Key)
			}
		}
	}
	return s.configure(ctx, wrong)
}

func (s store) configure(ctx context.Context, settings map[string]string) error {
	if len(settings) == 0 {
		return nil
	}
	var changes []kadm.AlterConfig
	var wanted []string
	for _, name := range slices.Sorted(maps.Keys(settings)) {
		changes, wanted = append(changes, kadm.AlterConfig{Name: name, Value: new(settings[name])}), append(wanted, name+"="+settings[name])
	}
	altered, err := s.client.admin.AlterTopicConfigs(ctx, changes, s.name)
	for _, resource := range altered {
		err = cmp.Or(err, resource.Err)
	}
	if err != nil {
		return fmt.Errorf("the topic %q could lose events; set %s on it, or grant the bus's user AlterConfigs: %s",
			s.name, strings.Join(wanted, ", "), bus.Cause(firstShardError(err)))
	}
	return nil
}

func (s store) delete(ctx context.Context) error {
	if _, err := s.client.admin.DeleteTopic(ctx, s.name); errors.Is(err, kerr.TopicAuthorizationFailed) {
		return s.grantHint("Delete")
	} else if err != nil && !errors.Is(err, kerr.UnknownTopicOrPartition) {
		return err
	}
	_, _ = s.client.admin.DeleteGroups(ctx, s.group) // Without its topic it expires.
	return nil
}

func (s store) grantHint(operations string) error {
	return fmt.Errorf("grant the bus's user %s on the topic %q, or on all that begin with %q", operations, s.name, s.client.topic+".")
}

// explain words a failure to keep the store for status.
func (s store) explain(err error) string {
	if err = firstShardError(err); err == kerr.TopicAuthorizationFailed { //nolint:errorlint // One that is wrapped has its hint.
		err = s.grantHint("Create, Read, Write, Delete and DescribeConfigs")
	}
	return bus.Cause(err)
}
