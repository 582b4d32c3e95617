package workloadcontroller

import (
	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/argospec"
	"github.com/millrace-dev/millrace/pkg/internal/rules/health/inputstatus"
	"github.com/millrace-dev/millrace/pkg/operator/internal/argo"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/podreports"
)

// computeInputs returns the conditions about routes and filters that let nothing in, and status.confirmed.
func (k kind) computeInputs(s *state, serving []podreports.Member) (conditions []duckv1.Condition, confirmed []string) {
	var reports []podstatus.Inputs
	for _, m := range serving {
		reports = append(reports, m.Health.Inputs)
	}
	stored := argospec.StatusOf[eventsv1alpha1.WorkloadStatus](s.object).Confirmed
	problems, confirmed := inputstatus.Judge(k.Role(), s.object, stored, reports)
	for _, problem := range problems {
		conditions = append(conditions, argo.False(problem.Reason, "%s", problem.Message).As(problem.Type))
	}
	return conditions, confirmed
}
