package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// ConditionAccepted is the one type of a TargetGroupPolicy's conditions.
const ConditionAccepted = "Accepted"

// TargetGroupPolicy sets the protocol and the health check of an export's target groups.
// Among the policies on one object the oldest applies, and nothing is merged.
//
// +genclient
// +kubebuilder:object:root=true
// +kubebuilder:subresource:status
// +kubebuilder:resource:shortName=tgp,categories=gateway-api
// +kubebuilder:metadata:labels="app.kubernetes.io/managed-by=millrace"
// +kubebuilder:printcolumn:name=Kind,type=string,JSONPath=`.spec.targetRef.kind`
// +kubebuilder:printcolumn:name=Target,type=string,JSONPath=`.spec.targetRef.name`
// +kubebuilder:printcolumn:name=Accepted,type=string,JSONPath=`.status.conditions[?(@.type=="Accepted")].status`
// +kubebuilder:printcolumn:name=Reason,type=string,JSONPath=`.status.conditions[?(@.type=="Accepted")].reason`
// +kubebuilder:printcolumn:name=Age,type=date,JSONPath=`.metadata.creationTimestamp`
type TargetGroupPolicy struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// spec names an object, and what its target groups get.
	Spec TargetGroupPolicySpec `json:"spec"`
	// status says whether the policy applies.
	// +kubebuilder:default={conditions: {{type: "Accepted", status: "Unknown", reason: "NotReconciled", message: "the operator has not seen this policy yet", lastTransitionTime: "1970-01-01T00:00:00Z"}}}
	// +optional
	Status TargetGroupPolicyStatus `json:"status,omitzero"`
}

// TargetGroupPolicyList is a list of TargetGroupPolicies.
//
// +kubebuilder:object:root=true
type TargetGroupPolicyList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	Items []TargetGroupPolicy `json:"items"`
}

// TargetGroupPolicySpec names an object, and what its target groups get.
type TargetGroupPolicySpec struct {
	// targetRef names a ServiceExport or a Service. Of a Service's policy only healthCheck reaches
	// its exports, where it replaces that of their own policies.
	TargetRef TargetReference `json:"targetRef"`
	// protocol is HTTP, HTTPS or TCP, for all the export's ports. The default follows from each port's routeType.
	// A change replaces the groups.
	// +optional
	Protocol string `json:"protocol,omitempty"`
	// protocolVersion is HTTP1, HTTP2 or GRPC, and must be unset with TCP. The default follows from each port's routeType.
	// A change replaces the groups.
	// +optional
	ProtocolVersion string `json:"protocolVersion,omitempty"`
	// healthCheck says how VPC Lattice probes the targets. It changes in place.
	// +optional
	HealthCheck *HealthCheck `json:"healthCheck,omitempty"`
}

// TargetReference names the object that a policy is on.
type TargetReference struct {
	// group is application-networking.k8s.aws for a ServiceExport, and "" for a Service.
	// +kubebuilder:validation:MaxLength=253
	Group string `json:"group"`
	// kind is ServiceExport or Service.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=63
	Kind string `json:"kind"`
	// name is the object's name.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=253
	Name string `json:"name"`
	// namespace, if set, must be the policy's own.
	// +kubebuilder:validation:MaxLength=63
	// +optional
	Namespace string `json:"namespace,omitempty"`
}

// HealthCheck says how VPC Lattice probes a group's targets.
type HealthCheck struct {
	// enabled is by default true only for an HTTP1 group.
	// +optional
	Enabled *bool `json:"enabled,omitempty"`
	// intervalSeconds is the time between two probes of a target. The default is 30.
	// +kubebuilder:validation:Minimum=5
	// +kubebuilder:validation:Maximum=300
	// +optional
	IntervalSeconds *int64 `json:"intervalSeconds,omitempty"`
	// timeoutSeconds is how long a probe may take. The default is 5.
	// +kubebuilder:validation:Minimum=1
	// +kubebuilder:validation:Maximum=120
	// +optional
	TimeoutSeconds *int64 `json:"timeoutSeconds,omitempty"`
	// healthyThresholdCount is the number of passes in a row that make a target healthy again. The default is 5.
	// +kubebuilder:validation:Minimum=2
	// +kubebuilder:validation:Maximum=10
	// +optional
	HealthyThresholdCount *int64 `json:"healthyThresholdCount,omitempty"`
	// unhealthyThresholdCount is the number of failures in a row that make a target unhealthy. The default is 2.
	// +kubebuilder:validation:Minimum=2
	// +kubebuilder:validation:Maximum=10
	// +optional
	UnhealthyThresholdCount *int64 `json:"unhealthyThresholdCount,omitempty"`
	// path is what a probe asks for. The default is "/".
	// +optional
	Path string `json:"path,omitempty"`
	// statusMatch lists the HTTP statuses that pass, such as "200,204" or "200-299". It is no regular expression.
	// The default is "200".
	// +optional
	StatusMatch string `json:"statusMatch,omitempty"`
	// port is where probes go. The default is each target's own.
	// +kubebuilder:validation:Minimum=1
	// +kubebuilder:validation:Maximum=65535
	// +optional
	Port *int64 `json:"port,omitempty"`
	// protocol is that of the probes. The default is HTTP, also for an HTTPS group.
	// +kubebuilder:validation:Enum=HTTP;HTTPS
	// +optional
	Protocol string `json:"protocol,omitempty"`
	// protocolVersion is that of the probes. The default is HTTP2 for an HTTP2 group, and otherwise HTTP1.
	// +kubebuilder:validation:Enum=HTTP1;HTTP2
	// +optional
	ProtocolVersion string `json:"protocolVersion,omitempty"`
}

// TargetGroupPolicyStatus says whether a policy applies.
type TargetGroupPolicyStatus struct {
	// conditions has one entry, Accepted.
	// +listType=map
	// +listMapKey=type
	// +kubebuilder:validation:MaxItems=8
	// +optional
	Conditions []metav1.Condition `json:"conditions,omitempty"`
}
