//go:build e2e

package dispatcher

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/test/kafkatest"
)

// javaRecord is what test/sdks/java/KafkaPeer.java writes and reads.
type javaRecord struct {
	Key        string            `json:"key"`
	Partition  int32             `json:"partition"`
	Timestamp  int64             `json:"timestamp"`
	Structured bool              `json:"structured"`
	Attributes map[string]string `json:"attributes"`
	Data       string            `json:"data"`
}

// withJava has the Java SDK write records, and returns all that it then reads in the topic, by id.
func withJava(t *testing.T, topic *kafkatest.Topic, written []javaRecord) map[string]javaRecord {
	ctx, cancel := context.WithTimeout(t.Context(), 4*patience)
	defer cancel()
	input, err := json.Marshal(written)
	require.NoError(t, err)
	var messages strings.Builder
	java := exec.CommandContext(ctx, "java", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-cp", ".:libs/*", "KafkaPeer", topic.URL, topic.Name)
	java.Dir, java.Stdin, java.Stderr = "../../../_output/sdks/java", bytes.NewReader(input), &messages
	output, err := java.Output()
	require.NoError(t, err, "`hack/sdks java` installs the peer: %s", &messages)
	var records []javaRecord
	require.NoError(t, json.Unmarshal(output, &records))
	read := map[string]javaRecord{}
	for _, record := range records {
		read[record.Attributes["id"]] = record
	}
	return read
}

func TestTheJavaSDKReadsAndWritesAKafkaChannel(t *testing.T) {
	t.Parallel()
	s := newSink(t, answering(200))
	route, topic := withKafkaChannel(t, subscription("s", to(s)))
	r := startOnKafka(t, route)

	var ours, theirs []javaRecord
	for i, text := range []string{"plain", "a b", "zöe €", "100%", "a%20b", "line\nbreak", `"quoted"`, "ключ", "x", "yy", "zzz", "order-12345"} {
		record := func(writer string) javaRecord {
			return javaRecord{Key: text, Timestamp: 1, Structured: writer == "structured", Data: `{"name":"zöe"}`, Attributes: map[string]string{
				"specversion": "1.0", "id": fmt.Sprint(writer, i), "source": "/shop", "type": "order", "time": "2026-01-31T08:00:01Z",
				"datacontenttype": "application/json", "subject": text, "partitionkey": text,
			}}
		}
		ours, theirs = append(ours, record("ours")), append(theirs, record("binary"), record("structured"))
	}
	ours[0].Data, theirs[0].Data, theirs[1].Data = "", "", ""
	for _, record := range ours {
		document := map[string]any{}
		for name, value := range record.Attributes {
			document[name] = value
		}
		if record.Data != "" {
			document["data"] = json.RawMessage(record.Data)
		}
		text, err := json.Marshal(document)
		require.NoError(t, err)
		require.Equal(t, 202, r.do(r.document("c", structured, string(text))).status)
	}
	began := time.Now()
	read := withJava(t, topic, theirs)

	used := map[int32]bool{}
	for i, sent := range ours {
		got, fromJava := read[sent.Attributes["id"]], read[fmt.Sprint("structured", i)]
		assert.Equal(t, []any{sent.Key, sent.Attributes, sent.Data}, []any{got.Key, got.Attributes, got.Data})
		assert.Equal(t, fromJava.Partition, got.Partition, "the partition of %q", sent.Key)
		assert.GreaterOrEqual(t, fromJava.Timestamp, began.UnixMilli(), "the broker's time replaces the writer's")
		used[got.Partition] = true
	}
	assert.Greater(t, len(used), 2)

	s.awaitCount(t, len(ours)+len(theirs))
	delivered := map[string]receipt{}
	for _, got := range s.all() {
		delivered[got.ID()] = got
	}
	for _, sent := range theirs {
		got := delivered[sent.Attributes["id"]]
		require.NotNil(t, got.Context, sent.Attributes["id"])
		attributes := map[string]string{
			"specversion": got.SpecVersion(), "id": got.ID(), "source": got.Source(), "type": got.Type(), "time": got.Time().Format(time.RFC3339),
			"datacontenttype": got.DataContentType(), "subject": got.Subject(), "partitionkey": fmt.Sprint(got.Extensions()["partitionkey"]),
		}
		assert.Equal(t, sent.Attributes, attributes)
		assert.Equal(t, sent.Data, string(got.Data()))
	}
}
