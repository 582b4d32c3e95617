package event

import (
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/twmb/franz-go/pkg/kgo"

	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/wire"
)

// KafkaReading turns records into the events that Knative's Triggers and KafkaSources make of them.
type KafkaReading struct {
	// Source is a KafkaSource's. With it, a record that is no CloudEvent becomes the data of one.
	Source string
	// KeyType says how such a record's key is read.
	KeyType string
}

// Stored is StoredFromKafka, with the record's partition and offset as extensions.
func (r KafkaReading) Stored(record *kgo.Record) []byte {
	e, headers, err := ReadKafka(record)
	if err != nil && r.Source != "" {
		e, headers = r.wrap(record), nil
		err = e.validate()
	}
	if err != nil {
		return storedUnreadable(record, err)
	}
	e.setNumber("knativekafkapartition", int64(record.Partition))
	e.setNumber("knativekafkaoffset", record.Offset)
	return e.Stored(headers)
}

func (r KafkaReading) wrap(record *kgo.Record) Event {
	e := Event{Data: record.Value}
	e.set("specversion", "1.0")
	e.set("id", fmt.Sprintf("partition:%d/offset:%d", record.Partition, record.Offset))
	e.set("source", r.Source+"#"+record.Topic)
	e.set("type", routes.KafkaEventType)
	e.set("subject", fmt.Sprintf("partition:%d#%d", record.Partition, record.Offset))
	e.set("time", record.Timestamp.UTC().Format(time.RFC3339Nano))
	if len(record.Key) > 0 {
		key := r.keyText(record.Key)
		e.set("key", key)
		e.set(PartitionKey, key)
	}
	var mediaType wire.Header
	// One header past the limit is enough for validate to refuse the event.
	for i := 0; i < len(record.Headers) && len(e.Headers) <= MaxAttributes; i++ {
		name, text := strings.ToLower(record.Headers[i].Key), string(record.Headers[i].Value)
		if header := (wire.Header{Name: name, Value: strings.ToLower(text)}); name == contentType && text != "" && header.IsValid() {
			mediaType = header
			continue
		}
		e.set("kafkaheader"+strings.Map(keepAlphanumeric, name), text)
	}
	if mediaType.Name != "" {
		e.Headers = append(e.Headers, mediaType)
	}
	return e
}

func keepAlphanumeric(r rune) rune {
	if r >= 'a' && r <= 'z' || r >= '0' && r <= '9' {
		return r
	}
	return -1
}

// keyText reads a key as Kafka's Java serializers write it. One whose length does not fit its type is taken for text.
func (r KafkaReading) keyText(key []byte) string {
	switch {
	case r.KeyType == routes.KafkaKeyBytes:
		return base64.StdEncoding.EncodeToString(key)
	case r.KeyType == routes.KafkaKeyInt && len(key) == 4:
		return strconv.Itoa(int(int32(binary.BigEndian.Uint32(key)))) //nolint:gosec // It is signed.
	case r.KeyType == routes.KafkaKeyInt && len(key) == 8:
		return strconv.FormatInt(int64(binary.BigEndian.Uint64(key)), 10) //nolint:gosec // It is signed.
	case r.KeyType == routes.KafkaKeyFloat && len(key) == 4:
		return floatText(float64(math.Float32frombits(binary.BigEndian.Uint32(key))), 32)
	case r.KeyType == routes.KafkaKeyFloat && len(key) == 8:
		return floatText(math.Float64frombits(binary.BigEndian.Uint64(key)), 64)
	}
	return string(key)
}

// floatText gives a whole number a decimal place, as Java does.
func floatText(number float64, bits int) string {
	text := strconv.FormatFloat(number, 'f', -1, bits)
	if !strings.ContainsAny(text, ".NI") {
		text += ".0"
	}
	return text
}

// unset removes an attribute from an event that nobody shares yet.
func (e *Event) unset(name string) {
	header := prefix + name
	e.Headers = slices.DeleteFunc(e.Headers, func(h wire.Header) bool { return h.Name == header })
	e.values = slices.DeleteFunc(e.values, func(v value) bool { return v.header == header })
}

func (e *Event) set(name, text string) {
	e.unset(name)
	e.add(prefix+name, strings.ToValidUTF8(text, "\uFFFD"))
}

// setNumber sets an integer, or a string if the number exceeds the 32 bits of a CloudEvents integer.
func (e *Event) setNumber(name string, number int64) {
	e.unset(name)
	if text := strconv.FormatInt(number, 10); number <= math.MaxInt32 {
		e.addLiteral(prefix+name, text)
	} else {
		e.add(prefix+name, text)
	}
}
