package kafka

import (
	"encoding/json"
	"fmt"

	"github.com/twmb/franz-go/pkg/kgo"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
)

type payload struct {
	Topic     string            `json:"topic"`
	Key       string            `json:"key"`
	Partition int32             `json:"partition"`
	Body      json.RawMessage   `json:"body"`
	Timestamp string            `json:"timestamp"`
	Headers   map[string]string `json:"headers"`
	Metadata  map[string]string `json:"metadata,omitempty"`
}

func (l *listener) event(record *kgo.Record) (source.Event, error) {
	// A tombstone has no value, and its body is null in either form.
	body, err := source.Body(record.Value, l.spec.JSONBody && record.Value != nil)
	if err != nil {
		return source.Event{}, err
	}
	headers := make(map[string]string, len(record.Headers))
	for _, header := range record.Headers {
		headers[header.Key] = string(header.Value)
	}
	encoded, err := json.Marshal(payload{
		Topic: record.Topic, Key: string(record.Key), Partition: record.Partition, Body: body,
		Timestamp: record.Timestamp.UTC().String(), Headers: headers, Metadata: l.metadata,
	})
	return source.Event{ID: fmt.Sprintf("%s:%d:%d", l.idPrefix, record.Partition, record.Offset), Payload: encoded}, err
}
