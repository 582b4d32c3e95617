package operatortest

import (
	"context"
	"testing"

	"github.com/stretchr/testify/require"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/util/retry"
	"sigs.k8s.io/yaml"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/argospec"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

// Client is the part of a typed client that tests use.
type Client[T any] interface {
	Create(ctx context.Context, object T, options metav1.CreateOptions) (T, error)
	Get(ctx context.Context, name string, options metav1.GetOptions) (T, error)
	Update(ctx context.Context, object T, options metav1.UpdateOptions) (T, error)
	Delete(ctx context.Context, name string, options metav1.DeleteOptions) error
}

// Create stores an object.
func Create[T any](t *testing.T, client Client[T], object T) T {
	t.Helper()
	created, err := client.Create(t.Context(), object, metav1.CreateOptions{})
	require.NoError(t, err)
	return created
}

// Get returns an object that must exist.
func Get[T any](t *testing.T, client Client[T], name string) T {
	t.Helper()
	object, err := client.Get(t.Context(), name, metav1.GetOptions{})
	require.NoError(t, err)
	return object
}

// Exists reports whether an object does.
func Exists[T any](t *testing.T, client Client[T], name string) bool {
	t.Helper()
	_, err := client.Get(t.Context(), name, metav1.GetOptions{})
	require.True(t, err == nil || apierrors.IsNotFound(err), err)
	return err == nil
}

// Edit updates an object.
func Edit[T any](t *testing.T, client Client[T], name string, edit func(T)) {
	t.Helper()
	update(t, client, name, edit, client.Update)
}

// EditStatus updates an object's status.
func EditStatus[T any](t *testing.T, client interface {
	Client[T]
	UpdateStatus(ctx context.Context, object T, options metav1.UpdateOptions) (T, error)
}, name string, edit func(T),
) {
	t.Helper()
	update(t, client, name, edit, client.UpdateStatus)
}

// update starts again when the controller under test has written in between.
func update[T any](t *testing.T, client Client[T], name string, edit func(T), write func(context.Context, T, metav1.UpdateOptions) (T, error)) {
	t.Helper()
	require.NoError(t, retry.RetryOnConflict(retry.DefaultRetry, func() error {
		object := Get(t, client, name)
		edit(object)
		_, err := write(t.Context(), object, metav1.UpdateOptions{})
		return err
	}))
}

// Delete deletes an object.
func Delete[T any](t *testing.T, client Client[T], name string) {
	t.Helper()
	require.NoError(t, client.Delete(t.Context(), name, metav1.DeleteOptions{}))
}

// Parse reads an object from YAML.
func Parse[T any](t *testing.T, text string) *T {
	t.Helper()
	object := new(T)
	require.NoError(t, yaml.UnmarshalStrict([]byte(text), object))
	return object
}

// Describe returns a Knative condition as "Status Reason: message".
func Describe(status duckv1.Status, conditionType string) string {
	c := status.Condition(conditionType)
	return string(c.Status) + " " + c.Reason + ": " + c.Message
}

// ForeignVersion holds the kinds Topic, which is labelled as a channel, and Widget, which is not.
var ForeignVersion = schema.GroupVersion{Group: "example.com", Version: "v1"}

var dynamicListKinds = map[schema.GroupVersionResource]string{
	ForeignVersion.WithResource("topics"):     "TopicList",
	ForeignVersion.WithResource("widgets"):    "WidgetList",
	kinds.EventBus.GroupVersionResource:       "EventBusList",
	argospec.EventSource.GroupVersionResource: "EventSourceList",
	argospec.Sensor.GroupVersionResource:      "SensorList",

	{Group: "rabbitmq.com", Version: "v1beta1", Resource: "rabbitmqclusters"}: "RabbitmqClusterList",
	{Group: "rabbitmq.com", Version: "v1alpha1", Resource: "superstreams"}:    "SuperStreamList",

	{Group: "apps", Version: "v1", Resource: "deployments"}:  "DeploymentList",
	{Group: "apps", Version: "v1", Resource: "statefulsets"}: "StatefulSetList",
	{Group: "batch", Version: "v1", Resource: "jobs"}:        "JobList",
	{Group: "batch", Version: "v1", Resource: "cronjobs"}:    "CronJobList",

	{Group: "admissionregistration.k8s.io", Version: "v1beta1", Resource: "mutatingadmissionpolicies"}:       "MutatingAdmissionPolicyList",
	{Group: "admissionregistration.k8s.io", Version: "v1beta1", Resource: "mutatingadmissionpolicybindings"}: "MutatingAdmissionPolicyBindingList",

	{Group: "monitoring.coreos.com", Version: "v1", Resource: "servicemonitors"}: "ServiceMonitorList",
	{Group: "monitoring.coreos.com", Version: "v1", Resource: "podmonitors"}:     "PodMonitorList",
	{Group: "monitoring.coreos.com", Version: "v1", Resource: "prometheusrules"}: "PrometheusRuleList",
}

// Foreign is a client for "topics" or "widgets" with the methods of a typed one.
type Foreign struct{ resource dynamic.ResourceInterface }

// Foreign returns that client.
func (f *Fake) Foreign(resource, namespace string) Foreign {
	return f.Custom(ForeignVersion.WithResource(resource), namespace)
}

// Custom returns such a client for any custom resource.
func (f *Fake) Custom(resource schema.GroupVersionResource, namespace string) Foreign {
	return Foreign{f.Dynamic.Resource(resource).Namespace(namespace)}
}

// Create implements Client.
func (c Foreign) Create(ctx context.Context, o *unstructured.Unstructured, options metav1.CreateOptions) (*unstructured.Unstructured, error) {
	return c.resource.Create(ctx, o, options)
}

// Get implements Client.
func (c Foreign) Get(ctx context.Context, name string, options metav1.GetOptions) (*unstructured.Unstructured, error) {
	return c.resource.Get(ctx, name, options)
}

// Update implements Client.
func (c Foreign) Update(ctx context.Context, o *unstructured.Unstructured, options metav1.UpdateOptions) (*unstructured.Unstructured, error) {
	return c.resource.Update(ctx, o, options)
}

// UpdateStatus is for EditStatus.
func (c Foreign) UpdateStatus(ctx context.Context, o *unstructured.Unstructured, options metav1.UpdateOptions) (*unstructured.Unstructured, error) {
	return c.resource.UpdateStatus(ctx, o, options)
}

// Delete implements Client.
func (c Foreign) Delete(ctx context.Context, name string, options metav1.DeleteOptions) error {
	return c.resource.Delete(ctx, name, options)
}
