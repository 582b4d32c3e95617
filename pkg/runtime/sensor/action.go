package sensor

import (
	"context"
	"errors"
	"fmt"
	"time"

	"golang.org/x/time/rate"
	"k8s.io/apimachinery/pkg/util/wait"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/backoff"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/connspec"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/parameter"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/triggerspec"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/metrics"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger"
)

const (
	// idleBurst is how many attempts beyond the rate limit are allowed after idle time.
	idleBurst = 10
	// longestWait caps a retryStrategy's waits.
	longestWait = 24 * time.Hour
)

// errInterrupted means that a firing was stopped before it succeeded or used all its attempts.
var errInterrupted = errors.New("the pod stopped before the last attempt had ended")

// action runs a trigger or a dlqTrigger, with its parameters and retries.
type action struct {
	kind    trigger.Action
	plan    *parameter.Plan
	guard   *triggerspec.Guard
	backoff wait.Backoff
	metrics metrics.Action
	log     *logger
}

func (p *pod) prepareAction(spec eventsv1alpha1.TriggerAction) (a *action, err error) {
	name := spec.Template.Name
	a = &action{backoff: wait.Backoff{Steps: 1}, metrics: p.metrics.Action(name), log: newLogger(p.Name, name, p.spec.LoggingFields)}
	if spec.RetryStrategy != nil {
		if a.backoff, err = connspec.Backoff(spec.RetryStrategy); err != nil {
			return nil, fmt.Errorf("retryStrategy: %w", err)
		}
	}
	if a.plan, err = parameter.Compile(spec); err != nil {
		return nil, err
	}
	a.guard = triggerspec.NewGuard(spec, p.hosts)
	a.kind, err = p.newAction(spec.Template, trigger.Env{
		Namespace: p.Namespace, Sensor: p.Name, Name: name, Policy: spec.Policy, Guard: a.guard, Keys: p.Keys, Kube: p.Kube, Log: a.log.Logger,
	})
	if err != nil {
		return nil, err
	}
	p.actions = append(p.actions, a.kind)
	return a, nil
}

func newLimiter(spec *eventsv1alpha1.RateLimit) *rate.Limiter {
	if spec == nil {
		return nil
	}
	unit := time.Second
	switch spec.Unit {
	case "Minute":
		unit = time.Minute
	case "Hour":
		unit = time.Hour
	}
	limiter := rate.NewLimiter(rate.Limit(float64(spec.RequestsPerUnit)/unit.Seconds()), 1+idleBurst)
	limiter.AllowN(time.Now(), idleBurst) // A restart or a move to another pod earns nothing.
	return limiter
}

// waitForRate waits until the rate allows an attempt, and fails only when ctx ends.
func waitForRate(ctx context.Context, limiter *rate.Limiter) error {
	if limiter == nil {
		return ctx.Err()
	}
	return limiter.Wait(ctx)
}

// run makes a firing's attempts, the first at once, and returns errInterrupted or the last one's error.
// pause waits before each later one, and fails if it is not to be made.
func (a *action) run(ctx context.Context, firing *trigger.Firing, pause func(time.Duration) error) (retries int, err error) {
	for waits := a.backoff; ; retries++ {
		start := time.Now()
		err := a.log.catchPanic(func() error { return a.attempt(ctx, firing) })
		a.metrics.Milliseconds.Observe(float64(time.Since(start)) / float64(time.Millisecond))
		if err == nil {
			a.metrics.Triggered.Inc()
			return retries, nil
		}
		a.metrics.Failed.Inc()
		if ctx.Err() != nil {
			return retries, errInterrupted
		}
		if retries+1 >= a.backoff.Steps {
			return retries, err
		}
		a.log.sometimes("An attempt failed", err, "firing", firing.Key, "attempt", retries+1)
		if err := pause(backoff.Step(&waits, longestWait)); err != nil {
			return retries, errInterrupted
		}
	}
}

func (a *action) attempt(ctx context.Context, firing *trigger.Firing) error {
	resolved, err := a.plan.Resolve(ctx, firing.Events)
	if err == nil {
		err = a.guard.Check(resolved)
	}
	if err != nil {
		return trigger.Rejected(err)
	}
	return a.kind.Run(ctx, &trigger.Attempt{Resolved: resolved, Firing: firing})
}

func (a *action) giveUp(firing *trigger.Firing, cause error) {
	a.metrics.GivenUp.Inc()
	ids := map[string]string{}
	for name, event := range firing.Events {
		ids[name] = event.Context.ID
	}
	a.log.sometimes("Gave up a firing", cause, "firing", firing.Key, "events", ids)
}
