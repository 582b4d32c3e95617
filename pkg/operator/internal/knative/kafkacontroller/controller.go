// Package kafkacontroller reports on KafkaSources and KafkaSinks, and gives each sink an address. Their namespace's
// dispatcher serves them, and the channel controller runs that.
package kafkacontroller

import (
	"context"

	"github.com/openshift/library-go/pkg/controller/factory"
	corev1 "k8s.io/api/core/v1"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	eventingv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/eventing/v1alpha1"
	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	sourcesv1beta1 "github.com/millrace-dev/millrace/pkg/apis/sources/v1beta1"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/components"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/ducks"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/podreports"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/conditions"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/destination"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/ingress"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/kafkaroutes"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/routing"
)

// Name is the controller's name.
const Name = "kafka"

type kafkaController struct {
	cluster  *cluster.Cluster
	resolver destination.Resolver
	kafka    kafkaroutes.Reader
	ingress  ingress.Ingress
	sources  controller.Objects[*sourcesv1beta1.KafkaSource]
	sinks    controller.Objects[*eventingv1alpha1.KafkaSink]
}

// New returns the controller. Its watches of pods and of foreign kinds end with ctx.
func New(ctx context.Context, c *cluster.Cluster) factory.Controller {
	dispatchers := podreports.StartNamespaced(ctx, c)
	k := &kafkaController{
		cluster:  c,
		resolver: destination.Resolver{Cluster: c, Kinds: ducks.NewReader(ctx, c)},
		kafka:    kafkaroutes.NewReader(c, dispatchers),
		ingress:  ingress.New(c, dispatchers),
		sources:  controller.NewObjects(c, c.KafkaSources(), c.Millrace.SourcesV1beta1().KafkaSources),
		sinks:    controller.NewObjects(c, c.KafkaSinks(), c.Millrace.EventingV1alpha1().KafkaSinks),
	}
	loop := controller.NewLoop(c, Name, sweep.DefaultLimits, k.sync)
	controller.Serve(ctx, loop, kinds.KafkaSource.Kind, c.KafkaSources(), func(o *sourcesv1beta1.KafkaSource) corev1.ConditionStatus {
		return o.Status.Condition(duckv1.ConditionReady).Status
	})
	controller.Serve(ctx, loop, kinds.KafkaSink.Kind, c.KafkaSinks(), func(o *eventingv1alpha1.KafkaSink) corev1.ConditionStatus {
		return o.Status.Condition(duckv1.ConditionReady).Status
	})
	return loop.Controller(append(routing.NewReader(c, dispatchers).Caches(), c.KafkaSources(), c.KafkaSinks(), c.Services(), c.Secrets())...)
}

func (c *kafkaController) sync(ctx context.Context, config *operatorv1alpha1.Millrace, key sweep.Key) error {
	if key.Kind == kinds.KafkaSink.Kind {
		return c.syncSink(ctx, config, key)
	}
	return c.syncSource(ctx, config, key)
}

// refusal returns a False condition if no dispatcher can serve a namespace's objects, and otherwise nothing.
func (c *kafkaController) refusal(ctx context.Context, config *operatorv1alpha1.Millrace, conditionType, namespace string) []duckv1.Condition {
	switch channels := components.Channels.State(ctx, c.cluster, config); {
	case controller.IsRemoved(config):
		return []duckv1.Condition{conditions.False(conditionType, reasons.Removed, "the operator's managementState is Removed")}
	case namespace == c.cluster.Namespace:
		return []duckv1.Condition{conditions.False(conditionType, reasons.Unsupported,
			"this needs its namespace's own dispatcher, which the operator's namespace cannot have; use another namespace")}
	case !channels.Active:
		return []duckv1.Condition{conditions.False(conditionType, reasons.NoDispatcher, "this needs the component channels: %s", channels.Message)}
	}
	return nil
}
