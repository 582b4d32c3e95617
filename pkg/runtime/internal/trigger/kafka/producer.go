package kafka

import (
	"context"
	"errors"
	"fmt"
	"hash/fnv"
	"sync/atomic"
	"time"

	"github.com/twmb/franz-go/pkg/kerr"
	"github.com/twmb/franz-go/pkg/kgo"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/keys"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/kafkaclient"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger/internal/remote"
)

const (
	maxBuffered = 64 << 20
	// This paces the looks for a topic that is missing, or has a new leader.
	metadataMinAge = 250 * time.Millisecond
)

type producer struct {
	client *kgo.Client
	// works is whether the last record was confirmed.
	works atomic.Bool
}

func newProducer(spec *eventsv1alpha1.KafkaTrigger, keys keys.Reader) (*producer, error) {
	options, err := kafkaclient.Options(spec.URL, spec.TLS, spec.SASL, keys)
	if err != nil {
		return nil, err
	}
	compression := kgo.NoCompression()
	if spec.Compress {
		compression = kgo.SnappyCompression()
	}
	options = append(options,
		kgo.ProducerBatchCompression(compression),
		kgo.ProducerLinger(0),
		kgo.MaxBufferedBytes(maxBuffered),
		kgo.MetadataMinAge(metadataMinAge),
		kgo.AllowAutoTopicCreation(),
		// With Sarama's hash, a key stays in its partition when a Sensor moves here.
		kgo.RecordPartitioner(kgo.StickyKeyPartitioner(kgo.SaramaCompatHasher(fnv32a))),
	)
	if spec.RequiredAcks == 1 {
		options = append(options, kgo.RequiredAcks(kgo.LeaderAck()), kgo.DisableIdempotentWrite())
	} else {
		options = append(options, kgo.AllowIdempotentProduceCancellation())
	}
	client, err := kgo.NewClient(options...)
	return &producer{client: client}, err
}

func (p *producer) close() { p.client.Close() }

func (p *producer) produce(ctx context.Context, record *kgo.Record) (err error) {
	// A record waits out a bad certificate or password, where a ping fails at once and says why.
	if !p.works.Load() {
		if err := p.client.Ping(ctx); err != nil {
			return fmt.Errorf("connect to Kafka: %w", cause(err))
		}
	}
	confirmed := make(chan error, 1)
	p.client.Produce(ctx, record, func(_ *kgo.Record, err error) { confirmed <- err })
	select {
	case err = <-confirmed:
	case <-ctx.Done(): // The client notices this only between requests.
		err = ctx.Err()
	}
	if p.works.Store(err == nil); err != nil {
		return fmt.Errorf("produce to Kafka: %w", cause(err))
	}
	return nil
}

// cause leaves out what a broker adds to an error's code.
func cause(err error) error {
	if refusal, is := errors.AsType[*kerr.Error](err); is {
		return refusal
	}
	return remote.Cause(err)
}

func fnv32a(key []byte) uint32 {
	hash := fnv.New32a()
	_, _ = hash.Write(key) // A hash never fails.
	return hash.Sum32()
}
