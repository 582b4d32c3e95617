// Package firing holds the events that a Sensor's trigger acts on, as filters, parameters and actions see them.
package firing

import (
	"sync/atomic"
	"time"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/sandbox"
)

// Event is an event as a Sensor sees it. Once made, it is not changed, and triggers may share it.
type Event struct {
	Context Context `json:"context"`
	// Data is the payload, after its dependency's transform.
	Data []byte `json:"data"`

	document atomic.Pointer[sandbox.Document]
	fields   atomic.Pointer[Field]
}

// Context is an event's attributes.
type Context struct {
	ID              string    `json:"id"`
	Source          string    `json:"source"`
	SpecVersion     string    `json:"specversion"`
	Type            string    `json:"type"`
	DataContentType string    `json:"datacontenttype"`
	Subject         string    `json:"subject"`
	Time            time.Time `json:"time"`
}

// Events holds those of one firing, by the name of their dependency.
type Events map[string]*Event

// Resolved is a trigger's template with the parameters applied for one firing.
type Resolved struct {
	// Template has had the trigger's parameters applied and, except for k8s and argoWorkflow, those of its kind.
	// It must not be changed. Any text in it may come from an event, and has not been checked.
	Template *eventsv1alpha1.TriggerTemplate
	// Payload is the body of an http, kafka or nats trigger. It is nil without a payload list.
	Payload []byte
	// IsJSON means that Payload is known to be. Otherwise it still may be.
	IsJSON bool
	// Headers is an http trigger's dynamicHeaders, in order.
	Headers []Header
	// IsVerbatim means that Slack must link no address by itself, since an event's text may hold one.
	IsVerbatim bool
	// EditObject applies the parameters of a k8s or argoWorkflow trigger to an object, in JSON.
	EditObject func(object []byte) ([]byte, error)
}

// Header is one header line.
type Header struct{ Name, Value string }
