package cluster

import (
	"reflect"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	extensionsfake "k8s.io/apiextensions-apiserver/pkg/client/clientset/clientset/fake"
	kuberuntime "k8s.io/apimachinery/pkg/runtime"
	dynamicfake "k8s.io/client-go/dynamic/fake"
	"k8s.io/client-go/kubernetes/fake"
	clienttesting "k8s.io/client-go/testing"

	millracefake "github.com/millrace-dev/millrace/pkg/generated/clientset/versioned/fake"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
)

func TestEveryKindOfCacheHasItsWatch(t *testing.T) {
	caches := reflect.ValueOf(newCaches(t.Context(), Clients{
		Kube: fake.NewSimpleClientset(), Millrace: millracefake.NewSimpleClientset(),
		Extensions: extensionsfake.NewSimpleClientset(), Dynamic: dynamicfake.NewSimpleDynamicClient(kuberuntime.NewScheme()),
	}))
	for i := range caches.NumField() {
		assert.False(t, caches.Field(i).IsZero(), "add %s to newCaches in cluster/caches.go", caches.Type().Field(i).Name)
	}
}

func TestTheCacheOfRoutesAsksForNoOtherSecret(t *testing.T) {
	kube := fake.NewSimpleClientset()
	caches := newCaches(t.Context(), Clients{
		Kube: kube, Millrace: millracefake.NewSimpleClientset(),
		Extensions: extensionsfake.NewSimpleClientset(), Dynamic: dynamicfake.NewSimpleDynamicClient(kuberuntime.NewScheme()),
	})
	require.NoError(t, caches.RouteSecrets().Wait(t.Context()))
	require.Eventually(t, func() bool { return len(kube.Actions()) == 2 }, time.Minute, time.Millisecond)

	list, _ := kube.Actions()[0].(clienttesting.ListActionImpl)
	watch, _ := kube.Actions()[1].(clienttesting.WatchActionImpl)
	assert.Equal(t, "metadata.name="+names.DispatcherRoutes, list.ListOptions.FieldSelector)
	assert.Equal(t, "metadata.name="+names.DispatcherRoutes, watch.ListOptions.FieldSelector)
}
