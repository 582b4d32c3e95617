package consumercontroller

import (
	"context"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	quotas "k8s.io/apiserver/pkg/quota/v1"

	"github.com/millrace-dev/millrace/pkg/internal/base/jsonshape"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
)

// exceeded is the API server's refusal for a quota. It names only the first, and only the resources that are short.
type exceeded struct {
	quota string
	// requested includes the defaults that admission has added to the Pod.
	requested corev1.ResourceList
}

// exceededPattern is anchored, since other refusals quote what a PodSpec says, such as its priorityClassName.
var exceededPattern = regexp.MustCompile(`^pods "[^"]*" is forbidden: exceeded quota: ([^,]+), requested: (\S+), used: `)

func exceededIn(err error) (e exceeded, isQuota bool) {
	if !apierrors.IsForbidden(err) {
		return e, false
	}
	match := exceededPattern.FindStringSubmatch(err.Error())
	if match == nil {
		return e, false
	}
	e = exceeded{quota: match[1], requested: corev1.ResourceList{}}
	for pair := range strings.SplitSeq(match[2], ",") {
		name, text, _ := strings.Cut(pair, "=")
		if jsonshape.CostlyQuantity.MatchString(text) {
			return e, false
		}
		if e.requested[corev1.ResourceName(name)], err = resource.ParseQuantity(text); err != nil {
			return e, false
		}
	}
	return e, true
}

// checkRoom returns why the next Pod would exceed a quota even with the old one gone.
//
// It does the sums itself, since a dry run counts the old Pod too and the API server's evaluator is in no library.
// No simpler rule is right. To keep the old Pod on every refusal stops each rollout under a quota that is just large enough.
// To delete it leaves a partition unread if the next does not fit. To compare the two Pods refuses a larger one that fits.
func (r *run) checkRoom(ctx context.Context, oldName string, next *corev1.Pod, refusal exceeded) error {
	core := r.cluster.Kube.CoreV1()
	old, err := core.Pods(next.Namespace).Get(ctx, oldName, metav1.GetOptions{}) // The cache has no specs.
	if apierrors.IsNotFound(err) {
		return nil
	} else if err != nil {
		return fmt.Errorf("read the old Pod's share of quota %s: %w", refusal.quota, err)
	}
	all, err := core.ResourceQuotas(next.Namespace).List(ctx, metav1.ListOptions{})
	if err != nil {
		return fmt.Errorf("read quota %s: %w", refusal.quota, err)
	}
	needed := usageOf(next)
	maps.Copy(needed, refusal.requested)
	for _, quota := range all.Items {
		if quota.Name != refusal.quota && !isInScope(next, quota.Spec) {
			continue
		}
		free := quotas.Subtract(quota.Status.Hard, quota.Status.Used)
		if isInScope(old, quota.Spec) {
			free = quotas.Add(free, usageOf(old))
		}
		for _, name := range slices.Sorted(maps.Keys(quota.Status.Hard)) {
			if need, room := needed[name], free[name]; !need.IsZero() && need.Cmp(room) > 0 {
				return sweep.Reported(fmt.Errorf("it needs %s=%s, and quota %s has room for %s even with the old Pod gone; raise the quota, or ask for less",
					name, &need, quota.Name, &room))
			}
		}
	}
	return nil
}
