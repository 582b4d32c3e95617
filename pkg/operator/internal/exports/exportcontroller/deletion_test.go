package exportcontroller

import (
	"errors"
	"testing"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	networkingv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/networking/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest"
	standin "github.com/millrace-dev/millrace/test/standin/lattice"
)

var errOutage = apierrors.NewInternalError(errors.New("etcd is away"))

func TestRemovingTheAnnotationDeletesTheGroupsAndThenTheFinalizer(t *testing.T) {
	exported(t, func(t *testing.T, f *fixture) {
		f.cloud.Configure(func(o *standin.Options) { o.Assume.UnusedDrainSlowly = true })
		f.editExport(func(e *serviceExport) { e.Annotations = nil })
		assert.Contains(t, f.condition("shop", "Ready"), "False Draining")
		assert.NotEmpty(t, operatortest.Get(t, f.exports(), "shop").Finalizers)

		f.wait(2 * time.Minute)
		assert.Empty(t, f.cloud.Groups())
		export := operatortest.Get(t, f.exports(), "shop")
		assert.Empty(t, export.Finalizers)
		assert.Empty(t, export.Status.Conditions)
	})
}

func TestAFinalizerThatCannotBeAddedIsReportedAndRetried(t *testing.T) {
	prepare(t, func(t *testing.T, f *fixture) {
		f.start()
		f.Refuse("patch serviceexports ", errOutage)
		f.export("shop", "", webPort)
		f.assertOneEvent("Warning FailedAddFinalizer .*etcd is away")
		assert.Regexp(t, "^False Failed: .*etcd is away", f.condition("shop", "Ready"))
		assert.Empty(t, f.cloud.Calls().Writes())

		f.Refuse("", nil)
		f.wait(time.Minute)
		assert.Contains(t, f.condition("shop", "Ready"), "True")
	})
}

func TestAFinalizerThatCannotBeRemovedIsReportedAndRetried(t *testing.T) {
	exported(t, func(t *testing.T, f *fixture) {
		f.Refuse("patch serviceexports ", errOutage)
		f.deleteExport()
		f.assertOneEvent("Warning FailedRemoveFinalizer .*etcd is away")
		assert.Regexp(t, "^False Failed: .*etcd is away", f.condition("shop", "Ready"))

		f.Refuse("", nil)
		f.wait(time.Minute)
		assert.False(t, operatortest.Exists(t, f.exports(), "shop"))
	})
}

func TestAnExportDeletesWhateverItsServiceAndPolicySay(t *testing.T) {
	editService := func(edit func(*corev1.Service)) func(*fixture) {
		return func(f *fixture) { operatortest.Edit(f.T, f.services(), "shop", edit) }
	}
	for name, spoil := range map[string]func(*fixture){
		"an ExternalName":    editService(func(s *corev1.Service) { s.Spec.Type = corev1.ServiceTypeExternalName }),
		"another family":     editService(func(s *corev1.Service) { s.Spec.IPFamilies = []corev1.IPFamily{"IPv6", "IPv4"} }),
		"no Service":         func(f *fixture) { operatortest.Delete(f.T, f.services(), "shop") },
		"TCP with a version": func(f *fixture) { f.policy("bad", onExport+`protocol: TCP, protocolVersion: HTTP2`) },
		"another port":       func(f *fixture) { f.editExport(func(e *serviceExport) { e.Spec.ExportedPorts[0].Port = 443 }) },
	} {
		t.Run(name, func(t *testing.T) {
			exported(t, func(t *testing.T, f *fixture) {
				f.stop()
				spoil(f)
				f.deleteExport()
				f.start()
				assert.Empty(t, f.cloud.Groups())
				assert.False(t, operatortest.Exists(t, f.exports(), "shop"))
			})
		})
	}
}

func TestAnImportedExportNamesItsUsersAndGoesOnceTheyLetGo(t *testing.T) {
	exported(t, func(t *testing.T, f *fixture) {
		service, imported := f.attach(), f.group()
		f.policy("h2", onExport+`protocolVersion: HTTP2`)
		assert.Regexp(t, "^True Exported: .*replaced.*"+service, f.condition("shop", "Ready"))

		f.deleteExport()
		f.wait(driftCheck)
		assert.Regexp(t, "^False InUse: .*"+service, f.condition("shop", "Ready"))
		assert.Equal(t, imported.ID, f.group().ID, "a group that the spec no longer describes holds the finalizer")

		f.cloud.Detach(imported.ID)
		f.wait(2 * time.Minute)
		assert.Empty(t, f.cloud.Groups())
		assert.False(t, operatortest.Exists(t, f.exports(), "shop"))
	})
}

// orphan has the export vanish while no controller runs.
func (f *fixture) orphan() {
	f.stop()
	f.editExport(func(e *serviceExport) { e.Finalizers = nil })
	f.deleteExport()
}

func TestAnOrphanIsSweptOnlyOnceALiveReadFindsNoExport(t *testing.T) {
	exported(t, func(t *testing.T, f *fixture) {
		f.orphan()
		f.Refuse("get serviceexports", errOutage)
		f.start()
		assert.Empty(t, f.cloud.Calls().Writes())

		f.Refuse("", nil)
		f.wait(time.Minute)
		assert.Empty(t, f.cloud.Groups())
	})
}

func TestAnOrphanInUseIsReportedOnce(t *testing.T) {
	exported(t, func(t *testing.T, f *fixture) {
		service := f.attach()
		f.orphan()
		f.start()
		f.wait(2 * driftCheck)
		events := f.OperatorEventsSeen()
		require.Len(t, events, 1)
		assert.Regexp(t, "^TargetGroupsLeft: .*team/shop.*"+service, events[0])
	})
}

func TestRemovedReleasesTheExportAndKeepsItsGroups(t *testing.T) {
	exported(t, func(t *testing.T, f *fixture) {
		f.SetState(operatorv1.Removed)
		f.wait(driftCheck)
		assert.Empty(t, operatortest.Get(t, f.exports(), "shop").Finalizers)
		assert.Contains(t, f.condition("shop", "Ready"), "False Removed")
		assert.Empty(t, f.cloud.Calls())

		f.SetState(operatorv1.Managed)
		assert.Equal(t, []string{networkingv1alpha1.Finalizer}, operatortest.Get(t, f.exports(), "shop").Finalizers)
		assert.Contains(t, f.condition("shop", "Ready"), "True")
		assert.Empty(t, f.cloud.Calls().Writes())
	})
}

func TestAGroupThatWasNotListedAtARestartIsStillReplaced(t *testing.T) {
	prepare(t, func(t *testing.T, f *fixture) {
		f.cloud.Configure(func(o *standin.Options) { o.ListDelay = 8 * time.Second })
		f.start()
		operatortest.Create(t, f.exports(), f.newExport("shop", "", webPort))
		f.wait(time.Second)
		f.stop()
		require.Len(t, f.cloud.Groups(), 1)
		operatortest.Edit(t, f.exports(), "shop", func(e *serviceExport) { e.Spec.ExportedPorts[0].Port = 443 })
		f.start()
		assert.EqualValues(t, 443, f.group().Port)
	})
}
