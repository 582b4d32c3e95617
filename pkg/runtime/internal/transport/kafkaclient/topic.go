package kafkaclient

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"time"

	"github.com/twmb/franz-go/pkg/kadm"
	"github.com/twmb/franz-go/pkg/kerr"
	"github.com/twmb/franz-go/pkg/kgo"
	"github.com/twmb/franz-go/pkg/kmsg"
)

const (
	// brokersDefault leaves a number of partitions or replicas to the brokers.
	brokersDefault = -1

	maxReplicas         = 3
	createTimeoutMillis = 5000
	settingTimeout      = time.Second
)

// Topic is a topic's metadata, and that of its cluster.
type Topic struct {
	kadm.TopicDetail

	ClusterID string
	Brokers   kadm.BrokerDetails
}

// Describe asks the brokers for a topic, and never has them create it. Their refusal of the topic is also in its Err.
func Describe(ctx context.Context, client *kgo.Client, name string) (Topic, error) {
	// WithAuthorizedOps bypasses the client's cache, which would hide for a while that a topic has been replaced.
	cluster, err := kadm.NewClient(client).Metadata(kadm.WithAuthorizedOps(ctx), name)
	topic := Topic{TopicDetail: cluster.Topics[name], ClusterID: cluster.Cluster, Brokers: cluster.Brokers}
	if refusal, is := errors.AsType[*kadm.AuthError](err); is {
		topic.Err = refusal.Err
	}
	return topic, cmp.Or(topic.Err, err)
}

// CreateTopic creates a topic unless it exists. It gets three replicas, of which two must have a record before
// it is acknowledged, or as many as a smaller cluster has brokers. Its partitions may get their leaders a moment later.
func CreateTopic(ctx context.Context, client *kgo.Client, name string, partitions int32, configs map[string]*string) error {
	// A user who may not create topics is refused even for one that exists.
	if _, err := Describe(ctx, client, name); !errors.Is(err, kerr.UnknownTopicOrPartition) {
		return err
	}
	admin := kadm.NewClient(client)
	admin.SetTimeoutMillis(createTimeoutMillis)
	// Metadata leaves out the brokers that are down, so only a refusal tells that the cluster is smaller.
	var err error = kerr.InvalidReplicationFactor
	for replicas := int16(maxReplicas); replicas > 0 && errors.Is(err, kerr.InvalidReplicationFactor); replicas-- {
		// With two replicas, demanding both would stop all writes whenever a broker restarts.
		settings := map[string]*string{"min.insync.replicas": new(fmt.Sprint(max(1, replicas-1)))}
		maps.Copy(settings, configs)
		_, err = admin.CreateTopic(ctx, partitions, replicas, settings, name)
	}
	if errors.Is(err, kerr.PolicyViolation) || errors.Is(err, kerr.InvalidConfig) {
		// A hosted service may allow only its own replication.
		_, err = admin.CreateTopic(ctx, partitions, brokersDefault, configs, name)
	}
	if err != nil && !errors.Is(err, kerr.TopicAlreadyExists) {
		return fmt.Errorf("the topic %q does not exist and cannot be created; create it, or grant the user Create on it: %w", name, err)
	}
	return nil
}

// EnsureTopic is CreateTopic with the brokers' number of partitions. If that is refused, it lets them create the
// topic by themselves, which some hosted services allow alone.
func EnsureTopic(ctx context.Context, client *kgo.Client, name string) error {
	err := CreateTopic(ctx, client, name, brokersDefault, nil)
	// After a passing fault, the brokers' one replica would be a poor substitute for another try.
	if refusal, is := errors.AsType[*kerr.Error](err); is && !refusal.Retriable {
		// kadm has no request that allows this.
		request := kmsg.MetadataRequest{Topics: []kmsg.MetadataRequestTopic{{Topic: &name}}, AllowAutoTopicCreation: true}
		if response, err := request.RequestWith(ctx, client); err == nil && len(response.Topics) == 1 && response.Topics[0].ErrorCode == 0 {
			return nil
		}
	}
	return err
}

// TopicSetting returns a value of a topic's configuration, or "" if the brokers do not tell it.
func TopicSetting(ctx context.Context, client *kgo.Client, topic, name string) string {
	return setting(ctx, kadm.NewClient(client).DescribeTopicConfigs, topic, name)
}

// BrokerSetting is TopicSetting for a broker.
func BrokerSetting(ctx context.Context, client *kgo.Client, broker int32, name string) string {
	return setting(ctx, kadm.NewClient(client).DescribeBrokerConfigs, broker, name)
}

func setting[T any](ctx context.Context, describe func(context.Context, ...T) (kadm.ResourceConfigs, error), resource T, name string) string {
	ctx, cancel := context.WithTimeout(ctx, settingTimeout)
	defer cancel()
	described, _ := describe(ctx, resource) // A failure leaves it empty.
	for _, one := range described {
		for _, config := range one.Configs {
			if config.Key == name {
				return config.MaybeValue()
			}
		}
	}
	return ""
}
