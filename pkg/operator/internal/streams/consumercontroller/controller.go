// Package consumercontroller serves SuperStreamConsumers: one Pod for each partition, and never a second.
package consumercontroller

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/openshift/library-go/pkg/controller/factory"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	rabbitmqv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/rabbitmq/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/gauges"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/watch"
	"github.com/millrace-dev/millrace/pkg/operator/internal/streams/rabbitmq"
)

// Name is the controller's name.
const Name = "consumer"

// The kinds of work in the loop. Lag has its own, so that a slow broker holds up no Pod.
const (
	consumerKind = "SuperStreamConsumer"
	lagKind      = "lag"
)

type consumer = rabbitmqv1alpha1.SuperStreamConsumer

type consumerController struct {
	cluster     *cluster.Cluster
	consumers   controller.Objects[*consumer]
	loop        controller.Loop
	subscribers subscribersOf
	lags        watch.Values[types.NamespacedName, *lags]
	memories    controller.Memories[memory]
}

// New returns the controller.
func New(ctx context.Context, c *cluster.Cluster) factory.Controller {
	return newController(ctx, c, askBroker(rabbitmq.NewFinder(ctx, c)))
}

func newController(ctx context.Context, c *cluster.Cluster, subscribers subscribersOf) factory.Controller {
	cc := &consumerController{
		cluster:     c,
		consumers:   controller.NewObjects(c, c.Consumers(), c.Millrace.RabbitmqV1alpha1().SuperStreamConsumers),
		subscribers: subscribers,
	}
	cc.loop = controller.NewLoop(c, Name, sweep.DefaultLimits, cc.sync)
	controller.Serve(ctx, cc.loop, consumerKind, c.Consumers(), func(o *consumer) corev1.ConditionStatus { return o.Status.Ready().Status })
	gauges.Lags(ctx, c.Consumers())
	return cc.loop.Controller(c.Consumers(), c.ConsumerPods(), c.CRDs(), c.Secrets(), c.Services())
}

func (c *consumerController) sync(ctx context.Context, config *operatorv1alpha1.Millrace, key sweep.Key) error {
	name := types.NamespacedName{Namespace: key.Namespace, Name: key.Name}
	if key.Kind == lagKind {
		return c.syncLag(ctx, config, name)
	}
	object, exists := c.consumers.Get(ctx, key.Namespace, key.Name)
	if !exists || object.DeletionTimestamp != nil {
		c.memories.Forget(key)
		return sweep.ErrGone
	}

	r := &run{consumerController: c, consumer: object, memory: c.memories.Of(key, object.UID), refusals: map[string]error{}}
	pods, notBefore := r.pods(ctx)
	for _, pod := range pods {
		if pod.DeletionTimestamp != nil && time.Since(pod.DeletionTimestamp.Time) < stuckAfter {
			sweep.After(ctx, time.Until(pod.DeletionTimestamp.Add(stuckAfter)))
		}
	}
	if controller.IsRemoved(config) {
		err := r.apply(ctx, observe(nil, pods, nil, time.Now()).plan())
		pods, _ = r.pods(ctx)
		return errors.Join(err, r.writeStatus(ctx, stalled(object, pods, reasons.Removed, "the operator's managementState is Removed")))
	}
	stream, reason, err := c.streamOf(ctx, object)
	if reason != "" {
		return r.writeStatus(ctx, stalled(object, pods, reason, err.Error()))
	} else if err != nil {
		return err
	}
	c.loop.Add(sweep.Key{Kind: lagKind, Namespace: key.Namespace, Name: key.Name})

	partitions := partitionsOf(object, stream.Status.Partitions)
	plan := observe(partitions, pods, notBefore, time.Now()).plan()
	sweep.After(ctx, plan.recheck)
	err = r.apply(ctx, plan)
	pods, _ = r.pods(ctx)
	status := computeStatus(object, observe(partitions, pods, notBefore, time.Now()), r.refusals, c.lags.Get(ctx, name))
	return errors.Join(err, r.writeStatus(ctx, status))
}

// streamOf returns a SuperStream that lists its partitions. An error with a reason is for status, and needs no retry.
func (c *consumerController) streamOf(ctx context.Context, object *consumer) (stream *rabbitmqv1alpha1.SuperStream, reason string, err error) {
	reference := object.Spec.SuperStreamReference
	name := types.NamespacedName{Namespace: cmp.Or(reference.Namespace, object.Namespace), Name: reference.Name}
	crd := kinds.SuperStream.CRD()
	if !c.cluster.Serves(ctx, crd) {
		return nil, reasons.SuperStreamNotFound, fmt.Errorf("the CRD %s is not installed; enable the component streams", crd)
	}
	if err := c.cluster.SuperStreams().Wait(ctx); err != nil {
		return nil, "", err
	}
	stream, exists := c.cluster.SuperStreams().Get(ctx, name.Namespace, name.Name)
	if !exists {
		return nil, reasons.SuperStreamNotFound, fmt.Errorf("the SuperStream %s does not exist; create it. Pods that run are left alone", name)
	}
	if len(stream.Status.Partitions) > 0 {
		return stream, "", nil
	}
	why := "see its conditions"
	switch {
	case c.cluster.IsForeignCRD(ctx, crd) && stream.Spec.RabbitmqClusterReference.ConnectionSecret != nil:
		why = "its CRD is the Messaging Topology Operator's, which serves no SuperStream with a connectionSecret; name a RabbitmqCluster, or enable the component streams"
	case name.Namespace == object.Namespace: // Another namespace's faults are its own business.
		why = cmp.Or(stream.Status.Ready().Message, why)
	}
	return nil, reasons.SuperStreamNotReady, fmt.Errorf("the SuperStream %s lists no partitions yet: %s", name, why)
}
