package channelcontroller

import (
	"context"

	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/watch"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/channeltemplate"
)

func markSubscribable[T watch.Object](ctx context.Context, objects controller.Objects[T], channel T) (T, error) {
	if _, marked := channel.GetAnnotations()[channeltemplate.SubscribableAnnotation]; marked {
		return channel, nil
	}
	return objects.Patch(ctx, channel, controller.Patch{Annotations: map[string]*string{channeltemplate.SubscribableAnnotation: new("v1")}})
}
