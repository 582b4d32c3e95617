package consumercontroller

import (
	"cmp"
	"maps"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
)

// settleTime is how long a new Pod must stay ready before the next is replaced. One without
// a readiness probe is ready from its start, even if it is about to crash.
const settleTime = 3 * time.Second

// plan is what to do about a consumer's Pods now. No partition is both in create and has a Pod.
type plan struct {
	create []partition
	remove []removal
	// recheck is the time until something falls due, or zero.
	recheck time.Duration
}

type removal struct {
	pod *corev1.Pod
	why string
	// successor is set where the Pod goes only because its spec has changed.
	successor *partition
}

// observation is what a plan follows from.
type observation struct {
	partitions []partition
	// pods holds the consumer's, by partition, the one most worth keeping first.
	pods map[string][]*corev1.Pod
	// notBefore holds back the replacement of a Pod that has ended, by partition.
	notBefore map[string]time.Time
	now       time.Time
}

func observe(partitions []partition, pods []*corev1.Pod, notBefore map[string]time.Time, now time.Time) observation {
	o := observation{partitions: partitions, pods: map[string][]*corev1.Pod{}, notBefore: notBefore, now: now}
	for _, pod := range pods {
		o.pods[pod.Labels[names.PartitionLabel]] = append(o.pods[pod.Labels[names.PartitionLabel]], pod)
	}
	for _, several := range o.pods {
		slices.SortFunc(several, func(a, b *corev1.Pod) int {
			return cmp.Or(cmp.Compare(rank(a), rank(b)), a.CreationTimestamp.Compare(b.CreationTimestamp.Time), cmp.Compare(a.Name, b.Name))
		})
	}
	return o
}

// rank is lowest for the Pod most worth keeping.
func rank(pod *corev1.Pod) int {
	switch {
	case pod.DeletionTimestamp != nil:
		return 3
	case cluster.HasPodEnded(pod):
		return 2
	case !isReady(pod):
		return 1
	}
	return 0
}

func (o observation) plan() plan {
	var p plan
	// isIdle means that no replacement is under way, and outdated lists the running Pods that wait for one.
	isIdle, outdated, wanted := true, []removal{}, map[string]bool{}
	for i, part := range o.partitions {
		wanted[part.name] = part.spec != nil
		if part.spec == nil {
			continue
		}
		pods := o.pods[part.name]
		if len(pods) == 0 {
			if part.fault == nil {
				p.create, isIdle = append(p.create, part), false
			}
			continue
		}
		p.removeAll(pods[1:], "its partition has another Pod")
		isOutdated := pods[0].Labels[names.SpecHashLabel] != part.spec.hash
		replacement := removal{pod: pods[0], why: "its PodSpec has changed", successor: &o.partitions[i]}
		switch pod := pods[0]; {
		case pod.DeletionTimestamp != nil:
			isIdle = false
		case part.fault != nil: // A Pod that cannot be replaced is better than none.
		case isOutdated && (cluster.HasPodEnded(pod) || hasNotStarted(pod)):
			p.remove, isIdle = append(p.remove, replacement), false
		case isOutdated:
			outdated = append(outdated, replacement)
		case cluster.HasPodEnded(pod):
			isIdle = false
			if wait := o.notBefore[part.name].Sub(o.now); wait > 0 {
				p.recheckIn(wait)
			} else {
				p.remove = append(p.remove, removal{pod: pod, why: "it has ended"})
			}
		case !isReady(pod) || len(pods) > 1:
			isIdle = false
		}
	}
	for _, name := range slices.Sorted(maps.Keys(o.pods)) {
		if !wanted[name] {
			p.removeAll(o.pods[name], "its partition is gone, has no PodSpec, or is no longer served")
		}
	}
	if !isIdle || len(outdated) == 0 {
		return p
	}
	if wait := o.lastReady().Add(settleTime).Sub(o.now); wait > 0 {
		p.recheckIn(wait)
		return p
	}
	// One that is not ready consumes least, and after a bad edit it is the one to mend.
	next := max(0, slices.IndexFunc(outdated, func(r removal) bool { return !isReady(r.pod) }))
	p.remove = append(p.remove, outdated[next])
	return p
}

// lastReady returns when the last of the current Pods became ready.
func (o observation) lastReady() (last time.Time) {
	for _, part := range o.partitions {
		for _, pod := range o.pods[part.name] {
			isCurrent := isReady(pod) && part.spec != nil && pod.Labels[names.SpecHashLabel] == part.spec.hash
			for _, c := range pod.Status.Conditions {
				if isCurrent && c.Type == corev1.PodReady && c.LastTransitionTime.After(last) {
					last = c.LastTransitionTime.Time
				}
			}
		}
	}
	return last
}

func (p *plan) removeAll(pods []*corev1.Pod, why string) {
	for _, pod := range pods {
		if pod.DeletionTimestamp == nil {
			p.remove = append(p.remove, removal{pod: pod, why: why})
		}
	}
}

func (p *plan) recheckIn(wait time.Duration) { p.recheck = min(cmp.Or(p.recheck, wait), wait) }

// hasNotStarted reports whether no container runs yet. The phase is not enough: a Pod stays Pending while one of several runs.
func hasNotStarted(pod *corev1.Pod) bool {
	return pod.Status.Phase == corev1.PodPending &&
		!slices.ContainsFunc(pod.Status.ContainerStatuses, func(c corev1.ContainerStatus) bool { return c.State.Running != nil })
}

func isReady(pod *corev1.Pod) bool { return cluster.IsPodReady(pod) && !cluster.HasPodEnded(pod) }
