//go:build e2e

package consume_test

import (
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/test/brokers"
)

func TestOnRabbitMQ(t *testing.T) {
	rabbit := brokers.RabbitMQ(t, loopback, brokers.WithStreams())
	for name, test := range map[string]func(*testing.T, *fixture){
		"MessagesArePrintedInOrder":                 messagesArePrintedInOrder,
		"ASuccessorRepeatsNothingAfterSIGTERM":      aSuccessorRepeatsNothingAfterSIGTERM,
		"ARefusedMessageIsRetriedAndNeverSkipped":   aRefusedMessageIsRetriedAndNeverSkipped,
		"AStandbyTakesOverFromTheStoredOffset":      aStandbyTakesOverFromTheStoredOffset,
		"TwoConsumersWithoutExclusionOverlap":       twoConsumersWithoutExclusionOverlap,
		"PresenceShowsAProcessThatPostsNothing":     presenceShowsAProcessThatPostsNothing,
		"ANewPartitionGetsMessagesAfterAReload":     aNewPartitionGetsMessagesAfterAReload,
		"ALostConnectionEndsTheProcessWithAnError":  aLostConnectionEndsTheProcessWithAnError,
		"CredentialsMayHoldAnythingAndAreNotLogged": credentialsMayHoldAnythingAndAreNotLogged,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, newFixture(t, rabbit))
		})
	}
}

func messagesArePrintedInOrder(t *testing.T, f *fixture) {
	consumer := f.launch()
	require.Eventually(t, func() bool { return strings.Contains(consumer.printed(), `"body":"100"`) }, patience, poll)
	consumer.terminate()
	lines := strings.Split(strings.TrimSpace(consumer.printed()), "\n")
	assert.JSONEq(t, fmt.Sprintf(`{"partition":%q,"offset":0,"body":"0"}`, f.partition), lines[0])
	for number, line := range lines {
		require.Contains(t, line, fmt.Sprintf(`"body":"%d"`, number))
	}
}

func aSuccessorRepeatsNothingAfterSIGTERM(t *testing.T, f *fixture) {
	for _, arguments := range [][]string{nil, {"--no-single-active"}, nil} {
		consumer := f.start(arguments...)
		f.awaitMore()
		consumer.terminate()
	}
	f.start("--presence")
	published := f.finish()
	assert.Equal(t, published, f.received())
	assert.Empty(t, f.receiver.Overlaps())
	assert.Equal(t, 4, f.receiver.Processes())
}

func aRefusedMessageIsRetriedAndNeverSkipped(t *testing.T, f *fixture) {
	for _, status := range []int32{http.StatusServiceUnavailable, http.StatusFound} {
		consumer := f.start()
		f.awaitMore()
		f.refused.Store(0)
		f.refusal.Store(status)
		require.Eventually(t, func() bool { return f.refused.Load() > 4 }, patience, poll)
		_, metrics := call(t, http.MethodGet, "http://"+consumer.address+"/metrics", "")
		assert.Regexp(t, `(?s)millrace_consumer_messages_handled_total\S+ [1-9].*millrace_consumer_retries_total\S+ [1-9]`, metrics)
		consumer.terminate()
		f.refusal.Store(0)
	}
	f.start()
	published := f.finish()
	assert.Equal(t, published, f.received())
}

func aStandbyTakesOverFromTheStoredOffset(t *testing.T, f *fixture) {
	active := f.start()
	f.awaitMore()
	f.start()
	f.awaitMore()
	require.Eventually(t, func() bool {
		stored, err := f.client.QueryOffset(group, f.partition)
		return err == nil && stored > 0
	}, patience, poll)
	assert.Equal(t, 1, f.receiver.Processes(), "the standby has posted nothing")

	require.NoError(t, active.Process.Kill())
	active.exitCode()
	f.awaitMore()
	published, received := f.finish(), f.received()
	assert.NotContains(t, received[1:], 0, "the standby does not start from the first message")
	var firstArrivals []int
	for _, number := range received {
		if !slices.Contains(firstArrivals, number) {
			firstArrivals = append(firstArrivals, number)
		}
	}
	assert.Equal(t, published, firstArrivals)
	assert.Equal(t, 2, f.receiver.Processes())
}

func twoConsumersWithoutExclusionOverlap(t *testing.T, f *fixture) {
	f.start("--no-single-active")
	f.start("--no-single-active")
	require.Eventually(t, func() bool { return len(f.receiver.Overlaps()) == 1 }, patience, poll)
}

func presenceShowsAProcessThatPostsNothing(t *testing.T, f *fixture) {
	f.start("--presence")
	assert.Empty(t, f.receiver.Overlaps())
	f.start("--presence")
	assert.Len(t, f.receiver.Overlaps(), 1)
}

func aNewPartitionGetsMessagesAfterAReload(t *testing.T, f *fixture) {
	f.start()
	f.awaitMore()
	added := f.name + "-1"
	f.manage(http.MethodPut, "queues/%2F/"+added, `{"durable":true,"arguments":{"x-queue-type":"stream"}}`)
	f.manage(http.MethodPost, "bindings/%2F/e/"+f.name+"/q/"+added, `{"routing_key":"1","arguments":{"x-stream-partition-order":1}}`)
	f.manage(http.MethodPut, "policies/%2F/"+added, `{"pattern":"^`+added+`$","apply-to":"streams","definition":{"max-age":"1h"}}`)
	f.publisher.Reload()
	f.partition = added
	f.start()
	f.awaitMore()
	published := f.publisher.Stop()
	require.Len(t, published, 2)
	require.EventuallyWithT(t, func(t *assert.CollectT) { assert.Equal(t, published, f.receiver.Received()) }, patience, poll)
}

func aLostConnectionEndsTheProcessWithAnError(t *testing.T, f *fixture) {
	vhost := f.newAccount("lost", "lost", "hunter2")
	consumer := f.start()
	var connection []string
	require.Eventually(t, func() bool {
		consumers := f.manage(http.MethodGet, "stream/consumers/"+vhost+"?columns=connection_details.name", "")
		connection = regexp.MustCompile(`"name":"([^"]+)"`).FindStringSubmatch(consumers)
		return connection != nil
	}, patience, poll)
	f.manage(http.MethodDelete, "stream/connections/"+vhost+"/"+url.PathEscape(connection[1]), "")
	assert.Equal(t, 1, consumer.exitCode())
	assert.Contains(t, consumer.logged(), "lost the subscription to empty-0")
}

func credentialsMayHoldAnythingAndAreNotLogged(t *testing.T, f *fixture) {
	f.newAccount("a+b/c 100%", "me@example:x", "hunter2 /?#%+@")
	f.start().terminate()

	f.variables = append(f.variables, "STREAM_PASSWORD=hunter3 /?#%")
	refused := f.launch()
	assert.Equal(t, 1, refused.exitCode())
	assert.Contains(t, refused.logged(), "Authentication Failure")
	assert.NotContains(t, refused.printed()+refused.logged(), "hunter3")
}

// newAccount makes later processes read an empty stream in a new vhost, whose escaped name it returns.
func (f *fixture) newAccount(vhost, user, password string) string {
	vhost = url.PathEscape(vhost)
	f.manage(http.MethodPut, "vhosts/"+vhost, "{}")
	f.manage(http.MethodPut, "users/"+url.PathEscape(user), fmt.Sprintf(`{"password":%q,"tags":""}`, password))
	for _, name := range []string{user, brokers.Username} {
		f.manage(http.MethodPut, "permissions/"+vhost+"/"+url.PathEscape(name), `{"configure":".*","write":".*","read":".*"}`)
	}
	f.manage(http.MethodPut, "queues/"+vhost+"/empty-0", `{"durable":true,"arguments":{"x-queue-type":"stream"}}`)
	f.variables = []string{
		"STREAM_URI=rabbitmq-stream://" + f.rabbit.StreamAddress + "/" + vhost,
		"STREAM_USERNAME=" + user, "STREAM_PASSWORD=" + password, names.PartitionVariable + "=empty-0",
	}
	return vhost
}
