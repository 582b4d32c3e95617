// Package v1 holds Knative's Sequence and Parallel.
//
// +kubebuilder:object:generate=true
// +groupName=flows.knative.dev
package v1
