package superstream

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"github.com/rabbitmq/rabbitmq-stream-go-client/pkg/amqp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/event"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/wire"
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

func TestAttributesAreStoredAndReadBackAsTheirSenderMeantThem(t *testing.T) {
	for header, want := range map[string]string{"z\xfcrich": "zürich", "z%C3%BCrich": "zürich", "a%2Fb": "a%2Fb", "a%2520b": "a%20b", `"abc"`: `"abc"`} {
		events, err := event.Read(append(newEvent("1", "").Headers, wire.Header{Name: "ce-subject", Value: header}), nil)
		require.NoError(t, err)
		assert.Equal(t, want, encoded(t, events[0]).ApplicationProperties["cloudEvents:subject"])
		requireReadBack(t, events[0])
	}
}

func TestAnEventThatCarriesAnotherIsNotTakenForIt(t *testing.T) {
	const inner = `{"specversion":"1.0","id":"inner","source":"s","type":"t"}`
	for _, mediaType := range []string{"application/cloudevents+json", " Application/CloudEvents+JSON"} {
		read, isEvent := Decode(encoded(t, newEvent("outer", inner, contentType, mediaType)))
		require.True(t, isEvent)
		assert.Equal(t, "outer", read.Attribute("id"), "%q", mediaType)
		assert.JSONEq(t, inner, string(read.Data))
	}
}

func TestAContentTypeWithATabIsReadBack(t *testing.T) {
	const mediaType = "text/plain;\tcharset=utf-8"
	read, isEvent := Decode(encoded(t, newEvent("1", "", contentType, mediaType)))
	require.True(t, isEvent)
	assert.Equal(t, mediaType, read.Headers.Get(contentType))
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

// requireReadBack allows JSON data to lose the space around it, as it does in structured mode.
func requireReadBack(t *testing.T, e event.Event) {
	read, isEvent := Decode(encoded(t, e))
	require.True(t, isEvent)
	for _, header := range e.Headers {
		if name, isAttribute := strings.CutPrefix(header.Name, "ce-"); isAttribute {
			require.Equal(t, e.Attribute(name), read.Attribute(name), name)
		}
	}
	require.Equal(t, e.Headers.Get(contentType), read.Headers.Get(contentType))
	if json.Valid(e.Data) {
		require.Equal(t, strings.TrimSpace(string(e.Data)), strings.TrimSpace(string(read.Data)))
	} else {
		require.Equal(t, string(e.Data), string(read.Data))
	}
}

func FuzzAnAcceptedEventIsReadBackFromItsMessage(f *testing.F) {
	f.Add("subject", "zürich 100%", "text/plain", []byte("paid"))
	f.Add("partitionkey", "", "", []byte{0xff})
	f.Add("x", "y", "application/cloudevents+json", []byte(`{"specversion":"1.0","id":"inner","source":"s","type":"t"}`))
	f.Add("x", strings.Repeat("y", 300), strings.Repeat("z", 300), []byte{})
	f.Fuzz(func(t *testing.T, name, value, mediaType string, data []byte) {
		document, err := json.Marshal(map[string]any{
			"specversion": "1.0", "id": "1", "source": "s", "type": "t", "datacontenttype": mediaType, "data_base64": data, name: value,
		})
		require.NoError(t, err)
		if events, err := event.Read(event.StructuredHeaders, document); err == nil {
			requireReadBack(t, events[0])
		}
	})
}

func FuzzAMessageIsNoEventOrOneThatCanBeSent(f *testing.F) {
	f.Add("cloudEvents:subject", "a\r\nb", "text/plain", []byte("paid"))
	f.Add("cloudEvents_datacontenttype", "text/plain", "", []byte{})
	f.Add("cloudEvents:a b", "c", "text/plain\r\nInjected: 1", []byte{})
	f.Add("other", "", "application/cloudevents+json", []byte(`{"specversion":"1.0","id":"inner","source":"s","type":"t","n":1}`))
	f.Add("other", "", "application/cloudevents-batch+json", []byte(`[]`))
	f.Fuzz(func(t *testing.T, property, value, mediaType string, data []byte) {
		e, isEvent := Decode(&amqp.Message{
			Data: [][]byte{data[:len(data)/2], data[len(data)/2:]}, Properties: &amqp.MessageProperties{ContentType: mediaType},
			ApplicationProperties: map[string]any{
				"cloudEvents:specversion": "1.0", "cloudEvents:id": "1", "cloudEvents:source": "s", "cloudEvents:type": "t", property: value,
			},
		})
		if !isEvent {
			return
		}
		require.NotEmpty(t, Key(e))
		for _, header := range e.Headers {
			require.True(t, header.IsValid(), "%q", header)
		}
		_, _, err := event.ReadStored(e.Stored(nil))
		require.NoError(t, err, "it passes the checks of any other event")
	})
}
