// Package v1alpha1 holds the kinds that publish a Service through Amazon VPC Lattice.
//
// +kubebuilder:object:generate=true
// +groupName=application-networking.k8s.aws
// +groupGoName=Networking
package v1alpha1
