package sweep

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/klog/v2"

	"github.com/millrace-dev/millrace/pkg/internal/base/backoff"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/watch"
)

type state int

const (
	resting state = iota
	queued
	running
)

// object is guarded by the loop's lock, except for the last four fields, which only its own run touches.
type object struct {
	key      Key
	observer *watch.Observer
	state    state
	// touched means that an input changed during the run, and slow that the run has given up its place.
	touched, slow bool
	// urgent means that the next run goes ahead of the queue.
	urgent    bool
	failures  int
	notBefore time.Time
	timer     *time.Timer
	timerAt   time.Time

	held, backlogged   bool
	heldSince, rerunAt time.Time
}

type objectKey struct{}

// Hold lets the object being synced put off a write that is likely to be overtaken. It reports true
// for the time longest, counted from the first of an unbroken series of runs that call it, and then has the object run again.
func Hold(ctx context.Context, longest time.Duration) bool {
	o, ok := ctx.Value(objectKey{}).(*object)
	if !ok {
		return false
	}
	if o.heldSince.IsZero() {
		o.heldSince = time.Now()
	}
	o.held = true
	left := time.Until(o.heldSince.Add(longest))
	if left > 0 {
		After(ctx, left)
	}
	return left > 0
}

// HasBacklog reports whether the object's namespace had a backlog when this run began, or one of the holding runs before it.
func HasBacklog(ctx context.Context) bool {
	o, ok := ctx.Value(objectKey{}).(*object)
	return ok && o.backlogged
}

// After has the object being synced run again, for what depends on the clock. A wait of zero asks for nothing.
func After(ctx context.Context, wait time.Duration) {
	if o, ok := ctx.Value(objectKey{}).(*object); ok && wait != 0 && (o.rerunAt.IsZero() || wait < time.Until(o.rerunAt)) {
		o.rerunAt = time.Now().Add(wait)
	}
}

func (l *Loop) run(ctx context.Context, o *object) {
	start := time.Now()
	done := false
	slowTimer := time.AfterFunc(l.limits.SlowAfter, func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		if !done && !o.slow && l.slow < l.limits.Slow {
			o.slow = true
			l.slow++
			l.due.finish(o)
			l.wake()
		}
	})
	o.rerunAt, o.held = time.Time{}, false
	err := l.call(ctx, o)
	slowTimer.Stop()
	if !o.held {
		o.heldSince, o.backlogged = time.Time{}, false
	}
	ObserveSync(l.name, start)
	if ctx.Err() == nil {
		Log(err, "controller", l.name, "object", o.key)
	}

	l.mu.Lock()
	defer l.mu.Unlock()
	done = true
	if o.slow {
		l.slow--
	} else {
		l.due.finish(o)
	}
	o.state, o.slow = resting, false
	l.settle(o, start, err)
	l.wake()
}

func (l *Loop) call(ctx context.Context, o *object) (err error) {
	ctx = context.WithValue(o.observer.Begin(ctx), objectKey{}, o)
	defer func() {
		// One tenant's object must not be able to end the process for all.
		if cause := recover(); cause != nil {
			klog.ErrorS(nil, "Sync panicked", "controller", l.name, "object", o.key, "cause", cause, "stack", string(debug.Stack()))
			err = Fault(fmt.Errorf("panic: %v", cause))
		}
	}()
	err = watch.Attempt(ctx, l.limits.Deadline, func(ctx context.Context) error { return l.sync(ctx, o.key) })
	if errors.Is(err, watch.ErrNotSynced) {
		return Fault(err)
	}
	if apierrors.HasStatusCause(err, corev1.NamespaceTerminatingCause) {
		return nil // No retry can succeed, and the object's own deletion will wake it.
	}
	return err
}

// settle decides when an object runs next.
func (l *Loop) settle(o *object, start time.Time, err error) {
	gone := errors.Is(err, ErrGone)
	l.recordOutcome(o, err != nil && !gone, err)
	switch now := time.Now(); {
	case gone && !o.touched:
		l.forget(o)
		return
	case o.failures > 0:
		pause := backoff.Doubled(l.limits.MinBackoff, o.failures-1, l.limits.MaxBackoff)
		o.notBefore = now.Add(min(pause, l.limits.ChangedBackoff))
		l.schedule(o, now.Add(pause))
	default:
		o.notBefore = time.Time{}
		if o.rerunAt.After(start) {
			l.schedule(o, o.rerunAt)
		}
	}
	if o.touched {
		l.schedule(o, o.notBefore)
	}
}

func (l *Loop) recordOutcome(o *object, failed bool, err error) {
	switch {
	case failed && o.failures == 0:
		l.failing++
	case !failed && o.failures > 0:
		l.failing--
	}
	failingObjects.WithLabelValues(l.name).Set(float64(l.failing))
	o.failures++
	if !failed {
		o.failures = 0
	}
	if _, ours := errors.AsType[fault](err); ours {
		l.faults[o.key] = err
	} else {
		delete(l.faults, o.key)
	}
}

// schedule queues a resting object at the given time, unless it is due sooner.
func (l *Loop) schedule(o *object, at time.Time) {
	wait := time.Until(at)
	if o.urgent {
		wait = 0
	}
	if o.state != resting || wait > 0 && o.timer != nil && !o.timerAt.After(at) {
		return
	}
	o.stopTimer()
	if wait <= 0 {
		o.state = queued
		if o.urgent {
			l.urgent = append(l.urgent, o)
		} else {
			l.due.add(o)
		}
		l.wake()
		return
	}
	var timer *time.Timer
	timer = time.AfterFunc(wait, func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		if o.timer == timer {
			l.schedule(o, time.Time{})
		}
	})
	o.timer, o.timerAt = timer, at
}

func (o *object) stopTimer() {
	if o.timer != nil {
		o.timer.Stop()
		o.timer = nil
	}
}

func (l *Loop) forget(o *object) {
	o.stopTimer()
	o.observer.Reset()
	delete(l.objects, o.key)
}
