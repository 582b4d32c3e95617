package sensor

import (
	"context"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/tapapi"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/bustest"
)

// ask waits until the pod serves the request.
func (p *testPod) ask(verb tapapi.Verb, ids ...string) (response tapapi.Response) {
	p.t.Helper()
	eventually(p.t, func(c *assert.CollectT) {
		if health := p.health(); assert.True(c, health.Active) {
			response = p.handle(context.Background(), tapapi.Request{Verb: verb, Namespace: p.Namespace, Name: p.Name, IDs: ids, Limit: 1000})
			assert.True(c, response.Serves)
		}
	})
	return response
}

// awaitFailed returns the failed events once there are that many and no held ones, the oldest with that answer.
func (p *testPod) awaitFailed(count int, answer string) (events []tapapi.Event) {
	p.t.Helper()
	p.awaitMetric("millrace_reader_failed_events", count)
	eventually(p.t, func(c *assert.CollectT) {
		events = p.ask(tapapi.List).Events
		require.Len(c, events, count)
		assert.False(c, slices.ContainsFunc(events, func(e tapapi.Event) bool { return e.State != tapapi.Failed }))
		assert.Contains(c, events[0].Answer, answer)
	})
	return events
}

func TestADefaultTriggerWaitsOutItsTarget(t *testing.T) {
	onEachBus(t, func(t *testing.T, w *world) {
		var calls, taken atomic.Int64
		var isUp atomic.Bool
		w.answerWith(func(string, string) int {
			if !isUp.Load() {
				return []int{401, 403, 404, 408, 409, 429, 500, 503}[calls.Add(1)%8]
			}
			taken.Add(1)
			return http.StatusOK
		})
		pod := w.start(w.post("t", "a", ""))
		values := numbered("a", 2*windowSize)
		w.send(values...)
		eventually(t, func(c *assert.CollectT) { assert.Contains(c, pod.health().Readers["t"].Held.Cause, "the answer was") })
		isUp.Store(true)

		pod.awaitMetric("argo_events_action_triggered_total", len(values))
		assert.EqualValues(t, len(values), taken.Load())
		assert.Subset(t, w.got("t"), values)
		pod.awaitHealth(podstatus.Health{Active: true})
	})
}

func TestARefusedFiringIsFailedUntilItIsRetriedOrSkipped(t *testing.T) {
	onEachBus(t, func(t *testing.T, w *world) {
		w.answerWith(func(_, values string) int {
			return map[bool]int{true: http.StatusOK, false: http.StatusUnprocessableEntity}[values == "a3b3"]
		})
		spec := specOf(w.post("t", "a && b", ordered))
		pod := w.newPod(spec).start()
		w.send("a1", "b1", "a2", "b2", "a3", "b3")
		w.expect("t", "a1b1", "a2b2", "a3b3")
		pod.awaitFailed(2, "422")
		pod.stop()

		w.answerWith(nil)
		pod = w.newPod(spec).launch(false)
		failed := pod.awaitFailed(2, "422")
		assert.Equal(t, tapapi.Event{ID: failed[0].ID, State: tapapi.Failed, Part: "t", Time: failed[0].Time, Attempts: 1, Answer: failed[0].Answer}, failed[0])
		assert.Equal(t, podstatus.Unfinished{Count: 2, OldestID: failed[0].ID, Oldest: failed[0].Time.UTC(), Cause: failed[0].Answer}, pod.health().Readers["t"].Failed)
		assert.Equal(t, 1, pod.ask(tapapi.Skip, failed[0].ID).Count)
		assert.Equal(t, 1, pod.ask(tapapi.Retry).Count)
		w.expect("t", "a1b1", "a2b2", "a3b3", "a2b2")
		pod.awaitHealth(podstatus.Health{Active: true})
	})
}

func TestWhatOutlastsAWrittenRetryStrategyIsFailed(t *testing.T) {
	t.Parallel()
	for _, mode := range []string{"", ordered, atMostOnce} {
		w := newWorld(t, bustest.JetStream(t).Config())
		w.refuse("t/a1")
		pod := w.start(w.post("t", "a", mode+thrice))
		w.send("a1")
		assert.Equal(t, 3, pod.awaitFailed(1, "503")[0].Attempts)
		w.send("a2")

		w.expect("t", "a1", "a1", "a1", "a2")
		assert.Equal(t, 3, pod.metric("argo_events_action_failed_total"))
		assert.Equal(t, 1, pod.metric("argo_events_action_retries_failed_total"))
		assert.Equal(t, 1, pod.health().Readers["t"].Failed.Count, "a later success does not clear it")
	}
}

func TestTheDeadLetterTriggerRunsAfterTheLastAttemptAndWhatItRefusesIsFailed(t *testing.T) {
	t.Parallel()
	w := newWorld(t, bustest.JetStream(t).Config())
	w.refuse("t/a1", "t/a2", "dead/a2")
	pod := w.start(w.post("t", "a", ordered+thrice+"dlqTrigger: "+w.post("dead", "", "retryStrategy: {steps: 2, duration: 1ms}")))
	w.send("a1", "a2", "a3")

	w.expect("t", "a1", "a1", "a1", "a2", "a2", "a2", "a3")
	w.expect("dead", "a1", "a2", "a2")
	pod.awaitFailed(1, "its dlqTrigger failed too")
}

func withFilterOnA(spec, filters string) string {
	return strings.Replace(spec, "eventName: a", "eventName: a, filters: "+filters, 1)
}

const raises = `{script: "error('broken')"}`

func TestAnEventWhoseFilterFailsIsFailedAndGoesThroughTheMendedOne(t *testing.T) {
	onEachBus(t, func(t *testing.T, w *world) {
		spec := specOf(w.post("t", "a", ""))
		pod := w.newPod(withFilterOnA(spec, raises)).start()
		w.send("a1", "a2")
		pod.awaitFailed(2, "filters.script")
		pod.stop()

		pod = w.newPod(withFilterOnA(spec, `{data: [{path: v, type: string, value: ["2"]}]}`)).launch(false)
		assert.Equal(t, 2, pod.ask(tapapi.Retry).Count)
		eventually(t, func(c *assert.CollectT) {
			health := pod.health()
			assert.Len(c, health.Inputs.Paths, 1)
			assert.Equal(c, podstatus.Health{Active: true, Inputs: health.Inputs}, health)
		})
		assert.Equal(t, []string{"a2"}, w.got("t"))
	})
}

func TestAFailedEventThatIsRetriedJoinsTheHeldOnes(t *testing.T) {
	t.Parallel()
	w := newWorld(t, bustest.JetStream(t).Config())
	spec := specOf(w.post("t", "a && b", ordered))
	pod := w.newPod(withFilterOnA(spec, raises)).start()
	w.send("a1")
	pod.awaitFailed(1, "filters.script")
	pod.stop()

	pod = w.newPod(spec).launch(false)
	pod.ask(tapapi.Retry)
	pod.awaitFailed(1, "no event of b waits for it")
	w.send("b1")
	w.answerWith(func(string, string) int { return http.StatusBadRequest })
	eventually(t, func(c *assert.CollectT) {
		pod.ask(tapapi.Retry)
		assert.NotEmpty(c, w.got("t"))
	})
	pod.awaitFailed(1, "400")

	w.answerWith(nil)
	refused := len(w.got("t"))
	w.send("a2", "b2")
	w.awaitCount("t", refused+1)
	pod.ask(tapapi.Retry)
	assert.Equal(t, []string{"a1b1", "a2b2", "a1b1"}, w.awaitCount("t", refused+2)[refused-1:])
}

func TestAnAbsentPathIsNoErrorAndAMessageThatIsNoEventIsPassedOver(t *testing.T) {
	onEachBus(t, func(t *testing.T, w *world) {
		pod := w.newPod(withFilterOnA(specOf(w.post("t", "a", ordered)), `{data: [{path: v, type: string, value: ["2"]}]}`)).start()
		w.publish(bus.Message{ID: "1", Source: "shop", Subject: "a", Body: []byte("no event")})
		w.publish(bus.Message{ID: "2", Source: "shop", Subject: "a", Body: []byte(`{"specversion":"1.0","id":"2","source":"shop","type":"x","subject":"a","datacontenttype":"application/json","data":{}}`)})
		w.send("a1", "a2")

		w.expect("t", "a2")
		assert.Equal(t, 1, pod.metric("millrace_sensor_events_undecodable_total"))
		assert.Zero(t, pod.ask(tapapi.List).Count)
	})
}

func TestTheFailedEventsOfARemovedTriggerGoWithIt(t *testing.T) {
	onEachBus(t, func(t *testing.T, w *world) {
		w.answerWith(func(string, string) int { return http.StatusBadRequest })
		pod := w.start(w.post("stays", "a", ""), w.post("goes", "a", ""))
		w.send("a1")
		pod.awaitFailed(2, "400")
		pod.stop()

		aside, removed := w.source.Aside(pod.Owner(kind)), pod.runners[1].subscription.AsideGroup()
		w.newPod(specOf(w.post("stays", "a", ""))).launch(false).awaitFailed(1, "400")
		eventually(t, func(c *assert.CollectT) {
			items, err := aside.List(t.Context(), removed)
			require.NoError(c, err)
			assert.Empty(c, items)
		})
	})
}
