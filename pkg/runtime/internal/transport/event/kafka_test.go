package event

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/twmb/franz-go/pkg/kgo"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/wire"
)

// kafkaRecord returns a record whose headers come in pairs.
func kafkaRecord(value string, headers ...string) *kgo.Record {
	record := &kgo.Record{Topic: "orders", Partition: 2, Offset: 7, Value: []byte(value)}
	for i := 0; i < len(headers); i += 2 {
		record.Headers = append(record.Headers, kgo.RecordHeader{Key: headers[i], Value: []byte(headers[i+1])})
	}
	return record
}

func binaryKafkaRecord(headers ...string) *kgo.Record {
	return kafkaRecord("data", append([]string{"ce_specversion", "1.0", "ce_id", "1", "ce_source", "/s", "ce_type", "t"}, headers...)...)
}

func TestAnEventComesBackFromKafkaAsFromAnyStore(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	text := func() string {
		pieces := []string{"a", " b", "%20", "%", "%C3%B6", "ö", "\xf6", `"`, "http://h/"}
		return "x" + pieces[random.IntN(len(pieces))] + pieces[random.IntN(len(pieces))]
	}
	passedOn := wire.Headers{{Name: "traceparent", Value: "00-1"}}
	for range 2000 {
		headers, body := wire.Headers{
			{Name: "ce-specversion", Value: "1.0"}, {Name: "ce-id", Value: "1"}, {Name: "ce-source", Value: "/s"}, {Name: "ce-type", Value: "t"},
			{Name: "ce-subject", Value: text()}, {Name: "ce-partitionkey", Value: text()}, {Name: contentType, Value: "text/plain"},
		}, text()
		if random.IntN(2) == 0 {
			headers, body = StructuredHeaders, `{"specversion":"1.0","id":"1","source":"/s","type":"t","count":7,"flag":true,"partitionkey":`+
				string(quote(text()+"\n"))+`,"data":{"a":1}}`
		}
		events, err := Read(headers, []byte(body))
		require.NoError(t, err)
		want, _, err := ReadStored(events[0].Stored(passedOn))
		require.NoError(t, err)

		record := want.Kafka("orders", passedOn)
		got, gotPassedOn, recordKey, err := ReadFromStore(StoredFromKafka(&record))
		require.NoError(t, err)
		require.Equal(t, want, got)
		require.Equal(t, passedOn, gotPassedOn)
		require.Equal(t, want.Key(PartitionKey), string(record.Key))
		require.Empty(t, recordKey)
	}
}

func TestAnEventThatHoldsAnEventIsWrittenInStructuredMode(t *testing.T) {
	events, err := Read(StructuredHeaders, []byte(`{"specversion":"1.0","id":"outer","source":"/s","type":"t","datacontenttype":"`+structuredType+`","data":{"id":"inner"}}`))
	require.NoError(t, err)
	record := events[0].Kafka("orders", nil)
	got, _, err := ReadKafka(&record)
	require.NoError(t, err)
	assert.Equal(t, "outer", got.Attribute("id"))
	assert.JSONEq(t, `{"id":"inner"}`, string(got.Data))
}

func TestAFormThatNoLongerFitsItsAttributeIsIgnored(t *testing.T) {
	got, _, err := ReadKafka(binaryKafkaRecord("ce_subject", "changed", "millrace-form-subject", "ambiguous a%2520b", "ce_n", "x", "millrace-form-n", "literal x"))
	require.NoError(t, err)
	assert.Equal(t, []string{"changed", "x"}, []string{got.Headers.Get("ce-subject"), got.Headers.Get("ce-n")})
	assert.Empty(t, got.values)
}

func TestARecordsOtherHeadersDoNotChangeItsEvent(t *testing.T) {
	record := binaryKafkaRecord("CE_Subject", "a%20b", "millrace-unreadable", "x", "millrace-record-key", "x", "binary", "\x00", "X-Request-Id", "r")
	record.Key = []byte("\xffkey")
	record.Headers = append(record.Headers, kgo.RecordHeader{Key: "ce_absent"})
	got, passedOn, recordKey, err := ReadFromStore(StoredFromKafka(record))
	require.NoError(t, err)
	assert.Len(t, got.Headers, 5)
	assert.Equal(t, []string{"a%20b", "r", "\xffkey"}, []string{got.Attribute("subject"), passedOn.Get("x-request-id"), recordKey})
}

func TestARecordThatIsNoCloudEventIsNamedByItsPlaceAndSaysWhy(t *testing.T) {
	for cause, record := range map[string]*kgo.Record{
		"write the headers ce_specversion":  kafkaRecord("text"),
		"required attribute id is missing":  kafkaRecord("", "ce_specversion", "1.0"),
		"must be a JSON object":             kafkaRecord("[]", "content-type", "Application/CloudEvents+JSON; charset=UTF-8"),
		"application/cloudevents+avro":      binaryKafkaRecord("content-type", "application/cloudevents+avro"),
		"attribute id is given twice":       binaryKafkaRecord("ce_id", "2"),
		`"ce_subject" is not in UTF-8`:      binaryKafkaRecord("ce_subject", "\xff"),
		"only the letters a-z and digits":   binaryKafkaRecord("ce_a\nb", "x"),
		"content-type must be one media":    binaryKafkaRecord("content-type", "a\r\nb"),
		"the attributes are larger than 13": binaryKafkaRecord("ce_subject", strings.Repeat("x", 200<<10)),
	} {
		got, _, _, err := ReadFromStore(StoredFromKafka(record))
		require.ErrorContains(t, err, cause)
		assert.Equal(t, []string{"2-7", string(record.Value)}, []string{got.Attribute("id"), string(got.Data)})
	}
}
