//go:build e2e && stress

package e2e

import (
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestABrokerBecomesDurableAndInMemoryAgainUnderTraffic(t *testing.T) {
	t.Parallel()
	var refusing atomic.Bool
	s, replies, replier := newSpace(t), newSink(t, nil), newSink(t, func(w http.ResponseWriter, r *http.Request) {
		if refusing.Load() {
			panic(http.ErrAbortHandler)
		}
		replyWithSameID(w, r)
	})
	b := s.bus(oneBus)
	s.apply(`{apiVersion: eventing.knative.dev/v1, kind: Broker, metadata: {name: b}}`)
	s.apply("%s", storedTrigger("replier", "", replier.URL))
	s.apply("%s", storedTrigger("replies", "reply", replies.URL))
	s.awaitReady("broker/b", "trigger/replier", "trigger/replies")
	traffic := startLoadAt(t, s.address("broker/b"), 100)

	s.kubectl("annotate", "broker/b", busAnnotation+"=default")
	s.awaitCondition("broker/b", "EventBusReady", "True")
	traffic.awaitMore(t)
	refusing.Store(true)
	traffic.awaitMore(t)

	s.kubectl("annotate", "broker/b", busAnnotation+"-")
	s.awaitCondition("broker/b", "Drained", "False Draining")
	refusing.Store(false)
	s.awaitGone("deployment/imc-dispatcher")
	traffic.finishStored(t, replies)
	assert.Empty(t, b.channelStreams())
	eventually(t, "the warning to go", func() bool { return s.condition("broker/b", "Drained") == "" })
	s.awaitReady("trigger/replier")
}

func TestAThousandDurableTriggersOutliveTheirDispatcher(t *testing.T) {
	s, busy, idle := newSpace(t), newSink(t, nil), newSink(t, nil)
	s.bus(oneBus)
	s.apply(storedBroker)
	s.awaitReady("broker/b")
	manifests := asYAML(storedTrigger("busy", "", busy.URL))
	for i := range 999 {
		manifests += "\n" + asYAML(storedTrigger(fmt.Sprint("idle-", i), fmt.Sprint("unsent.", i), idle.URL))
	}
	began := time.Now()
	must(t, manifests, "kubectl", "create", "-n", s.name, "-f-")
	created := time.Since(began)
	eventually(t, "every Trigger to be Ready", func() bool {
		time.Sleep(time.Second)
		return strings.Count(s.kubectl("get", "triggers", `-o=jsonpath={.items[*].status.conditions[?(@.type=="Ready")].status}`), "True") == 1000
	})
	t.Logf("created in %v, and Ready after %v", created, time.Since(began))

	traffic, dispatcher := startLoad(t, s.address("broker/b")), s.pods(dispatcherPods)[0]
	before := dispatcher.usage(t)
	for range 10 {
		traffic.awaitMore(t)
	}
	t.Logf("the dispatcher before and after ten seconds' events: %+v, %+v", before, dispatcher.usage(t))
	require.NoError(t, syscall.Kill(dispatcher.PID(), syscall.SIGKILL))
	traffic.finishStored(t, busy)
	t.Logf("the next dispatcher: %+v", s.pods(dispatcherPods)[0].usage(t))
	assert.Zero(t, idle.count(traffic.acknowledged[0]))
}
