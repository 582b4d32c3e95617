package monitoring

import (
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/openshift/library-go/pkg/controller/factory"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	dynamicfake "k8s.io/client-go/dynamic/fake"
	clienttesting "k8s.io/client-go/testing"

	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
	. "github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest"
)

func build(ctx context.Context, c *cluster.Cluster) factory.Controller {
	keeper := New(ctx, c)
	return controller.New(c, controller.Definition{
		Name: "test", Caches: []factory.Informer{c.CRDs()}, WhileUnmanaged: true,
		Sync: func(ctx context.Context, pass *controller.Pass) error {
			pass.Status = controller.StatusOf(keeper.Sync(ctx, pass))
			return nil
		},
	})
}

var version = schema.GroupVersion{Group: "monitoring.coreos.com", Version: "v1"}

var allKinds = []string{"ServiceMonitor", "PodMonitor", "PrometheusRule"}

func install(f *Fake, kinds ...string) {
	for _, kind := range kinds {
		plural := strings.ToLower(kind) + "s"
		crd := Parse[apiextensionsv1.CustomResourceDefinition](f.T, `{metadata: {name: `+plural+`.monitoring.coreos.com},
  spec: {group: monitoring.coreos.com, scope: Namespaced, names: {kind: `+kind+`, plural: `+plural+`}, versions: [{name: v1, served: true, storage: true}]}}`)
		f.Establish(crd)
	}
	f.Settle()
}

func client(f *Fake, resource string) Foreign {
	return f.Custom(version.WithResource(resource), f.Namespace)
}

func count(f *Fake, resource string) int {
	list, err := f.Dynamic.Resource(version.WithResource(resource)).List(f.T.Context(), metav1.ListOptions{})
	require.NoError(f.T, err)
	return len(list.Items)
}

func assertAtRest(f *Fake) {
	f.T.Helper()
	f.Requests()
	time.Sleep(time.Hour)
	assert.Empty(f.T, f.Requests())
}

func TestObjectsAppearWithTheirAPIsAndThenCostNoRequest(t *testing.T) {
	Test(t, func(t *testing.T, f *Fake) {
		stop := f.Start(build)
		assert.Contains(t, f.Condition(conditionType), "False APIMissing: no CRD of the Prometheus operator defines ServiceMonitor, PodMonitor, PrometheusRule;")
		assertAtRest(f)

		install(f, "PodMonitor")
		assert.Contains(t, f.Condition(conditionType), "defines ServiceMonitor, PrometheusRule;")
		assert.Equal(t, 8, count(f, "podmonitors"))
		install(f, "ServiceMonitor", "PrometheusRule")
		assert.Contains(t, f.Condition(conditionType), "True")
		assert.Equal(t, 2, count(f, "servicemonitors")+count(f, "prometheusrules"))
		assertAtRest(f)

		stop()
		f.Start(build)
		assert.Empty(t, f.Requests())
	})
}

func TestAnEditOrADeletionIsUndoneAndAUsersOwnFieldsStay(t *testing.T) {
	Test(t, func(t *testing.T, f *Fake) {
		install(f, allKinds...)
		f.Start(build)
		monitors := client(f, "podmonitors")
		want := Get(t, monitors, "millrace-sources")
		require.NoError(t, unstructured.SetNestedField(want.Object, int64(9), "spec", "sampleLimit"))
		Edit(t, monitors, "millrace-sources", func(m *unstructured.Unstructured) {
			require.NoError(t, unstructured.SetNestedField(m.Object, "b", "spec", "selector", "matchLabels", "a"))
			require.NoError(t, unstructured.SetNestedField(m.Object, int64(9), "spec", "sampleLimit"))
			unstructured.RemoveNestedField(m.Object, "spec", "namespaceSelector")
		})
		Delete(t, monitors, "millrace-buses")
		f.Settle()
		assert.Equal(t, want.Object["spec"], Get(t, monitors, "millrace-sources").Object["spec"])
		assert.True(t, Exists(t, monitors, "millrace-buses"))
		assertAtRest(f)
	})
}

func TestACRDThatChangesWhatIsWrittenCausesNoLoop(t *testing.T) {
	Test(t, func(t *testing.T, f *Fake) {
		fake, _ := f.Dynamic.(*dynamicfake.FakeDynamicClient)
		fake.PrependReactor("create", "podmonitors", func(action clienttesting.Action) (bool, runtime.Object, error) {
			create, _ := action.(clienttesting.CreateActionImpl)
			object, _ := create.Object.(*unstructured.Unstructured)
			return false, nil, unstructured.SetNestedField(object.Object, "default", "spec", "selector", "added")
		})
		install(f, allKinds...)
		f.Requests()
		f.Start(build)
		assert.Len(t, f.Requests(), 10)
		assert.Contains(t, Get(t, client(f, "podmonitors"), "millrace-buses").Object["spec"].(map[string]any)["selector"], "added")
		assertAtRest(f)
	})
}

func TestLabelsFollowTheSpecAndOthersStay(t *testing.T) {
	Test(t, func(t *testing.T, f *Fake) {
		install(f, allKinds...)
		f.Configure(func(spec *operatorv1alpha1.MillraceSpec) {
			spec.Monitoring.Labels = map[string]string{"release": "a", "old": ""}
		})
		f.Start(build)
		rules := client(f, "prometheusrules")
		Edit(t, rules, "millrace", func(r *unstructured.Unstructured) {
			require.NoError(t, unstructured.SetNestedField(r.Object, "x", "metadata", "labels", "theirs"))
		})
		f.Configure(func(spec *operatorv1alpha1.MillraceSpec) { spec.Monitoring.Labels = map[string]string{"release": "b"} })
		assert.Equal(t, map[string]string{"app.kubernetes.io/managed-by": "millrace", "release": "b", "theirs": "x"}, Get(t, rules, "millrace").GetLabels())
		assertAtRest(f)
	})
}

func TestDisabledAndRemovedDeleteAndUnmanagedChangesNothing(t *testing.T) {
	Test(t, func(t *testing.T, f *Fake) {
		install(f, allKinds...)
		f.Start(build)
		f.Configure(func(spec *operatorv1alpha1.MillraceSpec) {
			spec.Monitoring.Alerts = operatorv1alpha1.MonitoringDisabled
		})
		assert.Zero(t, count(f, "prometheusrules"))
		assert.Contains(t, f.Condition(conditionType), "True")

		f.SetState(operatorv1.Unmanaged)
		Delete(t, client(f, "podmonitors"), "millrace-buses")
		f.Settle()
		assert.Equal(t, 7, count(f, "podmonitors"))

		f.SetState(operatorv1.Removed)
		assert.Zero(t, count(f, "podmonitors")+count(f, "servicemonitors"))
		assert.Contains(t, f.Condition(conditionType), "False Disabled")
		assertAtRest(f)
	})
}

func TestSomeoneElsesObjectIsNamedAndNeverTouched(t *testing.T) {
	Test(t, func(t *testing.T, f *Fake) {
		install(f, allKinds...)
		rules := client(f, "prometheusrules")
		theirs := Create(t, rules, Parse[unstructured.Unstructured](t, `{apiVersion: monitoring.coreos.com/v1, kind: PrometheusRule, metadata: {name: millrace}, spec: {groups: []}}`))
		f.Start(build)
		assert.Contains(t, f.Condition(conditionType), "False ApplyFailed: PrometheusRule millrace: someone else made it")
		assert.Equal(t, 8, count(f, "podmonitors"))
		assertAtRest(f)
		f.SetState(operatorv1.Removed)
		assert.Equal(t, theirs, Get(t, rules, "millrace"))
	})
}

func TestARefusedWriteIsShownAndTriedAgain(t *testing.T) {
	Test(t, func(t *testing.T, f *Fake) {
		install(f, allKinds...)
		f.Refuse("create prometheusrules", errors.New("the webhook says no"))
		f.Start(build)
		assert.Contains(t, f.Condition(conditionType), "the webhook says no")
		assert.Contains(t, f.Condition("TestControllerDegraded"), "False")
		f.Refuse("", nil)
		time.Sleep(retryAfter)
		f.Settle()
		assert.Contains(t, f.Condition(conditionType), "True")
	})
}
