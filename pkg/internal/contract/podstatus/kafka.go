package podstatus

import (
	"cmp"
	"encoding/json"

	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
)

// Kafka is one pod's view of a topic that takes events, or of a reader.
type Kafka struct {
	// Reader covers the partitions that the group has given to this pod. Its Partitions is not used.
	Reader `json:",inline"`

	// Loaded is the TopicDigest or ReaderDigest of what is served. It is empty until the topic takes records, or the
	// reader has its offsets and has joined its group.
	Loaded string `json:"loaded,omitempty"`
	// Fault says why it does not work now.
	Fault string `json:"fault,omitempty"`
	// Backlog counts the unfinished records of those partitions. It changes at most every 30 s.
	Backlog int64 `json:"backlog,omitempty"`
	// Removed means that the pod is done with what the document has discarded.
	Removed bool `json:"removed,omitempty"`
}

// TopicDigest identifies a version of a route's topic and of the way to it.
func TopicDigest(route routes.Kafka) string { return kafkaDigest(route.Connection, route.Topic) }

// ReaderDigest identifies a version of a reader and of the way to its topics.
func ReaderDigest(connection routes.KafkaConnection, reader routes.KafkaReader) string {
	return kafkaDigest(connection, reader)
}

func kafkaDigest(connection routes.KafkaConnection, part any) string {
	connection.Keys = nil
	text, _ := json.Marshal([]any{connection, part}) // Every field can be encoded.
	return Digest(text)
}

// Plus returns the state of two sets of Kafka partitions as one.
func (r Reader) Plus(other Reader) Reader {
	r.Failed, r.Held = r.Failed.plus(other.Failed), r.Held.plus(other.Held)
	r.Gap.Messages += other.Gap.Messages
	if other.Gap.Noticed.After(r.Gap.Noticed) {
		r.Gap.Noticed = other.Gap.Noticed
	}
	if !other.Behind.IsZero() && other.Behind.Before(r.Behind) {
		r.Behind = other.Behind
	}
	r.Behind = cmp.Or(r.Behind, other.Behind)
	return r
}
