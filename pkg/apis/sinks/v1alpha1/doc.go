// Package v1alpha1 holds Knative's JobSink.
//
// +kubebuilder:object:generate=true
// +groupName=sinks.knative.dev
package v1alpha1
