package exportcontroller

import (
	"context"
	"encoding/json"
	"errors"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	networkingv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/networking/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/takeover"
)

var ownConditions = []string{networkingv1alpha1.ConditionValid, networkingv1alpha1.ConditionReady, networkingv1alpha1.ConditionConflict}

// report stores the conditions if they have changed. A new failure also becomes a Warning event.
func (r *run) report(ctx context.Context, o outcome) error {
	if ctx.Err() != nil {
		return ctx.Err()
	}
	before := r.exportStatus.Restore(r.export.Status)
	after := networkingv1alpha1.ServiceExportStatus{Conditions: computeConditions(o, before)}
	was, ready := before.Condition(networkingv1alpha1.ConditionReady), after.Condition(networkingv1alpha1.ConditionReady)
	// A manifest may list an export before its Service, and a change of targets may have to wait its turn.
	isEarly := was.Reason == "" && o.plan.Validity.Reason == reasons.NoService
	isBusy := was.Reason == reasons.Exported && ready.Reason == reasons.Pending && o.setupErr == nil
	isDelayed := (isEarly || isBusy) && sweep.Hold(ctx, gracePeriod)
	if isDelayed {
		return nil
	}

	isNewFailure := ready.Reason == reasons.Failed && ready.Message != was.Message
	if isNewFailure && o.finalizerEvent != "" {
		// What refuses the finalizer may refuse the status too.
		r.cluster.Events.Event(r.export, corev1.EventTypeWarning, o.finalizerEvent, ready.Message)
	}
	var update controller.StatusUpdate
	if o.isInvalid() && o.plan.Validity.Message != before.Condition(networkingv1alpha1.ConditionValid).Message {
		update.Warn("FailedBuildModel", o.plan.Validity.Message)
	}
	if isNewFailure && o.finalizerEvent == "" && (o.setupErr != nil || o.result.Failure != nil) {
		update.Warn("FailedDeployModel", ready.Message)
	}
	return r.writeStatus(ctx, after.Conditions, update)
}

// reportFinalizer reports a failure of setFinalizer, unless it is transient, and returns it for a retry.
func (r *run) reportFinalizer(ctx context.Context, o outcome) error {
	switch {
	case apierrors.IsNotFound(o.setupErr):
		return nil
	case controller.IsPassing(o.setupErr):
		return o.setupErr
	}
	return errors.Join(o.setupErr, r.report(ctx, o))
}

// writeStatus replaces our conditions, and keeps those of others.
func (r *run) writeStatus(ctx context.Context, conditions []condition, update controller.StatusUpdate) error {
	before := r.exportStatus.Restore(r.export.Status)
	for i, c := range conditions {
		was := before.Condition(c.Type)
		conditions[i].LastTransitionTime = was.LastTransitionTime
		if was.Status != c.Status {
			conditions[i].LastTransitionTime = metav1.Now().Rfc3339Copy()
		}
	}
	others := slices.DeleteFunc(slices.Clone(before.Conditions), func(c condition) bool { return slices.Contains(ownConditions, c.Type) })
	after := networkingv1alpha1.ServiceExportStatus{Conditions: slices.Concat(conditions, others)}
	if equality.Semantic.DeepEqual(before, after) {
		return nil
	}

	written, err := r.exports.PatchStatus(ctx, r.export, conditionsPatch(after.Conditions), takeover.HasStatusSubresource(ctx, r.cluster, kinds.ServiceExport.CRD()), update)
	if err != nil {
		return err
	}
	r.export, r.exportStatus.Sent, r.exportStatus.Kept = written, after, written.Status
	return nil
}

// conditionsPatch returns a merge patch of the conditions. For none it has null, which removes them.
func conditionsPatch[Condition any](conditions []Condition) json.RawMessage {
	patch, _ := json.Marshal(map[string][]Condition{"conditions": conditions}) // Text and times always encode.
	return patch
}
