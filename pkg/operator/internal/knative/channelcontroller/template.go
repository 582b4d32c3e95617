package channelcontroller

import (
	"context"

	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/channeltemplate"
)

// fillDefaults writes the default template into a Channel, as Knative's webhook does, so that a later change of the
// defaults does not move it.
func (c *channelController) fillDefaults(ctx context.Context, channel *messagingv1.Channel) (*messagingv1.Channel, error) {
	if channel.Spec.ChannelTemplate != nil {
		return markSubscribable(ctx, c.channels, channel)
	}
	template, err := channeltemplate.Default(ctx, c.cluster, channel.Namespace, channel.Status.Channel)
	if err != nil {
		return channel, err
	}
	patch, err := controller.SpecPatch(messagingv1.ChannelSpec{}, messagingv1.ChannelSpec{ChannelTemplate: template})
	if err != nil {
		return channel, err
	}
	patch.Annotations = map[string]*string{channeltemplate.SubscribableAnnotation: new("v1")}
	return c.channels.Patch(ctx, channel, patch)
}
