package watch

import (
	"context"
	"fmt"
	"sync"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/tools/cache"
)

// Named reads the content of only those objects that are asked for by name, and again only when they
// have changed. Of all the others it knows the name and the version.
type Named[T Object] struct {
	*Cache[*metav1.PartialObjectMetadata]

	resource schema.GroupResource
	fetch    func(ctx context.Context, namespace, name string) (T, error)

	mu      sync.Mutex
	fetched map[cache.ObjectName]T
}

// NewNamed wraps a metadata informer that has not been started.
func NewNamed[T Object](ctx context.Context, informer cache.SharedIndexInformer, resource schema.GroupResource,
	fetch func(ctx context.Context, namespace, name string) (T, error),
) *Named[T] {
	n := &Named[T]{resource: resource, fetch: fetch, fetched: map[cache.ObjectName]T{}}
	n.Cache = NewCache(informer, Options[*metav1.PartialObjectMetadata]{
		// An annotation can hold a whole Secret.
		Trim: func(m *metav1.PartialObjectMetadata) {
			m.ObjectMeta = metav1.ObjectMeta{Namespace: m.Namespace, Name: m.Name, ResourceVersion: m.ResourceVersion}
		},
	})
	n.Follow(ctx, func(m *metav1.PartialObjectMetadata) {
		n.mu.Lock()
		defer n.mu.Unlock()
		delete(n.fetched, cache.MetaObjectToName(m))
	})
	return n
}

// Read returns an object, which must not be changed, or a NotFound error.
func (n *Named[T]) Read(ctx context.Context, namespace, name string) (object T, err error) {
	if err := n.Wait(ctx); err != nil {
		return object, fmt.Errorf("read %s: %w", n.resource, ErrNotSynced)
	}
	current, exists := n.Get(ctx, namespace, name)
	if !exists {
		return object, apierrors.NewNotFound(n.resource, name)
	}
	key := cache.NewObjectName(namespace, name)
	n.mu.Lock()
	object, known := n.fetched[key]
	n.mu.Unlock()
	if known && !IsNewer(current.ResourceVersion, object.GetResourceVersion()) {
		return object, nil
	}

	if object, err = n.fetch(ctx, namespace, name); err != nil {
		return object, err
	}
	n.mu.Lock()
	defer n.mu.Unlock()
	n.fetched[key] = object
	return object, nil
}
