package channelcontroller

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/channelapi"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/ducks"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/owned"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/channeltemplate"
)

// syncBacking returns a Channel's own backing object, and with write makes it match.
func (c *channelController) syncBacking(ctx context.Context, channel *messagingv1.Channel, write bool) (*ducks.Object, error) {
	kind, err := c.backingKind(ctx, channel)
	if err != nil {
		return nil, err
	}
	existing, exists, err := c.kinds.Get(ctx, kind, channel.Namespace, channel.Name)
	switch {
	case err != nil:
		return nil, err
	case exists && !metav1.IsControlledBy(existing, channel):
		return nil, &owned.ForeignError{Kind: kind.Kind, Namespace: channel.Namespace, Name: channel.Name}
	case !write && !exists:
		return nil, errors.New("the operator's managementState is Removed")
	case !write:
		return existing, nil
	}

	spec, delivery, err := channelapi.BackingSpec(channel)
	if err != nil {
		return existing, err
	}
	if !exists {
		if err := c.restoreSubscribers(ctx, channel, delivery, spec); err != nil {
			return nil, err
		}
		return c.createBacking(ctx, kind, channel, spec)
	}
	patch, err := backingPatch(channel, delivery, existing)
	if err != nil || patch.Spec == nil && len(patch.Annotations) == 0 {
		return existing, err
	}
	patched, err := c.kinds.Patch(ctx, kind, existing, patch)
	if err != nil {
		return existing, fmt.Errorf("update the backing %s: %w", kind.Kind, ducks.ChannelError(kind, err))
	}
	return patched, nil
}

func (c *channelController) backingKind(ctx context.Context, channel *messagingv1.Channel) (ducks.Kind, error) {
	if channel.Spec.ChannelTemplate == nil {
		return ducks.Kind{}, errors.New("the operator's managementState is Removed")
	}
	kind, err := channeltemplate.Kind(ctx, c.kinds, channel.Spec.ChannelTemplate)
	if kind.GroupVersionKind == kinds.Channel.GroupVersionKind() {
		return kind, channelapi.ErrBackedByChannel
	}
	return kind, err
}

// restoreSubscribers adds the Channel's subscribers to the spec that replaces a deleted backing channel.
// Without them it would acknowledge events and deliver them to nobody.
func (c *channelController) restoreSubscribers(ctx context.Context, channel *messagingv1.Channel, delivery *duckv1.DeliverySpec, spec map[string]json.RawMessage) (err error) {
	if len(channel.Status.Subscribers) == 0 {
		return nil
	}
	var entries []duckv1.SubscriberSpec
	if given := spec["subscribers"]; given != nil {
		if err := json.Unmarshal(given, &entries); err != nil {
			return fmt.Errorf("spec.channelTemplate.spec.subscribers: %w", err)
		}
	}
	subscriptions := live(c.cluster.SubscriptionsOf(ctx, kinds.Channel.GroupKind(), channel))
	for _, served := range channel.Status.Subscribers {
		if i := slices.IndexFunc(subscriptions, func(s *messagingv1.Subscription) bool { return s.UID == served.UID }); i >= 0 {
			if entry := c.resolver.Subscription(ctx, subscriptions[i], delivery).Entry(subscriptions[i]); entry != nil {
				entries = append(entries, *entry)
			}
		}
	}
	if len(entries) > 0 {
		spec["subscribers"], err = json.Marshal(entries)
	}
	return err
}

func (c *channelController) createBacking(ctx context.Context, kind ducks.Kind, channel *messagingv1.Channel, spec map[string]json.RawMessage) (*ducks.Object, error) {
	created, err := channeltemplate.Create(ctx, c.kinds, kind, channel.Spec.ChannelTemplate, metav1.ObjectMeta{
		Namespace:       channel.Namespace,
		Name:            channel.Name,
		Annotations:     channelapi.PassedOn(channel.Annotations),
		OwnerReferences: []metav1.OwnerReference{*metav1.NewControllerRef(channel, kinds.Channel.GroupVersionKind())},
	}, spec)
	if err != nil {
		return nil, fmt.Errorf("create the backing %s: %w", kind.Kind, err)
	}
	return created, nil
}

// backingPatch returns the patch for what can change on a Channel: its delivery and some annotations.
func backingPatch(channel *messagingv1.Channel, delivery *duckv1.DeliverySpec, existing *ducks.Object) (patch controller.Patch, err error) {
	if !channelapi.SameDelivery(existing.Spec.Delivery, delivery, channel.Namespace) {
		patch, err = controller.SpecPatch(duckv1.ChannelableSpec{Delivery: existing.Spec.Delivery}, duckv1.ChannelableSpec{Delivery: delivery})
	}

	has, wants := channelapi.PassedOn(existing.Annotations), channelapi.PassedOn(channel.Annotations)
	if maps.Equal(has, wants) {
		return patch, err
	}
	patch.Annotations = map[string]*string{}
	for key := range has {
		patch.Annotations[key] = nil
	}
	for key, value := range wants {
		patch.Annotations[key] = &value
	}
	return patch, err
}
