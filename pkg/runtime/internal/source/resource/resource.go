// Package resource is the source that reports changes to Kubernetes objects.
package resource

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/dynamic"
	"k8s.io/utils/ptr"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/source/sourcespec"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
)

const (
	pageTimeout = 2 * time.Minute
	// A watch is renewed this often. The client reports some failures to connect as a watch that ends at once.
	watchSeconds  int64 = 300
	shortestWatch       = time.Second
)

type listener struct {
	env      source.Env
	spec     eventsv1alpha1.ResourceSource
	resource schema.GroupVersionResource
	filter   filter
	client   dynamic.NamespaceableResourceInterface
	// feed is nil for an EventSource.
	feed *Feed
	// hasBaseline means that this pod or an earlier one has finished a list.
	hasBaseline bool

	known map[string]object
	// version is the resourceVersion up to which everything has been emitted. It is "" while a list is needed.
	version string
	// inherited is another pod's position, until it has been taken up or given up.
	inherited *position
	// kept is the entries that other pods have stored, for as long.
	kept map[string][]byte
}

// New returns a listener that reads from the API server no faster than the bus takes its events.
func New(env source.Env, spec eventsv1alpha1.ResourceSource) (source.Listener, error) {
	selectors, err := sourcespec.ParseResource(&spec)
	if err != nil {
		return nil, err
	}
	return &listener{
		env: env, spec: spec, known: map[string]object{},
		filter:   filter{Selectors: selectors, spec: ptr.Deref(spec.Filter, eventsv1alpha1.ResourceFilter{}), eventTypes: spec.EventTypes},
		resource: schema.GroupVersionResource{Group: spec.Group, Version: spec.Version, Resource: spec.Resource},
	}, nil
}

func (l *listener) Listen(ctx context.Context, sink source.Sink) error {
	if l.filter.started.IsZero() {
		l.filter.started = l.env.Clock.Now().Truncate(time.Second) // Objects are dated in whole seconds.
	}
	config, err := l.env.Kube()
	if err != nil {
		return fmt.Errorf("reach the API server: %w", err)
	}
	client, err := dynamic.NewForConfig(config)
	if err != nil {
		return fmt.Errorf("reach the API server: %w", err)
	}
	l.client = client.Resource(l.resource)
	objects := l.client.Namespace(l.spec.Namespace)
	if err := l.restore(ctx, objects, sink); err != nil {
		return err
	}
	sink.Keep(startedKey, strconv.AppendInt(nil, l.filter.started.Unix(), 10))
	for ctx.Err() == nil {
		var listed string
		if l.version == "" {
			if err := l.list(ctx, objects, sink); err != nil {
				return err
			}
			listed = l.version
		}
		err := l.watch(ctx, objects, sink)
		if isExpired(err) {
			// List again at once, unless a list is what has just led here.
			if l.version != listed {
				err = nil
			}
			l.version = ""
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// isExpired reports whether the API server cannot go on from a resourceVersion.
func isExpired(err error) bool {
	return apierrors.IsResourceExpired(err) || apierrors.IsGone(err) || apierrors.HasStatusCause(err, metav1.CauseTypeResourceVersionTooLarge)
}

// list emits the difference from the known objects. One that fails midway repeats nothing when it is begun again.
func (l *listener) list(ctx context.Context, objects dynamic.ResourceInterface, sink source.Sink) error {
	present := map[string]bool{}
	version, err := l.each(ctx, objects, metav1.ListOptions{}, func(u *unstructured.Unstructured) error {
		present[nameOf(u)] = true
		return l.observe(ctx, sink, u)
	})
	if err == nil {
		err = l.forgetAllBut(ctx, sink, present)
	}
	if err == nil {
		l.hasBaseline = true
		l.setPosition(sink, version)
		sink.Save(ctx)
	}
	return err
}

// each visits the objects of all pages, and returns their resourceVersion.
func (l *listener) each(ctx context.Context, objects dynamic.ResourceInterface, options metav1.ListOptions, visit func(*unstructured.Unstructured) error) (string, error) {
	for {
		options.Limit, options.LabelSelector = l.filter.pageSize(), l.serverSelector()
		request, cancel := context.WithTimeout(ctx, pageTimeout)
		page, err := objects.List(request, options)
		cancel()
		if err != nil {
			return "", l.explain("list", err)
		}
		for i := range page.Items {
			if err := visit(&page.Items[i]); err != nil {
				return "", err
			}
		}
		options = metav1.ListOptions{FieldSelector: options.FieldSelector, Continue: page.GetContinue()}
		if options.Continue == "" {
			return page.GetResourceVersion(), nil
		}
	}
}

func (l *listener) watch(ctx context.Context, objects dynamic.ResourceInterface, sink source.Sink) error {
	from := l.version
	watcher, err := objects.Watch(ctx, metav1.ListOptions{
		ResourceVersion: from, AllowWatchBookmarks: true, TimeoutSeconds: new(watchSeconds), LabelSelector: l.serverSelector(),
	})
	if err != nil {
		return l.explain("watch", err)
	}
	defer watcher.Stop()
	sink.Connected()
	opened := l.env.Clock.Now()
	for event := range watcher.ResultChan() {
		current, isObject := event.Object.(*unstructured.Unstructured)
		switch {
		case ctx.Err() != nil:
			return nil
		case event.Type == watch.Error || !isObject:
			return l.explain("watch", apierrors.FromObject(event.Object))
		case event.Type == watch.Deleted:
			err = l.observeDeletion(ctx, sink, current)
		case event.Type != watch.Bookmark:
			err = l.observe(ctx, sink, current)
		}
		if err != nil {
			return err
		}
		l.setPosition(sink, current.GetResourceVersion())
	}
	if ctx.Err() == nil && l.version == from && l.env.Clock.Since(opened) < shortestWatch {
		return l.explain("watch", errors.New("the connection to the API server ended at once"))
	}
	return nil
}

func (l *listener) explain(verb string, err error) error {
	name := l.resource.GroupResource()
	switch {
	case l.feed != nil: // The fixes below name an EventSource's fields.
	case apierrors.IsForbidden(err) && l.spec.Namespace == "":
		return fmt.Errorf("grant the pod's service account %q on %s in a ClusterRole, or set namespace: %w", verb, name, err)
	case apierrors.IsForbidden(err):
		return fmt.Errorf("grant the pod's service account %q on %s in namespace %s: %w", verb, name, l.spec.Namespace, err)
	case apierrors.IsNotFound(err):
		return fmt.Errorf("%s %s: the API server has no such resource in version %s; check the names with kubectl api-resources, "+
			"and leave namespace out for a cluster-scoped one", verb, name, l.spec.Version)
	}
	return fmt.Errorf("%s %s: %w", verb, name, err)
}
