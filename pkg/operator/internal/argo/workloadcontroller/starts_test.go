package workloadcontroller

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/contract/revision"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/starts"
	. "github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest"
)

// times is by "trigger source/event".
type times map[string]time.Time

// reading returns the spec of a Sensor with the dependencies a and b, and triggers given as "name: conditions".
func reading(triggers ...string) string {
	for i, trigger := range triggers {
		name, conditions, _ := strings.Cut(trigger, ": ")
		triggers[i] = fmt.Sprintf(`{template: {name: %s, conditions: %q, log: {}}}`, name, conditions)
	}
	return `{dependencies: [{name: a, eventSourceName: s, eventName: a}, {name: b, eventSourceName: s, eventName: b}], triggers: [` + strings.Join(triggers, ", ") + `]}`
}

func thisSecond() time.Time { return time.Now().UTC().Truncate(time.Second) }

// unseen makes a change some minutes before the controller runs again, and returns its time.
func (f *fixture) unseen(change func()) time.Time {
	f.stop()
	time.Sleep(3 * time.Minute)
	changed := thisSecond()
	change()
	time.Sleep(3 * time.Minute)
	f.start()
	return changed
}

func (f *fixture) createSensor(spec string) {
	f.objects.Add("x", spec)
	Edit(f.T, f.objects, "x", func(o *unstructured.Unstructured) {
		o.SetCreationTimestamp(metav1.NewTime(time.Now().Add(-5 * time.Second)))
	})
}

func (f *fixture) editSensor(spec string) time.Time {
	edited := thisSecond()
	fields, err := json.Marshal(EditedNow("triggers"))
	require.NoError(f.T, err)
	f.objects.Merge("x", `{metadata: {managedFields: `+string(fields)+`}, spec: `+spec+`}`)
	return edited
}

func (f *fixture) undoTo(number int32) {
	history := f.history()
	Edit(f.T, f.Kube.CoreV1().ConfigMaps("ns"), history.Get(number).Marker.Name, func(m *corev1.ConfigMap) {
		*m = *history.MarkPinned(history.Get(number))
		m.ManagedFields = EditedNow(revision.PinAnnotation)
	})
}

// starts returns what the pods are told.
func (f *fixture) starts() times {
	f.T.Helper()
	var stored []eventsv1alpha1.TriggerStart
	for _, arg := range f.container().Args {
		if text, found := strings.CutPrefix(arg, "--starts="); found {
			require.NoError(f.T, json.Unmarshal([]byte(text), &stored))
		}
	}
	told := times{}
	for reader, start := range starts.Decode(stored) {
		told[reader.Trigger+" "+reader.Event] = start
	}
	return told
}

func TestATriggerStartsAtTheCreationOrEditThatAskedForEachEvent(t *testing.T) {
	runKind(t, sensor, func(t *testing.T, f *fixture) {
		created := f.unseen(func() { f.createSensor(reading("t: a")) })
		f.finishRollout()
		assert.Equal(t, times{"t s/a": created}, f.starts())

		edited := f.unseen(func() { f.editSensor(reading("t: a || b", "u: a")) })
		f.finishRollout()
		assert.Equal(t, times{"t s/a": created, "t s/b": edited, "u s/a": edited}, f.starts())

		f.Requests()
		f.unseen(func() {})
		time.Sleep(3 * time.Minute)
		assert.Empty(t, f.Writes())

		f.addBus("other", `{jetstream: {url: "nats://other:4222"}}`)
		moved := f.unseen(func() { f.editSensor(`{eventBusName: other}`) })
		f.pass(quietTime)
		assert.Equal(t, times{"t s/a": moved, "t s/b": moved, "u s/a": moved}, f.starts())
	})
}

func TestAnEditThatNeverRanRestartsNoPodAndStillCountsAsTheStart(t *testing.T) {
	runKind(t, sensor, func(t *testing.T, f *fixture) {
		created := f.unseen(func() { f.createSensor(reading("t: a")) })
		f.finishRollout()
		before := f.deployment().Spec

		refused := f.editSensor(reading("t: a", "u: b &&"))
		time.Sleep(3 * time.Minute)
		assert.Equal(t, before, f.deployment().Spec)

		f.editSensor(reading("u: b"))
		time.Sleep(3 * time.Minute)
		require.EqualValues(t, 1, f.runs(), "no pod of that revision became ready")
		assert.Equal(t, before, f.deployment().Spec)

		f.editSensor(reading("t: a", "u: b"))
		assert.Equal(t, times{"t s/a": created, "u s/b": refused}, f.starts())
	})
}

func TestATriggerThatAnUndoBringsBackStartsAtTheUndo(t *testing.T) {
	runKind(t, sensor, func(t *testing.T, f *fixture) {
		created := f.unseen(func() { f.createSensor(reading("kept: a", "removed: a")) })
		f.finishRollout()
		f.editSensor(reading("kept: a", "added: a"))
		f.finishRollout()

		undone := f.unseen(func() { f.undoTo(1) })
		f.finishRollout()
		assert.Equal(t, times{"kept s/a": created, "removed s/a": undone}, f.starts())
		redone := f.unseen(func() { f.undoTo(2) })
		assert.Equal(t, times{"kept s/a": created, "added s/a": redone}, f.starts())
	})
}

func TestASensorThatRanBeforeTimesWereRecordedDoesNotStartAtItsCreation(t *testing.T) {
	t.Run("under Argo Events", func(t *testing.T) {
		runKind(t, sensor, func(t *testing.T, f *fixture) {
			f.unseen(func() {
				f.createSensor(reading("t: a"))
				f.buses.Merge("default", `{status: {conditions: [{type: Ready, status: "True"}]}}`)
				EditStatus(t, f.objects, "x", func(o *unstructured.Unstructured) {
					o.Object["status"] = map[string]any{"conditions": []any{map[string]any{"type": "Deployed", "status": "True"}}}
				})
			})
			assert.WithinDuration(t, time.Now(), f.starts()["t s/a"], 10*time.Second)
		})
	})
	t.Run("under the last release", func(t *testing.T) {
		runKind(t, sensor, func(t *testing.T, f *fixture) {
			f.unseen(func() { f.createSensor(reading("t: a")) })
			f.finishRollout()
			edited := f.unseen(func() {
				EditStatus(t, f.objects, "x", func(o *unstructured.Unstructured) { unstructured.RemoveNestedField(o.Object, "status", "starts") })
				f.editSensor(reading("t: a", "u: a"))
			})
			assert.WithinDuration(t, time.Now(), f.starts()["t s/a"], 10*time.Second)
			assert.Equal(t, edited, f.starts()["u s/a"])
		})
	})
}

func TestASensorThatWasMadeWhileTheOperatorWasRemovedStartsAtItsCreation(t *testing.T) {
	runKind(t, sensor, func(t *testing.T, f *fixture) {
		f.SetState(operatorv1.Removed)
		created := f.unseen(func() { f.createSensor(reading("t: a")) })
		f.SetState(operatorv1.Managed)
		assert.Equal(t, times{"t s/a": created}, f.starts())
	})
}

func TestADeploymentSaysWhenItMovedToItsBus(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.addBus("other", `{jetstream: {url: "nats://other:4222"}}`)
		f.serve(webhook)
		assert.NotContains(t, f.deployment().Annotations, names.MovedAnnotation)
		moved := thisSecond().Add(quietTime).Format(time.RFC3339)
		f.objects.Merge("x", toOtherBus)
		f.pass(quietTime)
		f.finishRollout()
		f.objects.Merge("x", `{spec: {webhook: {a: {endpoint: /b}}}}`)
		assert.Equal(t, moved, f.deployment().Annotations[names.MovedAnnotation])
	})
}
