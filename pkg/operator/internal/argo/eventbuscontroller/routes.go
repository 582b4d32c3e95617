package eventbuscontroller

import (
	"context"
	"time"

	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/channelapi"
	"github.com/millrace-dev/millrace/pkg/operator/internal/argo"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/routing"
)

// rebuild is how long a dispatcher's routes are given to come back after someone has deleted them.
const rebuild = 10 * time.Second

// routedUsers lists the channels, Brokers and Subscriptions that have events on a bus. Each is checked against its object,
// so that routes which nobody keeps up any more cannot hold a namespace's deletion.
func (c *busController) routedUsers(ctx context.Context, bus *argo.Object) []string {
	namespace := bus.GetNamespace()
	document, readable := routing.ReadSecret(ctx, c.cluster, namespace).Document()
	_, dispatched := c.cluster.Deployments().Get(ctx, namespace, names.Dispatcher)
	if !readable && !dispatched || namespace == c.cluster.Namespace ||
		!c.cluster.Serves(ctx, kinds.InMemoryChannel.CRD(), kinds.Subscription.CRD()) {
		return nil
	}

	var users []string
	for _, imc := range c.cluster.InMemoryChannels().List(ctx, cluster.ByScope, namespace) {
		if channelapi.BusOf(imc) == bus.GetName() && imc.DeletionTimestamp == nil {
			users = append(users, "inmemorychannel/"+imc.Name)
		}
	}
	for _, listed := range document.Buses {
		if listed.Name == bus.GetName() {
			users = append(users, c.liveUsers(ctx, namespace, listed)...)
		}
	}
	awaitsRoutes := len(users) == 0 && !readable && sweep.Hold(ctx, rebuild)
	if awaitsRoutes {
		users = append(users, "deployment/"+names.Dispatcher)
	}
	return users
}

func (c *busController) liveUsers(ctx context.Context, namespace string, bus routes.Bus) []string {
	var users []string
	for _, channel := range bus.Channels {
		if imc, exists := c.cluster.InMemoryChannels().Get(ctx, namespace, channel.Name); exists && imc.DeletionTimestamp == nil && channel.Phase != routes.Discarded {
			users = append(users, "inmemorychannel/"+channel.Name)
		}
	}
	for _, route := range bus.Brokers {
		// A Broker that cannot be read may exist.
		if broker, err := routing.NewReader(c.cluster, nil).Broker(ctx, namespace, route.Name); (broker != nil || err != nil) && route.Phase != routes.Discarded {
			users = append(users, "broker/"+route.Name)
		}
	}
	for _, source := range bus.Sources {
		for _, route := range source.Subscriptions {
			if s, exists := c.cluster.Subscriptions().Get(ctx, namespace, route.Name); exists && s.DeletionTimestamp == nil && string(s.UID) == route.ID {
				users = append(users, "subscription/"+s.Name)
			}
		}
	}
	return users
}
