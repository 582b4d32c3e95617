package sensor

import (
	"context"
	"fmt"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/bustest"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger"
)

const atMostOnce = "atLeastOnce: false, "

const thrice = "retryStrategy: {steps: 3, duration: 1ms}, "

func TestEachNewEventFiresOnce(t *testing.T) {
	onEachBus(t, func(t *testing.T, w *world) {
		w.send("a-old")
		pod := w.start(w.post("in order. really", "a", ordered), w.post("any", "a", ""))
		values := numbered("a", 700)
		w.send(values...)
		w.send("b-other")

		w.expect("in order. really", values...)
		assert.ElementsMatch(t, values, w.awaitCount("any", len(values)))
		pod.awaitMetric("argo_events_action_triggered_total", 2*len(values))
	})
}

func TestABacklogPairsInTheOrderOfTheBus(t *testing.T) {
	onEachBus(t, func(_ *testing.T, w *world) {
		both := w.post("both", "a && b", ordered)
		w.start(both).stop()
		var want []string
		for i := range 300 {
			w.send(fmt.Sprint("a", i), fmt.Sprint("b", i))
			want = append(want, fmt.Sprint("a", i, "b", i))
		}
		w.start(both)
		w.expect("both", want...)
	})
}

func TestAStalledTriggerLeavesItsBacklogOnTheBusAndDelaysNoOther(t *testing.T) {
	onEachBus(t, func(t *testing.T, w *world) {
		release := w.stall("slow")
		pod := w.start(w.post("slow", "a", ""), w.post("quick", "a", ordered))
		values := numbered("a", maxFirings+50)
		w.send(values...)

		w.expect("quick", values...)
		pod.awaitMetric("millrace_sensor_backlog_events", len(values))
		assert.Len(t, w.awaitCount("slow", maxFirings), maxFirings)
		release()
		assert.ElementsMatch(t, values, w.awaitCount("slow", len(values)))
	})
}

func TestAGracefulStopFinishesTheFiringsThatAreAcknowledged(t *testing.T) {
	onEachBus(t, func(t *testing.T, w *world) {
		release := w.stall("t")
		w.refuse("t/a1")
		pod := w.start(w.post("t", "a", atMostOnce+thrice))
		w.send("a1")
		w.awaitCount("t", 1)
		time.AfterFunc(30*tick, release)
		pod.stop()
		assert.Equal(t, []string{"a1", "a1", "a1"}, w.got("t"))

		w.newPod(specOf(w.post("t", "a", thrice))).launch(false)
		w.send("a2")
		w.expect("t", "a1", "a1", "a1", "a2")
	})
}

// actionFunc stands in for a trigger's kind.
type actionFunc func(context.Context, *trigger.Attempt) error

func (f actionFunc) Run(ctx context.Context, attempt *trigger.Attempt) error { return f(ctx, attempt) }
func (actionFunc) Close()                                                    {}

func (p *testPod) acting(f actionFunc) *testPod {
	p.newAction = func(*eventsv1alpha1.TriggerTemplate, trigger.Env) (trigger.Action, error) { return f, nil }
	return p
}

func TestAFiringCutShortComesAgainWithItsKey(t *testing.T) {
	onEachBus(t, func(t *testing.T, w *world) {
		spec, keys := specOf(w.post("t", "a && b", ordered)), make(chan string, 10)
		first := w.newPod(spec).acting(func(ctx context.Context, attempt *trigger.Attempt) error {
			keys <- attempt.Key
			<-ctx.Done()
			return ctx.Err()
		}).start()
		w.send("a1", "b1", "a1", "b1")
		cut := <-keys
		second := w.newPod(spec).acting(func(_ context.Context, attempt *trigger.Attempt) error {
			keys <- attempt.Key
			return nil
		}).launch(false)
		second.awaitHealth(podstatus.Health{})
		first.stop()

		assert.Regexp(t, "^[0-9a-f]{32}$", cut)
		assert.Equal(t, cut, <-keys)
		assert.NotEqual(t, cut, <-keys)
		assert.Zero(t, first.metric("argo_events_action_retries_failed_total"))
	})
}

func TestAPanicFailsOneAttempt(t *testing.T) {
	t.Parallel()
	w := newWorld(t, bustest.JetStream(t).Config())
	var once sync.Once
	pod := w.newPod(specOf(w.post("t", "a", thrice))).acting(func(context.Context, *trigger.Attempt) error {
		once.Do(func() { panic("out of range") })
		return nil
	}).start()
	w.send("a1")
	pod.awaitMetric("argo_events_action_triggered_total", 1)
	assert.Equal(t, 1, pod.metric("argo_events_action_failed_total"))
}

func TestEventsThatWaitForTheRateLimitStayOnTheBus(t *testing.T) {
	t.Parallel()
	w := newWorld(t, bustest.JetStream(t).Config())
	limited := w.start(w.post("t", "a", "rateLimit: {requestsPerUnit: 1, unit: Hour}"))
	w.send("a1", "a2", "a3")
	limited.awaitMetric("millrace_sensor_backlog_events", 2)
	limited.stop()
	w.expect("t", "a1")

	w.start(w.post("t", "a", ordered))
	w.expect("t", "a1", "a2", "a3")
}

func TestIdleTimeEarnsABurstOfTen(t *testing.T) {
	t.Parallel()
	limiter := newLimiter(&eventsv1alpha1.RateLimit{RequestsPerUnit: 6, Unit: "Minute"})
	assert.InDelta(t, 0.1, float64(limiter.Limit()), 1e-9)
	assert.InDelta(t, 11, limiter.TokensAt(time.Now().Add(time.Hour)), 1e-9)
}
