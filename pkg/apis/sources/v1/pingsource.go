package v1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
)

// PingSource sends the same event on a schedule.
//
// +genclient
// +kubebuilder:object:root=true
// +kubebuilder:subresource:status
// +kubebuilder:resource:categories=all;knative;sources
// +kubebuilder:metadata:labels="app.kubernetes.io/managed-by=millrace";"duck.knative.dev/source=true"
// +kubebuilder:metadata:annotations=`registry.knative.dev/eventTypes=[{"type":"dev.knative.sources.ping"}]`
// +kubebuilder:printcolumn:name=Sink,type=string,JSONPath=`.status.sinkUri`
// +kubebuilder:printcolumn:name=Schedule,type=string,JSONPath=`.spec.schedule`
// +kubebuilder:printcolumn:name=Age,type=date,JSONPath=`.metadata.creationTimestamp`
// +kubebuilder:printcolumn:name=Ready,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].status`
// +kubebuilder:printcolumn:name=Reason,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].reason`
// +kubebuilder:printcolumn:name=Message,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].message`,priority=1
type PingSource struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// spec has the schedule, the data and the sink.
	Spec PingSourceSpec `json:"spec"`
	// status shows the sink and says whether events are sent.
	// +optional
	Status duckv1.SourceStatus `json:"status,omitzero"`
}

// PingSourceSpec says what to send, when, and where to.
//
// +kubebuilder:validation:XValidation:rule="!has(self.data) || !has(self.dataBase64) || size(self.data) == 0 || size(self.dataBase64) == 0",message="set data or dataBase64, not both"
type PingSourceSpec struct {
	duckv1.SourceSpec `json:",inline"`

	// schedule is a cron expression, with an optional first field for seconds. The default is every minute.
	// +kubebuilder:default="* * * * *"
	// +optional
	Schedule string `json:"schedule,omitempty"`
	// timezone is the schedule's IANA zone, such as Europe/Paris. The default is UTC.
	// +optional
	Timezone string `json:"timezone,omitempty"`
	// contentType is the media type of the data.
	// +optional
	ContentType string `json:"contentType,omitempty"`
	// data is the events' data, as text.
	// +optional
	Data string `json:"data,omitempty"`
	// dataBase64 is the events' data in base64, in place of data.
	// +optional
	DataBase64 string `json:"dataBase64,omitempty"`
}

// PingSourceList is a list of PingSource objects.
//
// +kubebuilder:object:root=true
type PingSourceList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	Items []PingSource `json:"items"`
}
