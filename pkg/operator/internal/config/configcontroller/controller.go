// Package configcontroller installs the components' CRDs and the monitors, and sums up every controller's conditions.
package configcontroller

import (
	"context"
	"errors"

	"github.com/openshift/library-go/pkg/controller/factory"

	"github.com/millrace-dev/millrace/pkg/internal/base/version"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/components"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/gauges"
	"github.com/millrace-dev/millrace/pkg/operator/internal/config/monitoring"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
)

// Name is the controller's name.
const Name = "config"

type configController struct {
	cluster    *cluster.Cluster
	components map[*components.Component][]string
	updater    components.Updater
	monitoring *monitoring.Keeper
}

// New returns the controller, given each component with the names of its controllers. Until ctx ends it also keeps a
// ClusterOperator, where that API exists.
func New(ctx context.Context, c *cluster.Cluster, all map[*components.Component][]string) factory.Controller {
	go mirrorToClusterOperator(ctx, c)
	gauges.Conditions(ctx, c.Operator)
	config := &configController{cluster: c, components: all, updater: components.Updater{Cluster: c}, monitoring: monitoring.New(ctx, c)}
	return controller.New(c, controller.Definition{
		Name:           Name,
		Caches:         []factory.Informer{c.CRDs()},
		Sync:           config.sync,
		WhileUnmanaged: true,
	})
}

func (c *configController) sync(ctx context.Context, pass *controller.Pass) error {
	_, stored, _, err := c.cluster.Operator.GetOperatorState()
	if err != nil {
		return err
	}

	var errs []error
	var states []componentState
	for component, controllers := range c.components {
		state := component.State(ctx, c.cluster, pass.Config)
		states = append(states, componentState{State: state, name: component.Name, controllers: controllers})
		if state.Wanted && controller.IsManaged(pass.Config) {
			errs = append(errs, components.CreateMissing(ctx, c.cluster, component.CRDs...), c.updater.Update(ctx, component.CRDs...))
		}
	}

	conditions := append(computeConditions(pass.Config, states, stored.Conditions), c.monitoring.Sync(ctx, pass))
	pass.Status = controller.StatusOf(conditions...).
		WithObservedGeneration(pass.Config.Generation).
		WithVersion(version.Get().GitVersion)
	return errors.Join(errs...)
}
