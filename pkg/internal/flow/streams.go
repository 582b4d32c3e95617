package flow

import (
	"cmp"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/utils/ptr"

	rabbitmqv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/rabbitmq/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/argospec"
	"github.com/millrace-dev/millrace/pkg/internal/resources"
)

func (b *builder) addSuperStream(n *Node, object *unstructured.Unstructured) {
	if partitions := argospec.StatusOf[rabbitmqv1alpha1.SuperStreamStatus](object).Partitions; len(partitions) > 0 {
		n.detail("%s", counted(len(partitions), "partition"))
	}
}

func (b *builder) addConsumer(n *Node, object *unstructured.Unstructured) {
	consumer := decode[rabbitmqv1alpha1.SuperStreamConsumer](object)
	ref := consumer.Spec.SuperStreamReference
	stream := b.refer(n, "spec.superStreamReference", IDOf(resources.SuperStream, cmp.Or(ref.Namespace, n.Namespace), ref.Name))
	b.link(stream, n.ID, "")
	n.echo(stream, "SuperStreamNotFound", "SuperStreamNotReady")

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
