package channelapi

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/yaml"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

// DefaultTemplatesKey is the key of the ConfigMap names.DefaultTemplates.
const DefaultTemplatesKey = "default-ch-config"

type defaultTemplates struct {
	ClusterDefault    *messagingv1.ChannelTemplate            `json:"clusterDefault"`
	NamespaceDefaults map[string]*messagingv1.ChannelTemplate `json:"namespaceDefaults"`
}

// DefaultTemplate returns the template of a Channel that has none. configMap is names.DefaultTemplates, or nil.
func DefaultTemplate(configMap *corev1.ConfigMap, namespace string) (*messagingv1.ChannelTemplate, error) {
	defaults, err := readDefaultTemplates(configMap)
	if err != nil {
		return nil, err
	}
	return defaults.of(namespace)
}

// CheckDefaultTemplates returns an error if DefaultTemplate would for some namespace.
func CheckDefaultTemplates(configMap *corev1.ConfigMap) error {
	defaults, err := readDefaultTemplates(configMap)
	if err != nil {
		return err
	}
	if _, err := defaults.of(""); err != nil {
		return err
	}
	for _, namespace := range slices.Sorted(maps.Keys(defaults.NamespaceDefaults)) {
		if _, err := defaults.of(namespace); err != nil {
			return fmt.Errorf("%w, which that of %s lacks", err, namespace)
		}
	}
	return nil
}

func readDefaultTemplates(configMap *corev1.ConfigMap) (defaults defaultTemplates, err error) {
	if configMap == nil {
		return defaults, nil
	}
	text, found := configMap.Data[DefaultTemplatesKey]
	if !found {
		return defaults, errors.New("the key " + DefaultTemplatesKey + " is missing; add it, or delete the ConfigMap")
	}
	if err := yaml.UnmarshalStrict([]byte(text), &defaults); err != nil {
		return defaults, fmt.Errorf("key %s: %w", DefaultTemplatesKey, err)
	}
	return defaults, nil
}

func (d defaultTemplates) of(namespace string) (*messagingv1.ChannelTemplate, error) {
	apiVersion, kind := kinds.InMemoryChannel.GroupVersionKind().ToAPIVersionAndKind()
	template := cmp.Or(d.NamespaceDefaults[namespace], d.ClusterDefault, &messagingv1.ChannelTemplate{APIVersion: apiVersion, Kind: kind})
	if template.APIVersion == "" || template.Kind == "" {
		return nil, fmt.Errorf("key %s: a template needs apiVersion and kind", DefaultTemplatesKey)
	}
	return template, nil
}

// BackingSpec lays the template's keys over the Channel's delivery. It also returns the delivery that results.
func BackingSpec(channel *messagingv1.Channel) (map[string]json.RawMessage, *duckv1.DeliverySpec, error) {
	if len(channel.Spec.Subscribers) > 0 {
		return nil, nil, check.Errorf("spec.subscribers", "must be empty; create a Subscription")
	}
	delivery := channel.Spec.Delivery
	spec := map[string]json.RawMessage{}
	if raw := channel.Spec.ChannelTemplate.Spec; raw != nil && len(raw.Raw) > 0 {
		if err := json.Unmarshal(raw.Raw, &spec); err != nil {
			return nil, nil, check.Errorf("spec.channelTemplate.spec", "must be an object")
		}
	}
	field := "spec.delivery"
	if override, set := spec["delivery"]; set {
		field, delivery = "spec.channelTemplate.spec.delivery", nil
		if err := json.Unmarshal(override, &delivery); err != nil {
			return nil, nil, check.In(field, err)
		}
	}
	if delivery == nil {
		return spec, nil, nil
	}

	if _, err := ParsePolicy(delivery); err != nil {
		return nil, nil, check.In(field, err)
	}
	if sink := delivery.DeadLetterSink; sink != nil && sink.Ref != nil && sink.Ref.Namespace != "" && sink.Ref.Namespace != channel.Namespace {
		return nil, nil, check.Errorf(field+".deadLetterSink.ref.namespace", "must be the Channel's own; remove it")
	}
	var err error
	if spec["delivery"] == nil {
		spec["delivery"], err = json.Marshal(delivery)
	}
	return spec, delivery, err
}
