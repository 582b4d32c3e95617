// Package subscriptioncontroller resolves Subscriptions and keeps each channel's spec.subscribers equal to them.
//
// A channel's list is one piece of work, rebuilt whole from the Subscriptions. Each Subscription is
// another, which only reads that list. So concurrent Subscriptions cannot overwrite each other's entries.
package subscriptioncontroller

import (
	"context"

	"github.com/openshift/library-go/pkg/controller/factory"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/tools/cache"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/rules/health/readerstatus"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/ducks"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/podreports"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/watch"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/destination"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/routing"
)

// Name is the controller's name.
const Name = "subscription"

// subscriptionKind marks a Subscription's key. A channel's has "Kind.group".
const subscriptionKind = "Subscription"

type subscriptionController struct {
	cluster       *cluster.Cluster
	kinds         *ducks.Reader
	resolver      destination.Resolver
	routing       routing.Reader
	subscriptions controller.Objects[*messagingv1.Subscription]
	loop          controller.Loop
	// listErrors tells a Subscription why its entry could not be written or removed.
	listErrors watch.Values[cache.ObjectName, string]
	readers    controller.Memories[readerstatus.Memory]
}

// New returns the controller. Its watches of pods and of foreign kinds end with ctx.
func New(ctx context.Context, c *cluster.Cluster) factory.Controller {
	reader, dispatchers := ducks.NewReader(ctx, c), podreports.StartNamespaced(ctx, c)
	s := &subscriptionController{
		cluster:       c,
		kinds:         reader,
		resolver:      destination.Resolver{Cluster: c, Kinds: reader},
		routing:       routing.NewReader(c, dispatchers),
		subscriptions: controller.NewObjects(c, c.Subscriptions(), c.Millrace.MessagingV1().Subscriptions),
	}
	s.loop = controller.NewLoop(c, Name, sweep.DefaultLimits, s.sync)
	controller.Serve(ctx, s.loop, subscriptionKind, c.Subscriptions(), func(o *messagingv1.Subscription) corev1.ConditionStatus {
		return o.Status.Condition(duckv1.ConditionReady).Status
	})
	sweep.Follow(ctx, s.loop.Loop, kinds.InMemoryChannel.GroupKind().String(), c.InMemoryChannels())

	return s.loop.Controller(append(s.routing.Caches(), c.Subscriptions(), c.InMemoryChannels(), c.Channels(), c.Services())...)
}

func (c *subscriptionController) sync(ctx context.Context, config *operatorv1alpha1.Millrace, key sweep.Key) error {
	switch {
	case key.Kind == subscriptionKind:
		return c.syncSubscription(ctx, config, key)
	case controller.IsManaged(config):
		return c.syncList(ctx, key)
	}
	return nil
}
