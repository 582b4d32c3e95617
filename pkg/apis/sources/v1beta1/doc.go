// Package v1beta1 holds Knative's KafkaSource, in the version that Knative's own CRD stores.
//
// +kubebuilder:object:generate=true
// +groupName=sources.knative.dev
package v1beta1
