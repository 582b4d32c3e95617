package flow

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

// kubectl spells the group out, since other projects have kinds named Subscription and ServiceExport.
func kubectl(verb string, resource *kinds.Resource, id ID) string {
	return fmt.Sprintf("kubectl %s -n %s %s/%s", verb, id.Namespace, resource.GroupResource(), id.Name)
}

// fixFor gives the next step. The particulars are in the condition's own message.
func fixFor(resource *kinds.Resource, id ID, reason string) string {
	pods := fmt.Sprintf("-n %s -l %s-name=%s", id.Namespace, id.Kind, id.Name)
	switch {
	case reason == reasons.Unsupported:
		return "remove or replace what is not supported: " + kubectl("edit", resource, id)
	case strings.HasPrefix(reason, "Invalid") || strings.HasSuffix(reason, "ResolveFailed") || reason == "NoRevision" || reason == "NoPodSpec":
		return "correct the field: " + kubectl("edit", resource, id)
	case reason == reasons.RevisionFailed:
		return fmt.Sprintf("correct the spec or what it names, or go back: millrace rollout undo -n %s %s/%s", id.Namespace, id.Kind, id.Name)
	case reason == reasons.ListenerFailing || reason == reasons.TriggerFailing:
		return "mend what it connects to, or the spec; the log has more: kubectl logs " + pods
	case reason == reasons.Removed:
		return "have an administrator set spec.managementState to Managed: kubectl edit millrace " + names.Config
	case reason == reasons.StoreFull:
		return "mend or delete the Subscription with the backlog, or raise the annotation millrace.dev/max-length-bytes"
	case resource.Component == "sources" && slices.Contains([]string{reasons.PodsNotReady, reasons.ServersNotReady, reasons.RollingOut, reasons.StatusUnreadable}, reason):
		return "wait for its pods; if this lasts, see why: kubectl describe pods " + pods
	case resource == kinds.Consumer && slices.Contains([]string{reasons.PodsNotReady, reasons.PodStuck, reasons.RollingOut}, reason):
		return fmt.Sprintf("wait for its pods; if this lasts, see why: kubectl describe pods -n %s -l %s", id.Namespace, names.SuperStreamLabel)
	case resource == kinds.SuperStream:
		return "check the broker, and spec.rabbitmqClusterReference: " + kubectl("describe", resource, id)
	}
	return "do as the cause says; the other conditions and the events have more: " + kubectl("describe", resource, id)
}

func fixForMissing(n *Node) string {
	slices.SortFunc(n.referrers, func(a, b referrer) int { return cmp.Or(compareIDs(a.id, b.id), cmp.Compare(a.field, b.field)) })
	var places []string
	for _, by := range slices.Compact(n.referrers) {
		places = append(places, by.field+" of "+by.id.In(n.Namespace))
	}
	return "create it, or correct " + check.Join(places)
}
