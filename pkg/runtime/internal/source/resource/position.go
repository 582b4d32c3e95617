package resource

import (
	"context"
	"fmt"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/resourceversion"
	"k8s.io/client-go/dynamic"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
)

// positionFormat is a resourceVersion, and the Unix time from which afterStart counts.
const positionFormat = "%s %d"

type position struct {
	version string
	started int64
}

func (p position) String() string { return fmt.Sprintf(positionFormat, p.version, p.started) }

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
		l.inherited, l.hasBaseline = &stored, true
	}
}

func (l *listener) setPosition(sink source.Sink, version string) {
	l.version = version
	sink.Reached(PositionAt(version, l.filter.started))
}

// restore learns the objects as the last pod knew them, and emits nothing. It asks the API server first, so that
// a watch can report every change since. Otherwise it goes by the stored entries, and a list reports the net changes.
func (l *listener) restore(ctx context.Context, objects dynamic.ResourceInterface, sink source.Sink) error {
	var known map[string]object
	if l.inherited != nil {
		var err error
		if known, err = l.listAt(ctx, objects, l.inherited.version); err != nil {
			return err
		}
		l.filter.started = time.Unix(l.inherited.started, 0)
	}
	switch {
	case known != nil:
		l.version = l.inherited.version
		l.replaceKnown(sink, known)
	case l.kept[startedKey] != nil:
		l.readKept()
	case l.inherited != nil && len(l.known) > 0:
		l.version = "" // The entries are this pod's own.
	case l.inherited != nil:
		known, err := l.listUnchanged(ctx, objects, l.inherited.version)
		if err != nil {
			return err
		}
		sink.Skip(fmt.Errorf("the API server cannot go back to resourceVersion %s, and the last pod stored no objects, "+
			"so deletions since then are missed and updates count as ADD", l.inherited.version))
		l.version = ""
		l.replaceKnown(sink, known)
	}
	l.inherited, l.kept = nil, nil
	return nil
}

// listAt returns the objects as they were at a version, or nil if the API server cannot tell.
func (l *listener) listAt(ctx context.Context, objects dynamic.ResourceInterface, version string) (map[string]object, error) {
	exact := metav1.ListOptions{ResourceVersion: version, ResourceVersionMatch: metav1.ResourceVersionMatchExact}
	known, listed, err := l.collect(ctx, objects, exact, l.filter.follows)
	switch {
	case err == nil && listed == version:
		return known, nil
	case err == nil, isVersionUnavailable(err): // An aggregated API may pass over the option.
		return nil, nil //nolint:nilnil // That is no failure.
	}
	return nil, err
}

// isVersionUnavailable reports whether a list at an exact version has failed for good. An aggregated API may refuse the option.
func isVersionUnavailable(err error) bool {
	return isExpired(err) || apierrors.IsBadRequest(err) || apierrors.IsInvalid(err)
}

// listUnchanged returns the objects that were last written at or before a version. It takes versions for numbers,
// as those of etcd are, and returns none if they are not, or if the server has gone back.
func (l *listener) listUnchanged(ctx context.Context, objects dynamic.ResourceInterface, version string) (map[string]object, error) {
	notAfter := func(a, b string) bool {
		order, err := resourceversion.CompareResourceVersion(a, b)
		return err == nil && order <= 0
	}
	known, listed, err := l.collect(ctx, objects, metav1.ListOptions{}, func(u *unstructured.Unstructured) bool {
		return l.filter.follows(u) && notAfter(u.GetResourceVersion(), version)
	})
	if !notAfter(version, listed) {
		clear(known)
	}
	return known, err
}

func (l *listener) collect(ctx context.Context, objects dynamic.ResourceInterface, options metav1.ListOptions,
	wanted func(*unstructured.Unstructured) bool,
) (known map[string]object, version string, err error) {
	known = map[string]object{}
	version, err = l.each(ctx, objects, options, func(u *unstructured.Unstructured) error {
		if !wanted(u) {
			return nil
		}
		current, err := l.objectOf(u)
		known[nameOf(u)] = l.trimmed(current)
		return err
	})
	return known, version, err
}
