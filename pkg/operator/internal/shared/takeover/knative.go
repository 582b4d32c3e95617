package takeover

import (
	"context"

	corev1 "k8s.io/api/core/v1"

	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/owned"
)

// KnativeDispatcher returns the host that a channel's Service leads to, if Knative's controller made the Service and
// that is not the host that required names. Otherwise it returns "".
func KnativeDispatcher(ctx context.Context, c *cluster.Cluster, required *corev1.Service) string {
	existing, exists := c.Services().Get(ctx, required.Namespace, required.Name)
	if !exists || names.IsManaged(existing.Labels) || !owned.IsOurs(existing, required) || existing.Spec.ExternalName == required.Spec.ExternalName {
		return ""
	}
	return existing.Spec.ExternalName
}

// ComparableSubscription returns a status without the backlog if Knative's CRD has dropped that from the stored one,
// so that the difference causes no write.
func ComparableSubscription(ctx context.Context, c *cluster.Cluster, stored, next messagingv1.SubscriptionStatus) messagingv1.SubscriptionStatus {
	if next.Backlog != nil && stored.Backlog == nil && c.IsForeignCRD(ctx, kinds.Subscription.CRD()) {
		next.Backlog = nil
	}
	return next
}
