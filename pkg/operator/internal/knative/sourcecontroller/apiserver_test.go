package sourcecontroller

import (
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	authorizationv1 "k8s.io/api/authorization/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	kubefake "k8s.io/client-go/kubernetes/fake"
	clienttesting "k8s.io/client-go/testing"

	sourcesv1 "github.com/millrace-dev/millrace/pkg/apis/sources/v1"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/sourcepod"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	. "github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest"
)

func apiServerTest(t *testing.T, test func(t *testing.T, x *fixture)) {
	Test(t, func(t *testing.T, f *Fake) {
		test(t, newFixture(f, sourcepod.APIServerKind, "shop", "a-apiserversource"))
	})
}

func (x *fixture) addSource(fields string) *sourcesv1.ApiServerSource {
	return Create(x.T, x.Millrace.SourcesV1().ApiServerSources("shop"), Parse[sourcesv1.ApiServerSource](x.T,
		"metadata: {name: a}\nspec: {sink: {uri: 'http://display'}, serviceAccountName: watcher, resources: [{apiVersion: v1, kind: Pod}], "+fields+"}"))
}

func (x *fixture) source() *sourcesv1.ApiServerSource {
	return Get(x.T, x.Millrace.SourcesV1().ApiServerSources("shop"), "a")
}

func (x *fixture) ready() string { return Describe(x.source().Status.Status, "Ready") }

func TestAnAPIServerSourcesAccountGainsOnlyItsTwoSecrets(t *testing.T) {
	apiServerTest(t, func(t *testing.T, x *fixture) {
		source := x.addSource("")
		x.Start(NewAPIServer)
		assert.Equal(t, "watcher", x.deployment().Spec.Template.Spec.ServiceAccountName)
		assert.Equal(t, []string{"shop"}, x.config().APIServer.Namespaces)
		granted := map[string][]string{}
		for _, rule := range Get(t, x.Kube.RbacV1().Roles("shop"), x.name).Rules {
			granted[rule.Resources[0]+"/"+rule.ResourceNames[0]] = rule.Verbs
		}
		assert.Equal(t, map[string][]string{"secrets/a-apiserversource-config": {"get"}, "secrets/a-apiserversource-progress": {"get", "update"}}, granted)

		x.startPod()
		x.report(source, podstatus.Source{Pending: true, Forbidden: "grant it"})
		assert.Equal(t, "False PermissionDenied: grant it", x.ready())
		x.report(source, podstatus.Source{Pending: true, MissingKind: "no such kind"})
		assert.Equal(t, "False KindNotFound: no such kind", x.ready())
		x.report(source, podstatus.Source{})
		assert.Equal(t, "True : ", x.ready())

		Edit(t, x.Kube.CoreV1().Secrets("shop"), sourcepod.ProgressName(x.name), func(s *corev1.Secret) { s.Data = map[string][]byte{sourcepod.ProgressKey: {1}} })
		x.Requests()
		time.Sleep(10 * time.Minute)
		assert.Empty(t, x.Requests())
	})
}

func TestSomeoneElsesSecretIsNeitherChangedNorOpened(t *testing.T) {
	apiServerTest(t, func(t *testing.T, x *fixture) {
		theirs := Create(t, x.Kube.CoreV1().Secrets("shop"), &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Name: sourcepod.ProgressName(x.name)}})
		x.addSource("")
		x.Start(NewAPIServer)
		assert.Contains(t, x.ready(), "False AdapterFailed: Secret shop/a-apiserversource-progress exists and belongs to someone else")
		assert.Equal(t, theirs.ResourceVersion, x.record().ResourceVersion)
		assert.False(t, Exists(t, x.Kube.RbacV1().Roles("shop"), x.name))
	})
}

func TestAReplacedAccountKeepsItsRoleUntilItsPodHasGone(t *testing.T) {
	apiServerTest(t, func(t *testing.T, x *fixture) {
		source := x.addSource("")
		x.Start(NewAPIServer)
		x.startPod()
		x.report(source, podstatus.Source{})
		Edit(t, x.Millrace.SourcesV1().ApiServerSources("shop"), "a", func(s *sourcesv1.ApiServerSource) { s.Spec.ServiceAccountName = "other" })
		x.Settle()
		assert.Contains(t, x.ready(), "Unknown AdapterStarting")
		assert.Len(t, Get(t, x.Kube.RbacV1().RoleBindings("shop"), x.name).Subjects, 2)

		Delete(t, x.Kube.CoreV1().Pods("shop"), "p")
		x.Settle()
		subjects := Get(t, x.Kube.RbacV1().RoleBindings("shop"), x.name).Subjects
		assert.Len(t, subjects, 1)
		assert.Equal(t, "other", subjects[0].Name)
	})
}

// permit returns the set of the namespaces in which the group of shop's accounts may list pods.
func (x *fixture) permit() *sync.Map {
	var allowed sync.Map
	kube, _ := x.Kube.(*kubefake.Clientset)
	kube.Resources = []*metav1.APIResourceList{{GroupVersion: "v1", APIResources: []metav1.APIResource{{Name: "pods", Kind: "Pod", Namespaced: true}}}}
	kube.PrependReactor("create", "subjectaccessreviews", func(action clienttesting.Action) (bool, runtime.Object, error) {
		review := action.(clienttesting.CreateAction).GetObject().(*authorizationv1.SubjectAccessReview)
		_, isListed := allowed.Load(review.Spec.ResourceAttributes.Namespace)
		review.Status.Allowed = isListed && review.Spec.ResourceAttributes.Resource == "pods" && slices.Contains(review.Spec.Groups, "system:serviceaccounts:shop")
		return true, review, nil
	})
	for name, team := range map[string]string{"open": "blue", "closed": "blue", "red": "red"} {
		Create(x.T, x.Kube.CoreV1().Namespaces(), &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: name, Labels: map[string]string{"team": team}}})
	}
	return &allowed
}

func TestASelectorShowsOnlyTheNamespacesThatTheAccountMayRead(t *testing.T) {
	apiServerTest(t, func(t *testing.T, x *fixture) {
		allowed := x.permit()
		x.addSource("namespaceSelector: {matchLabels: {team: blue}}")
		x.Start(NewAPIServer)
		assert.Contains(t, x.ready(), "False PermissionDenied: spec.namespaceSelector matches no namespace in which")
		assert.Empty(t, x.source().Status.Namespaces)

		allowed.Store("open", true)
		allowed.Store("red", true)
		time.Sleep(time.Minute)
		assert.Equal(t, []string{"open"}, x.source().Status.Namespaces)
		assert.Equal(t, []string{"open"}, x.config().APIServer.Namespaces)
	})
}

func TestAnEmptySelectorTakesOneWatchIfTheAccountMayReadEverywhere(t *testing.T) {
	apiServerTest(t, func(t *testing.T, x *fixture) {
		x.permit().Store("", true)
		x.addSource("namespaceSelector: {}")
		x.Start(NewAPIServer)
		assert.Equal(t, []string{"closed", "open", "red"}, x.source().Status.Namespaces)
		assert.Equal(t, []string{""}, x.config().APIServer.Namespaces)
	})
}

func (x *fixture) addKnativesSource(finalizers ...string) {
	x.addKnatives(metav1.ObjectMeta{
		Namespace: "shop", Name: "theirs", Labels: map[string]string{"eventing.knative.dev/source": "apiserver-source-controller"},
		OwnerReferences: []metav1.OwnerReference{*metav1.NewControllerRef(x.addSource(""), kinds.APIServerSource.GroupVersionKind())},
		Finalizers:      finalizers,
	})
}

func TestOurPodWaitsWhileKnativesDeploymentIsGoing(t *testing.T) {
	apiServerTest(t, func(t *testing.T, x *fixture) {
		x.addKnativesSource(metav1.FinalizerDeleteDependents)
		x.Start(NewAPIServer)
		x.startPod()
		assert.NotNil(t, Get(t, x.Kube.AppsV1().Deployments("shop"), "theirs").DeletionTimestamp)
		assert.Equal(t, sourcepod.KnativeHolder, x.record().Annotations[sourcepod.HolderAnnotation])
		assert.Contains(t, x.ready(), "Unknown AdapterStarting")
	})
}

func TestKnativesDeploymentIsReplacedOnceOurPodStandsBy(t *testing.T) {
	apiServerTest(t, func(t *testing.T, x *fixture) {
		x.addKnativesSource()
		x.Start(NewAPIServer)
		assert.Equal(t, sourcepod.KnativeHolder, x.record().Annotations[sourcepod.HolderAnnotation])

		x.Requests()
		x.startPod()
		const record = "update secrets shop/a-apiserversource-progress"
		assert.Equal(t, []string{"create pods shop/p", record, "update deployments shop/theirs", "delete deployments shop/theirs", record},
			slices.DeleteFunc(x.Writes(), func(write string) bool { return write == "update apiserversources/status shop/a" }))
		assert.NotContains(t, x.record().Annotations, sourcepod.HolderAnnotation)
		assert.Contains(t, x.record().Annotations, sourcepod.HandoverAnnotation)
	})
}
