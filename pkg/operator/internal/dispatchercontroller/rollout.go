package dispatchercontroller

import (
	"cmp"
	"fmt"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/revision"
	"github.com/millrace-dev/millrace/pkg/operator/internal/operand"
)

const (
	// startedAnnotation holds the time at which the Deployment was given its revision.
	startedAnnotation      = "millrace.dev/rollout-started"
	defaultDeadlineSeconds = 120
)

func deadlineOf(config *operatorv1alpha1.Millrace) time.Duration {
	return time.Duration(ptr.Deref(config.Spec.Dispatcher.ProgressDeadlineSeconds, defaultDeadlineSeconds)) * time.Second
}

// state is what the cluster holds. deployment is nil when there is none.
type state struct {
	history    revision.History
	deployment *appsv1.Deployment
	pods       []*corev1.Pod
}

// target returns the revision to run: the wanted one or, when that has failed, the last good one.
func (s state) target() *revision.Revision {
	if wanted := s.history.Wanted(); wanted != nil && wanted.Failure == "" {
		return wanted
	}
	return s.history.Current()
}

func (s state) runsRevision() int32 {
	if s.deployment == nil {
		return 0
	}
	return revision.NumberIn(s.deployment.Spec.Template.Labels)
}

func (s state) rolloutStart() time.Time {
	if s.deployment == nil {
		return time.Time{}
	}
	start, _ := time.Parse(time.RFC3339Nano, s.deployment.Annotations[startedAnnotation])
	return start
}

// verdict is on a target that is not current yet. With no field set there is nothing to do.
type verdict struct {
	ready   bool
	failure string
	wait    time.Duration
}

// judge expects the Deployment to run the target.
func (s state) judge(deadline time.Duration, now time.Time) verdict {
	current := s.history.Current()
	switch left := s.rolloutStart().Add(deadline).Sub(now); {
	case s.target() == current:
		return verdict{}
	case revision.IsRolledOut(s.deployment):
		return verdict{ready: true}
	case current == nil: // There is nothing to go back to, so keep trying.
		return verdict{}
	case left > 0:
		return verdict{wait: left}
	}
	obstacle := cmp.Or(operand.Obstacle(s.deployment, s.pods), "they did not pass their readiness check")
	return verdict{failure: fmt.Sprintf("its pods were not ready within %s: %s", deadline, obstacle)}
}
