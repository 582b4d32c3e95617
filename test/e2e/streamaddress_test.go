//go:build e2e

package e2e

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/rabbitmq/rabbitmq-stream-go-client/pkg/amqp"
	"github.com/rabbitmq/rabbitmq-stream-go-client/pkg/message"
	"github.com/rabbitmq/rabbitmq-stream-go-client/pkg/stream"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/test/brokers"
	"github.com/millrace-dev/millrace/test/streams"
)

// expectedStream knows where the official client would have put each event.
type expectedStream struct {
	t          *testing.T
	partitions []string
	ids        map[string][]string
}

func (e *expectedStream) add(id, key string) {
	route, err := stream.NewHashRoutingStrategy(func(message.StreamMessage) string { return key }).Route(amqp.NewMessage(nil), e.partitions)
	require.NoError(e.t, err)
	e.ids[route[0]] = append(e.ids[route[0]], id)
}

// post sends events that are keyed in each of the three ways, and never tries twice.
func (e *expectedStream) post(url, round string) {
	client := newClient(e.t)
	for i := range 60 {
		id, key := fmt.Sprint(round, "-", i), fmt.Sprint("key-", i)
		request := newEvent(e.t.Context(), url, id, strings.NewReader("hello"))
		switch i % 3 {
		case 0:
			request.Header.Set("Ce-Partitionkey", key)
			request.Header.Set("Ce-Subject", "not the key")
		case 1:
			request.Header.Set("Ce-Subject", key)
		default:
			key = id
		}
		require.Equal(e.t, accepted, post(client, request), id)
		e.add(id, key)
	}
}

func testStreamAsDestination(t *testing.T, rabbit *brokers.RabbitMQServer) {
	const object, ref = "superstream/sink", `{ref: {apiVersion: rabbitmq.com/v1alpha1, kind: SuperStream, name: sink}}`
	s := newSpace(t)
	expected := &expectedStream{t: t, partitions: []string{"sink-0", "sink-1", "sink-2"}, ids: map[string][]string{}}
	replier := newSink(t, func(w http.ResponseWriter, r *http.Request) {
		for name, values := range newEvent(r.Context(), "/", "reply", nil).Header {
			w.Header()[name] = values
		}
	})
	refuser := newSink(t, func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusBadRequest) })
	roles := []struct{ name, spec, storedID string }{
		{"subscriber", `subscriber: ` + ref, "subscriber"},
		{"replied", fmt.Sprintf(`subscriber: {uri: %q}, reply: %s`, replier.URL, ref), "reply"},
		{"dead", fmt.Sprintf(`subscriber: {uri: %q}, delivery: {deadLetterSink: %s}`, refuser.URL, ref), "dead"},
	}

	s.rabbitSecret(rabbit, brokers.Password)
	s.unaddressedStream("sink", 3)
	for _, role := range roles {
		s.channel(role.name)
		s.subscribe(role.name, role.name, role.spec)
	}
	s.awaitCondition(object, "Addressable", "False Disabled")
	eventually(t, "the Subscription to say why it waits", func() bool {
		return strings.Contains(s.condition("sub/subscriber", "Ready"), "millrace.dev/addressable")
	})

	s.superStream("sink", 3)
	s.awaitCondition(object, "Addressable", "True Served")
	url := s.address(object)
	require.Equal(t, "http://imc-dispatcher."+s.name+".svc.cluster.local/-/superstreams/sink", url)
	expected.post(url, "first")
	for _, role := range roles {
		s.awaitReady("sub/" + role.name)
		require.Equal(t, accepted, send(t, s.address("imc/"+role.name), role.name))
		expected.add(role.storedID, role.storedID)
	}

	s.superStream("sink", 4)
	s.awaitCondition(object, "Addressable", "True Served: events are published; partitions: 4")
	expected.partitions = append(expected.partitions, "sink-3")
	expected.post(url, "grown")

	rabbit.Stop()
	s.awaitCondition(object, "Addressable", "False PublishingFailed")
	assert.Equal(t, "503 Service Unavailable", send(t, url, "refused"))
	assert.Equal(t, url, s.address(object))
	rabbit.Start()
	s.awaitCondition(object, "Addressable", "True Served")
	expected.post(url, "restarted")

	client := streams.Connect(t, rabbit)
	for _, partition := range expected.partitions {
		var ids []string
		for _, m := range streams.Stored(t, client, partition) {
			ids = append(ids, fmt.Sprint(m.ApplicationProperties["cloudEvents:id"]))
		}
		assert.Equal(t, expected.ids[partition], ids, partition)
	}
}
