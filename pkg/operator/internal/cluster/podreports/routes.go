package podreports

import (
	"context"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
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

// KafkaPart is a topic or a reader on Kafka.
func KafkaPart(id string) Part { return Part{"kafka", id} }

// Routers is Replicas for a caller that reads the given parts of the routes, and no channel.
func (f *Fleet) Routers(ctx context.Context, namespace string, parts ...Part) []Replica {
	f.Observe(ctx, namespace, parts...)
	return f.Replicas(ctx, namespace, routes.Key{})
}

// Observe has the caller woken when one of the parts changes on a pod of a namespace's dispatcher.
func (f *Fleet) Observe(ctx context.Context, namespace string, parts ...Part) {
	for _, part := range parts {
		f.groupOf(namespace).signals.Observe(ctx, topic{dispatcher: namespace, part: part})
	}
}

func changedParts(old, updated podstatus.Routes) []Part {
	parts := changedKeys(old.SuperStreams, updated.SuperStreams, SuperStreamPart)
	parts = append(parts, changedKeys(old.Kafka, updated.Kafka, KafkaPart)...)
	if old.Loaded != updated.Loaded {
		parts = append(parts, Loaded)
	}
	for name := range sets.KeySet(old.Buses).Union(sets.KeySet(updated.Buses)) {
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
