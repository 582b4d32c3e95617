package bindingcontroller

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	sourcesv1 "github.com/millrace-dev/millrace/pkg/apis/sources/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/bindingapi"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/conditions"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/watch"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/sourcesink"
)

const (
	// finalizer is Knative's, so either controller finishes a deletion that began under the other.
	finalizer = "sinkbindings.sources.knative.dev"
	// kindAnnotation names the kind among whose objects a binding has to look when it unbinds.
	kindAnnotation = "bindings.millrace.dev/kind"

	available        = "SinkBindingAvailable"
	boundAtAdmission = "BoundAtAdmission"
)

// These are Knative's conditions for what needs no work here.
var constant = []duckv1.Condition{
	conditions.IdentityCreated,
	conditions.TrueBecause("OIDCTokenSecretCreated", conditions.IdentityCreated.Reason, ""),
	conditions.TrueBecause("TrustBundlePropagated", "NoTrustBundles", "no bundle is mounted; a sink's own certificates are in K_CA_CERTS"),
}

// run is one sync of a binding.
type run struct {
	*sourcesv1.SinkBinding

	key    sweep.Key
	memory *memory
	// variables is nil while the sink does not resolve. What is bound then stays as it is.
	variables bindingapi.Variables
	// scopes are the workloads that this run has read.
	scopes []scope
}

func (c *bindingController) syncBinding(ctx context.Context, config *operatorv1alpha1.Millrace, key sweep.Key) error {
	r := &run{key: key}
	defer func() { c.workloads.keep(key, r.scopes) }()
	b, exists := c.bindings.Get(ctx, key.Namespace, key.Name)
	if !exists {
		c.memories.Forget(key)
		return cmp.Or(c.policies.remove(ctx, key), sweep.ErrGone)
	}
	r.SinkBinding, r.memory = b, c.memories.Of(key, b.UID)
	isIdle := controller.IsRemoved(config) || bindingapi.IsOfContainerSource(b)
	if isIdle || b.DeletionTimestamp != nil {
		if err := c.finalize(ctx, r, !isIdle); err != nil || b.DeletionTimestamp != nil {
			return err
		}
	}

	status := r.Status
	sink, provided := sourcesink.Resolve(ctx, c.resolver, b.Namespace, b.Spec.SourceSpec, &status)
	if provided.IsTrue() {
		r.variables = bindingapi.VariablesOf(sink, b.Spec.CEOverrides)
	}
	var found []duckv1.Condition
	var err error
	switch {
	case controller.IsRemoved(config):
		found = []duckv1.Condition{conditions.False(available, reasons.Removed, "the operator's managementState is Removed")}
	case isIdle:
		found = []duckv1.Condition{c.observeDeployment(ctx, r)}
	default:
		found, err = c.bind(ctx, config, r)
	}
	if controller.IsPassing(err) || controller.HoldForBriefOutage(ctx, err) {
		return err
	}

	ignored := conditions.Ignored(check.Texts(bindingapi.CheckSinkBinding(b).Warnings))
	status.Status = conditions.Summarize(r.Status.Status, r.Generation, metav1.Now(), slices.Concat([]duckv1.Condition{provided}, found, constant, ignored)...)
	if equality.Semantic.DeepEqual(status, r.Status) {
		return err
	}
	updated := *r.SinkBinding
	updated.Status = status
	return errors.Join(err, c.bindings.WriteStatus(ctx, &updated, r.Status.Status, status.Status))
}

// bind returns the condition SinkBindingAvailable, and any warning.
func (c *bindingController) bind(ctx context.Context, config *operatorv1alpha1.Millrace, r *run) ([]duckv1.Condition, error) {
	if err := bindingapi.CheckSubject(r.SinkBinding).Err(); err != nil {
		return []duckv1.Condition{conditions.False(available, reasons.InvalidSpec, "%v", err)}, c.policies.remove(ctx, r.key)
	}
	if err := c.adoptKind(ctx, r); err != nil {
		return []duckv1.Condition{unavailable(reasons.BindingFailed, err)}, retryable(err)
	}
	subjectKinds, err := c.kindsOf(ctx, bindingapi.SubjectKind(r.SinkBinding))
	if err != nil {
		return []duckv1.Condition{unavailable(reasons.SubjectUnavailable, err)}, c.policies.remove(ctx, r.key)
	}

	// The policy comes first, or the old one would undo a patch at the workload's next update.
	admits, policyErr := c.syncPolicy(ctx, config, r, subjectKinds[0])
	bound, err := c.syncSubjects(ctx, r, subjectKinds)
	wait := time.Until(r.memory.policyWritten.Add(policyDelay))
	switch {
	case !bound.IsTrue():
	case !admits:
		bound.Reason, bound.Message = "Patching", "workloads are patched after they are written"
	case wait > 0:
		sweep.After(ctx, wait)
		bound = conditions.Unknown(available, reasons.Applying, "the API server is loading the admission policy")
	default:
		bound.Reason, bound.Message = "Admission", "workloads are bound as they are written, unless they or their namespace are excluded by label"
	}
	found := []duckv1.Condition{bound}
	if policyErr != nil && !errors.Is(policyErr, watch.ErrLoading) {
		found = append(found, conditions.Warning(boundAtAdmission, reasons.PolicyFailed, "%v", policyErr))
	} else if policyErr != nil && bound.IsTrue() {
		found[0] = unavailable(reasons.PolicyFailed, policyErr)
	}
	return found, errors.Join(err, retryable(policyErr))
}

func unavailable(reason string, err error) duckv1.Condition {
	if errors.Is(err, watch.ErrLoading) {
		return conditions.Unknown(available, reasons.Resolving, "%v", err)
	}
	return conditions.False(available, reason, "%v", err)
}

// adoptKind records the subject's kind and adds the finalizer, before anything is bound. It first unbinds a former kind.
func (c *bindingController) adoptKind(ctx context.Context, r *run) (err error) {
	kind, former := bindingapi.SubjectKind(r.SinkBinding).String(), r.Annotations[kindAnnotation]
	if former == kind && slices.Contains(r.Finalizers, finalizer) {
		return nil
	}
	if former != kind && former != "" {
		if err := c.policies.remove(ctx, r.key); err != nil {
			return err
		}
		if err := c.unbind(ctx, r, schema.ParseGroupKind(former)); err != nil {
			return err
		}
	}
	finalizers := r.Finalizers
	if !slices.Contains(finalizers, finalizer) {
		finalizers = append(slices.Clone(finalizers), finalizer)
	}
	r.SinkBinding, err = c.bindings.Patch(ctx, r.SinkBinding, controller.Patch{Annotations: map[string]*string{kindAnnotation: &kind}, Finalizers: &finalizers})
	return err
}

// finalize removes the policy and the finalizer, and with unbind the workloads' variables.
func (c *bindingController) finalize(ctx context.Context, r *run, unbind bool) error {
	err := c.policies.remove(ctx, r.key)
	if err == nil && unbind && slices.Contains(r.Finalizers, finalizer) {
		err = c.unbind(ctx, r, schema.ParseGroupKind(cmp.Or(r.Annotations[kindAnnotation], bindingapi.SubjectKind(r.SinkBinding).String())))
	}
	switch {
	case errors.Is(err, watch.ErrLoading):
		return nil
	case err == nil:
		r.SinkBinding, err = c.bindings.SetFinalizer(ctx, r.SinkBinding, finalizer, false)
		return controller.WriteError("remove the finalizer", err)
	case !controller.IsPassing(err):
		c.cluster.Events.Event(r.SinkBinding, corev1.EventTypeWarning, reasons.BindingFailed, "Deletion waits: "+err.Error())
	}
	return err
}

// observeDeployment returns the condition of a ContainerSource's binding, which writes nothing itself.
func (c *bindingController) observeDeployment(ctx context.Context, r *run) duckv1.Condition {
	d, exists := c.deployments.Get(ctx, r.Namespace, r.Spec.Subject.Name)
	if !exists || r.variables == nil || !bindingapi.HasVariables(d, r.variables) {
		return conditions.Unknown(available, reasons.Waiting, "its ContainerSource has not given the sink to deployment/%s yet", r.Spec.Subject.Name)
	}
	return conditions.True(available)
}
