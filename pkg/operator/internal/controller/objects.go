package controller

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"time"

	jsonpatch "gopkg.in/evanphx/json-patch.v4"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/tools/record"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/sweep"
	"github.com/millrace-dev/millrace/pkg/operator/internal/watch"
)

// patience is how long a status that is only waiting goes unwritten. Most waits end sooner, which halves the writes.
const patience = 2 * time.Second

// ObjectClient is the part of a typed client that writes a user's object.
type ObjectClient[T watch.Object] interface {
	UpdateStatus(ctx context.Context, object T, options metav1.UpdateOptions) (T, error)
	Patch(ctx context.Context, name string, kind types.PatchType, data []byte, options metav1.PatchOptions, subresources ...string) (T, error)
}

// Objects writes users' objects of one kind, and shows each write in the cache.
type Objects[T watch.Object] struct {
	*watch.Cache[T]

	client func(namespace string) ObjectClient[T]
	events record.EventRecorder
}

// NewObjects takes a kind's cache and its typed client.
func NewObjects[T watch.Object, Client ObjectClient[T]](c *cluster.Cluster, cache *watch.Cache[T], client func(string) Client) Objects[T] {
	return Objects[T]{Cache: cache, events: c.Events, client: func(namespace string) ObjectClient[T] { return client(namespace) }}
}

// Patch merges fields into an object, provided that it has not changed since it was read. Nothing else of it is touched.
func (o Objects[T]) Patch(ctx context.Context, object T, patch Patch) (T, error) {
	data, err := patch.For(object)
	if err != nil {
		return object, err
	}
	patched, err := o.client(object.GetNamespace()).Patch(ctx, object.GetName(), types.MergePatchType, data, metav1.PatchOptions{})
	if err != nil {
		return object, err
	}
	o.Wrote(patched)
	return patched, nil
}

// WriteStatus stores a status that has changed. A new failure also becomes a Warning event.
func (o Objects[T]) WriteStatus(ctx context.Context, object T, before, after duckv1.Status) error {
	was, ready := before.Condition(duckv1.ConditionReady), after.Condition(duckv1.ConditionReady)
	if ready.Status == corev1.ConditionUnknown && sweep.Hold(ctx, patience) {
		return nil
	}
	written, err := o.client(object.GetNamespace()).UpdateStatus(ctx, object, metav1.UpdateOptions{})
	switch {
	case apierrors.IsNotFound(err):
		return nil
	case apierrors.IsForbidden(err) || apierrors.IsUnauthorized(err):
		return sweep.Fault(fmt.Errorf("write status: %w", err))
	case err != nil:
		return fmt.Errorf("write status: %w", err)
	}
	o.Wrote(written)
	if ready.Status == corev1.ConditionFalse && ready.Reason != was.Reason && ownFailures[ready.Reason] {
		o.events.Event(written, corev1.EventTypeWarning, ready.Reason, ready.Message)
	}
	return nil
}

// IsRequestError reports whether a request failed, which is worth another try. Any other error
// follows from what was read, and a change of that wakes the object.
func IsRequestError(err error) bool {
	_, refused := errors.AsType[*apierrors.StatusError](err)
	_, unanswered := errors.AsType[*url.Error](err)
	return refused || unanswered || errors.Is(err, context.DeadlineExceeded)
}

// IsPassing reports whether an error only means that a cache was behind, which is not worth showing in status.
func IsPassing(err error) bool { return apierrors.IsConflict(err) || errors.Is(err, context.Canceled) }

// ownFailures are about one object. An outage of the dispatcher would otherwise cost an event for every channel.
var ownFailures = map[string]bool{
	"SubscriberResolveFailed":     true,
	"ReplyResolveFailed":          true,
	"DeadLetterSinkResolveFailed": true,
	"PhysicalChannelSyncFailed":   true,
	"ChannelServiceFailed":        true,
	"ChannelFailure":              true,
	"InvalidSpec":                 true,
	"Unsupported":                 true,
}

// Patch is a JSON merge patch. A label or annotation set to nil is removed.
type Patch struct {
	Labels, Annotations map[string]*string
	Finalizers          *[]string
	Spec, Status        json.RawMessage
}

// For encodes the patch with an object's resourceVersion as its precondition.
func (p Patch) For(object metav1.Object) ([]byte, error) {
	type metadata struct {
		ResourceVersion string             `json:"resourceVersion"`
		Labels          map[string]*string `json:"labels,omitempty"`
		Annotations     map[string]*string `json:"annotations,omitempty"`
		Finalizers      *[]string          `json:"finalizers,omitempty"`
	}
	return json.Marshal(struct {
		Metadata metadata        `json:"metadata"`
		Spec     json.RawMessage `json:"spec,omitempty"`
		Status   json.RawMessage `json:"status,omitempty"`
	}{metadata{object.GetResourceVersion(), p.Labels, p.Annotations, p.Finalizers}, p.Spec, p.Status})
}

// SpecPatch returns the patch that turns one spec into another.
func SpecPatch[Spec any](from, to Spec) (Patch, error) {
	spec, err := MergePatch(from, to)
	return Patch{Spec: spec}, err
}

// MergePatch returns the JSON merge patch that turns one value into another.
func MergePatch(from, to any) (json.RawMessage, error) {
	before, err := json.Marshal(from)
	if err != nil {
		return nil, err
	}
	after, err := json.Marshal(to)
	if err != nil {
		return nil, err
	}
	return jsonpatch.CreateMergePatch(before, after)
}
