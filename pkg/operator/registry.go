package operator

import (
	"context"

	"github.com/openshift/library-go/pkg/controller/factory"

	"github.com/millrace-dev/millrace/pkg/operator/internal/argo/eventbuscontroller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/argo/workloadcontroller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/components"
	"github.com/millrace-dev/millrace/pkg/operator/internal/config/configcontroller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/config/dispatchercontroller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/config/revisioncontroller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/exports/exportcontroller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/knative/bindingcontroller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/knative/brokercontroller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/knative/channelcontroller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/knative/eventtypecontroller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/knative/flowcontroller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/knative/jobsinkcontroller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/knative/kafkacontroller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/knative/sourcecontroller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/knative/subscriptioncontroller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/knative/takeovercontroller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/streams/consumercontroller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/streams/superstreamcontroller"
)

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
		{revisioncontroller.Name, components.Channels, revisioncontroller.New},
		{dispatchercontroller.Name, components.Channels, dispatchercontroller.New},
		{channelcontroller.Name, components.Channels, channelcontroller.New},
		{subscriptioncontroller.Name, components.Channels, subscriptioncontroller.New},
		{takeovercontroller.Name, components.Channels, takeovercontroller.New},
		{brokercontroller.Name, components.Eventing, brokercontroller.New},
		{sourcecontroller.PingName, components.Eventing, sourcecontroller.NewPing},
		{sourcecontroller.APIServerName, components.Eventing, sourcecontroller.NewAPIServer},
		{flowcontroller.Name, components.Eventing, flowcontroller.New},
		{bindingcontroller.Name, components.Eventing, bindingcontroller.New},
		{jobsinkcontroller.Name, components.Eventing, jobsinkcontroller.New},
		{eventtypecontroller.Name, components.Eventing, eventtypecontroller.New},
		{kafkacontroller.Name, components.Kafka, kafkacontroller.New},
		{eventbuscontroller.Name, components.Sources, eventbuscontroller.New},
		{workloadcontroller.EventSourceName, components.Sources, workloadcontroller.NewEventSource},
		{workloadcontroller.SensorName, components.Sources, workloadcontroller.NewSensor},
		{superstreamcontroller.Name, components.Streams, superstreamcontroller.New},
		{consumercontroller.Name, components.Consumers, consumercontroller.New},
		{exportcontroller.Name, components.Exports, exportcontroller.New},
	}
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
