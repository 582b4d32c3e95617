// Package v1beta2 holds Knative's EventType.
//
// +kubebuilder:object:generate=true
// +groupName=eventing.knative.dev
package v1beta2
