// Package kinds knows the kinds that Millrace serves or that commands name, by all the names that kubectl has for them.
package kinds

import (
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	networkingv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/networking/v1alpha1"
	rabbitmqv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/rabbitmq/v1alpha1"
)

// Resource is a namespaced kind.
type Resource struct {
	schema.GroupVersionResource

	Kind, ShortName string
	// Component is the one that serves it. It is empty for a kind of Kubernetes's own.
	Component string
}

// The kinds.
var (
	EventBus          = Resource{eventsv1alpha1.SchemeGroupVersion.WithResource("eventbus"), "EventBus", "eb", "sources"}
	EventSource       = Resource{eventsv1alpha1.SchemeGroupVersion.WithResource("eventsources"), "EventSource", "es", "sources"}
	Sensor            = Resource{eventsv1alpha1.SchemeGroupVersion.WithResource("sensors"), "Sensor", "sn", "sources"}
	Channel           = Resource{messagingv1.SchemeGroupVersion.WithResource("channels"), "Channel", "ch", "channels"}
	InMemoryChannel   = Resource{messagingv1.SchemeGroupVersion.WithResource("inmemorychannels"), "InMemoryChannel", "imc", "channels"}
	Subscription      = Resource{messagingv1.SchemeGroupVersion.WithResource("subscriptions"), "Subscription", "sub", "channels"}
	SuperStream       = Resource{rabbitmqv1alpha1.SchemeGroupVersion.WithResource("superstreams"), "SuperStream", "", "streams"}
	Consumer          = Resource{rabbitmqv1alpha1.SchemeGroupVersion.WithResource("superstreamconsumers"), "SuperStreamConsumer", "", "consumers"}
	ServiceExport     = Resource{networkingv1alpha1.SchemeGroupVersion.WithResource("serviceexports"), "ServiceExport", "", "exports"}
	TargetGroupPolicy = Resource{networkingv1alpha1.SchemeGroupVersion.WithResource("targetgrouppolicies"), "TargetGroupPolicy", "tgp", "exports"}
	Service           = Resource{corev1.SchemeGroupVersion.WithResource("services"), "Service", "svc", ""}
	EndpointSlice     = Resource{discoveryv1.SchemeGroupVersion.WithResource("endpointslices"), "EndpointSlice", "", ""}
)

// Served lists the kinds that Millrace serves, in the order in which events pass them.
var Served = []Resource{
	EventBus, EventSource, Sensor, Channel, InMemoryChannel, Subscription, SuperStream, Consumer, ServiceExport, TargetGroupPolicy,
}

// Singular is the name that commands print.
func (r Resource) Singular() string { return strings.ToLower(r.Kind) }

// CRD names the definition of a kind that Millrace serves.
func (r Resource) CRD() string { return r.Resource + "." + r.Group }

// GroupKind returns the group and kind.
func (r Resource) GroupKind() schema.GroupKind { return schema.GroupKind{Group: r.Group, Kind: r.Kind} }

// IsCalled takes the singular, plural or short name, in any case, alone or with the group, or the version and group.
func (r Resource) IsCalled(word string) bool {
	name, group, _ := strings.Cut(strings.ToLower(word), ".")
	return name != "" && slices.Contains([]string{r.Singular(), r.Resource, r.ShortName}, name) &&
		slices.Contains([]string{"", r.Group, r.Version + "." + r.Group}, group)
}
