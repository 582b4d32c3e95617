package event

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/twmb/franz-go/pkg/kgo"
)

func TestASourceMakesKnativesEventOfAPlainRecord(t *testing.T) {
	record := &kgo.Record{Topic: "orders", Partition: 2, Offset: 1 << 40, Key: []byte("k"), Value: []byte("{}"), Timestamp: time.UnixMilli(1500), Headers: []kgo.RecordHeader{
		{Key: "Content-Type", Value: []byte("Application/JSON")}, {Key: "Trace-ID", Value: []byte("old")}, {Key: "trace_id", Value: []byte("a\n\xff")},
	}}
	e, _, _, err := ReadFromStore(KafkaReading{Source: "/source"}.Stored(record))
	require.NoError(t, err)
	for name, want := range map[string]string{
		"id": "partition:2/offset:1099511627776", "source": "/source#orders", "type": "dev.knative.kafka.event", "subject": "partition:2#1099511627776",
		"time": "1970-01-01T00:00:01.5Z", "key": "k", "partitionkey": "k", "kafkaheadertraceid": "a\n\uFFFD",
		"knativekafkapartition": "2", "knativekafkaoffset": "1099511627776",
	} {
		assert.Equal(t, want, e.Attribute(name), name)
	}
	assert.Equal(t, "application/json {}", e.Headers.Get(contentType)+" "+string(e.Data))

	for i := range MaxAttributes {
		record.Headers = append(record.Headers, kgo.RecordHeader{Key: fmt.Sprint(i), Value: []byte("x")})
	}
	e, _, _, err = ReadFromStore(KafkaReading{Source: "/source"}.Stored(record))
	require.ErrorContains(t, err, "more than 256 attributes")
	assert.Equal(t, "{}", string(e.Data))
}

func TestAKeyIsReadByItsType(t *testing.T) {
	for _, c := range []struct{ keyType, key, want string }{
		{"", "text", "text"},
		{"int", "\xff\xff\xff\xfe", "-2"},
		{"int", "\x00\x00\x00\x01\x00\x00\x00\x00", "4294967296"},
		{"int", "abc", "abc"},
		{"float", "\x3f\x80\x00\x00", "1.0"},
		{"float", "\x3f\xf8\x00\x00\x00\x00\x00\x00", "1.5"},
		{"byte-array", "\x00\x01", "AAE="},
	} {
		assert.Equal(t, c.want, KafkaReading{KeyType: c.keyType}.keyText([]byte(c.key)))
	}
}
