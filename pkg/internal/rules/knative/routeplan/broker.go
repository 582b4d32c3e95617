package routeplan

import (
	"fmt"

	"k8s.io/apimachinery/pkg/util/sets"

	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/channelapi"
)

// Broker is a Broker and its Triggers.
type Broker struct {
	// Bus is "" for one that stores nothing.
	Bus       string
	Retention routes.Retention
	Triggers  []routes.Subscription
	// Address is its URL, which takes the replies to the events of a former stream.
	Address string
	// IsUnknown means that the Broker exists, but the rest cannot be read. Its streams then stay listed as they are.
	IsUnknown bool
}

// BrokerOf reads a Broker's DispatcherRoute. It leaves Address empty.
func BrokerOf(route *operatorv1alpha1.DispatcherRoute) (Broker, error) {
	decoded, err := routes.DecodeBroker(route.Spec.Broker)
	if err != nil {
		return Broker{}, fmt.Errorf("dispatcherroute/%s: %w", route.Name, err)
	}
	retention, _ := channelapi.RetentionOf(route) // The Broker's status has the error.
	return Broker{Bus: route.Spec.Bus, Retention: retention, Triggers: decoded.Triggers}, nil
}

func (in Inputs) brokersOn(bus string) []routes.Channel {
	streams := in.Past.storesOn(bus, routes.BrokerKind)
	for name, broker := range in.Brokers {
		isListed := in.listedBroker(bus, name).Name != ""
		if broker.Bus == bus || broker.IsUnknown && isListed {
			streams.Insert(name)
		} else if broker.IsUnknown {
			streams.Delete(name)
		}
	}
	var brokers []routes.Channel
	for _, name := range sets.List(streams) {
		route := in.listedBroker(bus, name)
		switch broker, exists := in.Brokers[name]; {
		case !exists:
			route = routes.Channel{Name: name, Phase: routes.Discarded}
		case !broker.IsUnknown:
			if route = storeOf(name, broker.Bus == bus, broker.Retention, broker.Triggers, route); route.Phase == routes.Draining {
				route.Address = broker.Address
			}
		}
		brokers = append(brokers, route)
	}
	return brokers
}

func (in Inputs) listedBroker(bus, name string) routes.Channel {
	return find(in.Past.listed(bus).Brokers, func(broker routes.Channel) bool { return broker.Name == name })
}
