// Package v1 holds the kinds of Knative's channel API.
//
// +kubebuilder:object:generate=true
// +groupName=messaging.knative.dev
package v1
