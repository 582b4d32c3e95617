package channelcontroller

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/channelapi"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/ducks"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/owned"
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

// backingKind returns the kind of a Channel's template. It requires the subscribable label, or a tenant could create any
// kind with the operator's rights.
func (c *channelController) backingKind(ctx context.Context, channel *messagingv1.Channel) (ducks.Kind, error) {
	template := channel.Spec.ChannelTemplate
	if template == nil {
		return ducks.Kind{}, errors.New("the operator's managementState is Removed")
	}
	kind, err := c.kinds.Find(ctx, duckv1.Reference{APIVersion: template.APIVersion, Kind: template.Kind})
	switch {
	case err != nil:
		return kind, fmt.Errorf("spec.channelTemplate: %w", err)
	case kind.GroupVersionKind == kinds.Channel.GroupVersionKind():
		return kind, channelapi.ErrBackedByChannel
	case !kind.Subscribable:
		return kind, fmt.Errorf("spec.channelTemplate: %s is no channel, as its CRD lacks the label %s=true", kind.Kind, names.SubscribableLabel)
	}
	return kind, nil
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
	template := channel.Spec.ChannelTemplate
	annotations := passedOn(channel.Annotations)
	annotations[subscribableAnnotation] = "v1"
	data, err := json.Marshal(struct {
		metav1.TypeMeta `json:",inline"`

		Metadata metav1.ObjectMeta          `json:"metadata"`
		Spec     map[string]json.RawMessage `json:"spec"`
	}{
		TypeMeta: metav1.TypeMeta{APIVersion: template.APIVersion, Kind: template.Kind},
		Metadata: metav1.ObjectMeta{
			Namespace:       channel.Namespace,
			Name:            channel.Name,
			Annotations:     annotations,
			OwnerReferences: []metav1.OwnerReference{*metav1.NewControllerRef(channel, kinds.Channel.GroupVersionKind())},
		},
		Spec: spec,
	})
	if err != nil {
		return nil, err
	}
	var object unstructured.Unstructured
	if err := object.UnmarshalJSON(data); err != nil {
		return nil, err
	}
	created, err := c.kinds.Create(ctx, kind, &object)
	if err != nil {
		return nil, fmt.Errorf("create the backing %s: %w", kind.Kind, ducks.ChannelError(kind, err))
	}
	return created, nil
}

// backingPatch returns the patch for what can change on a Channel: its delivery and some annotations.
func backingPatch(channel *messagingv1.Channel, delivery *duckv1.DeliverySpec, existing *ducks.Object) (patch controller.Patch, err error) {
	// Another channel's webhook fills in the sink's namespace, which is no difference.
	normal := func(d *duckv1.DeliverySpec) *duckv1.DeliverySpec {
		d = d.DeepCopy()
		if d != nil && d.DeadLetterSink != nil && d.DeadLetterSink.Ref != nil && d.DeadLetterSink.Ref.Namespace == "" {
			d.DeadLetterSink.Ref.Namespace = channel.Namespace
		}
		return d
	}
	if !equality.Semantic.DeepEqual(normal(existing.Spec.Delivery), normal(delivery)) {
		patch, err = controller.SpecPatch(duckv1.ChannelableSpec{Delivery: existing.Spec.Delivery}, duckv1.ChannelableSpec{Delivery: delivery})
	}

	has, wants := passedOn(existing.Annotations), passedOn(channel.Annotations)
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

// passedOn returns the annotations that decide how a channel is served.
func passedOn(annotations map[string]string) map[string]string {
	passed := map[string]string{}
	for key, value := range annotations {
		if key == messagingv1.ScopeAnnotation || key == messagingv1.AsyncAnnotation || strings.HasPrefix(key, "millrace.dev/") {
			passed[key] = value
		}
	}
	return passed
}
