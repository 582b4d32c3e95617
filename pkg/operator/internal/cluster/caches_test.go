package cluster

import (
	"fmt"
	"reflect"
	"runtime"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	extensionsfake "k8s.io/apiextensions-apiserver/pkg/client/clientset/clientset/fake"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	kuberuntime "k8s.io/apimachinery/pkg/runtime"
	dynamicfake "k8s.io/client-go/dynamic/fake"
	"k8s.io/client-go/informers"
	"k8s.io/client-go/kubernetes/fake"
	clienttesting "k8s.io/client-go/testing"

	millracefake "github.com/millrace-dev/millrace/pkg/generated/clientset/versioned/fake"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
)

func TestOnlyALongFirstListHasItsMemoryGivenBack(t *testing.T) {
	for count, collections := range map[int]uint32{10: 0, 2000: 1} {
		var secrets []kuberuntime.Object
		for i := range count {
			secrets = append(secrets, &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Name: fmt.Sprint("s", i)}})
		}
		informer := informers.NewSharedInformerFactory(fake.NewSimpleClientset(secrets...), 0).Core().V1().Secrets().Informer()
		go informer.RunWithContext(t.Context())

		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		releaseFirstList(t.Context(), informer)
		runtime.ReadMemStats(&after)
		assert.Equal(t, collections, after.NumForcedGC-before.NumForcedGC, "for %d Secrets", count)
	}
}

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
