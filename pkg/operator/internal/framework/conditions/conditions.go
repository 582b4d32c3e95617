// Package conditions builds the conditions of Knative's kinds.
package conditions

import (
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/status"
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
	return status.Next(previous, generation, now, append(slices.Clip(conditions), status.Ready(conditions)))
}
