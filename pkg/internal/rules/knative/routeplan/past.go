package routeplan

import (
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
)

// Past is what is known of the streams and positions that earlier documents have left on the buses.
type Past struct {
	// Document is the one in force. Its Digest is "" when there is none, or it has been lost.
	Document routes.Document
	Digest   string
	// Reports has one for each pod of the dispatcher.
	Reports []podstatus.Routes
}

// Stores returns, in order, the names of the channels, or of the Brokers, that may have a stream on some bus.
func (p Past) Stores(kind routes.Kind) []string {
	stores := sets.New[string]()
	for bus := range p.buses() {
		stores = stores.Union(p.storesOn(bus, kind))
	}
	return sets.List(stores)
}

func (p Past) storesOn(bus string, kind routes.Kind) sets.Set[string] {
	stores := sets.New[string]()
	for name := range p.streamsOn(bus) {
		if key := routes.ParseQualifiedName("", name); key.Kind == kind {
			stores.Insert(key.Name)
		}
	}
	return stores
}

// HasMoved reports whether the document in force has a source on another bus than the given one.
func (p Past) HasMoved(source, bus string) bool {
	return slices.ContainsFunc(p.Document.Buses, func(b routes.Bus) bool { return b.Name != bus && lists(b, source) })
}

// Draining returns the IDs of the Subscriptions and Triggers whose reports decide when a former store is left.
func (p Past) Draining() (ids []string) {
	for _, bus := range p.Document.Buses {
		for _, store := range bus.Stores() {
			if store.Phase != routes.Draining {
				continue
			}
			for _, s := range store.Subscriptions {
				ids = append(ids, s.ID)
			}
		}
	}
	return ids
}

func lists(bus routes.Bus, source string) bool { return sourceIn(bus, source).Name != "" }

func sourceIn(bus routes.Bus, name string) routes.Source {
	return find(bus.Sources, func(s routes.Source) bool { return s.Name == name })
}

func (p Past) listed(bus string) routes.Bus {
	return find(p.Document.Buses, func(b routes.Bus) bool { return b.Name == bus })
}

// find returns the first element that matches, or the zero value.
func find[T any](list []T, matches func(T) bool) (found T) {
	if i := slices.IndexFunc(list, matches); i >= 0 {
		return list[i]
	}
	return found
}

// readersOf returns a source's Subscriptions on every bus.
func (p Past) readersOf(source string) (all []routes.Subscription) {
	for _, bus := range p.Document.Buses {
		all = append(all, sourceIn(bus, source).Subscriptions...)
	}
	return all
}

func (p Past) buses() sets.Set[string] {
	buses := sets.New[string]()
	for _, bus := range p.Document.Buses {
		buses.Insert(bus.Name)
	}
	for _, report := range p.Reports {
		for name, bus := range report.Buses {
			// A pod goes on naming a cleared bus until it has the document without it, which must not bring that bus back.
			if p.Digest == "" || len(bus.Stores)+len(bus.Subscriptions) > 0 {
				buses.Insert(name)
			}
		}
	}
	return buses
}

// tidied returns the report of an active pod that has carried out the document in force.
func (p Past) tidied(bus string) (podstatus.Bus, bool) {
	for _, report := range p.Reports {
		if reported := report.Buses[bus]; reported.Active && p.Digest != "" && reported.Tidied == p.Digest {
			return reported, true
		}
	}
	return podstatus.Bus{}, false
}

// streamsOn returns, by qualified name, the channels and Brokers that may have a stream on a bus, or events set aside from a stream that is gone.
func (p Past) streamsOn(bus string) sets.Set[string] {
	if reported, tidied := p.tidied(bus); tidied {
		streams := sets.KeySet(reported.Stores)
		for name, store := range p.listed(bus).Stores() {
			if slices.ContainsFunc(store.Subscriptions, func(s routes.Subscription) bool { return hasSetAside(p.position(bus, s.ID)) }) {
				streams.Insert(name)
			}
		}
		return streams
	}
	streams := sets.New[string]()
	for name := range p.listed(bus).Stores() {
		streams.Insert(name)
	}
	for _, report := range p.Reports {
		streams = streams.Union(sets.KeySet(report.Buses[bus].Stores))
	}
	return streams
}

// isCleared reports whether nothing of this namespace's is left on a bus.
func (p Past) isCleared(bus string) bool {
	reported, tidied := p.tidied(bus)
	return tidied && len(reported.Stores) == 0 && isEmpty(p.listed(bus))
}

func (p Past) hadSource(bus, name string, source Source) bool {
	if p.Digest != "" {
		return lists(p.listed(bus), name)
	}
	for _, report := range p.Reports {
		for _, s := range source.Subscriptions {
			if _, served := report.Buses[bus].Subscriptions[s.ID]; served {
				return true
			}
		}
	}
	return false
}

// hasDelivered reports whether every Subscription of a source is known to have no unfinished event on a bus.
func (p Past) hasDelivered(bus string, source Source) bool {
	_, tidied := p.tidied(bus)
	return tidied && !slices.ContainsFunc(source.Subscriptions, func(s routes.Subscription) bool {
		position := p.position(bus, s.ID)
		return !position.Partitions.IsWhole() || position.Loaded == "" || position.Fault != "" || position.Unfinished() > 0 || hasSetAside(position)
	})
}

// position returns what all pods together say of a Subscription on a bus.
func (p Past) position(bus, id string) podstatus.Subscription {
	var reports []podstatus.Subscription
	for _, report := range p.Reports {
		if reported, serves := report.Buses[bus].Subscriptions[id]; serves {
			reports = append(reports, reported)
		}
	}
	return podstatus.MergeSubscriptions(reports...)
}

func hasSetAside(s podstatus.Subscription) bool { return s.Failed.Count+s.Held.Count > 0 }
