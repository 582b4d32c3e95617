package channelcontroller

import (
	"context"
	"fmt"
	"slices"

	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/routeplan"
)

// readBrokers returns the durable Brokers, and those that may have a former stream.
func (c *channelController) readBrokers(ctx context.Context, namespace string, past routeplan.Past, served []*operatorv1alpha1.DispatcherRoute) (map[string]routeplan.Broker, error) {
	stored := past.Stores(routes.BrokerKind)
	for _, route := range served {
		if key := routes.KeyOf(route); key.Kind == routes.BrokerKind && route.Spec.Bus != "" {
			stored = append(stored, key.Name)
		}
	}
	brokers := map[string]routeplan.Broker{}
	for _, name := range slices.Compact(slices.Sorted(slices.Values(stored))) {
		if broker, isRead := c.readBroker(ctx, routes.Key{Kind: routes.BrokerKind, Namespace: namespace, Name: name}); isRead {
			brokers[name] = broker
			continue
		}
		// Only the deletion of the Broker itself gives up its events.
		switch broker, err := c.routing.Broker(ctx, namespace, name); {
		case err != nil:
			return nil, err
		case broker == nil:
		case past.Digest == "":
			return nil, fmt.Errorf("broker/%s has stored events but no DispatcherRoute, so its Triggers are not known; see its conditions", name)
		default:
			brokers[name] = routeplan.Broker{IsUnknown: true}
		}
	}
	return brokers, nil
}

// readBroker reports false if a Broker's DispatcherRoute is missing or damaged. The Broker's controller writes it anew.
func (c *channelController) readBroker(ctx context.Context, key routes.Key) (routeplan.Broker, bool) {
	route, exists := c.cluster.DispatcherRoutes().Get(ctx, key.Namespace, key.ObjectName())
	if !exists || route.DeletionTimestamp != nil || routes.KeyOf(route) != key {
		return routeplan.Broker{}, false
	}
	broker, err := routeplan.BrokerOf(route)
	broker.Address = "http://" + c.cluster.ServiceHost(key.Namespace, route.Spec.Service)
	return broker, err == nil
}
