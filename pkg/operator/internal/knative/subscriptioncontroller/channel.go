package subscriptioncontroller

import (
	"context"
	"fmt"

	"k8s.io/apimachinery/pkg/runtime/schema"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/channelapi"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/resolve"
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
		seen.channel, seen.channelErr = c.channelOf(ctx, s)
		if seen.channelErr == nil && seen.channel.kind.GroupVersionKind == kinds.InMemoryChannel.GroupVersionKind() {
			seen.bus = channelapi.BusOf(seen.channel)
		}
		return seen
	}
	source, err := c.routing.Source(ctx, s.Namespace, s.Spec.Channel.Name)
	seen.bus, seen.channelErr = source.Bus, err
	if err == nil && seen.bus == "" {
		seen.channelErr = fmt.Errorf("EventSource %.253s does not exist; create it", s.Spec.Channel.Name)
	}
	return seen
}

// channelOf returns the object that holds a Subscription's entry.
func (c *subscriptionController) channelOf(ctx context.Context, s *messagingv1.Subscription) (channel, error) {
	found, front, err := resolve.Channel(s.Spec.Channel,
		func(ref duckv1.Reference) (*messagingv1.Channel, error) { return c.lookUpFront(ctx, ref, s.Namespace) },
		func(ref duckv1.Reference) (channel, error) { return c.lookUp(ctx, ref, s.Namespace) })
	found.front = front
	return found, err
}

func (c *subscriptionController) lookUpFront(ctx context.Context, ref duckv1.Reference, namespace string) (*messagingv1.Channel, error) {
	if _, err := c.kinds.Find(ctx, ref); err != nil {
		return nil, err
	}
	front, exists := c.cluster.Channels().Get(ctx, namespace, ref.Name)
	if !exists {
		return nil, fmt.Errorf("%s %.253s does not exist; create it", ref.Kind, ref.Name)
	}
	return front, nil
}

// lookUp returns an object whose spec.subscribers may be written. Every write goes through it.
func (c *subscriptionController) lookUp(ctx context.Context, ref duckv1.Reference, namespace string) (channel, error) {
	kind, err := c.kinds.Find(ctx, ref)
	if err != nil {
		return channel{}, err
	}
	if err := channelapi.CheckWritable(kind.GroupKind(), kind.Subscribable || kind.HasSubscribers); err != nil {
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
