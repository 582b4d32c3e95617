package subscriptioncontroller

import (
	"context"
	"errors"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/watch"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/takeover"
)

const finalizer = "subscriptions.messaging.knative.dev"

func (c *subscriptionController) syncSubscription(ctx context.Context, config *operatorv1alpha1.Millrace, key sweep.Key) (err error) {
	s, exists := c.subscriptions.Get(ctx, key.Namespace, key.Name)
	if !exists {
		c.listErrors.Set(cache.NewObjectName(key.Namespace, key.Name), "")
		c.readers.Forget(key)
		return sweep.ErrGone
	}
	seen := c.observeChannel(ctx, s)
	seen.removed = controller.IsRemoved(config)
	if s.DeletionTimestamp != nil {
		return c.finalize(ctx, s, seen)
	}

	// An EventSource has no list from which an entry would have to be taken.
	s, err = c.subscriptions.SetFinalizer(ctx, s, finalizer, !seen.removed && !seen.source)
	if apierrors.IsConflict(err) {
		return err
	}
	var inherited *duckv1.DeliverySpec
	if seen.hasList() {
		inherited = seen.channel.Spec.Delivery
		seen.listError = c.listErrors.Get(ctx, cache.MetaObjectToName(s))
		c.loop.Add(seen.channel.key())
	}
	if err != nil {
		seen.listError = "add the finalizer: " + err.Error()
	}
	seen.resolution = c.resolver.Subscription(ctx, s, inherited)
	seen.stored = c.observeStored(ctx, key, s, seen)

	status := planStatus(s, seen, metav1.Now())
	if equality.Semantic.DeepEqual(takeover.ComparableSubscription(ctx, c.cluster, s.Status, status), s.Status) {
		return err
	}
	updated := *s
	updated.Status = status
	return errors.Join(err, c.subscriptions.WriteStatus(ctx, &updated, s.Status.Status, status.Status))
}

// finalize waits only for an entry that can be seen. A channel that is missing, or cannot be read, holds nothing up.
func (c *subscriptionController) finalize(ctx context.Context, s *messagingv1.Subscription, seen observed) error {
	switch {
	case seen.removed || seen.source:
	case errors.Is(seen.channelErr, watch.ErrLoading):
		return nil
	case seen.hasList() && entryIndex(seen.channel, s) >= 0:
		c.loop.Add(seen.channel.key())
		if why := c.listErrors.Get(ctx, cache.MetaObjectToName(s)); why != "" {
			c.cluster.Events.Event(s, corev1.EventTypeWarning, reasons.PhysicalChannelSyncFailed, "Deletion waits for the channel: "+why)
		}
		return nil
	}
	_, err := c.subscriptions.SetFinalizer(ctx, s, finalizer, false)
	if apierrors.IsNotFound(err) {
		return nil
	}
	return err
}

func entryIndex(ch channel, s *messagingv1.Subscription) int {
	return slices.IndexFunc(ch.Spec.Subscribers, func(entry duckv1.SubscriberSpec) bool { return entry.UID == s.UID })
}
