package cluster

import (
	"context"

	corev1 "k8s.io/api/core/v1"

	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/watch"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/limitrange"
)

var limitRangeOptions = watch.Options[*corev1.LimitRange]{
	Indexes: index(ByNamespace, func(r *corev1.LimitRange) []string { return []string{r.Namespace} }),
}

// LimitsOf returns what a namespace's LimitRanges demand. It needs the cache LimitRanges.
func (c *Cluster) LimitsOf(ctx context.Context, namespace string) (limits limitrange.Limits) {
	for _, r := range c.LimitRanges().List(ctx, ByNamespace, namespace) {
		limits = append(limits, r.Spec.Limits...)
	}
	return limits
}
