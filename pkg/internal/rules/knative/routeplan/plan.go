// Package routeplan decides what a namespace's routes are. It uses no client and no clock.
package routeplan

import (
	"maps"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/base/keys"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/argospec"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/channelapi"
)

// Inputs is all that a document follows from. What is left out counts as deleted, so none of it may come from a failed read.
type Inputs struct {
	Past Past
	// Channels and Brokers have, by name, the durable ones and those that Past.Stores names. Others do no harm.
	Channels map[string]Channel
	Brokers  map[string]Broker
	// Sources has, by name, those that Subscriptions name.
	Sources map[string]Source
	// Buses has those of BusNames that exist.
	Buses        map[string]Bus
	SuperStreams []routes.SuperStream
}

// Channel is an InMemoryChannel and the Subscriptions that lead to it.
type Channel struct {
	*messagingv1.InMemoryChannel

	Subscriptions []*messagingv1.Subscription
	// Entries has the destinations of those that resolve. The events of the others wait.
	Entries map[types.UID]*duckv1.SubscriberSpec
	// Edited is when the entries that are new in spec.subscribers were written, if Past.LacksEntry.
	Edited time.Time
}

// Source is an EventSource as a channel.
type Source struct {
	// Bus is "" when the EventSource does not exist.
	Bus string
	// Since is when it came to Bus. What it left there before has been delivered.
	Since time.Time
	// Settled means that its pods have long published to Bus alone, so a backlog on a former bus would have been reported.
	Settled       bool
	Subscriptions []routes.Subscription
}

// Bus is how to reach an EventBus.
type Bus struct {
	Config eventsv1alpha1.BusConfig
	// Secrets has, by name, those of KeysOf that exist.
	Secrets map[string]*corev1.Secret
}

// KeysOf returns the Secret keys that a bus's clients need.
func KeysOf(config eventsv1alpha1.BusConfig) []keys.Ref {
	return argospec.FindReferences(new(check.Findings).At(""), config).Keys
}

// BusNames returns, in order, the buses that Plan asks about. It does not read Buses.
func (in Inputs) BusNames() []string {
	names := in.Past.buses()
	for _, channel := range in.Channels {
		names.Insert(channelapi.BusOf(channel))
	}
	for _, broker := range in.Brokers {
		names.Insert(broker.Bus)
	}
	for _, source := range in.Sources {
		names.Insert(source.Bus)
	}
	return slices.Sorted(maps.Keys(names.Delete("")))
}

// Plan returns the next document.
func Plan(in Inputs) routes.Document {
	document := routes.Document{SuperStreams: in.SuperStreams}
	used := in.Past.buses()
	for _, name := range in.BusNames() {
		access, exists := in.Buses[name]
		// Nothing can be on a bus that has never been usable, so there would be nothing to tidy either.
		if !exists || access.Config == (eventsv1alpha1.BusConfig{}) && !used.Has(name) {
			continue
		}
		bus := routes.Bus{Name: name, Config: access.Config, Keys: access.values(in.Past.listed(name).Keys), Sources: in.sourcesOn(name)}
		bus.Channels, bus.Brokers = in.channelsOn(name), in.brokersOn(name)
		if !isEmpty(bus) || used.Has(name) && !in.Past.isCleared(name) {
			document.Buses = append(document.Buses, bus)
		}
	}
	return document
}

func isEmpty(bus routes.Bus) bool { return len(bus.Channels)+len(bus.Brokers)+len(bus.Sources) == 0 }

// values returns the values of the bus's Secret keys. A key that has gone keeps its last value, as in a mounted Secret.
func (b Bus) values(last map[string]string) map[string]string {
	values := map[string]string{}
	for _, ref := range KeysOf(b.Config) {
		path := ref.Name + "/" + ref.Key
		if secret := b.Secrets[ref.Name]; secret != nil && secret.Data[ref.Key] != nil {
			values[path] = string(secret.Data[ref.Key])
		} else if value, known := last[path]; known {
			values[path] = value
		}
	}
	return values
}

func (in Inputs) channelsOn(bus string) []routes.Channel {
	streams := in.Past.storesOn(bus, routes.ChannelKind)
	for name, channel := range in.Channels {
		if channelapi.BusOf(channel) == bus && channel.DeletionTimestamp == nil {
			streams.Insert(name)
		}
	}
	var channels []routes.Channel
	for _, name := range slices.Sorted(maps.Keys(streams)) {
		route := routes.Channel{Name: name, Phase: routes.Discarded}
		if channel, exists := in.Channels[name]; exists && channel.DeletionTimestamp == nil {
			retention, _ := channelapi.RetentionOf(channel) // The channel's status has the error.
			route = storeOf(name, channelapi.BusOf(channel) == bus, retention, channel.routes(in.Past.Document), in.Past.listed(bus).Store(name))
		}
		channels = append(channels, route)
	}
	return channels
}

// storeOf returns the route of a stream whose channel or Broker exists, given how it is listed on its bus now.
func storeOf(name string, isOpen bool, retention routes.Retention, readers []routes.Subscription, listed routes.Channel) routes.Channel {
	route := routes.Channel{Name: name, Phase: routes.Draining, Retention: retention, Subscriptions: withOrigins(readers, listed.Subscriptions, nil, time.Time{})}
	if isOpen {
		route.Phase = routes.Open
	}
	return route
}

// sourcesOn returns the sources to list on a bus. One that has moved stays until its events there are delivered, and one
// that no longer exists stays for as long as Subscriptions name it.
func (in Inputs) sourcesOn(bus string) []routes.Source {
	var sources []routes.Source
	for _, name := range slices.Sorted(maps.Keys(in.Sources)) {
		source := in.Sources[name]
		var since time.Time
		if source.Bus == bus {
			since = source.Since
		} else if !in.Past.hadSource(bus, name, source) || source.Settled && in.Past.hasDelivered(bus, source) {
			continue
		}
		listed := sourceIn(in.Past.listed(bus), name).Subscriptions
		sources = append(sources, routes.Source{Name: name, Subscriptions: withOrigins(source.Subscriptions, listed, in.Past.readersOf(name), since)})
	}
	return sources
}
