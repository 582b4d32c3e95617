package watch

import (
	"context"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/tools/cache"
	cachetesting "k8s.io/client-go/tools/cache/testing"
)

func configMap(name, colour, version string) *corev1.ConfigMap {
	return &corev1.ConfigMap{
		ObjectMeta: metav1.ObjectMeta{Namespace: "ns", Name: name, ResourceVersion: version},
		Data:       map[string]string{"colour": colour},
	}
}

// newSource numbers its events from 1.
func newSource(t *testing.T, like runtime.Object) (*cachetesting.FakeControllerSource, cache.SharedIndexInformer) {
	source := cachetesting.NewFakeControllerSource()
	t.Cleanup(source.Shutdown)
	return source, cache.NewSharedIndexInformer(source, like, 0, cache.Indexers{})
}

func withCache(t *testing.T, test func(*testing.T, *cachetesting.FakeControllerSource, *Cache[*corev1.ConfigMap])) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		source, informer := newSource(t, &corev1.ConfigMap{})
		c := NewCache(informer, Options[*corev1.ConfigMap]{
			Indexes: map[string]func(*corev1.ConfigMap) []string{"colour": func(m *corev1.ConfigMap) []string { return []string{m.Data["colour"]} }},
		})
		go c.RunWithContext(t.Context())
		source.Add(configMap("first", "red", ""))
		time.Sleep(time.Second)
		test(t, source, c)
	})
}

func TestAReaderIsWokenByWhatItReadAndNothingElse(t *testing.T) {
	withCache(t, func(t *testing.T, source *cachetesting.FakeControllerSource, c *Cache[*corev1.ConfigMap]) {
		var woken atomic.Bool
		observer := NewObserver(func() { woken.Store(true) })
		wakes := func(change *corev1.ConfigMap) bool {
			source.Modify(change)
			synctest.Wait()
			return woken.Swap(false)
		}
		ctx := observer.Begin(t.Context())
		c.Get(ctx, "ns", "absent")
		c.List(ctx, "colour", "red")

		assert.False(t, wakes(configMap("other", "blue", "")))
		assert.True(t, wakes(configMap("absent", "blue", "")), "an object that it missed appears")
		assert.True(t, wakes(configMap("other", "red", "")), "an object joins its list")
		assert.True(t, wakes(configMap("first", "blue", "")), "an object leaves its list")

		observer.Reset()
		assert.False(t, wakes(configMap("absent", "red", "")))
		assert.Empty(t, c.signals.observers)
	})
}

func TestOurWriteShowsUntilTheInformerPassesIt(t *testing.T) {
	withCache(t, func(t *testing.T, source *cachetesting.FakeControllerSource, c *Cache[*corev1.ConfigMap]) {
		c.Wrote(configMap("first", "blue", "3"))
		source.Modify(configMap("first", "green", "")) // Version 2 is older than ours.
		synctest.Wait()
		assert.Empty(t, c.List(t.Context(), "colour", "green"))
		assert.Len(t, c.List(t.Context(), "colour", "blue"), 1)

		source.Modify(configMap("first", "blue", ""))
		source.Delete(configMap("first", "blue", ""))
		synctest.Wait()
		c.Wrote(configMap("first", "blue", "3"))
		_, exists := c.Get(t.Context(), "ns", "first")
		assert.False(t, exists, "an answer that comes late does not bring a deleted object back")
	})
}

func TestAWriteWhoseEventNeverComesStopsShowing(t *testing.T) {
	withCache(t, func(t *testing.T, _ *cachetesting.FakeControllerSource, c *Cache[*corev1.ConfigMap]) {
		c.Wrote(configMap("lost", "red", "9"))
		start := time.Now()
		require.True(t, Until(t.Context(), func(ctx context.Context) bool {
			_, exists := c.Get(ctx, "ns", "lost")
			return !exists
		}))
		assert.Equal(t, writtenLifetime, time.Since(start))
	})
}

func TestANamedObjectIsFetchedOnceForEachVersionAndNoOtherIsHeld(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		source, informer := newSource(t, &metav1.PartialObjectMetadata{})
		var fetched []string
		named := NewNamed(t.Context(), informer, corev1.Resource("configmaps"), func(_ context.Context, _, name string) (*corev1.ConfigMap, error) {
			fetched = append(fetched, name)
			return configMap(name, "red", "2"), nil
		})
		go named.RunWithContext(t.Context())
		store := func(name string) {
			source.Modify(&metav1.PartialObjectMetadata{ObjectMeta: metav1.ObjectMeta{Namespace: "ns", Name: name, Annotations: map[string]string{"a": "canary"}}})
			time.Sleep(time.Second)
		}
		read := func(name string) error {
			_, err := named.Read(t.Context(), "ns", name)
			return err
		}
		store("unnamed")
		store("named")

		require.NoError(t, read("named"))
		require.NoError(t, read("named"))
		assert.True(t, apierrors.IsNotFound(read("absent")))
		store("named")
		require.NoError(t, read("named"))
		assert.Equal(t, []string{"named", "named"}, fetched)

		unnamed, _ := named.Get(t.Context(), "ns", "unnamed")
		assert.Empty(t, unnamed.Annotations)
	})
}
