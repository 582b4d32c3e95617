package dispatchercontroller

import (
	"cmp"
	"fmt"

	operatorv1 "github.com/openshift/api/operator/v1"

	"github.com/millrace-dev/millrace/pkg/internal/revision"
	"github.com/millrace-dev/millrace/pkg/operator/internal/controller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/operand"
)

const (
	available   = "DispatcherAvailable"
	progressing = "DispatcherProgressing"
	degraded    = "DispatcherDegraded"
	pinned      = "DispatcherRevisionPinned"
)

func removedStatus() *controller.Status {
	return controller.StatusOf(
		controller.Condition(available, false, "Removed", "managementState is Removed; set it to Managed to run the dispatcher"),
		controller.Condition(progressing, false, "Removed", ""),
	).WithReadyReplicas(0)
}

func computeStatus(s state, serviceErr error) *controller.Status {
	status := controller.StatusOf(computeAvailable(s, serviceErr), computeProgressing(s), computeDegraded(s), computePinned(s))
	if s.deployment == nil {
		return status.WithReadyReplicas(0)
	}
	return status.WithReadyReplicas(s.deployment.Status.ReadyReplicas)
}

func computeAvailable(s state, serviceErr error) operatorv1.OperatorCondition {
	switch {
	case serviceErr != nil:
		return controller.Condition(available, false, "ServiceFailed", "%v", serviceErr)
	case s.deployment == nil && s.target() == nil:
		return controller.Condition(available, false, "NoRevision",
			"there is no revision to run; see RevisionControllerDegraded and DispatcherDegraded")
	case s.deployment == nil:
		return controller.Condition(available, false, "NoDeployment", "the Deployment does not exist; see DispatcherControllerDegraded")
	case s.deployment.Status.ReadyReplicas == 0:
		return controller.Condition(available, false, "NoReadyPod", "no dispatcher pod is ready: %s", s.obstacle())
	}
	return controller.Condition(available, true, controller.AsExpected, "")
}

func (s state) obstacle() string {
	return cmp.Or(operand.Obstacle(s.deployment, s.pods), "waiting for pods to start")
}

func computeProgressing(s state) operatorv1.OperatorCondition {
	switch target := s.target(); {
	case target == nil:
		return controller.Condition(progressing, false, "NoRevision", "")
	case s.deployment == nil || target != s.history.Current():
		return controller.Condition(progressing, true, "RollingOut", "rolling out revision %d", target.Number)
	case !revision.IsRolledOut(s.deployment):
		return controller.Condition(progressing, true, "UpdatingPods", "revision %d is current; %s", target.Number, s.obstacle())
	default:
		return controller.Condition(progressing, false, controller.AsExpected, "revision %d is current", target.Number)
	}
}

func computeDegraded(s state) operatorv1.OperatorCondition {
	if wanted := s.history.Wanted(); wanted != nil && wanted.Failure != "" {
		outcome := "Correct it to make a new revision"
		if current := s.history.Current(); current != nil {
			outcome = fmt.Sprintf("Revision %d keeps serving. %s, or run: millrace rollout undo dispatcher", current.Number, outcome)
		}
		return controller.Condition(degraded, true, "RevisionFailed", "revision %d: %s. %s", wanted.Number, wanted.Failure, outcome)
	}
	if s.deployment != nil && operand.IsStuck(s.deployment) {
		return controller.Condition(degraded, true, "PodsNotReady", "the dispatcher's pods do not become ready: %s", s.obstacle())
	}
	return controller.Condition(degraded, false, controller.AsExpected, "")
}

func computePinned(s state) operatorv1.OperatorCondition {
	if !s.history.IsPinned() {
		return controller.Condition(pinned, false, controller.AsExpected, "")
	}
	return controller.Condition(pinned, true, "Undone", "pinned to revision %d in place of %d, until the inputs next change",
		s.history.Wanted().Number, s.history.LatestNumber())
}
