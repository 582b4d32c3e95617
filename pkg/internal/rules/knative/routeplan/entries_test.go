package routeplan

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
)

func TestAnEntryKeepsItsPositionThroughEditsOfItselfAndOfTheOthers(t *testing.T) {
	type entry = duckv1.SubscriberSpec
	c := channelOn("one")
	c.Name = "c"
	in := Inputs{Channels: map[string]Channel{"c": c}, Buses: map[string]Bus{"one": jetStream}}
	// The last release stored a position under this ID.
	stored := podstatus.Digest([]byte("http://b "))
	require.NoError(t, json.Unmarshal([]byte(`{"buses": [{"name": "one", "channels": [{"name": "c", "phase": "Open",
		"subscriptions": [{"id": "`+stored+`", "name": "`+stored+`", "entry": {"subscriberUri": "http://b"}}]}]}]}`), &in.Past.Document))

	twin := entry{SubscriberURI: "http://b", Delivery: &duckv1.DeliverySpec{Format: duckv1.FormatJSON}}
	for _, list := range [][]entry{
		{{SubscriberURI: "http://a"}, {SubscriberURI: "http://b"}},
		{twin, {SubscriberURI: "http://b"}},
		{{SubscriberURI: "http://b"}},
		{{Name: "b", SubscriberURI: "http://b", ReplyURI: "http://replies"}},
		{{Name: "b", SubscriberURI: "http://moved"}},
		{{Name: "b", SubscriberURI: "http://b"}, {Name: "b", SubscriberURI: "http://moved"}},
		{{Name: "renamed", SubscriberURI: "http://moved"}},
	} {
		c.Spec.Subscribers = list
		assert.Equal(t, len(list) > 1, in.Past.LacksEntry(c.InMemoryChannel), list)
		in.Past.Document = Plan(in)
		byID := map[string]entry{}
		for _, s := range in.Past.Document.Buses[0].Channels[0].Subscriptions {
			byID[s.ID] = *s.Entry
		}
		assert.Len(t, byID, len(list))
		assert.Equal(t, list[len(list)-1], byID[stored])
		assert.Equal(t, in.Past.Document, Plan(in))
	}
}
