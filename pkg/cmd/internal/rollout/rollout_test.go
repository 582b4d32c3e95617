package rollout

import (
	"context"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/openshift/library-go/pkg/operator/events"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes/fake"
	"k8s.io/utils/clock"

	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	millracefake "github.com/millrace-dev/millrace/pkg/generated/clientset/versioned/fake"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/contract/revision"
)

type fixture struct {
	Target

	t    *testing.T
	kube *fake.Clientset
}

// newFixture has a revision that has served for each value.
func newFixture(t *testing.T, state operatorv1.ManagementState, values ...string) *fixture {
	config := &operatorv1alpha1.Millrace{ObjectMeta: metav1.ObjectMeta{Name: names.Config}}
	config.Spec.ManagementState = state
	kube := fake.NewSimpleClientset(&corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: "system", Name: names.DispatcherSettings}})
	f := &fixture{Dispatcher(kube, millracefake.NewSimpleClientset(config), "system"), t, kube}
	for _, value := range values {
		f.edit(value)
		f.snapshot()
		f.serve()
	}
	return f
}

func (f *fixture) write(configMap *corev1.ConfigMap) {
	_, err := f.client.CoreV1().ConfigMaps("system").Update(f.t.Context(), configMap, metav1.UpdateOptions{})
	require.NoError(f.t, err)
}

func (f *fixture) edit(value string) {
	f.write(&corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Name: names.DispatcherSettings}, Data: map[string]string{"MaxIdleConnections": value}})
}

func (f *fixture) snapshot() {
	inputs, err := f.inputs(f.t.Context())
	require.NoError(f.t, err)
	keeper := revision.Keeper{Series: f.series, Client: f.client.CoreV1(), Cache: f.live(), Events: events.NewInMemoryRecorder("", clock.RealClock{})}
	_, err = keeper.Sync(f.t.Context(), inputs, 0)
	require.NoError(f.t, err)
}

func (f *fixture) now() revision.History {
	history, err := f.history(f.t.Context())
	require.NoError(f.t, err)
	return history
}

func (f *fixture) serve() {
	f.write(f.now().MarkCurrent(f.now().Wanted()))
	f.deploy(f.now().Wanted().Number, 1)
}

func (f *fixture) deploy(number, available int32) {
	deployment := &appsv1.Deployment{
		ObjectMeta: metav1.ObjectMeta{Namespace: "system", Name: names.Dispatcher},
		Status:     appsv1.DeploymentStatus{Replicas: 1, UpdatedReplicas: 1, AvailableReplicas: available},
	}
	deployment.Spec.Template.Labels = map[string]string{names.RevisionLabel: fmt.Sprint(number)}
	_ = f.kube.AppsV1().Deployments("system").Delete(f.t.Context(), names.Dispatcher, metav1.DeleteOptions{})
	require.NoError(f.t, f.kube.Tracker().Add(deployment))
}

func (f *fixture) output(command func(context.Context, io.Writer) error) string {
	var out strings.Builder
	if err := command(f.t.Context(), &out); err != nil {
		return "error: " + err.Error()
	}
	return strings.TrimSpace(out.String())
}

func (f *fixture) undo(to int32) string {
	return f.output(func(ctx context.Context, out io.Writer) error { return f.Undo(ctx, out, to) })
}

func (f *fixture) list(number int32) string {
	return f.output(func(ctx context.Context, out io.Writer) error { return f.History(ctx, out, number) })
}

func (f *fixture) status() string {
	return f.output(func(ctx context.Context, out io.Writer) error { return f.Status(ctx, out, 0, false) })
}

func (f *fixture) diff(from, to int32) string {
	return f.output(func(ctx context.Context, out io.Writer) error { return f.Diff(ctx, out, from, to) })
}

func TestUndoPinsByOneWriteToAMarkerUntilTheInputsChange(t *testing.T) {
	f := newFixture(t, operatorv1.Managed, "1", "2", "3")
	f.kube.ClearActions()
	assert.Equal(t, "dispatcher is pinned to revision 2 until its inputs next change", f.undo(0))
	writes := 0
	for _, action := range f.kube.Actions() {
		if action.GetVerb() != "get" && action.GetVerb() != "list" {
			writes++
		}
	}
	assert.Equal(t, 1, writes)
	assert.Equal(t, "Waiting for the pods of revision 2 to become ready", f.status())
	f.serve()
	assert.Contains(t, f.status(), "revision 2 is current, pinned in place of 3")
	assert.Regexp(t, `1 +Superseded .*\n2 +Current,Pinned .* configmap/config-imc-event-dispatcher has changed\n3 +Superseded`, f.list(0))

	assert.Contains(t, f.undo(0), "pinned to revision 1", "a second undo goes further back")
	assert.Contains(t, f.undo(0), "error: no earlier revision")
	assert.Contains(t, f.undo(3), "goes to its latest revision, 3, and is not pinned")
	assert.Contains(t, f.undo(1), "pinned to revision 1")

	f.edit("4")
	assert.Equal(t, "Waiting for a new revision: configmap/config-imc-event-dispatcher has changed", f.status())
	f.snapshot()
	assert.False(t, f.now().IsPinned())
	assert.EqualValues(t, 4, f.now().Wanted().Number)
}

func TestAfterABadEditStatusFailsAndUndoSettlesOnWhatIsServing(t *testing.T) {
	f := newFixture(t, operatorv1.Managed, "1", "2")
	f.undo(1)
	f.serve()
	f.edit("many")
	f.snapshot()
	f.write(f.now().MarkFailed(f.now().Latest(), "why"))

	assert.Equal(t, "error: revision 3 failed, and revision 1 keeps serving: why", f.status())
	assert.Contains(t, f.list(0), "Revision 3 failed: why")
	assert.Contains(t, f.undo(0), "pinned to revision 1")
	assert.Contains(t, f.undo(3), `error: revision 3 cannot be run: configmap/config-imc-event-dispatcher: key MaxIdleConnections is "many"`)
	assert.Equal(t, "error: there is no revision 9; those kept are 1, 2, 3", f.undo(9))
}

func TestUndoGoesToWhatServedLastAndNotToWhatWasUndone(t *testing.T) {
	f := newFixture(t, operatorv1.Managed, "1", "2")
	f.undo(0)
	f.serve()
	f.edit("3")
	f.snapshot()
	f.serve()
	assert.Contains(t, f.undo(0), "pinned to revision 1")
}

func TestUndoRightAfterAnEditWaitsForItsRevisionAndStatusForThePods(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newFixture(t, operatorv1.Managed, "1", "2")
		f.edit("3")
		assert.Contains(t, f.undo(0), "error: the last edit has no revision yet")

		time.AfterFunc(time.Second, func() {
			f.snapshot()
			f.deploy(3, 0)
		})
		assert.Contains(t, f.undo(0), "pinned to revision 2")
		assert.Equal(t, "Waiting for the pods of revision 2 to become ready", f.status())
	})
}

func TestUndoToARevisionThatMissedItsDeadlineTriesItAgain(t *testing.T) {
	f := newFixture(t, operatorv1.Managed, "1")
	f.edit("2")
	f.snapshot()
	f.write(f.now().MarkFailed(f.now().Latest(), "too slow"))
	f.undo(2)
	assert.Equal(t, "Waiting for the pods of revision 2 to become ready", f.status())
}

func TestDiffShowsTheLastChangeOrTheWayToARevision(t *testing.T) {
	f := newFixture(t, operatorv1.Managed, "1", "2", "3")
	assert.Equal(t, "--- revision 2\n+++ revision 3\nconfigmap/config-imc-event-dispatcher has changed\n  MaxIdleConnections: changed\n    -2\n    +3", f.diff(0, 0))
	assert.Contains(t, f.diff(0, 1), "-3\n    +1")
	assert.Contains(t, f.diff(1, 2), "-1\n    +2")
	assert.Contains(t, f.diff(3, 3), "no difference")
}

func TestAValueInADiffCannotDriveTheTerminal(t *testing.T) {
	f := newFixture(t, operatorv1.Managed, "1", "\x1b[2J\r\n\t\u202e2")
	assert.Contains(t, f.diff(0, 0), "    +\\x1b[2J\\r\n    +\t\\u202e2")
}

func TestHistoryAndStatusCanBeAskedAboutOneRevision(t *testing.T) {
	f := newFixture(t, operatorv1.Managed, "1", "2")
	assert.Regexp(t, `REASON\n1 +Superseded .* first revision$`, f.list(1))
	require.NoError(t, f.Status(t.Context(), io.Discard, 2, true))
	require.EqualError(t, f.Status(t.Context(), io.Discard, 1, true), "dispatcher is at revision 2, not 1")
}

func TestNothingIsPromisedWhileNoOperatorWouldAct(t *testing.T) {
	f := newFixture(t, operatorv1.Unmanaged)
	assert.Contains(t, f.undo(1), "error: managementState is Unmanaged")
	assert.Contains(t, f.status(), "error: managementState is Unmanaged")
	assert.Contains(t, f.list(0), "error: dispatcher has no revisions in namespace system")
}
