package cluster

import (
	"context"
	"slices"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/watch"
)

// KnativePods knows which of Knative's own programs still run. It goes by their label app.kubernetes.io/component.
type KnativePods struct {
	cache *watch.Cache[*corev1.Pod]

	mu      sync.Mutex
	stopped map[string]time.Time
}

const byKnativeComponent = "app.kubernetes.io/component"

func lazyKnativePods(ctx context.Context, c Clients) func() *KnativePods {
	return sync.OnceValue(func() *KnativePods {
		k := &KnativePods{stopped: map[string]time.Time{}}
		k.cache = lazily(ctx, c.Kube, c.Kube.CoreV1().Pods(names.KnativeNamespace), everything, watch.Options[*corev1.Pod]{
			Indexes: index(byKnativeComponent, func(pod *corev1.Pod) []string { return []string{pod.Labels[byKnativeComponent]} }),
			Trim:    k.noteAndTrim,
		})()
		return k
	})
}

// noteAndTrim sees each version of a pod before the cache's readers do, so whoever finds a pod gone also finds its end noted.
func (k *KnativePods) noteAndTrim(pod *corev1.Pod) {
	k.mu.Lock()
	defer k.mu.Unlock()
	component := pod.Labels[byKnativeComponent]
	for _, container := range pod.Status.ContainerStatuses {
		if end := container.State.Terminated; end != nil && end.FinishedAt.After(k.stopped[component]) {
			k.stopped[component] = end.FinishedAt.Time
		}
	}
	pod.Annotations, pod.Spec, pod.Status = nil, corev1.PodSpec{}, corev1.PodStatus{Phase: pod.Status.Phase}
}

// Runs reports whether a component has a pod that has not ended. One that is pending or terminating counts.
func (k *KnativePods) Runs(ctx context.Context, component string) bool {
	return slices.ContainsFunc(k.cache.List(ctx, byKnativeComponent, component), func(pod *corev1.Pod) bool {
		return pod.Status.Phase != corev1.PodSucceeded && pod.Status.Phase != corev1.PodFailed
	})
}

// StoppedAt returns when a container of a component last ended, to the second. It is zero unless this process saw that.
func (k *KnativePods) StoppedAt(component string) time.Time {
	k.mu.Lock()
	defer k.mu.Unlock()
	return k.stopped[component]
}
