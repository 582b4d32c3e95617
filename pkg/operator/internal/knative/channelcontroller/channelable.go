package channelcontroller

import (
	"context"
	"errors"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/channelapi"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/conditions"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/watch"
)

// The conditions that both kinds have.
const (
	addressable            = "Addressable"
	deadLetterSinkResolved = "DeadLetterSinkResolved"
)

// subscribableAnnotation names the version of the duck type. Knative's webhook sets it on every channel.
const subscribableAnnotation = "messaging.knative.dev/subscribable"

var eventPoliciesReady = conditions.TrueBecause("EventPoliciesReady", "OIDCDisabled", "senders are not authenticated, so no EventPolicy applies")

func markSubscribable[T watch.Object](ctx context.Context, objects controller.Objects[T], channel T) (T, error) {
	if _, marked := channel.GetAnnotations()[subscribableAnnotation]; marked {
		return channel, nil
	}
	return objects.Patch(ctx, channel, controller.Patch{Annotations: map[string]*string{subscribableAnnotation: new("v1")}})
}

// resolveDelivery checks a channel's default delivery, which a CRD of someone else's lets through unchecked.
func (c *channelController) resolveDelivery(ctx context.Context, delivery *duckv1.DeliverySpec, namespace string) (duckv1.Address, duckv1.Condition) {
	if _, err := channelapi.ParsePolicy(delivery); err != nil {
		return duckv1.Address{}, conditions.False(deadLetterSinkResolved, reasons.InvalidSpec, "spec.delivery.%v", err)
	}
	if delivery == nil || delivery.DeadLetterSink.IsZero() {
		return duckv1.Address{}, conditions.TrueBecause(deadLetterSinkResolved, "DeadLetterSinkNotConfigured", "")
	}
	sink, err := c.resolver.Resolve(ctx, delivery.DeadLetterSink, namespace)
	switch {
	case errors.Is(err, watch.ErrLoading):
		return sink, conditions.Unknown(deadLetterSinkResolved, reasons.Resolving, "spec.delivery.deadLetterSink: %v", err)
	case err != nil:
		return sink, conditions.False(deadLetterSinkResolved, reasons.DeadLetterSinkResolveFailed, "spec.delivery.deadLetterSink: %v", err)
	}
	return sink, conditions.True(deadLetterSinkResolved)
}

func deliveryStatus(sink duckv1.Address) duckv1.DeliveryStatus {
	return duckv1.DeliveryStatus{DeadLetterSinkURI: sink.URL, DeadLetterSinkCACerts: sink.CACerts, DeadLetterSinkAudience: sink.Audience}
}
