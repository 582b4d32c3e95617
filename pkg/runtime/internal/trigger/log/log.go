// Package log is the trigger that writes events to the pod's log.
package log

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"k8s.io/klog/v2"
	"k8s.io/utils/clock"

	"github.com/millrace-dev/millrace/pkg/internal/base/redact"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger"
)

const maxLogged = 64 << 10

type action struct {
	log   klog.Logger
	clock clock.PassiveClock

	mu     sync.Mutex
	logged time.Time
}

// New returns the action of a log trigger.
func New(env trigger.Env) (trigger.Action, error) {
	return &action{log: env.Log, clock: clock.RealClock{}}, nil
}

func (a *action) Close() {}

func (a *action) Run(_ context.Context, attempt *trigger.Attempt) error {
	if !a.allow(attempt.Template.Log.IntervalSeconds) {
		return nil
	}
	for _, dependency := range slices.Sorted(maps.Keys(attempt.Events)) {
		event := attempt.Events[dependency]
		log, data := a.log, redact.Headers(event.Data)
		if cut := len(data) - maxLogged; cut > 0 {
			log = log.WithValues("bytesLeftOut", cut)
		}
		// klog quotes a message and writes a struct as JSON, so neither can start a line.
		log.Info(string(data[:min(len(data), maxLogged)]), "dependencyName", dependency, "eventContext", event.Context)
	}
	return nil
}

func (a *action) allow(intervalSeconds int64) bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	if !a.logged.IsZero() && a.clock.Since(a.logged).Seconds() < float64(intervalSeconds) {
		return false
	}
	a.logged = a.clock.Now()
	return true
}
