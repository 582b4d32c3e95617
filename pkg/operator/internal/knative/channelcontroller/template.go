package channelcontroller

import (
	"context"
	"fmt"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/channelapi"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
)

// fillDefaults writes the default template into a Channel, as Knative's webhook does, so that a later change of the
// defaults does not move it.
func (c *channelController) fillDefaults(ctx context.Context, channel *messagingv1.Channel) (*messagingv1.Channel, error) {
	if channel.Spec.ChannelTemplate != nil {
		return markSubscribable(ctx, c.channels, channel)
	}
	template, err := c.defaultTemplate(ctx, channel.Namespace)
	// "kubectl replace" drops the template, and the backing channel must stay the one it is.
	if was := channel.Status.Channel; was != nil && (err != nil || was.Kind != template.Kind || was.APIVersion != template.APIVersion) {
		template, err = &messagingv1.ChannelTemplate{APIVersion: was.APIVersion, Kind: was.Kind}, nil
	}
	if err != nil {
		return channel, fmt.Errorf("the default template, in configmap %s/%s: %w", c.cluster.Namespace, names.DefaultTemplates, err)
	}
	patch, err := controller.SpecPatch(messagingv1.ChannelSpec{}, messagingv1.ChannelSpec{ChannelTemplate: template})
	if err != nil {
		return channel, err
	}
	patch.Annotations = map[string]*string{subscribableAnnotation: new("v1")}
	return c.channels.Patch(ctx, channel, patch)
}

func (c *channelController) defaultTemplate(ctx context.Context, namespace string) (*messagingv1.ChannelTemplate, error) {
	configMap, err := c.cluster.ConfigMaps().Read(ctx, c.cluster.Namespace, names.DefaultTemplates)
	if apierrors.IsNotFound(err) {
		return channelapi.DefaultTemplate(nil, namespace)
	}
	if err != nil {
		return nil, err
	}
	return channelapi.DefaultTemplate(configMap, namespace)
}
