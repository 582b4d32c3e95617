package dispatcher

import (
	"fmt"
	"net/http"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/internal/contract/tapapi"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/bustest"
)

// replicas is the pods of one dispatcher, which have the same routes.
type replicas []*routed

func startReplicas(t *testing.T, count int, route routes.Bus) (pods replicas) {
	t.Helper()
	for range count {
		pods = append(pods, startRouted(t, route))
	}
	return pods
}

func (pods replicas) write() {
	for _, pod := range pods {
		pod.write()
	}
}

// awaitSpread waits until each pod has some partitions of the Subscription, and all are served as the route says.
func (pods replicas) awaitSpread(route routes.Subscription) {
	pods[0].t.Helper()
	eventually(pods[0].t, "the partitions to be spread", func() bool {
		var reports []podstatus.Subscription
		count := 0
		for _, pod := range pods {
			if report, serves := pod.awaitBus("a report", func(podstatus.Bus) bool { return true }).Subscriptions[route.ID]; serves {
				reports, count = append(reports, report), count+report.Partitions.Count()
			}
		}
		all := podstatus.MergeSubscriptions(reports...)
		return len(reports) == min(len(pods), route.Partitions) && count == route.Partitions &&
			all.Partitions.Of == route.Partitions && all.Partitions.IsWhole() && all.Loaded == podstatus.RouteDigest(route)
	})
}

func (pods replicas) ask(verb tapapi.Verb) tapapi.Response {
	var responses []tapapi.Response
	for _, pod := range pods {
		responses = append(responses, pod.ask(verb))
	}
	return tapapi.Merge(tapapi.Request{Limit: 100}, responses...)
}

func partitioned(s *sink, partitions int, keyPath string) routes.Subscription {
	route := subscription("s", to(s))
	route.Partitions, route.PartitionKey = partitions, keyPath
	return route
}

// idsByKey returns the ids that a sink has, in order of arrival.
func (s *sink) idsByKey() map[string][]string {
	byKey := map[string][]string{}
	for _, got := range s.all() {
		key, _ := got.Extensions()["partitionkey"].(string)
		byKey[key] = append(byKey[key], got.ID())
	}
	return byKey
}

func TestReplicasShareASubscriptionAndKeepEachKeysOrderAsOneStops(t *testing.T) {
	onBothBuses(t, func(t *testing.T, config eventsv1alpha1.BusConfig) {
		s := newSink(t, answering(200))
		route := withSource(config)
		route.Sources, route.Channels = nil, []routes.Channel{{
			Name: "c", Phase: routes.Open, Retention: routes.Retention{MaxAge: time.Hour, MaxBytes: 1 << 30},
			Subscriptions: []routes.Subscription{partitioned(s, 4, "")},
		}}
		pods, want := startReplicas(t, 3, route), map[string][]string{}
		pods.awaitSpread(route.Channels[0].Subscriptions[0])
		send := func(first, last int) {
			for id := first; id <= last; id++ {
				key := []string{"", "a", "b", "c", "d", "e", "f", "g h"}[id%8]
				want[key] = append(want[key], strconv.Itoa(id))
				if key == "" {
					pods[2].store(id, id)
				} else {
					pods[2].store(id, id, "ce-partitionkey", key)
				}
			}
		}

		send(1, 80)
		s.awaitCount(t, 80)
		for _, pod := range pods {
			assert.Contains(t, pod.get("/metrics"), "millrace_events_delivered_total{", "each pod delivers")
		}
		var stopping sync.WaitGroup
		stopping.Go(pods[0].stop)
		send(81, 160)
		stopping.Wait()
		s.awaitCount(t, 160)
		got := s.idsByKey()
		assert.ElementsMatch(t, want[""], got[""])
		delete(want, "")
		delete(got, "")
		assert.Equal(t, want, got)
	})
}

func TestNoEventIsPassedOverWhenTheKeyOrTheNumberOfPartitionsChanges(t *testing.T) {
	t.Parallel()
	var status atomic.Int64
	status.Store(http.StatusServiceUnavailable)
	var taken sync.Map
	s := newSink(t, func(w http.ResponseWriter, r *http.Request, _ int) {
		// The events of one partition stay behind, until the end.
		if code := int(status.Load()); code != 0 && r.Header.Get("Ce-Partitionkey") == "0" {
			w.WriteHeader(code)
		} else {
			taken.Store(r.Header.Get("Ce-Id"), true)
		}
	})
	config := bustest.JetStream(t).Config()
	route, publish := withSource(config, partitioned(s, 3, "a")), sourceOn(t, config)
	pods, sent := startReplicas(t, 2, route), 0
	for _, next := range []routes.Subscription{partitioned(s, 3, "a"), partitioned(s, 3, "b"), partitioned(s, 2, "b")} {
		route.Sources[0].Subscriptions[0] = next
		pods.write()
		pods.awaitSpread(next)
		for range 30 {
			sent++
			publish("hook", strconv.Itoa(sent), fmt.Sprintf(`{"a": %d, "b": %d}`, sent%5, sent%7))
		}
	}
	status.Store(0)
	for _, id := range numbers(1, sent) {
		eventually(t, "event "+id, func() bool { _, isTaken := taken.Load(id); return isTaken })
	}
}

func TestAClosedStoreStaysForTheFailedEventsOfAnyReplica(t *testing.T) {
	t.Parallel()
	s, server := newSink(t, answering(http.StatusUnprocessableEntity)), bustest.JetStream(t)
	route := withChannel(server, partitioned(s, 2, ""))
	pods := startReplicas(t, 2, route)
	pods.awaitSpread(route.Channels[0].Subscriptions[0])
	pods[0].store(1, 12)
	eventually(t, "the failed events", func() bool { return pods.ask(tapapi.List).Count == 12 })
	assert.Equal(t, []string{"eventbus/default"}, pods[1].ask(tapapi.List).Unserved())
	assert.Empty(t, pods.ask(tapapi.List).Unserved())

	leader, other := pods[0], pods[1]
	if !leader.awaitBus("a report", func(podstatus.Bus) bool { return true }).Active {
		leader, other = other, leader
	}
	require.Less(t, leader.ask(tapapi.Skip).Count, 12)
	route.Channels[0].Phase = routes.Draining
	pods.write()
	// Each change of the routes takes a pass, and the second after the closing could delete the store.
	for range 3 {
		leader.awaitBus("a pass", func(b podstatus.Bus) bool { return b.Tidied == leader.digest })
		route.Channels[0].Retention.MaxAge++
		pods.write()
	}
	assert.Len(t, storesOn(t, server), 1)

	require.Positive(t, other.ask(tapapi.Skip).Count)
	eventually(t, "the store to go", func() bool { return len(storesOn(t, server)) == 0 })
}
