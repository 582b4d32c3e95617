package channelcontroller

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	. "github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest"
)

const scoped = `metadata: {name: scoped, annotations: {eventing.knative.dev/scope: namespace}}`

// parts counts the objects of the dispatcher in "ns".
func (f *fixture) parts() (count int) {
	for _, exists := range []bool{
		Exists(f.T, f.Kube.CoreV1().ServiceAccounts("ns"), dispatcher),
		Exists(f.T, f.Kube.RbacV1().RoleBindings("ns"), dispatcher),
		Exists(f.T, f.Kube.RbacV1().RoleBindings("system"), "imc-dispatcher-ns"),
		Exists(f.T, f.Kube.CoreV1().Services("ns"), dispatcher),
		Exists(f.T, f.Kube.AppsV1().Deployments("ns"), dispatcher),
	} {
		if exists {
			count++
		}
	}
	return count
}

func TestPodsWhoseTokensADeletedAccountHasVoidedAreReplaced(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.create(scoped)
		before := f.deployment("ns").Spec.Template
		Delete(t, f.Kube.CoreV1().ServiceAccounts("ns"), dispatcher)
		f.Settle()
		assert.Equal(t, 5, f.parts())
		assert.NotEqual(t, before, f.deployment("ns").Spec.Template)
	})
}

func TestAScopedChannelGetsItsOwnDispatcher(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.create(scoped)
		assert.Equal(t, 5, f.parts())
		var reasons []string
		for _, event := range f.EventsSeen() {
			reasons = append(reasons, strings.Fields(event)[1])
		}
		assert.Equal(t, []string{
			"DispatcherServiceAccountCreated", "DispatcherRoleBindingCreated", "DispatcherRoleBindingCreated", "DispatcherRoleBindingCreated",
			"DispatcherServiceCreated", "DispatcherDeploymentCreated",
		}, reasons)
		assert.Equal(t, "imc-dispatcher.ns.svc.cluster.local", Get(t, f.Kube.CoreV1().Services("ns"), "scoped-kn-channel").Spec.ExternalName)
		assert.Contains(t, f.condition("scoped", "Ready"), "False DispatcherDeploymentFalse", "the cluster dispatcher does not count")

		f.addEndpoints("ns")
		f.addPod("ns", "own", corev1.ConditionTrue)
		assert.Equal(t, isTrue, f.condition("scoped", "Ready"))
	})
}

func TestAScopedChannelInTheOperatorsNamespaceUsesTheClusterDispatcher(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		before := f.deployment("system")
		f.imcs = f.Millrace.MessagingV1().InMemoryChannels("system")
		f.create(scoped)
		assert.Equal(t, isTrue, f.condition("scoped", "Ready"))
		Delete(t, f.imcs, "scoped")
		f.Settle()
		assert.Equal(t, before, f.deployment("system"))
	})
}

func TestANewImageOrSettingReachesExistingDispatchersAndAHandEditIsUndone(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		container := func() corev1.Container { return f.deployment("ns").Spec.Template.Spec.Containers[0] }
		f.create(scoped)

		f.SetSetting("MaxIdleConnections", "5")
		assert.Contains(t, container().Args, "--settings=config-imc-event-dispatcher-1", "a revision must prove itself first")
		f.markLatestCurrent()
		assert.Contains(t, container().Args, "--settings=config-imc-event-dispatcher-2")

		f.stop()
		f.Image = "image:2"
		f.start()
		assert.Equal(t, "image:2", container().Image)

		Edit(t, f.Kube.AppsV1().Deployments("ns"), dispatcher, func(d *appsv1.Deployment) { d.Spec.Template.Spec.Containers[0].Image = "mine" })
		Edit(t, f.Kube.RbacV1().RoleBindings("system"), "imc-dispatcher-ns", func(b *rbacv1.RoleBinding) { b.Subjects[0].Name = "mine" })
		f.Settle()
		assert.Equal(t, "image:2", container().Image)
		assert.Equal(t, dispatcher, Get(t, f.Kube.RbacV1().RoleBindings("system"), "imc-dispatcher-ns").Subjects[0].Name)

		f.Configure(func(spec *operatorv1alpha1.MillraceSpec) { spec.Dispatcher.Replicas = new(int32(2)) })
		assert.EqualValues(t, 2, *f.deployment("ns").Spec.Replicas)
		assert.True(t, Exists(t, f.Kube.PolicyV1().PodDisruptionBudgets("ns"), dispatcher))
	})
}

func TestAStuckRolloutIsAWarningOnTheChannelsThatTheOldPodStillServes(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.create(scoped)
		f.addEndpoints("ns")
		f.addPod("ns", "old", corev1.ConditionTrue)
		EditStatus(t, f.Kube.AppsV1().Deployments("ns"), dispatcher, func(d *appsv1.Deployment) {
			d.Status.ObservedGeneration = d.Generation
			d.Status.Conditions = []appsv1.DeploymentCondition{{Type: appsv1.DeploymentReplicaFailure, Status: "True", Message: "exceeded quota"}}
		})
		f.Settle()
		assert.Equal(t, isTrue, f.condition("scoped", "Ready"))
		assert.Equal(t, "False RolloutStuck: the pods of ns/imc-dispatcher for revision 1 do not become ready: exceeded quota", f.condition("scoped", "DispatcherUpToDate"))
	})
}

func TestLosingTheCurrentMarkerDoesNotRollANamespaceBack(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		runs := func() string { return f.deployment("ns").Spec.Template.Labels["millrace.dev/revision"] }
		f.SetSetting("MaxIdleConnections", "5")
		f.markLatestCurrent()
		f.create(scoped)
		Delete(t, f.Kube.CoreV1().ConfigMaps("system"), "revision-status-2")
		f.Settle()
		assert.Equal(t, "2", runs())
		f.markLatestCurrent()
		assert.Equal(t, "3", runs())
	})
}

func TestTheDispatcherStaysUntilTheLastScopedChannelIsDeletedOrRescoped(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.create(scoped)
		f.create(strings.Replace(scoped, "scoped", "second", 1))
		Delete(t, f.imcs, "second")
		f.Settle()
		require.Equal(t, 5, f.parts())

		Edit(t, f.imcs, "scoped", setAnnotation(messagingv1.ScopeAnnotation, "cluster"))
		f.Settle()
		assert.Zero(t, f.parts())
		assert.Equal(t, isTrue, f.condition("scoped", "Ready"))

		Edit(t, f.imcs, "scoped", setAnnotation(messagingv1.ScopeAnnotation, "namespace"))
		f.Settle()
		require.Equal(t, 5, f.parts())
		f.stop()
		Delete(t, f.imcs, "scoped")
		f.start()
		assert.Zero(t, f.parts(), "also when it went while the operator was down")
	})
}

func TestAnUnrelatedObjectWithTheDispatchersNameIsNeitherChangedNorUsed(t *testing.T) {
	const manifest = `metadata: {name: imc-dispatcher}`
	for kind, create := range map[string]func(*fixture){
		"ServiceAccount": func(f *fixture) {
			Create(f.T, f.Kube.CoreV1().ServiceAccounts("ns"), Parse[corev1.ServiceAccount](f.T, manifest))
		},
		"RoleBinding": func(f *fixture) {
			Create(f.T, f.Kube.RbacV1().RoleBindings("ns"), Parse[rbacv1.RoleBinding](f.T, manifest))
		},
		"Service": func(f *fixture) { Create(f.T, f.Kube.CoreV1().Services("ns"), Parse[corev1.Service](f.T, manifest)) },
		"Deployment": func(f *fixture) {
			Create(f.T, f.Kube.AppsV1().Deployments("ns"), Parse[appsv1.Deployment](f.T, manifest))
		},
	} {
		run(t, func(t *testing.T, f *fixture) {
			create(f)
			f.Settle()
			f.create(scoped)
			assert.Contains(t, f.condition("scoped", "Ready"), "False Dispatcher"+kind+"Failed: "+kind+" ns/imc-dispatcher exists and belongs to someone else")
			assert.Equal(t, kind != "Service", Exists(t, f.Kube.CoreV1().Services("ns"), "scoped-kn-channel"), "no address may lead to a foreign Service")
			assert.Equal(t, kind == "Deployment", Exists(t, f.Kube.AppsV1().Deployments("ns"), dispatcher))

			Delete(t, f.imcs, "scoped")
			f.Settle()
			assert.Equal(t, 1, f.parts())
			for _, write := range f.Writes() {
				assert.NotRegexp(t, `^(update|patch|delete) `+strings.ToLower(kind)+"s ns/imc-dispatcher", write)
			}
		})
	}
}

func TestARefusedCreateShowsInTheMatchingConditionWithTheAPIsMessage(t *testing.T) {
	for resource, want := range map[string][2]string{
		"serviceaccounts":    {"DispatcherReady", "DispatcherServiceAccountFailed"},
		"rolebindings":       {"DispatcherReady", "DispatcherRoleBindingFailed"},
		"deployments":        {"DispatcherReady", "DispatcherDeploymentFailed"},
		"services ns/imc-di": {"ServiceReady", "DispatcherServiceFailed"},
	} {
		run(t, func(t *testing.T, f *fixture) {
			f.Refuse("create "+resource, forbidden)
			f.create(scoped)
			assert.Equal(t, "False "+want[1]+": "+forbidden.Error(), f.condition("scoped", want[0]))
			events := f.EventsSeen()
			assert.Equal(t, 1, strings.Count(strings.Join(events, "\n"), "Warning "+want[1]), events)
		})
	}
}

func TestADeletedObjectComesBackAndNoOtherNamespaceHearsOfIt(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		Create(t, f.Millrace.MessagingV1().InMemoryChannels("other"), Parse[messagingv1.InMemoryChannel](t, scoped))
		f.create(scoped)
		f.Requests()

		Delete(t, f.Kube.CoreV1().Services("ns"), "scoped-kn-channel")
		Delete(t, f.Kube.CoreV1().Services("ns"), dispatcher)
		Delete(t, f.Kube.CoreV1().ServiceAccounts("ns"), dispatcher)
		Delete(t, f.Kube.AppsV1().Deployments("ns"), dispatcher)
		Delete(t, f.Kube.RbacV1().RoleBindings("ns"), dispatcher)
		Delete(t, f.Kube.RbacV1().RoleBindings("system"), "imc-dispatcher-ns")
		f.Settle()

		for _, request := range f.Requests() {
			assert.NotContains(t, request, "other")
		}
		assert.Equal(t, 5, f.parts())
		assert.True(t, Exists(t, f.Kube.CoreV1().Services("ns"), "scoped-kn-channel"))
	})
}

func TestADispatcherFollowsItsNamespacesLimits(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		resources := func() string { return Resources(f.deployment("ns").Spec.Template.Spec.Containers[0]) }
		f.create(scoped)
		assert.Equal(t, "cpu 50m/0 memory 64Mi/2Gi", resources())
		f.SetLimits(`{type: Container, max: {memory: 1Gi}}`)
		assert.Equal(t, "cpu 50m/0 memory 64Mi/1Gi", resources())

		f.Configure(func(spec *operatorv1alpha1.MillraceSpec) {
			spec.Dispatcher.Resources = Parse[corev1.ResourceRequirements](t, `{requests: {cpu: 1, memory: 128Mi}, limits: {memory: 8Gi}}`)
		})
		assert.Equal(t, "cpu 1/0 memory 128Mi/1Gi", resources())
		f.SetLimits(``)
		assert.Equal(t, "cpu 1/0 memory 128Mi/8Gi", resources())
	})
}

func TestABriefOutageOfTheAPIServerIsNotWrittenToEveryChannel(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.create(scoped)
		f.addEndpoints("ns")
		f.addPod("ns", "own", corev1.ConditionTrue)
		f.EventsSeen()
		f.Refuse("update deployments", apierrors.NewTooManyRequests("slow down", 1))
		Create(t, f.Kube.CoreV1().LimitRanges("ns"), Parse[corev1.LimitRange](t, `{metadata: {name: l}, spec: {limits: [{type: Pod, max: {memory: 1Gi}}]}}`))
		time.Sleep(time.Second)
		assert.Empty(t, f.EventsSeen())
		assert.Equal(t, isTrue, f.condition("scoped", "Ready"))
		f.Settle()
		assert.Equal(t, []string{"Warning DispatcherDeploymentFailed slow down"}, f.EventsSeen())
	})
}
