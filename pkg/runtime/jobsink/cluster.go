package jobsink

import (
	"context"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/rest"

	sinksv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/sinks/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

// cluster has the three kinds that the pod needs. A full clientset would add to the memory of every pod.
type cluster struct {
	sinks   objects[sinksv1alpha1.JobSink]
	jobs    objects[batchv1.Job]
	secrets objects[corev1.Secret]
}

func newCluster(config *rest.Config, namespace string) (cluster, error) {
	config = rest.CopyConfig(config)
	config.QPS = -1 // maxConcurrent and the server's own fairness set the pace.
	client, err := dynamic.NewForConfig(config)
	if err != nil {
		return cluster{}, err
	}
	return clusterOf(client, namespace), nil
}

func clusterOf(client dynamic.Interface, namespace string) cluster {
	return cluster{
		sinks:   objectsOf[sinksv1alpha1.JobSink](client, kinds.JobSink.GroupVersionResource, kinds.JobSink.Kind, namespace),
		jobs:    objectsOf[batchv1.Job](client, batchv1.SchemeGroupVersion.WithResource("jobs"), "Job", namespace),
		secrets: objectsOf[corev1.Secret](client, corev1.SchemeGroupVersion.WithResource("secrets"), "Secret", namespace),
	}
}

// objects reads and creates those of one kind in one namespace.
type objects[T any] struct {
	client dynamic.ResourceInterface
	kind   schema.GroupVersionKind
}

func objectsOf[T any](client dynamic.Interface, resource schema.GroupVersionResource, kind, namespace string) objects[T] {
	return objects[T]{client.Resource(resource).Namespace(namespace), resource.GroupVersion().WithKind(kind)}
}

func (o objects[T]) get(ctx context.Context, name string) (*T, error) {
	return o.decode(o.client.Get(ctx, name, metav1.GetOptions{}))
}

func (o objects[T]) create(ctx context.Context, object *T) (*T, error) {
	fields, err := runtime.DefaultUnstructuredConverter.ToUnstructured(object)
	if err != nil {
		return nil, err
	}
	encoded := &unstructured.Unstructured{Object: fields}
	encoded.SetGroupVersionKind(o.kind)
	return o.decode(o.client.Create(ctx, encoded, metav1.CreateOptions{}))
}

func (objects[T]) decode(stored *unstructured.Unstructured, err error) (*T, error) {
	if err != nil {
		return nil, err
	}
	object := new(T)
	return object, runtime.DefaultUnstructuredConverter.FromUnstructured(stored.Object, object)
}
