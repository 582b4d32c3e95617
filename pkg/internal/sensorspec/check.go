// Package sensorspec checks the spec of a Sensor, for the operator and the pods alike. It imports no broker's client.
package sensorspec

import (
	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/check"
)

// Check checks the dependencies and triggers of a spec.
func Check(at check.At, spec *eventsv1alpha1.SensorSpec) {
}

// Later reports whether a parameter writes to a field of the kind's block, such as "url", or to something in or around it.
// Such a field may be missing or a placeholder in the spec, and is checked for each firing.
type Later func(field string) bool
