package v1alpha1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// Sensor reads events from an EventBus and acts on them.
//
// +kubebuilder:object:root=true
// +kubebuilder:subresource:status
// +kubebuilder:resource:shortName=sn
// +kubebuilder:metadata:labels="app.kubernetes.io/managed-by=millrace"
// +kubebuilder:printcolumn:name=Ready,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].status`
// +kubebuilder:printcolumn:name=Reason,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].reason`
// +kubebuilder:printcolumn:name=Revision,type=integer,JSONPath=`.status.currentRevision`
// +kubebuilder:printcolumn:name=Age,type=date,JSONPath=`.metadata.creationTimestamp`
// +kubebuilder:printcolumn:name=Message,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].message`,priority=1
type Sensor struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// spec says which events to wait for, and what to do.
	Spec SensorSpec `json:"spec"`
	// status says whether events are read, and whether the actions succeed.
	Status WorkloadStatus `json:"status,omitzero"`
}

// SensorList is a list of Sensors.
//
// +kubebuilder:object:root=true
type SensorList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	Items []Sensor `json:"items"`
}

// SensorSpec needs at least one dependency and one trigger. Of its pods one is active.
type SensorSpec struct {
	WorkloadSpec `json:",inline"`

	// dependencies names the events of interest.
	Dependencies []Dependency `json:"dependencies,omitempty"`
	// triggers lists the actions. They are independent of each other, and run as the pods' account.
	Triggers []Trigger `json:"triggers,omitempty"`
	// loggingFields is added to each line that the pods log about a trigger.
	LoggingFields map[string]string `json:"loggingFields,omitempty"`
	// revisionHistoryLimit is the Deployment's.
	RevisionHistoryLimit *int32 `json:"revisionHistoryLimit,omitempty"`
	// errorOnFailedRound has no effect: a failed firing always shows in status, and later events always fire.
	ErrorOnFailedRound bool `json:"errorOnFailedRound,omitempty"`
}

// Dependency is the events of one name that pass its filters.
type Dependency struct {
	// name is what conditions and parameters call it.
	Name string `json:"name,omitempty"`
	// eventSourceName names an EventSource.
	EventSourceName string `json:"eventSourceName,omitempty"`
	// eventName names one of its events.
	EventName string `json:"eventName,omitempty"`
	// transform replaces the payload, before the filters see it.
	Transform *Transform `json:"transform,omitempty"`
	// filters decides which events count.
	Filters *Filters `json:"filters,omitempty"`
	// filtersLogicalOperator is "and", the default, for every kind of filter to pass, or "or" for one.
	FiltersLogicalOperator string `json:"filtersLogicalOperator,omitempty"`
}

// Transform replaces a payload with another object.
type Transform struct {
	// jq is a program whose first output is the new payload. It wins over script.
	JQ string `json:"jq,omitempty"`
	// script is Lua that reads the global "event" and returns a table.
	Script string `json:"script,omitempty"`
}

// Filters has the five kinds of filter.
type Filters struct {
	// exprs lists expressions over fields of the payload.
	Exprs []ExprFilter `json:"exprs,omitempty"`
	// exprLogicalOperator is "and", the default, or "or".
	ExprLogicalOperator string `json:"exprLogicalOperator,omitempty"`
	// data lists comparisons of fields of the payload.
	Data []DataFilter `json:"data,omitempty"`
	// dataLogicalOperator is "and", the default, or "or".
	DataLogicalOperator string `json:"dataLogicalOperator,omitempty"`
	// context compares the event's attributes.
	Context *ContextFilter `json:"context,omitempty"`
	// time tests the event's time of day.
	Time *TimeFilter `json:"time,omitempty"`
	// script is Lua that reads the global "event" and returns true.
	Script string `json:"script,omitempty"`
}

// ExprFilter passes when its expression is true.
type ExprFilter struct {
	// expr is in the language of govaluate.
	Expr string `json:"expr,omitempty"`
	// fields gives its variables their values.
	Fields []PayloadField `json:"fields,omitempty"`
}

// PayloadField is a variable.
type PayloadField struct {
	// name is the variable's.
	Name string `json:"name,omitempty"`
	// path is a gjson path into the payload.
	Path string `json:"path,omitempty"`
}

// DataFilter passes when a field satisfies the comparator with any one of the values, or for != equals none.
type DataFilter struct {
	// path is a gjson path into the payload.
	Path string `json:"path,omitempty"`
	// type is string, number or bool.
	Type string `json:"type,omitempty"`
	// value lists texts. For a string each is an unanchored regular expression.
	Value []string `json:"value,omitempty"`
	// comparator is =, the default, or !=; for a number also <, <=, > or >=.
	Comparator string `json:"comparator,omitempty"`
	// template rewrites the field first. The field's text is .Input.
	Template string `json:"template,omitempty"`
}

// ContextFilter passes when the attributes that are set are equal.
type ContextFilter struct {
	// type is the type of source, such as webhook.
	Type string `json:"type,omitempty"`
	// source is the EventSource's name.
	Source string `json:"source,omitempty"`
	// subject is the event's name.
	Subject string `json:"subject,omitempty"`
	// datacontenttype is the payload's media type.
	DataContentType string `json:"datacontenttype,omitempty"`
	// id has no effect.
	ID string `json:"id,omitempty"`
	// specversion has no effect.
	SpecVersion string `json:"specversion,omitempty"`
	// time has no effect.
	Time string `json:"time,omitempty"`
}

// TimeFilter passes from start until just before stop, which may be on the next day.
type TimeFilter struct {
	// start is HH:MM:SS.
	Start string `json:"start,omitempty"`
	// stop is HH:MM:SS.
	Stop string `json:"stop,omitempty"`
	// timezone is an IANA name. The default is UTC.
	Timezone string `json:"timezone,omitempty"`
}
