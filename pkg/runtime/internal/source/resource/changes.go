package resource

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
)

const (
	added   = "ADD"
	updated = "UPDATE"
	deleted = "DELETE"
)

type payload struct {
	Type     string            `json:"type"`
	Body     json.RawMessage   `json:"body"`
	OldBody  json.RawMessage   `json:"oldBody"`
	Group    string            `json:"group"`
	Version  string            `json:"version"`
	Resource string            `json:"resource"`
	Metadata map[string]string `json:"metadata,omitempty"`
}

// object is one version of an object. Among the known ones, body is nil unless a later event may need it.
type object struct {
	uid, version string
	body         []byte
}

func nameOf(u *unstructured.Unstructured) string { return u.GetNamespace() + "/" + u.GetName() }

// observe compares an object with the known one, and emits what has changed.
func (l *listener) observe(ctx context.Context, sink source.Sink, u *unstructured.Unstructured) error {
	name := nameOf(u)
	if old, isKnown := l.known[name]; isKnown && old.uid != string(u.GetUID()) {
		if err := l.forget(ctx, sink, name, old); err != nil {
			return err
		}
	}
	old, isKnown := l.known[name]
	if !l.filter.follows(u) || isKnown && old.version == u.GetResourceVersion() {
		return nil
	}
	current, err := l.objectOf(u)
	if err == nil && l.feed == nil && old.version == unselected && current.version != unselected && l.filter.passes(updated, current.body) {
		old.body, err = l.bodyBefore(ctx, u)
	}
	switch {
	case err != nil:
	case current.version == unselected && old.version == unselected:
		return nil
	case current.version == unselected:
	case isKnown:
		err = l.emit(ctx, sink, updated, name, current, old.body)
	case l.filter.isRecent(u), l.feed != nil && l.hasBaseline: // In a feed, an old object may have begun to match.
		err = l.emit(ctx, sink, added, name, current, nil)
	}
	if err != nil {
		return err
	}
	l.remember(sink, name, l.trimmed(current))
	return nil
}

func (l *listener) trimmed(o object) object {
	if !l.filter.wants(updated) && !l.filter.passes(deleted, o.body) {
		o.body = nil
	}
	return o
}

func (l *listener) observeDeletion(ctx context.Context, sink source.Sink, u *unstructured.Unstructured) error {
	if !l.filter.follows(u) {
		return nil
	}
	last, err := l.objectOf(u)
	if err != nil {
		return err
	}
	return l.forget(ctx, sink, nameOf(u), last)
}

func (l *listener) forgetAllBut(ctx context.Context, sink source.Sink, present map[string]bool) error {
	for _, name := range slices.Sorted(maps.Keys(l.known)) {
		if present[name] {
			continue
		}
		if err := l.forget(ctx, sink, name, l.known[name]); err != nil {
			return err
		}
	}
	return nil
}

func (l *listener) forget(ctx context.Context, sink source.Sink, name string, last object) error {
	if last.body != nil {
		if err := l.emit(ctx, sink, deleted, name, last, nil); err != nil {
			return err
		}
	}
	delete(l.known, name)
	sink.Keep(name, nil)
	return nil
}

func (l *listener) emit(ctx context.Context, sink source.Sink, eventType, name string, current object, oldBody []byte) error {
	if !l.filter.passes(eventType, current.body) {
		return nil
	}
	if l.feed != nil {
		return l.feed.Emit(ctx, l.changeOf(eventType, name, current))
	}
	body, err := json.Marshal(payload{eventType, l.published(current.body), l.published(oldBody), l.spec.Group, l.spec.Version, l.spec.Resource, l.env.Metadata})
	if err != nil {
		return err
	}
	return sink.Emit(ctx, source.Event{Key: current.key(eventType), Payload: body, Origin: func() string {
		return fmt.Sprintf("%s of %s %s at resourceVersion %s", eventType, l.resource.GroupResource(), strings.TrimPrefix(name, "/"), current.version)
	}})
}

// key returns the event's key. It is "", for a random id, if an aggregated API gives its objects no identity.
func (o object) key(eventType string) string {
	if o.uid == "" || o.version == "" {
		return ""
	}
	return o.uid + "/" + o.version + "/" + eventType
}
