package v1alpha1

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// ConditionReady is the type of the first condition.
const ConditionReady = "Ready"

// Status is what the status of both kinds has.
type Status struct {
	// observedGeneration is the generation that the status describes.
	// +optional
	ObservedGeneration int64 `json:"observedGeneration,omitempty"`
	// conditions starts with Ready.
	// +optional
	Conditions []Condition `json:"conditions,omitempty"`
}

// Condition is one aspect of an object's health.
type Condition struct {
	// type names the aspect.
	Type string `json:"type"`
	// status is True, False or Unknown.
	Status corev1.ConditionStatus `json:"status"`
	// lastTransitionTime is when status last changed.
	// +optional
	LastTransitionTime metav1.Time `json:"lastTransitionTime,omitzero"`
	// reason is the cause in one word.
	// +optional
	Reason string `json:"reason,omitempty"`
	// message is the cause and the fix or, in a True condition, a warning.
	// +optional
	Message string `json:"message,omitempty"`
}

// Ready returns that condition, which is Unknown when there is none.
func (s Status) Ready() Condition {
	for _, c := range s.Conditions {
		if c.Type == ConditionReady {
			return c
		}
	}
	return Condition{Type: ConditionReady, Status: corev1.ConditionUnknown}
}

// SetReady records the outcome for a generation. The condition's time moves only with its status.
func (s *Status) SetReady(generation int64, isReady bool, reason, message string) {
	was, next := s.Ready(), Condition{Type: ConditionReady, Status: corev1.ConditionFalse, Reason: reason, Message: message}
	if isReady {
		next.Status = corev1.ConditionTrue
	}
	if next.LastTransitionTime = was.LastTransitionTime; was.Status != next.Status {
		next.LastTransitionTime = metav1.Now()
	}
	s.ObservedGeneration, s.Conditions = generation, []Condition{next}
}
