// Package argo is what the controllers of Argo's kinds share: patches, conditions and pod settings.
package argo

import (
	"context"
	"encoding/json"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/tools/record"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/argospec"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/watch"
)

// unknownDelay is how long a ready object may be in doubt before its status says so. It covers
// a handover between two pods, and a new operator's first questions to them.
const unknownDelay = 3 * time.Second

// passing has the reasons that every start and rollout goes through, which are not worth an event.
var passing = map[string]bool{reasons.PodsNotReady: true, reasons.RollingOut: true, reasons.ServersNotReady: true, reasons.EventBusNotReady: true}

// Object is an object as it was written, which may not fit its Go type.
type Object = unstructured.Unstructured

// Objects writes the objects of one kind, only by patch, so that what we do not understand of them stays.
type Objects struct {
	*watch.Cache[*Object]

	writer    controller.Objects[*Object]
	events    record.EventRecorder
	finalizer string
}

// NewObjects returns the writer of a kind, given its cache, its resource, and its name in lower case.
func NewObjects(c *cluster.Cluster, cache *watch.Cache[*Object], resource schema.GroupVersionResource, role string) Objects {
	writer := controller.NewObjects(c, cache, c.Dynamic.Resource(resource).Namespace)
	return Objects{Cache: cache, writer: writer, events: c.Events, finalizer: names.ArgoController(role)}
}

// HasFinalizer reports whether deleting the object waits for us.
func (o Objects) HasFinalizer(object *Object) bool {
	return slices.Contains(object.GetFinalizers(), o.finalizer)
}

// SetFinalizer adds or removes ours.
func (o Objects) SetFinalizer(ctx context.Context, object *Object, wanted bool) (*Object, error) {
	object, err := o.writer.SetFinalizer(ctx, object, o.finalizer, wanted)
	return object, controller.WriteError("write the finalizer", err)
}

// WriteStatus stores the status next, of which summary is the common part, if it has changed. A new failure also becomes a Warning event,
// as do the warnings about a new spec.
func (o Objects) WriteStatus(ctx context.Context, object *Object, next any, summary eventsv1alpha1.Status) error {
	stored, _, _ := unstructured.NestedMap(object.Object, "status")
	if stored == nil {
		stored = map[string]any{}
	}
	change, err := controller.MergePatch(stored, next)
	if err != nil || string(change) == "{}" {
		return err
	}
	before := argospec.StatusOf[eventsv1alpha1.Status](object)
	was, ready := before.Condition(Ready), summary.Condition(Ready)
	isNewSpec := before.ObservedGeneration != summary.ObservedGeneration
	var update controller.StatusUpdate
	if was.Status != corev1.ConditionUnknown && ready.Status == corev1.ConditionUnknown && !isNewSpec {
		update.Delay = unknownDelay
	}
	if ready.Status == corev1.ConditionFalse && ready.Reason != was.Reason && !passing[ready.Reason] {
		update.Warn(ready.Reason, ready.Message)
	}
	for _, c := range summary.Conditions {
		if isNewSpec && c.Reason == reasons.Warning && c.Message != before.Condition(c.Type).Message && c.Type != Ready {
			update.Warn("SpecWarning", c.Message)
		}
	}
	_, err = o.writer.PatchStatus(ctx, object, change, true, update)
	return err
}

// PatchStatus stores some fields of a status at once, and returns the object as it then is.
func (o Objects) PatchStatus(ctx context.Context, object *Object, fields map[string]any) (*Object, error) {
	change, err := json.Marshal(fields)
	if err != nil {
		return object, err
	}
	return o.writer.PatchStatus(ctx, object, change, true, controller.StatusUpdate{})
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
