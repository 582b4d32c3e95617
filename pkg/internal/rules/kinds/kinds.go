package kinds

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	networkingv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/networking/v1alpha1"
	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	rabbitmqv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/rabbitmq/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
)

// Served lists the namespaced kinds that Millrace serves, in the order in which events pass them.
var Served = []*Resource{
	EventBus, EventSource, Sensor, PingSource, APIServerSource, ContainerSource, SinkBinding, KafkaSource, Broker, Trigger, EventType,
	Sequence, Parallel, Channel, InMemoryChannel, Subscription, JobSink, KafkaSink, SuperStream, Consumer, ServiceExport, TargetGroupPolicy,
}

// Ours lists the kinds whose CRDs Millrace ships.
var Ours = append(slices.Clone(Served), Config, DispatcherRoute)

// The kinds of Millrace.
var (
	EventBus = &Resource{
		GroupVersionResource: eventsv1alpha1.SchemeGroupVersion.WithResource("eventbus"),

		Kind: "EventBus", ShortName: "eb", Component: "sources",
		Annotations: []string{IgnoreUnknownAnnotation, ClusterIDAnnotation},
		Access:      Access{Object: "list watch patch", Status: "patch", Owner: true},
	}
	EventSource = &Resource{
		GroupVersionResource: eventsv1alpha1.SchemeGroupVersion.WithResource("eventsources"),

		Kind: "EventSource", ShortName: "es", Component: "sources", Subscribe: ByBus, HasRevisions: true,
		Annotations: []string{SecretValuesAnnotation, IgnoreUnknownAnnotation, DeadlineAnnotation, OptionalAnnotation},
		Access:      Access{Object: "list watch patch", Status: "patch", Owner: true},
	}
	Sensor = &Resource{
		GroupVersionResource: eventsv1alpha1.SchemeGroupVersion.WithResource("sensors"),

		Kind: "Sensor", ShortName: "sn", Component: "sources", HasRevisions: true,
		Annotations: []string{HostsAnnotation, IgnoreUnknownAnnotation, DeadlineAnnotation, OptionalAnnotation, PartitionKeyAnnotation, PartitionsAnnotation},
		Access:      Access{Object: "get list watch patch", Status: "patch", Owner: true},
	}
	Channel = &Resource{
		GroupVersionResource: messagingv1.SchemeGroupVersion.WithResource("channels"),

		Kind: "Channel", ShortName: "ch", Component: "channels", Addressable: true, Subscribe: ByBacking,
		Annotations: InMemoryChannel.Annotations,
		Access:      Access{Object: "list watch create patch delete", Status: "update", Owner: true},
	}
	InMemoryChannel = &Resource{
		GroupVersionResource: messagingv1.SchemeGroupVersion.WithResource("inmemorychannels"),

		Kind: "InMemoryChannel", ShortName: "imc", Component: "channels", Addressable: true, Subscribe: ByEntry,
		Annotations: []string{names.BusAnnotation, MaxAgeAnnotation, MaxBytesAnnotation},
		Access:      Access{Object: "get list watch create patch delete", Status: "update", Owner: true},
	}
	Subscription = &Resource{
		GroupVersionResource: messagingv1.SchemeGroupVersion.WithResource("subscriptions"),

		Kind: "Subscription", ShortName: "sub", Component: "channels",
		Annotations: []string{PartitionKeyAnnotation, PartitionsAnnotation, ReplayAnnotation},
		Access:      Access{Object: "list watch create update patch delete", Status: "update"},
	}
	SuperStream = &Resource{
		GroupVersionResource: rabbitmqv1alpha1.SchemeGroupVersion.WithResource("superstreams"),

		Kind: "SuperStream", Component: "streams", Addressable: true, NotLocal: "needs a cluster and RabbitMQ",
		Annotations: []string{MaxAgeAnnotation, MaxBytesAnnotation, DeletionAnnotation, AddressableAnnotation},
		Access:      Access{Object: "list watch patch", Status: "update"},
	}
	Consumer = &Resource{
		GroupVersionResource: rabbitmqv1alpha1.SchemeGroupVersion.WithResource("superstreamconsumers"),

		Kind: "SuperStreamConsumer", Component: "consumers", NotLocal: "needs a cluster to run its pods",
		Access: Access{Object: "get list watch", Status: "update", Owner: true},
	}
	ServiceExport = &Resource{
		GroupVersionResource: networkingv1alpha1.SchemeGroupVersion.WithResource("serviceexports"),

		Kind: "ServiceExport", Component: "exports", NotLocal: "needs a cluster and VPC Lattice",
		Access: Access{Object: "get list watch patch", Status: "patch"},
	}
	TargetGroupPolicy = &Resource{
		GroupVersionResource: networkingv1alpha1.SchemeGroupVersion.WithResource("targetgrouppolicies"),

		Kind: "TargetGroupPolicy", ShortName: "tgp", Component: "exports", NotLocal: ServiceExport.NotLocal,
		Optional: true, Summary: networkingv1alpha1.ConditionAccepted,
		Access: Access{Object: "list watch patch", Status: "patch"},
	}
	Config = &Resource{
		GroupVersionResource: operatorv1alpha1.SchemeGroupVersion.WithResource("millraces"),

		Kind: "Millrace", NotLocal: "needs a cluster, whose operator it configures",
		Access: Access{Object: "list watch create", Status: "patch"},
	}
	DispatcherRoute = &Resource{
		GroupVersionResource: operatorv1alpha1.SchemeGroupVersion.WithResource("dispatcherroutes"),

		Kind: "DispatcherRoute", Component: "channels", NotLocal: "is the operator's own; apply the object that it stands for",
		Access: Access{Object: "get list watch create update delete"},
	}
)

// The kinds of Kubernetes that references and commands name.
var (
	Service       = &Resource{GroupVersionResource: corev1.SchemeGroupVersion.WithResource("services"), Kind: "Service", ShortName: "svc"}
	EndpointSlice = &Resource{GroupVersionResource: discoveryv1.SchemeGroupVersion.WithResource("endpointslices"), Kind: "EndpointSlice"}
)
