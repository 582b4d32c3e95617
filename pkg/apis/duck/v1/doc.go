// Package v1 holds the shapes that Knative's kinds share, and by which they find each other.
//
// +kubebuilder:object:generate=true
package v1
