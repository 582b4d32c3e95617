package channelcontroller

import (
	"context"

	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/watch"
)

// subscribableAnnotation names the version of the duck type. Knative's webhook sets it on every channel.
const subscribableAnnotation = "messaging.knative.dev/subscribable"

func markSubscribable[T watch.Object](ctx context.Context, objects controller.Objects[T], channel T) (T, error) {
	if _, marked := channel.GetAnnotations()[subscribableAnnotation]; marked {
		return channel, nil
	}
	return objects.Patch(ctx, channel, controller.Patch{Annotations: map[string]*string{subscribableAnnotation: new("v1")}})
}
