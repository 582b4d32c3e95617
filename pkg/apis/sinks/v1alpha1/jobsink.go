package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
)

// JobSink runs a Job for each event that it is sent.
//
// +genclient
// +kubebuilder:object:root=true
// +kubebuilder:subresource:status
// +kubebuilder:resource:categories=all;knative;sink;sinks
// +kubebuilder:metadata:labels="app.kubernetes.io/managed-by=millrace";"duck.knative.dev/addressable=true"
// +kubebuilder:printcolumn:name=URL,type=string,JSONPath=`.status.address.url`
// +kubebuilder:printcolumn:name=Age,type=date,JSONPath=`.metadata.creationTimestamp`
// +kubebuilder:printcolumn:name=Ready,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].status`
// +kubebuilder:printcolumn:name=Reason,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].reason`
// +kubebuilder:printcolumn:name=Message,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].message`,priority=1
type JobSink struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// spec has the Job.
	Spec JobSinkSpec `json:"spec"`
	// status has the address, and says whether events are taken.
	// +optional
	Status JobSinkStatus `json:"status,omitzero"`
}

// JobSinkSpec has the pattern of the Jobs.
type JobSinkSpec struct {
	// job is a whole Job. Its containers find the event in the file /etc/jobsink-event/event.
	// +kubebuilder:pruning:PreserveUnknownFields
	Job runtime.RawExtension `json:"job"`
}

// JobSinkStatus says whether a JobSink takes events, and where.
type JobSinkStatus struct {
	duckv1.Status        `json:",inline"`
	duckv1.AddressStatus `json:",inline"`

	// job finds the sink's Jobs.
	// +optional
	Job JobStatus `json:"job,omitzero"`
}

// JobStatus finds a JobSink's Jobs.
type JobStatus struct {
	// selector is a label selector.
	// +optional
	Selector string `json:"selector,omitempty"`
}

// JobSinkList is a list of JobSink objects.
//
// +kubebuilder:object:root=true
type JobSinkList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	Items []JobSink `json:"items"`
}
