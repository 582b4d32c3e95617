package v1alpha1

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Status is what the status of every kind has.
type Status struct {
	// conditions are sorted by type. All of them are True while the object is healthy.
	Conditions []Condition `json:"conditions,omitempty"`
	// observedGeneration is the generation that the conditions describe.
	ObservedGeneration int64 `json:"observedGeneration,omitempty"`
}

// Condition is one aspect of an object's health.
type Condition struct {
	// type names the aspect.
	Type string `json:"type"`
	// status is True, False or Unknown.
	Status corev1.ConditionStatus `json:"status"`
	// lastTransitionTime is when status last changed.
	LastTransitionTime metav1.Time `json:"lastTransitionTime,omitzero"`
	// reason is the cause in one word.
	Reason string `json:"reason,omitempty"`
	// message is the cause and the fix or, in a True condition, a warning.
	Message string `json:"message,omitempty"`
}

// Condition returns the condition of a type, which is Unknown when there is none.
func (s Status) Condition(conditionType string) Condition {
	for _, c := range s.Conditions {
		if c.Type == conditionType {
			return c
		}
	}
	return Condition{Type: conditionType, Status: corev1.ConditionUnknown}
}

// WorkloadStatus is the status of a kind that runs pods from revisions.
type WorkloadStatus struct {
	Status `json:",inline"`

	// currentRevision is the last revision whose pods all became ready.
	CurrentRevision int32 `json:"currentRevision,omitempty"`
	// latestRevision is the newest revision.
	LatestRevision int32 `json:"latestRevision,omitempty"`
	// starts says since when a Sensor's triggers have asked for their events.
	Starts []TriggerStart `json:"starts,omitempty"`
	// confirmed has a digest for each route that has accepted a credential, and each path that a filter has found.
	Confirmed []string `json:"confirmed,omitempty"`
	// failingTriggers names a Sensor's triggers that have a fault or held events.
	FailingTriggers []string `json:"failingTriggers,omitempty"`
}

// TriggerStart is for triggers that have asked for the same events since the same times.
type TriggerStart struct {
	// eventBusName is the bus that they read.
	EventBusName string `json:"eventBusName,omitempty"`
	// triggers has their names. A long name, here and in events, ends in a digest.
	Triggers []string `json:"triggers,omitempty"`
	// events has a time for each "source/event". It is empty for one that they read before times were recorded.
	Events map[string]string `json:"events,omitempty"`
}
