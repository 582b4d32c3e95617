package workloadcontroller

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/millrace-dev/millrace/pkg/internal/contract/revision"
)

// faultsAnnotation lists, on a Deployment, the listeners that were failing when it was given its revision.
const faultsAnnotation = "millrace.dev/failing-before"

func (s *state) failingParts() string {
	const most = 100
	parts := slices.Sorted(maps.Keys(faultsByPart(s.members)))
	return fmt.Sprintf("%.10000s", strings.Join(parts[:min(len(parts), most)], "\n"))
}

// whyUnverified says why a revision whose pods are ready may still be a bad one. A standby cannot try its brokers,
// so a wrong address or password shows only once it is active. A listener that failed before is not held against it.
func (s *state) whyUnverified(p pods) string {
	if !p.spec.Elected || p.spec.Listeners == 0 {
		return ""
	}
	known, answers := strings.Split(s.Deployment.Annotations[faultsAnnotation], "\n"), false
	for _, m := range s.members {
		if m.Health == nil || !m.IsReady() || revision.NumberIn(m.Labels) != p.revision.Number {
			continue
		}
		answers = true
		if !m.Health.Active || m.Health.Pending > 0 {
			continue
		}
		for _, part := range slices.Sorted(maps.Keys(m.Health.Faults)) {
			if !slices.Contains(known, part) {
				return part + ": " + m.Health.Faults[part]
			}
		}
		return ""
	}
	// Where a network policy keeps the pods from being asked, their readiness has to do.
	if !answers && time.Since(s.Started()) >= deadlineOf(s.object) {
		return ""
	}
	return "its listeners have not connected yet"
}
