package podreports

import (
	"context"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
)

// Watch reads the reports of the pods of one of Argo's kinds.
type Watch struct {
	group *group
	role  string
}

// StartWatch polls the pods of a kind, which role names in lower case, until ctx ends.
func StartWatch(ctx context.Context, c *cluster.Cluster, role string) Watch {
	return Watch{role: role, group: join(ctx, c, role, func(pod *corev1.Pod) bool {
		return pod.Labels[names.ControllerLabel] == names.ArgoController(role)
	})}
}

// Member is a pod and what it says of itself.
type Member struct {
	*corev1.Pod

	// Health is nil while the pod does not answer.
	Health *podstatus.Health
	// awaited means that the first request to the pod is still under way.
	awaited bool
}

// IsReady reports whether the pod is ready and here to stay.
func (m Member) IsReady() bool { return m.DeletionTimestamp == nil && cluster.IsPodReady(m.Pod) }

// Members returns the pods of one object, by name.
func (w Watch) Members(ctx context.Context, namespace, owner string) []Member {
	var members []Member
	for _, pod := range w.group.pods.List(ctx, cluster.ByOwner, cluster.OwnerKey(w.role, namespace, owner)) {
		members = append(members, w.group.member(ctx, pod))
	}
	return members
}

func (g *group) member(ctx context.Context, pod *corev1.Pod) Member {
	g.signals.Observe(ctx, topic{pod: pod.UID})
	g.mu.RLock()
	defer g.mu.RUnlock()
	if p := g.pollerOf(pod); p != nil {
		return Member{Pod: pod, Health: p.health, awaited: !p.asked}
	}
	return Member{Pod: pod}
}

// HoldForFirstAnswers reports whether the object being synced should put off its status. A new operator hears from the
// pods one by one, and a status made from some of them would be wrong.
func HoldForFirstAnswers(ctx context.Context, members []Member) bool {
	const longest = 3 * time.Second
	return slices.ContainsFunc(members, func(m Member) bool { return m.awaited && m.IsReady() }) && sweep.Hold(ctx, longest)
}

// Pods returns the members' pods.
func Pods(members []Member) []*corev1.Pod {
	pods := make([]*corev1.Pod, len(members))
	for i, member := range members {
		pods[i] = member.Pod
	}
	return pods
}
