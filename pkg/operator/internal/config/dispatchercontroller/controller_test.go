package dispatchercontroller

import (
	"strings"
	"testing"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	autoscalingv1 "k8s.io/api/autoscaling/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/util/cert"

	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/contract/revision"
	"github.com/millrace-dev/millrace/pkg/operator/internal/config/revisioncontroller"
	. "github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/operand"
)

const allWell = "False AsExpected: "

type fixture struct {
	*Fake

	stop, stopRevisions func()
}

// run starts with revision 1 current.
func run(t *testing.T, test func(*testing.T, *fixture)) {
	t.Helper()
	Test(t, func(t *testing.T, fake *Fake) {
		f := &fixture{Fake: fake, stop: fake.Start(New)}
		require.Contains(t, f.Condition(available), "False NoRevision")
		f.stopRevisions = f.Start(revisioncontroller.New)
		require.Contains(t, f.Condition(available), "False NoReadyPod")
		f.becomeReady()
		test(t, f)
	})
}

func (f *fixture) deployment() *appsv1.Deployment {
	f.T.Helper()
	return Get(f.T, f.Kube.AppsV1().Deployments("system"), names.Dispatcher)
}

func (f *fixture) runs() int { return int(revision.NumberIn(f.deployment().Spec.Template.Labels)) }

func (f *fixture) becomeReady() {
	EditStatus(f.T, f.Kube.AppsV1().Deployments("system"), names.Dispatcher, func(d *appsv1.Deployment) {
		n := *d.Spec.Replicas
		d.Status = appsv1.DeploymentStatus{ObservedGeneration: d.Generation, Replicas: n, UpdatedReplicas: n, ReadyReplicas: n, AvailableReplicas: n}
	})
	f.Settle()
}

func TestARevisionIsCurrentOnceItsPodsAreReady(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.SetSetting("MaxIdleConnections", "5")
		assert.Contains(t, f.deployment().Spec.Template.Spec.Containers[0].Args, "--settings=config-imc-event-dispatcher-2")
		assert.Equal(t, "True RollingOut: rolling out revision 2", f.Condition(progressing))
		assert.Equal(t, "True AsExpected: ", f.Condition(available))
		assert.EqualValues(t, 1, f.History().Current().Number)

		f.becomeReady()
		assert.Equal(t, allWell+"revision 2 is current", f.Condition(progressing))
		assert.Contains(t, f.OperatorEventsSeen(), "RevisionRolledOut: Revision 2 is current")

		f.Requests()
		time.Sleep(time.Hour)
		f.stop()
		f.Start(New)
		assert.Empty(t, f.Requests())
	})
}

func TestAnInvalidRevisionNeverReachesThePodsAndIsNamedWithItsKey(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		before := f.deployment()
		f.SetSetting("MaxIdleConnections", "many")
		assert.Equal(t, before, f.deployment())
		assert.Contains(t, f.Condition(degraded), `True RevisionFailed: revision 2: configmap/config-imc-event-dispatcher: key MaxIdleConnections is "many"; `+
			`it must be a whole number, 1 or more. Revision 1 keeps serving`)

		f.SetSetting("MaxIdleConnections", "5")
		assert.Equal(t, 3, f.runs())
		assert.Equal(t, allWell, f.Condition(degraded))
	})
}

func TestARevisionThatMissesItsDeadlineGivesWayToTheLastGoodOneAlsoAcrossARestart(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.SetSetting("MaxIdleConnections", "5")
		Create(t, f.Kube.CoreV1().Pods("system"), &corev1.Pod{
			ObjectMeta: operand.Dispatcher{Namespace: "system"}.Identity(),
			Status:     corev1.PodStatus{Conditions: []corev1.PodCondition{{Type: corev1.PodScheduled, Status: "False", Message: "no node fits"}}},
		})
		time.Sleep(90 * time.Second)
		f.stop()
		f.Start(New)
		require.Equal(t, 2, f.runs())

		time.Sleep(25 * time.Second)
		assert.Equal(t, 1, f.runs())
		assert.Contains(t, f.Condition(degraded), "revision 2: its pods were not ready within 2m0s: pod imc-dispatcher: no node fits")
	})
}

func TestAPinIsRolledOutAndReportedAndIsWhatALaterBadEditFallsBackTo(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.SetSetting("MaxIdleConnections", "5")
		f.becomeReady()
		f.WriteMarker(f.History().MarkPinned(f.History().Get(1)))
		f.becomeReady()
		assert.Equal(t, 1, f.runs())
		assert.Contains(t, f.Condition(pinned), "True Undone: pinned to revision 1 in place of 2")

		f.SetSetting("MaxIdleConnections", "many")
		assert.Equal(t, 1, f.runs())
		assert.Equal(t, allWell, f.Condition(pinned))
	})
}

func TestLosingTheRunningRevisionsMarkerDoesNotRollBack(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.SetSetting("MaxIdleConnections", "5")
		f.becomeReady()
		f.stopRevisions()
		Delete(t, f.Kube.CoreV1().ConfigMaps("system"), "revision-status-2")
		f.Settle()
		assert.Equal(t, 2, f.runs())
		f.Start(revisioncontroller.New)
		assert.Equal(t, 3, f.runs())
	})
}

func TestOnlyTheClusterDispatcherMountsASecretAndOnlyItsCertificates(t *testing.T) {
	certificate, key, err := cert.GenerateSelfSignedCertKey("test", nil, nil)
	require.NoError(t, err)
	run(t, func(t *testing.T, f *fixture) {
		meta := metav1.ObjectMeta{Name: "ca"}
		Create(t, f.Kube.CoreV1().Secrets("system"), &corev1.Secret{ObjectMeta: meta, Data: map[string][]byte{"tls.crt": certificate, "tls.key": key}})
		Create(t, f.Kube.CoreV1().ConfigMaps("system"), &corev1.ConfigMap{ObjectMeta: meta, Data: map[string]string{"ca.crt": string(certificate)}})
		f.Configure(func(spec *operatorv1alpha1.MillraceSpec) {
			spec.Dispatcher.TrustBundles = []operatorv1alpha1.TrustBundle{{Name: "ca", Kind: "Secret"}, {Name: "ca"}}
		})

		pod := f.deployment().Spec.Template.Spec
		assert.Subset(t, pod.Containers[0].Args, []string{"--trust-configmap=ca-2", "--trust-file=/etc/millrace/trust/ca/tls.crt"})
		assert.Equal(t, &corev1.SecretVolumeSource{SecretName: "ca-2", Items: []corev1.KeyToPath{{Key: "tls.crt", Path: "tls.crt"}}}, pod.Volumes[0].Secret)

		pod = operand.Dispatcher{Namespace: "tenant", Installation: f.Installation, Revision: f.History().Latest()}.Deployment().Spec.Template.Spec
		assert.Contains(t, pod.Containers[0].Args, "--trust-configmap=ca-2")
		assert.NotContains(t, strings.Join(pod.Containers[0].Args, " "), "trust-file")
		assert.Empty(t, pod.Volumes)
	})
}

func TestReplicasResourcesPlacementAndLogLevelReachThePodsAndSeveralGetABudget(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		budgets := f.Kube.PolicyV1().PodDisruptionBudgets("system")
		require.False(t, Exists(t, budgets, names.Dispatcher))
		wanted := Parse[operatorv1alpha1.DispatcherSpec](t, `{replicas: 3, resources: {limits: {memory: 1Gi}}, nodeSelector: {a: b},
			tolerations: [{key: k}], affinity: {podAntiAffinity: {}}, priorityClassName: high, topologySpreadConstraints: [{topologyKey: zone}]}`)
		f.Configure(func(spec *operatorv1alpha1.MillraceSpec) { spec.Dispatcher, spec.LogLevel = *wanted, operatorv1.Debug })

		d := f.deployment()
		pod := d.Spec.Template.Spec
		assert.Equal(t, *wanted, operatorv1alpha1.DispatcherSpec{
			Replicas: d.Spec.Replicas, Resources: &pod.Containers[0].Resources, NodeSelector: pod.NodeSelector, Tolerations: pod.Tolerations,
			Affinity: pod.Affinity, PriorityClassName: pod.PriorityClassName, TopologySpreadConstraints: pod.TopologySpreadConstraints,
		})
		assert.Contains(t, pod.Containers[0].Args, "--v=4")
		assert.Contains(t, f.Condition(progressing), "True UpdatingPods")
		assert.True(t, Exists(t, budgets, names.Dispatcher))

		f.Configure(func(spec *operatorv1alpha1.MillraceSpec) { spec.Dispatcher.Replicas = nil })
		assert.False(t, Exists(t, budgets, names.Dispatcher))
	})
}

func TestUnmanagedLeavesAHandEditAndRemovedDeletesTheDispatcherButNoRevision(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		deployments := f.Kube.AppsV1().Deployments("system")
		f.SetState(operatorv1.Unmanaged)
		Edit(t, deployments, names.Dispatcher, func(d *appsv1.Deployment) { d.Spec.Replicas = new(int32(7)) })
		f.Settle()
		assert.EqualValues(t, 7, *f.deployment().Spec.Replicas)

		f.SetState(operatorv1.Removed)
		assert.False(t, Exists(t, deployments, names.Dispatcher))
		assert.False(t, Exists(t, f.Kube.CoreV1().Services("system"), names.Dispatcher))
		assert.Contains(t, f.Condition(available), "False Removed")

		f.SetState(operatorv1.Managed)
		assert.Equal(t, 1, f.runs())
	})
}

func TestAnAutoscalerOwnsTheReplicasOfTheClusterDispatcher(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		Create(t, f.Kube.AutoscalingV1().HorizontalPodAutoscalers("system"),
			Parse[autoscalingv1.HorizontalPodAutoscaler](t, `{metadata: {name: a}, spec: {scaleTargetRef: {kind: Deployment, name: imc-dispatcher}}}`))
		f.Settle()
		Edit(t, f.Kube.AppsV1().Deployments("system"), names.Dispatcher, func(d *appsv1.Deployment) { d.Spec.Replicas = new(int32(4)) })
		f.SetSetting("MaxIdleConnections", "5")
		assert.Equal(t, "2", f.deployment().Spec.Template.Labels[names.RevisionLabel])
		assert.EqualValues(t, 4, *f.deployment().Spec.Replicas)
		assert.True(t, Exists(t, f.Kube.PolicyV1().PodDisruptionBudgets("system"), names.Dispatcher))
	})
}
