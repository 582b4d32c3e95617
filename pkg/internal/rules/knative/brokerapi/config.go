package brokerapi

import (
	"cmp"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/yaml"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	eventingv1 "github.com/millrace-dev/millrace/pkg/apis/eventing/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/channelapi"
)

const (
	defaultConfigName = "config-br-default-channel"
	templateKey       = "channel-template-spec"
	formerTemplateKey = "channelTemplateSpec"

	chooseStore = "set the Broker's annotation " + names.BusAnnotation + ` to an EventBus, or to "" to keep events in memory only`
)

var configMapKind = schema.GroupKind{Kind: "ConfigMap"}

// ReadsConfig reports whether CheckConfig has anything to say of a filled Broker. One that names a bus, or expressly
// none, has said where its events go.
func ReadsConfig(b *eventingv1.Broker) bool {
	_, chosen := b.Annotations[names.BusAnnotation]
	return !chosen && ClassOf(b) == DefaultClass && b.Spec.Config != nil
}

// CheckConfig refuses to serve a filled Broker from memory if its config may ask for a channel that stores events.
// configMap is nil if it does not exist. The errors quote nothing of it but a kind, since it may be another namespace's.
func CheckConfig(b *eventingv1.Broker, configMap *corev1.ConfigMap) error {
	if !ReadsConfig(b) {
		return nil
	}
	ref := b.Spec.Config
	refuse := func(format string, args ...any) error {
		return check.In("spec.config", fmt.Errorf("configmap %.63s/%.253s %s; %s", ref.Namespace, ref.Name, fmt.Sprintf(format, args...), chooseStore))
	}
	if configMap == nil {
		if ref.Name == defaultConfigName {
			return nil
		}
		return refuse("does not exist, so it is unknown whether events are to be stored")
	}
	var template metav1.PartialObjectMetadata
	err := yaml.Unmarshal([]byte(cmp.Or(configMap.Data[templateKey], configMap.Data[formerTemplateKey])), &template)
	switch {
	case err != nil || template.Kind == "":
		return refuse("has no channel template with a kind under the key %s", templateKey)
	case template.GroupVersionKind().GroupKind() != kinds.InMemoryChannel.GroupKind():
		return refuse("asks for a %.63s, which may store events, and a Broker has no channel here", template.Kind)
	case channelapi.BusOf(&template) != "":
		return refuse("asks for a durable channel, and a Broker has no channel here")
	}
	return nil
}

// formerChannel returns the channel that Knative's controller gave a Broker. It has no kind if there was none.
func formerChannel(b *eventingv1.Broker) duckv1.Reference {
	stored := b.Status.Annotations
	return duckv1.Reference{APIVersion: stored["knative.dev/channelAPIVersion"], Kind: stored["knative.dev/channelKind"], Name: stored["knative.dev/channelName"]}
}

// CheckFormerChannel is CheckConfig for the channel that Knative gave a Broker, which outlasts an edit of the ConfigMap.
// isDurable says whether an InMemoryChannel of the Broker's namespace has a bus.
func CheckFormerChannel(b *eventingv1.Broker, isDurable func(name string) bool) error {
	channel := formerChannel(b)
	if !ReadsConfig(b) || channel.Kind == "" || channelapi.KindOf(channel) == kinds.InMemoryChannel.GroupKind() && !isDurable(channel.Name) {
		return nil
	}
	return fmt.Errorf("its %.63s %.253s may store events, and a Broker has no channel here; %s", channel.Kind, channel.Name, chooseStore)
}
