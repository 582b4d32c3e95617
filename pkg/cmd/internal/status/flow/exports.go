package flow

import (
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	networkingv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/networking/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/rules/export/exportspec"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

func (b *builder) addExport(n *Node, object *unstructured.Unstructured) {
	export := decode[networkingv1alpha1.ServiceExport](object)
	service := b.refer(n, "the name", IDOf(kinds.Service, n.Namespace, exportspec.ServiceName(export)))
	b.addEdge(service, n.ID, Export)
	switch valid := export.Status.Condition(networkingv1alpha1.ConditionValid); {
	case export.DeletionTimestamp == nil && !exportspec.IsServed(export):
		n.component = ""
		n.failWith(kinds.ServiceExport, reasons.NotServed, exportspec.NotServed)
	case valid.Reason == reasons.NoService:
		n.attributeTo(service, n.Reason)
	case valid.Reason == reasons.InvalidPolicy:
		for _, policy := range b.Lists[kinds.TargetGroupPolicy].Items {
			if target := targetOf(&policy); target == n.ID || target == service {
				n.attributeTo(IDOf(kinds.TargetGroupPolicy, n.Namespace, policy.GetName()), n.Reason)
			}
		}
	}
}

func targetOf(policy *unstructured.Unstructured) ID {
	ref := decode[networkingv1alpha1.TargetGroupPolicy](policy).Spec.TargetRef
	return referenced(duckv1.Reference{Group: ref.Group, Kind: ref.Kind, Name: ref.Name}, policy.GetNamespace())
}

func (b *builder) addPolicy(n *Node, object *unstructured.Unstructured) {
	target := b.refer(n, "spec.targetRef", targetOf(object))
	b.addEdge(target, n.ID, Policy)
	n.attributeTo(target, reasons.TargetNotFound)
}
