package consumercontroller

import (
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/millrace-dev/millrace/pkg/internal/base/backoff"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
)

const (
	firstBackoff = 5 * time.Second
	// A Pod that has lasted for longestBackoff twice over starts the count again.
	longestBackoff = 5 * time.Minute
)

// memory is what one run for a consumer leaves to the next. Losing it costs a repeated request, or a shorter wait.
type memory struct {
	// deleted holds the Pods that we have deleted, of which the cache may not know that yet.
	deleted map[types.UID]metav1.Time
	ends    map[string]ends
}

// ends counts how often in a row a partition's Pod has ended.
type ends struct {
	count     int
	last      types.UID
	notBefore time.Time
}

// recall returns the Pods as they are known to be, and for each partition when one that has ended may be replaced.
func (m *memory) recall(cached []*corev1.Pod) (pods []*corev1.Pod, notBefore map[string]time.Time) {
	pods, notBefore = slices.Clone(cached), map[string]time.Time{}
	deleted := map[types.UID]metav1.Time{}
	for i, pod := range pods {
		if at, known := m.deleted[pod.UID]; known && pod.DeletionTimestamp == nil {
			deleted[pod.UID], pods[i] = at, pod.DeepCopy()
			pods[i].DeletionTimestamp = &at
		} else if cluster.HasPodEnded(pod) && pod.DeletionTimestamp == nil {
			notBefore[pod.Labels[names.PartitionLabel]] = m.countEnd(pod)
		}
	}
	m.deleted = deleted
	return pods, notBefore
}

// countEnd returns when a Pod that has ended may be replaced: the first at once, later ones with backoff.
// The Pod stays during a wait, and so do its logs.
func (m *memory) countEnd(pod *corev1.Pod) time.Time {
	partition := pod.Labels[names.PartitionLabel]
	e := m.ends[partition]
	if e.last == pod.UID {
		return e.notBefore
	}
	if time.Since(pod.CreationTimestamp.Time) > 2*longestBackoff {
		e.count = 0
	}
	e.last, e.notBefore = pod.UID, time.Now()
	if e.count > 0 {
		e.notBefore = e.notBefore.Add(backoff.Doubled(firstBackoff, e.count-1, longestBackoff))
	}
	e.count++
	if m.ends == nil {
		m.ends = map[string]ends{}
	}
	m.ends[partition] = e
	return e.notBefore
}
