//go:build e2e

package e2e

import (
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestThreeReplicasShareASubscriptionAndKeepEachKeysOrderThroughAKill(t *testing.T) {
	t.Parallel()
	const keys = 12
	var mu sync.Mutex
	// reached has the highest number of each key. A repeat may go back, but no event may come before the one ahead of it.
	reached, senders := map[string]int{}, map[string]bool{}
	subscriber := newSink(t, func(w http.ResponseWriter, r *http.Request) {
		key := r.Header.Get("Ce-Partitionkey")
		number, err := strconv.Atoi(strings.TrimPrefix(r.Header.Get("Ce-Id"), key+"-"))
		if err != nil {
			w.WriteHeader(http.StatusUnprocessableEntity)
			return
		}
		mu.Lock()
		defer mu.Unlock()
		assert.LessOrEqual(t, number, reached[key]+1, "key %s", key)
		reached[key], senders[r.RemoteAddr[:strings.LastIndexByte(r.RemoteAddr, ':')]] = max(reached[key], number), true
	})
	s, client := newEditor(t).space, newClient(t)
	user := "editor-of-" + s.name
	s.apply(`{apiVersion: v1, kind: ConfigMap, metadata: {name: imc-dispatcher}, data: {replicas: "3"}}`)
	s.object("EventBus", "default", oneBus)
	s.apply(`{apiVersion: messaging.knative.dev/v1, kind: Subscription,
		metadata: {name: s, annotations: {millrace.dev/partitions: "6", millrace.dev/partition-key: customer}},
		spec: {channel: {apiVersion: messaging.knative.dev/v1, kind: InMemoryChannel, name: c}, subscriber: {uri: %q}}}`, subscriber.URL)
	channel := s.storedChannel("c")
	s.mustCLI(user, "", "rollout", "status", "configmap/imc-dispatcher", "--timeout=2m")
	s.awaitReady("sub/s")

	sendToEachKey := func(suffix string) {
		for key := range keys {
			eventually(t, "the channel to take an event", func() bool {
				request := newEvent(t.Context(), channel, fmt.Sprint(key, "-", suffix), strings.NewReader(fmt.Sprintf(`{"customer": %d}`, key)))
				return post(client, request) == accepted
			})
		}
	}
	rounds := 0
	sendRound := func() { rounds++; sendToEachKey(strconv.Itoa(rounds)) }
	sendToEachKey("bad")
	eventually(t, "every replica to have partitions", func() bool {
		sendRound()
		mu.Lock()
		defer mu.Unlock()
		return len(senders) == 3
	})
	s.awaitUnfinished(user, "sub/s", "failed", keys)

	sendRound()
	require.NoError(t, syscall.Kill(s.pods(dispatcherPods)[0].PID(), syscall.SIGKILL))
	for range 10 {
		sendRound()
	}
	eventually(t, "each key's last event", func() bool {
		mu.Lock()
		defer mu.Unlock()
		total := 0
		for _, number := range reached {
			total += number
		}
		return total == keys*rounds
	})
	failed, answered := s.unfinished(user, "sub/s", "--state=failed")
	require.True(t, answered)
	assert.Len(t, failed, keys)
	s.awaitCondition("sub/s", "NoFailedEvents", fmt.Sprintf("False EventsFailed: %d events have failed", keys))
	s.awaitReady("sub/s")

	// The killed pod is back by now, or soon, and partitions may be moving to it.
	eventually(t, "the failed events to be skipped", func() bool {
		_, code := s.cli(user, "", "skip", "sub/s", "--all")
		return code == 0
	})
	s.awaitUnfinished(user, "sub/s", "failed", 0)
	assert.True(t, s.exists("poddisruptionbudget/imc-dispatcher"))
}
