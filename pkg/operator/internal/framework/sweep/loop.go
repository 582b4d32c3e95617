// Package sweep lets a controller with one queue key carry thousands of objects.
//
// A pass runs only the objects that are due: new ones, those whose inputs have changed (see package
// watch), and those whose backoff has ended. So its cost follows the changes, not the objects.
package sweep

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/watch"
)

// Key names an object. Kind tells apart the kinds of work in one loop.
type Key struct{ Kind, Namespace, Name string }

func (k Key) String() string { return fmt.Sprintf("%s %s/%s", k.Kind, k.Namespace, k.Name) }

// SyncFunc brings one object to its wanted state. It never runs twice at once for one key.
type SyncFunc func(ctx context.Context, key Key) error

// ErrGone has the loop forget a key until it is touched again, when a SyncFunc returns it.
var ErrGone = errors.New("the object is gone")

// Limits bounds a loop.
type Limits struct {
	// Workers objects run at once, and at most half of them from one namespace.
	Workers int
	// An object that has run for SlowAfter gives its place to the next, while fewer than Slow have done so.
	SlowAfter time.Duration
	Slow      int
	// Deadline ends an object's run, and Budget a pass.
	Deadline, Budget time.Duration
	// A failing object waits from MinBackoff, doubling, up to MaxBackoff. A change of its inputs
	// shortens the wait to ChangedBackoff.
	MinBackoff, MaxBackoff, ChangedBackoff time.Duration
}

// DefaultLimits suits objects that call only the API server.
var DefaultLimits = Limits{
	Workers:        32,
	SlowAfter:      time.Second,
	Slow:           256,
	Deadline:       30 * time.Second,
	Budget:         time.Second,
	MinBackoff:     50 * time.Millisecond,
	MaxBackoff:     time.Minute,
	ChangedBackoff: time.Second,
}

// Loop runs the objects of one controller.
type Loop struct {
	name   string
	sync   SyncFunc
	limits Limits

	changed chan struct{}
	running sync.WaitGroup

	mu      sync.Mutex
	requeue func()
	closed  bool
	objects map[Key]*object
	due     fairQueue
	urgent  []*object
	slow    int
	failing int
	faults  map[Key]error
}

// New returns an empty loop. name labels its logs and metrics.
func New(name string, limits Limits, sync SyncFunc) *Loop {
	return &Loop{
		name:    name,
		sync:    sync,
		limits:  limits,
		changed: make(chan struct{}, 1),
		requeue: func() {},
		objects: map[Key]*object{},
		due:     newFairQueue(limits.Workers, (limits.Workers+1)/2),
		faults:  map[Key]error{},
	}
}

// Follow touches each object of a cache now and whenever it changes, until ctx ends.
func Follow[T watch.Object](ctx context.Context, l *Loop, kind string, cache *watch.Cache[T]) {
	cache.Follow(ctx, func(o T) { l.Touch(Key{kind, o.GetNamespace(), o.GetName()}) })
}

// Add makes an object due unless the loop has it already, in which case what it reads will wake it.
func (l *Loop) Add(key Key) {
	l.mu.Lock()
	o := l.objects[key]
	// A running object may be about to find itself gone.
	known := o != nil && o.state != running
	l.mu.Unlock()
	if !known {
		l.Touch(key)
	}
}

// Touch makes an object due.
func (l *Loop) Touch(key Key) { l.touch(key, false) }

// Hurry makes an object due ahead of all others. Its next run waits for no backoff and, like a slow one, needs no place.
func (l *Loop) Hurry(key Key) { l.touch(key, true) }

func (l *Loop) touch(key Key, urgent bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.closed {
		return
	}
	o := l.objects[key]
	if o == nil {
		o = &object{key: key}
		o.observer = watch.NewObserver(func() { l.Touch(key) })
		l.objects[key] = o
	}
	if urgent && !o.urgent && o.state == queued {
		l.due.remove(o)
		o.state = resting
	}
	o.urgent = o.urgent || urgent
	if o.state == running {
		o.touched = true
	} else {
		l.schedule(o, o.notBefore)
	}
}

// Pass runs what is due until nothing is or the budget is spent. Objects that are still running carry on
// under ctx. requeue is called whenever another pass is needed. The error sums up the current faults.
func (l *Loop) Pass(ctx context.Context, requeue func()) error {
	budget := time.NewTimer(l.limits.Budget)
	defer budget.Stop()
	for l.launch(ctx, requeue) {
		select {
		case <-l.changed:
		case <-ctx.Done():
			return nil
		case <-budget.C:
			requeue()
			return l.summary()
		}
	}
	return l.summary()
}

// launch starts every object that has a place, and reports whether the pass has more to wait for.
func (l *Loop) launch(ctx context.Context, requeue func()) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.requeue = requeue
	for !l.closed {
		o := l.next()
		if o == nil {
			return !l.due.idle()
		}
		o.state, o.touched, o.urgent = running, false, false
		o.backlogged = o.backlogged || l.due.hasBacklog(o.key.Namespace)
		l.running.Go(func() { l.run(ctx, o) })
	}
	return false
}

func (l *Loop) next() *object {
	if len(l.urgent) == 0 || l.slow >= l.limits.Slow {
		return l.due.start()
	}
	o := l.urgent[0]
	l.urgent, o.slow = l.urgent[1:], true
	l.slow++
	return o
}

// wake is called with the lock held.
func (l *Loop) wake() {
	select {
	case l.changed <- struct{}{}:
	default:
	}
	l.requeue()
}

// Close waits for the running objects, whose context should have ended, and starts no more.
func (l *Loop) Close() {
	l.mu.Lock()
	l.closed = true
	l.mu.Unlock()
	l.running.Wait()

	l.mu.Lock()
	defer l.mu.Unlock()
	for _, o := range l.objects {
		l.forget(o)
	}
	failingObjects.WithLabelValues(l.name).Set(0)
}

// summary is sorted and capped, so that the condition it ends up in settles.
func (l *Loop) summary() error {
	const shown = 3
	l.mu.Lock()
	defer l.mu.Unlock()
	if len(l.faults) == 0 {
		return nil
	}
	lines := make([]string, 0, len(l.faults))
	for key, err := range l.faults {
		lines = append(lines, fmt.Sprintf("%s: %v", key, err))
	}
	slices.Sort(lines)
	if len(lines) > shown {
		lines = append(lines[:shown], "and more")
	}
	return errors.New(strings.Join(lines, "\n"))
}
