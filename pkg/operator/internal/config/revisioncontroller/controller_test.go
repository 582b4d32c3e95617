package revisioncontroller

import (
	"errors"
	"fmt"
	"testing"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/stretchr/testify/assert"
	corev1 "k8s.io/api/core/v1"

	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	. "github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/operand"
)

const (
	degraded = "RevisionControllerDegraded"
	healthy  = "False AsExpected: "
)

func TestTheSettingsAreCreatedOnceAndNeverOverwritten(t *testing.T) {
	Test(t, func(t *testing.T, f *Fake) {
		configMaps := f.Kube.CoreV1().ConfigMaps("system")
		stop := f.Start(New)
		assert.Equal(t, map[string]string{"MaxIdleConnections": "1000", "MaxIdleConnectionsPerHost": "100"}, Get(t, configMaps, names.DispatcherSettings).Data)
		assert.EqualValues(t, 1, f.Status().LatestAvailableRevision)

		f.SetSetting("MaxIdleConnections", "5")
		stop()
		f.Start(New)
		assert.Equal(t, "5", Get(t, configMaps, names.DispatcherSettings).Data["MaxIdleConnections"])
		assert.EqualValues(t, 2, f.Status().LatestAvailableRevision)

		Delete(t, configMaps, names.DispatcherSettings)
		f.Settle()
		assert.Contains(t, f.Condition(degraded), "True RequiredInputMissing: configmap/config-imc-event-dispatcher is required")
		assert.EqualValues(t, 2, f.Status().LatestAvailableRevision)
	})
}

func TestOnlyNamedSecretsAreReadAndNothingIsOnceSettled(t *testing.T) {
	Test(t, func(t *testing.T, f *Fake) {
		secrets := f.Kube.CoreV1().Secrets("system")
		f.Start(New)
		f.Configure(func(spec *operatorv1alpha1.MillraceSpec) {
			spec.Dispatcher.TrustBundles = []operatorv1alpha1.TrustBundle{{Name: "ca", Kind: "Secret"}, {Name: "maybe", Optional: true}}
		})
		assert.Contains(t, f.Condition(degraded), "secret/ca is required")

		Create(t, secrets, Parse[corev1.Secret](t, `metadata: {name: unrelated}`))
		Create(t, secrets, Parse[corev1.Secret](t, `metadata: {name: ca}`))
		f.Settle()
		assert.Equal(t, healthy, f.Condition(degraded))
		assert.Equal(t, "secret/ca has been added", f.History().Latest().Reason)
		assert.NotContains(t, f.Requests(), "get secrets system/unrelated")

		time.Sleep(time.Hour)
		assert.Empty(t, f.Requests())
	})
}

func TestAFailedCopyDegradesWithContentCreationErrorUntilItWorks(t *testing.T) {
	Test(t, func(t *testing.T, f *Fake) {
		f.Start(New)
		f.Refuse("create configmaps system/config-imc-event-dispatcher-2", errors.New("quota"))
		f.SetSetting("MaxIdleConnections", "5")
		assert.Equal(t, "True ContentCreationError: create revision 2: copy configmap/config-imc-event-dispatcher: quota", f.Condition(degraded))
		assert.EqualValues(t, 1, f.Status().LatestAvailableRevision)

		f.Refuse("", nil)
		time.Sleep(2 * time.Minute)
		assert.Equal(t, healthy, f.Condition(degraded))
		assert.EqualValues(t, 2, f.Status().LatestAvailableRevision)
	})
}

func TestTheCounterIsRecoveredFromTheMarkers(t *testing.T) {
	Test(t, func(t *testing.T, f *Fake) {
		stop := f.Start(New)
		f.SetSetting("MaxIdleConnections", "5")
		stop()
		f.LoseStatus()
		f.Requests()
		f.Start(New)
		assert.EqualValues(t, 2, f.Status().LatestAvailableRevision)
		assert.Empty(t, f.Writes())
	})
}

func TestARevisionIsKeptPastTheLimitOnlyWhileAPodRunsIt(t *testing.T) {
	Test(t, func(t *testing.T, f *Fake) {
		f.Start(New)
		pod := &corev1.Pod{ObjectMeta: operand.Dispatcher{Namespace: "tenant"}.Identity()}
		pod.Labels[names.RevisionLabel] = "1"
		Create(t, f.Kube.CoreV1().Pods("tenant"), pod)
		for i := range 8 {
			f.SetSetting("MaxIdleConnections", fmt.Sprint(i+1))
		}
		assert.Len(t, f.History().Revisions, 6)
		assert.NotNil(t, f.History().Get(1))

		EditStatus(t, f.Kube.CoreV1().Pods("tenant"), pod.Name, func(p *corev1.Pod) { p.Status.Phase = corev1.PodFailed })
		f.Configure(func(spec *operatorv1alpha1.MillraceSpec) { spec.RevisionHistoryLimit = new(int32(2)) })
		assert.Len(t, f.History().Revisions, 2)
	})
}

func TestNoRevisionIsMadeUnlessManaged(t *testing.T) {
	Test(t, func(t *testing.T, f *Fake) {
		f.Start(New)
		for _, state := range []operatorv1.ManagementState{operatorv1.Unmanaged, operatorv1.Removed} {
			f.SetState(state)
			f.SetSetting("MaxIdleConnections", fmt.Sprint(len(state)))
			assert.Len(t, f.History().Revisions, 1)
		}
		f.SetState(operatorv1.Managed)
		assert.Len(t, f.History().Revisions, 2)
	})
}
