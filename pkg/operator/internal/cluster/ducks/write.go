package ducks

import (
	"context"
	"fmt"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"

	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
)

// Patch changes an object that Get returned, and returns the result.
func (r *Reader) Patch(ctx context.Context, kind Kind, object *Object, patch controller.Patch) (*Object, error) {
	data, err := patch.For(object)
	if err != nil {
		return nil, err
	}
	if kind.GroupVersionKind == kinds.InMemoryChannel.GroupVersionKind() {
		return r.cluster.InMemoryChannels().Record(r.cluster.Millrace.MessagingV1().InMemoryChannels(object.Namespace).
			Patch(ctx, object.Name, types.MergePatchType, data, metav1.PatchOptions{}))
	}
	patched, err := r.cluster.Dynamic.Resource(kind.resource()).Namespace(object.Namespace).
		Patch(ctx, object.Name, types.MergePatchType, data, metav1.PatchOptions{})
	if err != nil {
		return nil, err
	}
	return r.wroteForeign(ctx, kind, patched), nil
}

// Create makes an object at the version that it names. A field that its kind does not have is an error.
func (r *Reader) Create(ctx context.Context, kind Kind, object *unstructured.Unstructured) (*Object, error) {
	version := object.GroupVersionKind().GroupVersion()
	created, err := r.cluster.Dynamic.Resource(version.WithResource(kind.Resource)).Namespace(object.GetNamespace()).
		Create(ctx, object, metav1.CreateOptions{FieldValidation: metav1.FieldValidationStrict})
	switch {
	case err != nil:
		return nil, err
	case kind.GroupVersionKind == kinds.InMemoryChannel.GroupVersionKind():
		return r.cluster.InMemoryChannels().Record(decode(created), nil)
	}
	return r.wroteForeign(ctx, kind, created), nil
}

// Delete removes an object that Get or Stored returned, unless it has been replaced.
func (r *Reader) Delete(ctx context.Context, kind Kind, object metav1.Object) error {
	options := metav1.DeleteOptions{Preconditions: metav1.NewUIDPreconditions(string(object.GetUID()))}
	if err := r.cluster.Dynamic.Resource(kind.resource()).Namespace(object.GetNamespace()).Delete(ctx, object.GetName(), options); !apierrors.IsNotFound(err) {
		return err
	}
	return nil
}

func (r *Reader) wroteForeign(ctx context.Context, kind Kind, object *unstructured.Unstructured) *Object {
	if foreign, err := r.cacheOf(ctx, kind); err == nil {
		foreign.Wrote(object)
	}
	return decode(object)
}

// ChannelError explains a forbidden write of another project's channel, whose installation must bring the permission.
func ChannelError(kind Kind, err error) error {
	if !apierrors.IsForbidden(err) || kind.GroupVersionKind == kinds.InMemoryChannel.GroupVersionKind() {
		return err
	}
	return sweep.Reported(fmt.Errorf("%w; if the operator lacks a permission, grant it in a ClusterRole labelled duck.knative.dev/channelable=true", err))
}
