// Package channelcontroller serves InMemoryChannels and Channels, and runs the dispatchers of the namespaces that need their own.
package channelcontroller

import (
	"context"
	"slices"

	"github.com/openshift/library-go/pkg/controller/factory"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/types"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/ducks"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/podreports"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/owned"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/watch"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/destination"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/ingress"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/kafkaroutes"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/operand"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/routing"
	"github.com/millrace-dev/millrace/pkg/operator/internal/streams/rabbitmq"
)

// Name is the controller's name.
const Name = "channel"

// The kinds of work in the loop.
const (
	inMemoryChannelKind = "InMemoryChannel"
	channelKind         = "Channel"
	dispatcherKind      = "dispatcher"
)

type channelController struct {
	cluster  *cluster.Cluster
	kinds    *ducks.Reader
	resolver destination.Resolver
	fleet    *podreports.Fleet
	ingress  ingress.Ingress
	routing  routing.Reader
	streams  *rabbitmq.Routes
	kafka    *kafkaroutes.Routes

	inMemoryChannels controller.Objects[*messagingv1.InMemoryChannel]
	channels         controller.Objects[*messagingv1.Channel]

	workload        operand.Workload
	serviceAccounts owned.Kind[*corev1.ServiceAccount]
	roleBindings    owned.Kind[*rbacv1.RoleBinding]
	routeSecrets    owned.Editor[*corev1.Secret]
	// draining marks the channels that have a former stream.
	draining watch.Values[types.NamespacedName, bool]
	// applyFailures tells a namespace's channels why their dispatcher could not be applied.
	applyFailures watch.Values[string, applyFailure]
}

// New returns the controller. Its watches of pods and of foreign kinds end with ctx.
func New(ctx context.Context, c *cluster.Cluster) factory.Controller {
	messaging, reader, dispatchers := c.Millrace.MessagingV1(), ducks.NewReader(ctx, c), podreports.Start(ctx, c)
	ch := &channelController{
		cluster:  c,
		kinds:    reader,
		resolver: destination.Resolver{Cluster: c, Kinds: reader},
		fleet:    dispatchers,
		ingress:  ingress.New(c, dispatchers),
		routing:  routing.NewReader(c, dispatchers),

		inMemoryChannels: controller.NewObjects(c, c.InMemoryChannels(), messaging.InMemoryChannels),
		channels:         controller.NewObjects(c, c.Channels(), messaging.Channels),

		workload:        operand.NewWorkload(c),
		serviceAccounts: owned.ServiceAccounts(c.Kube, c.ServiceAccounts()),
		roleBindings:    owned.RoleBindings(c.Kube, c.RoleBindings()),
		routeSecrets:    owned.Secrets(c.Kube, c.RouteSecrets()),
	}

	loop := controller.NewLoop(c, Name, sweep.DefaultLimits, ch.sync)
	controller.Serve(ctx, loop, inMemoryChannelKind, c.InMemoryChannels(), func(o *messagingv1.InMemoryChannel) corev1.ConditionStatus {
		return o.Status.Condition(duckv1.ConditionReady).Status
	})
	controller.Serve(ctx, loop, channelKind, c.Channels(), func(o *messagingv1.Channel) corev1.ConditionStatus {
		return o.Status.Condition(duckv1.ConditionReady).Status
	})
	ch.followDispatchers(ctx, loop.Loop)

	return loop.Controller(append(slices.Concat(ch.workload.Caches(), ch.routing.Caches()), c.InMemoryChannels(), c.Channels(), c.Subscriptions(), c.DispatcherRoutes(),
		c.EndpointSlices(), c.ServiceAccounts(), c.RoleBindings(), c.ConfigMaps(), c.Secrets(), c.LimitRanges())...)
}

func (c *channelController) sync(ctx context.Context, config *operatorv1alpha1.Millrace, key sweep.Key) error {
	switch key.Kind {
	case inMemoryChannelKind:
		return c.syncInMemoryChannel(ctx, config, key)
	case channelKind:
		return c.syncChannel(ctx, config, key)
	default:
		return c.syncDispatcher(ctx, config, key.Namespace)
	}
}
