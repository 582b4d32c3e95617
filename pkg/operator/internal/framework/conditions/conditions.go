// Package conditions builds the conditions of Knative's kinds, and sums up those and Argo's.
package conditions

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
)

// FieldsSupported is the type of a warning about something that an object asks for and is served without.
const FieldsSupported = "FieldsSupported"

const longestMessage = 1024

// True returns a condition that holds.
func True(conditionType string) duckv1.Condition {
	return duckv1.Condition{Type: conditionType, Status: corev1.ConditionTrue}
}

// TrueBecause returns a condition that holds since there is nothing to check.
func TrueBecause(conditionType, reason, message string) duckv1.Condition {
	return duckv1.Condition{Type: conditionType, Status: corev1.ConditionTrue, Reason: reason, Message: message}
}

// False returns a condition that someone has to act on. The message names the cause and the fix.
func False(conditionType, reason, format string, args ...any) duckv1.Condition {
	return duckv1.Condition{Type: conditionType, Status: corev1.ConditionFalse, Reason: reason, Message: message(format, args...)}
}

// Unknown returns a condition that is expected to settle by itself.
func Unknown(conditionType, reason, format string, args ...any) duckv1.Condition {
	return duckv1.Condition{Type: conditionType, Status: corev1.ConditionUnknown, Reason: reason, Message: message(format, args...)}
}

// Warning returns a False condition that does not count towards Ready.
func Warning(conditionType, reason, format string, args ...any) duckv1.Condition {
	warning := False(conditionType, reason, format, args...)
	warning.Severity = "Warning"
	return warning
}

// Ignored returns the warning about what is not honoured, or nothing when the list is empty.
func Ignored(notes []string) []duckv1.Condition {
	if len(notes) == 0 {
		return nil
	}
	return []duckv1.Condition{Warning(FieldsSupported, reasons.Unsupported, "%s", strings.Join(notes, "; "))}
}

func message(format string, args ...any) string {
	text := fmt.Sprintf(format, args...)
	if len(text) > longestMessage {
		return strings.ToValidUTF8(text[:longestMessage], "") + "..."
	}
	return text
}

// Summarize returns the next status, with the conditions and their Ready.
func Summarize(previous duckv1.Status, generation int64, now metav1.Time, conditions ...duckv1.Condition) duckv1.Status {
	return Next(previous, generation, now, append(slices.Clip(conditions), Ready(conditions)))
}

// Ready returns the condition that repeats the first False one, or else the first Unknown one.
// Conditions with a severity do not count.
func Ready(conditions []duckv1.Condition) duckv1.Condition {
	for _, status := range []corev1.ConditionStatus{corev1.ConditionFalse, corev1.ConditionUnknown} {
		for _, c := range conditions {
			if c.Severity == "" && cmp.Or(c.Status, corev1.ConditionUnknown) == status {
				return duckv1.Condition{Type: duckv1.ConditionReady, Status: status, Reason: c.Reason, Message: c.Message}
			}
		}
	}
	return duckv1.Condition{Type: duckv1.ConditionReady, Status: corev1.ConditionTrue}
}

// Next returns the status that follows previous, with the conditions sorted by type.
// A condition keeps its transition time while its status holds.
func Next(previous duckv1.Status, generation int64, now metav1.Time, conditions []duckv1.Condition) duckv1.Status {
	all := slices.Clone(conditions)
	for i, c := range all {
		all[i].LastTransitionTime = now
		if old := previous.Condition(c.Type); old.Status == c.Status && !old.LastTransitionTime.IsZero() {
			all[i].LastTransitionTime = old.LastTransitionTime
		}
	}
	slices.SortFunc(all, func(a, b duckv1.Condition) int { return cmp.Compare(a.Type, b.Type) })
	return duckv1.Status{ObservedGeneration: generation, Conditions: all, Annotations: previous.Annotations}
}
