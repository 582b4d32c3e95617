package flow

import (
	"cmp"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	eventingv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/eventing/v1alpha1"
	sourcesv1 "github.com/millrace-dev/millrace/pkg/apis/sources/v1"
	sourcesv1beta1 "github.com/millrace-dev/millrace/pkg/apis/sources/v1beta1"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
)

// addSink adds the edge from one of Knative's sources to its sink.
func (b *builder) addSink(n *Node, spec duckv1.SourceSpec) {
	b.addDestination(n, "spec.sink", &spec.Sink, "", n.reasonOf("SinkProvided"))
}

func (b *builder) addPingSource(n *Node, object *unstructured.Unstructured) {
	spec := decode[sourcesv1.PingSource](object).Spec
	if spec.Schedule != "" {
		n.detail("%s", strings.TrimSpace(spec.Schedule+" "+spec.Timezone))
	}
	b.addSink(n, spec.SourceSpec)
}

func (b *builder) addAPIServerSource(n *Node, object *unstructured.Unstructured) {
	spec := decode[sourcesv1.ApiServerSource](object).Spec
	var watched []string
	for _, resource := range spec.Resources {
		watched = append(watched, resource.Kind)
	}
	n.list(watched)
	b.addWay(n, "spec.sink", &spec.Sink, Edge{Filter: describeFilter(nil, spec.Filters)}, n.reasonOf("SinkProvided"))
}

// addContainerSource goes by its SinkBinding's reasons, since it has no condition about its sink.
func (b *builder) addContainerSource(n *Node, object *unstructured.Unstructured) {
	spec := decode[sourcesv1.ContainerSource](object).Spec
	b.addSink(n, spec.SourceSpec)
	b.addDestination(n, "spec.sink", &spec.Sink, "", reasons.NotFound)
	b.foldParts(n)
}

func (b *builder) addSinkBinding(n *Node, object *unstructured.Unstructured) {
	spec := decode[sourcesv1.SinkBinding](object).Spec
	if kind := strings.ToLower(spec.Subject.Kind); spec.Subject.Selector == nil {
		n.detail("binds %s/%s", kind, spec.Subject.Name)
	} else {
		n.detail("binds each %s with %s", kind, metav1.FormatLabelSelector(spec.Subject.Selector))
	}
	b.addSink(n, spec.SourceSpec)
}

func (b *builder) addKafkaSource(n *Node, object *unstructured.Unstructured) {
	source := decode[sourcesv1beta1.KafkaSource](object)
	n.Backlog, n.dispatcher = source.Status.Backlog, n.Namespace
	n.list(source.Spec.Topics)
	b.addSink(n, source.Spec.SourceSpec)
	b.addDestination(n, "spec.delivery.deadLetterSink", deadLetterSink(source.Spec.Delivery), DeadLetter,
		cmp.Or(n.reasonOf("DeadLetterSinkResolved"), reasons.DeadLetterSinkResolveFailed))
}

func (b *builder) addKafkaSink(n *Node, object *unstructured.Unstructured) {
	n.dispatcher = n.Namespace
	n.detail("topic %s", decode[eventingv1alpha1.KafkaSink](object).Spec.Topic)
}

// addJobSink has nothing to add: events end there, and its Jobs are not listed.
func (*builder) addJobSink(*Node, *unstructured.Unstructured) {}
