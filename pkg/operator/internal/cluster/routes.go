package cluster

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/channelapi"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/watch"
)

// SubscriptionsOf returns those that lead to a channel, directly or through the Channel that it backs.
func (c *Cluster) SubscriptionsOf(ctx context.Context, kind schema.GroupKind, channel metav1.Object) []*messagingv1.Subscription {
	subscriptions := c.Subscriptions().List(ctx, ByChannel, ChannelKey(kind, channel.GetNamespace(), channel.GetName()))
	// The owner reference is enough: entries must not go while the Channel's status is behind.
	if IsControlledByKind(channel, kinds.Channel) {
		front := ChannelKey(kinds.Channel.GroupKind(), channel.GetNamespace(), metav1.GetControllerOfNoCopy(channel).Name)
		subscriptions = append(subscriptions, c.Subscriptions().List(ctx, ByChannel, front)...)
	}
	return subscriptions
}

var inMemoryChannelOptions = watch.Options[*messagingv1.InMemoryChannel]{
	Indexes: map[string]func(*messagingv1.InMemoryChannel) []string{
		ByBrokerOwner: ownedByBroker,
		ByScope: func(imc *messagingv1.InMemoryChannel) []string {
			if imc.Annotations[messagingv1.ScopeAnnotation] == "namespace" || channelapi.BusOf(imc) != "" {
				return []string{imc.Namespace}
			}
			return nil
		},
	},
}

var subscriptionOptions = watch.Options[*messagingv1.Subscription]{
	Indexes: map[string]func(*messagingv1.Subscription) []string{
		ByController: controllerKeys[*messagingv1.Subscription],
		ByChannel: func(s *messagingv1.Subscription) []string {
			return []string{ChannelKey(channelapi.KindOf(s.Spec.Channel), s.Namespace, s.Spec.Channel.Name)}
		},
		ByScope: func(s *messagingv1.Subscription) []string {
			if channelapi.NamesSource(s) {
				return []string{s.Namespace}
			}
			return nil
		},
	},
}

var routeSecretOptions = watch.Options[*corev1.Secret]{
	// Of someone else's Secret it only matters that it is in the way.
	Trim: func(secret *corev1.Secret) {
		if !names.IsManaged(secret.Labels) {
			secret.Data, secret.Annotations = nil, nil
		}
	},
}
