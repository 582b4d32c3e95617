package resource

import (
	"bytes"
	"context"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
)

// Feed describes a watch for an ApiServerSource. Unlike an EventSource's, it hands over changes and not payloads, and
// its entries hold no bodies, so that they fit one object of the API server.
type Feed struct {
	Resource schema.GroupVersionResource
	// Namespace is empty for all.
	Namespace string
	// Selector is applied by the API server, so an object that starts or stops matching is added or deleted.
	Selector string
	// Keeps picks the objects whose changes count, and Ignores those that need not be remembered either. Both may be nil.
	Keeps, Ignores func(*unstructured.Unstructured) bool
	// Bodies asks for each change's object.
	Bodies bool
	// Since is when the watch is taken to have begun, unless it resumes. Objects that are older cause no change at first.
	Since time.Time
	// Emit stands in for Sink.Emit.
	Emit func(context.Context, Change) error
}

// Change is one change of an object.
type Change struct {
	// Verb is add, update or delete.
	Verb            string
	Namespace, Name string
	UID             types.UID
	Version         string
	// Key is as in a source.Event.
	Key string
	// Body is nil unless the Feed asks for it, and for an object that went while no pod had it in memory.
	Body []byte
}

// Watcher is the listener of a Feed.
type Watcher interface {
	source.Resumer
	source.Keeper
}

// unknownBody marks an object whose deletion is to be reported without a body.
var unknownBody = []byte("{}")

// NewWatcher returns the listener of a feed.
func NewWatcher(env source.Env, feed Feed) Watcher {
	return &listener{
		env: env, feed: &feed, resource: feed.Resource, known: map[string]object{},
		spec: eventsv1alpha1.ResourceSource{Namespace: feed.Namespace},
		filter: filter{
			spec: eventsv1alpha1.ResourceFilter{AfterStart: true}, eventTypes: []string{added, updated, deleted},
			started: feed.Since.Truncate(time.Second), keeps: feed.Keeps, ignores: feed.Ignores,
		},
	}
}

// PositionAt returns the position of a watch that has seen all up to a resourceVersion.
func PositionAt(version string, when time.Time) string {
	return position{version, when.Unix()}.String()
}

func (l *listener) serverSelector() string {
	if l.feed == nil {
		return ""
	}
	return l.feed.Selector
}

func (l *listener) changeOf(eventType, name string, o object) Change {
	change := Change{Verb: strings.ToLower(eventType), UID: types.UID(o.uid), Version: o.version, Key: o.key(eventType)}
	change.Namespace, change.Name, _ = strings.Cut(name, "/")
	if !bytes.Equal(o.body, unknownBody) {
		change.Body = l.published(o.body)
	}
	return change
}
