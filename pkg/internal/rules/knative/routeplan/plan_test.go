package routeplan

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

var jetStream = Bus{Config: eventsv1alpha1.BusConfig{JetStream: &eventsv1alpha1.JetStreamConfig{
	URL: "nats://bus", AccessSecret: &corev1.SecretKeySelector{LocalObjectReference: corev1.LocalObjectReference{Name: "access"}, Key: "auth"},
}}}

func channelOn(bus string, subscriptions ...string) Channel {
	c := Channel{InMemoryChannel: &messagingv1.InMemoryChannel{ObjectMeta: metav1.ObjectMeta{Annotations: map[string]string{names.BusAnnotation: bus}}}}
	for _, name := range subscriptions {
		c.Subscriptions = append(c.Subscriptions, &messagingv1.Subscription{ObjectMeta: metav1.ObjectMeta{Name: name, UID: types.UID(name)}})
	}
	return c
}

func digestOf(t *testing.T, document routes.Document) string {
	t.Helper()
	text, err := json.Marshal(document)
	require.NoError(t, err)
	return podstatus.Digest(text)
}

func TestEveryLiveSubscriptionIsListedWhetherOrNotItCanBeDelivered(t *testing.T) {
	c := channelOn("one", "resolved", "no-entry", "deleted", "bad-key", "elsewhere")
	c.Subscriptions[2].DeletionTimestamp = new(metav1.Now())
	c.Subscriptions[3].Annotations = map[string]string{kinds.PartitionKeyAnnotation: "#"}
	c.Subscriptions[4].Spec.Channel.Namespace = "other"
	byHand := duckv1.SubscriberSpec{Name: "by-hand", SubscriberURI: "http://sink"}
	c.Spec.Subscribers = []duckv1.SubscriberSpec{{UID: "resolved"}, {UID: "deleted"}, {UID: "bad-key"}, {UID: "stale"}, {UID: "no-entry"}, byHand, byHand}
	c.Entries = map[types.UID]*duckv1.SubscriberSpec{"resolved": {}, "deleted": {}, "bad-key": {}}

	c.Name = "c"
	in := Inputs{Channels: map[string]Channel{"c": c}, Buses: map[string]Bus{"one": jetStream}}
	listed := Plan(in).Buses[0].Channels[0].Subscriptions
	deliverable := map[string]bool{}
	for _, route := range listed {
		deliverable[route.Name] = route.Entry != nil
	}
	assert.Equal(t, map[string]bool{"resolved": true, "by-hand": true, "no-entry": false, "bad-key": false}, deliverable)
	assert.Len(t, listed, 5)

	slices.Reverse(c.Subscriptions)
	slices.Reverse(c.Spec.Subscribers)
	assert.Equal(t, listed, Plan(in).Buses[0].Channels[0].Subscriptions)
}

func TestOnlyAnActivePodThatHasTheLatestRoutesEndsADrain(t *testing.T) {
	in := Inputs{Channels: map[string]Channel{"c": channelOn("")}, Buses: map[string]Bus{"one": jetStream}}
	in.Past = Past{Digest: "now", Document: routes.Document{Buses: []routes.Bus{{Name: "one", Channels: []routes.Channel{{Name: "c", Phase: routes.Draining}}}}}}
	streams := func(report podstatus.Bus) []routes.Channel {
		in.Past.Reports = []podstatus.Routes{{Buses: map[string]podstatus.Bus{"one": report}}}
		return Plan(in).Buses[0].Channels
	}
	assert.Len(t, streams(podstatus.Bus{Active: true, Tidied: "before"}), 1)
	assert.Len(t, streams(podstatus.Bus{Tidied: "now"}), 1)
	assert.Len(t, streams(podstatus.Bus{Active: true, Tidied: "now", Stores: map[string]podstatus.Store{"c": {}}}), 1)
	assert.Empty(t, streams(podstatus.Bus{Active: true, Tidied: "now"}))
}

func TestAKeyKeepsItsLastValueWhileItsSecretIsMissing(t *testing.T) {
	in := Inputs{Channels: map[string]Channel{"c": channelOn("one")}, Buses: map[string]Bus{"one": jetStream}}
	in.Past.Document.Buses = []routes.Bus{{Name: "one", Keys: map[string]string{"access/auth": "last", "former/key": "unused"}}}
	assert.Equal(t, map[string]string{"access/auth": "last"}, Plan(in).Buses[0].Keys)
}

// world is a dispatcher that carries documents out late, and the streams that it has made.
type world struct {
	streams map[string]map[string]podstatus.Store
	report  podstatus.Routes
}

func (w *world) carryOut(past Past, drains bool) {
	w.report = podstatus.Routes{Buses: map[string]podstatus.Bus{}}
	for _, bus := range past.Document.Buses {
		for _, c := range bus.Channels {
			if c.Phase == routes.Open {
				w.streams[bus.Name][c.Name] = podstatus.Store{Open: true}
			} else if drains || c.Phase == routes.Discarded {
				delete(w.streams[bus.Name], c.Name)
			}
		}
		w.report.Buses[bus.Name] = podstatus.Bus{Active: true, Tidied: past.Digest, Stores: maps.Clone(w.streams[bus.Name])}
	}
}

func TestNoStreamIsForgottenOrDiscardedWhileItsChannelLives(t *testing.T) {
	for seed := range uint64(100) {
		random := rand.New(rand.NewPCG(seed, 0))
		w := world{streams: map[string]map[string]podstatus.Store{"one": {}, "two": {}}}
		in := Inputs{Channels: map[string]Channel{}, Buses: map[string]Bus{"one": jetStream, "two": jetStream}}
		plan := func() {
			in.Past.Reports = []podstatus.Routes{w.report}
			in.Past.Document = Plan(in)
			in.Past.Digest = digestOf(t, in.Past.Document)
		}
		for range 60 {
			switch name := fmt.Sprint("c", random.IntN(3)); random.IntN(6) {
			case 0, 1:
				in.Channels[name] = channelOn([]string{"", "one", "two", "missing"}[random.IntN(4)], "s")
			case 2:
				delete(in.Channels, name)
			case 3:
				w.report = podstatus.Routes{} // The pod has restarted.
			default:
				w.carryOut(in.Past, random.IntN(2) == 0)
			}
			plan()
			for bus, streams := range w.streams {
				for name := range streams {
					listed := in.Past.listed(bus).Channels
					i := slices.IndexFunc(listed, func(c routes.Channel) bool { return c.Name == name })
					require.GreaterOrEqual(t, i, 0, "seed %d: %s/%s is forgotten", seed, bus, name)
					_, lives := in.Channels[name]
					require.Equal(t, lives, listed[i].Phase != routes.Discarded && len(listed[i].Subscriptions) == 1, "seed %d", seed)
				}
			}
		}

		clear(in.Channels)
		for range 4 {
			plan()
			w.carryOut(in.Past, false)
		}
		require.Empty(t, in.Past.Document.Buses, "seed %d", seed)
		require.Equal(t, map[string]map[string]podstatus.Store{"one": {}, "two": {}}, w.streams, "seed %d", seed)
	}
}
