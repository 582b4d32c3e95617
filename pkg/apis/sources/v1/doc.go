// Package v1 holds Knative's core sources.
//
// +kubebuilder:object:generate=true
// +groupName=sources.knative.dev
package v1
