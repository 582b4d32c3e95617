// Package bindingcontroller serves SinkBindings and ContainerSources, which tell containers where to send events.
//
// There is no webhook. A binding patches the workloads that exist (subjects.go), and where the cluster has admission
// policies it also keeps one that binds a workload as it is written (policy.go).
package bindingcontroller

import (
	"cmp"
	"context"
	"time"

	"github.com/openshift/library-go/pkg/controller/factory"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	sourcesv1 "github.com/millrace-dev/millrace/pkg/apis/sources/v1"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/bindingapi"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/ducks"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/owned"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/destination"
)

// Name is the controller's name.
const Name = "binding"

// admissionKind is the loop's one piece of work that is no object: it finds the policies that earlier runs have left.
const admissionKind = "admission"

type bindingController struct {
	cluster  *cluster.Cluster
	resolver destination.Resolver

	bindings    controller.Objects[*sourcesv1.SinkBinding]
	sources     controller.Objects[*sourcesv1.ContainerSource]
	deployments owned.Kind[*appsv1.Deployment]
	workloads   *workloads
	policies    *policies
	memories    controller.Memories[memory]
}

// memory is what a binding's run leaves to the next.
type memory struct {
	policyWritten time.Time
	// patches counts, by workload, the times that it was given these variables.
	variables bindingapi.Variables
	patches   map[types.UID]patchCount
}

// New returns the controller. Its watches of workloads, policies and foreign kinds end with ctx.
func New(ctx context.Context, c *cluster.Cluster) factory.Controller {
	b := &bindingController{
		cluster:  c,
		resolver: destination.Resolver{Cluster: c, Kinds: ducks.NewReader(ctx, c)},

		bindings:    controller.NewObjects(c, c.SinkBindings(), c.Millrace.SourcesV1().SinkBindings),
		sources:     controller.NewObjects(c, c.ContainerSources(), c.Millrace.SourcesV1().ContainerSources),
		deployments: owned.Deployments(c.Kube, c.Deployments()),
		workloads:   &workloads{lifetime: ctx, client: c.Dynamic, watched: map[scope]*watched{}},
	}
	loop := controller.NewLoop(c, Name, sweep.DefaultLimits, b.sync)
	b.policies = &policies{lifetime: ctx, cluster: c, touch: loop.Touch}
	controller.Serve(ctx, loop, kinds.SinkBinding.Kind, c.SinkBindings(), func(o *sourcesv1.SinkBinding) corev1.ConditionStatus {
		return o.Status.Condition(duckv1.ConditionReady).Status
	})
	controller.Serve(ctx, loop, kinds.ContainerSource.Kind, c.ContainerSources(), func(o *sourcesv1.ContainerSource) corev1.ConditionStatus {
		return o.Status.Condition(duckv1.ConditionReady).Status
	})
	loop.Touch(sweep.Key{Kind: admissionKind})
	return loop.Controller(c.SinkBindings(), c.ContainerSources(), c.Deployments(), c.Services(), c.CRDs())
}

func (c *bindingController) sync(ctx context.Context, config *operatorv1alpha1.Millrace, key sweep.Key) error {
	switch key.Kind {
	case kinds.SinkBinding.Kind:
		return c.syncBinding(ctx, config, key)
	case kinds.ContainerSource.Kind:
		return c.syncContainerSource(ctx, config, key)
	}
	_, err := c.policies.discover()
	return cmp.Or(err, sweep.ErrGone)
}

// retryable returns an error if it is worth another try, and otherwise nil.
func retryable(err error) error {
	if controller.IsRequestError(err) {
		return err
	}
	return nil
}
