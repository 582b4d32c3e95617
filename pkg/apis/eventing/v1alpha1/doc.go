// Package v1alpha1 holds Knative's KafkaSink.
//
// +kubebuilder:object:generate=true
// +groupName=eventing.knative.dev
package v1alpha1
