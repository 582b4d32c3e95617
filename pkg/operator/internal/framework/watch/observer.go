// Package watch gives controllers caches that remember who read what.
//
// Code that runs under an Observer is woken when anything it read changes, or appears. So no
// controller maps one kind's events to another kind's keys, and none can forget to.
package watch

import (
	"context"
	"maps"
	"slices"
	"sync"
)

// Observer collects the reads of one piece of work.
type Observer struct {
	wake func()

	mu     sync.Mutex
	forget []func()
}

type observerKey struct{}

// NewObserver returns an observer that calls wake, which must not block, after each change.
func NewObserver(wake func()) *Observer { return &Observer{wake: wake} }

// Begin forgets the reads of the last run, and returns a context that collects those of the next.
func (o *Observer) Begin(ctx context.Context) context.Context {
	o.Reset()
	return context.WithValue(ctx, observerKey{}, o)
}

// Unobserved returns a context whose reads wake nobody.
func Unobserved(ctx context.Context) context.Context {
	return context.WithValue(ctx, observerKey{}, nil)
}

// Reset forgets every read.
func (o *Observer) Reset() {
	o.mu.Lock()
	forget := o.forget
	o.forget = nil
	o.mu.Unlock()
	for _, f := range forget {
		f()
	}
}

// Until runs check after every change to what it read, until it holds or ctx ends.
func Until(ctx context.Context, check func(context.Context) bool) bool {
	woken := make(chan struct{}, 1)
	observer := NewObserver(func() {
		select {
		case woken <- struct{}{}:
		default:
		}
	})
	defer observer.Reset()
	for ctx.Err() == nil {
		if check(observer.Begin(ctx)) {
			return ctx.Err() == nil // Otherwise a read may have given up on its cache.
		}
		select {
		case <-woken:
		case <-ctx.Done():
		}
	}
	return false
}

// While calls run whenever check holds, with a context that ends when it no longer does. It returns when ctx ends.
func While(ctx context.Context, check func(context.Context) bool, run func(context.Context)) {
	for Until(ctx, check) {
		holding, stop := context.WithCancel(ctx)
		go func() {
			defer stop()
			Until(holding, func(ctx context.Context) bool { return !check(ctx) })
		}()
		run(holding)
		stop()
	}
}

// Signals connects readers and writers by topic. A reader observes before it reads, and a writer raises after it writes.
type Signals[Topic comparable] struct {
	mu        sync.Mutex
	observers map[Topic]map[*Observer]struct{}
}

// Observe has the context's observer, if there is one, woken by the topic.
func (s *Signals[Topic]) Observe(ctx context.Context, topic Topic) {
	o, ok := ctx.Value(observerKey{}).(*Observer)
	if !ok {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if _, known := s.observers[topic][o]; known {
		return
	}
	if s.observers == nil {
		s.observers = map[Topic]map[*Observer]struct{}{}
	}
	if s.observers[topic] == nil {
		s.observers[topic] = map[*Observer]struct{}{}
	}
	s.observers[topic][o] = struct{}{}

	o.mu.Lock()
	defer o.mu.Unlock()
	o.forget = append(o.forget, func() { s.remove(topic, o) })
}

func (s *Signals[Topic]) remove(topic Topic, o *Observer) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.observers[topic], o)
	if len(s.observers[topic]) == 0 {
		delete(s.observers, topic)
	}
}

// Raise wakes the topic's observers.
func (s *Signals[Topic]) Raise(topic Topic) {
	s.mu.Lock()
	observers := slices.Collect(maps.Keys(s.observers[topic]))
	s.mu.Unlock()
	for _, o := range observers {
		o.wake()
	}
}

// Values lets one piece of work tell others a result that is not stored in the cluster.
type Values[Key, Value comparable] struct {
	signals Signals[Key]
	mu      sync.Mutex
	values  map[Key]Value
}

// Get returns the value of a key, or the zero value.
func (v *Values[Key, Value]) Get(ctx context.Context, key Key) Value {
	v.signals.Observe(ctx, key)
	v.mu.Lock()
	defer v.mu.Unlock()
	return v.values[key]
}

// Set stores a value. The zero value frees the key.
func (v *Values[Key, Value]) Set(key Key, value Value) (changed bool) {
	var zero Value
	v.mu.Lock()
	changed = v.values[key] != value
	if v.values == nil {
		v.values = map[Key]Value{}
	}
	v.values[key] = value
	if value == zero {
		delete(v.values, key)
	}
	v.mu.Unlock()
	if changed {
		v.signals.Raise(key)
	}
	return changed
}
