package operator

import (
	"context"

	"github.com/openshift/library-go/pkg/controller/factory"

	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/operator/internal/channelcontroller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/components"
	"github.com/millrace-dev/millrace/pkg/operator/internal/configcontroller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/consumercontroller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/dispatchercontroller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/eventbuscontroller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/exportcontroller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/rabbitmq"
	"github.com/millrace-dev/millrace/pkg/operator/internal/revisioncontroller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/subscriptioncontroller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/superstreamcontroller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/workloadcontroller"
)

var channels = &components.Component{
	Name: "channels",
	CRDs: []string{
		"inmemorychannels.messaging.knative.dev",
		"channels.messaging.knative.dev",
		"subscriptions.messaging.knative.dev",
	},
	Setting: func(c operatorv1alpha1.Components) operatorv1alpha1.ComponentState { return c.Channels },
}

var sources = &components.Component{
	Name:    "sources",
	CRDs:    []string{"eventbus.argoproj.io", "eventsources.argoproj.io", "sensors.argoproj.io"},
	Setting: func(c operatorv1alpha1.Components) operatorv1alpha1.ComponentState { return c.Sources },
}

var streams = rabbitmq.Component

var consumers = &components.Component{
	Name:    "consumers",
	CRDs:    []string{"superstreamconsumers.rabbitmq.com"},
	Setting: func(c operatorv1alpha1.Components) operatorv1alpha1.ComponentState { return c.Consumers },
}

var exports = &components.Component{
	Name:     "exports",
	CRDs:     []string{exportcontroller.ExportCRD, exportcontroller.PolicyCRD},
	Optional: []string{exportcontroller.PolicyCRD},
	Setting:  func(c operatorv1alpha1.Components) operatorv1alpha1.ComponentState { return c.Exports },
}

// registration is a controller. It is built anew each time that it gets its Lease.
type registration struct {
	name string
	// component is nil for a controller that always runs.
	component *components.Component
	build     func(context.Context, *cluster.Cluster) factory.Controller
}

func registry() []registration {
	return []registration{
		{configcontroller.Name, nil, newConfigController},
		{revisioncontroller.Name, channels, revisioncontroller.New},
		{dispatchercontroller.Name, channels, dispatchercontroller.New},
		{channelcontroller.Name, channels, channelcontroller.New},
		{subscriptioncontroller.Name, channels, subscriptioncontroller.New},
		{eventbuscontroller.Name, sources, eventbuscontroller.New},
		{workloadcontroller.EventSourceName, sources, workloadcontroller.NewEventSource},
		{workloadcontroller.SensorName, sources, workloadcontroller.NewSensor},
		{superstreamcontroller.Name, streams, newSuperStreamController},
		{consumercontroller.Name, consumers, consumercontroller.New},
		{exportcontroller.Name, exports, exportcontroller.New},
	}
}

func newSuperStreamController(ctx context.Context, c *cluster.Cluster) factory.Controller {
	return superstreamcontroller.New(ctx, c, channels)
}

func newConfigController(ctx context.Context, c *cluster.Cluster) factory.Controller {
	controllers := map[*components.Component][]string{}
	for _, r := range registry() {
		if r.component != nil {
			controllers[r.component] = append(controllers[r.component], r.name)
		}
	}
	return configcontroller.New(ctx, c, controllers)
}

// ControllerNames lists the controllers.
func ControllerNames() []string {
	var all []string
	for _, r := range registry() {
		all = append(all, r.name)
	}
	return all
}
