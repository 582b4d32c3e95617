package controller

import (
	"context"
	"encoding/json"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/tools/record"

	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/watch"
)

// ObjectClient is the part of a typed client that writes a user's object.
type ObjectClient[T watch.Object] interface {
	UpdateStatus(ctx context.Context, object T, options metav1.UpdateOptions) (T, error)
	Patch(ctx context.Context, name string, kind types.PatchType, data []byte, options metav1.PatchOptions, subresources ...string) (T, error)
}

// Objects writes users' objects of one kind, and shows each write in the cache.
// Each write returns the object as it is stored or, with an error, as it was given.
type Objects[T watch.Object] struct {
	*watch.Cache[T]

	client func(namespace string) ObjectClient[T]
	events record.EventRecorder
}

// NewObjects returns the writer of a kind, given its cache and its typed client.
func NewObjects[T watch.Object, Client ObjectClient[T]](c *cluster.Cluster, cache *watch.Cache[T], client func(string) Client) Objects[T] {
	return Objects[T]{Cache: cache, events: c.Events, client: func(namespace string) ObjectClient[T] { return client(namespace) }}
}

// Patch merges fields into an object, provided that it has not changed since it was read. Nothing else of it is touched.
func (o Objects[T]) Patch(ctx context.Context, object T, patch Patch) (T, error) {
	return o.patch(ctx, object, patch, metav1.PatchOptions{})
}

// SetFinalizer adds or removes one, and makes no request if there is nothing to do.
func (o Objects[T]) SetFinalizer(ctx context.Context, object T, finalizer string, wanted bool) (T, error) {
	if slices.Contains(object.GetFinalizers(), finalizer) == wanted {
		return object, nil
	}
	finalizers := slices.DeleteFunc(slices.Clone(object.GetFinalizers()), func(name string) bool { return name == finalizer })
	if wanted {
		finalizers = append(finalizers, finalizer)
	}
	return o.Patch(ctx, object, Patch{Finalizers: &finalizers})
}

// StatusUpdate says when a changed status is written, and which events announce it.
type StatusUpdate struct {
	// Delay puts off the write of a status that is likely to change again soon. It counts from the first sync that asks for it.
	Delay    time.Duration
	warnings []warning
}

type warning struct{ reason, message string }

// Warn adds a Warning event.
func (u *StatusUpdate) Warn(reason, message string) {
	u.warnings = append(u.warnings, warning{reason, message})
}

// UpdateStatus replaces the stored status with the object's. Its error is a WriteError.
func (o Objects[T]) UpdateStatus(ctx context.Context, object T, update StatusUpdate) (T, error) {
	return o.writeStatus(ctx, object, update, func() (T, error) {
		return o.Record(o.client(object.GetNamespace()).UpdateStatus(ctx, object, metav1.UpdateOptions{}))
	})
}

// PatchStatus merges fields into the status. Its error is a WriteError.
func (o Objects[T]) PatchStatus(ctx context.Context, object T, fields json.RawMessage, hasSubresource bool, update StatusUpdate) (T, error) {
	var subresources []string
	if hasSubresource {
		subresources = []string{"status"}
	}
	// What someone else's CRD prunes would otherwise draw a warning in the log.
	options := metav1.PatchOptions{FieldValidation: metav1.FieldValidationIgnore}
	return o.writeStatus(ctx, object, update, func() (T, error) { return o.patch(ctx, object, Patch{Status: fields}, options, subresources...) })
}

// writeStatus calls store unless the update is delayed, and then records the update's events. It records none for a
// status that was not stored, because the next sync would find the same change and repeat them.
func (o Objects[T]) writeStatus(ctx context.Context, object T, update StatusUpdate, store func() (T, error)) (T, error) {
	isDelayed := update.Delay > 0 && sweep.Hold(ctx, update.Delay)
	if isDelayed {
		return object, nil
	}
	written, err := store()
	if err != nil {
		return object, WriteError("write status", err)
	}
	for _, w := range update.warnings {
		o.events.Event(written, corev1.EventTypeWarning, w.reason, w.message)
	}
	return written, nil
}

func (o Objects[T]) patch(ctx context.Context, object T, patch Patch, options metav1.PatchOptions, subresources ...string) (T, error) {
	data, err := patch.For(object)
	if err != nil {
		return object, err
	}
	patched, err := o.client(object.GetNamespace()).Patch(ctx, object.GetName(), types.MergePatchType, data, options, subresources...)
	if err != nil {
		return object, err
	}
	// The answer to the patch that lets an object go is newer than its deletion's event.
	if patched.GetDeletionTimestamp() == nil || len(patched.GetFinalizers()) > 0 {
		o.Wrote(patched)
	}
	return patched, nil
}
