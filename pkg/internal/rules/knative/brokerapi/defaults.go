package brokerapi

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/yaml"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	eventingv1 "github.com/millrace-dev/millrace/pkg/apis/eventing/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/channelapi"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/kafkaapi"
)

// The ConfigMap with the defaults, and its key.
const (
	DefaultsName = "config-br-defaults"
	DefaultsKey  = "default-br-config"
)

// These two and ClassAnnotation are kept in a Broker's status, since "kubectl replace" drops what the defaults wrote.
const (
	// configRecord is the "namespace/name" of spec.config.
	configRecord = kafkaapi.ConfigRecord
	// defaultBusAnnotation is the bus that a Broker got by default.
	defaultBusAnnotation = "millrace.dev/default-event-bus"
)

// shipped is what applies where no ConfigMap says otherwise. It equals Knative's.
var shipped = classDefaults{
	Reference: duckv1.Reference{APIVersion: "v1", Kind: "ConfigMap", Namespace: names.KnativeNamespace, Name: defaultConfigName},
	Delivery:  &duckv1.DeliverySpec{Retry: new(int32(10)), BackoffPolicy: "exponential", BackoffDelay: "PT0.2S"},
}

// Defaults is the content of the ConfigMap DefaultsName. The zero value stands for none.
type Defaults struct {
	Cluster    scopeDefaults            `json:"clusterDefault"`
	Namespaces map[string]scopeDefaults `json:"namespaceDefaults"`
}

type scopeDefaults struct {
	classDefaults

	Class   string                   `json:"brokerClass"`
	Classes map[string]classDefaults `json:"brokerClasses"`
	// EventBus is Millrace's own. An empty one exempts a namespace from the cluster's.
	EventBus           *string `json:"eventBus"`
	OwnNamespaceConfig bool    `json:"disallowDifferentNamespaceConfig"`
}

type classDefaults struct {
	duckv1.Reference

	Delivery *duckv1.DeliverySpec `json:"delivery"`
}

// ReadDefaults parses and checks the ConfigMap DefaultsName, which may be nil.
func ReadDefaults(configMap *corev1.ConfigMap) (d Defaults, err error) {
	if configMap == nil {
		return d, nil
	}
	text, found := configMap.Data[DefaultsKey]
	if !found {
		return d, errors.New("the key " + DefaultsKey + " is missing; add it, or delete the ConfigMap")
	}
	if err := yaml.UnmarshalStrict([]byte(text), &d); err != nil {
		return Defaults{}, fmt.Errorf("key %s: %w", DefaultsKey, err)
	}
	var findings check.Findings
	d.Cluster.check(findings.At("clusterDefault"))
	for _, namespace := range slices.Sorted(maps.Keys(d.Namespaces)) {
		d.Namespaces[namespace].check(findings.At("namespaceDefaults").Field(namespace))
	}
	if err := findings.Err(); err != nil {
		return Defaults{}, fmt.Errorf("key %s: %w", DefaultsKey, err)
	}
	return d, nil
}

func (s scopeDefaults) check(at check.At) {
	s.classDefaults.check(at)
	for _, class := range slices.Sorted(maps.Keys(s.Classes)) {
		s.Classes[class].check(at.Field("brokerClasses").Field(class))
	}
}

func (c classDefaults) check(at check.At) {
	if c.Reference != (duckv1.Reference{}) {
		at.Require("apiVersion", c.APIVersion != "")
		at.Require("kind", c.Kind != "")
		at.Require("name", c.Name != "")
	}
	_, err := channelapi.ParsePolicy(c.Delivery)
	at.Field("delivery").Check(err)
}

// of returns the config and delivery of a class in a namespace, each from the most specific entry that has it.
func (d Defaults) of(namespace, class string) (found classDefaults) {
	own := d.Namespaces[namespace]
	if own.Class != class {
		own.classDefaults = classDefaults{}
	}
	for _, entry := range []classDefaults{own.Classes[class], own.classDefaults, d.Cluster.Classes[class], d.Cluster.classDefaults, shipped} {
		found = classDefaults{cmp.Or(found.Reference, entry.Reference), cmp.Or(found.Delivery, entry.Delivery)}
	}
	found.Namespace = cmp.Or(found.Namespace, namespace)
	return found
}

// IsNew reports whether no controller has reported on a Broker with its defaults yet. Only such a one gets a default bus.
func IsNew(b *eventingv1.Broker) bool {
	return b.Status.Annotations[ClassAnnotation] == "" && b.Status.Address == nil && formerChannel(b).Kind == ""
}

// MayGetBus reports whether Fill needs the annotations of the Broker's namespace.
func MayGetBus(b *eventingv1.Broker) bool {
	_, chosen := b.Annotations[names.BusAnnotation]
	return !chosen && IsNew(b) && cmp.Or(ClassOf(b), DefaultClass) == DefaultClass
}

// NeedsDefaults reports whether the result of Fill depends on the Defaults.
func NeedsDefaults(b *eventingv1.Broker) bool {
	return ClassOf(b) == "" || b.Spec.Config == nil && b.Status.Annotations[configRecord] == "" || b.Spec.Delivery == nil || MayGetBus(b)
}

// Fill returns a copy of a Broker with its class, config, delivery and bus. What the Broker has had before comes ahead of
// the defaults, so that a change of those moves no Broker. namespace holds the annotations of its Namespace, and may be nil.
func (d Defaults) Fill(b *eventingv1.Broker, namespace map[string]string) (*eventingv1.Broker, error) {
	class, err := d.classOf(b)
	if err != nil {
		return b, err
	}
	filled, given := b.DeepCopy(), d.of(b.Namespace, class)
	metav1.SetMetaDataAnnotation(&filled.ObjectMeta, ClassAnnotation, cmp.Or(b.Annotations[ClassAnnotation], class))
	if namespace, name, recorded := strings.Cut(b.Status.Annotations[configRecord], "/"); recorded {
		given.Reference = duckv1.Reference{APIVersion: "v1", Kind: "ConfigMap", Namespace: namespace, Name: name}
	}
	filled.Spec.Config = cmp.Or(filled.Spec.Config, &given.Reference)
	filled.Spec.Config.Namespace = cmp.Or(filled.Spec.Config.Namespace, b.Namespace)
	filled.Spec.Delivery = cmp.Or(filled.Spec.Delivery, given.Delivery.DeepCopy())

	if _, chosen := b.Annotations[names.BusAnnotation]; !chosen && class == DefaultClass {
		bus := b.Status.Annotations[defaultBusAnnotation]
		if IsNew(b) {
			bus = d.busOf(b.Namespace, namespace)
		}
		if bus != "" {
			filled.Annotations[names.BusAnnotation], filled.Annotations[defaultBusAnnotation] = bus, bus
		}
	}
	return filled, nil
}

func (d Defaults) classOf(b *eventingv1.Broker) (string, error) {
	class := cmp.Or(d.Namespaces[b.Namespace].Class, d.Cluster.Class, DefaultClass)
	switch {
	case ClassOf(b) != "":
		return ClassOf(b), nil
	case formerChannel(b).Kind != "":
		return DefaultClass, nil
	case !IsNew(b) && IsServed(class):
		return "", errors.New("another controller has served this Broker, whose annotation " + ClassAnnotation + " is gone; set it again")
	}
	return class, nil
}

func (d Defaults) busOf(namespace string, annotations map[string]string) string {
	if bus, set := annotations[names.BusAnnotation]; set {
		return strings.TrimSpace(bus)
	}
	return strings.TrimSpace(ptr.Deref(cmp.Or(d.Namespaces[namespace].EventBus, d.Cluster.EventBus), ""))
}

// CheckConfigNamespace refuses a config in another namespace where the defaults forbid that, unless it is the default one.
func (d Defaults) CheckConfigNamespace(b *eventingv1.Broker) error {
	config, given := b.Spec.Config, d.of(b.Namespace, ClassOf(b))
	if !d.Cluster.OwnNamespaceConfig && !d.Namespaces[b.Namespace].OwnNamespaceConfig || config == nil ||
		cmp.Or(config.Namespace, b.Namespace) == b.Namespace || config.Namespace == given.Namespace && config.Name == given.Name {
		return nil
	}
	return check.Errorf("spec.config.namespace", "must be the Broker's own, since %s has disallowDifferentNamespaceConfig; create the Broker again", DefaultsName)
}

// Record returns the annotations that the status of a filled Broker keeps for Fill.
func Record(b *eventingv1.Broker) labels.Set {
	record := labels.Set{ClassAnnotation: ClassOf(b)}
	if config := b.Spec.Config; config != nil && channelapi.KindOf(*config) == configMapKind {
		record[configRecord] = config.Namespace + "/" + config.Name
	}
	if bus := cmp.Or(b.Status.Annotations[defaultBusAnnotation], b.Annotations[defaultBusAnnotation]); bus != "" {
		record[defaultBusAnnotation] = bus
	}
	return record
}
