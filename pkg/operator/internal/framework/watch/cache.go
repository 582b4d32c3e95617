package watch

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/resourceversion"
	"k8s.io/client-go/tools/cache"
)

// writtenLifetime bounds how long a write of ours hides the informer's view. It matters only
// when the write's event is lost, between a broken watch and the next list.
const writtenLifetime = 30 * time.Second

// Object is a pointer to an API object.
type Object interface {
	metav1.Object
	runtime.Object
}

// Options shapes a cache. All fields are optional.
type Options[T Object] struct {
	// Indexes maps the name of an index to a function that returns an object's values in it.
	Indexes map[string]func(T) []string
	// Trim drops what no reader needs, in place. managedFields is always dropped.
	Trim func(T)
	// Same reports that an update changes nothing that readers should be woken for.
	Same func(old, updated T) bool
}

// Cache is a shared informer whose reads are observed, and that shows our own writes before their events arrive.
// It never reads as empty for want of its first list: see Wait.
type Cache[T Object] struct {
	cache.SharedIndexInformer

	options Options[T]
	handled cache.InformerSynced
	signals Signals[topic]

	listStored atomic.Bool
	// firstList holds why the first list has failed.
	firstList Values[struct{}, string]

	mu        sync.RWMutex
	written   map[cache.ObjectName]T
	seen      string // the highest resourceVersion that has been handled
	followers map[*func(T)]struct{}
}

// topic is a value in an index or, without an index, an object's key.
type topic struct{ index, value string }

// NewCache wraps an informer that has not been started.
func NewCache[T Object](informer cache.SharedIndexInformer, options Options[T]) *Cache[T] {
	c := &Cache[T]{
		SharedIndexInformer: informer,
		options:             options,
		written:             map[cache.ObjectName]T{},
		followers:           map[*func(T)]struct{}{},
	}
	indexers := cache.Indexers{}
	for name, valuesOf := range options.Indexes {
		indexers[name] = func(object any) ([]string, error) { return valuesOf(typed[T](object)), nil }
	}
	registration, err := informer.AddEventHandler(cache.ResourceEventHandlerFuncs{
		AddFunc:    func(object any) { c.changed(true, typed[T](object)) },
		DeleteFunc: func(object any) { c.changed(true, typed[T](object)) },
		UpdateFunc: func(old, updated any) {
			c.changed(options.Same == nil || !options.Same(typed[T](old), typed[T](updated)), typed[T](old), typed[T](updated))
		},
	})
	if err := cmp.Or(err, informer.AddIndexers(indexers), informer.SetTransform(c.trim), informer.SetWatchErrorHandlerWithContext(c.watchFailed)); err != nil {
		panic(err) // Only an informer that has been started refuses these.
	}
	c.handled = registration.HasSynced
	return c
}

func typed[T Object](object any) T {
	if tombstone, ok := object.(cache.DeletedFinalStateUnknown); ok {
		object = tombstone.Obj
	}
	t, _ := object.(T)
	return t
}

func (c *Cache[T]) trim(object any) (any, error) {
	if t, ok := object.(T); ok {
		t.SetManagedFields(nil)
		if c.options.Trim != nil {
			c.options.Trim(t)
		}
	}
	return object, nil
}

// changed handles an informer's event, given the object's versions, the newest last.
func (c *Cache[T]) changed(announce bool, versions ...T) {
	newest := versions[len(versions)-1]
	name := cache.MetaObjectToName(newest)

	c.mu.Lock()
	if c.seen == "" || IsNewer(newest.GetResourceVersion(), c.seen) {
		c.seen = newest.GetResourceVersion()
	}
	if ours, ok := c.written[name]; ok && !IsNewer(ours.GetResourceVersion(), newest.GetResourceVersion()) {
		delete(c.written, name)
	}
	followers := slices.Collect(maps.Keys(c.followers))
	c.mu.Unlock()

	if !announce {
		return
	}
	c.raise(versions...)
	for _, follow := range followers {
		(*follow)(newest)
	}
}

func (c *Cache[T]) raise(versions ...T) {
	c.signals.Raise(topic{value: cache.MetaObjectToName(versions[0]).String()})
	for index, valuesOf := range c.options.Indexes {
		for _, version := range versions {
			for _, value := range valuesOf(version) {
				c.signals.Raise(topic{index, value})
			}
		}
	}
}

// IsNewer compares two resourceVersions of one resource.
func IsNewer(version, than string) bool {
	order, err := resourceversion.CompareResourceVersion(version, than)
	return err == nil && order > 0
}

// Wrote shows the API server's answer to a write until the informer has caught up. Without it, work
// that is woken in between would plan from the past and repeat the write.
func (c *Cache[T]) Wrote(object T) {
	name := cache.MetaObjectToName(object)
	c.mu.Lock()
	defer c.mu.Unlock()
	shown, hidden := c.written[name]
	if c.seen != "" && !IsNewer(object.GetResourceVersion(), c.seen) ||
		hidden && !IsNewer(object.GetResourceVersion(), shown.GetResourceVersion()) {
		return
	}
	c.written[name] = object
	version := object.GetResourceVersion()
	time.AfterFunc(writtenLifetime, func() { c.expire(name, version) })
}

// Record is Wrote for the results of a request, which it returns. It does nothing for one that has failed.
func (c *Cache[T]) Record(written T, err error) (T, error) {
	if err == nil {
		c.Wrote(written)
	}
	return written, err
}

func (c *Cache[T]) expire(name cache.ObjectName, version string) {
	c.mu.Lock()
	object, shown := c.written[name]
	shown = shown && object.GetResourceVersion() == version
	if shown {
		delete(c.written, name)
	}
	c.mu.Unlock()
	if shown {
		c.raise(object)
	}
}

// Get returns an object, which must not be changed.
func (c *Cache[T]) Get(ctx context.Context, namespace, name string) (object T, exists bool) {
	key := cache.NewObjectName(namespace, name)
	c.signals.Observe(ctx, topic{value: key.String()})
	isComplete := c.hasStoredList()
	object, exists = c.lookUp(key)
	if exists || isComplete {
		return object, exists
	}
	_ = c.Wait(ctx) // It fails the caller's Attempt.
	return c.lookUp(key)
}

func (c *Cache[T]) lookUp(key cache.ObjectName) (object T, exists bool) {
	c.mu.RLock()
	defer c.mu.RUnlock()
	object, exists = c.written[key]
	if exists {
		return object, true
	}
	stored, exists, _ := c.GetStore().GetByKey(key.String()) // An informer's store returns no errors.
	return typed[T](stored), exists
}

// List returns the objects that have a value in an index, ordered by namespace and name.
func (c *Cache[T]) List(ctx context.Context, index, value string) []T {
	c.signals.Observe(ctx, topic{index, value})
	if err := c.Wait(ctx); err != nil {
		return nil
	}

	c.mu.RLock()
	defer c.mu.RUnlock()
	stored, err := c.GetIndexer().ByIndex(index, value)
	if err != nil {
		panic(err) // The index is not among the options.
	}
	objects := make([]T, 0, len(stored))
	for _, item := range stored {
		object := typed[T](item)
		if _, hidden := c.written[cache.MetaObjectToName(object)]; !hidden {
			objects = append(objects, object)
		}
	}
	for _, object := range c.written {
		if slices.Contains(c.options.Indexes[index](object), value) {
			objects = append(objects, object)
		}
	}
	slices.SortFunc(objects, func(a, b T) int {
		return cmp.Or(cmp.Compare(a.GetNamespace(), b.GetNamespace()), cmp.Compare(a.GetName(), b.GetName()))
	})
	return objects
}

// Follow calls notice for each object there is, and then for each that is added, changed or deleted, until ctx ends.
func (c *Cache[T]) Follow(ctx context.Context, notice func(T)) {
	c.mu.Lock()
	c.followers[&notice] = struct{}{}
	c.mu.Unlock()
	context.AfterFunc(ctx, func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		delete(c.followers, &notice)
	})
	for _, object := range c.GetStore().List() {
		notice(typed[T](object))
	}
}
