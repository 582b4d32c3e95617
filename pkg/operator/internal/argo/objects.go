// Package argo is what the controllers of Argo's kinds share: patches, conditions and pod settings.
package argo

import (
	"context"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/tools/record"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/argospec"
	"github.com/millrace-dev/millrace/pkg/internal/names"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/controller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/sweep"
	"github.com/millrace-dev/millrace/pkg/operator/internal/watch"
)

// patience is how long a ready object may be in doubt before its status says so. It covers
// a handover between two pods, and a new operator's first questions to them.
const patience = 3 * time.Second

// passing has the reasons that every start and rollout goes through, which are not worth an event.
var passing = map[string]bool{"PodsNotReady": true, "RollingOut": true, "ServersNotReady": true, "EventBusNotReady": true}

// Object is an object as it was written, which may not fit its Go type.
type Object = unstructured.Unstructured

// Objects writes the objects of one kind, only by patch, so that what we do not understand of them stays.
type Objects struct {
	*watch.Cache[*Object]

	client    dynamic.NamespaceableResourceInterface
	events    record.EventRecorder
	finalizer string
}

// NewObjects takes a kind's cache, its resource, and its name in lower case.
func NewObjects(c *cluster.Cluster, cache *watch.Cache[*Object], resource schema.GroupVersionResource, role string) Objects {
	return Objects{Cache: cache, client: c.Dynamic.Resource(resource), events: c.Events, finalizer: names.ArgoController(role)}
}

// HasFinalizer reports whether deleting the object waits for us.
func (o Objects) HasFinalizer(object *Object) bool {
	return slices.Contains(object.GetFinalizers(), o.finalizer)
}

// SetFinalizer adds or removes ours.
func (o Objects) SetFinalizer(ctx context.Context, object *Object, wanted bool) (*Object, error) {
	if o.HasFinalizer(object) == wanted {
		return object, nil
	}
	finalizers := slices.DeleteFunc(object.GetFinalizers(), func(f string) bool { return f == o.finalizer })
	if wanted {
		finalizers = append(finalizers, o.finalizer)
	}
	return o.patch(ctx, object, controller.Patch{Finalizers: &finalizers})
}

// WriteStatus stores a status, of which summary is the common part, if it has changed. A new failure also becomes a Warning event.
func (o Objects) WriteStatus(ctx context.Context, object *Object, status any, summary eventsv1alpha1.Status) error {
	stored, _, _ := unstructured.NestedMap(object.Object, "status")
	if stored == nil {
		stored = map[string]any{}
	}
	change, err := controller.MergePatch(stored, status)
	if err != nil || string(change) == "{}" {
		return err
	}
	before := argospec.StatusOf[eventsv1alpha1.Status](object)
	was, ready := before.Condition(Ready), summary.Condition(Ready)
	if was.Status != corev1.ConditionUnknown && ready.Status == corev1.ConditionUnknown &&
		before.ObservedGeneration == summary.ObservedGeneration && sweep.Hold(ctx, patience) {
		return nil
	}

	written, err := o.patch(ctx, object, controller.Patch{Status: change}, "status")
	if err == nil && ready.Status == corev1.ConditionFalse && ready.Reason != was.Reason && !passing[ready.Reason] {
		o.events.Event(written, corev1.EventTypeWarning, ready.Reason, ready.Message)
	}
	return err
}

func (o Objects) patch(ctx context.Context, object *Object, patch controller.Patch, subresources ...string) (*Object, error) {
	data, err := patch.For(object)
	if err != nil {
		return object, err
	}
	patched, err := o.client.Namespace(object.GetNamespace()).Patch(ctx, object.GetName(), types.MergePatchType, data, metav1.PatchOptions{}, subresources...)
	switch {
	case apierrors.IsNotFound(err):
		return object, sweep.ErrGone
	case apierrors.IsForbidden(err) || apierrors.IsUnauthorized(err):
		return object, sweep.Fault(err)
	case err != nil:
		return object, fmt.Errorf("patch: %w", err)
	}
	// The answer to the patch that lets an object go is newer than its deletion's event.
	if patched.GetDeletionTimestamp() == nil || len(patched.GetFinalizers()) > 0 {
		o.Wrote(patched)
	}
	return patched, nil
}

// Events records events about one object.
type Events struct {
	recorder record.EventRecorder
	object   *Object
}

// EventsOf returns an object's recorder.
func (o Objects) EventsOf(object *Object) Events { return Events{o.events, object} }

// Eventf records what went well.
func (e Events) Eventf(reason, format string, args ...any) {
	e.recorder.Eventf(e.object, corev1.EventTypeNormal, reason, format, args...)
}

// Warningf records what did not.
func (e Events) Warningf(reason, format string, args ...any) {
	e.recorder.Eventf(e.object, corev1.EventTypeWarning, reason, format, args...)
}
