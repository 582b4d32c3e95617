// Package brokercontroller serves Brokers and Triggers.
//
// A Broker is one piece of work, which writes all its Triggers into one DispatcherRoute and notes for each whether the
// dispatcher's pods have loaded it. A Trigger is another, which reads only its own note. So a change of one Trigger
// wakes none of the others.
package brokercontroller

import (
	"context"
	"sync"

	"github.com/openshift/library-go/pkg/controller/factory"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/tools/cache"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	eventingv1 "github.com/millrace-dev/millrace/pkg/apis/eventing/v1"
	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/rules/health/readerstatus"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/brokerapi"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/components"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/ducks"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/podreports"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/watch"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/destination"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/ingress"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/kafkaroutes"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/routing"
)

// Name is the controller's name.
const Name = "broker"

// The kinds of work in the loop.
const (
	brokerKind  = "Broker"
	triggerKind = "Trigger"
	sugarKind   = "ConfigMap"
)

type brokerController struct {
	cluster  *cluster.Cluster
	resolver destination.Resolver
	ingress  ingress.Ingress
	routing  routing.Reader
	kafka    kafkaroutes.Reader

	brokers  controller.Objects[*eventingv1.Broker]
	triggers controller.Objects[*eventingv1.Trigger]

	memories controller.Memories[brokerMemory]
	readers  controller.Memories[readerstatus.Memory]
	// notes tells a Trigger what has become of its route.
	notes watch.Values[cache.ObjectName, note]
	// filters holds a checkedFilter by a Trigger's cache.ObjectName.
	filters sync.Map
	bursts  bursts
}

// New returns the controller. Its watches of pods and of foreign kinds end with ctx.
func New(ctx context.Context, c *cluster.Cluster) factory.Controller {
	eventing, dispatchers := c.Millrace.EventingV1(), podreports.Start(ctx, c)
	b := &brokerController{
		cluster:  c,
		resolver: destination.Resolver{Cluster: c, Kinds: ducks.NewReader(ctx, c)},
		ingress:  ingress.New(c, dispatchers),
		routing:  routing.NewReader(c, dispatchers),
		kafka:    kafkaroutes.NewReader(c, dispatchers),
		brokers:  controller.NewObjects(c, c.Brokers(), eventing.Brokers),
		triggers: controller.NewObjects(c, c.Triggers(), eventing.Triggers),
	}
	loop := controller.NewLoop(c, Name, sweep.DefaultLimits, b.sync)
	controller.Serve(ctx, loop, brokerKind, c.Brokers(), func(o *eventingv1.Broker) corev1.ConditionStatus {
		return o.Status.Condition(duckv1.ConditionReady).Status
	})
	controller.Serve(ctx, loop, triggerKind, c.Triggers(), func(o *eventingv1.Trigger) corev1.ConditionStatus {
		return o.Status.Condition(duckv1.ConditionReady).Status
	})
	loop.Touch(sweep.Key{Kind: sugarKind, Namespace: c.Namespace, Name: brokerapi.SugarName})
	return loop.Controller(append(b.routing.Caches(), c.Brokers(), c.Triggers(), c.Services(), c.EndpointSlices(), c.ConfigMaps())...)
}

func (c *brokerController) sync(ctx context.Context, config *operatorv1alpha1.Millrace, key sweep.Key) error {
	switch {
	case key.Kind == brokerKind:
		return c.syncBroker(ctx, config, key)
	case key.Kind == triggerKind:
		return c.syncTrigger(ctx, config, key)
	case controller.IsManaged(config):
		return c.syncSugar(ctx)
	}
	return nil
}

// isAnothers reports whether a class is left to another controller.
func (c *brokerController) isAnothers(ctx context.Context, config *operatorv1alpha1.Millrace, class string) bool {
	if class == brokerapi.KafkaClass {
		return !components.Kafka.State(ctx, c.cluster, config).Active
	}
	return class != "" && !brokerapi.IsServed(class)
}
