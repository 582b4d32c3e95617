package exportspec

import (
	"net/netip"
	"slices"

	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/ptr"

	networkingv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/networking/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/rules/export/targetgroup"
)

// Pod names the pod behind an endpoint. UID may be empty.
type Pod struct {
	types.NamespacedName

	UID types.UID
}

// WaitingPod returns the pod of an endpoint that is not ready yet, and so may be waiting at the readiness gate. It ignores a
// pod in another namespace, since a tenant can write any slice.
func WaitingPod(namespace string, e discoveryv1.Endpoint) (Pod, bool) {
	// With publishNotReadyAddresses only "serving" tells.
	isReady := ptr.Deref(e.Conditions.Ready, true) && ptr.Deref(e.Conditions.Serving, true)
	ref := e.TargetRef
	if isReady || IsTerminating(e) || ref == nil || ref.Kind != "Pod" || ref.Name == "" || ref.Namespace != "" && ref.Namespace != namespace {
		return Pod{}, false
	}
	return Pod{types.NamespacedName{Namespace: namespace, Name: ref.Name}, ref.UID}, true
}

// WaitingPods returns the only pods that have to be read.
func WaitingPods(all []*discoveryv1.EndpointSlice) map[Pod]bool {
	pods := map[Pod]bool{}
	for _, slice := range all {
		for _, endpoint := range slice.Endpoints {
			if pod, isWaiting := WaitingPod(slice.Namespace, endpoint); isWaiting {
				pods[pod] = true
			}
		}
	}
	return pods
}

// IsGated reports whether stored is this pod, and declares the readiness gate.
func (p Pod) IsGated(stored *corev1.Pod) bool {
	return (p.UID == "" || p.UID == stored.UID) &&
		slices.Contains(stored.Spec.ReadinessGates, corev1.PodReadinessGate{ConditionType: networkingv1alpha1.ReadinessGate})
}

// Gate is the state of a readiness gate. The zero value means that it is not known yet.
type Gate struct {
	Status          corev1.ConditionStatus
	Reason, Message string
}

// gates is ordered from the worst to the best.
var gates = []struct {
	Gate

	health targetgroup.Health
}{
	{Gate{corev1.ConditionFalse, "Unhealthy", "the pod fails the health check of its target group"}, targetgroup.Unhealthy},
	{Gate{corev1.ConditionFalse, "TargetNotFound", "the pod is not in its target group yet; see the ServiceExport's conditions"}, targetgroup.NotFound},
	{Gate{corev1.ConditionFalse, "Initial", "the first health checks of its target group are under way"}, targetgroup.Initial},
	{Gate{}, ""},
	// An export that nobody imports must not stall a rollout.
	{Gate{corev1.ConditionTrue, "Unused", "no Lattice service uses the pod's target group, so nothing checks it"}, targetgroup.Unused},
	{Gate{corev1.ConditionTrue, "HealthCheckUnavailable", "the pod's target group has no health check"}, targetgroup.Unavailable},
	{Gate{corev1.ConditionTrue, "Healthy", "the pod passes the health check of its target group"}, targetgroup.Healthy},
}

// GateFor returns the gate of a pod whose targets are in these states, where "" is one that has not been read. The worst decides.
func GateFor(healths []targetgroup.Health) Gate {
	const notFound = 1
	if len(healths) == 0 {
		return Gate{}
	}
	worst := len(gates) - 1
	for _, health := range healths {
		rank := notFound // A draining target, or one in a state that AWS adds later, gets no traffic either.
		for i, g := range gates {
			if g.health == health {
				rank = i
			}
		}
		worst = min(worst, rank)
	}
	return gates[worst].Gate
}

// Healths returns the states of each gated pod's targets.
func (p Plan) Healths(groups []targetgroup.GroupStatus) map[Pod][]targetgroup.Health {
	healths, podAt := map[Pod][]targetgroup.Health{}, map[netip.Addr]Pod{}
	for _, group := range p.Wanted.Groups {
		var read map[targetgroup.Target]targetgroup.Health
		if i := slices.IndexFunc(groups, func(g targetgroup.GroupStatus) bool { return g.Wanted && g.Shape == group.Shape }); i >= 0 {
			read = groups[i].Health
		}
		for _, target := range group.Gated {
			healths[p.gates[target]] = append(healths[p.gates[target]], read[target])
			podAt[target.Addr()] = p.gates[target]
		}
	}
	for _, group := range groups {
		for target, health := range group.Health {
			if pod, isGated := podAt[target.Addr()]; isGated && !group.Wanted {
				healths[pod] = append(healths[pod], health)
			}
		}
	}
	return healths
}
