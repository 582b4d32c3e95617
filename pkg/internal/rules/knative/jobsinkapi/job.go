package jobsinkapi

import (
	"crypto/md5" //nolint:gosec // Knative names its Jobs with it; nothing secret is hashed.
	"crypto/sha256"
	"fmt"
	"slices"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

const (
	nameLabel = "sinks.knative.dev/job-sink-name"
	idLabel   = "sinks.knative.dev/job-sink-id"

	eventVolume    = "jobsink-event"
	eventDirectory = "/etc/jobsink-event"
	eventKey       = "event"
)

// JobName names the Job of an event, and its Secret. No two events share one.
func JobName(sink, source, id string) string {
	return names.Child(sink+"-", fmt.Sprintf("%.16x", sha256.Sum256(fmt.Appendf(nil, "%q%q", source, id))))
}

// KnativeJobName is the name that Knative has given the event's Job, if it got the event before a takeover.
func KnativeJobName(sink, source, id string) string {
	return names.Child(sink+"-", fmt.Sprintf("%x", md5.Sum([]byte(source+id)))) //nolint:gosec // See the import.
}

// IsJobOf reports whether a Job was made for an event of the named JobSink.
func IsJobOf(sink string, job metav1.Object) bool {
	return job.GetLabels()[nameLabel] == sink && job.GetLabels()[idLabel] == job.GetName()
}

// IsSecretOf reports whether a Secret was made for the event of a Job, or of an earlier one of that name.
func IsSecretOf(job, secret metav1.Object) bool { return IsJobOf(job.GetLabels()[nameLabel], secret) }

// Job returns the Job of a name from JobName. It goes with the JobSink.
func (s Sink) Job(name string) *batchv1.Job {
	owner := metav1.NewControllerRef(s, kinds.JobSink.GroupVersionKind())
	owner.BlockOwnerDeletion = nil // That takes a right on the owner, which the receiver lacks.
	job := &batchv1.Job{
		ObjectMeta: metav1.ObjectMeta{
			Namespace: s.Namespace, Name: name, Annotations: s.job.Annotations, Finalizers: s.job.Finalizers,
			Labels:          labels.Merge(s.job.Labels, labels.Set{nameLabel: s.Name, idLabel: name}),
			OwnerReferences: append(slices.Clone(s.job.OwnerReferences), *owner),
		},
		Spec: *s.job.Spec.DeepCopy(),
	}
	pod := &job.Spec.Template.Spec
	if !slices.ContainsFunc(pod.Volumes, func(v corev1.Volume) bool { return v.Name == eventVolume }) {
		pod.Volumes = append(pod.Volumes, corev1.Volume{Name: eventVolume})
	}
	for i := range pod.Volumes {
		if v := &pod.Volumes[i]; v.Name == eventVolume && v.VolumeSource == (corev1.VolumeSource{}) {
			v.Secret = &corev1.SecretVolumeSource{SecretName: name}
		}
	}
	for i := range pod.Containers {
		giveEvent(&pod.Containers[i])
	}
	for i := range pod.InitContainers {
		giveEvent(&pod.InitContainers[i])
	}
	return job
}

// giveEvent mounts the event, unless the container does so itself, and tells it where.
func giveEvent(container *corev1.Container) {
	mount := slices.IndexFunc(container.VolumeMounts, func(m corev1.VolumeMount) bool { return m.Name == eventVolume })
	if mount < 0 {
		mount = len(container.VolumeMounts)
		container.VolumeMounts = append(container.VolumeMounts, corev1.VolumeMount{Name: eventVolume, MountPath: eventDirectory, ReadOnly: true})
	}
	// They come first, so that the container's own variables can refer to them.
	given := []corev1.EnvVar{{Name: "K_EVENT_PATH", Value: container.VolumeMounts[mount].MountPath}, {Name: "K_EXECUTION_MODE", Value: "batch"}}
	given = slices.DeleteFunc(given, func(ours corev1.EnvVar) bool {
		return slices.ContainsFunc(container.Env, func(theirs corev1.EnvVar) bool { return theirs.Name == ours.Name })
	})
	container.Env = append(given, container.Env...)
}

// Secret returns the Secret that has a stored Job's event, which is in the JSON format. It goes with the Job.
func Secret(job *batchv1.Job, event []byte) *corev1.Secret {
	owner := metav1.NewControllerRef(job, batchv1.SchemeGroupVersion.WithKind("Job"))
	owner.BlockOwnerDeletion = nil
	return &corev1.Secret{
		ObjectMeta: metav1.ObjectMeta{
			Namespace: job.Namespace, Name: job.Name, OwnerReferences: []metav1.OwnerReference{*owner},
			Labels: map[string]string{nameLabel: job.Labels[nameLabel], idLabel: job.Name},
		},
		Immutable: new(true),
		Data:      map[string][]byte{eventKey: event},
	}
}
