package bindingcontroller

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/utils/ptr"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	sourcesv1 "github.com/millrace-dev/millrace/pkg/apis/sources/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/contract/revision"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/bindingapi"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/conditions"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/owned"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/operand"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/sourcesink"
)

const (
	sinkBindingReady = "SinkBindingReady"
	adapterReady     = "ReceiveAdapterReady"
)

func (c *bindingController) syncContainerSource(ctx context.Context, config *operatorv1alpha1.Millrace, key sweep.Key) (err error) {
	s, exists := c.sources.Get(ctx, key.Namespace, key.Name)
	if !exists || s.DeletionTimestamp != nil {
		return sweep.ErrGone
	}
	status := s.Status
	sink, provided := sourcesink.Resolve(ctx, c.resolver, s.Namespace, s.Spec.SourceSpec, &status)
	var variables bindingapi.Variables
	if provided.IsTrue() {
		variables = bindingapi.VariablesOf(sink, s.Spec.CEOverrides)
	}

	var adapter duckv1.Condition
	binding, findings := conditions.Unknown(sinkBindingReady, reasons.Waiting, "see %s", adapterReady), bindingapi.CheckContainerSource(s)
	switch {
	case controller.IsRemoved(config):
		adapter, err = conditions.False(adapterReady, reasons.Removed, "the operator's managementState is Removed"), c.deployments.Remove(ctx, bindingapi.DeploymentOf(s, nil))
	case findings.Err() != nil:
		adapter = conditions.False(adapterReady, reasons.InvalidSpec, "%v", findings.Err())
	default:
		var bindingErr error
		binding, bindingErr = c.syncOwnBinding(ctx, s)
		adapter, err = c.syncDeployment(ctx, s, variables)
		err = errors.Join(err, bindingErr)
	}
	if controller.IsPassing(err) || controller.HoldForBriefOutage(ctx, err) {
		return err
	}

	all := append([]duckv1.Condition{adapter, conditions.Sum(sinkBindingReady, provided, binding)}, conditions.Ignored(check.Texts(findings.Warnings))...)
	status.Status = conditions.Summarize(s.Status.Status, s.Generation, metav1.Now(), all...)
	if equality.Semantic.DeepEqual(status, s.Status) {
		return err
	}
	updated := *s
	updated.Status = status
	return errors.Join(err, c.sources.WriteStatus(ctx, &updated, s.Status.Status, status.Status))
}

func (c *bindingController) syncOwnBinding(ctx context.Context, s *sourcesv1.ContainerSource) (_ duckv1.Condition, err error) {
	client, required := c.cluster.Millrace.SourcesV1().SinkBindings(s.Namespace), bindingapi.SinkBindingOf(s)
	b, exists := c.bindings.Get(ctx, s.Namespace, required.Name)
	switch {
	case !exists:
		b, err = c.bindings.Record(client.Create(ctx, required, metav1.CreateOptions{}))
	case !owned.IsOurs(b, required):
		err = &owned.ForeignError{Kind: kinds.SinkBinding.Kind, Namespace: s.Namespace, Name: required.Name}
	case !equality.Semantic.DeepEqual(b.Spec, required.Spec):
		updated := *b
		updated.Spec = required.Spec
		b, err = c.bindings.Record(client.Update(ctx, &updated, metav1.UpdateOptions{}))
	}
	switch {
	case err != nil:
		return conditions.False(sinkBindingReady, reasons.BindingFailed, "%v", err), retryable(err)
	case b.Status.ObservedGeneration < b.Generation:
		return conditions.Unknown(sinkBindingReady, reasons.Waiting, "sinkbinding/%s has not reported on its spec yet", b.Name), nil
	}
	return conditions.Sum(sinkBindingReady, b.Status.Condition(duckv1.ConditionReady)), nil
}

// syncDeployment writes the variables into the Deployment itself, so that no pod starts without them. While the sink does
// not resolve they are nil, and it keeps the ones that it has.
func (c *bindingController) syncDeployment(ctx context.Context, s *sourcesv1.ContainerSource, variables bindingapi.Variables) (duckv1.Condition, error) {
	existing, exists, err := c.deployments.Find(ctx, bindingapi.DeploymentOf(s, nil))
	if exists && variables == nil && len(existing.Spec.Template.Spec.Containers) > 0 {
		variables = bindingapi.VariablesIn(existing.Spec.Template.Spec.Containers[0].Env)
	}
	required := bindingapi.DeploymentOf(s, variables)
	var actual *appsv1.Deployment
	switch {
	case err != nil:
	case len(variables) == 0:
		return conditions.Unknown(adapterReady, reasons.Waiting, "it starts once the sink resolves"), nil
	case !exists:
		owned.TrackMetadata(&required.ObjectMeta, metav1.ObjectMeta{})
		actual, _, err = c.deployments.Apply(ctx, required)
	case existing.DeletionTimestamp != nil || !selects(existing.Spec.Selector, required.Spec.Template.Labels):
		// Knative selects by all of the template's labels, and a selector cannot change. The next Deployment takes the pods over.
		sweep.After(ctx, time.Second)
		err = owned.Delete(ctx, c.cluster.Kube.AppsV1().Deployments(s.Namespace), "Deployment "+s.Namespace, existing, new(metav1.DeletePropagationOrphan))
	default:
		required.Spec.Selector, required.Spec.Replicas = existing.Spec.Selector, existing.Spec.Replicas
		owned.TrackMetadata(&required.ObjectMeta, existing.ObjectMeta)
		actual, err = c.deployments.Update(ctx, existing, required)
	}
	switch {
	case err != nil:
		return conditions.False(adapterReady, reasons.UpdateDeploymentFailed, "%v", err), retryable(err)
	case actual == nil:
		return conditions.Unknown(adapterReady, reasons.Waiting, "deployment/%s is being replaced", required.Name), nil
	}
	return computeAdapter(s, actual), nil
}

func selects(selector *metav1.LabelSelector, podLabels labels.Set) bool {
	parsed, err := metav1.LabelSelectorAsSelector(selector)
	return err == nil && parsed.Matches(podLabels)
}

func computeAdapter(s *sourcesv1.ContainerSource, d *appsv1.Deployment) duckv1.Condition {
	look := fmt.Sprintf("kubectl describe pods -n %s -l %s", s.Namespace, bindingapi.PodLabels(s))
	hasRun := d.Status.ObservedGeneration >= d.Generation && slices.ContainsFunc(d.Status.Conditions, func(c appsv1.DeploymentCondition) bool {
		return c.Type == appsv1.DeploymentProgressing && c.Reason == "NewReplicaSetAvailable"
	})
	switch {
	case ptr.Deref(d.Spec.Replicas, 1) == 0:
		return conditions.False(adapterReady, reasons.ContainersNotReady, "deployment/%s has no replicas; scale it up", d.Name)
	case revision.IsRolledOut(d):
		return conditions.True(adapterReady)
	case operand.IsStuck(d) || hasRun && d.Status.AvailableReplicas == 0:
		return conditions.False(adapterReady, reasons.ContainersNotReady, "%s", cmp.Or(operand.Obstacle(d, nil), "its pods are not ready; see why: "+look))
	}
	return conditions.Unknown(adapterReady, reasons.ContainersNotReady, "its pods are starting; if this lasts, see why: %s", look)
}
