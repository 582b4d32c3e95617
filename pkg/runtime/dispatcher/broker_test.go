package dispatcher

import (
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/addresses"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
)

func TestOnlyTheTriggersThatMatchCostARequest(t *testing.T) {
	h, one, all, others := start(t), newSink(t, answering(200)), newSink(t, answering(200)), newSink(t, answering(200))
	triggers := []routes.Subscription{triggerFor("one", `[prefix: {type: t7.}, cesql: "amount > 9"]`, to(one)), triggerFor("all", "", to(all))}
	for i := range 1000 {
		triggers = append(triggers, triggerFor(fmt.Sprint("other-", i), ofType(fmt.Sprint("t", i)), to(others)))
	}
	assert.Empty(t, h.applyBroker(triggers...).Rejected)

	assert.Equal(t, 202, h.publish("1", "t7.a", "ce-amount", "10"))
	assert.Equal(t, 202, h.publish("2", "t7.a", "ce-amount", "9"))
	assert.Equal(t, []string{"1"}, one.ids())
	assert.Equal(t, []string{"1", "2"}, all.ids())
	assert.Empty(t, others.ids())
	metrics := h.get("/metrics")
	assert.Contains(t, metrics, `millrace_events_accepted_total{channel="broker/b",namespace="ns"} 2`)
	assert.NotContains(t, metrics, "other-")
}

func TestASubscriberSeesTheArrivalTimeButNotTheTTL(t *testing.T) {
	h, plain, json := start(t), newSink(t, answering(200)), newSink(t, answering(200))
	h.applyBroker(triggerFor("plain", "", to(plain)), triggerFor("json", "", with(to(json), duckv1.DeliverySpec{Format: duckv1.FormatJSON})))
	before := time.Now()

	require.Equal(t, 202, h.publish("1", "t", "ce-knativearrivaltime", "2001-01-01T00:00:00Z", "ce-knativebrokerttl", "7", "ce-zone", "eu"))
	for _, got := range []receipt{plain.only(t), json.only(t)} {
		arrived, err := time.Parse(time.RFC3339Nano, fmt.Sprint(got.Extensions()["knativearrivaltime"]))
		require.NoError(t, err)
		assert.WithinRange(t, arrived, before, got.at)
		assert.Len(t, got.Extensions(), 2)
		assert.Equal(t, "reply", got.header.Get("Prefer"))
		assert.Equal(t, "ns", got.header.Get("Kn-Namespace"))
	}
	assert.Equal(t, "application/cloudevents+json", json.only(t).header.Get("Content-Type"))
}

func TestTheTTLIsLoweredAtTheIngressAndKeptOnADeadLetter(t *testing.T) {
	h, failing, letters := start(t), newSink(t, answering(400)), newSink(t, answering(200))
	h.applyBroker(triggerFor("t", "", with(to(failing), duckv1.DeliverySpec{DeadLetterSink: deadLetter(letters)})))

	for i, c := range [][2]string{{"", "255"}, {"many", "255"}, {"9", "8"}, {"2", "1"}, {"100000", "255"}} {
		require.Equal(t, 202, h.publish("1", "t", "ce-knativebrokerttl", c[0]))
		assert.Equal(t, c[1], letters.all()[i].Extensions()["knativebrokerttl"])
		assert.Equal(t, failing.URL, letters.all()[i].Extensions()["knativeerrordest"])
	}
	for _, spent := range []string{"1", "0", "-3"} {
		assert.Equal(t, 400, h.publish("1", "t", "ce-knativebrokerttl", spent))
	}
}

func TestAnEventWithNoRoomForTheBrokersExtensionsIsRefused(t *testing.T) {
	h := start(t)
	h.applyBroker()
	var headers []string
	for i := range 249 {
		headers = append(headers, fmt.Sprint("ce-e", i), "v")
	}
	assert.Equal(t, 400, h.publish("1", "t", headers...))
	assert.Equal(t, 202, h.publish("1", "t", headers[2:]...))
}

func TestAResendToABrokerReachesOnlyTheTriggersThatLackTheEvent(t *testing.T) {
	h, healthy, flaky := start(t), newSink(t, answering(200)), newSink(t, answering(503, 200))
	h.applyBroker(triggerFor("healthy", "", to(healthy)), triggerFor("flaky", "", to(flaky)))

	assert.Equal(t, 500, h.publish("1", "t"))
	assert.Equal(t, 202, h.publish("1", "t"))
	assert.Equal(t, []string{"1"}, healthy.ids())
	assert.Equal(t, []string{"1", "1"}, flaky.ids())
}

func TestABatchIsFilteredEventByEventAndAQueryIsAccepted(t *testing.T) {
	h, even, odd := start(t), newSink(t, answering(200)), newSink(t, answering(200, 500, 200))
	h.applyBroker(triggerFor("even", ofType("t0"), to(even)), triggerFor("odd", ofType("t1"), to(odd)))
	var events, evens []string
	for i := range 130 {
		events = append(events, fmt.Sprintf(`{"specversion":"1.0","id":"%d","source":"/s","type":"t%d"}`, i, i%2))
		if i%2 == 0 {
			evens = append(evens, fmt.Sprint(i))
		}
	}
	send := func() int {
		request := atBroker(h.document("", "application/cloudevents-batch+json", "["+strings.Join(events, ",")+"]"))
		request.URL.RawQuery = "from=test"
		return h.do(request).status
	}

	assert.Equal(t, 500, send())
	assert.Equal(t, 202, send())
	assert.Equal(t, evens, even.ids())
	assert.Len(t, odd.ids(), 66)
	assert.Equal(t, []string{"1", "3", "3", "5"}, odd.ids()[:4])
	assert.Contains(t, h.get("/metrics"), `millrace_subscription_backlog_events{namespace="ns",subscription="trigger/odd"} 0`)
}

func TestAHungTriggerGets429AndDelaysNoOther(t *testing.T) {
	t.Parallel()
	release := make(chan struct{})
	h, hung, healthy := start(t, smallBuffer), newSink(t, hanging(release)), newSink(t, answering(200))
	h.applyBroker(triggerFor("hung", ofType("slow"), to(hung)), triggerFor("healthy", ofType("fast"), to(healthy)))
	const senders = 20
	statuses := make(chan int, senders)
	for i := range senders {
		go func() { statuses <- h.publish(fmt.Sprint(i), "slow") }()
	}

	assert.Equal(t, 429, <-statuses)
	eventually(t, "the healthy Trigger's event", func() bool { return h.publish("fast", "fast") == 202 })
	close(release)
	accepted := 0
	for range senders - 1 {
		if <-statuses == 202 {
			accepted++
		}
	}
	assert.Len(t, hung.ids(), accepted)
}

func TestAnInvalidFilterNeverMatchesAndOtherTriggersCarryOn(t *testing.T) {
	h, edited, healthy := start(t), newSink(t, answering(200)), newSink(t, answering(200))
	h.applyBroker(triggerFor("healthy", "", to(healthy)), triggerFor("edited", "", to(edited)))

	report := h.applyBroker(
		triggerFor("healthy", "", to(healthy)), triggerFor("edited", `[exact: {type: ""}]`, to(edited)), triggerFor("number", "[cesql: 1 + 1]", to(edited)),
	)
	require.Len(t, report.Rejected, 1)
	assert.Contains(t, report.Rejected[1], "spec.filters[0].exact.type")
	assert.Equal(t, 202, h.publish("1", "t"))
	assert.Equal(t, []string{"1"}, healthy.ids())
	assert.Empty(t, edited.ids())
}

func TestATriggerThatStopsResolvingKeepsItsSubscriberAndOneThatNeverHasIsSkipped(t *testing.T) {
	h, s := start(t), newSink(t, answering(200))
	h.applyBroker(triggerFor("once", "", to(s)))
	h.applyBroker(routes.Subscription{ID: "never", Name: "never"}, routes.Subscription{ID: "once", Name: "once"})

	assert.Equal(t, 202, h.publish("1", "t"))
	assert.Equal(t, []string{"1"}, s.ids())
}

func TestAnEditOfATriggerLosesNoEventInFlight(t *testing.T) {
	release := make(chan struct{})
	h, old, next := start(t), newSink(t, hanging(release)), newSink(t, answering(200))
	h.applyBroker(triggerFor("t", ofType("a"), to(old)))
	status := make(chan int)
	go func() { status <- h.publish("1", "a") }()
	old.awaitCount(t, 1)

	h.applyBroker(triggerFor("t", ofType("b"), to(next)))
	assert.Equal(t, 202, h.publish("2", "a"))
	assert.Equal(t, 202, h.publish("3", "b"))
	close(release)
	assert.Equal(t, 202, <-status)
	assert.Equal(t, []string{"1"}, old.ids())
	assert.Equal(t, []string{"3"}, next.ids())
}

func TestAnEditCompilesOnlyTheTriggerThatItChanges(t *testing.T) {
	entry := duckv1.SubscriberSpec{SubscriberURI: "http://sink.ns.svc"}
	var state loadedRoute
	before, _ := state.subscribersOf(routes.Broker{Triggers: []routes.Subscription{triggerFor("a", ofType("a"), entry), triggerFor("b", ofType("b"), entry)}}, addresses.Guard{})
	after, _ := state.subscribersOf(routes.Broker{Triggers: []routes.Subscription{triggerFor("a", ofType("a"), entry), triggerFor("b", ofType("c"), entry)}}, addresses.Guard{})

	assert.Same(t, before[0].Filter, after[0].Filter)
	assert.NotSame(t, before[1].Filter, after[1].Filter)
	assert.Len(t, state.triggers, 2)
}

func TestTriggersThatCannotBeReadLeaveTheLastOnesInPlace(t *testing.T) {
	h, s := start(t), newSink(t, answering(200))
	h.applyBroker(triggerFor("t", "", to(s)))
	route := h.brokerOn("system")
	route.Spec.Broker = []byte("damaged")

	assert.Contains(t, h.applyRoute(route).Rejected[podstatus.WholeRoute], "spec.broker")
	assert.Equal(t, 202, h.publish("1", "t"))
	assert.Equal(t, []string{"1"}, s.ids())
}

func TestADeletedBrokerIsNotFound(t *testing.T) {
	h := start(t)
	h.applyBroker()
	assert.Equal(t, 202, h.publish("1", "t"))

	h.brokers.Delete(h.brokerOn("system"))
	h.await("b", func(c podstatus.Channel) bool { return c.UID == "" })
	assert.Equal(t, 404, h.publish("2", "t"))
}

func TestABrokerThatMovesFinishesItsEventsAndTheirRepliesAndAsksForResends(t *testing.T) {
	release := make(chan struct{})
	h, last := start(t), newSink(t, answering(200))
	first := newSink(t, func(w http.ResponseWriter, r *http.Request, before int) {
		hanging(release)(w, r, before)
		replying(200)(w, r, before)
	})
	triggers := []routes.Subscription{triggerFor("first", ofType("a"), to(first)), triggerFor("last", ofType("re"), to(last))}
	h.applyBroker(triggers...)
	status := make(chan int)
	go func() { status <- h.publish("1", "a") }()
	first.awaitCount(t, 1)

	h.applyRoute(h.brokerOn("ns", triggers...))
	refused := h.do(atBroker(h.event("", "2")))
	assert.Equal(t, 503, refused.status)
	assert.True(t, refused.closed)
	close(release)
	assert.Equal(t, 202, <-status)
	assert.Equal(t, []string{"reply"}, last.ids())

	h.applyBroker(triggers...)
	assert.Equal(t, 202, h.publish("3", "re"))
	assert.Equal(t, []string{"reply", "3"}, last.ids())
}

func TestABrokerWithABusDeliversNothingFromMemory(t *testing.T) {
	h, s := start(t), newSink(t, answering(200))
	route := h.brokerOn("system", triggerFor("t", "", to(s)))
	h.applyRoute(route)
	route.Spec.Bus = "missing"
	h.applyRoute(route)

	assert.Equal(t, 503, h.publish("1", "t"))
	assert.Empty(t, s.ids())
}

func TestATriggerAndASubscriptionOfOneNameHaveTheirOwnMetrics(t *testing.T) {
	h, s := start(t), newSink(t, answering(200))
	h.apply(imc("c", to(s)))
	h.applyBroker(triggerFor("c-0", "", to(s)))
	require.Equal(t, []int{202, 202, 202}, []int{h.send("c", "1"), h.publish("2", "t"), h.publish("3", "t")})

	metrics := h.get("/metrics")
	assert.Contains(t, metrics, `millrace_events_delivered_total{namespace="ns",subscription="c-0"} 1`)
	assert.Contains(t, metrics, `millrace_events_delivered_total{namespace="ns",subscription="trigger/c-0"} 2`)
	assert.Contains(t, metrics, `messaging_destination_name="trigger:c-0.ns"`)
	h.applyBroker()
	assert.NotContains(t, h.get("/metrics"), "trigger/c-0")
}

func TestAnAnswerThatIsNoEventIsASuccessAndAMalformedReplyFails(t *testing.T) {
	retried := duckv1.DeliverySpec{Retry: new(int32(3)), BackoffDelay: "PT0S"}
	for name, c := range map[string]struct {
		respond responder
		want    int
	}{
		"text":           {func(w http.ResponseWriter, _ *http.Request, _ int) { _, _ = io.WriteString(w, "thanks") }, 202},
		"JSON":           {replying(200, "content-type", "application/json", "ce-specversion", "", "ce-id", ""), 202},
		"no source":      {replying(200, "ce-source", ""), 500},
		"no specversion": {replying(200, "ce-specversion", ""), 500},
	} {
		t.Run(name, func(t *testing.T) {
			h, s := start(t), newSink(t, c.respond)
			h.applyBroker(triggerFor("t", "", with(to(s), retried)))
			assert.Equal(t, c.want, h.publish("1", "t"))
			assert.Equal(t, []string{"1"}, s.ids())
		})
	}
}
