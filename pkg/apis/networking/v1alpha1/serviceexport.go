package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Prefix starts the names of this group's annotations, tags and pod conditions.
const Prefix = "application-networking.k8s.aws/"

// The annotations of a ServiceExport.
const (
	// FederationAnnotation must be FederationLattice, or the export is not served.
	FederationAnnotation = Prefix + "federation"
	FederationLattice    = "amazon-vpc-lattice"
	// ServiceNameAnnotation names the Service, if that has another name than the export.
	ServiceNameAnnotation = Prefix + "service-name"
	// PortAnnotation lists the Service ports that feed the one group of an export without exportedPorts.
	PortAnnotation = Prefix + "port"
	// TagsAnnotation holds extra tags for the groups, as "key=value,key=value".
	TagsAnnotation = Prefix + "tags"
)

// Finalizer keeps a ServiceExport until its target groups are gone.
const Finalizer = "serviceexport.k8s.aws/resources"

// ReadinessGate is the pod condition that follows the health of the pod's targets.
const ReadinessGate = Prefix + "pod-readiness-gate"

// The types of a ServiceExport's conditions.
const (
	ConditionValid    = "Valid"
	ConditionReady    = "Ready"
	ConditionConflict = "Conflict"
)

// ServiceExport publishes a Service as target groups of Amazon VPC Lattice, for other VPCs and clusters to import.
// It is served only with the annotation application-networking.k8s.aws/federation: amazon-vpc-lattice.
//
// +genclient
// +kubebuilder:object:root=true
// +kubebuilder:subresource:status
// +kubebuilder:metadata:labels="app.kubernetes.io/managed-by=millrace"
// +kubebuilder:printcolumn:name=Ports,type=string,JSONPath=`.spec.exportedPorts`,priority=1
// +kubebuilder:printcolumn:name=Valid,type=string,JSONPath=`.status.conditions[?(@.type=="Valid")].status`
// +kubebuilder:printcolumn:name=Ready,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].status`
// +kubebuilder:printcolumn:name=Reason,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].reason`
// +kubebuilder:printcolumn:name=Conflict,type=string,JSONPath=`.status.conditions[?(@.type=="Conflict")].status`
// +kubebuilder:printcolumn:name=Message,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].message`,priority=1
// +kubebuilder:printcolumn:name=Age,type=date,JSONPath=`.metadata.creationTimestamp`
type ServiceExport struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// spec chooses the ports to export.
	// +optional
	Spec ServiceExportSpec `json:"spec,omitzero"`
	// status says what VPC Lattice has.
	// +optional
	Status ServiceExportStatus `json:"status,omitzero"`
}

// ServiceExportList is a list of ServiceExports.
//
// +kubebuilder:object:root=true
type ServiceExportList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	Items []ServiceExport `json:"items"`
}

// ServiceExportSpec chooses the ports to export.
type ServiceExportSpec struct {
	// exportedPorts gives one target group for each entry. Without entries there is one HTTP group, fed by
	// the ports in the annotation application-networking.k8s.aws/port, or else by all the Service's ports.
	// +optional
	ExportedPorts []ExportedPort `json:"exportedPorts,omitempty"`
}

// RouteType is the kind of traffic that a port takes.
//
// +kubebuilder:validation:Enum=HTTP;GRPC;TLS
type RouteType string

// The kinds of traffic.
const (
	RouteHTTP RouteType = "HTTP"
	RouteGRPC RouteType = "GRPC"
	RouteTLS  RouteType = "TLS"
)

// ExportedPort asks for one target group.
type ExportedPort struct {
	// port is one of the Service's TCP ports.
	Port int32 `json:"port"`
	// routeType is HTTP, GRPC or TLS. Only an HTTP group has a health check by default.
	RouteType RouteType `json:"routeType"`
}

// ServiceExportStatus says what VPC Lattice has.
type ServiceExportStatus struct {
	// conditions has Valid, Ready and Conflict.
	// +listType=map
	// +listMapKey=type
	// +optional
	Conditions []Condition `json:"conditions,omitempty"`
}

// Condition is one aspect of an export's health.
type Condition struct {
	// type names the aspect.
	Type string `json:"type"`
	// status is True, False or Unknown.
	// +kubebuilder:validation:Enum=True;False;Unknown
	Status metav1.ConditionStatus `json:"status"`
	// lastTransitionTime is when status last changed.
	// +optional
	LastTransitionTime metav1.Time `json:"lastTransitionTime,omitzero"`
	// reason is the cause in one word.
	// +optional
	Reason string `json:"reason,omitempty"`
	// message is the cause and the fix or, when all is well, details and warnings.
	// +optional
	Message string `json:"message,omitempty"`
}

// Condition returns the one of a type, which is Unknown when there is none.
func (s ServiceExportStatus) Condition(conditionType string) Condition {
	for _, c := range s.Conditions {
		if c.Type == conditionType {
			return c
		}
	}
	return Condition{Type: conditionType, Status: metav1.ConditionUnknown}
}
