package sensor

import (
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/tapapi"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/sensorspec"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/bustest"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/envelope"
)

// sendKeyed publishes events a whose values are such as "x-1". What comes before the hyphen is k, and what follows is n.
func (w *world) sendKeyed(values ...string) {
	for _, value := range values {
		key, n, _ := strings.Cut(value, "-")
		m := message("a", "")
		m.Body = envelope.NewEncoder("webhook", "shop", "a").Append(nil, m.ID, time.Now(), fmt.Appendf(nil, `{"v":%q,"k":%q,"n":%q}`, value, key, n))
		w.publish(m)
	}
}

// rounds returns a value for each of 20 keys, for each number from first to last.
func rounds(first, last int) (values []string) {
	for n := first; n <= last; n++ {
		for key := range 20 {
			values = append(values, fmt.Sprintf("k%d-%d", key, n))
		}
	}
	return values
}

func byKey(values []string) map[string][]string {
	keys := map[string][]string{}
	for _, value := range values {
		key, _, _ := strings.Cut(value, "-")
		keys[key] = append(keys[key], value)
	}
	return keys
}

func (w *world) divided(key string, partitions int, triggers ...string) *testPod {
	p := w.newPod(specOf(triggers...))
	p.division, p.timing.handover = sensorspec.Division{Key: key, Partitions: partitions}, patience
	return p
}

func TestAKeyThatFailsHoldsUpOnlyItsOwnLaterEvents(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct{ mode, stuck string }{
		"atLeastOnce true":                {ordered, "x"},
		"atLeastOnce left out":            {"", "x"},
		"atLeastOnce true, without a key": {ordered, ""},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := newWorld(t, bustest.JetStream(t).Config())
			pod := w.divided("k", 1, w.post("t", "a", c.mode)).start()
			first, second := c.stuck+"-1", c.stuck+"-2"
			w.refuse("t/" + first)
			w.sendKeyed(first, second, "y-1", "y-2")
			pod.awaitMetric("argo_events_action_triggered_total", 2)
			assert.Equal(t, []string{"y-1", "y-2"}, byKey(w.got("t"))["y"])
			assert.NotContains(t, w.got("t"), second)

			w.refuse()
			pod.awaitMetric("argo_events_action_triggered_total", 4)
			assert.Equal(t, []string{first, second}, slices.Compact(byKey(w.got("t"))[c.stuck]))
		})
	}
}

func TestAJoinFiresInTheOrderOfTheBusWhenTheSensorHasAKey(t *testing.T) {
	t.Parallel()
	w := newWorld(t, bustest.JetStream(t).Config())
	w.divided("v", 4, w.post("t", "a && b", "")).start()
	w.refuse("t/a1b1")
	w.send("a1", "b1", "a2", "b2")
	w.awaitCount("t", 2)
	w.refuse()
	eventually(t, func(c *assert.CollectT) { assert.Equal(c, []string{"a1b1", "a2b2"}, slices.Compact(w.got("t"))) })
}

func TestAKeyThatNoEventHasShowsInStatus(t *testing.T) {
	t.Parallel()
	w := newWorld(t, bustest.JetStream(t).Config())
	pod := w.divided("body.k", 1, w.post("t", "a", ordered)).start()
	w.sendKeyed("x-1", "y-1", "z-1")
	w.expect("t", "x-1", "y-1", "z-1")
	eventually(t, func(c *assert.CollectT) {
		want := podstatus.FilterPath{Part: "millrace.dev/partition-key", Path: "body.k", Absent: 3}
		assert.Equal(c, []podstatus.FilterPath{want}, slices.Collect(maps.Values(pod.health().Inputs.Paths)))
	})
}

// awaitShared returns once each pod serves some of the trigger t, and all of them the whole.
func awaitShared(t *testing.T, pods ...*testPod) {
	t.Helper()
	eventually(t, func(c *assert.CollectT) {
		var reports []podstatus.Reader
		for _, pod := range pods {
			reports = append(reports, pod.report().Readers["t"])
			assert.NotZero(c, reports[len(reports)-1].Partitions.Served)
		}
		assert.True(c, podstatus.MergeReaders(reports...).Partitions.IsWhole())
	})
}

func TestPodsShareATriggerAndKeepEachKeysOrderAsTheyComeAndGo(t *testing.T) {
	onEachBus(t, func(t *testing.T, w *world) {
		trigger := w.post("t", "a", ordered)
		first := w.divided("k", 4, trigger).start()
		w.answerWith(func(_, value string) int {
			if strings.HasSuffix(value, "-5") {
				return http.StatusUnprocessableEntity
			}
			return http.StatusOK
		})
		second := w.divided("k", 4, trigger).launch(false)
		w.sendKeyed(rounds(0, 4)...)
		awaitShared(t, first, second)
		w.sendKeyed(rounds(5, 9)...)
		eventually(t, func(c *assert.CollectT) {
			request := tapapi.Request{Verb: tapapi.List, State: tapapi.Failed, Namespace: first.Namespace, Name: first.Name}
			one, other := first.handle(t.Context(), request), second.handle(t.Context(), request)
			assert.Equal(c, []string{"trigger/t"}, one.Unserved())
			assert.Empty(c, tapapi.Merge(request, one, other).Unserved())
			assert.Equal(c, 20, one.Count+other.Count)
		})
		w.awaitCount("t", 200)
		first.stop()
		w.sendKeyed(rounds(10, 14)...)
		assert.Equal(t, byKey(rounds(0, 14)), byKey(w.awaitCount("t", 300)))
		second.awaitMetric("millrace_reader_failed_events", 20)
	})
}

func TestAnotherKeyOrNumberOfPartitionsLosesNoEvent(t *testing.T) {
	onEachBus(t, func(t *testing.T, w *world) {
		trigger := w.post("t", "a", ordered)
		pod := w.divided("k", 3, trigger).start()
		for i, next := range []sensorspec.Division{{Key: "n", Partitions: 3}, {Key: "k", Partitions: 2}} {
			// One partition stays behind the others.
			values, behind := rounds(3*i, 3*i+2), fmt.Sprint("t/k0-", 3*i+2)
			w.refuse(behind)
			w.sendKeyed(values...)
			eventually(t, func(c *assert.CollectT) { assert.Contains(c, w.got("t"), behind[2:]) })
			pod.stop()
			w.refuse()
			attempts := len(w.got("t"))
			pod = w.divided(next.Key, next.Partitions, trigger).start()
			eventually(t, func(c *assert.CollectT) {
				assert.Subset(c, w.got("t"), values)
				assert.Contains(c, w.got("t")[attempts:], behind[2:])
			})
		}
	})
}

func TestAtMostOnceStaysWholeAndRepeatsNothingWhenThePartitionsChange(t *testing.T) {
	t.Parallel()
	w := newWorld(t, bustest.JetStream(t).Config())
	for i, partitions := range []int{3, 2, 1} {
		pod := w.divided("k", partitions, w.post("t", "a", "atLeastOnce: false")).start()
		assert.Equal(t, podstatus.OnePartition(0, 1), pod.report().Readers["t"].Partitions)
		w.sendKeyed(rounds(i, i)...)
		pod.awaitMetric("argo_events_action_triggered_total", 20)
		pod.stop()
	}
	assert.ElementsMatch(t, rounds(0, 2), w.got("t"))
}
