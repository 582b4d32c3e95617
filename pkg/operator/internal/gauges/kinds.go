package gauges

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	networkingv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/networking/v1alpha1"
	rabbitmqv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/rabbitmq/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/argospec"
	"github.com/millrace-dev/millrace/pkg/operator/internal/watch"
)

// InMemoryChannels exports them until ctx ends.
func InMemoryChannels(ctx context.Context, cache *watch.Cache[*messagingv1.InMemoryChannel]) {
	count(ctx, "InMemoryChannel", cache, func(o *messagingv1.InMemoryChannel) corev1.ConditionStatus {
		return o.Status.Condition(duckv1.ConditionReady).Status
	})
}

// Channels exports them until ctx ends.
func Channels(ctx context.Context, cache *watch.Cache[*messagingv1.Channel]) {
	count(ctx, "Channel", cache, func(o *messagingv1.Channel) corev1.ConditionStatus {
		return o.Status.Condition(duckv1.ConditionReady).Status
	})
}

// Subscriptions exports them until ctx ends.
func Subscriptions(ctx context.Context, cache *watch.Cache[*messagingv1.Subscription]) {
	count(ctx, "Subscription", cache, func(o *messagingv1.Subscription) corev1.ConditionStatus {
		return o.Status.Condition(duckv1.ConditionReady).Status
	})
}

// SuperStreams exports them until ctx ends.
func SuperStreams(ctx context.Context, cache *watch.Cache[*rabbitmqv1alpha1.SuperStream]) {
	count(ctx, "SuperStream", cache, func(o *rabbitmqv1alpha1.SuperStream) corev1.ConditionStatus {
		return o.Status.Ready().Status
	})
}

// Consumers exports them until ctx ends.
func Consumers(ctx context.Context, cache *watch.Cache[*rabbitmqv1alpha1.SuperStreamConsumer]) {
	count(ctx, "SuperStreamConsumer", cache, func(o *rabbitmqv1alpha1.SuperStreamConsumer) corev1.ConditionStatus {
		return o.Status.Ready().Status
	})
	exportLags(ctx, cache)
}

// ServiceExports exports them until ctx ends.
func ServiceExports(ctx context.Context, cache *watch.Cache[*networkingv1alpha1.ServiceExport]) {
	count(ctx, "ServiceExport", cache, func(o *networkingv1alpha1.ServiceExport) corev1.ConditionStatus {
		return corev1.ConditionStatus(o.Status.Condition(networkingv1alpha1.ConditionReady).Status)
	})
}

// ArgoKind exports EventBuses, EventSources or Sensors until ctx ends.
func ArgoKind(ctx context.Context, kind string, cache *watch.Cache[*unstructured.Unstructured]) {
	count(ctx, kind, cache, func(o *unstructured.Unstructured) corev1.ConditionStatus {
		return argospec.StatusOf[eventsv1alpha1.Status](o).Condition(duckv1.ConditionReady).Status
	})
}
