package watch

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// unstarted returns a cache whose first list will have two red objects.
func unstarted(t *testing.T) *Cache[*corev1.ConfigMap] {
	source, informer := newSource(t, &corev1.ConfigMap{})
	source.Add(configMap("first", "red", ""))
	source.Add(configMap("second", "red", ""))
	return NewCache(informer, Options[*corev1.ConfigMap]{
		Indexes: map[string]func(*corev1.ConfigMap) []string{"colour": func(m *corev1.ConfigMap) []string { return []string{m.Data["colour"]} }},
	})
}

var reads = map[string]func(context.Context, *Cache[*corev1.ConfigMap]) (found bool){
	"Get": func(ctx context.Context, c *Cache[*corev1.ConfigMap]) bool {
		_, exists := c.Get(ctx, "ns", "second")
		return exists
	},
	"List": func(ctx context.Context, c *Cache[*corev1.ConfigMap]) bool {
		return len(c.List(ctx, "colour", "red")) == 2
	},
}

func TestAReadWaitsForTheFirstList(t *testing.T) {
	for name, read := range reads {
		synctest.Test(t, func(t *testing.T) {
			c := unstarted(t)
			time.AfterFunc(time.Second, func() { c.RunWithContext(t.Context()) })
			assert.True(t, read(t.Context(), c), name)
		})
	}
}

func TestWorkFailsAndCanSendNothingAfterAReadHasGivenUp(t *testing.T) {
	for name, read := range reads {
		synctest.Test(t, func(t *testing.T) {
			err := Attempt(t.Context(), time.Minute, func(ctx context.Context) error {
				step, cancel := context.WithTimeout(ctx, time.Second)
				defer cancel()
				read(step, unstarted(t))
				assert.Error(t, ctx.Err(), "%s: the whole attempt ends, not only its step", name)
				return nil
			})
			require.ErrorIs(t, err, ErrNotSynced, name)
			assert.ErrorContains(t, err, "ConfigMap", name)
		})
	}
}

func TestAbsenceFromAnUnsyncedCacheSatisfiesNoWait(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		c := unstarted(t)
		assert.False(t, Until(ctx, func(ctx context.Context) bool { return !reads["Get"](ctx, c) }))
	})
}

func TestAnUnsyncedNamedCacheDoesNotAnswerNotFound(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		_, informer := newSource(t, &metav1.PartialObjectMetadata{})
		_, err := NewNamed[*corev1.Secret](ctx, informer, corev1.Resource("secrets"), nil).Read(ctx, "ns", "any")
		assert.ErrorIs(t, err, ErrNotSynced)
	})
}

func TestAFollowerMayReadItsCacheDuringTheFirstList(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, complete := unstarted(t), make(chan bool, 2)
		c.Follow(t.Context(), func(*corev1.ConfigMap) { complete <- reads["List"](t.Context(), c) })
		go c.RunWithContext(t.Context())
		assert.True(t, <-complete)
		assert.True(t, <-complete)
	})
}
