package sinksource

import (
	"context"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"k8s.io/utils/clock"

	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/schedule"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/dispatch/delivery"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/calendar"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/event"
)

const (
	// maxTicksInFlight bounds the ticks of one source that a slow sink has at once.
	maxTicksInFlight = 16
	retiredCause     = "the schedule was changed or deleted while ticks were waiting for the sink"
)

// ping is one PingSource.
type ping struct {
	*sender

	state atomic.Pointer[pingState]
	// ticker is nil until the source has had a sink. It is guarded by the lock of the set.
	ticker *ticker
}

// pingState is one version of a PingSource. While target is nil its ticks wait.
type pingState struct {
	sink     string
	target   *delivery.Target
	template event.Event
	schedule *schedule.Cron
	// scheduleID says which schedule a position belongs to.
	scheduleID string
}

// ticker sends the ticks of one schedule. It is the sink of a calendar, which calls only Connected, Emit and Reached.
//
// Ticks go in order, but one that is merely slow does not hold up the next: a sink may take minutes over each.
type ticker struct {
	source.Sink

	ping       *ping
	record     *record
	schedule   *schedule.Cron
	scheduleID string
	isNew      bool
	stop       context.CancelFunc
	places     chan struct{}
	running    sync.WaitGroup

	mu sync.Mutex
	// reached is the time up to which all ticks are done with or in pending.
	reached   time.Time
	pending   []time.Time
	isRetired bool
}

// newTicker resumes from the source's position if that is of the same schedule, and otherwise from start.
func newTicker(p *ping, r *record, state *pingState, start time.Time, stop context.CancelFunc) *ticker {
	t := &ticker{
		ping: p, record: r, schedule: state.schedule, scheduleID: state.scheduleID, stop: stop,
		places: make(chan struct{}, maxTicksInFlight), reached: start, isNew: true,
	}
	id, text, _ := strings.Cut(r.position(string(p.uid)), " ")
	if stored, err := time.Parse(time.RFC3339Nano, text); err == nil && id == t.scheduleID {
		t.reached, t.isNew = stored, false
	}
	p.update(func() { p.report.Pending = t.isNew })
	t.advance(func() {})
	return t
}

func (t *ticker) run(ctx context.Context) {
	defer t.running.Wait()
	t.running.Go(func() {
		if t.isNew && t.record.flush(ctx) {
			t.ping.update(func() { t.ping.report.Pending = false })
		}
	})
	t.mu.Lock()
	listener := calendar.NewTicks(clock.RealClock{}, t.schedule.Next, t.reached)
	t.mu.Unlock()
	if err := listener.Listen(ctx, t); err != nil && ctx.Err() == nil {
		t.ping.update(func() { t.ping.report.Refusal = "spec.schedule: " + err.Error() })
	}
}

// advance changes the ticker's state under its lock, and records the time up to which no tick is left to send.
func (t *ticker) advance(edit func()) {
	t.mu.Lock()
	defer t.mu.Unlock()
	edit()
	done := t.reached
	if len(t.pending) > 0 {
		done = t.pending[0].Add(-time.Nanosecond)
	}
	if !t.isRetired {
		t.record.setPosition(string(t.ping.uid), t.scheduleID+" "+done.UTC().Format(time.RFC3339Nano), true)
	}
}

// retire stops the ticker for good, and returns how many ticks were due and not pending. Those that are count themselves.
func (t *ticker) retire() (waiting int) {
	defer t.stop()
	t.mu.Lock()
	defer t.mu.Unlock()
	t.isRetired = true
	now := time.Now()
	from := slices.MaxFunc(append([]time.Time{t.reached, now.Add(-t.ping.pod.timing.giveUp)}, t.pending...), time.Time.Compare)
	for tick := t.schedule.Next(from); !tick.IsZero() && tick.Before(now); tick = t.schedule.Next(tick) {
		waiting++
	}
	return waiting
}

func (t *ticker) Connected() {}

func (t *ticker) Reached(position string) {
	if reached, err := time.Parse(time.RFC3339Nano, position); err == nil {
		t.advance(func() { t.reached = reached })
	}
}

// Emit returns once the tick is done with, or has been under way for a while without a failure.
func (t *ticker) Emit(ctx context.Context, slot source.Event) error {
	tick, err := time.Parse(time.RFC3339Nano, slot.Key)
	if err != nil {
		return err
	}
	select {
	case t.places <- struct{}{}:
	case <-ctx.Done():
		return ctx.Err()
	}
	t.advance(func() { t.pending = append(t.pending, tick) })

	timing, done := t.ping.pod.timing, make(chan struct{})
	var hasWaited atomic.Bool
	t.running.Go(func() {
		defer close(done)
		defer func() { <-t.places }()
		isDone := t.ping.send(ctx, message{
			current: func() (event.Event, *delivery.Target) {
				state := t.ping.state.Load()
				return withAttributes(state.template, "id", eventID(t.ping.uid, slot.Key), "time", slot.Key), state.target
			},
			// The latest tick never expires, or a daily one would be lost to an outage of two hours.
			isExpired: func() bool { return time.Since(tick) > timing.giveUp && t.schedule.Next(tick).Before(time.Now()) },
			onWait:    func() { hasWaited.Store(true) },
		})
		t.advance(func() {
			if isDone {
				t.pending = slices.DeleteFunc(t.pending, tick.Equal)
			} else if t.isRetired {
				t.ping.drop(1, retiredCause)
			}
		})
	})
	select {
	case <-done:
	case <-time.After(timing.overtake):
		if hasWaited.Load() {
			<-done
		}
	}
	return nil
}

func digest(parts ...string) string { return podstatus.Digest([]byte(strings.Join(parts, "\n")))[:8] }

func later(a, b time.Time) time.Time { return slices.MaxFunc([]time.Time{a, b}, time.Time.Compare) }
