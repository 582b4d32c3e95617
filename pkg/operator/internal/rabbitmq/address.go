package rabbitmq

import (
	rabbitmqv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/rabbitmq/v1alpha1"
)

// ConditionAddressable says whether a SuperStream's address takes events now.
const ConditionAddressable = "Addressable"

// These reasons of ConditionAddressable carry what someone else's CRD would drop from any other field.
const (
	// ReasonServed and ReasonInterrupted mean that the stream has its address.
	ReasonServed      = "Served"
	ReasonInterrupted = "Interrupted"
	// ReasonRefused marks a stream that is invalid or in conflict, although it may have been served once.
	ReasonRefused = "Refused"
)

// Addressable returns that condition, or the zero value.
func Addressable(stream *rabbitmqv1alpha1.SuperStream) rabbitmqv1alpha1.Condition {
	for _, c := range stream.Status.Conditions {
		if c.Type == ConditionAddressable {
			return c
		}
	}
	return rabbitmqv1alpha1.Condition{}
}

// HasAddress reports whether senders have been told of an address.
func HasAddress(stream *rabbitmqv1alpha1.SuperStream) bool {
	reason := Addressable(stream).Reason
	return reason == ReasonServed || reason == ReasonInterrupted
}
