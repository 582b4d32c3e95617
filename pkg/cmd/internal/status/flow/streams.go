package flow

import (
	"cmp"
	"fmt"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/utils/ptr"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	rabbitmqv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/rabbitmq/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/base/terminal"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/argospec"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

func (b *builder) addSuperStream(n *Node, object *unstructured.Unstructured) {
	if partitions := argospec.StatusOf[rabbitmqv1alpha1.SuperStreamStatus](object).Partitions; len(partitions) > 0 {
		n.detail("%s", terminal.Count(len(partitions), "partition"))
	}
}

// checkAddressable fails a SuperStream that takes no events if something sends it some, and otherwise warns.
// Its Ready does not depend on that, since a stream may only be read.
func (b *builder) checkAddressable(n *Node, isWritten bool) {
	status := argospec.StatusOf[duckv1.Status](b.objects[n.ID])
	c := status.Condition("Addressable")
	switch message := "it takes no CloudEvents: " + c.Message; {
	case n.State != Ready || c.IsTrue() || c.Reason == "":
	case isWritten:
		n.fail(c.Reason, message, fmt.Sprintf("see its condition Addressable: kubectl describe -n %s %s/%s", n.Namespace, kinds.SuperStream.GroupResource(), n.Name))
	case c.Reason != reasons.Disabled:
		n.Warnings = append(n.Warnings, message)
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
