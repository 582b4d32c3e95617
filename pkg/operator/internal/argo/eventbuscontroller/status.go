package eventbuscontroller

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/operator/internal/argo"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/podreports"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/operand"
)

const (
	configured = "Configured"
	// roomLeft is absent while there is, and does not count towards Ready, since a full bus serves its readers.
	roomLeft = "RoomLeft"
)

func computeStatus(bus *argo.Object, s state) eventsv1alpha1.EventBusStatus {
	if len(s.waitsFor) > 0 {
		s.findings.At("metadata.deletionTimestamp").Warn("the bus stays until nothing names it: %s", check.Join(s.waitsFor))
	}
	var versions []string
	for _, server := range s.servers {
		if server.Health != nil {
			versions = append(versions, server.Health.Version)
		}
	}
	slices.Sort(versions)
	return eventsv1alpha1.EventBusStatus{
		Status:  argo.Summarize(bus, computeRoom(s), computeConfigured(s).As(configured), computeDeployed(s).As(argo.Deployed)),
		Config:  s.config,
		Version: fmt.Sprintf("%.100s", strings.Join(slices.Compact(versions), ",")),
	}
}

func computeRoom(s state) []duckv1.Condition {
	for _, server := range s.servers {
		if server.Health == nil || server.Health.Room == nil {
			continue
		}
		reason := reasons.Filling
		if server.Health.Room.Full {
			reason = reasons.Full
		}
		return []duckv1.Condition{argo.False(reason, "%s", server.Health.Room.Message).As(roomLeft)}
	}
	return nil
}

func computeConfigured(s state) argo.Outcome {
	checked := argo.Checked(&s.findings, reasons.InvalidSpec)
	if checked.Status == corev1.ConditionTrue && s.interrupted && s.digest == "" {
		return argo.Unknown(reasons.Applying, "a write met with another's change, and is being repeated")
	}
	for _, server := range s.servers {
		switch {
		case checked.Status != corev1.ConditionTrue || s.digest == "" || server.Health == nil || server.Health.Loaded == "":
		case server.Health.Loaded != s.digest:
			return argo.Unknown(reasons.Applying, "the servers take up the change when the kubelet hands it to them, within about a minute")
		case server.Health.Refusal != "":
			return argo.False(reasons.InvalidSpec, "the servers go on as before, since they cannot apply the change: %s", server.Health.Refusal)
		}
	}
	return checked
}

func computeDeployed(s state) argo.Outcome {
	switch {
	case s.failure != nil:
		return *s.failure
	case s.statefulSet != nil:
		return computeServers(s)
	case s.findings.Err() != nil:
		return argo.False(reasons.InvalidSpec, "see the condition %s", configured)
	case s.digest != "":
		return argo.Unknown(reasons.Starting, "waiting for the servers to start")
	}
	return argo.True(reasons.Skipped, "the bus is external; each EventSource says whether it reaches it")
}

func computeServers(s state) argo.Outcome {
	var storing int
	var fault, silent string
	for _, server := range s.servers {
		switch {
		case server.Health == nil && server.IsReady():
			silent = server.Name
		case server.Health != nil && server.Health.BusFault != "":
			fault = cmp.Or(fault, "pod "+server.Name+": "+server.Health.BusFault)
		case server.IsReady():
			storing++
		}
	}
	obstacle, wanted := cmp.Or(operand.PodObstacle(podreports.Pods(s.servers)), fault), serversOf(s.statefulSet)
	if len(s.statefulSet.Spec.VolumeClaimTemplates) > 0 {
		obstacle = withClaims(obstacle, s)
	}
	switch {
	case storing >= wanted:
		return argo.True(reasons.Succeeded, "JetStream stores events; servers: %d", wanted)
	case storing > wanted/2:
		if silent != "" {
			obstacle = cmp.Or(obstacle, "pod "+silent+" does not report")
		}
		return argo.True(reasons.Succeeded, "JetStream stores events, but only %d of %d servers are ready: %s", storing, wanted, cmp.Or(obstacle, "they are starting"))
	case silent != "":
		return argo.Unreadable(silent, podstatus.ArgoPort)
	case len(s.servers) == 0 && s.claimRefusal == "":
		obstacle = "there is no pod yet; if this lasts, see the events of statefulset/" + s.statefulSet.Name
	}
	return argo.False(reasons.ServersNotReady, "%d of %d servers are ready: %s", storing, wanted, cmp.Or(obstacle, "they are starting"))
}

// withClaims adds to a pod's obstacle, since a claim may be unbound only because its pod cannot be scheduled.
func withClaims(obstacle string, s state) string {
	claim := cmp.Or(s.claimRefusal, s.unboundClaim)
	if claim == "" || obstacle == "" {
		return claim + obstacle
	}
	return obstacle + "; " + claim
}
