package operator

import (
	"flag"
	"strings"
	"testing"

	"github.com/openshift/library-go/pkg/operator/events"
	"github.com/openshift/library-go/pkg/operator/resource/resourceapply"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes/fake"
	"k8s.io/klog/v2"
	"k8s.io/utils/clock"
)

// The filter goes by library-go's wording, which an upgrade of it may change.
func TestTheLogOfAChangedDeploymentLeavesOutItsContent(t *testing.T) {
	defer klog.CaptureState().Restore()
	var logged strings.Builder
	var flags flag.FlagSet
	klog.InitFlags(&flags)
	require.NoError(t, flags.Parse([]string{"-v=4", "-logtostderr=false"}))
	klog.SetOutput(&logged)

	existing := &appsv1.Deployment{ObjectMeta: metav1.ObjectMeta{Namespace: "ns", Name: "d"}}
	required := existing.DeepCopy()
	required.Spec.Template.Spec.Containers = []corev1.Container{{Env: []corev1.EnvVar{{Name: "PASSWORD", Value: "hunter2"}}}}
	_, _, err := resourceapply.ApplyDeployment(t.Context(), fake.NewSimpleClientset(existing).AppsV1(),
		events.NewInMemoryRecorder("test", clock.RealClock{}), required, 0)
	require.NoError(t, err)
	assert.Contains(t, logged.String(), `Deployment "ns/d" changes`)
	assert.NotContains(t, logged.String(), "hunter2")
}
