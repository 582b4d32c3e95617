package resource

import (
	"context"
	"fmt"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/dynamic"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
)

// positionFormat is a resourceVersion, and the Unix time from which afterStart counts.
const positionFormat = "%s %d"

type position struct {
	version string
	started int64
}

func (l *listener) Origin() []string {
	origin := []string{l.spec.Group, l.spec.Version, l.spec.Resource, l.spec.Namespace}
	for _, label := range l.filter.spec.Labels {
		origin = append(origin, "label", label.Key, label.Operation, label.Value)
	}
	for _, field := range l.filter.spec.Fields {
		origin = append(origin, "field", field.Key, field.Operation, field.Value)
	}
	return origin
}

func (l *listener) Resume(text string) {
	var stored position
	l.inherited = nil
	if _, err := fmt.Sscanf(text, positionFormat, &stored.version, &stored.started); err == nil && stored.version != l.version {
		l.inherited = &stored
	}
}

func (l *listener) reach(sink source.Sink, version string) {
	l.version = version
	sink.Reached(fmt.Sprintf(positionFormat, version, l.filter.started.Unix()))
}

// restore learns the objects as the last pod knew them, and emits nothing. If the API server cannot tell, a list follows.
func (l *listener) restore(ctx context.Context, objects dynamic.ResourceInterface, sink source.Sink) error {
	if l.inherited == nil {
		return nil
	}
	known := map[string]object{}
	exact := metav1.ListOptions{ResourceVersion: l.inherited.version, ResourceVersionMatch: metav1.ResourceVersionMatchExact}
	version, err := l.each(ctx, objects, exact, func(u *unstructured.Unstructured) error {
		if !l.filter.follows(u) {
			return nil
		}
		current, err := objectOf(u)
		known[nameOf(u)] = l.trimmed(current)
		return err
	})
	switch {
	case err == nil && version == l.inherited.version:
		l.known, l.version, l.filter.started = known, version, time.Unix(l.inherited.started, 0)
	// An aggregated API may pass over the option, or refuse it.
	case err == nil, isForgotten(err), apierrors.IsBadRequest(err), apierrors.IsInvalid(err):
		sink.Skip(fmt.Errorf("the API server cannot go back to resourceVersion %s, so changes since the last pod may be missed", l.inherited.version))
		l.version = ""
	default:
		return err
	}
	l.inherited = nil
	return nil
}
