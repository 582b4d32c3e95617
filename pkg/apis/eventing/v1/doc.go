// Package v1 holds Knative's Broker and Trigger.
//
// +kubebuilder:object:generate=true
// +groupName=eventing.knative.dev
package v1
