package kafka

import (
	"fmt"

	"github.com/twmb/franz-go/pkg/kgo"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
)

type payload struct {
	Topic     string            `json:"topic"`
	Key       string            `json:"key"`
	Partition int32             `json:"partition"`
	Body      any               `json:"body"`
	Timestamp string            `json:"timestamp"`
	Headers   map[string]string `json:"headers"`
	Metadata  map[string]string `json:"metadata,omitempty"`
}

func (s *session) message(record *kgo.Record) source.Message {
	message := source.Message{
		// Offsets are used again in a topic that is replaced, and in a partition that loses its last records.
		Key:    fmt.Sprint(s.idPrefix, " ", s.began.topic, " ", record.Partition, record.Offset, record.LeaderEpoch, record.Timestamp.UnixMilli()),
		Origin: fmt.Sprintf("offset %d of partition %d of the Kafka topic %s", record.Offset, record.Partition, record.Topic),
		Body:   record.Value,
	}
	if message.Payload, message.Err = s.payload(record); message.Err == nil {
		prefix := s.idPrefix
		if s.began.replaced {
			prefix += "@" + s.began.topic
		}
		message.ID = fmt.Sprintf("%s:%d:%d", prefix, record.Partition, record.Offset)
	}
	return message
}

func (l *listener) payload(record *kgo.Record) ([]byte, error) {
	// A tombstone has no value, and its body is null in either form.
	body := source.Body(record.Value, l.spec.JSONBody && record.Value != nil)
	headers := make(map[string]string, len(record.Headers))
	for _, header := range record.Headers {
		headers[header.Key] = string(header.Value)
	}
	return source.Payload(payload{
		Topic: record.Topic, Key: string(record.Key), Partition: record.Partition, Body: body,
		Timestamp: record.Timestamp.UTC().String(), Headers: headers, Metadata: l.metadata,
	}, body)
}
