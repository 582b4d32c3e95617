package v1

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Status is the part of status that every Knative kind has.
type Status struct {
	// observedGeneration is the generation that this status describes.
	// +optional
	ObservedGeneration int64 `json:"observedGeneration,omitempty"`
	// conditions say what works. Ready sums up those that have no severity.
	// +optional
	Conditions []Condition `json:"conditions,omitempty"`
	// annotations carries further information for clients.
	// +optional
	Annotations map[string]string `json:"annotations,omitempty"`
}

// Condition differs from metav1.Condition: it has a severity, and its reason is free text.
type Condition struct {
	// type names what the condition is about.
	Type string `json:"type"`
	// status is True, False or Unknown.
	Status corev1.ConditionStatus `json:"status"`
	// severity is Warning or Info for a condition that does not count towards Ready.
	// +optional
	Severity string `json:"severity,omitempty"`
	// lastTransitionTime is when the status last changed.
	// +optional
	LastTransitionTime metav1.Time `json:"lastTransitionTime,omitzero"`
	// reason is the cause, for programs.
	// +optional
	Reason string `json:"reason,omitempty"`
	// message is the cause and the fix, for people.
	// +optional
	Message string `json:"message,omitempty"`
}

// ConditionReady is the type of the condition that sums up the others.
const ConditionReady = "Ready"

// Condition returns the condition of the given type, which is Unknown when it is not listed.
func (s *Status) Condition(conditionType string) Condition {
	for _, condition := range s.Conditions {
		if condition.Type == conditionType {
			return condition
		}
	}
	return Condition{Type: conditionType, Status: corev1.ConditionUnknown}
}

// IsTrue reports whether the condition holds.
func (c Condition) IsTrue() bool { return c.Status == corev1.ConditionTrue }
