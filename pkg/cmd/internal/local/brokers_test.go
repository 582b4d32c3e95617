package local

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func knative(group, kind, metadata, spec string) string {
	return fmt.Sprintf("---\n{apiVersion: %s.knative.dev/v1, kind: %s, metadata: {%s}, spec: {%s}}\n", group, kind, metadata, spec)
}

func broker(metadata string) string { return knative("eventing", "Broker", metadata, "") }

func trigger(name, eventType, subscriber string) string {
	return knative("eventing", "Trigger", "name: "+name, "broker: c, filter: {attributes: {type: "+eventType+"}}, subscriber: "+subscriber)
}

func refTo(group, kind, name string) string {
	return fmt.Sprintf("{ref: {apiVersion: %s.knative.dev/v1, kind: %s, name: %s}}", group, kind, name)
}

// newReplier answers an event with one whose type has the request's path appended. At /silent it does not reply.
func newReplier(t *testing.T) (service string) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		if request.URL.Path != "/silent" {
			for _, name := range []string{"Ce-Specversion", "Ce-Id", "Ce-Source"} {
				w.Header().Set(name, request.Header.Get(name))
			}
			w.Header().Set("Ce-Type", request.Header.Get("Ce-Type")+request.URL.Path)
		}
	}))
	t.Cleanup(server.Close)
	return "--service=replier=" + server.URL
}

func TestABrokerFiltersAndTakesRepliesWhereverItKeepsEvents(t *testing.T) {
	for name, metadata := range map[string]string{
		"in memory": "name: c", "durable": durable, "of the class Kafka": "name: c, annotations: {eventing.knative.dev/broker.class: Kafka}",
	} {
		t.Run(name, func(t *testing.T) {
			r := start(t, broker(metadata)+trigger("pay", "order", "{uri: http://replier/paid}")+trigger("show", "order/paid", "{uri: http://shop}")+
				trigger("never", "refund", "{uri: http://shop/never}"), newReplier(t), "--service=shop=print")
			require.Equal(t, http.StatusAccepted, r.send("broker/c", "1"))
			r.await(&r.events, `service/shop  type=order/paid source=/test id=1 `)
			require.NoError(t, r.stop())
			assert.Equal(t, 1, strings.Count(r.events.String(), "\n"))
			assert.Equal(t, name != "in memory", strings.Contains(r.messages.String(), "stored on eventbus/default"))
		})
	}
}

func TestAPingPassesABrokerASequenceAndAParallel(t *testing.T) {
	r := start(t, knative("sources", "PingSource", "name: p", `schedule: "* * * * * *", sink: {uri: "http://broker-ingress.knative-eventing.svc/default/c"}`)+
		broker("name: c")+trigger("t", "dev.knative.sources.ping", refTo("flows", "Sequence", "s"))+
		knative("flows", "Sequence", "name: s, annotations: {millrace.dev/event-bus: default}",
			"steps: [{uri: http://replier/a}, {uri: http://replier/b}], reply: "+refTo("flows", "Parallel", "p"))+
		knative("flows", "Parallel", "name: p", "channelTemplate: {apiVersion: messaging.knative.dev/v1, kind: Channel}, reply: {uri: http://shop}, branches: ["+
			"{filter: {uri: http://replier/silent}, subscriber: {uri: http://replier/never}}, {filter: {uri: http://replier/c}, subscriber: {uri: http://replier/d}}]"),
		newReplier(t), "--service=shop=print")
	r.await(&r.events, `service/shop  type=dev.knative.sources.ping/a/b/c/d source=/apis/v1/namespaces/default/pingsources/p `)
	require.Equal(t, http.StatusAccepted, r.send("sequence/s", "1"))
	r.await(&r.events, `type=order/a/b/c/d `)
	require.NoError(t, r.stop())
	assert.NotContains(t, r.events.String(), "never")
	assert.NotContains(t, r.messages.String(), "Left out")
}

func TestWhatABrokerOrAFlowLacksIsNamedAndTheRestRuns(t *testing.T) {
	r := start(t, broker("name: c")+broker("name: r, annotations: {eventing.knative.dev/broker.class: RabbitMQBroker}")+
		knative("eventing", "Trigger", "name: orphan", "broker: gone, subscriber: {uri: http://shop}")+
		knative("eventing", "Trigger", "name: typo", "broker: c, filters: [{exatc: {type: a}}], subscriber: {uri: http://shop}")+
		trigger("lost", "order", refTo("flows", "Sequence", "k"))+trigger("sound", "order", "{uri: http://shop}")+
		knative("flows", "Sequence", "name: k", "steps: [{uri: http://shop}], channelTemplate: {apiVersion: messaging.knative.dev/v1beta1, kind: KafkaChannel}")+
		knative("sources", "ApiServerSource", "name: a", ""), "--service=shop=print")
	for _, line := range []string{
		`broker/r .*needs its own controller`, `trigger/orphan .*broker/gone is not in the files`, `trigger/typo .*spec.filters\[0\]`,
		`trigger/lost .*sequence/k is left out`, `sequence/k .*a KafkaChannel needs a cluster`, `apiserversource/a +needs a cluster`,
	} {
		assert.Regexp(t, `(?s:Left out:.*)`+line, r.messages.String())
	}
	require.Equal(t, http.StatusAccepted, r.send("broker/c", "1"))
	assert.Equal(t, 1, strings.Count(r.events.String(), "id=1"))
}

func TestADurableTriggerKeepsItsEventsThroughRestartsAndTypos(t *testing.T) {
	t.Chdir(t.TempDir()) // A socket's path must be short.
	var mended atomic.Bool
	url, got := newSubscriber(t, func(*http.Request) int {
		if mended.Load() {
			return http.StatusOK
		}
		return http.StatusUnprocessableEntity
	})
	// The Subscription has the Trigger's name, and no failed events.
	manifests := broker(durable) + trigger("t", "order", `{uri: "`+url+`"}`) + channel(durable) + subscription("t", "c", "subscriber: {uri: http://shop}")

	r := start(t, manifests, "--data-dir=data")
	require.Equal(t, http.StatusAccepted, r.send("broker/c", "first"))
	r.await(&r.messages, `trigger/t  [^:]*has failed.*first.*422`)
	require.NoError(t, r.stop())

	r = start(t, strings.Replace(manifests, "filter:", "filtre:", 1), "--data-dir=data")
	require.Equal(t, http.StatusAccepted, r.send("broker/c", "second"))
	require.NoError(t, r.stop())

	r = start(t, strings.Replace(manifests, "spec: {}", "spec: {delivry: {}}", 1), "--data-dir=data")
	assert.Regexp(t, `broker/c .*spec.delivry`, r.messages.String())
	require.NoError(t, r.stop())

	mended.Store(true)
	r = start(t, manifests, "--data-dir=data")
	r.await(got, `second`)
	require.EventuallyWithT(t, func(c *assert.CollectT) { assert.Regexp(c, `first +failed`, askRun(t, "events", "trigger/t")) }, startTimeout, 10*time.Millisecond)
	assert.Contains(t, askRun(t, "events", "subscription/t"), "has no failed or held events")
	assert.Equal(t, "trigger/t: retrying 1 event\n", askRun(t, "retry", "trigger/t", "--all"))
	r.await(got, `first`)
}

func TestFailuresAreNamedByTheirTriggerOrSource(t *testing.T) {
	url, _ := newSubscriber(t, func(*http.Request) int { return http.StatusUnprocessableEntity })
	r := start(t, broker("name: c")+trigger("t", "order", `{uri: "`+url+`"}`)+
		knative("sources", "PingSource", "name: p", `schedule: "* * * * * *", sink: {uri: "`+url+`"}`))
	assert.NotEqual(t, http.StatusAccepted, r.send("broker/c", "1"))
	r.await(&r.messages, `\d trigger/t  Delivery failed.*422`)
	r.await(&r.messages, `\d pingsource/p  .*422`)
}
