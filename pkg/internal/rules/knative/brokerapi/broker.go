// Package brokerapi says what Brokers and Triggers mean: their defaults, their faults, and the route that follows from them.
package brokerapi

import (
	"cmp"
	"errors"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	eventingv1 "github.com/millrace-dev/millrace/pkg/apis/eventing/v1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/channelapi"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/kafkaapi"
)

// ClassAnnotation says which controller serves a Broker.
const ClassAnnotation = "eventing.knative.dev/broker.class"

// The classes that Millrace serves.
const (
	// DefaultClass is served from memory, or from an EventBus.
	DefaultClass = "MTChannelBasedBroker"
	KafkaClass   = kafkaapi.Class
)

// ClassOf returns the class in which a Broker has been served, or else the one that it asks for. It is "" before the defaults.
func ClassOf(b *eventingv1.Broker) string {
	return cmp.Or(b.Status.Annotations[ClassAnnotation], b.Annotations[ClassAnnotation])
}

// IsServed reports whether Millrace has a class.
func IsServed(class string) bool { return class == DefaultClass || class == KafkaClass }

// BusOf returns the EventBus on which a Broker stores its events, or "".
func BusOf(b *eventingv1.Broker) string {
	if cmp.Or(ClassOf(b), DefaultClass) != DefaultClass {
		return ""
	}
	return channelapi.BusOf(b)
}

// Stores reports whether a Broker keeps events until its Triggers have finished them.
func Stores(b *eventingv1.Broker) bool { return ClassOf(b) == KafkaClass || BusOf(b) != "" }

// KeyOf returns the key of a Broker's route. Its ObjectName is that of the Broker's Service.
func KeyOf(b metav1.Object) routes.Key {
	return routes.Key{Kind: routes.BrokerKind, Namespace: b.GetNamespace(), Name: b.GetName()}
}

// DispatcherNamespace returns the namespace of the dispatcher that serves a Broker.
func DispatcherNamespace(b *eventingv1.Broker, systemNamespace string) (namespace string, err error) {
	if ClassOf(b) == KafkaClass {
		namespace = kafkaapi.DispatcherOf(b)
	} else if namespace, err = channelapi.DispatcherNamespace(b, systemNamespace); err != nil {
		return "", err
	}
	if Stores(b) && namespace == systemNamespace {
		return "", errors.New("a Broker that stores events needs its namespace's own dispatcher, which the operator's namespace cannot have; use another namespace")
	}
	return namespace, nil
}

// CheckBroker returns what is wrong with a Broker, with or without its defaults.
func CheckBroker(b *eventingv1.Broker) *check.Findings {
	findings := &check.Findings{}
	annotations := findings.At("metadata.annotations")
	class := cmp.Or(ClassOf(b), DefaultClass)
	if !IsServed(class) {
		annotations.Field(ClassAnnotation).Unsupported("%.100q needs its own controller; use %s or %s", class, DefaultClass, KafkaClass)
		return findings
	}
	if asked := b.Annotations[ClassAnnotation]; asked != "" && asked != class {
		annotations.Field(ClassAnnotation).Warn("cannot be changed, so the class stays %s; set it back", class)
	}
	checkDelivery(findings, b.Spec.Delivery)
	if class == KafkaClass {
		findings.Add(kafkaapi.CheckBroker(b))
		return findings
	}
	if config := b.Spec.Config; config != nil && (config.Name == "" || channelapi.KindOf(*config) != configMapKind) {
		findings.At("spec.config").Invalid("must name a ConfigMap, with apiVersion v1")
	}
	for _, note := range channelapi.IgnoredRetention(b) {
		annotations.Warn("%s", note)
	}
	if async, err := channelapi.IsAsync(b); async || err != nil {
		annotations.Field(messagingv1.AsyncAnnotation).Warn("has no effect on a Broker; with %s it answers once an event is stored", names.BusAnnotation)
	}
	_, err := channelapi.DispatcherNamespace(b, "")
	annotations.Check(err)
	return findings
}

// passedOn are the annotations that a Broker's DispatcherRoute has too. They mean what they do on a channel.
var passedOn = []string{kinds.MaxAgeAnnotation, kinds.MaxBytesAnnotation, messagingv1.ScopeAnnotation}

// Route returns a Broker's DispatcherRoute, with the routes of all its Triggers. dispatcher is its DispatcherNamespace.
// The error is routes.ErrBrokerTooLarge if they do not fit.
func Route(b *eventingv1.Broker, dispatcher string, triggers []routes.Subscription) (*operatorv1alpha1.DispatcherRoute, error) {
	key := KeyOf(b)
	if ClassOf(b) == KafkaClass {
		dispatcher = "" // It needs credentials, so the routes Secret brings it.
	}
	route := &operatorv1alpha1.DispatcherRoute{
		ObjectMeta: metav1.ObjectMeta{
			Namespace:       b.Namespace,
			Name:            key.ObjectName(),
			Labels:          map[string]string{names.ManagedByLabel: names.ManagedByValue},
			OwnerReferences: []metav1.OwnerReference{*metav1.NewControllerRef(b, kinds.Broker.GroupVersionKind())},
		},
		Spec: operatorv1alpha1.DispatcherRouteSpec{Kind: string(key.Kind), Name: b.Name, Service: key.ObjectName(), Dispatcher: dispatcher, Bus: BusOf(b)},
	}
	for _, key := range passedOn {
		if value, set := b.Annotations[key]; set {
			metav1.SetMetaDataAnnotation(&route.ObjectMeta, key, value)
		}
	}
	var err error
	route.Spec.Broker, err = routes.Broker{Triggers: slices.SortedFunc(slices.Values(triggers), ByID)}.Encode()
	return route, err
}

// ByID is the order of the Triggers in a DispatcherRoute.
func ByID(a, b routes.Subscription) int { return cmp.Compare(a.ID, b.ID) }
