package podstatus

// A pod counts no further than these, so that its report comes to rest.
const (
	// EnoughAbsent events without a path show that it is wrong. One would not: GitHub begins with a ping.
	EnoughAbsent = 3
	// EnoughMissing requests without any credential show that the sender has none.
	EnoughMissing = 3
)

// Inputs is what a pod has seen of its requests and events since it started. Each key is a Digest that stays the same
// from pod to pod, until the spec of the route's authentication or of the filter changes.
type Inputs struct {
	Routes map[string]RouteAuth  `json:"routes,omitempty"`
	Paths  map[string]FilterPath `json:"paths,omitempty"`
}

// RouteAuth is how the requests to one route have fared with its token or signature.
type RouteAuth struct {
	// Part is such as "github/push".
	Part string `json:"part"`
	// Accepted means that a request has passed.
	Accepted bool `json:"accepted,omitempty"`

	// The rest is about the refusals since then. They are forgotten a day after the last one.

	// Field is the one in the spec that they did not satisfy, such as webhookSecret.
	Field string `json:"field,omitempty"`
	// Missing counts the requests without a credential, and Wrong means that some had a wrong one.
	Missing int  `json:"missing,omitempty"`
	Wrong   bool `json:"wrong,omitempty"`
	// Lasting means that wrong ones have kept coming for minutes, as they do from a real sender.
	Lasting bool `json:"lasting,omitempty"`
}

// FilterPath is a path that a filter reads.
type FilterPath struct {
	// Part is such as "dependency/order" or "webhook/placed".
	Part string `json:"part"`
	Path string `json:"path"`
	// Confirmed means that an event has had the path, or has passed the filter without it.
	Confirmed bool `json:"confirmed,omitempty"`
	// Absent counts the events that lacked it, until then.
	Absent int `json:"absent,omitempty"`
}
