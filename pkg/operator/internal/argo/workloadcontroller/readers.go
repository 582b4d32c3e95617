package workloadcontroller

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/argospec"
	"github.com/millrace-dev/millrace/pkg/internal/rules/health/inputstatus"
	"github.com/millrace-dev/millrace/pkg/internal/rules/health/readerstatus"
	"github.com/millrace-dev/millrace/pkg/operator/internal/argo"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/podreports"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
)

// observeReaders returns the messages about failed, held and missed events. They have no bearing on a rollout, which may be the fix.
func (c *workloadController) observeReaders(ctx context.Context, key sweep.Key, s *state) readerstatus.Messages {
	readers, reporter := readersOf(s.serving()), assignment(s.serving())
	if s.coverage.unserved != "" {
		reporter = ""
	}
	object := reasons.Object{Kind: c.kind.Singular(), Namespace: key.Namespace, Name: key.Name}
	reported := readerstatus.Describe(object, readerstatus.PartsOf(readers, c.kind.partPrefix, argospec.BusName(cmp.Or(s.target, s.live).EventBusName)))

	status, stored := argospec.StatusOf[eventsv1alpha1.Status](s.object), readerstatus.Messages{}
	for _, conditionType := range readerstatus.Types {
		stored[conditionType] = status.Condition(conditionType).Message
		if s.coverage.isHandover && stored[conditionType] != "" {
			delete(reported, conditionType) // Its count lacks the events that are on their way to another pod.
		}
	}
	next, again := c.readers.Of(key, s.object.GetUID()).Next(stored, reported, reporter, time.Now())
	sweep.After(ctx, again)
	return next
}

// computeUnfinished returns the conditions that do not count towards Ready.
func (k kind) computeUnfinished(s *state, working argo.Outcome) (conditions []duckv1.Condition) {
	for conditionType, message := range s.readers {
		conditions = append(conditions, argo.False(readerstatus.Reason(conditionType), "%s", message).As(conditionType))
	}
	// A firing that was given up shows in Triggering too, although the trigger may work by now.
	if failed := s.readers[readerstatus.NoFailedEvents]; k.failsWithEvents && failed != "" && !working.IsFalse() {
		conditions = append(conditions, argo.False(k.failing, "%s", failed).As(k.working))
	}
	return conditions
}

// computeInputs returns the conditions about routes and filters that let nothing in, and status.confirmed.
func (k kind) computeInputs(s *state, serving []podreports.Member) (conditions []duckv1.Condition, confirmed []string) {
	var reports []podstatus.Inputs
	for _, m := range serving {
		reports = append(reports, m.Health.Inputs)
	}
	stored := argospec.StatusOf[eventsv1alpha1.WorkloadStatus](s.object).Confirmed
	problems, confirmed := inputstatus.Judge(k.Singular(), s.object, stored, reports)
	for _, problem := range problems {
		conditions = append(conditions, argo.False(problem.Reason, "%s", problem.Message).As(problem.Type))
	}
	return conditions, confirmed
}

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
