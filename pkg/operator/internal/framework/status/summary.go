package status

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
)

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
