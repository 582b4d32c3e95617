// Package hooksecrets is how the operator tells an EventSource's pods which secrets its hooks may be using.
//
// A changed Secret reaches the pods as a new revision, so for a while old and new pods serve side by side. The hooks keep
// the old secret, which both accept, until the new revision is current. The old one stays valid for Grace after that.
package hooksecrets

import (
	"bytes"
	"encoding/json"
	"slices"
	"time"

	"github.com/millrace-dev/millrace/pkg/internal/base/keys"
)

const (
	// Grace covers the hooks' update, deliveries under way, and a person who edits a hook by hand.
	Grace     = time.Hour
	maxFormer = 3
)

// Ref is where a pod finds the Table. No Secret can have that name.
var Ref = keys.Ref{Kind: keys.Secret, Name: "_hooks", Key: "secrets.json"}

// Table has the secrets by event, such as "github/push". Pods of other releases read it too.
type Table map[string]Secrets

// Secrets are those of one event.
type Secrets struct {
	// Current is that of the current revision. Every pod accepts it, and the hooks are to have it.
	Current []byte   `json:"current"`
	Former  []Former `json:"former,omitempty"`
}

// Former is a secret that has been replaced.
type Former struct {
	Value []byte    `json:"value"`
	Until time.Time `json:"until"`
}

// Decode takes a damaged table for an empty one, with which each pod goes by its own secret.
func Decode(data []byte) (table Table) {
	if json.Unmarshal(data, &table) != nil {
		return nil
	}
	return table
}

// Encode returns the stored form.
func (t Table) Encode() []byte {
	data, _ := json.Marshal(t) // Its types always encode.
	return data
}

// Next returns the table for the secrets of the current revision, and when the first former one expires, if any does.
func (t Table) Next(current map[string]string, now time.Time) (next Table, expiry time.Time) {
	next = Table{}
	for event, value := range current {
		secrets := Secrets{Current: []byte(value)}
		replaced := Former{t[event].Current, now.Add(Grace).UTC().Truncate(time.Second)}
		for _, former := range slices.Concat([]Former{replaced}, t[event].Former) {
			if len(former.Value) == 0 || bytes.Equal(former.Value, secrets.Current) || !now.Before(former.Until) || len(secrets.Former) == maxFormer {
				continue
			}
			secrets.Former = append(secrets.Former, former)
			if expiry.IsZero() || former.Until.Before(expiry) {
				expiry = former.Until
			}
		}
		next[event] = secrets
	}
	return next, expiry
}

// Accepted returns the secrets that a delivery may have now.
func (s Secrets) Accepted(now time.Time) (values []string) {
	if len(s.Current) > 0 {
		values = append(values, string(s.Current))
	}
	for _, former := range s.Former {
		if len(former.Value) > 0 && now.Before(former.Until) {
			values = append(values, string(former.Value))
		}
	}
	return values
}
