package sourcecontroller

import (
	"context"
	"errors"
	"net"
	"os"
	"time"

	"github.com/openshift/library-go/pkg/controller/factory"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	sourcesv1 "github.com/millrace-dev/millrace/pkg/apis/sources/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/contract/sourcepod"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/sourceapi"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/conditions"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/sourcesink"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/takeover"
)

// APIServerName is the name of the ApiServerSources' controller.
const APIServerName = "apiserversource"

type apiServerController struct {
	base

	sources controller.Objects[*sourcesv1.ApiServerSource]
	access  controller.Memories[access]
	// eventSource is the API server's URL as pods know it.
	eventSource string
}

// NewAPIServer returns the controller of ApiServerSources.
func NewAPIServer(ctx context.Context, c *cluster.Cluster) factory.Controller {
	a := &apiServerController{
		base:        newBase(ctx, c, sourcepod.APIServerKind),
		sources:     controller.NewObjects(c, c.APIServerSources(), c.Millrace.SourcesV1().ApiServerSources),
		eventSource: "https://" + c.ServiceHost(metav1.NamespaceDefault, "kubernetes"),
	}
	if host := os.Getenv("KUBERNETES_SERVICE_HOST"); c.InPod && host != "" {
		a.eventSource = "https://" + net.JoinHostPort(host, os.Getenv("KUBERNETES_SERVICE_PORT"))
	}
	loop := controller.NewLoop(c, APIServerName, sweep.DefaultLimits, a.sync)
	controller.Serve(ctx, loop, kinds.APIServerSource.Kind, c.APIServerSources(), func(s *sourcesv1.ApiServerSource) corev1.ConditionStatus {
		return s.Status.Condition(duckv1.ConditionReady).Status
	})
	return loop.Controller(c.APIServerSources())
}

func (a *apiServerController) sync(ctx context.Context, config *operatorv1alpha1.Millrace, key sweep.Key) error {
	source, exists := a.sources.Get(ctx, key.Namespace, key.Name)
	if !exists {
		a.access.Forget(key)
		return sweep.ErrGone
	}
	source, err := takeover.ReleaseKnative(ctx, a.sources, source)
	if err != nil || source.DeletionTimestamp != nil {
		return err
	}

	next := source.DeepCopy()
	status := &next.Status
	status.CEAttributes = nil
	for _, verb := range []string{"add", "delete", "update"} {
		status.CEAttributes = append(status.CEAttributes, duckv1.CEAttributes{Type: sourceapi.ChangeType(&source.Spec, verb), Source: a.eventSource})
	}
	_, sink := sourcesink.Resolve(ctx, a.resolver, source.Namespace, source.Spec.SourceSpec, &status.SourceStatus)
	findings := sourceapi.CheckAPIServerSource(source)

	// While the spec or the sink is at fault, a pod that runs is left as it is, with the events that it holds.
	var o observation
	var s scope
	switch invalid := findings.Err(); {
	case controller.IsRemoved(config):
		o, err = removed(), a.workloadOf(source).stop(ctx)
	case invalid != nil:
		o = notDeployed(reasons.InvalidSpec, "%v", invalid)
	case sink.Status != corev1.ConditionTrue:
		o = waitingFor(sink)
	default:
		if s, err = a.scopeOf(ctx, source, a.access.Of(key, source.UID)); err == nil {
			status.Namespaces = s.shown
			o, err = a.deploy(ctx, config, next, s)
		}
	}
	switch {
	case controller.IsPassing(err) || controller.HoldForBriefOutage(ctx, err):
		return err
	case errors.Is(err, errTooManyNamespaces):
		o, err = notDeployed(reasons.TooManyNamespaces, "%v", err), nil
	case err != nil:
		o, err = notDeployed(reasons.AdapterFailed, "%v", err), sweep.Reported(err)
	}

	status.Status = summarize(source, source.Status.Status, findings, append([]duckv1.Condition{sink, permissions(o, s)}, o.conditions()...))
	if o.isAwaited || equality.Semantic.DeepEqual(source.Status, *status) {
		return err
	}
	_, writeErr := a.sources.UpdateStatus(ctx, next, statusUpdate(source.Status.Status, status.Status))
	return errors.Join(err, writeErr)
}

func (a *apiServerController) workloadOf(source *sourcesv1.ApiServerSource) workload {
	return workload{
		base: &a.base, namespace: source.Namespace, name: sourceapi.WorkloadName(source), account: sourceapi.AccountOf(&source.Spec),
		owners: []metav1.OwnerReference{*metav1.NewControllerRef(source, kinds.APIServerSource.GroupVersionKind())},
	}
}

// deploy applies the workload of a source whose status has its sink.
func (a *apiServerController) deploy(ctx context.Context, config *operatorv1alpha1.Millrace, source *sourcesv1.ApiServerSource, s scope) (observation, error) {
	told := &sourcepod.APIServer{
		Name: source.Name, UID: source.UID, Generation: source.Generation, Spec: source.Spec, Namespaces: s.watched,
		EventSource: a.eventSource, SecretValues: source.Annotations[kinds.SecretValuesAnnotation] == "true",
	}
	told.Spec.Sink = duckv1.Destination{URI: source.Status.SinkURI, CACerts: source.Status.SinkCACerts}

	w, knative := a.workloadOf(source), takeover.APIServerAdapter(ctx, a.cluster, a.caches, source)
	applied, err := w.apply(ctx, config, told, knative)
	if err == nil && hasReadyPod(a.pods.Members(ctx, w.namespace, w.name), applied.digest) {
		err = knative.Replace(ctx, applied.record, func() time.Duration { return 0 })
	}
	if err != nil {
		return observation{}, err
	}
	o := w.observe(ctx, source, applied.digest, knative)
	if s.missingKind != "" && o.deployed.Status == corev1.ConditionTrue { // The pod may have found it, but has no namespaces for it yet.
		o.deployed = conditions.False(conditionDeployed, reasons.KindNotFound, "%s", s.missingKind)
	}
	return o, nil
}

func permissions(o observation, s scope) duckv1.Condition {
	switch {
	case s.denial != "":
		return conditions.False(conditionPermissions, reasons.PermissionDenied, "%s", s.denial)
	case o.report != nil && o.report.Forbidden != "":
		return conditions.False(conditionPermissions, reasons.PermissionDenied, "%s", o.report.Forbidden)
	case s.isNarrowed && o.deployed.Status == corev1.ConditionTrue:
		return conditions.TrueBecause(conditionPermissions, reasons.Served,
			"namespaces in which the ServiceAccount may list none of the resources are left out; status.namespaces has the others")
	}
	return o.following(conditionPermissions)
}
