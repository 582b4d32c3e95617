package operand

import (
	"cmp"
	"fmt"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/millrace-dev/millrace/pkg/internal/contract/revision"
)

const (
	// startedAnnotation holds the time at which the Deployment was given its revision.
	startedAnnotation = "millrace.dev/rollout-started"
	// DefaultDeadline is how long a revision's pods have to become ready.
	DefaultDeadline = 2 * time.Minute
)

// Rollout is what the cluster holds of a series and the pods that run it. Deployment is nil when there is none.
type Rollout struct {
	History    revision.History
	Deployment *appsv1.Deployment
	Pods       []*corev1.Pod
}

// Target returns the revision to run: the wanted one or, when that has failed, the last good one.
func (r Rollout) Target() *revision.Revision {
	if wanted := r.History.Wanted(); wanted != nil && wanted.Failure == "" {
		return wanted
	}
	return r.History.Current()
}

// Runs returns the number of the Deployment's revision, or 0.
func (r Rollout) Runs() int32 {
	if r.Deployment == nil {
		return 0
	}
	return revision.NumberIn(r.Deployment.Spec.Template.Labels)
}

// Started returns the time from which the deadline counts, or zero.
func (r Rollout) Started() time.Time {
	if r.Deployment == nil {
		return time.Time{}
	}
	start, _ := time.Parse(time.RFC3339Nano, r.Deployment.Annotations[startedAnnotation])
	return start
}

// Timed restarts the deadline in required if that changes the revision, so both are stored by one write.
func (r Rollout) Timed(required *appsv1.Deployment, now time.Time) *appsv1.Deployment {
	if r.Runs() != revision.NumberIn(required.Spec.Template.Labels) || r.Started().IsZero() {
		RestartDeadline(required, now)
	}
	return required
}

// RestartDeadline has the deadline count from now, once the Deployment is written.
func RestartDeadline(required *appsv1.Deployment, now time.Time) {
	metav1.SetMetaDataAnnotation(&required.ObjectMeta, startedAnnotation, now.UTC().Format(time.RFC3339Nano))
}

// Verdict is on a target that is not current yet. With none of the other fields set there is nothing to do.
type Verdict struct {
	target  *revision.Revision
	ready   bool
	failure string
	wait    time.Duration
}

// Judge decides whether the target, which the Deployment must run, is ready, has failed or needs more time.
// obstacle says why its pods are not ready, if that is known.
// While unproven is true, ready pods are not enough.
func (r Rollout) Judge(deadline time.Duration, obstacle string, unproven bool) Verdict {
	current, verdict := r.History.Current(), Verdict{target: r.Target()}
	// A further pod is started only when the one before is ready, which is progress.
	progress := r.Started()
	for _, pod := range r.Pods {
		if revision.NumberIn(pod.Labels) == r.Runs() && pod.CreationTimestamp.After(progress) && pod.Status.Phase != corev1.PodFailed && r.Deployment.Status.UpdatedReplicas > 1 {
			progress = pod.CreationTimestamp.Time
		}
	}
	switch left := time.Until(progress.Add(deadline)); {
	case verdict.target == current:
	case revision.IsRolledOut(r.Deployment) && (!unproven || current == nil):
		verdict.ready = true
	case current == nil: // There is nothing to go back to, so keep trying.
	case left > 0:
		verdict.wait = left
	default:
		verdict.failure = fmt.Sprintf("its pods were not ready within %s: %s", deadline, cmp.Or(obstacle, "they did not pass their readiness check"))
	}
	return verdict
}
