package validate

import (
	"cmp"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/contract/settings"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/channelapi"
)

// checkIfOurConfigMap checks the two that configure Millrace, and keeps what other objects depend on.
func (s *subject) checkIfOurConfigMap(namespace string) {
	s.isOurConfigMap = s.GroupVersionKind().GroupKind() == schema.GroupKind{Kind: "ConfigMap"} &&
		cmp.Or(s.GetNamespace(), namespace) == names.SystemNamespace &&
		(s.GetName() == names.DispatcherSettings || s.GetName() == names.DefaultTemplates)
	if !s.isOurConfigMap {
		return
	}
	configMap, err := decode[corev1.ConfigMap](s)
	switch {
	case err != nil:
		s.At("").Invalid("%v; put numbers in quotes", err)
	case s.GetName() == names.DefaultTemplates:
		s.set.defaultTemplates = configMap
		s.At("data").Check(channelapi.CheckDefaultTemplates(configMap))
	default:
		dispatcher, err := settings.ParseDispatcher(settings.DataOf(configMap))
		s.set.guard.Allowed = dispatcher.AllowedNetworks
		s.At("data").Check(err)
	}
}

// fillTemplate gives a Channel that has no template the default.
func (all *set) fillTemplate(channel *messagingv1.Channel) (err error) {
	if channel.Spec.ChannelTemplate == nil {
		channel.Spec.ChannelTemplate, err = channelapi.DefaultTemplate(all.defaultTemplates, channel.Namespace)
	}
	return err
}
