package validate

import (
	"cmp"
	"errors"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	strictjson "sigs.k8s.io/json"

	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	networkingv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/networking/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/addresses"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/contract/settings"
	"github.com/millrace-dev/millrace/pkg/internal/rules/config/dispatchersize"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/brokerapi"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/channelapi"
)

// set finds the objects that others refer to. Of two with one name the later counts, as when they are applied.
type set struct {
	byName map[name]*subject
	// policies is by namespace, and filled on first use.
	policies map[string][]*networkingv1alpha1.TargetGroupPolicy
	// guard and defaultTemplates follow from our ConfigMaps, if those are in the set.
	guard            addresses.Guard
	defaultTemplates *corev1.ConfigMap
	hasSuperStream   bool
}

type name struct {
	kind            schema.GroupKind
	namespace, name string
}

func (all *set) add(s *subject, namespace string) {
	key := name{s.GroupVersionKind().GroupKind(), cmp.Or(s.GetNamespace(), namespace), s.GetName()}
	if key.kind == namespaceKind {
		key.namespace = ""
	}
	if earlier, exists := all.byName[key]; exists && s.kind != nil && key.name != "" {
		s.At("metadata.name").Warn("is also that of the object at %s, which this one would replace", earlier.Position)
	}
	all.byName[key] = s
}

// find returns an object of the set. It is nil for one that is missing, or is ours and does not fit its schema.
func (all *set) find(kind schema.GroupKind, namespace, objectName string) *subject {
	if s := all.byName[name{kind, namespace, objectName}]; s != nil && (s.admitted || s.kind == nil) {
		return s
	}
	return nil
}

// decode reads a subject, which may be nil, into its type.
func decode[T any](s *subject) (object *T, err error) {
	if s == nil {
		return nil, errors.New("it is not in the set")
	}
	text, err := s.MarshalJSON()
	if err != nil {
		return nil, err
	}
	object = new(T)
	return object, strictjson.UnmarshalCaseSensitivePreserveInts(text, object)
}

// checkIfOurConfigMap checks those that configure Millrace, and keeps what other objects depend on.
func (s *subject) checkIfOurConfigMap(namespace string) {
	inSystem, isSize := cmp.Or(s.GetNamespace(), namespace) == names.SystemNamespace, s.GetName() == dispatchersize.Source.Name
	isForBrokers := (s.GetName() == brokerapi.DefaultsName || s.GetName() == brokerapi.SugarName) &&
		(inSystem || cmp.Or(s.GetNamespace(), namespace) == names.KnativeNamespace)
	s.isOurConfigMap = s.GroupVersionKind().GroupKind() == configMapKind &&
		(isSize || isForBrokers || inSystem && (s.GetName() == names.DispatcherSettings || s.GetName() == names.DefaultTemplates))
	if !s.isOurConfigMap {
		return
	}
	configMap, err := decode[corev1.ConfigMap](s)
	switch {
	case err != nil:
		s.At("").Invalid("%v; put numbers in quotes", err)
	case isSize && inSystem:
		s.At("metadata.namespace").Warn("has the cluster dispatcher, which this ConfigMap does not size; set spec.dispatcher of the Millrace object")
	case isSize:
		_, err := dispatchersize.Parse(settings.DataOf(configMap))
		s.At("data").Check(err)
	case s.GetName() == brokerapi.SugarName:
		_, err := brokerapi.ReadSugar(configMap)
		s.At("data").Check(err)
	case s.GetName() == brokerapi.DefaultsName:
		_, err := brokerapi.ReadDefaults(configMap)
		s.At("data").Check(err)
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
