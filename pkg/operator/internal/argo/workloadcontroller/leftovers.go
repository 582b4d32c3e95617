package workloadcontroller

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/contract/revision"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/argospec"
	"github.com/millrace-dev/millrace/pkg/operator/internal/argo"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/podreports"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/operand"
)

// leftoversLabel marks a pod that removes the queues, sessions and hooks that have left the spec.
const leftoversLabel = "millrace.dev/leftovers"

func isRemover(m podreports.Member) bool { return m.Labels[leftoversLabel] == "true" }

// removeLeftovers marks each revision that leaves something on a server as it starts to run. Once another is current,
// a pod of the marked one, which alone has the keys, removes what is no longer wanted. waits means that such a pod runs.
func (c *workloadController) removeLeftovers(ctx context.Context, s *state) (waits bool, err error) {
	s.History = c.cluster.History(ctx, c.kind.Series(s.object))
	running := s.History.Get(s.Runs())
	if running != nil && !running.HasLeftovers() && s.target != nil && len(s.target.Leftovers) > 0 && s.Target() == running {
		err = c.markers(s).SetLeftovers(ctx, running, true)
	}
	var wanted []string
	for _, r := range s.History.Revisions {
		if !r.HasLeftovers() || r == running || running == nil || running != s.History.Current() || s.hasPodsOf(r) {
			continue
		}
		pod, removalErr := c.removeLeftoversOf(ctx, s, r)
		err = errors.Join(err, removalErr)
		if pod != "" {
			wanted = append(wanted, pod)
		}
	}
	// This also stops a removal that an edit or an undo has overtaken.
	for _, m := range s.removers {
		if !slices.Contains(wanted, m.Name) {
			err = errors.Join(err, argo.DeletePod(ctx, c.cluster, m.Pod))
		}
	}
	return len(wanted) > 0, err
}

func (s *state) hasPodsOf(r *revision.Revision) bool {
	return slices.ContainsFunc(s.Pods, func(pod *corev1.Pod) bool {
		return revision.NumberIn(pod.Labels) == r.Number && !cluster.HasPodEnded(pod)
	})
}

// removeLeftoversOf returns the name of the pod that is at work, if one is.
func (c *workloadController) removeLeftoversOf(ctx context.Context, s *state, r *revision.Revision) (pod string, err error) {
	current, err := c.open(ctx, s, s.History.Current())
	if err != nil {
		return "", err
	}
	p, err := c.open(ctx, s, r)
	if _, lost := errors.AsType[*revision.LostCopyError](err); lost {
		return "", c.giveUpLeftovers(ctx, s, r, err.Error())
	} else if err != nil {
		return "", err
	}
	gone := maps.Clone(p.spec.Leftovers)
	maps.DeleteFunc(gone, func(leftover, _ string) bool { return current.spec.Wants(leftover) })
	if len(gone) == 0 {
		return "", c.markers(s).SetLeftovers(ctx, r, false)
	}
	if current.spec.Err() != nil || s.stillWants(gone) {
		return "", nil
	}

	made, err := c.ensurePod(ctx, p.leftoversPod(gone))
	if err != nil || made.DeletionTimestamp != nil {
		return "", err
	}
	members := slices.DeleteFunc(slices.Clone(s.removers), func(m podreports.Member) bool { return m.UID != made.UID })
	switch left := time.Until(made.CreationTimestamp.Add(cleanUpTime)); {
	case len(members) > 0 && members[0].Health != nil && members[0].Health.Finished:
		return "", c.markers(s).SetLeftovers(ctx, r, false)
	case left > 0:
		sweep.After(ctx, left)
		return made.Name, nil
	}
	return "", c.giveUpLeftovers(ctx, s, r, cmp.Or(faultsOf(members), operand.PodObstacle(podreports.Pods(members)), "no pod finished in time"))
}

// stillWants reports whether the spec as it stands has any of the leftovers. It may have failed to roll out, or
// have been undone, and their messages then wait for the edit that mends it.
func (s *state) stillWants(leftovers map[string]string) bool {
	return s.live != nil && slices.ContainsFunc(slices.Collect(maps.Keys(leftovers)), s.live.Wants)
}

func (c *workloadController) giveUpLeftovers(ctx context.Context, s *state, r *revision.Revision, cause string) error {
	if err := c.markers(s).SetLeftovers(ctx, r, false); err != nil {
		return err
	}
	c.objects.EventsOf(s.object).Warningf("CleanUpFailed", "Queues, sessions or hooks of revision %d are left behind: %s", r.Number, cause)
	return nil
}

// leftoversPod returns the pod that removes gone. It has a bus only to read which hooks are ours. What else is there belongs to the pods that serve.
func (p pods) leftoversPod(gone map[string]string) *corev1.Pod {
	var args []string
	for _, leftover := range slices.Sorted(maps.Keys(gone)) {
		if key, isHook := strings.CutPrefix(leftover, argospec.HookLeftover); isHook {
			args = append(args, "--hook="+key)
		}
	}
	if len(args) == 0 {
		p.bus = eventsv1alpha1.BusConfig{}
	}
	for _, event := range slices.Compact(slices.Sorted(maps.Values(gone))) {
		args = append(args, "--only="+argo.Literal(event))
	}
	pod := p.cleanUpPod(p.kind.DeploymentName(p.owner)+"-clean-up-"+strconv.Itoa(int(p.revision.Number)), leftoversLabel)
	pod.OwnerReferences = []metav1.OwnerReference{p.kind.Owner(p.owner)}
	pod.Spec.Containers[0].Args = append(pod.Spec.Containers[0].Args, args...)
	return pod
}
