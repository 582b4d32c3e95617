package busspec

import (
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
func ParseStream(text string) (Stream, error) { return overlay(Stream{}, text) }

func overlay(s Stream, text string) (Stream, error) {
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

// limitDuplicates exists because JetStream refuses to remember an id for longer than its event.
func (s *Stream) limitDuplicates() {
	if s.MaxAge != nil && s.Duplicates != nil && s.MaxAge.Duration > 0 {
		s.Duplicates = &metav1.Duration{Duration: min(s.Duplicates.Duration, s.MaxAge.Duration)}
	}
}

func defaultStream(servers int32) Stream {
	return Stream{
		MaxMsgs:    new(int64(50_000)),
		MaxAge:     &metav1.Duration{Duration: 168 * time.Hour},
		MaxBytes:   new(Size(-1)),
		Replicas:   new(int(min(servers, 3))),
		Duplicates: &metav1.Duration{Duration: 300 * time.Second},
		Retention:  new(0),
		Discard:    new(0),
	}
}

func (s Stream) String() string {
	text, _ := yaml.Marshal(s) // Numbers and durations always encode.
	return string(text)
}
