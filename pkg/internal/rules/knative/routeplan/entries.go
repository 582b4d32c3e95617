package routeplan

import (
	"cmp"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/channelapi"
)

// RoutesOfEntries returns, by index, the routes of a channel's entries that were written by hand.
// One that the document in force has keeps its ID, and so its position, through an edit of itself or of the others.
func RoutesOfEntries(inForce routes.Document, channel *messagingv1.InMemoryChannel) map[int]routes.Subscription {
	var listedIDs []string
	var before, after []channelapi.Identity
	for _, bus := range inForce.Buses {
		for _, s := range bus.Store(channel.Name).Subscriptions {
			if s.Entry != nil && s.Entry.UID == "" && !slices.Contains(listedIDs, s.ID) {
				listedIDs, before = append(listedIDs, s.ID), append(before, channelapi.IdentityOf(*s.Entry))
			}
		}
	}
	for _, entry := range channel.Spec.Subscribers {
		after = append(after, channelapi.IdentityOf(entry))
	}
	was, taken := channelapi.Match(before, after), sets.New[string]()
	for _, i := range was {
		taken.Insert(listedIDs[i])
	}

	byHand := map[int]routes.Subscription{}
	for i, entry := range channel.Spec.Subscribers {
		if entry.UID != "" {
			continue
		}
		id := channelapi.EntryID(entry)
		for taken.Has(id) {
			id = podstatus.Digest([]byte(id + after[i].Digest()))
		}
		if listed, isListed := was[i]; isListed {
			id = listedIDs[listed]
		}
		taken.Insert(id)
		byHand[i] = routes.Subscription{ID: id, Name: cmp.Or(entry.Name, id), Entry: &entry}
	}
	return byHand
}

// LacksEntry reports whether a channel has an entry, written by hand, that is new to a store of the document in force.
func (p Past) LacksEntry(channel *messagingv1.InMemoryChannel) bool {
	for _, route := range RoutesOfEntries(p.Document, channel) {
		for _, bus := range p.Document.Buses {
			store := bus.Store(channel.Name)
			if store.Name != "" && !slices.ContainsFunc(store.Subscriptions, func(s routes.Subscription) bool { return s.ID == route.ID }) {
				return true
			}
		}
	}
	return false
}
