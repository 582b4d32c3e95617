package v1alpha1

// LatticeSpec says where in Amazon VPC Lattice the exports' target groups are. The operator knows its groups by
// accountID, clusterName and vpcID, so a change of one of them, or of region, leaves the existing groups behind.
type LatticeSpec struct {
	// region is the AWS region, such as us-west-2.
	// +kubebuilder:validation:MaxLength=63
	// +kubebuilder:validation:Pattern=`^[a-z0-9]+(-[a-z0-9]+)*$`
	Region string `json:"region"`
	// vpcID names the VPC that the pods' addresses belong to.
	// +kubebuilder:validation:MaxLength=50
	// +kubebuilder:validation:Pattern=`^vpc-[0-9a-z]+$`
	VPCID string `json:"vpcID"`
	// accountID is the AWS account's 12 digits, in quotes.
	// +kubebuilder:validation:Pattern=`^[0-9]{12}$`
	AccountID string `json:"accountID"`
	// clusterName tells this cluster's groups from those of others. An import can select by it.
	// +kubebuilder:validation:MaxLength=100
	// +kubebuilder:validation:Pattern=`^[A-Za-z0-9_.:/=+@-]+$`
	ClusterName string `json:"clusterName"`
	// endpoint is a URL that replaces the region's own for the VPC Lattice API. It holds no user or password.
	// +kubebuilder:validation:MaxLength=2048
	// +kubebuilder:validation:Pattern=`^(https?://[^/@?#\s]+(/[^?#\s]*)?)?$`
	// +optional
	Endpoint string `json:"endpoint,omitempty"`
	// credentialsSecret names a Secret in the operator's namespace with the keys aws_access_key_id and
	// aws_secret_access_key. Without it the operator's pod needs a web identity or container credentials.
	// +kubebuilder:validation:MaxLength=253
	// +optional
	CredentialsSecret string `json:"credentialsSecret,omitempty"`
	// driftCheckSeconds is the time between two comparisons of an export with AWS, and between two searches for
	// groups whose export is gone. Up to 20% is added at random. The default is 300, and 0 turns both off.
	// +kubebuilder:validation:Minimum=0
	// +kubebuilder:validation:Maximum=86400
	// +kubebuilder:validation:XValidation:rule="self == 0 || self >= 5",message="must be 0 or at least 5"
	// +optional
	DriftCheckSeconds *int32 `json:"driftCheckSeconds,omitempty"`
	// requestsPerSecond limits the calls to VPC Lattice, for all exports together. The default is 10.
	// +kubebuilder:validation:Minimum=1
	// +kubebuilder:validation:Maximum=1000
	// +optional
	RequestsPerSecond *int32 `json:"requestsPerSecond,omitempty"`
}
