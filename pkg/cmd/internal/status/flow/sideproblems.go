package flow

import (
	corev1 "k8s.io/api/core/v1"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/rules/health/inputstatus"
	"github.com/millrace-dev/millrace/pkg/internal/rules/health/readerstatus"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

// roomLeft is False on an EventBus that a reader is filling.
const roomLeft = "RoomLeft"

var sideProblemDetails = map[string]string{
	readerstatus.NoFailedEvents:       "failed events",
	readerstatus.EventsAccepted:       "held events",
	readerstatus.NoEventsMissed:       "missed events",
	inputstatus.RequestsAuthenticated: "refused requests",
	inputstatus.FilterPathsFound:      "an absent path",
	roomLeft:                          "little room",
}

// isSideProblem reports whether a condition is a problem although it does not count towards Ready.
func isSideProblem(c duckv1.Condition) bool {
	return sideProblemDetails[c.Type] != "" && c.Status == corev1.ConditionFalse
}

func (n *Node) addSideProblem(resource *kinds.Resource, c duckv1.Condition) {
	n.detail("%s", sideProblemDetails[c.Type])
	cause, fix := reasons.WithoutFix(c.Message, c.Reason), reasons.Fix(c.Reason, objectOf(resource, n.ID))
	if n.message == c.Message {
		n.message, n.fix = cause, fix // A Sensor's Ready repeats it.
	} else {
		n.sideProblems = append(n.sideProblems, Problem{Subject: n.ID, Reason: c.Reason, Cause: cause, Fix: fix})
	}
}
