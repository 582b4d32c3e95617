package sensor

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/dispatch/reader"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/buspod"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger"
)

// savedFiring is a firing as it is set aside. Later releases must read it.
type savedFiring struct {
	Key string `json:"key"`
	// Events has the messages as they came, by dependency, so that a mended transform or filter applies to them.
	Events map[string][]byte `json:"events"`
	// Unmatched means that its one event has not been through the trigger's conditions, since its transform or filter failed.
	Unmatched bool            `json:"unmatched,omitempty"`
	Done      map[string]bool `json:"done,omitempty"`
}

// work is a firing, or an event that could not be matched.
type work struct {
	*session

	// firing is nil until the saved events have been matched. replace is set once it has been set aside.
	firing  *trigger.Firing
	replace func([]byte) error

	mu    sync.Mutex
	saved savedFiring
}

func (s *session) decode(value []byte, replace func([]byte) error) reader.Work {
	w := &work{session: s, replace: replace}
	_ = json.Unmarshal(value, &w.saved) // Attempt rejects one without events.
	return w
}

func (w *work) Encode() []byte {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.saved.encode()
}

func (s savedFiring) encode() []byte {
	text, _ := json.Marshal(s) // Every field can be.
	return text
}

func (w *work) Attempt(ctx context.Context) reader.Result {
	var err error
	if w.firing == nil {
		w.firing, err = w.rematch(ctx)
	}
	retries := 0
	if w.firing != nil {
		retries, err = w.fire(ctx)
	}
	switch {
	case err == nil:
		return reader.Result{Verdict: reader.Done}
	case ctx.Err() != nil || errors.Is(err, errInterrupted):
		return reader.Result{Verdict: reader.Interrupted}
	case trigger.IsRejected(err):
		return reader.Result{Verdict: reader.Rejected, Answer: buspod.Describe(err), Retries: retries}
	default:
		return reader.Result{Verdict: reader.Refused, Answer: buspod.Describe(err)}
	}
}

// rematch takes the saved events through the dependencies as they are now. It returns no firing if one is filtered out.
func (w *work) rematch(ctx context.Context) (*trigger.Firing, error) {
	events, err := w.matcher.passAll(ctx, w.saved.Events)
	if events == nil {
		return nil, trigger.Rejected(err)
	}
	if w.saved.Unmatched && w.matcher.condition.Joins() {
		// The held events must be safe in the store before they leave the trigger's own state.
		err = w.matcher.join(&w.held, events, func(others map[string][]byte) error {
			joined := savedFiring{Key: w.saved.Key, Events: others}
			maps.Copy(joined.Events, w.saved.Events)
			err := w.replace(joined.encode())
			if err == nil {
				w.saved = joined
			}
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return &trigger.Firing{Events: events, Key: w.saved.Key, Done: maps.Clone(w.saved.Done)}, nil
}

// fire makes one attempt, or all that the trigger's retryStrategy and dlqTrigger ask for. What then fails is rejected.
func (w *work) fire(ctx context.Context) (retries int, err error) {
	retries, err = w.action.run(ctx, w.firing, w.pauseFor(ctx, w.limiter))
	if err == nil {
		return retries, nil
	}
	w.saveDone()
	if errors.Is(err, errInterrupted) || w.defaultRetries && !trigger.IsRejected(err) {
		return retries, err
	}
	w.action.giveUp(w.firing, err)
	if w.deadLetter == nil {
		return retries, trigger.Rejected(err)
	}
	dead := &trigger.Firing{Events: w.firing.Events, Key: newKey(w.firing.Key, "dlqTrigger").String()}
	_, deadErr := w.deadLetter.run(ctx, dead, w.pauseFor(ctx, nil))
	if deadErr == nil || errors.Is(deadErr, errInterrupted) {
		return retries, deadErr
	}
	w.deadLetter.giveUp(dead, deadErr)
	return retries, trigger.Rejected(fmt.Errorf("%w; its dlqTrigger failed too: %w", err, deadErr))
}

// saveDone saves which parts of the firing have succeeded, so that a later attempt skips them.
func (w *work) saveDone() {
	if len(w.firing.Done) == len(w.saved.Done) {
		return
	}
	w.mu.Lock()
	w.saved.Done = maps.Clone(w.firing.Done)
	w.mu.Unlock()
	if w.replace != nil {
		_ = w.replace(w.Encode()) // Otherwise those parts are repeated.
	}
}

// pauseFor returns the pause between an action's own attempts. A firing that has been acknowledged goes on when the
// pod is to stop, and any other is left to the next pod. limiter may be nil.
func (w *work) pauseFor(ctx context.Context, limiter *rate.Limiter) func(time.Duration) error {
	return func(wait time.Duration) error {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		if w.order != reader.AtMostOnce {
			defer context.AfterFunc(w.stopping, cancel)()
		}
		sleep.For(ctx, wait)
		return errors.Join(waitForRate(ctx, limiter), w.term.Confirm(ctx))
	}
}
