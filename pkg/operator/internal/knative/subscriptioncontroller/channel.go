package subscriptioncontroller

import (
	"context"
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/channelapi"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/ducks"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
)

// channel is an object that holds subscribers.
type channel struct {
	*ducks.Object

	kind ducks.Kind
	// front is the Channel through which it was reached, if any.
	front *messagingv1.Channel
}

func (ch channel) key() sweep.Key {
	return sweep.Key{Kind: ch.kind.GroupKind().String(), Namespace: ch.Namespace, Name: ch.Name}
}

func (c *subscriptionController) channelByKey(ctx context.Context, key sweep.Key) (channel, error) {
	kind := schema.ParseGroupKind(key.Kind)
	return c.lookUp(ctx, duckv1.Reference{Group: kind.Group, Kind: kind.Kind, Name: key.Name}, key.Namespace)
}

// observeChannel finds out what a Subscription's events come from.
func (c *subscriptionController) observeChannel(ctx context.Context, s *messagingv1.Subscription) observed {
	seen := observed{source: channelapi.NamesSource(s)}
	if !seen.source {
		if seen.channel, seen.channelErr = c.channelOf(ctx, s); seen.channelErr == nil && seen.channel.kind.GroupVersionKind == kinds.InMemoryChannel.GroupVersionKind() {
			seen.bus = channelapi.BusOf(seen.channel)
		}
		return seen
	}
	source, err := c.routing.Source(ctx, s.Namespace, s.Spec.Channel.Name)
	if seen.bus, seen.channelErr = source.Bus, err; err == nil && seen.bus == "" {
		seen.channelErr = fmt.Errorf("EventSource %.253s does not exist; create it", s.Spec.Channel.Name)
	}
	return seen
}

// channelOf follows a Channel to its backing object, whether or not either is Ready.
func (c *subscriptionController) channelOf(ctx context.Context, s *messagingv1.Subscription) (channel, error) {
	found, err := c.lookUp(ctx, s.Spec.Channel, s.Namespace)
	if err != nil || found.kind.GroupVersionKind != kinds.Channel.GroupVersionKind() {
		return found, err
	}
	front, exists := c.cluster.Channels().Get(ctx, s.Namespace, s.Spec.Channel.Name)
	if !exists || front.Status.Channel == nil {
		return channel{}, fmt.Errorf("the Channel %s has no backing channel yet; see its conditions", s.Spec.Channel.Name)
	}
	if found, err = c.lookUp(ctx, *front.Status.Channel, s.Namespace); err != nil {
		return found, err
	}
	if !metav1.IsControlledBy(found, front) {
		return channel{}, fmt.Errorf("the Channel %s does not own its backing channel; see its conditions", front.Name)
	}
	found.front = front
	return found, nil
}

func (c *subscriptionController) lookUp(ctx context.Context, ref duckv1.Reference, namespace string) (channel, error) {
	kind, err := c.kinds.Find(ctx, ref)
	if err != nil {
		return channel{}, err
	}
	if err := channelapi.CheckChannelKind(kind.GroupKind()); err != nil {
		return channel{}, err
	}
	object, exists, err := c.kinds.Get(ctx, kind, namespace, ref.Name)
	if err != nil {
		return channel{}, fmt.Errorf("%s %.253s: %w", kind.Kind, ref.Name, err)
	}
	if !exists {
		return channel{}, fmt.Errorf("%s %.253s does not exist; create it", kind.Kind, ref.Name)
	}
	return channel{Object: object, kind: kind}, nil
}
