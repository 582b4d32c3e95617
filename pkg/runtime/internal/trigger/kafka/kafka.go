// Package kafka is the trigger that produces a record.
package kafka

import (
	"context"
	"maps"
	"slices"
	"time"

	"github.com/twmb/franz-go/pkg/kgo"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/keys"
	"github.com/millrace-dev/millrace/pkg/internal/triggerspec"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger/internal/remote"
)

type action struct {
	keys      keys.Reader
	timeout   time.Duration
	producers *remote.Clients[*producer]
}

// New returns the action of a kafka trigger.
func New(env trigger.Env) (trigger.Action, error) {
	return &action{keys: env.Keys, timeout: 30 * time.Second, producers: remote.NewClients((*producer).close)}, nil
}

func (a *action) Close() { a.producers.Close() }

func (a *action) Run(ctx context.Context, attempt *trigger.Attempt) error {
	if err := triggerspec.CheckMessage(attempt.Template); err != nil {
		return err
	}
	spec := attempt.Template.Kafka
	record, err := a.record(spec, attempt.Payload)
	if err != nil {
		return err
	}
	destination := remote.Destination(spec.URL, spec.TLS, spec.SASL, spec.RequiredAcks, spec.Compress)
	producer, err := a.producers.Get(destination, func() (*producer, error) { return newProducer(spec, a.keys) })
	if err != nil {
		return err
	}
	defer producer.Release()
	ctx, cancel := context.WithTimeout(ctx, a.timeout)
	defer cancel()
	return producer.Client.produce(ctx, record)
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
