package dispatchercontroller

import (
	"cmp"
	"fmt"

	operatorv1 "github.com/openshift/api/operator/v1"

	"github.com/millrace-dev/millrace/pkg/internal/contract/revision"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/operand"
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

func computeStatus(s operand.Rollout, serviceErr error) *controller.Status {
	status := controller.StatusOf(computeAvailable(s, serviceErr), computeProgressing(s), computeDegraded(s), computePinned(s))
	if s.Deployment == nil {
		return status.WithReadyReplicas(0)
	}
	return status.WithReadyReplicas(s.Deployment.Status.ReadyReplicas)
}

func computeAvailable(s operand.Rollout, serviceErr error) operatorv1.OperatorCondition {
	switch {
	case serviceErr != nil:
		return controller.Condition(available, false, "ServiceFailed", "%v", serviceErr)
	case s.Deployment == nil && s.Target() == nil:
		return controller.Condition(available, false, "NoRevision",
			"there is no revision to run; see RevisionControllerDegraded and DispatcherDegraded")
	case s.Deployment == nil:
		return controller.Condition(available, false, "NoDeployment", "the Deployment does not exist; see DispatcherControllerDegraded")
	case s.Deployment.Status.ReadyReplicas == 0:
		return controller.Condition(available, false, "NoReadyPod", "no dispatcher pod is ready: %s", obstacle(s))
	}
	return controller.Condition(available, true, controller.AsExpected, "")
}

func obstacle(s operand.Rollout) string {
	return cmp.Or(operand.Obstacle(s.Deployment, s.Pods), "waiting for pods to start")
}

func computeProgressing(s operand.Rollout) operatorv1.OperatorCondition {
	switch target := s.Target(); {
	case target == nil:
		return controller.Condition(progressing, false, "NoRevision", "")
	case s.Deployment == nil || target != s.History.Current():
		return controller.Condition(progressing, true, "RollingOut", "rolling out revision %d", target.Number)
	case !revision.IsRolledOut(s.Deployment):
		return controller.Condition(progressing, true, "UpdatingPods", "revision %d is current; %s", target.Number, obstacle(s))
	default:
		return controller.Condition(progressing, false, controller.AsExpected, "revision %d is current", target.Number)
	}
}

func computeDegraded(s operand.Rollout) operatorv1.OperatorCondition {
	if wanted := s.History.Wanted(); wanted != nil && wanted.Failure != "" {
		outcome := "Correct it to make a new revision"
		if current := s.History.Current(); current != nil {
			outcome = fmt.Sprintf("Revision %d keeps serving. %s, or run: millrace rollout undo dispatcher", current.Number, outcome)
		}
		return controller.Condition(degraded, true, "RevisionFailed", "revision %d: %s. %s", wanted.Number, wanted.Failure, outcome)
	}
	if s.Deployment != nil && operand.IsStuck(s.Deployment) {
		return controller.Condition(degraded, true, "PodsNotReady", "the dispatcher's pods do not become ready: %s", obstacle(s))
	}
	return controller.Condition(degraded, false, controller.AsExpected, "")
}

func computePinned(s operand.Rollout) operatorv1.OperatorCondition {
	if !s.History.IsPinned() {
		return controller.Condition(pinned, false, controller.AsExpected, "")
	}
	return controller.Condition(pinned, true, "Undone", "pinned to revision %d in place of %d, until the inputs next change",
		s.History.Wanted().Number, s.History.LatestNumber())
}
