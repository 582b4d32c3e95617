package busspec

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"
)

// Stream is a streamConfig. A field is nil when its key is not set.
type Stream struct {
	MaxMsgs    *int64           `json:"maxMsgs,omitempty"`
	MaxAge     *metav1.Duration `json:"maxAge,omitempty"`
	MaxBytes   *Size            `json:"maxBytes,omitempty"`
	Replicas   *int             `json:"replicas,omitempty"`
	Duplicates *metav1.Duration `json:"duplicates,omitempty"`
	// Retention is 0 for limits, 1 for interest and 2 for a work queue.
	Retention *int `json:"retention,omitempty"`
	// Discard is 0 to drop the oldest events of a full stream, and 1 to refuse new ones.
	Discard *int `json:"discard,omitempty"`
}

const maxStreamReplicas = 5

// ParseStream reads a streamConfig, whose keys may be in any case.
func ParseStream(text string) (s Stream, err error) {
	if err := yaml.UnmarshalStrict([]byte(text), &s); err != nil {
		cause := strings.TrimPrefix(err.Error(), "error unmarshaling JSON: while decoding JSON: ")
		return s, fmt.Errorf("%s; the keys are maxMsgs, maxAge, maxBytes, replicas, duplicates, retention and discard, with times such as 72h", cause)
	}
	outside := func(value *int, least, most int) bool { return value != nil && (*value < least || *value > most) }
	switch {
	case outside(s.Replicas, 1, maxStreamReplicas):
		return s, fmt.Errorf("replicas is %d; it must be 1 to %d", *s.Replicas, maxStreamReplicas)
	case outside(s.Retention, 0, 2):
		return s, errors.New("retention must be 0 (limits), 1 (interest) or 2 (work queue)")
	case outside(s.Discard, 0, 1):
		return s, errors.New("discard must be 0 (old) or 1 (new)")
	}
	s.limitDuplicates()
	return s, nil
}

// limitDuplicates lowers duplicates to maxAge, because JetStream refuses to remember an id for longer than its event.
func (s *Stream) limitDuplicates() {
	if s.MaxAge != nil && s.Duplicates != nil && s.MaxAge.Duration > 0 {
		s.Duplicates = &metav1.Duration{Duration: min(s.Duplicates.Duration, s.MaxAge.Duration)}
	}
}

// Replay is how much a managed bus keeps of the events that every reader has finished. A field that is 0 sets no bound.
type Replay struct {
	Msgs  uint64        `json:"msgs,omitempty"`
	Bytes uint64        `json:"bytes,omitempty"`
	Age   time.Duration `json:"age,omitempty"`
}

// defaultReplay is that of spec.jetstream.
var defaultReplay = Replay{Msgs: 50_000, Age: 168 * time.Hour}

// complete sets every key of a managed bus's stream. Only what was written limits it, and the other amounts are for replay.
func complete(written Stream, servers int32, replay Replay) (Stream, Replay) {
	s := Stream{
		MaxMsgs:    cmp.Or(written.MaxMsgs, new(int64(-1))),
		MaxAge:     cmp.Or(written.MaxAge, &metav1.Duration{}),
		MaxBytes:   cmp.Or(written.MaxBytes, new(Size(-1))),
		Replicas:   cmp.Or(written.Replicas, new(int(min(servers, 3)))),
		Duplicates: cmp.Or(written.Duplicates, &metav1.Duration{Duration: 300 * time.Second}),
		Retention:  cmp.Or(written.Retention, new(0)),
		Discard:    cmp.Or(written.Discard, new(1)),
	}
	s.limitDuplicates()
	if written.MaxMsgs == nil && !s.RefusesWhenFull() {
		s.MaxMsgs = new(int64(replay.Msgs)) //nolint:gosec // It is a constant.
	}
	if written.MaxMsgs != nil || !s.RefusesWhenFull() {
		replay.Msgs = 0
	}
	if written.MaxBytes != nil {
		replay.Bytes = 0
	}
	if written.MaxAge != nil {
		replay.Age = 0
	}
	return s, replay
}

// RefusesWhenFull tells whether discard is 1, so that only purging makes room.
func (s Stream) RefusesWhenFull() bool { return s.Discard != nil && *s.Discard == 1 }

func (s Stream) String() string {
	text, _ := yaml.Marshal(s) // Numbers and durations always encode.
	return string(text)
}
