package operatortest

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/yaml"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/argospec"
)

// Argo reads and writes the objects of one of Argo's kinds in one namespace.
type Argo struct {
	Foreign

	fake *Fake
	kind string
}

// Argo returns that client.
func (f *Fake) Argo(resource schema.GroupVersionResource, kind, namespace string) Argo {
	return Argo{Foreign{f.Dynamic.Resource(resource).Namespace(namespace)}, f, kind}
}

// Add creates an object with a spec, which is YAML.
func (a Argo) Add(name, spec string) {
	a.fake.T.Helper()
	object := &unstructured.Unstructured{}
	require.NoError(a.fake.T, object.UnmarshalJSON(a.toJSON("{kind: "+a.kind+", apiVersion: argoproj.io/v1alpha1, spec: "+spec+"}")))
	object.SetName(name)
	Create(a.fake.T, a, object)
	a.fake.Settle()
}

// Merge applies a merge patch, which is YAML.
func (a Argo) Merge(name, patch string) {
	a.fake.T.Helper()
	_, err := a.resource.Patch(a.fake.T.Context(), name, types.MergePatchType, a.toJSON(patch), metav1.PatchOptions{})
	require.NoError(a.fake.T, err)
	a.fake.Settle()
}

func (a Argo) toJSON(text string) []byte {
	a.fake.T.Helper()
	data, err := yaml.YAMLToJSON([]byte(text))
	require.NoError(a.fake.T, err)
	return data
}

// Status returns an object's conditions.
func (a Argo) Status(name string) eventsv1alpha1.Status {
	a.fake.T.Helper()
	return argospec.StatusOf[eventsv1alpha1.Status](Get(a.fake.T, a, name))
}

// Condition returns "Status Reason: message".
func (a Argo) Condition(name, conditionType string) string {
	a.fake.T.Helper()
	c := a.Status(name).Condition(conditionType)
	return string(c.Status) + " " + c.Reason + ": " + c.Message
}

// Healths stands in for what pods say of themselves. A pod without an entry does not answer.
type Healths struct{ byPod, delays sync.Map }

// Set changes what a pod says. nil silences it.
func (h *Healths) Set(pod string, health *podstatus.Health) { h.byPod.Store(pod, health) }

// Delay makes a pod slower than the others.
func (h *Healths) Delay(pod string, by time.Duration) { h.delays.Store(pod, by) }

// Fetch is a fleet.Fetch.
func (h *Healths) Fetch(_ context.Context, pod *corev1.Pod, _ string) (podstatus.Report, error) {
	extra, _ := h.delays.Load(pod.Name)
	delay, _ := extra.(time.Duration)
	time.Sleep(200*time.Millisecond + delay)
	stored, _ := h.byPod.Load(pod.Name)
	if health, _ := stored.(*podstatus.Health); health != nil {
		return podstatus.Report{Cursor: "1", Complete: true, Health: health}, nil
	}
	return podstatus.Report{}, errors.New("connection refused")
}

// RunningPod returns a pod that has started from a template.
func RunningPod(name string, template corev1.PodTemplateSpec, ready corev1.ConditionStatus) *corev1.Pod {
	return &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{Name: name, Labels: template.Labels},
		Status:     corev1.PodStatus{Phase: corev1.PodRunning, PodIP: "192.0.2.1", Conditions: []corev1.PodCondition{{Type: corev1.PodReady, Status: ready}}},
	}
}
