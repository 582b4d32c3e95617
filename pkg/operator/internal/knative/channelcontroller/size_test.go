package channelcontroller

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	autoscalingv1 "k8s.io/api/autoscaling/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/contract/revision"
	"github.com/millrace-dev/millrace/pkg/internal/rules/config/dispatchersize"
	. "github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest"
)

func (f *fixture) setSize(data string) {
	configMaps, wanted := f.Kube.CoreV1().ConfigMaps("ns"), Parse[corev1.ConfigMap](f.T, `{metadata: {name: imc-dispatcher}, data: `+data+`}`)
	if Exists(f.T, configMaps, dispatcher) {
		Edit(f.T, configMaps, dispatcher, func(m *corev1.ConfigMap) { m.Data = wanted.Data })
	} else {
		Create(f.T, configMaps, wanted)
	}
	f.Settle()
}

// size describes the dispatcher in "ns".
func (f *fixture) size() string {
	spec := f.deployment("ns").Spec
	return fmt.Sprintf("%d, %s, budget %t", *spec.Replicas, Resources(spec.Template.Spec.Containers[0]), Exists(f.T, f.Kube.PolicyV1().PodDisruptionBudgets("ns"), dispatcher))
}

func (f *fixture) finishRollout() {
	EditStatus(f.T, f.Kube.AppsV1().Deployments("ns"), dispatcher, func(d *appsv1.Deployment) {
		n := *d.Spec.Replicas
		d.Status = appsv1.DeploymentStatus{ObservedGeneration: d.Generation, Replicas: n, UpdatedReplicas: n, AvailableReplicas: n}
	})
	f.Settle()
}

func (f *fixture) scale(replicas int32) {
	Edit(f.T, f.Kube.AppsV1().Deployments("ns"), dispatcher, func(d *appsv1.Deployment) { d.Spec.Replicas = &replicas })
	f.Settle()
}

const defaultResources = "cpu 50m/0 memory 64Mi/2Gi"

func TestANamespaceSizesItsDispatcherAndABadEditLeavesTheLastGoodSize(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		const three = "3, cpu 1/1 memory 0/4Gi, budget true"
		f.SetLimits(`{type: Container, max: {memory: 2Gi}}`)
		f.setSize(`{replicas: "3", resources: "{requests: {cpu: 1}, limits: {cpu: 1, memory: 4Gi}}"}`)
		f.create(scoped)
		assert.Equal(t, three, f.size(), "what a namespace writes is not fitted")
		assert.EqualValues(t, 1, f.deployment("ns").Generation, "it starts at that size")
		f.finishRollout()

		f.setSize(`{replicas: many}`)
		assert.Equal(t, three, f.size())
		assert.Regexp(t, `^False InvalidSize: configmap/imc-dispatcher: key replicas is "many".*Revision 1 keeps serving`, f.condition("scoped", "DispatcherSized"))
		f.stop()
		f.start()
		assert.Equal(t, three, f.size())

		Delete(t, f.Kube.CoreV1().ConfigMaps("ns"), dispatcher)
		f.Settle()
		assert.Equal(t, "1, "+defaultResources+", budget false", f.size())
		assert.NotContains(t, f.condition("scoped", "DispatcherSized"), "False")

		history, err := revision.Live{Client: f.Kube.CoreV1()}.History(t.Context(), dispatchersize.Series("ns"))
		require.NoError(t, err)
		_, err = f.Kube.CoreV1().ConfigMaps("ns").Update(t.Context(), history.MarkPinned(history.Previous()), metav1.UpdateOptions{})
		require.NoError(t, err)
		f.Settle()
		assert.Equal(t, three, f.size(), "an undo")

		f.Requests()
		f.Settle()
		assert.Empty(t, f.Writes())
	})
}

func TestASizeThatTheNamespaceRefusesIsAWarning(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.create(scoped)
		f.setSize(`{replicas: "50"}`)
		EditStatus(t, f.Kube.AppsV1().Deployments("ns"), dispatcher, func(d *appsv1.Deployment) {
			d.Status.Conditions = []appsv1.DeploymentCondition{{Type: appsv1.DeploymentReplicaFailure, Status: "True", Message: "exceeded quota"}}
		})
		f.Settle()
		assert.Regexp(t, `^False SizeNotReached: .*configmap/imc-dispatcher.*: exceeded quota`, f.condition("scoped", "DispatcherSized"))
	})
}

func TestReplicasThatSomeoneElseOwnsStayThroughARollout(t *testing.T) {
	for name, own := range map[string]func(*fixture) (release func()){
		"an autoscaler": func(f *fixture) func() {
			autoscalers := f.Kube.AutoscalingV1().HorizontalPodAutoscalers("ns")
			Create(f.T, autoscalers, Parse[autoscalingv1.HorizontalPodAutoscaler](f.T, `{metadata: {name: a}, spec: {scaleTargetRef: {kind: Deployment, name: imc-dispatcher}}}`))
			return func() { Delete(f.T, autoscalers, "a") }
		},
		"the setting": func(f *fixture) func() {
			f.setSize(`{replicas: External}`)
			return func() { f.setSize(`{}`) }
		},
	} {
		run(t, func(t *testing.T, f *fixture) {
			const one, five = "1, " + defaultResources + ", budget false", "5, " + defaultResources + ", budget true"
			f.create(scoped)
			f.scale(5)
			assert.Equal(t, one, f.size(), "a hand edit is undone")

			release := own(f)
			f.Settle()
			f.scale(5)
			f.SetSetting("MaxIdleConnections", "5")
			f.markLatestCurrent()
			assert.Equal(t, "2", f.deployment("ns").Spec.Template.Labels[names.RevisionLabel])
			assert.Equal(t, five, f.size(), name)

			release()
			f.Settle()
			assert.Equal(t, one, f.size(), name)
		})
	}
}

func TestAChannelRepeatsItsBackingChannelsWarningAboutTheSize(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		channels := f.Millrace.MessagingV1().Channels("ns")
		f.setSize(`{replica: "2"}`)
		Create(t, channels, Parse[messagingv1.Channel](t, scoped))
		f.Settle()
		assert.Regexp(t, `^False InvalidSize: .*key replica is unknown.*The cluster's settings apply`, Describe(Get(t, channels, "scoped").Status.Status, "DispatcherSized"))
	})
}
