package sourcecontroller

import (
	"cmp"
	"context"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/internal/contract/sourcepod"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/podreports"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/conditions"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/operand"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/takeover"
)

// The types of conditions. The last two are warnings, and absent while all is well.
const (
	conditionDeployed    = "Deployed"
	conditionDelivering  = "Delivering"
	conditionPermissions = "SufficientPermissions"
	conditionNoDrops     = "NothingDropped"
	conditionProgress    = "ProgressStored"
)

// waitingDelay is how long a status that is only waiting goes unwritten, which covers the change from one pod to the next.
const waitingDelay = 3 * time.Second

// observation is how a source is doing in its workload.
type observation struct {
	deployed duckv1.Condition
	// report is nil unless a pod sends for the source as it is now.
	report        *podstatus.Source
	progressFault string
	// isAwaited means that a new operator has yet to hear from the pods.
	isAwaited bool
}

func notDeployed(reason, format string, args ...any) observation {
	return observation{deployed: conditions.False(conditionDeployed, reason, format, args...)}
}

// waitingFor is the observation of a source that is held up by another of its conditions.
func waitingFor(cause duckv1.Condition) observation {
	return observation{deployed: conditions.Unknown(conditionDeployed, cause.Reason, "%s", cause.Message)}
}

func removed() observation {
	return notDeployed(reasons.Removed, "the operator's managementState is Removed, so nothing is sent")
}

// observe reads the pods' reports. With a digest, only a pod of that configuration counts.
func (w workload) observe(ctx context.Context, source metav1.Object, digest string, knative takeover.Adapter) observation {
	members := w.pods.Members(ctx, w.namespace, w.name)
	key := routes.Key{Kind: w.kind, Namespace: source.GetNamespace(), Name: source.GetName()}
	var progressFault string
	for _, member := range members {
		if member.Health == nil || digest != "" && member.Labels[configLabel] != digest {
			continue
		}
		progressFault = cmp.Or(progressFault, member.Health.Faults[sourcepod.ProgressFault])
		if loaded := w.pods.Loaded(ctx, member, key); loaded.UID == source.GetUID() && loaded.Generation == source.GetGeneration() && loaded.Source != nil {
			return observation{deployed: deployedBy(loaded.Source, progressFault), report: loaded.Source, progressFault: member.Health.Faults[sourcepod.ProgressFault]}
		}
	}

	o := observation{isAwaited: podreports.HoldForFirstAnswers(ctx, members)}
	obstacle := progressFault
	if d, exists := w.cluster.Deployments().Get(ctx, w.namespace, w.name); exists {
		obstacle = cmp.Or(operand.Obstacle(d, podreports.Pods(members)), obstacle)
	}
	switch name := "deployment/" + w.name + " in " + w.namespace; {
	case knative.IsSending(): // Knative's pod takes up only PingSources that are Ready.
		o.deployed = conditions.TrueBecause(conditionDeployed, reasons.TakingOver, "Knative's adapter sends until "+name+" is ready to: "+cmp.Or(obstacle, "it is starting"))
	case obstacle != "":
		o.deployed = conditions.False(conditionDeployed, reasons.AdapterFailed, "%s: %s", name, obstacle)
	default:
		o.deployed = conditions.Unknown(conditionDeployed, reasons.AdapterStarting, "waiting for a pod of %s to take it up", name)
	}
	return o
}

func deployedBy(report *podstatus.Source, progressFault string) duckv1.Condition {
	switch {
	case report.Refusal != "":
		return conditions.False(conditionDeployed, reasons.SourceRefused, "%s", report.Refusal)
	case report.MissingKind != "":
		return conditions.False(conditionDeployed, reasons.KindNotFound, "%s", report.MissingKind)
	case report.WatchFault != "":
		return conditions.False(conditionDeployed, reasons.WatchFailing, "%s", report.WatchFault)
	case report.Pending && progressFault != "":
		return conditions.False(conditionDeployed, reasons.AdapterFailed, "%s", progressFault)
	case report.Pending:
		return conditions.Unknown(conditionDeployed, reasons.AdapterStarting, "its pod has yet to begin")
	}
	return conditions.True(conditionDeployed)
}

// following returns a condition that is known only once the source is deployed, and holds.
func (o observation) following(conditionType string) duckv1.Condition {
	if o.deployed.Status == corev1.ConditionTrue {
		return conditions.True(conditionType)
	}
	return conditions.Unknown(conditionType, o.deployed.Reason, "%s", o.deployed.Message)
}

// conditions returns those that both kinds have.
func (o observation) conditions() []duckv1.Condition {
	all := []duckv1.Condition{o.deployed, o.following(conditionDelivering)}
	if o.report == nil {
		return all
	}
	if o.report.SinkFault != "" {
		all[1] = conditions.False(conditionDelivering, reasons.SinkFailing, "%s", o.report.SinkFault)
	}
	if o.report.Dropped > 0 {
		all = append(all, conditions.Warning(conditionNoDrops, reasons.EventsDropped, "events dropped: %d; the last because %s", o.report.Dropped, o.report.DropCause))
	}
	if o.progressFault != "" {
		all = append(all, conditions.Warning(conditionProgress, reasons.ProgressNotStored, "%s", o.progressFault))
	}
	return all
}

// announced are the failures that are one source's own, and so become events. A failure of the shared pod would cost one for each.
var announced = []string{
	reasons.InvalidSpec, reasons.Unsupported, reasons.NotFound, reasons.SourceRefused, reasons.PermissionDenied,
	reasons.KindNotFound, reasons.TooManyNamespaces, reasons.SinkFailing, reasons.EventsDropped,
}

// statusUpdate says when to write a changed status, and with which events.
func statusUpdate(before, after duckv1.Status) (update controller.StatusUpdate) {
	if after.Condition(duckv1.ConditionReady).Status == corev1.ConditionUnknown {
		update.Delay = waitingDelay
	}
	for _, conditionType := range []string{duckv1.ConditionReady, conditionNoDrops} {
		c := after.Condition(conditionType)
		if c.Status == corev1.ConditionFalse && c.Reason != before.Condition(conditionType).Reason && slices.Contains(announced, c.Reason) {
			update.Warn(c.Reason, c.Message)
			update.Delay = 0
		}
	}
	return update
}

func hasReadyPod(members []podreports.Member, digest string) bool {
	return slices.ContainsFunc(members, func(m podreports.Member) bool { return m.IsReady() && m.Labels[configLabel] == digest })
}
