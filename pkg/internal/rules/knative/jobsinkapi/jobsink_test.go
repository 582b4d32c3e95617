package jobsinkapi

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation"
	"sigs.k8s.io/yaml"

	sinksv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/sinks/v1alpha1"
)

func parse(t *testing.T, job string) (Sink, error) {
	t.Helper()
	sink := &sinksv1alpha1.JobSink{ObjectMeta: metav1.ObjectMeta{Namespace: "ns", Name: "work"}}
	require.NoError(t, yaml.Unmarshal([]byte("job: "+job), &sink.Spec))
	parsed, findings := Parse(sink)
	return parsed, findings.Err()
}

func TestAJobThatCannotRunIsRefusedByItsField(t *testing.T) {
	for job, want := range map[string]string{
		"null": "spec.job: is required",
		"{spec: {template: {spec: {containers: [{name: a, image: i}]}}}}": "spec.job.spec.template.spec.restartPolicy",
		"{spec: {template: {spec: {containers: [{name: a}]}}}}":           "containers[0].image: is required",
		"{spec: {backofLimit: 1}}":                                        "backoffLimit",
		"{metadata: {namespace: other}}":                                  "spec.job.metadata.namespace",
	} {
		_, err := parse(t, job)
		assert.ErrorContains(t, err, want)
	}
}

func TestEachContainerIsToldWhereItHasTheEvent(t *testing.T) {
	sink, err := parse(t, `{spec: {template: {spec: {restartPolicy: Never, initContainers: [{name: a, image: i}],
  containers: [{name: b, image: i, volumeMounts: [{name: jobsink-event, mountPath: /in}]}]}}}}`)
	require.NoError(t, err)
	sink.Job("first")
	pod := sink.Job("second").Spec.Template.Spec
	require.Len(t, pod.Volumes, 1)
	assert.Equal(t, "second", pod.Volumes[0].Secret.SecretName)
	for path, container := range map[string]corev1.Container{"/etc/jobsink-event": pod.InitContainers[0], "/in": pod.Containers[0]} {
		assert.Equal(t, []corev1.EnvVar{{Name: "K_EVENT_PATH", Value: path}, {Name: "K_EXECUTION_MODE", Value: "batch"}}, container.Env)
		require.Len(t, container.VolumeMounts, 1)
		assert.Equal(t, path, container.VolumeMounts[0].MountPath)
	}
}

func TestTheJobsOfASinkOfAnyNameHaveValidNamesOfTheirOwn(t *testing.T) {
	for length := 1; length <= validation.LabelValueMaxLength; length++ {
		sink := strings.Repeat("a", length)
		name := JobName(sink, "s", "1")
		assert.Empty(t, validation.IsDNS1123Label(name), name)
		assert.NotEqual(t, name, JobName(sink, "s", "2"))
	}
}
