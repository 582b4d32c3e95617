package workloadcontroller

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	corev1 "k8s.io/api/core/v1"

	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/argospec"
	"github.com/millrace-dev/millrace/pkg/operator/internal/argo"
	. "github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest"
)

const toOtherBus = `{spec: {eventBusName: other}}`

func (f *fixture) serveBesideAnotherBus() {
	f.addBus("other", `{jetstream: {url: "nats://other:4222"}}`)
	f.serve(logger)
}

func (f *fixture) pass(wait time.Duration) {
	time.Sleep(wait)
	f.Settle()
}

// addSourcePod starts a pod of the EventSource s, which is named as its bus.
func (f *fixture) addSourcePod(bus string) {
	var template corev1.PodTemplateSpec
	template.Labels = argo.Labels(EventSourceName, "s", nil)
	template.Labels[addressLabel] = eventSource.addressOf(argospec.BusStatus(Get(f.T, f.buses, bus)).Config)
	Create(f.T, f.Kube.CoreV1().Pods("ns"), RunningPod(bus, template, corev1.ConditionTrue))
	f.Settle()
}

func TestAMoveToAnotherBusWaitsForFailedAndHeldEventsUnlessTheBusIsDown(t *testing.T) {
	for _, c := range []struct {
		before, after podstatus.Health
		wait          time.Duration
	}{
		{*activeWith("t", podstatus.Reader{Failed: three}), podstatus.Health{Active: true}, quietTime},
		{*activeWith("t", podstatus.Reader{Held: three}), podstatus.Health{Active: true, BusFault: "down", Readers: map[string]podstatus.Reader{"t": {Held: three}}}, 0},
	} {
		runKind(t, sensor, func(t *testing.T, f *fixture) {
			f.serveBesideAnotherBus()
			f.report(&c.before)
			f.objects.Merge("x", toOtherBus)
			time.Sleep(time.Hour)
			assert.Contains(t, f.condition("RolledOut"), "False EventsUnfinished: it stays on eventbus/default")
			assert.EqualValues(t, 1, f.runs())

			f.report(&c.after)
			f.pass(c.wait)
			assert.EqualValues(t, 2, f.runs())
		})
	}
}

func TestAMoveWaitsForTheBacklogThatWasThereAndNotForLaterEvents(t *testing.T) {
	runKind(t, sensor, func(t *testing.T, f *fixture) {
		f.serveBesideAnotherBus()
		f.objects.Merge("x", toOtherBus)
		edited := time.Now()
		f.report(activeWith("t", podstatus.Reader{Behind: edited.Add(-time.Second)}))
		f.pass(time.Hour)
		assert.Equal(t, "False EventsUnfinished: it stays on eventbus/default while trigger/t works off its backlog there", f.condition("RolledOut"))
		assert.EqualValues(t, 1, f.runs())

		f.report(activeWith("t", podstatus.Reader{Behind: edited.Add(time.Minute)}))
		f.pass(quietTime)
		assert.EqualValues(t, 2, f.runs())
	})
}

func TestASensorMovesOnlyOnceItHasFinishedWhatItsSourcesLastPodPublished(t *testing.T) {
	runKind(t, sensor, func(t *testing.T, f *fixture) {
		f.serveBesideAnotherBus()
		f.addSourcePod("default")
		f.objects.Merge("x", toOtherBus)
		f.addSourcePod("other")
		f.pass(time.Hour)
		assert.Contains(t, f.condition("RolledOut"), "False EventsUnfinished: it stays on eventbus/default while eventsource/s publishes there")

		last := time.Now()
		Delete(t, f.Kube.CoreV1().Pods("ns"), "default")
		time.Sleep(podstatus.BehindAfter)
		f.report(activeWith("t", podstatus.Reader{Behind: last}))
		f.pass(time.Hour)
		assert.Contains(t, f.condition("RolledOut"), "works off its backlog")
		assert.EqualValues(t, 1, f.runs())

		f.report(&podstatus.Health{Active: true})
		f.pass(quietTime)
		assert.EqualValues(t, 2, f.runs())
	})
}

func TestASourceThatTheSensorNoLongerNeedsHoldsNoMove(t *testing.T) {
	runKind(t, sensor, func(t *testing.T, f *fixture) {
		f.serveBesideAnotherBus()
		f.addSourcePod("default")
		f.objects.Merge("x", `{spec: {eventBusName: other, dependencies: [{name: d, eventSourceName: next, eventName: e}]}}`)
		f.pass(quietTime)
		assert.EqualValues(t, 2, f.runs())
	})
}

func TestARestartOfTheOperatorReleasesNoMove(t *testing.T) {
	runKind(t, sensor, func(t *testing.T, f *fixture) {
		f.serveBesideAnotherBus()
		f.report(activeWith("t", podstatus.Reader{Failed: three}))
		f.objects.Merge("x", toOtherBus)
		f.pass(time.Hour)
		f.stop()
		f.healths.Set(f.pod, nil)
		f.start()
		f.report(activeWith("t", podstatus.Reader{Failed: three}))
		f.pass(time.Hour)
		assert.Contains(t, f.condition("RolledOut"), "False EventsUnfinished")
		assert.EqualValues(t, 1, f.runs())
	})
}
