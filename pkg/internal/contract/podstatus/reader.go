package podstatus

import "time"

// Reader is what keeps a Subscription, a trigger or a source from finishing its events. But for Partitions, it is zero while nothing does.
type Reader struct {
	// Partitions are those that the rest is about.
	Partitions Partitions `json:"partitions,omitzero"`
	// Failed events wait for a person.
	Failed Unfinished `json:"failed,omitzero"`
	// Held is set while events have been tried for seconds without success, or an attempt has hung for a minute.
	Held Unfinished `json:"held,omitzero"`
	// Gap is the latest of the last day.
	Gap Gap `json:"gap,omitzero"`
	// Behind is when the event that it has reached was stored, if that is BehindAfter ago or more.
	Behind time.Time `json:"behind,omitzero"`
}

// BehindAfter is how old an unfinished event must be for its reader to count as behind.
const BehindAfter = 5 * time.Second

// Unfinished sums up the events in one state. It changes at most every 10 s, except to and from zero.
type Unfinished struct {
	Count    int    `json:"count"`
	OldestID string `json:"oldestID"`
	// Oldest is when that one was stored.
	Oldest time.Time `json:"oldest,omitzero"`
	// Cause is the last answer that the oldest one got.
	Cause string `json:"cause,omitempty"`
}

// Gap is a run of messages that the bus dropped before a reader had read them. Not all need have been for it.
type Gap struct {
	// Messages is 0 when the bus lost its storage, and the number is not known.
	Messages int64     `json:"messages"`
	Noticed  time.Time `json:"noticed"`
}
