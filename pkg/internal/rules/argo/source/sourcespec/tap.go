package sourcespec

import (
	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
)

// TapPort returns the first port, from the given one up, that the spec leaves free.
func TapPort(spec *eventsv1alpha1.EventSourceSpec, port int) int {
	taken := map[int]bool{}
	for _, event := range Events(spec) {
		if event.Endpoint != nil {
			taken[Port(event.Endpoint)] = true
		}
	}
	for taken[port] {
		port++
	}
	return port
}
