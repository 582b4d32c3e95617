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

	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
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
	// retry.OnError does not fit: it reports no error for a request that timed out.
	for waits := secretBackoff; ; {
		if err := c.ensureSecret(ctx, job, event); err == nil || waits.Steps == 1 || !sleep.For(ctx, waits.Step()) {
			return err
		}
	}
}

func (c cluster) ensureSecret(ctx context.Context, job *batchv1.Job, event []byte) error {
	secret, err := c.secrets.create(ctx, jobsinkapi.Secret(job, event))
	if apierrors.IsAlreadyExists(err) {
		secret, err = c.secrets.get(ctx, job.Name)
	}
	if err != nil {
		return fmt.Errorf("create the Job's Secret: %w", err)
	}
	switch owner := metav1.GetControllerOfNoCopy(secret); {
	case !jobsinkapi.IsSecretOf(job, secret):
		return fmt.Errorf("secret/%s exists and is not this JobSink's; delete it", secret.Name)
	case secret.DeletionTimestamp != nil || owner != nil && owner.UID != job.UID:
		return errLeftOver
	}
	return nil // One without an owner has this event too: the API's default is to orphan what a deleted Job owns.
}
