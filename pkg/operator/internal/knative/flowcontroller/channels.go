package flowcontroller

import (
	"context"
	"encoding/json"
	"maps"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/channelapi"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/ducks"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/owned"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/channeltemplate"
)

// appliedAnnotation holds, on a child, what it was last given. So what leaves the flow is removed, and what others have
// added stays. It is absent while there is nothing to say, as on most children that Knative made.
const appliedAnnotation = "flows.millrace.dev/applied"

type applied struct {
	Annotations map[string]string          `json:"annotations,omitempty"`
	Spec        map[string]json.RawMessage `json:"spec,omitempty"`
}

func appliedTo(child metav1.Object) (last applied) {
	_ = json.Unmarshal([]byte(child.GetAnnotations()[appliedAnnotation]), &last) // Without a record, nothing is removed.
	return last
}

// annotations returns those that a child should have.
func (a applied) annotations() map[string]string {
	if len(a.Annotations)+len(a.Spec) == 0 {
		return nil
	}
	record, _ := json.Marshal(a) // It came as JSON.
	return labels.Merge(a.Annotations, labels.Set{appliedAnnotation: string(record)})
}

// annotationPatch returns the changes that give a child the annotations.
func (a applied) annotationPatch(child metav1.Object) map[string]*string {
	changes, has, wants := map[string]*string{}, child.GetAnnotations(), a.annotations()
	for _, key := range append(slices.Collect(maps.Keys(appliedTo(child).Annotations)), appliedAnnotation) {
		_, isSet := has[key]
		if _, isWanted := wants[key]; isSet && !isWanted {
			changes[key] = nil
		}
	}
	for key, value := range wants {
		if current, isSet := has[key]; !isSet || current != value {
			changes[key] = &value
		}
	}
	return changes
}

func (c *flowController) syncChannels(ctx context.Context, ch *children) {
	for _, required := range ch.Channels {
		channel, err := c.syncChannel(ctx, ch, required)
		if channel != nil {
			ch.channels[required.Name] = channel
		}
		var ready duckv1.Condition
		if err != nil {
			ready = ch.fail(reasons.ChannelFailure, err)
		} else {
			ready = readyOf(channel, channel.Status.Status)
		}
		if ready.IsTrue() {
			ch.wired.Insert(required.Name)
		}
		ch.channelsReady = append(ch.channelsReady, ready)
	}
}

// syncChannel returns the flow's own channel, or why it has none, or both when it could not be updated.
func (c *flowController) syncChannel(ctx context.Context, ch *children, required *messagingv1.InMemoryChannel) (*ducks.Object, error) {
	wanted := applied{Annotations: required.Annotations, Spec: ch.ChannelSpec}
	existing, exists, err := c.kinds.Get(ctx, ch.kind, required.Namespace, required.Name)
	switch {
	case err != nil:
		return nil, err
	case !exists:
		meta := required.ObjectMeta
		meta.Annotations = wanted.annotations()
		return channeltemplate.Create(ctx, c.kinds, ch.kind, ch.flow.Template, meta, ch.ChannelSpec)
	case !metav1.IsControlledBy(existing, ch.flow):
		return nil, &owned.ForeignError{Kind: ch.kind.Kind, Namespace: required.Namespace, Name: required.Name}
	}

	spec, err := specPatch(existing, wanted, required.Spec.Delivery)
	annotations := wanted.annotationPatch(existing)
	if err != nil || spec == nil && len(annotations) == 0 {
		return existing, err
	}
	patched, err := c.kinds.Patch(ctx, ch.kind, existing, controller.Patch{Spec: spec, Annotations: annotations})
	if err != nil {
		return existing, ducks.ChannelError(ch.kind, err)
	}
	return patched, nil
}

// specPatch returns the template's changes, or nil. It also undoes a hand edit of the template's delivery, which is
// the one field that is cached of every kind.
func specPatch(existing *ducks.Object, wanted applied, delivery *duckv1.DeliverySpec) (json.RawMessage, error) {
	before, after := map[string]any{}, map[string]any{}
	for field, value := range appliedTo(existing).Spec {
		before[field] = value
	}
	for field, value := range wanted.Spec {
		after[field] = value
	}
	if delivery != nil {
		before["delivery"] = existing.Spec.Delivery
		if channelapi.SameDelivery(existing.Spec.Delivery, delivery, existing.Namespace) {
			before["delivery"] = after["delivery"]
		}
	}
	changes, err := controller.MergePatch(before, after)
	if string(changes) == "{}" {
		return nil, nil
	}
	return changes, err
}
