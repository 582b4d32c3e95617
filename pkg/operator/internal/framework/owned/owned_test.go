package owned_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/millrace-dev/millrace/pkg/internal/contract/revision"
	. "github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/owned"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/watch"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/operand"
)

var dispatcher = operand.Dispatcher{Namespace: "ns", Revision: &revision.Revision{Number: 1}}

const name = "imc-dispatcher"

// checkKind holds for every kind, whether its cache sees foreign objects or not.
func checkKind[T watch.Object](t *testing.T, f *Fake, kind owned.Kind[T], client Client[T], required func() T) {
	t.Helper()
	f.Settle()
	foreign := required()
	foreign.SetLabels(nil)
	foreign = Create(t, client, foreign)
	f.Settle()

	_, _, err := kind.Apply(t.Context(), required())
	var clash *owned.ForeignError
	require.ErrorAs(t, err, &clash)
	require.NoError(t, kind.Remove(t.Context(), required()))
	assert.Equal(t, foreign, Get(t, client, name), "a foreign object is never changed")
	Delete(t, client, name)
	f.Settle()

	_, created, err := kind.Apply(t.Context(), required())
	require.NoError(t, err)
	assert.True(t, created)
	f.Requests()
	for range 2 { // Before the informer has seen the object, and after.
		_, created, err = kind.Apply(t.Context(), required())
		require.NoError(t, err)
		assert.False(t, created)
		f.Settle()
	}
	assert.Empty(t, f.Requests(), "a converged apply makes no request")

	require.NoError(t, kind.Remove(t.Context(), required()))
	assert.False(t, Exists(t, client, name))
}

func TestEveryKindLeavesForeignObjectsAloneAndIsQuietOnceConverged(t *testing.T) {
	Test(t, func(t *testing.T, f *Fake) {
		core := f.Kube.CoreV1()
		checkKind(t, f, owned.Services(f.Kube, f.Services()), core.Services("ns"), dispatcher.Service)
		checkKind(t, f, owned.ServiceAccounts(f.Kube, f.ServiceAccounts()), core.ServiceAccounts("ns"), dispatcher.ServiceAccount)
		checkKind(t, f, owned.Deployments(f.Kube, f.Deployments()), f.Kube.AppsV1().Deployments("ns"), dispatcher.Deployment)
		checkKind(t, f, owned.RoleBindings(f.Kube, f.RoleBindings()), f.Kube.RbacV1().RoleBindings("ns"), dispatcher.ChannelsBinding)
		checkKind(t, f, owned.Budgets(f.Kube, f.Budgets()), f.Kube.PolicyV1().PodDisruptionBudgets("ns"), dispatcher.Budget)
	})
}

func TestAnObjectOfAnEarlierOwnerWithTheSameNameIsForeign(t *testing.T) {
	controlledBy := func(uid types.UID) *corev1.Service {
		service := dispatcher.Service()
		service.OwnerReferences = []metav1.OwnerReference{{Kind: "Owner", Name: "same", UID: uid, Controller: new(true)}}
		return service
	}
	assert.True(t, owned.IsOurs(controlledBy("1"), controlledBy("1")))
	assert.False(t, owned.IsOurs(controlledBy("1"), controlledBy("2")))
	assert.False(t, owned.IsOurs(dispatcher.Service(), controlledBy("1")))
	assert.False(t, owned.IsOurs(controlledBy("1"), dispatcher.Service()))
}

func TestHandEditsAreUndoneButARolloutRestartIsKept(t *testing.T) {
	Test(t, func(t *testing.T, f *Fake) {
		services, deployments := f.Kube.CoreV1().Services("ns"), f.Kube.AppsV1().Deployments("ns")
		workload := operand.NewWorkload(f.Cluster)
		apply := func() []string {
			f.Settle()
			f.Requests()
			_, _, err := workload.Services.Apply(t.Context(), dispatcher.Service())
			require.NoError(t, err)
			_, _, err = workload.Deployments.Apply(t.Context(), dispatcher.Deployment())
			require.NoError(t, err)
			return f.Requests()
		}
		apply()
		restarted := map[string]string{"kubectl.kubernetes.io/restartedAt": "now"}
		Edit(t, services, name, func(s *corev1.Service) { s.Spec.Ports[0].Port = 81 })
		Edit(t, deployments, name, func(d *appsv1.Deployment) { d.Spec.Replicas, d.Spec.Template.Annotations = new(int32(0)), restarted })

		assert.Len(t, apply(), 2)
		assert.EqualValues(t, 80, Get(t, services, name).Spec.Ports[0].Port)
		assert.EqualValues(t, 1, *Get(t, deployments, name).Spec.Replicas)
		assert.Equal(t, restarted, Get(t, deployments, name).Spec.Template.Annotations)
		assert.Empty(t, apply())
	})
}
