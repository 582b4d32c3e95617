package routing

import (
	"context"
	"fmt"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/rules/config/dispatchersize"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/conditions"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/operand"
)

// DispatcherSized is the type of the warning from Sizing.
const DispatcherSized = "DispatcherSized"

// Sizing returns a warning while a namespace's dispatcher does not have the size that the namespace has set.
func (r Reader) Sizing(ctx context.Context, namespace string) []duckv1.Condition {
	history := r.cluster.History(ctx, dispatchersize.Series(namespace))
	wanted, current := history.Wanted(), history.Current()
	switch {
	case wanted == nil || wanted == current:
		return nil
	case wanted.Failure != "":
		inForce := "The cluster's settings apply"
		if current != nil {
			inForce = fmt.Sprintf("Revision %d keeps serving", current.Number)
		}
		return []duckv1.Condition{conditions.Warning(DispatcherSized, reasons.InvalidSize, "%s. %s", wanted.Failure, inForce)}
	}
	if deployment, exists := r.cluster.Deployments().Get(ctx, namespace, names.Dispatcher); exists {
		if obstacle := operand.Obstacle(deployment, r.cluster.Pods().List(ctx, cluster.ByDispatcher, namespace)); obstacle != "" {
			cause := fmt.Sprintf("the pods that revision %d of %s asks for do not become ready: %s", wanted.Number, dispatchersize.Source, obstacle)
			return []duckv1.Condition{conditions.Warning(DispatcherSized, reasons.SizeNotReached, "%s",
				reasons.WithFix(cause, reasons.SizeNotReached, reasons.Object{Namespace: namespace}))}
		}
	}
	return nil
}
