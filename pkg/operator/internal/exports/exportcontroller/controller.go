// Package exportcontroller serves ServiceExports and TargetGroupPolicies: it keeps the target groups
// of Amazon VPC Lattice in step with the Services' endpoints, and reports what AWS has.
package exportcontroller

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/openshift/library-go/pkg/controller/factory"
	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"

	networkingv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/networking/v1alpha1"
	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/client/lattice"
	"github.com/millrace-dev/millrace/pkg/internal/rules/export/exportspec"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/watch"
)

// Name is the controller's name.
const Name = "export"

// The kinds of work in the loop.
const (
	exportKind  = "ServiceExport"
	policyKind  = "TargetGroupPolicy"
	podKind     = "Pod"
	orphansKind = "Orphans"
)

// limits makes an export that waits for AWS free its worker almost at once. The deployer has its own rate limit and backoff.
var limits = sweep.Limits{
	Workers:        32,
	SlowAfter:      50 * time.Millisecond,
	Slow:           4096,
	Deadline:       2 * time.Minute,
	Budget:         time.Second,
	MinBackoff:     100 * time.Millisecond,
	MaxBackoff:     30 * time.Second,
	ChangedBackoff: time.Second,
}

type (
	serviceExport = networkingv1alpha1.ServiceExport
	groupPolicy   = networkingv1alpha1.TargetGroupPolicy
)

type exportController struct {
	cluster *cluster.Cluster
	loop    controller.Loop
	exports controller.Objects[*serviceExport]
	// slices returns the cache of EndpointSlices. The watch starts on the first call, so it costs nothing without exports.
	slices     func() *watch.Cache[*discoveryv1.EndpointSlice]
	policies   *policies
	connection connection
	gates      *gates
	// owned holds the exports that may have groups, whether or not they exist.
	owned    watch.Values[sweep.Key, bool]
	memories controller.Memories[memory]
}

// New returns the controller. Its watches end with ctx.
func New(ctx context.Context, c *cluster.Cluster) factory.Controller {
	return newController(ctx, c, lattice.New)
}

func newController(ctx context.Context, c *cluster.Cluster, connect func(lattice.Settings) (*lattice.Deployer, error)) factory.Controller {
	e := &exportController{
		cluster:    c,
		exports:    controller.NewObjects(c, c.WatchExports(ctx), c.Millrace.NetworkingV1alpha1().ServiceExports),
		connection: connection{cluster: c, connect: connect},
	}
	e.loop = controller.NewLoop(c, Name, limits, e.sync)
	e.slices = sync.OnceValue(func() *watch.Cache[*discoveryv1.EndpointSlice] {
		all := c.WatchAllEndpointSlices(ctx)
		all.Follow(ctx, func(slice *discoveryv1.EndpointSlice) { e.hurryIfTerminating(ctx, slice) })
		return all
	})
	e.policies, e.gates = watchPolicies(ctx, c, e.loop.Loop), newGates(e.loop.Loop)
	controller.Serve(ctx, e.loop, exportKind, e.exports.Cache, func(o *serviceExport) corev1.ConditionStatus {
		return corev1.ConditionStatus(o.Status.Condition(networkingv1alpha1.ConditionReady).Status)
	})
	e.loop.Touch(sweep.Key{Kind: orphansKind})
	return e.loop.Controller(e.exports.Cache, c.CRDs())
}

func (c *exportController) sync(ctx context.Context, config *operatorv1alpha1.Millrace, key sweep.Key) error {
	switch {
	case key.Kind == exportKind:
		return c.syncExport(ctx, config, key)
	case controller.IsRemoved(config):
		return nil
	case key.Kind == policyKind:
		return c.syncPolicy(ctx, key)
	case key.Kind == podKind:
		return c.syncPod(ctx, key)
	default:
		return c.findOrphans(ctx, config)
	}
}

// hurryIfTerminating puts an export ahead of the queue, since a pod that is shutting down gets requests until AWS is told.
func (c *exportController) hurryIfTerminating(ctx context.Context, slice *discoveryv1.EndpointSlice) {
	if slices.ContainsFunc(slice.Endpoints, exportspec.IsTerminating) {
		for _, export := range c.exports.List(ctx, cluster.ByService, slice.Namespace+"/"+slice.Labels[discoveryv1.LabelServiceName]) {
			c.loop.Hurry(sweep.Key{Kind: exportKind, Namespace: export.Namespace, Name: export.Name})
		}
	}
}
