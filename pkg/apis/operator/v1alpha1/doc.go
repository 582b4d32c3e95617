// Package v1alpha1 holds the operator's own configuration.
//
// +kubebuilder:object:generate=true
// +groupName=operator.millrace.dev
package v1alpha1
