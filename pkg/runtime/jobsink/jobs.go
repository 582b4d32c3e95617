package jobsink

import (
	"context"
	"errors"
	"fmt"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/util/retry"

	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/jobsinkapi"
)

// errLeftOver is for the moment in which the garbage collector removes what an earlier copy of an event had.
var errLeftOver = errors.New("an earlier Job of this event is still being deleted")

// secretBackoff spans about 3 s. A Job waits for its Secret, so a passing failure should not be left to the sender.
var secretBackoff = wait.Backoff{Duration: 100 * time.Millisecond, Factor: 2, Steps: 6}

// findJob returns an event's Job. Its error is NotFound if there is none.
func (c cluster) findJob(ctx context.Context, sink, source, id string) (*batchv1.Job, error) {
	job, err := c.jobs.get(ctx, jobsinkapi.KnativeJobName(sink, source, id))
	if apierrors.IsNotFound(err) {
		job, err = c.jobs.get(ctx, jobsinkapi.JobName(sink, source, id))
	}
	return job, err
}

// ensureJob returns nil once an event's Job and Secret both exist. It completes what an earlier attempt has left.
func (c cluster) ensureJob(ctx context.Context, sink jobsinkapi.Sink, source, id string, event []byte) error {
	job, err := c.findJob(ctx, sink.Name, source, id)
	if apierrors.IsNotFound(err) {
		job, err = c.jobs.create(ctx, sink.Job(jobsinkapi.JobName(sink.Name, source, id)))
	}
	if apierrors.IsAlreadyExists(err) {
		job, err = c.findJob(ctx, sink.Name, source, id)
	}
	if err != nil {
		return fmt.Errorf("create the Job: %w", err)
	}
	if !jobsinkapi.IsJobOf(sink.Name, job) {
		return fmt.Errorf("job/%s exists and is not this JobSink's; delete it", job.Name)
	}
	if job.DeletionTimestamp != nil || !metav1.IsControlledBy(job, sink) && metav1.GetControllerOfNoCopy(job) != nil {
		return errLeftOver
	}
	return retry.OnError(secretBackoff, func(error) bool { return ctx.Err() == nil }, func() error { return c.ensureSecret(ctx, job, event) })
}

func (c cluster) ensureSecret(ctx context.Context, job *batchv1.Job, event []byte) error {
	secret, err := c.secrets.create(ctx, jobsinkapi.Secret(job, event))
	if apierrors.IsAlreadyExists(err) {
		secret, err = c.secrets.get(ctx, job.Name)
	}
	if err != nil {
		return fmt.Errorf("create the Job's Secret: %w", err)
	}
	if secret.DeletionTimestamp != nil || !metav1.IsControlledBy(secret, job) {
		return errLeftOver
	}
	return nil
}
