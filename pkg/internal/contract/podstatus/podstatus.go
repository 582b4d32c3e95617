// Package podstatus is what an operand pod tells the operator at GET /status.
//
// A request without a cursor returns everything. With the cursor of the last answer it waits for
// a change, at most for Hold, and returns only what changed. Nothing in it is secret.
package podstatus

import (
	"crypto/sha256"
	"fmt"
	"time"

	"k8s.io/apimachinery/pkg/conversion"
	"k8s.io/apimachinery/pkg/types"

	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
)

// The endpoint.
const (
	// Port is a dispatcher's. The pods of a bus, a source or a sensor use ArgoPort, where Argo's have their metrics.
	Port        = 9090
	ArgoPort    = 7777
	Path        = "/status"
	CursorParam = "cursor"
	Hold        = 25 * time.Second
)

// Report is one answer.
type Report struct {
	Cursor string `json:"cursor"`
	// Complete means that Channels lists all there are, not only those that changed.
	Complete bool `json:"complete,omitempty"`
	// ServiceError says why the pod has not yet reached a dispatcher through its Service.
	ServiceError string    `json:"serviceError,omitempty"`
	Channels     []Channel `json:"channels,omitempty"`
	// Health is always complete. Dispatchers have none.
	Health *Health `json:"health,omitempty"`
	// Routes is always complete. Only namespace dispatchers have it.
	Routes *Routes `json:"routes,omitempty"`
}

// Health is how the pod of a bus, a source or a sensor is doing. Its messages end up in conditions.
type Health struct {
	// BusFault says why the bus cannot store events now, and BusWarning what is wrong although it can.
	BusFault   string `json:"busFault,omitempty"`
	BusWarning string `json:"busWarning,omitempty"`

	// Active is false while the pod stands by.
	Active bool `json:"active,omitempty"`
	// Faults says what is failing, by the name of the listener or trigger.
	Faults map[string]string `json:"faults,omitempty"`
	// Readers has the parts that are not zero: a Sensor's by the name of the trigger, and an EventSource's by that of the event.
	// Every pod of an EventSource reports the same failed events.
	Readers map[string]Reader `json:"readers,omitempty"`
	// Inputs is what the routes and filters have seen.
	Inputs Inputs `json:"inputs,omitzero"`
	// Pending counts the listeners that have neither connected nor failed yet.
	Pending int `json:"pending,omitempty"`
	// Finished means that a pod that was started to clean up has done so.
	Finished bool `json:"finished,omitempty"`

	// Version is a bus server's, and Loaded the Digest of the configuration that it last read.
	Version string `json:"version,omitempty"`
	Loaded  string `json:"loaded,omitempty"`
	// Refusal says why a bus server could not apply that configuration, and goes on as before.
	Refusal string `json:"refusal,omitempty"`
	// Room is set by the server that leads the stream, while the bus is filling up.
	Room *Room `json:"room,omitempty"`
}

// Room says how full a bus is, and who fills it.
type Room struct {
	// Full means that senders are refused.
	Full    bool   `json:"full,omitempty"`
	Message string `json:"message"`
}

// Digest identifies a configuration file.
func Digest(content []byte) string { return fmt.Sprintf("%x", sha256.Sum256(content))[:16] }

// WholeRoute is the index in Channel.Rejected of a Broker whose Triggers cannot be read. The last ones stay.
const WholeRoute = -1

// Channel is a route that the pod has loaded from the API server, or removed.
type Channel struct {
	routes.Key `json:",inline"`

	Removed    bool      `json:"removed,omitempty"`
	UID        types.UID `json:"uid,omitempty"`
	Generation int64     `json:"generation,omitempty"`
	// Rejected says why entries of spec.subscribers, or a Broker's Triggers, are not served, by their index or WholeRoute.
	Rejected map[int]string `json:"rejected,omitempty"`
	// Source is set by the pod of a PingSource or an ApiServerSource.
	Source *Source `json:"source,omitempty"`
}

// equalities would panic on a time.Time without a function for it.
var equalities = conversion.EqualitiesOrDie(time.Time.Equal)

// Equal takes an empty map or list for none. Either health may be nil.
func (h *Health) Equal(other *Health) bool { return equalities.DeepEqual(h, other) }
