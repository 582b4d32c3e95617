package flow

import (
	"cmp"
	"slices"

	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

// objectOf describes an object for a fix. It spells the group out, since other projects have kinds named Subscription and ServiceExport.
func objectOf(resource *kinds.Resource, id ID) reasons.Object {
	o := reasons.Object{Kind: id.Kind, Namespace: id.Namespace, Name: id.Name, Resource: resource.GroupResource().String()}
	if resource == kinds.Consumer {
		o.Pods = names.SuperStreamLabel
	}
	return o
}

// failWith marks the node as not ready, with the fix of the reason.
func (n *Node) failWith(resource *kinds.Resource, reason, message string) {
	n.fail(reason, message, reasons.Fix(reason, objectOf(resource, n.ID)))
}

func fixForMissing(n *Node) string {
	slices.SortFunc(n.referrers, func(a, b referrer) int { return cmp.Or(compareIDs(a.id, b.id), cmp.Compare(a.field, b.field)) })
	var places []string
	for _, by := range slices.Compact(n.referrers) {
		places = append(places, by.field+" of "+by.id.In(n.Namespace))
	}
	return "create it, or correct " + check.Join(places)
}
