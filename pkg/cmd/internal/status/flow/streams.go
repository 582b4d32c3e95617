package flow

import (
	"cmp"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/utils/ptr"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	rabbitmqv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/rabbitmq/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/argospec"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

const takesNoEvents = "it takes no CloudEvents: "

func (b *builder) addSuperStream(n *Node, object *unstructured.Unstructured) {
	// Ready does not depend on it, since a stream may only be read.
	if c := addressableOf(object); n.State == Ready && !c.IsTrue() && c.Reason != "" && c.Reason != reasons.Disabled {
		n.Warnings = append(n.Warnings, takesNoEvents+c.Message)
	}
	if partitions := argospec.StatusOf[rabbitmqv1alpha1.SuperStreamStatus](object).Partitions; len(partitions) > 0 {
		n.detail("%s", counted(len(partitions), "partition"))
	}
}

func addressableOf(stream *unstructured.Unstructured) duckv1.Condition {
	status := argospec.StatusOf[duckv1.Status](stream)
	return status.Condition("Addressable")
}

// requireAddressable turns the warning of a SuperStream that takes no events into a fault, now that something sends it some.
func (b *builder) requireAddressable(n *Node) {
	if c := addressableOf(b.objects[n.ID]); n.State == Ready && !c.IsTrue() && c.Reason != "" {
		n.Warnings = slices.DeleteFunc(n.Warnings, func(warning string) bool { return warning == takesNoEvents+c.Message })
		n.fail(c.Reason, takesNoEvents+c.Message,
			fmt.Sprintf("see its condition Addressable: kubectl describe -n %s %s/%s", n.Namespace, kinds.SuperStream.GroupResource(), n.Name))
	}
}

func (b *builder) addConsumer(n *Node, object *unstructured.Unstructured) {
	consumer := decode[rabbitmqv1alpha1.SuperStreamConsumer](object)
	ref := consumer.Spec.SuperStreamReference
	stream := b.refer(n, "spec.superStreamReference", IDOf(kinds.SuperStream, cmp.Or(ref.Namespace, n.Namespace), ref.Name))
	b.addEdge(stream, n.ID, "")
	n.attributeTo(stream, reasons.SuperStreamNotFound, reasons.SuperStreamNotReady)

	measured := 0
	for _, partition := range consumer.Status.Partitions {
		if partition.Lag != nil {
			n.Lag = new(ptr.Deref(n.Lag, 0) + *partition.Lag)
			measured++
		}
	}
	if all := len(consumer.Status.Partitions); measured > 0 && measured < all {
		n.detail("as measured on %d of %d partitions", measured, all)
	}
}
