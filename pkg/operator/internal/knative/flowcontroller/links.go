package flowcontroller

import (
	"context"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/flowapi"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/conditions"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/owned"
)

// syncLinks goes backwards, so that what a link feeds has been judged before it.
func (c *flowController) syncLinks(ctx context.Context, ch *children) {
	ch.linksReady = make([]duckv1.Condition, len(ch.Links))
	for i, link := range slices.Backward(ch.Links) {
		ch.linksReady[i] = c.syncLink(ctx, ch, link)
		if !ch.linksReady[i].IsTrue() || link.Feeds != "" && !ch.wired.Has(link.Feeds) {
			ch.wired.Delete(link.Spec.Channel.Name)
		}
	}
}

// syncLink returns the link's condition Ready.
func (c *flowController) syncLink(ctx context.Context, ch *children, link flowapi.Link) duckv1.Condition {
	s, exists := c.subscriptions.Get(ctx, link.Namespace, link.Name)
	if exists && !metav1.IsControlledBy(s, ch.flow) {
		return ch.fail(reasons.SubscriptionsNotReady, &owned.ForeignError{Kind: kinds.Subscription.Kind, Namespace: link.Namespace, Name: link.Name})
	}
	for _, name := range []string{link.Spec.Channel.Name, link.Feeds} {
		if name != "" && ch.channels[name] == nil {
			return conditions.Unknown(duckv1.ConditionReady, reasons.ChannelsNotReady, "it waits for the channel %s", name)
		}
	}
	if ch.mustWait(link, s) {
		ch.isHeld = true
		return conditions.Unknown(duckv1.ConditionReady, reasons.SubscriptionsNotReady,
			"events keep their old way until everything behind the channel %s is ready", link.Feeds)
	}

	var err error
	if exists {
		s, err = c.updateLink(ctx, link, s)
	} else {
		link.Annotations = applied{Annotations: link.Annotations}.annotations()
		s, err = c.subscriptions.Record(c.cluster.Millrace.MessagingV1().Subscriptions(link.Namespace).Create(ctx, link.Subscription, metav1.CreateOptions{}))
	}
	if err != nil {
		return ch.fail(reasons.SubscriptionsNotReady, err)
	}
	return readyOf(s, s.Status.Status)
}

// mustWait reports whether writing a link would turn events towards a channel that is not wired. A channel without
// subscribers takes events and keeps none. existing may be nil.
func (ch *children) mustWait(link flowapi.Link, existing *messagingv1.Subscription) bool {
	switch {
	case link.Feeds == "" || ch.wired.Has(link.Feeds):
		return false
	case existing != nil:
		return !flowapi.Feeds(existing, ch.reference(link.Feeds))
	}
	// A new step's own channel has no events yet, but a new branch's has.
	return ch.flow.Kind == kinds.Parallel && ch.isPublished()
}

// updateLink edits a Subscription in place, so that it keeps its position.
func (c *flowController) updateLink(ctx context.Context, link flowapi.Link, s *messagingv1.Subscription) (_ *messagingv1.Subscription, err error) {
	var changes controller.Patch
	if !link.Matches(s) {
		spec := link.Spec
		spec.Channel = s.Spec.Channel // It cannot change, and may name another version.
		if changes, err = controller.SpecPatch(s.Spec, spec); err != nil {
			return s, err
		}
	}
	changes.Annotations = applied{Annotations: link.Annotations}.annotationPatch(s)
	if changes.Spec == nil && len(changes.Annotations) == 0 {
		return s, nil
	}
	return c.subscriptions.Patch(ctx, s, changes)
}
