// Package jobsinkapi says which JobSinks are valid, and what each makes of an event.
package jobsinkapi

import (
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/validation"

	sinksv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/sinks/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/base/embedded"
)

// The role and the name of the pods that take the events of a namespace's JobSinks. Their Deployment, Service,
// ServiceAccount and RoleBinding have that name too.
const (
	Role     = "jobsink"
	Receiver = "millrace-job-sink"
)

// Sink is a valid JobSink.
type Sink struct {
	*sinksv1alpha1.JobSink

	job batchv1.Job
}

// Parse returns a JobSink's pattern of Jobs, which is of no use if the findings refuse it. It checks what is most often
// wrong. The API server's dry run has the last word.
func Parse(sink *sinksv1alpha1.JobSink) (Sink, *check.Findings) {
	findings := &check.Findings{}
	findings.At("metadata.name").Within(len(sink.Name), validation.LabelValueMaxLength, "characters")
	job, err := embedded.Read[batchv1.Job]("spec.job", sink.Spec.Job)
	if err != nil {
		findings.Refuse(err)
		return Sink{}, findings
	}

	at := findings.At("spec.job")
	at.Field("apiVersion").OneOf(job.APIVersion, batchv1.SchemeGroupVersion.String())
	at.Field("kind").OneOf(job.Kind, "Job")
	if job.Namespace != "" && job.Namespace != sink.Namespace {
		at.Field("metadata.namespace").Invalid("must be the JobSink's own; remove it")
	}
	pod, podAt := job.Spec.Template.Spec, at.Field("spec.template.spec")
	if pod.RestartPolicy != corev1.RestartPolicyNever && pod.RestartPolicy != corev1.RestartPolicyOnFailure {
		podAt.Field("restartPolicy").Invalid("is %q; it must be Never or OnFailure", pod.RestartPolicy)
	}
	podAt.Require("containers", len(pod.Containers) > 0)
	for i, container := range pod.Containers {
		podAt.Field("containers").Index(i).Require("name", container.Name != "")
		podAt.Field("containers").Index(i).Require("image", container.Image != "")
	}
	return Sink{sink, job}, findings
}

// Selector returns the label selector of a JobSink's Jobs.
func Selector(sink string) string { return nameLabel + "=" + sink }
