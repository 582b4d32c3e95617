// Package calendar is the source that fires on a schedule.
package calendar

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"k8s.io/utils/clock"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/source/sourcespec"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
)

const (
	// handover is how far a pod looks back without a position, or where the spec turns catch-up off. It is well
	// within the time for which a bus remembers ids, so those that a pod fired just before it died are dropped there.
	handover = 30 * time.Second
	// maxSleep bounds the error after the wall clock has been set, which timers do not notice.
	maxSleep = time.Minute
	// slotsPerSave bounds what is fired again when a pod dies while it catches up.
	slotsPerSave = 1000
)

type payload struct {
	EventTime string            `json:"eventTime"`
	Metadata  map[string]string `json:"metadata,omitempty"`
}

type listener struct {
	env     source.Env
	next    func(after time.Time) time.Time
	origin  []string
	created time.Time
	// catchup is how far back the record is followed.
	catchup time.Duration
	// lookBack bounds how far a position is followed back. It is zero, for no bound, unless the spec describes catch-up.
	lookBack time.Duration
	// record is nil without persistence.
	record *record

	// done is the time up to which slots need no firing.
	done time.Time
	// inherited is another pod's position, until the slots between it and done have been counted.
	inherited time.Time
	// resumed is whether the record has ever been read, or a position has taken its place.
	resumed bool
	// unsaved is the last payload fired, until the record has it.
	unsaved []byte
}

// New returns a listener that fires each slot once, in order.
func New(env source.Env, spec eventsv1alpha1.CalendarSource) (source.Listener, error) {
	slots, err := sourcespec.ParseCalendar(&spec)
	if err != nil {
		return nil, err
	}
	l := &listener{env: env, next: slots.Next, catchup: slots.Catchup, origin: []string{spec.Schedule, spec.Interval, spec.Timezone}, created: env.Clock.Now()}
	if spec.Persistence != nil && spec.Persistence.ConfigMap != nil {
		l.record = &record{env: env, spec: *spec.Persistence.ConfigMap}
	}
	if p := spec.Persistence; p != nil && p.Catchup != nil && (!p.Catchup.Enabled || slots.Catchup > 0) {
		l.lookBack = max(handover, slots.Catchup)
	}
	return l, nil
}

// NewTicks returns a listener that fires each slot after a moment, however long ago that was. An event's Key is its
// slot, in RFC 3339.
func NewTicks(clock clock.WithTicker, next func(after time.Time) time.Time, after time.Time) source.Listener {
	return &listener{env: source.Env{Clock: clock}, next: next, done: after}
}

func (l *listener) Origin() []string { return l.origin }

// Resume sets the time up to which slots need no firing, unless this pod has already come as far.
func (l *listener) Resume(position string) {
	now := l.env.Clock.Now()
	if done, err := time.Parse(time.RFC3339Nano, position); err == nil && done.After(l.done) && !done.After(now.Add(handover)) {
		l.done, l.unsaved, l.resumed = done, nil, true
		if l.lookBack > 0 {
			l.done, l.inherited = later(done, now.Add(-l.lookBack)), done
		}
	}
}

func (l *listener) setPosition(sink source.Sink, done time.Time) {
	l.done = done
	sink.Reached(done.UTC().Format(time.RFC3339Nano))
}

func (l *listener) Listen(ctx context.Context, sink source.Sink) error {
	if l.done.IsZero() {
		l.done = later(l.created, l.env.Clock.Now().Add(-handover))
	}
	l.countMissed(sink)
	if err := l.resume(ctx, sink); err != nil {
		if l.resumed || l.catchup == 0 {
			// The position is known without the record, so slots need not wait for the API server.
			return cmp.Or(l.fireDue(ctx, sink), err)
		}
		return err
	}
	l.setPosition(sink, l.done)
	sink.Connected()
	for ctx.Err() == nil {
		if err := errors.Join(l.fireDue(ctx, sink), l.save(ctx)); err != nil {
			return err
		}
		next := l.next(l.done)
		if next.IsZero() {
			return errors.New("the schedule has no slot in the next five years")
		}
		l.sleep(ctx, next)
	}
	// The next pod may exclude fewer days, and must not go back to those that this one has passed over.
	if now := l.env.Clock.Now(); now.After(l.done) && l.next(l.done).After(now) {
		l.setPosition(sink, now)
	}
	return nil
}

func (l *listener) countMissed(sink source.Sink) {
	if l.inherited.IsZero() {
		return
	}
	if first := l.next(l.inherited); !first.IsZero() && !first.After(l.done) {
		sink.Skip(fmt.Errorf("no pod fired the slots from %s to %s, and they are beyond catch-up", first.Format(time.RFC3339), l.done.Format(time.RFC3339)))
	}
	l.inherited = time.Time{}
}

// resume moves to the recorded slot: forward if another pod has fired it, and back, once, to catch up.
func (l *listener) resume(ctx context.Context, sink source.Sink) error {
	if l.record == nil {
		return nil
	}
	stored, err := l.record.load(ctx)
	if err != nil {
		return err
	}
	now := l.env.Clock.Now()
	switch last, err := parseFiring(stored, now); {
	case stored == "":
	case err != nil:
		sink.Skip(fmt.Errorf("%s: %w; the next firing replaces it", l.record, err))
	case last.After(l.done):
		l.done, l.unsaved = last, nil
	case !l.resumed && now.Add(-l.catchup).Before(l.done):
		l.done = later(last, now.Add(-l.catchup))
	}
	l.resumed = true
	return nil
}

func (l *listener) fireDue(ctx context.Context, sink source.Sink) error {
	for range slotsPerSave {
		slot, now := l.next(l.done), l.env.Clock.Now()
		if slot.IsZero() || slot.After(now) || ctx.Err() != nil {
			return nil
		}
		body, err := json.Marshal(payload{slot.UTC().String(), l.env.Metadata})
		if err != nil {
			return err
		}
		key := slot.UTC().Format(time.RFC3339Nano)
		if err := sink.Emit(ctx, source.Event{Key: key, Payload: body, Origin: func() string { return "the slot " + key }}); err != nil {
			return err
		}
		l.unsaved = body
		l.setPosition(sink, slot)
	}
	return nil
}

func (l *listener) save(ctx context.Context) error {
	if l.record == nil || l.unsaved == nil {
		return nil
	}
	// What was fired is recorded even as the pod stops, or its successor would fire it again.
	if err := l.record.save(context.WithoutCancel(ctx), string(l.unsaved)); err != nil {
		return err
	}
	l.unsaved = nil
	return nil
}

func (l *listener) sleep(ctx context.Context, until time.Time) {
	wait := until.Sub(l.env.Clock.Now())
	if wait <= 0 {
		return
	}
	timer := l.env.Clock.NewTimer(min(wait, maxSleep))
	defer timer.Stop()
	select {
	case <-timer.C():
	case <-ctx.Done():
	}
}

func later(a, b time.Time) time.Time { return slices.MaxFunc([]time.Time{a, b}, time.Time.Compare) }
