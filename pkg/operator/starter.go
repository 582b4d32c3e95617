// Package operator starts the controllers.
package operator

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/openshift/library-go/pkg/operator/events"
	"github.com/openshift/library-go/pkg/operator/loglevel"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/cache"
	"k8s.io/klog/v2"

	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/podreports"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/lease"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/watch"
)

// Options chooses what a process runs.
type Options struct {
	// Controllers names those to run. Empty means all.
	Controllers []string
	// Image is the operands' image. The default is the operator's own.
	Image string
}

// Process is what all controllers of a process share.
type Process struct {
	Config *rest.Config
	// Namespace is the operator's, and Events takes its own events.
	Namespace string
	Events    events.Recorder
}

// Run runs controllers until ctx ends, each while it holds its own Lease.
func (o Options) Run(ctx context.Context, process Process) error {
	selected, err := o.selected()
	if err != nil {
		return err
	}
	c, err := connect(ctx, process, o.Image)
	if err != nil {
		return err
	}
	if err := bootstrap(ctx, c); err != nil || ctx.Err() != nil {
		return err
	}
	if c.Operator, err = cluster.NewOperatorClient(ctx, process.Config); err != nil {
		return err
	}
	if !cache.WaitForCacheSync(ctx.Done(), c.Config().HasSynced, c.Operator.Informer().HasSynced) {
		return nil
	}

	var running sync.WaitGroup
	running.Go(func() { releaseAtRest(ctx) })
	running.Go(func() { newPrerequisiteController(c, selected).Run(ctx, 1) })
	running.Go(func() { loglevel.NewClusterOperatorLoggingController(c.Operator, c.OperatorEvents).Run(ctx, 1) })
	for _, r := range selected {
		running.Go(func() { r.supervise(ctx, c) })
	}
	running.Wait()
	return nil
}

func (o Options) selected() ([]registration, error) {
	for _, name := range o.Controllers {
		if !slices.Contains(ControllerNames(), name) {
			return nil, fmt.Errorf("no controller is named %q; the names are %s", name, strings.Join(ControllerNames(), ", "))
		}
	}
	return slices.DeleteFunc(registry(), func(r registration) bool {
		return len(o.Controllers) > 0 && !slices.Contains(o.Controllers, r.name)
	}), nil
}

func connect(ctx context.Context, process Process, image string) (*cluster.Cluster, error) {
	clients, err := cluster.NewClients(process.Config)
	if err != nil {
		return nil, err
	}
	installation, err := cluster.Discover(ctx, clients.Kube, process.Namespace, image)
	if err != nil {
		return nil, err
	}
	c := cluster.New(ctx, clients, installation)
	c.OperatorEvents = sharedRecorder{process.Events}
	c.FetchReport = podreports.NewFetch(c)
	c.Events = cluster.NewEventRecorder(ctx, clients.Kube)
	return c, nil
}

// supervise runs a controller while its component is active and it holds its Lease. A lost Lease
// stops only that controller, which then stands by, so an API server's restart restarts no pod.
func (r registration) supervise(ctx context.Context, c *cluster.Cluster) {
	active := func(ctx context.Context) bool {
		config, exists := c.Config().Get(ctx, "", names.Config)
		return r.component == nil || exists && r.component.State(ctx, c, config).Active
	}
	withdrawIfInactive := func() {
		if ctx.Err() != nil || active(ctx) {
			return
		}
		if err := controller.Withdraw(ctx, c.Operator, r.name); err != nil && ctx.Err() == nil {
			klog.ErrorS(err, "Cannot withdraw a stopped controller's conditions", "controller", r.name)
		}
	}

	withdrawIfInactive()
	watch.While(ctx, active, func(ctx context.Context) {
		lease.Hold(ctx, c.Kube.CoordinationV1(), c.Namespace, names.Lease(r.name), func(ctx context.Context) {
			r.build(ctx, c).Run(ctx, 1)
		})
		withdrawIfInactive()
	})
}
