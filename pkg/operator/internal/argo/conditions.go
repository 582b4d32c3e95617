package argo

import (
	"errors"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/argospec"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/conditions"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
)

// The types of conditions that every kind has.
const (
	Deployed = "Deployed"
	// Ready repeats the first of the others that is not True.
	Ready = "Ready"
)

// RolledOut is the type of the condition that says whether a workload's pods run its spec.
const RolledOut = "RolledOut"

// Outcome is a condition that has no type yet.
type Outcome struct {
	Status          corev1.ConditionStatus
	Reason, Message string
}

// True is an aspect that works now.
func True(reason, format string, args ...any) Outcome {
	return outcome(corev1.ConditionTrue, reason, format, args)
}

// False is one that does not.
func False(reason, format string, args ...any) Outcome {
	return outcome(corev1.ConditionFalse, reason, format, args)
}

// Unknown is one that is expected to, in a moment.
func Unknown(reason, format string, args ...any) Outcome {
	return outcome(corev1.ConditionUnknown, reason, format, args)
}

func outcome(status corev1.ConditionStatus, reason, format string, args []any) Outcome {
	return Outcome{status, reason, fmt.Sprintf("%.4096s", fmt.Sprintf(format, args...))}
}

// Fine is True with nothing to say.
var Fine = Outcome{Status: corev1.ConditionTrue}

// Checked is the outcome of findings. invalid is the reason for a spec that is wrong.
func Checked(findings *check.Findings, invalid string) Outcome {
	if refusal, ok := errors.AsType[*check.Refusal](findings.Err()); ok && refusal.Unsupported {
		return False(reasons.Unsupported, "%v", refusal)
	} else if ok {
		return False(invalid, "%v", refusal)
	}
	if warning := findings.Warning(); warning != "" {
		return True(reasons.Warning, "%s", warning)
	}
	return Fine
}

// Failure returns the False outcome of a failed request. It returns nil for success, and for a conflict that the next sync will mend.
func Failure(reason string, err error) *Outcome {
	if err == nil || controller.IsPassing(err) {
		return nil
	}
	return new(False(reason, "%v", err))
}

// IsFalse reports whether the aspect is known not to work.
func (o Outcome) IsFalse() bool { return o.Status == corev1.ConditionFalse }

// As gives the outcome a type.
func (o Outcome) As(conditionType string) duckv1.Condition {
	return duckv1.Condition{Type: conditionType, Status: o.Status, Reason: o.Reason, Message: o.Message}
}

// Summarize returns an object's next status. Ready sums up counted, which is ordered as the causes should be mended.
// Each of extra is then added, or replaces the condition of its type, and leaves Ready as it is.
// Argo's readers take any condition that is not True for a fault, so none may be False on a healthy object.
func Summarize(object *Object, extra []duckv1.Condition, counted ...duckv1.Condition) eventsv1alpha1.Status {
	all := append(slices.Clone(extra), conditions.Ready(counted))
	for _, c := range counted {
		if !slices.ContainsFunc(extra, func(e duckv1.Condition) bool { return e.Type == c.Type }) {
			all = append(all, c)
		}
	}
	next := eventsv1alpha1.Status{ObservedGeneration: object.GetGeneration()}
	for _, c := range conditions.Next(argospec.StatusOf[duckv1.Status](object), 0, metav1.Now(), all).Conditions {
		next.Conditions = append(next.Conditions, eventsv1alpha1.Condition{
			Type: c.Type, Status: c.Status, LastTransitionTime: c.LastTransitionTime, Reason: c.Reason, Message: c.Message,
		})
	}
	return next
}

// Unreadable is the outcome for a ready pod that does not tell how it is doing.
func Unreadable(pod string, port int) Outcome {
	return Unknown(reasons.StatusUnreadable, "pod %s does not report; if this lasts, check that network policies let the operator reach its port %d", pod, port)
}

// Readiness returns the status of an object's stored condition Ready.
func Readiness(object *Object) corev1.ConditionStatus {
	return argospec.StatusOf[eventsv1alpha1.Status](object).Condition(Ready).Status
}
