package tapapi

import (
	"time"

	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
)

const (
	// RequestGreeting opens a connection that carries one Request and its Response, each as a line of JSON.
	// While the pod works on the answer, it sends a line feed at each Heartbeat.
	RequestGreeting = "\x00millrace-events/1 "
	// MaxRequestSize bounds the line of a Request, in bytes.
	MaxRequestSize = 1 << 20
	// MaxLimit is the largest Limit of a Request.
	MaxLimit = 100_000
)

// Verb is what a Request asks for.
type Verb string

// The verbs.
const (
	// List returns unfinished events, the oldest first.
	List Verb = "list"
	// Retry has failed events tried again.
	Retry Verb = "retry"
	// Skip ends failed and held events for good.
	Skip Verb = "skip"
)

// State is why an event is unfinished.
type State string

// The states.
const (
	// Held events are tried again by themselves, or wait for an earlier event of their key that is.
	Held State = "held"
	// Failed events wait for a person.
	Failed State = "failed"
)

// TriggerKind is the Kind of a Request about a Broker's Trigger.
const TriggerKind = "trigger"

// Request is about the failed and held events of one Subscription, Trigger, Sensor or EventSource.
type Request struct {
	Verb Verb `json:"verb"`
	// Kind tells a dispatcher's other readers from its Subscriptions, for which it is empty.
	Kind      string `json:"kind,omitempty"`
	Namespace string `json:"namespace"`
	Name      string `json:"name"`
	// Part narrows the request to one trigger of a Sensor, or one event name of an EventSource.
	Part string `json:"part,omitempty"`
	// State and IDs select events. Empty, each selects all.
	State State    `json:"state,omitempty"`
	IDs   []string `json:"ids,omitempty"`
	// Limit bounds the Events of a Response, and 0 asks for none.
	Limit int `json:"limit,omitempty"`
}

// Response answers a Request.
type Response struct {
	// Serves is false if the pod does not work for that object now, as when it stands by. It then has only Readers and Refusal.
	Serves bool `json:"serves,omitempty"`
	// Readers has each reader that the request is about, such as "trigger/ship", also if other pods serve it, and the
	// partitions that have answered. A pod that Serves without it answers for the whole object.
	Readers map[string]podstatus.Partitions `json:"readers,omitempty"`
	// Count is the number of events that were found, retried or skipped, and Events the oldest of them.
	Count  int     `json:"count,omitempty"`
	Events []Event `json:"events,omitempty"`
	// Refusal says why the request was not carried out, or only for Count events.
	Refusal string `json:"refusal,omitempty"`
}

// Event describes a failed or held event.
type Event struct {
	ID    string `json:"id"`
	Key   string `json:"key,omitempty"`
	State State  `json:"state"`
	// Part is the trigger of a Sensor, or the event name of an EventSource.
	Part string `json:"part,omitempty"`
	// Time is when the event reached the bus or the source.
	Time     time.Time `json:"time"`
	Attempts int       `json:"attempts"`
	// Answer is the outcome of the last attempt.
	Answer string `json:"answer,omitempty"`
	// Origin says where a source got the event, such as a topic and an offset.
	Origin string `json:"origin,omitempty"`
}
