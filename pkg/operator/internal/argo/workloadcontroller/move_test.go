package workloadcontroller

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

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

// assertStays looks at the condition too, since a move whose pods never start also ends on revision 1.
func (f *fixture) assertStays(why string) {
	f.T.Helper()
	f.pass(time.Hour)
	assert.Contains(f.T, f.condition("RolledOut"), "False EventsUnfinished: it stays on eventbus/default "+why)
	assert.EqualValues(f.T, 1, f.runs())
}

func (f *fixture) assertMovesOnceQuiet() {
	f.T.Helper()
	f.report(&podstatus.Health{Active: true})
	assert.EqualValues(f.T, 1, f.runs())
	f.pass(quietTime)
	assert.EqualValues(f.T, 2, f.runs())
}

// addSourcePod starts a pod of the EventSource s, which is named as its bus.
func (f *fixture) addSourcePod(bus string) {
	var template corev1.PodTemplateSpec
	template.Labels = argo.Labels(EventSourceName, "s", nil)
	template.Labels[addressLabel] = eventSource.addressOf(argospec.BusStatus(Get(f.T, f.buses, bus)).Config)
	Create(f.T, f.Kube.CoreV1().Pods("ns"), RunningPod(bus, template, corev1.ConditionTrue))
	f.Settle()
}

func TestAMoveToAnotherBusWaitsForFailedAndHeldEvents(t *testing.T) {
	for _, reader := range []podstatus.Reader{{Failed: three}, {Held: three}} {
		runKind(t, sensor, func(_ *testing.T, f *fixture) {
			f.serveBesideAnotherBus()
			f.report(activeWith("t", reader))
			f.objects.Merge("x", toOtherBus)
			f.assertStays("while it has failed or held events")
			f.assertMovesOnceQuiet()
		})
	}
}

func TestASensorThatCannotReadStaysUntilItCanOrItsBusIsDeleted(t *testing.T) {
	for name, health := range map[string]*podstatus.Health{
		"the bus is down":            {Active: true, BusFault: "down"},
		"the pod is silent":          nil,
		"the pod is not elected":     {},
		"a trigger has yet to start": {Active: true, Pending: 1},
		"a trigger has a fault":      {Active: true, Faults: map[string]string{"trigger/t": "broken"}},
	} {
		for ending, end := range map[string]func(*fixture){
			"it recovers": (*fixture).assertMovesOnceQuiet,
			"the bus is deleted": func(f *fixture) {
				Edit(f.T, f.buses, "default", func(bus *unstructured.Unstructured) {
					bus.SetFinalizers([]string{"test/users"})
					bus.SetDeletionTimestamp(new(metav1.Now()))
				})
				f.Settle()
				assert.EqualValues(f.T, 2, f.runs())
			},
		} {
			t.Run(name+", and "+ending, func(t *testing.T) {
				runKind(t, sensor, func(_ *testing.T, f *fixture) {
					f.serveBesideAnotherBus()
					f.report(health)
					f.objects.Merge("x", toOtherBus)
					f.assertStays("until a pod works there")
					end(f)
				})
			})
		}
	}
}

func TestASourceLeavesABusThatIsDownUnlessFailedEventsHeldIt(t *testing.T) {
	down := &podstatus.Health{Active: true, BusFault: "down"}
	run(t, func(t *testing.T, f *fixture) {
		f.addBus("other", `{jetstream: {url: "nats://other:4222"}}`)
		f.serve(webhook)
		f.report(down)
		f.objects.Merge("x", toOtherBus)
		assert.EqualValues(t, 2, f.runs())
	})
	run(t, func(_ *testing.T, f *fixture) {
		f.addBus("other", `{jetstream: {url: "nats://other:4222"}}`)
		f.serve(webhook)
		f.report(activeWith("a", podstatus.Reader{Failed: three}))
		f.objects.Merge("x", toOtherBus)
		f.report(down)
		f.assertStays("until a pod works there")
		f.assertMovesOnceQuiet()
	})
}

func TestATriggerThatFollowsItsSourceStartsWhenTheSourceMoved(t *testing.T) {
	for name, hadMoved := range map[string]bool{"the source went ahead": true, "the source was there before the Sensor was made": false} {
		t.Run(name, func(t *testing.T) {
			runKind(t, sensor, func(t *testing.T, f *fixture) {
				f.addBus("other", `{jetstream: {url: "nats://other:4222"}}`)
				f.InstallArgoCRDs()
				arrived := f.unseen(func() { f.createSensor(reading("t: a")) }).Add(-time.Hour)
				f.finishRollout()
				if hadMoved {
					arrived = thisSecond()
				}
				sources := f.Argo(eventSource.GroupVersionResource, "EventSource", "ns")
				sources.Add("s", `{eventBusName: other}`)
				Edit(t, sources, "s", func(o *unstructured.Unstructured) { o.SetCreationTimestamp(metav1.NewTime(arrived)) })

				edited := f.unseen(func() { f.editSensor(`{eventBusName: other, ` + reading("t: a", "new: a")[1:]) })
				f.pass(quietTime)
				want := times{"t s/a": edited, "new s/a": edited}
				if hadMoved {
					want["t s/a"] = arrived
				}
				assert.Equal(t, want, f.starts())
			})
		})
	}
}

func TestAMoveWaitsForTheBacklogThatWasThereAndNotForLaterEvents(t *testing.T) {
	runKind(t, sensor, func(t *testing.T, f *fixture) {
		f.serveBesideAnotherBus()
		f.objects.Merge("x", toOtherBus)
		edited := time.Now()
		f.report(activeWith("t", podstatus.Reader{Behind: edited.Add(-time.Second)}))
		f.assertStays("while trigger/t works off its backlog")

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
		f.assertStays("while eventsource/s publishes there")

		last := time.Now()
		Delete(t, f.Kube.CoreV1().Pods("ns"), "default")
		time.Sleep(podstatus.BehindAfter)
		f.report(activeWith("t", podstatus.Reader{Behind: last}))
		f.assertStays("while trigger/t works off its backlog")
		f.assertMovesOnceQuiet()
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
	runKind(t, sensor, func(_ *testing.T, f *fixture) {
		f.serveBesideAnotherBus()
		f.report(activeWith("t", podstatus.Reader{Failed: three}))
		f.objects.Merge("x", toOtherBus)
		f.pass(time.Hour)
		f.stop()
		f.healths.Set(f.pod, nil)
		f.start()
		f.report(activeWith("t", podstatus.Reader{Failed: three}))
		f.assertStays("while it has failed or held events")
	})
}
