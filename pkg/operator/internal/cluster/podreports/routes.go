package podreports

import (
	"context"
	"maps"

	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
)

// Part is a piece of what a namespace dispatcher's pods say of their routes.
type Part struct{ kind, name string }

// The parts that have no name.
var (
	// Loaded is the digest of the document that each pod serves.
	Loaded = Part{kind: "loaded"}
	// Upkeep is, for every bus, who is active, what it has tidied, and which stores there are.
	Upkeep = Part{kind: "upkeep"}
)

// BusPart is a bus's Fault and Active.
func BusPart(name string) Part { return Part{"bus", name} }

// StorePart is a channel's store, on any bus.
func StorePart(channel string) Part { return Part{"store", channel} }

// SubscriptionPart is a Subscription, on any bus.
func SubscriptionPart(id string) Part { return Part{"subscription", id} }

// SuperStreamPart is a SuperStream.
func SuperStreamPart(name string) Part { return Part{"superstream", name} }

// Router is what one pod says of its routes. The maps must not be changed.
type Router struct {
	podstatus.Routes

	Pod string
	// Answers is false when the pod's status cannot be read. Routes is then empty.
	Answers bool
}

// Routers returns the same pods as Replicas, by name. The caller is woken when they come, go or fall silent, and
// when one of the given parts changes.
func (f *Fleet) Routers(ctx context.Context, namespace string, parts ...Part) []Router {
	f.Observe(ctx, namespace, parts...)
	var routers []Router
	f.groupOf(namespace).visit(ctx, namespace, func(pod string, p *poller) {
		router := Router{Pod: pod, Answers: p != nil}
		if p != nil {
			router.Routes = p.routes
		}
		routers = append(routers, router)
	})
	return routers
}

// Observe has the caller woken when one of the parts changes on a pod of a namespace's dispatcher.
func (f *Fleet) Observe(ctx context.Context, namespace string, parts ...Part) {
	for _, part := range parts {
		f.groupOf(namespace).signals.Observe(ctx, topic{dispatcher: namespace, part: part})
	}
}

func changedParts(old, updated podstatus.Routes) []Part {
	parts := changedKeys(old.SuperStreams, updated.SuperStreams, SuperStreamPart)
	if old.Loaded != updated.Loaded {
		parts = append(parts, Loaded)
	}
	buses := map[string]podstatus.Bus{}
	maps.Copy(buses, old.Buses)
	maps.Copy(buses, updated.Buses)
	for name := range buses {
		was, known := old.Buses[name]
		is, stays := updated.Buses[name]
		stores := changedKeys(was.Stores, is.Stores, StorePart)
		if known != stays || was.Active != is.Active || was.Tidied != is.Tidied || len(stores) > 0 {
			parts = append(parts, Upkeep)
		}
		if known != stays || was.Active != is.Active || was.Fault != is.Fault {
			parts = append(parts, BusPart(name))
		}
		parts = append(append(parts, stores...), changedKeys(was.Subscriptions, is.Subscriptions, SubscriptionPart)...)
	}
	return parts
}

func changedKeys[V comparable](old, updated map[string]V, partOf func(string) Part) []Part {
	var parts []Part
	for key, was := range old {
		if is, stays := updated[key]; !stays || is != was {
			parts = append(parts, partOf(key))
		}
	}
	for key := range updated {
		if _, known := old[key]; !known {
			parts = append(parts, partOf(key))
		}
	}
	return parts
}
