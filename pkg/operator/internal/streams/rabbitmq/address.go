package rabbitmq

import (
	rabbitmqv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/rabbitmq/v1alpha1"
)

// ConditionAddressable says whether a SuperStream's address takes events now.
const ConditionAddressable = "Addressable"

// Addressable returns that condition, or the zero value.
func Addressable(stream *rabbitmqv1alpha1.SuperStream) rabbitmqv1alpha1.Condition {
	for _, c := range stream.Status.Conditions {
		if c.Type == ConditionAddressable {
			return c
		}
	}
	return rabbitmqv1alpha1.Condition{}
}
