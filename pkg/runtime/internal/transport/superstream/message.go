package superstream

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"fmt"
	"strings"
	"time"

	"github.com/rabbitmq/rabbitmq-stream-go-client/pkg/amqp"
	"github.com/spaolacci/murmur3"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/event"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/wire"
)

const (
	// hashSeed is that of RabbitMQ's own clients.
	hashSeed = 104729
	// Later texts of the AMQP binding also allow newerPrefix, which not every reader knows.
	propertyPrefix, newerPrefix = "cloudEvents:", "cloudEvents_"
	contentType                 = "content-type"
)

// Key returns the text that picks an event's partition.
func Key(e event.Event) string {
	return cmp.Or(e.Key(event.PartitionKey), e.Key("subject"), e.Key("id"))
}

func partitionOf(key string, partitions int) int {
	hash := murmur3.New32WithSeed(hashSeed)
	_, _ = hash.Write([]byte(key)) // A hash takes anything.
	return int(int64(hash.Sum32()) % int64(partitions))
}

// encode returns an event as an AMQP message in binary mode. If the data is itself an event, which a reader would take
// for the whole, it uses structured mode.
func encode(e event.Event) ([]byte, error) {
	mediaType := e.Headers.Get(contentType)
	if e.HoldsEvents() {
		pieces, _ := e.Structured()
		return (&amqp.Message{
			Properties: &amqp.MessageProperties{ContentType: event.StructuredHeaders.Get(contentType)},
			Data:       [][]byte{bytes.Join(pieces[:], nil)},
		}).MarshalBinary()
	}
	message := amqp.Message{Data: [][]byte{e.Data}, ApplicationProperties: make(map[string]any, len(e.Headers))}
	if mediaType != "" {
		message.Properties = &amqp.MessageProperties{ContentType: mediaType}
	}
	for _, header := range e.Headers {
		if name, isAttribute := strings.CutPrefix(header.Name, "ce-"); isAttribute {
			message.ApplicationProperties[propertyPrefix+name] = e.Attribute(name)
		}
	}
	return message.MarshalBinary()
}

// Decode returns the CloudEvent that a message holds in either mode, if it holds a valid one.
func Decode(message *amqp.Message) (e event.Event, isEvent bool) {
	if p := message.Properties; p != nil && p.ContentType != "" {
		e.Headers = wire.Headers{{Name: contentType, Value: p.ContentType}}
	}
	for property, value := range message.ApplicationProperties {
		for _, prefix := range []string{propertyPrefix, newerPrefix} {
			if name, isAttribute := strings.CutPrefix(property, prefix); isAttribute && value != nil && len(e.Headers) <= event.MaxAttributes {
				e = e.WithDefault(name, canonical(value), false)
			}
		}
	}
	if mode := event.ModeOf(e.Headers); mode != event.Binary && mode != event.Structured {
		return event.Event{}, false
	}
	events, err := event.Read(append(e.Headers, e.Marks()...), bytes.Join(message.Data, nil))
	if err != nil || !(wire.Header{Name: contentType, Value: events[0].Headers.Get(contentType)}).IsValid() {
		return event.Event{}, false
	}
	return events[0], true
}

// canonical writes a native AMQP value as CloudEvents does.
func canonical(value any) string {
	switch v := value.(type) {
	case time.Time:
		return v.UTC().Format(time.RFC3339Nano)
	case []byte:
		return base64.StdEncoding.EncodeToString(v)
	}
	return fmt.Sprint(value)
}
