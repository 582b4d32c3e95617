package cluster

import (
	"fmt"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	kuberuntime "k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/informers"
	"k8s.io/client-go/kubernetes/fake"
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
