// Package tapapi is what the commands tail, events, retry and skip say to the tap of a pod, and what it answers.
//
// It is not HTTP, on purpose. A tenant can have a pod dial its own loopback, by naming it as a subscriber or a broker,
// but none of the pod's clients can be made to open with the greeting.
package tapapi

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"path/filepath"
	"time"
)

const (
	// Port is where the tap listens, on loopback alone.
	Port = 7778
	// Greeting opens a connection. A Topic and a line feed follow, and the tap answers with a line of JSON for each Frame.
	Greeting = "\x00millrace-tap/1 "
	// Heartbeat is the longest that an idle tap is silent.
	Heartbeat = 15 * time.Second
)

// Topic is a channel or an EventSource.
type Topic struct{ Namespace, Name string }

// Hello returns all that a client sends.
func (t Topic) Hello() string { return Greeting + t.Namespace + "/" + t.Name + "\n" }

// Frame has at most one field set. The first is empty, unless the tap refuses; later empty ones are heartbeats.
type Frame struct {
	// Event is in the JSON format of CloudEvents.
	Event json.RawMessage `json:"event,omitempty"`
	// Dropped counts the events and notices that were left out since the last such frame.
	Dropped int64  `json:"dropped,omitempty"`
	Notice  string `json:"notice,omitempty"`
	Refusal string `json:"refusal,omitempty"`
}

// Socket returns where "millrace local" has the tap that answers for an object. kind is in lower case.
// The name is a digest because a socket's path may have only about 100 bytes.
func Socket(dataDir, kind, namespace, name string) string {
	if kind == "subscription" {
		name = "" // One dispatcher serves all of a namespace.
	}
	digest := sha256.Sum256([]byte(kind + "/" + namespace + "/" + name))
	return filepath.Join(dataDir, ".taps", fmt.Sprintf("%x", digest[:5]))
}
