package workloadcontroller

import (
	"cmp"
	"context"
	"maps"
	"strings"
	"time"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/argospec"
	"github.com/millrace-dev/millrace/pkg/internal/rules/health/readerstatus"
	"github.com/millrace-dev/millrace/pkg/operator/internal/argo"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
)

// observeReaders returns the messages about failed, held and missed events. They have no bearing on a rollout, which may be the fix.
func (c *workloadController) observeReaders(ctx context.Context, key sweep.Key, s *state) readerstatus.Messages {
	readers := map[string]podstatus.Reader{}
	var reporters []string
	for _, m := range s.serving() {
		maps.Copy(readers, m.Health.Readers)
		if m.Health.Pending == 0 {
			reporters = append(reporters, m.Name)
		}
	}
	object := reasons.Object{Kind: c.kind.Role(), Namespace: key.Namespace, Name: key.Name}
	reported := readerstatus.Describe(object, readerstatus.PartsOf(readers, c.kind.partPrefix, argospec.BusName(cmp.Or(s.target, s.live).EventBusName)))

	status, stored := argospec.StatusOf[eventsv1alpha1.Status](s.object), readerstatus.Messages{}
	for _, conditionType := range readerstatus.Types {
		stored[conditionType] = status.Condition(conditionType).Message
	}
	next, again := c.readers.Of(key, s.object.GetUID()).Next(stored, reported, strings.Join(reporters, " "), time.Now())
	if again > 0 {
		sweep.After(ctx, again)
	}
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
