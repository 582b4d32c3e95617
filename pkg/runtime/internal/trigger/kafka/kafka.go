// Package kafka is the trigger that produces a record.
package kafka

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/twmb/franz-go/pkg/kerr"
	"github.com/twmb/franz-go/pkg/kgo"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/keys"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/triggerspec"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/kafkaclient"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger/internal/remote"
)

type action struct {
	keys      keys.Reader
	timeout   time.Duration
	producers *remote.Clients[*producer]
	once      *kafkaclient.Once
	// open ends with Close.
	open  context.Context //nolint:containedctx // Records outlast the attempts that began them.
	close context.CancelFunc
}

// New returns the action of a kafka trigger.
func New(env trigger.Env) (trigger.Action, error) {
	a := &action{keys: env.Keys, timeout: 30 * time.Second, producers: remote.NewClients((*producer).Close), once: kafkaclient.NewOnce()}
	a.open, a.close = context.WithCancel(context.Background())
	return a, nil
}

func (a *action) Close() {
	a.close()
	a.producers.Close()
}

func (a *action) Run(ctx context.Context, attempt *trigger.Attempt) error {
	if err := triggerspec.CheckMessage(attempt.Template); err != nil {
		return trigger.Rejected(err)
	}
	spec := attempt.Template.Kafka
	record, err := a.record(spec, attempt.Payload)
	if err != nil {
		return err
	}
	producer, err := a.producer(spec)
	if err != nil {
		return err
	}
	defer producer.Release()
	ctx, cancel := context.WithTimeout(ctx, a.timeout)
	defer cancel()
	if err := producer.Client.connect(ctx); err != nil {
		return fmt.Errorf("connect to Kafka: %w", cause(err))
	}
	err = a.once.Do(ctx, attempt.Key, func() error { return a.produce(ctx, spec, record) })
	rejected := errors.Is(err, kafkaclient.ErrTooLarge) || kafkaclient.IsInvalid(err) || errors.Is(err, kerr.InvalidTopicException)
	producer.Client.works.Store(err == nil || rejected)
	if err == nil {
		return nil
	}
	err = fmt.Errorf("produce to Kafka: %w", cause(err))
	if rejected {
		return trigger.Rejected(err)
	}
	return err
}

// produce sends a record. It may outlast the attempt, so it takes its own lease.
func (a *action) produce(ctx context.Context, spec *eventsv1alpha1.KafkaTrigger, record *kgo.Record) error {
	producer, err := a.producer(spec)
	if err != nil {
		return err
	}
	defer producer.Release()
	defer context.AfterFunc(a.open, producer.Client.Close)()
	return producer.Client.produce(ctx, *record)
}

func (a *action) producer(spec *eventsv1alpha1.KafkaTrigger) (*remote.Lease[*producer], error) {
	destination := remote.Destination(spec.URL, spec.TLS, spec.SASL, spec.RequiredAcks, spec.Compress)
	return a.producers.Get(destination, func() (*producer, error) { return newProducer(spec, a.keys) })
}

func (a *action) record(spec *eventsv1alpha1.KafkaTrigger, payload []byte) (*kgo.Record, error) {
	// A nil value would be a tombstone.
	record := &kgo.Record{Topic: spec.Topic, Value: append([]byte{}, payload...)}
	if spec.PartitioningKey != nil {
		record.Key = []byte(*spec.PartitioningKey)
	}
	for _, name := range slices.Sorted(maps.Keys(spec.Headers)) {
		record.Headers = append(record.Headers, kgo.RecordHeader{Key: name, Value: []byte(spec.Headers[name])})
	}
	secure, err := remote.SecureHeaders(spec.SecureHeaders, a.keys)
	for _, header := range secure {
		record.Headers = append(record.Headers, kgo.RecordHeader{Key: header.Name, Value: []byte(header.Value)})
	}
	return record, err
}
