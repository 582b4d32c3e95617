package ducks

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/dynamic/dynamicinformer"
	"k8s.io/client-go/tools/cache"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/watch"
)

// retryAfter is the pause before a kind that could not be listed is tried again, if anyone still asks for it.
const retryAfter = 5 * time.Second

// Reader watches a foreign kind from the first time that it is asked for.
type Reader struct {
	cluster  *cluster.Cluster
	lifetime context.Context //nolint:containedctx // Watches outlive the sync that starts them.
	signals  watch.Signals[Kind]
	// specFields are kept of each object's spec.
	specFields []string
	// namespace is the only one that is watched, if it is set.
	namespace string

	mu      sync.Mutex
	watched map[Kind]*watched
}

type watched struct {
	// cache is nil between tries.
	cache *watch.Cache[*unstructured.Unstructured]
	// err says why the cache cannot be read now.
	err error
}

// NewReader returns the process's reader of channels and addressables, and keeps its watches running until ctx ends.
func NewReader(ctx context.Context, c *cluster.Cluster) *Reader {
	return NewReaderOf(ctx, c, metav1.NamespaceAll, "subscribers", "delivery")
}

// NewReaderOf is NewReader for Stored, with the namespace to watch and the fields of a spec to keep.
func NewReaderOf(ctx context.Context, c *cluster.Cluster, namespace string, specFields ...string) *Reader {
	return cluster.Share(ctx, c, fmt.Sprint("ducks/", namespace, specFields), func(ctx context.Context) *Reader {
		return &Reader{cluster: c, lifetime: ctx, namespace: namespace, specFields: specFields, watched: map[Kind]*watched{}}
	})
}

// Get returns an object, which must not be changed.
func (r *Reader) Get(ctx context.Context, kind Kind, namespace, name string) (object *Object, exists bool, err error) {
	switch kind.GroupVersionKind {
	case kinds.InMemoryChannel.GroupVersionKind():
		object, exists = r.cluster.InMemoryChannels().Get(ctx, namespace, name)
		return object, exists, nil
	case kinds.Channel.GroupVersionKind():
		channel, exists := r.cluster.Channels().Get(ctx, namespace, name)
		if !exists {
			return nil, false, nil
		}
		return &Object{ObjectMeta: channel.ObjectMeta, Spec: channel.Spec.ChannelableSpec, Status: channel.Status.ChannelableStatus}, true, nil
	case kinds.Broker.GroupVersionKind():
		brokers := r.cluster.Brokers()
		if err := brokers.Ready(ctx); err != nil {
			return nil, false, err
		}
		broker, exists := brokers.Get(ctx, namespace, name)
		if !exists {
			return nil, false, nil
		}
		return &Object{ObjectMeta: broker.ObjectMeta, Status: duckv1.ChannelableStatus{Status: broker.Status.Status, AddressStatus: broker.Status.AddressStatus}}, true, nil
	}

	stored, exists, err := r.Stored(ctx, kind, namespace, name)
	if !exists {
		return nil, false, err
	}
	return decode(stored), true, nil
}

// Stored returns an object of a foreign kind as it is cached. It must not be changed.
func (r *Reader) Stored(ctx context.Context, kind Kind, namespace, name string) (object *unstructured.Unstructured, exists bool, err error) {
	foreign, err := r.cacheOf(ctx, kind)
	if err != nil {
		return nil, false, err
	}
	object, exists = foreign.Get(ctx, namespace, name)
	return object, exists, nil
}

// decode keeps what fits the duck types. A kind is free to use the same field names for other things.
func decode(stored *unstructured.Unstructured) *Object {
	object := &Object{}
	if data, err := stored.MarshalJSON(); err == nil {
		_ = json.Unmarshal(data, object)
	}
	return object
}

func (r *Reader) cacheOf(ctx context.Context, kind Kind) (*watch.Cache[*unstructured.Unstructured], error) {
	r.signals.Observe(ctx, kind)
	r.mu.Lock()
	defer r.mu.Unlock()
	w := r.watched[kind]
	if w == nil {
		w = &watched{err: watch.ErrLoading}
		r.watched[kind] = w
	}
	if w.cache == nil {
		informer := dynamicinformer.NewFilteredDynamicInformer(r.cluster.Dynamic, kind.resource(), r.namespace, 0, cache.Indexers{}, nil)
		w.cache = watch.NewCache(informer.Informer(), watch.Options[*unstructured.Unstructured]{Trim: r.trim})
		go r.watch(kind, w, w.cache) //nolint:contextcheck // See lifetime.
	}
	if w.err != nil {
		return nil, w.err
	}
	return w.cache, nil
}

func (r *Reader) trim(object *unstructured.Unstructured) {
	spec, _ := object.Object["spec"].(map[string]any)
	maps.DeleteFunc(spec, func(field string, _ any) bool { return !slices.Contains(r.specFields, field) })
	cluster.DropLastApplied(object)
}

// watch runs a cache until it cannot be listed at first, or its kind is gone or forbidden. It then leaves the next try to the readers.
func (r *Reader) watch(kind Kind, w *watched, running *watch.Cache[*unstructured.Unstructured]) {
	ctx, stop := context.WithCancelCause(r.lifetime)
	defer stop(nil)
	_ = running.SetWatchErrorHandlerWithContext(func(ctx context.Context, reflector *cache.Reflector, err error) {
		if !running.HasSynced() || apierrors.IsNotFound(err) || apierrors.IsForbidden(err) {
			stop(err)
		} else {
			cache.DefaultWatchErrorHandler(ctx, reflector, err)
		}
	}) // It fails only on an informer that has been started.
	go running.RunWithContext(ctx)

	if cache.WaitForCacheSync(ctx.Done(), running.HasSynced) {
		r.update(kind, func() { w.err = nil })
		<-ctx.Done()
	}
	r.update(kind, func() { w.err = r.explain(kind, context.Cause(ctx)) })
	if sleep.For(r.lifetime, retryAfter) {
		r.update(kind, func() { w.cache = nil })
	}
}

func (r *Reader) update(kind Kind, change func()) {
	r.mu.Lock()
	change()
	r.mu.Unlock()
	r.signals.Raise(kind)
}

func (r *Reader) explain(kind Kind, err error) error {
	resource := kind.resource().GroupResource()
	if !apierrors.IsForbidden(err) || r.namespace != "" {
		return fmt.Errorf("list %s: %w", resource, err)
	}
	return fmt.Errorf("the operator may not list and watch %s; grant that in a ClusterRole labelled duck.knative.dev/addressable=true, "+
		"or for a channel duck.knative.dev/channelable=true", resource)
}
