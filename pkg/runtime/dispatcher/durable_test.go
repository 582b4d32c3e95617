package dispatcher

import (
	"math/rand/v2"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/bustest"
)

func TestAHungSubscriberOfADurableChannelDelaysNobodyAndLosesNothing(t *testing.T) {
	t.Parallel()
	release := make(chan struct{})
	healthy, hung := newSink(t, answering(200)), newSink(t, hanging(release))
	r := startActive(t, withChannel(bustest.JetStream(t), subscription("healthy", to(healthy)), subscription("hung", to(hung))))

	r.store(1, 300)
	healthy.awaitCount(t, 300)
	eventually(t, "the backlog", func() bool {
		return strings.Contains(r.get("/metrics"), `millrace_subscription_backlog_events{namespace="ns",subscription="hung"} 300`)
	})
	assert.Positive(t, r.awaitBus("a report", func(podstatus.Bus) bool { return true }).Subscriptions["hung"].Backlog)

	close(release)
	hung.awaitCount(t, 300)
	assert.ElementsMatch(t, numbers(1, 300), hung.ids())
	assert.ElementsMatch(t, numbers(1, 300), healthy.ids())
}

func TestAStoredEventKeepsItsAttributesAndHeadersAndIsRepliedToAndDeadLettered(t *testing.T) {
	t.Parallel()
	replier, replies, refuser, dead := newSink(t, replying(200)), newSink(t, answering(200)), newSink(t, answering(503)), newSink(t, answering(200))
	r := startActive(t, withChannel(bustest.JetStream(t),
		subscription("replying", duckv1.SubscriberSpec{SubscriberURI: replier.URL, ReplyURI: replies.URL}),
		subscription("refusing", with(to(refuser), duckv1.DeliverySpec{Retry: new(int32(2)), DeadLetterSink: deadLetter(dead)}))))

	r.store(1, 1, "ce-colour", "red", "X-Request-Id", "r", "Authorization", "secret")
	replies.awaitCount(t, 1)
	dead.awaitCount(t, 1)

	got := replier.only(t)
	assert.Equal(t, "red", got.Extensions()["colour"])
	assert.JSONEq(t, `{"n":1}`, string(got.Data()))
	assert.Equal(t, "r", got.header.Get("X-Request-Id"))
	assert.Empty(t, got.header.Get("Authorization"))
	assert.Equal(t, "reply", replies.only(t).ID())
	assert.Len(t, refuser.all(), 3)
	assert.Equal(t, "503", dead.only(t).Extensions()["knativeerrorcode"])
}

func TestEventsOfOneKeyArriveInOrderThroughRetriesAndRounds(t *testing.T) {
	t.Parallel()
	const keys, each = 8, 25
	var mu sync.Mutex
	random, taken, busy := rand.New(rand.NewPCG(1, 2)), map[string][]string{}, map[string]bool{}
	s := newSink(t, func(w http.ResponseWriter, request *http.Request, _ int) {
		key := request.Header.Get("Ce-Partitionkey")
		mu.Lock()
		assert.False(t, busy[key], "two events of one key at once")
		busy[key] = true
		fails := random.IntN(4) == 0
		mu.Unlock()
		time.Sleep(time.Millisecond)
		mu.Lock()
		defer mu.Unlock()
		if busy[key] = false; fails {
			w.WriteHeader(http.StatusServiceUnavailable)
		} else {
			taken[key] = append(taken[key], request.Header.Get("Ce-Id"))
		}
	})
	r := startActive(t, withChannel(bustest.JetStream(t), subscription("s", with(to(s), duckv1.DeliverySpec{Retry: new(int32(1)), BackoffDelay: "PT0.005S"}))))

	for id := 1; id <= each; id++ {
		for key := range keys {
			r.store(id, id, "ce-partitionkey", strconv.Itoa(key))
		}
	}
	for key := range keys {
		var got []string
		eventually(t, "a key's events", func() bool {
			mu.Lock()
			defer mu.Unlock()
			got = slices.Clone(taken[strconv.Itoa(key)])
			return len(got) >= each
		})
		assert.Equal(t, numbers(1, each), got)
	}
}

func TestAStuckKeyHoldsUpOnlyItsOwnEvents(t *testing.T) {
	t.Parallel()
	release := make(chan struct{})
	s := newSink(t, func(w http.ResponseWriter, request *http.Request, before int) {
		if request.Header.Get("Content-Type") == structured { // No header can carry their key.
			hanging(release)(w, request, before)
		}
	})
	keyed := subscription("s", to(s))
	keyed.PartitionKey = "order.customer"
	r := startActive(t, withChannel(bustest.JetStream(t), keyed))

	for _, e := range [][2]string{{"stuck", `"a\r\nb"`}, {"behind", `"a\r\nb"`}, {"other", "7"}, {"keyless", "null"}} {
		require.Equal(t, 202, r.sendData(e[0], `{"order":{"customer":`+e[1]+`}}`).status)
	}
	s.awaitCount(t, 3)
	keyOf := map[string]string{}
	for _, got := range s.all() {
		keyOf[got.ID()], _ = got.Extensions()["partitionkey"].(string)
	}
	assert.Equal(t, map[string]string{"stuck": "a\r\nb", "other": "7", "keyless": ""}, keyOf)

	close(release)
	s.awaitCount(t, 4)
	assert.Equal(t, "behind", s.ids()[3])
}

func TestEventsWaitForASubscriberThatCannotBeResolvedAndFollowItsNewAddress(t *testing.T) {
	t.Parallel()
	broken, mended := newSink(t, answering(500)), newSink(t, answering(200))
	r := startActive(t, withChannel(bustest.JetStream(t), routes.Subscription{ID: "s", Name: "s"}))
	r.store(1, 5, "ce-partitionkey", "k")

	for _, s := range []*sink{broken, mended} {
		r.channel().Subscriptions[0] = subscription("s", to(s))
		r.update()
		s.awaitCount(t, 1)
	}
	mended.awaitCount(t, 5)
	assert.Equal(t, numbers(1, 5), mended.ids())
}

func TestANewSubscriptionStartsAtNewEvents(t *testing.T) {
	t.Parallel()
	first, second := newSink(t, answering(200)), newSink(t, answering(200))
	r := startActive(t, withChannel(bustest.JetStream(t), subscription("first", to(first))))
	r.store(1, 3, "ce-partitionkey", "k")

	r.channel().Subscriptions = append(r.channel().Subscriptions, subscription("second", to(second)))
	r.update()
	r.store(4, 4, "ce-partitionkey", "k")
	second.awaitCount(t, 1)
	assert.Equal(t, []string{"4"}, second.ids())
}

func TestOneReplicaDeliversAndTheNextGoesOnWhereItStopped(t *testing.T) {
	t.Parallel()
	s := newSink(t, answering(200))
	route := withChannel(bustest.JetStream(t), subscription("s", to(s)))
	active := startActive(t, route)
	standby := startRouted(t, route)

	standby.store(1, 50, "ce-partitionkey", "k")
	s.awaitCount(t, 50)
	assert.False(t, standby.awaitBus("a report", func(podstatus.Bus) bool { return true }).Active)

	active.stop()
	standby.store(51, 100, "ce-partitionkey", "k")
	s.awaitCount(t, 100)
	assert.Equal(t, numbers(1, 100), s.ids())
}

func TestNothingIsAcceptedWhileTheBusIsDownAndNothingAcceptedIsLost(t *testing.T) {
	t.Parallel()
	release, server := make(chan struct{}), bustest.JetStream(t)
	s := newSink(t, hanging(release))
	r := startActive(t, withChannel(server, subscription("s", to(s))))
	r.store(1, 20, "ce-partitionkey", "k")

	server.Kill()
	r.awaitBus("the fault", func(b podstatus.Bus) bool { return b.Fault != "" })
	assert.Equal(t, 503, r.send("c", "refused"))
	close(release)

	server.Start()
	r.awaitBus("the bus", func(b podstatus.Bus) bool { return b.Fault == "" })
	r.store(21, 21, "ce-partitionkey", "k")
	eventually(t, "the last event", func() bool { return slices.Contains(s.ids(), "21") })
	assert.Equal(t, numbers(1, 21), firstOfEach(s.ids()))
}

func firstOfEach(ids []string) (firsts []string) {
	for _, id := range ids {
		if !slices.Contains(firsts, id) {
			firsts = append(firsts, id)
		}
	}
	return firsts
}

func TestAReplayReachesOneSubscriptionOnceAlsoAcrossARestart(t *testing.T) {
	t.Parallel()
	replayed, other := newSink(t, answering(200)), newSink(t, answering(200))
	r := startActive(t, withChannel(bustest.JetStream(t), subscription("replayed", to(replayed)), subscription("other", to(other))))
	r.store(1, 3, "ce-partitionkey", "k")
	since := time.Now()
	r.store(4, 6, "ce-partitionkey", "k")
	replayed.awaitCount(t, 6)

	r.channel().Subscriptions[0].Replay = routes.Replay{Since: since, Requested: time.Now()}
	r.update()
	replayed.awaitCount(t, 9)
	r.stop()
	startActive(t, r.bus).store(7, 7, "ce-partitionkey", "k")
	replayed.awaitCount(t, 10)
	other.awaitCount(t, 7)

	assert.Equal(t, slices.Concat(numbers(1, 6), numbers(4, 7)), replayed.ids())
	assert.Equal(t, numbers(1, 7), other.ids())
}
