package jobsinkcontroller

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	sinksv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/sinks/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/jobsinkapi"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/podreports"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/conditions"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/owned"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/ingress"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/takeover"
)

const (
	jobValid    = "JobValid"
	jobsCreated = "JobsCreated"
	// retryDryRun is how soon a refused Job is tried again. A quota or a policy can change without waking the JobSink.
	retryDryRun = 30 * time.Second
)

var dryRun = metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}}

func (c *jobSinkController) syncSink(ctx context.Context, config *operatorv1alpha1.Millrace, key sweep.Key) (err error) {
	sink, exists := c.sinks.Get(ctx, key.Namespace, key.Name)
	if !exists || sink.DeletionTimestamp != nil {
		c.tried.Forget(key)
		return sweep.ErrGone
	}
	members := c.pods.Members(ctx, sink.Namespace, jobsinkapi.Receiver)
	if podreports.HoldForFirstAnswers(ctx, members) {
		return nil
	}

	status := sinksv1alpha1.JobSinkStatus{Job: sinksv1alpha1.JobStatus{Selector: jobsinkapi.Selector(sink.Name)}}
	all := []duckv1.Condition{conditions.False(conditions.Addressable, reasons.Removed, "the operator's managementState is Removed")}
	if !controller.IsRemoved(config) {
		valid, tryErr := c.tryJob(ctx, key, sink)
		address, addressErr := c.applyAddress(ctx, sink)
		err = errors.Join(tryErr, addressErr)
		isTransient := controller.IsPassing(err) || controller.HoldForBriefOutage(ctx, err)
		if isTransient {
			return err
		}
		receiver, hasAddress := c.computeReceiver(ctx, sink.Namespace, members), conditions.True(conditions.Addressable)
		if addressErr != nil {
			hasAddress = conditions.False(conditions.Addressable, reasons.AddressFailed, "%v", addressErr)
		}
		if _, foreign := errors.AsType[*owned.ForeignError](addressErr); foreign {
			err = tryErr // Its removal wakes the JobSink.
		}
		status.Address = address
		if takeover.AtKnativeHost(sink.Status.Address) && (!receiver.IsTrue() || !hasAddress.IsTrue()) {
			status.AddressStatus = sink.Status.AddressStatus
		}
		all = append(computeCreated(sink.Name, members), valid, hasAddress, receiver, conditions.EventPoliciesReady)
	}
	status.Status = conditions.Summarize(sink.Status.Status, sink.Generation, metav1.Now(), all...)
	if equality.Semantic.DeepEqual(status, sink.Status) {
		return err
	}
	updated := *sink
	updated.Status = status
	return errors.Join(err, c.sinks.WriteStatus(ctx, &updated, sink.Status.Status, status.Status))
}

// tryJob returns JobValid. It asks the API server once for each generation, unless that refuses the Job.
func (c *jobSinkController) tryJob(ctx context.Context, key sweep.Key, sink *sinksv1alpha1.JobSink) (duckv1.Condition, error) {
	parsed, findings := jobsinkapi.Parse(sink)
	if err := findings.Err(); err != nil {
		return conditions.False(jobValid, reasons.InvalidSpec, "%v", err), nil
	}
	tried := c.tried.Of(key, sink.UID)
	if *tried == sink.Generation {
		return conditions.True(jobValid), nil
	}
	job := parsed.Job(jobsinkapi.JobName(sink.Name, "", ""))
	_, err := c.cluster.Kube.BatchV1().Jobs(sink.Namespace).Create(ctx, job, dryRun)
	if err == nil {
		err = c.tryPod(ctx, job)
	}
	switch {
	case controller.IsUnavailable(err) || controller.IsPassing(err):
		return conditions.Unknown(jobValid, reasons.JobRefused, "spec.job could not be tried: %v", err), err
	case err != nil:
		sweep.After(ctx, retryDryRun)
		return conditions.False(jobValid, reasons.JobRefused, "spec.job: %v", err), nil
	}
	*tried = sink.Generation
	return conditions.True(jobValid), nil
}

// tryPod returns an error if Pod Security would refuse a Job's pods, of which the Job's own dry run only warns.
// Other refusals may pass, or concern the operator's account alone.
func (c *jobSinkController) tryPod(ctx context.Context, job *batchv1.Job) error {
	pod := &corev1.Pod{ObjectMeta: job.Spec.Template.ObjectMeta, Spec: job.Spec.Template.Spec}
	pod.Namespace, pod.Name = job.Namespace, job.Name
	_, err := c.cluster.Kube.CoreV1().Pods(job.Namespace).Create(ctx, pod, dryRun)
	if controller.IsUnavailable(err) || err != nil && strings.Contains(err.Error(), "violates PodSecurity") {
		return err
	}
	return nil
}

// applyAddress applies a JobSink's Service, and the route by which Knative's host for JobSinks leads there.
func (c *jobSinkController) applyAddress(ctx context.Context, sink *sinksv1alpha1.JobSink) (*duckv1.Address, error) {
	key := routes.Key{Kind: routes.JobSinkKind, Namespace: sink.Namespace, Name: sink.Name}
	service := ingress.Service(sink, kinds.JobSink.GroupVersionKind(), key.ObjectName(), c.cluster.ServiceHost(sink.Namespace, jobsinkapi.Receiver))
	if _, _, err := c.services.Apply(ctx, service); err != nil {
		return nil, err
	}
	address := &duckv1.Address{Name: "http", URL: fmt.Sprintf("http://%s/%s/%s", c.cluster.ServiceHost(sink.Namespace, service.Name), sink.Namespace, sink.Name)}
	if !c.cluster.Serves(ctx, kinds.DispatcherRoute.CRD()) {
		return address, nil // There is no dispatcher to tell.
	}
	_, err := c.ingress.ApplyRoute(ctx, &operatorv1alpha1.DispatcherRoute{
		ObjectMeta: service.ObjectMeta,
		Spec:       operatorv1alpha1.DispatcherRouteSpec{Kind: string(key.Kind), Name: key.Name, Service: service.Name},
	})
	return address, err
}

// computeCreated returns a warning if a pod could not create the Job of the JobSink's last event. It does not count
// towards Ready, since only a further event can show that the cause is gone.
func computeCreated(sink string, members []podreports.Member) []duckv1.Condition {
	for _, member := range members {
		if member.Health != nil && member.Health.Faults[sink] != "" {
			return []duckv1.Condition{conditions.Warning(jobsCreated, reasons.JobRefused, "the last event was refused: %s", member.Health.Faults[sink])}
		}
	}
	return nil
}
