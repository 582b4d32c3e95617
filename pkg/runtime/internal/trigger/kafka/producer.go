package kafka

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"github.com/twmb/franz-go/pkg/kadm"
	"github.com/twmb/franz-go/pkg/kerr"
	"github.com/twmb/franz-go/pkg/kgo"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/keys"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/kafkaclient"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger/internal/remote"
)

// metadataMinAge spaces out the lookups of a topic that is missing, or has a new leader.
const metadataMinAge = 250 * time.Millisecond

type producer struct {
	*kafkaclient.Producer
	// works is whether the last record was confirmed.
	works atomic.Bool
}

func newProducer(spec *eventsv1alpha1.KafkaTrigger, keys keys.Reader) (*producer, error) {
	options, err := kafkaclient.Options(spec.URL, spec.TLS, spec.SASL, keys)
	if err != nil {
		return nil, err
	}
	options = append(options, kgo.MetadataMinAge(metadataMinAge), kgo.RecordPartitioner(kafkaclient.KeyPartitioner()))
	if spec.RequiredAcks == 1 {
		options = append(options, kgo.RequiredAcks(kgo.LeaderAck()), kgo.DisableIdempotentWrite())
	}
	shared, err := kafkaclient.NewProducer(options, spec.Compress)
	return &producer{Producer: shared}, err
}

// connect pings the brokers unless the last record was confirmed. It reports a bad certificate or password at once, where a
// record would time out.
func (p *producer) connect(ctx context.Context) error {
	if p.works.Load() {
		return nil
	}
	return p.Client().Ping(ctx)
}

// produce is Produce, but creates a missing topic.
func (p *producer) produce(ctx context.Context, record kgo.Record) error {
	err := p.Produce(ctx, record)
	if !errors.Is(err, kerr.UnknownTopicOrPartition) || !p.createsTopics(ctx) {
		return err
	}
	if err := kafkaclient.EnsureTopic(ctx, p.Client(), record.Topic); err != nil {
		return err
	}
	return p.Produce(ctx, record)
}

// createsTopics is false if the brokers say that they create none, since an event may name the topic.
func (p *producer) createsTopics(ctx context.Context) bool {
	cluster, err := kadm.NewClient(p.Client()).BrokerMetadata(kadm.WithAuthorizedOps(ctx)) // That bypasses the cache.
	if err != nil || len(cluster.Brokers) == 0 {
		return false
	}
	return kafkaclient.BrokerSetting(ctx, p.Client(), cluster.Brokers[0].NodeID, "auto.create.topics.enable") != "false"
}

// cause words an error for status, without the text that a broker adds to its code.
func cause(err error) error {
	if refusal, is := errors.AsType[*kerr.Error](err); is {
		return refusal
	}
	return remote.Cause(err)
}
