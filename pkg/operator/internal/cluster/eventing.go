package cluster

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	eventingv1 "github.com/millrace-dev/millrace/pkg/apis/eventing/v1"
	eventingv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/eventing/v1alpha1"
	eventingv1beta2 "github.com/millrace-dev/millrace/pkg/apis/eventing/v1beta2"
	flowsv1 "github.com/millrace-dev/millrace/pkg/apis/flows/v1"
	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	sinksv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/sinks/v1alpha1"
	sourcesv1 "github.com/millrace-dev/millrace/pkg/apis/sources/v1"
	sourcesv1beta1 "github.com/millrace-dev/millrace/pkg/apis/sources/v1beta1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/kafkaapi"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/watch"
)

// The indexes of EventingCaches.
const (
	// InNamespace finds the objects of any of them by their namespace.
	InNamespace = "inNamespace"
	// ByBroker finds Triggers by their Broker's "namespace/name".
	ByBroker = "broker"
	// ByKafkaDispatcher finds Brokers of class Kafka by the namespace of their dispatcher.
	ByKafkaDispatcher = "kafkaDispatcher"
)

// EventingCaches holds Knative's kinds besides channels and Subscriptions. Start none before its CRD is served.
type EventingCaches struct {
	Brokers          func() *watch.Cache[*eventingv1.Broker]
	Triggers         func() *watch.Cache[*eventingv1.Trigger]
	EventTypes       func() *watch.Cache[*eventingv1beta2.EventType]
	Sequences        func() *watch.Cache[*flowsv1.Sequence]
	Parallels        func() *watch.Cache[*flowsv1.Parallel]
	PingSources      func() *watch.Cache[*sourcesv1.PingSource]
	APIServerSources func() *watch.Cache[*sourcesv1.ApiServerSource]
	ContainerSources func() *watch.Cache[*sourcesv1.ContainerSource]
	SinkBindings     func() *watch.Cache[*sourcesv1.SinkBinding]
	JobSinks         func() *watch.Cache[*sinksv1alpha1.JobSink]
	KafkaSources     func() *watch.Cache[*sourcesv1beta1.KafkaSource]
	KafkaSinks       func() *watch.Cache[*eventingv1alpha1.KafkaSink]
	DispatcherRoutes func() *watch.Cache[*operatorv1alpha1.DispatcherRoute]
	// Namespaces are all InNamespace "".
	Namespaces func() *watch.Cache[*corev1.Namespace]
}

func newEventingCaches(ctx context.Context, clients Clients) EventingCaches {
	const everywhere = metav1.NamespaceAll
	c := clients.Millrace
	brokers := inNamespace[*eventingv1.Broker]()
	brokers.Indexes[ByKnativeHost] = hostOfBroker
	triggers := inNamespace[*eventingv1.Trigger]()
	triggers.Indexes[ByBroker] = func(t *eventingv1.Trigger) []string { return []string{t.Namespace + "/" + t.Spec.Broker} }
	brokers.Indexes[ByKafkaDispatcher] = func(b *eventingv1.Broker) []string {
		if !kafkaapi.IsBroker(b) {
			return nil
		}
		return []string{kafkaapi.DispatcherOf(b)}
	}
	eventTypes := inNamespace[*eventingv1beta2.EventType]()
	eventTypes.Indexes[ByController] = controllerKeys[*eventingv1beta2.EventType]
	return EventingCaches{
		Brokers:          lazily(ctx, c, c.EventingV1().Brokers(everywhere), everything, brokers),
		Triggers:         lazily(ctx, c, c.EventingV1().Triggers(everywhere), everything, triggers),
		EventTypes:       lazily(ctx, c, c.EventingV1beta2().EventTypes(everywhere), everything, eventTypes),
		Sequences:        lazily(ctx, c, c.FlowsV1().Sequences(everywhere), everything, inNamespace[*flowsv1.Sequence]()),
		Parallels:        lazily(ctx, c, c.FlowsV1().Parallels(everywhere), everything, inNamespace[*flowsv1.Parallel]()),
		PingSources:      lazily(ctx, c, c.SourcesV1().PingSources(everywhere), everything, inNamespace[*sourcesv1.PingSource]()),
		APIServerSources: lazily(ctx, c, c.SourcesV1().ApiServerSources(everywhere), everything, inNamespace[*sourcesv1.ApiServerSource]()),
		ContainerSources: lazily(ctx, c, c.SourcesV1().ContainerSources(everywhere), everything, inNamespace[*sourcesv1.ContainerSource]()),
		SinkBindings:     lazily(ctx, c, c.SourcesV1().SinkBindings(everywhere), everything, inNamespace[*sourcesv1.SinkBinding]()),
		JobSinks:         lazily(ctx, c, c.SinksV1alpha1().JobSinks(everywhere), everything, atHost(names.KnativeJobSinkHost, inNamespace[*sinksv1alpha1.JobSink]())),
		KafkaSources:     lazily(ctx, c, c.SourcesV1beta1().KafkaSources(everywhere), everything, inNamespace[*sourcesv1beta1.KafkaSource]()),
		KafkaSinks:       lazily(ctx, c, c.EventingV1alpha1().KafkaSinks(everywhere), everything, atHost(names.KnativeKafkaSinkHost, inNamespace[*eventingv1alpha1.KafkaSink]())),
		DispatcherRoutes: lazily(ctx, c, c.OperatorV1alpha1().DispatcherRoutes(everywhere), everything, inNamespace[*operatorv1alpha1.DispatcherRoute]()),
		Namespaces:       lazily(ctx, clients.Kube, clients.Kube.CoreV1().Namespaces(), everything, inNamespace[*corev1.Namespace]()),
	}
}

func inNamespace[T watch.Object]() watch.Options[T] {
	return watch.Options[T]{Indexes: map[string]func(T) []string{InNamespace: func(object T) []string { return []string{object.GetNamespace()} }}}
}
