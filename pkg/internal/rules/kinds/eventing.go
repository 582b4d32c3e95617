package kinds

import (
	eventingv1 "github.com/millrace-dev/millrace/pkg/apis/eventing/v1"
	eventingv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/eventing/v1alpha1"
	eventingv1beta2 "github.com/millrace-dev/millrace/pkg/apis/eventing/v1beta2"
	flowsv1 "github.com/millrace-dev/millrace/pkg/apis/flows/v1"
	sinksv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/sinks/v1alpha1"
	sourcesv1 "github.com/millrace-dev/millrace/pkg/apis/sources/v1"
	sourcesv1beta1 "github.com/millrace-dev/millrace/pkg/apis/sources/v1beta1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
)

// flowAnnotations pass from a flow to its channels and Subscriptions.
var flowAnnotations = []string{names.BusAnnotation, MaxAgeAnnotation, MaxBytesAnnotation, PartitionKeyAnnotation, PartitionsAnnotation}

// Knative's kinds besides channels and Subscriptions.
var (
	Broker = &Resource{
		GroupVersionResource: eventingv1.SchemeGroupVersion.WithResource("brokers"),

		Kind: "Broker", Component: "eventing", Addressable: true,
		Annotations: []string{names.BusAnnotation, MaxAgeAnnotation, MaxBytesAnnotation},
		Access:      Access{Object: "get list watch create patch", Status: "update", Owner: true},
	}
	Trigger = &Resource{
		GroupVersionResource: eventingv1.SchemeGroupVersion.WithResource("triggers"),

		Kind: "Trigger", Component: "eventing",
		Annotations: []string{PartitionKeyAnnotation, PartitionsAnnotation, ReplayAnnotation},
		Access:      Access{Object: "get list watch patch", Status: "update"},
	}
	EventType = &Resource{
		GroupVersionResource: eventingv1beta2.SchemeGroupVersion.WithResource("eventtypes"),

		Kind: "EventType", OtherVersions: []string{"v1beta1", "v1beta3"}, Component: "eventing",
		NotLocal: "routes nothing",
		Access:   Access{Object: "list watch create update delete", Status: "update"},
	}
	Sequence = &Resource{
		GroupVersionResource: flowsv1.SchemeGroupVersion.WithResource("sequences"),

		Kind: "Sequence", Component: "eventing", Addressable: true,
		Annotations: flowAnnotations,
		Access:      Access{Object: "list watch patch", Status: "update", Owner: true},
	}
	Parallel = &Resource{
		GroupVersionResource: flowsv1.SchemeGroupVersion.WithResource("parallels"),

		Kind: "Parallel", Component: "eventing", Addressable: true,
		Annotations: flowAnnotations,
		Access:      Access{Object: "list watch patch", Status: "update", Owner: true},
	}
	PingSource = &Resource{
		GroupVersionResource: sourcesv1.SchemeGroupVersion.WithResource("pingsources"),

		Kind: "PingSource", OtherVersions: []string{"v1beta2"}, Component: "eventing",
		Access: Access{Object: "get list watch patch", Status: "update", Owner: true},
	}
	APIServerSource = &Resource{
		GroupVersionResource: sourcesv1.SchemeGroupVersion.WithResource("apiserversources"),

		Kind: "ApiServerSource", Component: "eventing",
		NotLocal: "needs a cluster to watch", Annotations: []string{SecretValuesAnnotation},
		Access: Access{Object: "get list watch patch", Status: "update", Owner: true},
	}
	ContainerSource = &Resource{
		GroupVersionResource: sourcesv1.SchemeGroupVersion.WithResource("containersources"),

		Kind: "ContainerSource", Component: "eventing",
		NotLocal: "needs a cluster to run its pods",
		Access:   Access{Object: "list watch patch", Status: "update", Owner: true},
	}
	SinkBinding = &Resource{
		GroupVersionResource: sourcesv1.SchemeGroupVersion.WithResource("sinkbindings"),

		Kind: "SinkBinding", Component: "eventing",
		NotLocal: "needs a cluster, whose workloads it binds",
		Access:   Access{Object: "list watch create update patch delete", Status: "update", Owner: true},
	}
	JobSink = &Resource{
		GroupVersionResource: sinksv1alpha1.SchemeGroupVersion.WithResource("jobsinks"),

		Kind: "JobSink", Component: "eventing", Addressable: true,
		NotLocal: "needs a cluster to run its Jobs",
		Access:   Access{Object: "get list watch patch", Status: "update", Owner: true},
	}
	KafkaSource = &Resource{
		GroupVersionResource: sourcesv1beta1.SchemeGroupVersion.WithResource("kafkasources"),

		Kind: "KafkaSource", OtherVersions: []string{"v1"}, Component: "kafka",
		NotLocal: "needs a cluster and Kafka",
		Access:   Access{Object: "get list watch patch", Status: "update", Owner: true},
	}
	KafkaSink = &Resource{
		GroupVersionResource: eventingv1alpha1.SchemeGroupVersion.WithResource("kafkasinks"),

		Kind: "KafkaSink", Component: "kafka", Addressable: true,
		NotLocal: KafkaSource.NotLocal,
		Access:   Access{Object: "get list watch patch", Status: "update", Owner: true},
	}
)
