package superstream

import (
	"testing"
	"time"

	"github.com/rabbitmq/rabbitmq-stream-go-client/pkg/amqp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/event"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/wire"
)

// officialIndexes has, for each key, the partition that RabbitMQ's Go client picks of 3, 4 and 12.
var officialIndexes = map[string][3]int{
	"order-1": {0, 2, 6}, "order-2": {2, 2, 2}, "customer-42": {2, 1, 5}, "hello": {0, 1, 9}, "a": {1, 2, 10}, "zürich": {1, 0, 4},
}

// newEvent takes pairs of an attribute's name and value.
func newEvent(id, data string, attributes ...string) event.Event {
	e := event.Event{Data: []byte(data)}
	attributes = append(attributes, "specversion", "1.0", "id", id, "source", "shop", "type", "order")
	for i := 0; i < len(attributes); i += 2 {
		if attributes[i] == contentType {
			e.Headers = append(e.Headers, wire.Header{Name: contentType, Value: attributes[i+1]})
		} else {
			e = e.WithDefault(attributes[i], attributes[i+1], false)
		}
	}
	return e
}

func encoded(t *testing.T, e event.Event) *amqp.Message {
	data, err := encode(e)
	require.NoError(t, err)
	var message amqp.Message
	require.NoError(t, message.UnmarshalBinary(data))
	return &message
}

func TestKeysAreHashedAsTheOfficialClientsDo(t *testing.T) {
	for key, wanted := range officialIndexes {
		key = Key(newEvent("1", "", "partitionkey", key))
		assert.Equal(t, wanted, [3]int{partitionOf(key, 3), partitionOf(key, 4), partitionOf(key, 12)}, key)
	}
}

func TestTheKeyIsPartitionkeyElseSubjectElseID(t *testing.T) {
	assert.Equal(t, "k", Key(newEvent("i", "", "subject", "s", "partitionkey", "k")))
	assert.Equal(t, "s", Key(newEvent("i", "", "subject", "s", "partitionkey", "")))
	assert.Equal(t, "i", Key(newEvent("i", "")))
}

func TestAnEventIsWrittenInBinaryModeAndReadBack(t *testing.T) {
	const nanoseconds = "2026-01-31T08:00:00.123456789Z"
	e := newEvent("1", "\x00\xff", contentType, "image/png", "time", nanoseconds, "partitionkey", "zürich 100%")
	message := encoded(t, e)
	assert.Equal(t, "image/png", message.Properties.ContentType)
	assert.Equal(t, e.Data, message.GetData())
	assert.Equal(t, map[string]any{
		"cloudEvents:specversion": "1.0", "cloudEvents:id": "1", "cloudEvents:source": "shop", "cloudEvents:type": "order",
		"cloudEvents:time": nanoseconds, "cloudEvents:partitionkey": "zürich 100%",
	}, message.ApplicationProperties)

	read, isEvent := Decode(message)
	require.True(t, isEvent)
	assert.ElementsMatch(t, e.Headers, read.Headers)
}

func TestAnAttributeThatIsNotUTF8KeepsItsBytes(t *testing.T) {
	e := newEvent("1", "")
	e.Headers = append(e.Headers, wire.Header{Name: "ce-subject", Value: "z\xfcrich"})
	assert.Equal(t, []byte("z\xfcrich"), encoded(t, e).ApplicationProperties["cloudEvents:subject"])
}

func TestAnEventThatCarriesAnotherIsNotTakenForIt(t *testing.T) {
	const inner = `{"specversion":"1.0","id":"inner","source":"s","type":"t"}`
	read, isEvent := Decode(encoded(t, newEvent("outer", inner, contentType, "application/cloudevents+json")))
	require.True(t, isEvent)
	assert.Equal(t, "outer", read.Attribute("id"))
	assert.JSONEq(t, inner, string(read.Data))
}

func TestTheNewerPrefixAndNativeValuesAreRead(t *testing.T) {
	message := &amqp.Message{ApplicationProperties: map[string]any{
		"cloudEvents_specversion": "1.0", "cloudEvents_id": int64(7), "cloudEvents_source": "s", "cloudEvents_type": "t", "cloudEvents_time": time.UnixMilli(1500),
	}}
	read, isEvent := Decode(message)
	require.True(t, isEvent)
	assert.Equal(t, "7", read.Attribute("id"))
	assert.Equal(t, "1970-01-01T00:00:01.5Z", read.Attribute("time"))

	message.Properties = &amqp.MessageProperties{ContentType: "text/plain\r\nInjected: 1"}
	for _, other := range []*amqp.Message{message, {Data: [][]byte{[]byte("plain")}}, {ApplicationProperties: map[string]any{"cloudEvents:specversion": "1.0"}}} {
		_, isEvent = Decode(other)
		assert.False(t, isEvent)
	}
}
