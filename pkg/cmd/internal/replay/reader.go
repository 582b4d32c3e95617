package replay

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	eventingv1 "github.com/millrace-dev/millrace/pkg/apis/eventing/v1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/brokerapi"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/channelapi"
)

// reader is what a replay needs of a Subscription or a Trigger.
type reader struct {
	metav1.ObjectMeta

	status duckv1.Status
	// checkStored refuses one that has no events to deliver again.
	checkStored func(context.Context) error
}

func (t target) get(ctx context.Context) (reader, error) {
	if t.Resource == kinds.Trigger {
		trigger, err := t.client.EventingV1().Triggers(t.namespace).Get(ctx, t.Name, metav1.GetOptions{})
		if err != nil {
			return reader{}, err
		}
		return reader{trigger.ObjectMeta, trigger.Status.Status, func(ctx context.Context) error { return t.checkBroker(ctx, trigger) }}, nil
	}
	s, err := t.client.MessagingV1().Subscriptions(t.namespace).Get(ctx, t.Name, metav1.GetOptions{})
	if err != nil {
		return reader{}, err
	}
	return reader{s.ObjectMeta, s.Status.Status, func(ctx context.Context) error { return t.checkChannel(ctx, s) }}, nil
}

func (t target) patch(ctx context.Context, patch []byte) (err error) {
	options := metav1.PatchOptions{FieldManager: "millrace-replay"}
	if t.Resource == kinds.Trigger {
		_, err = t.client.EventingV1().Triggers(t.namespace).Patch(ctx, t.Name, types.MergePatchType, patch, options)
	} else {
		_, err = t.client.MessagingV1().Subscriptions(t.namespace).Patch(ctx, t.Name, types.MergePatchType, patch, options)
	}
	return err
}

func (t target) checkBroker(ctx context.Context, trigger *eventingv1.Trigger) error {
	if err := brokerapi.CheckBrokerName(trigger).Err(); err != nil {
		return fmt.Errorf("%s: %w", t, err)
	}
	broker, err := t.client.EventingV1().Brokers(t.namespace).Get(ctx, trigger.Spec.Broker, metav1.GetOptions{})
	if err != nil {
		return fmt.Errorf("the Broker of %s: %w", t, err)
	}
	switch class := cmp.Or(brokerapi.ClassOf(broker), brokerapi.DefaultClass); {
	case class != brokerapi.DefaultClass:
		return fmt.Errorf("broker/%s has the class %s; only a Broker that stores its events on an EventBus can be replayed", broker.Name, class)
	case brokerapi.BusOf(broker) == "":
		return inMemory("broker/" + broker.Name)
	}
	return nil
}

func (t target) checkChannel(ctx context.Context, s *messagingv1.Subscription) error {
	if channelapi.NamesSource(s) {
		return nil
	}
	client, ref, kind := t.client.MessagingV1(), s.Spec.Channel, channelapi.KindOf(s.Spec.Channel)
	annotated := strings.ToLower(kind.Kind) + "/" + ref.Name
	if kind == kinds.Channel.GroupKind() {
		front, err := client.Channels(t.namespace).Get(ctx, ref.Name, metav1.GetOptions{})
		if err != nil {
			return fmt.Errorf("the channel of %s: %w", t, err)
		}
		kind = channelapi.BackingKind(front)
	}
	if kind != kinds.InMemoryChannel.GroupKind() {
		return fmt.Errorf("%s reads from a %s; only durable channels and EventSources can be replayed", t, kind.Kind)
	}
	imc, err := client.InMemoryChannels(t.namespace).Get(ctx, ref.Name, metav1.GetOptions{})
	if err != nil {
		return fmt.Errorf("the channel of %s: %w", t, err)
	}
	if channelapi.BusOf(imc) == "" {
		return inMemory(annotated)
	}
	return nil
}

func inMemory(object string) error {
	return fmt.Errorf("%s is in memory, so it has no events to replay; to store those to come, give it the annotation %s", object, names.BusAnnotation)
}
