package dispatcher

import (
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
)

func TestAReplyMeetsEveryTriggerBeforeTheSenderIsAnswered(t *testing.T) {
	h, first := start(t), newSink(t, replying(200, "ce-knativebrokerttl", "200"))
	all, failing, letters := newSink(t, answering(200)), newSink(t, answering(400)), newSink(t, answering(200))
	h.applyBroker(
		triggerFor("first", ofType("a"), to(first)), triggerFor("all", "", to(all)),
		triggerFor("failing", ofType("re"), with(to(failing), duckv1.DeliverySpec{DeadLetterSink: deadLetter(letters)})),
	)
	const trace = "00-0af7651916cd43dd8448eb211c80319c-b7ad6b7169203331-01"

	require.Equal(t, 202, h.publish("1", "a", "ce-knativebrokerttl", "10", "traceparent", trace))
	assert.ElementsMatch(t, []string{"1", "reply"}, all.ids())
	assert.Len(t, failing.only(t).Extensions(), 1, "only knativearrivaltime")
	assert.Equal(t, trace, failing.only(t).header.Get("Traceparent"))
	assert.Equal(t, "8", letters.only(t).Extensions()["knativebrokerttl"])
	assert.NotContains(t, letters.only(t).Extensions(), "millracechain")
}

func TestAFailedReplyIsRetriedByItsOwnTriggerAloneAndThenByTheSender(t *testing.T) {
	h, first, second := start(t), newSink(t, replying(200)), newSink(t, replying(200, "ce-type", "last"))
	last := newSink(t, answering(503, 503, 503, 200))
	retried := duckv1.DeliverySpec{Retry: new(int32(2)), BackoffDelay: "PT0S"}
	h.applyBroker(
		triggerFor("first", ofType("a"), with(to(first), retried)), triggerFor("second", ofType("re"), with(to(second), retried)),
		triggerFor("last", ofType("last"), with(to(last), retried)),
	)
	counts := func() []int { return []int{len(first.all()), len(second.all()), len(last.all())} }

	assert.Equal(t, 500, h.publish("1", "a"))
	assert.Equal(t, []int{1, 1, 3}, counts())
	assert.Equal(t, 202, h.publish("1", "a"))
	assert.Equal(t, []int{2, 2, 4}, counts())
}

func TestAnEchoingSubscriberGets255DeliveriesAndTheEndIsDeadLettered(t *testing.T) {
	// The buffer holds 25 of these replies, so the chain must not keep them.
	h, echo, letters := start(t, smallBuffer), newSink(t, echoing(strings.Repeat("x", 40<<10))), newSink(t, answering(200))
	h.applyBroker(triggerFor("echo", "", with(to(echo), duckv1.DeliverySpec{Retry: new(int32(10)), DeadLetterSink: deadLetter(letters)})))

	assert.Equal(t, 202, h.publish("1", "t"))
	assert.Len(t, echo.all(), 255)
	assert.Equal(t, "0", letters.only(t).Extensions()["knativebrokerttl"])
	assert.Equal(t, "400", letters.only(t).Extensions()["knativeerrorcode"])
	assert.Contains(t, h.get("/metrics"), `millrace_events_expired_total{namespace="ns",subscription="trigger/echo"} 1`)
	assert.Zero(t, h.buffered())
}

func TestTwoEchoingSubscribersGet255DeliveriesEach(t *testing.T) {
	h, one, two := start(t), newSink(t, echoing("")), newSink(t, echoing(""))
	h.applyBroker(triggerFor("one", "", to(one)), triggerFor("two", "", to(two)))

	for sent := 1; sent <= 2; sent++ {
		assert.Equal(t, 202, h.publish("1", "t"))
		assert.Len(t, one.all(), 255*sent)
		assert.Len(t, two.all(), 255*sent)
	}
	assert.Contains(t, h.get("/metrics"), `millrace_events_dropped_total{namespace="ns",subscription="trigger/one"}`)
}

func TestADeadLetterSinkThatIsTheBrokerDoesNotStartALoopAgain(t *testing.T) {
	t.Parallel()
	h, echo := start(t), newSink(t, echoing(""))
	h.applyBroker(triggerFor("echo", "", with(to(echo), duckv1.DeliverySpec{DeadLetterSink: &duckv1.Destination{URI: h.url + "/-/brokers/ns/b"}})))

	assert.Equal(t, 202, h.publish("1", "t", "ce-knativebrokerttl", "4"))
	assert.Len(t, echo.all(), 3)
}

func TestATriggerThatIsInNoLoopTakesAnyNumberOfReplies(t *testing.T) {
	splitter := newSink(t, func(w http.ResponseWriter, _ *http.Request, _ int) {
		w.Header().Set("Content-Type", "application/cloudevents-batch+json")
		_, _ = io.WriteString(w, keyedBatch(numbers(1, 300)...))
	})
	h, transformer, collector := start(t), newSink(t, replying(200)), newSink(t, answering(200))
	h.applyBroker(
		triggerFor("splitter", ofType("whole"), to(splitter)), triggerFor("collector", ofType("re"), to(collector)),
		triggerFor("transformer", `[cesql: "type NOT IN ('whole', 're')"]`, to(transformer)),
	)

	assert.Equal(t, 202, h.publish("1", "whole"))
	assert.Len(t, collector.all(), 300)
}

func TestSendersWhoFillTheQueuesDoNotKeepTheirOwnRepliesOut(t *testing.T) {
	h, echo := start(t, smallBuffer), newSink(t, echoing(strings.Repeat("x", 4<<10)))
	h.applyBroker(triggerFor("echo", "", to(echo)))
	const senders = 30

	var sending sync.WaitGroup
	for i := range senders {
		sending.Go(func() {
			eventually(t, "room", func() bool { return h.publish(fmt.Sprint(i), "t", "ce-knativebrokerttl", "6") == 202 })
		})
	}
	sending.Wait()
	assert.GreaterOrEqual(t, len(echo.all()), 5*senders)
	assert.Zero(t, h.buffered())
}

func TestAReplyThatFindsAFullQueueGivesTheSender429(t *testing.T) {
	t.Parallel()
	release := make(chan struct{})
	h, hung := start(t, smallBuffer), newSink(t, hanging(release))
	first := newSink(t, func(w http.ResponseWriter, r *http.Request, _ int) {
		r.Header.Set("Ce-Type", "re")
		echoing(strings.Repeat("x", 60<<10))(w, r, 0)
	})
	h.applyBroker(triggerFor("first", ofType("a"), to(first)), triggerFor("hung", ofType("re"), to(hung)))

	statuses := make(chan int, 10)
	for sent := 1; len(statuses) == 0; sent++ {
		go func() { statuses <- h.publish(fmt.Sprint(sent), "a") }()
		eventually(t, "a delivery or a refusal", func() bool { return len(hung.all()) == sent || len(statuses) > 0 })
	}
	assert.Equal(t, 429, <-statuses)
	assert.Contains(t, h.get("/metrics"), `millrace_events_failed_total{namespace="ns",subscription="trigger/first"} 1`)
	close(release)
	assert.Equal(t, 202, <-statuses)
}

func TestADeadLetterGoesToItsOwnBrokerOnlyOnce(t *testing.T) {
	h, failing, handler := start(t), newSink(t, answering(400)), newSink(t, answering(200))
	own := duckv1.DeliverySpec{Retry: new(int32(1)), BackoffDelay: "PT0S", DeadLetterSink: &duckv1.Destination{URI: h.url + "/-/brokers/ns/b"}}
	h.applyBroker(triggerFor("failing", ofType("a"), with(to(failing), own)), triggerFor("handler", "[cesql: EXISTS knativeerrordest]", to(handler)))

	assert.Equal(t, 500, h.publish("1", "a", "ce-knativebrokerttl", "9"))
	assert.Len(t, failing.all(), 3, "the event, and its dead letter with one retry")
	assert.Len(t, handler.all(), 1)
}
