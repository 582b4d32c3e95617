// Package podstatus is what an operand pod tells the operator at GET /status.
//
// A request without a cursor returns everything. With the cursor of the last answer it waits for
// a change, at most for Hold, and returns only what changed. Nothing in it is secret.
package podstatus

import (
	"time"

	"k8s.io/apimachinery/pkg/types"
)

// The endpoint.
const (
	Port        = 9090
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
}

// Channel is a channel that the pod has loaded or removed.
type Channel struct {
	Namespace  string    `json:"namespace"`
	Name       string    `json:"name"`
	Removed    bool      `json:"removed,omitempty"`
	UID        types.UID `json:"uid,omitempty"`
	Generation int64     `json:"generation,omitempty"`
	// Rejected says why entries of spec.subscribers are not served, by their index.
	Rejected map[int]string `json:"rejected,omitempty"`
}
