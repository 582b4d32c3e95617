package workloadcontroller

import (
	"slices"
	"strings"

	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/podreports"
)

// failingTriggers returns the sorted names of a Sensor's triggers that have a fault or held events.
func failingTriggers(serving []podreports.Member) (triggers []string) {
	for _, m := range serving {
		for part := range m.Health.Faults {
			if name, isTrigger := strings.CutPrefix(part, sensor.partPrefix); isTrigger {
				triggers = append(triggers, name)
			}
		}
		for name, reader := range m.Health.Readers {
			if reader.Held.Count > 0 {
				triggers = append(triggers, name)
			}
		}
	}
	slices.Sort(triggers)
	return slices.Compact(triggers)
}
