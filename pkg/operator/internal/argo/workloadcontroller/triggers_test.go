package workloadcontroller

import (
	"fmt"
	"testing"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/stretchr/testify/assert"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/argospec"
	. "github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest"
)

func TestStatusListsEveryTriggerThatHasAFaultOrHeldEvents(t *testing.T) {
	runKind(t, sensor, func(t *testing.T, f *fixture) {
		listed := func() []string {
			return argospec.StatusOf[eventsv1alpha1.WorkloadStatus](Get(t, f.objects, "x")).FailingTriggers
		}
		f.serve(logger)
		health := &podstatus.Health{Active: true, Faults: map[string]string{}, Readers: map[string]podstatus.Reader{
			"held": {Held: three}, "failed": {Failed: three}, "t0": {Held: three},
		}}
		want := []string{"held"}
		for i := range 10 {
			health.Faults[fmt.Sprint("trigger/t", i)] = "refused"
			want = append(want, fmt.Sprint("t", i))
		}
		f.report(health)
		assert.Equal(t, want, listed())

		f.report(&podstatus.Health{Active: true})
		assert.Empty(t, listed())

		f.report(health)
		assert.Equal(t, want, listed())
		f.SetState(operatorv1.Removed)
		assert.Empty(t, listed(), "no trigger runs")
	})
}
