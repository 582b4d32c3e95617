package flow

import (
	corev1 "k8s.io/api/core/v1"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	"github.com/millrace-dev/millrace/pkg/internal/rules/health/inputstatus"
	"github.com/millrace-dev/millrace/pkg/internal/rules/health/readerstatus"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

var eventsHeld = readerstatus.Reason(readerstatus.EventsAccepted)

// roomLeft is False on an EventBus that a reader is filling.
const roomLeft = "RoomLeft"

var troubleDetails = map[string]string{
	readerstatus.NoFailedEvents:       "failed events",
	readerstatus.EventsAccepted:       "held events",
	readerstatus.NoEventsMissed:       "missed events",
	inputstatus.RequestsAuthenticated: "refused requests",
	inputstatus.FilterPathsFound:      "an absent path",
	roomLeft:                          "little room",
}

// readTrouble notes a condition that is a problem although it does not count towards Ready, and reports whether c is one.
func (n *Node) readTrouble(c duckv1.Condition) bool {
	detail := troubleDetails[c.Type]
	if detail == "" || c.Status != corev1.ConditionFalse {
		return false
	}
	n.detail("%s", detail)
	cause, fix := readerstatus.Cause(c.Message), readerstatus.Fix(readerstatus.Object(n.ID), c.Type)
	switch c.Type {
	case inputstatus.RequestsAuthenticated, inputstatus.FilterPathsFound:
		cause, fix = inputstatus.Cause(inputstatus.Object(n.ID), c.Type, c.Message), inputstatus.Fix(inputstatus.Object(n.ID), c.Type)
	case roomLeft:
		fix = "mend, speed up or delete the reader that the cause names, or give the bus more room: " + kubectl("edit", kinds.EventBus, n.ID)
	}
	if n.message == c.Message {
		n.message, n.fix = cause, fix // A Sensor's Ready repeats it.
	} else {
		n.troubles = append(n.troubles, Problem{Subject: n.ID, Reason: c.Reason, Cause: cause, Fix: fix})
	}
	return true
}
