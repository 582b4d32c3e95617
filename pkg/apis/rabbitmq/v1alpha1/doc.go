// Package v1alpha1 holds RabbitMQ's kinds for super streams.
//
// +kubebuilder:object:generate=true
// +groupName=rabbitmq.com
package v1alpha1
