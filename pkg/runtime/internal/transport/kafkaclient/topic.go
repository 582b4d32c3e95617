package kafkaclient

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"time"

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

// Describe returns the metadata of the cluster and of one topic, whose error code it returns as an error.
// It never has the brokers create the topic.
func Describe(ctx context.Context, client *kgo.Client, topic string) (*kmsg.MetadataResponse, error) {
	return describe(ctx, client, topic, false)
}

func describe(ctx context.Context, client *kgo.Client, topic string, create bool) (*kmsg.MetadataResponse, error) {
	request := kmsg.MetadataRequest{Topics: []kmsg.MetadataRequestTopic{{Topic: &topic}}, AllowAutoTopicCreation: create}
	response, err := request.RequestWith(ctx, client)
	switch {
	case err != nil:
		return nil, err
	case len(response.Topics) != 1:
		return nil, kerr.UnknownTopicOrPartition
	}
	return response, kerr.ErrorForCode(response.Topics[0].ErrorCode)
}

// CreateTopic creates a topic unless it exists. It gets three replicas, of which two must have a record before
// it is acknowledged, or as many as a smaller cluster has brokers. Its partitions may get their leaders a moment later.
func CreateTopic(ctx context.Context, client *kgo.Client, name string, partitions int32, configs map[string]string) error {
	// A user who may not create topics is refused even for one that exists.
	if _, err := Describe(ctx, client, name); !errors.Is(err, kerr.UnknownTopicOrPartition) {
		return err
	}
	// Metadata leaves out the brokers that are down, so only a refusal tells that the cluster is smaller.
	var err error = kerr.InvalidReplicationFactor
	for replicas := int16(maxReplicas); replicas > 0 && errors.Is(err, kerr.InvalidReplicationFactor); replicas-- {
		// With two replicas, demanding both would stop all writes whenever a broker restarts.
		settings := map[string]string{"min.insync.replicas": fmt.Sprint(max(1, replicas-1))}
		maps.Copy(settings, configs)
		err = create(ctx, client, name, partitions, replicas, settings)
	}
	if errors.Is(err, kerr.PolicyViolation) || errors.Is(err, kerr.InvalidConfig) {
		// A hosted service may insist on its own replication.
		err = create(ctx, client, name, partitions, brokersDefault, configs)
	}
	if err != nil {
		return fmt.Errorf("the topic %q does not exist and cannot be created; create it, or grant the user Create on it: %w", name, err)
	}
	return nil
}

func create(ctx context.Context, client *kgo.Client, name string, partitions int32, replicas int16, configs map[string]string) error {
	topic := kmsg.CreateTopicsRequestTopic{Topic: name, NumPartitions: partitions, ReplicationFactor: replicas}
	for setting, value := range configs {
		topic.Configs = append(topic.Configs, kmsg.CreateTopicsRequestTopicConfig{Name: setting, Value: &value})
	}
	request := kmsg.CreateTopicsRequest{Topics: []kmsg.CreateTopicsRequestTopic{topic}, TimeoutMillis: createTimeoutMillis}
	response, err := request.RequestWith(ctx, client)
	if err != nil {
		return err
	}
	for _, topic := range response.Topics {
		if topic.ErrorCode != kerr.TopicAlreadyExists.Code {
			err = kerr.ErrorForCode(topic.ErrorCode)
		}
	}
	return err
}

// EnsureTopic is CreateTopic with the brokers' number of partitions. If that is refused, it lets them create the
// topic by themselves, which some hosted services allow alone.
func EnsureTopic(ctx context.Context, client *kgo.Client, name string) error {
	err := CreateTopic(ctx, client, name, brokersDefault, nil)
	// After a passing fault, the brokers' one replica would be a poor substitute for another try.
	if refusal, is := errors.AsType[*kerr.Error](err); is && !refusal.Retriable {
		if _, missing := describe(ctx, client, name, true); missing == nil {
			return nil
		}
	}
	return err
}

// Setting returns a value of a topic's or a broker's configuration, or "" if the brokers do not tell it.
func Setting(ctx context.Context, client *kgo.Client, kind kmsg.ConfigResourceType, resource, name string) string {
	ctx, cancel := context.WithTimeout(ctx, settingTimeout)
	defer cancel()
	request := kmsg.DescribeConfigsRequest{Resources: []kmsg.DescribeConfigsRequestResource{
		{ResourceType: kind, ResourceName: resource, ConfigNames: []string{name}},
	}}
	response, err := request.RequestWith(ctx, client)
	if err != nil || len(response.Resources) == 0 {
		return ""
	}
	for _, config := range response.Resources[0].Configs {
		if config.Name == name && config.Value != nil {
			return *config.Value
		}
	}
	return ""
}
