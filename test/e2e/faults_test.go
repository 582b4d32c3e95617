//go:build e2e

package e2e

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// unhurried keeps some events in flight at any moment.
func unhurried(http.ResponseWriter, *http.Request) { time.Sleep(20 * time.Millisecond) }

func rollDispatcher(t *testing.T, replicas int) {
	t.Helper()
	systemSpace(t).kubectl("rollout", "restart", "deployment/imc-dispatcher")
	systemSpace(t).kubectl("rollout", "status", "deployment/imc-dispatcher")
	awaitDispatcher(t, replicas)
}

func deleteDispatcherPod(t *testing.T, replicas int) {
	t.Helper()
	systemSpace(t).kubectl("delete", "pod", systemSpace(t).pods(dispatcherPods)[0].name)
	awaitDispatcher(t, replicas)
}

func TestRollingOrDeletingOneOfTwoReplicasRefusesAndLosesNothing(t *testing.T) {
	s, sys, subscriber := newSpace(t), systemSpace(t), newSink(t, unhurried)
	configure(t, `{"dispatcher": {"replicas": 2}}`)
	awaitDispatcher(t, 2)
	address := s.channel("c", subscriber.URL)

	before, traffic := sys.pods(dispatcherPods), startLoad(t, address)
	rollDispatcher(t, 2)
	assert.Empty(t, traffic.finish(t, subscriber), "rolling")
	for _, old := range before {
		assert.False(t, sys.exists("pod/"+old.name))
	}

	traffic = startLoad(t, address)
	deleteDispatcherPod(t, 2)
	assert.Empty(t, traffic.finish(t, subscriber), "deleting")
}

func TestKillingTheDispatcherLosesNoAcknowledgedEvent(t *testing.T) {
	s, subscriber := newSpace(t), newSink(t, unhurried)
	traffic := startLoad(t, s.channel("c", subscriber.URL))
	require.NoError(t, syscall.Kill(systemSpace(t).pods(dispatcherPods)[0].PID(), syscall.SIGKILL))
	assert.NotEmpty(t, traffic.finish(t, subscriber), "the kill should have hit some senders")
	awaitDispatcher(t, 1)
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

func TestA200MBBodyGets413AndIsNotHeld(t *testing.T) {
	const size = 200_000_000
	s := newSpace(t)
	s.scopedChannel("c")
	s.awaitReady("imc/c")
	dispatcher := s.pods(dispatcherPods)[0]
	before := dispatcher.usage(t)
	for _, length := range []int64{size, -1} {
		request := newEvent(t.Context(), s.addressOf("c"), "1", io.LimitReader(endless{}, size))
		request.ContentLength = length
		assert.Equal(t, "413 Request Entity Too Large", post(newClient(t), request))
		t.Logf("Content-Length %d: peak RSS went from %.0f to %.0f MiB", length, before.PeakMiB, dispatcher.usage(t).PeakMiB)
	}
	assert.Less(t, dispatcher.usage(t).PeakMiB-before.PeakMiB, 20.0)
}

func TestAHungSubscriberHoldsBoundedMemoryAndStopsNoOtherChannel(t *testing.T) {
	s, healthy := newSpace(t), newSink(t, nil)
	hung := newSink(t, func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() })
	for name, subscriber := range map[string]*sink{"stuck": hung, "fine": healthy} {
		s.scopedChannel(name)
		s.subscribeAndWatch(name, name, subscriber.URL)
	}
	dispatcher, traffic := s.pods(dispatcherPods)[0], startLoad(t, s.addressOf("fine"))

	// 3,000 events of 256 KiB, from senders that never give up.
	ctx, hangUp := context.WithCancel(t.Context())
	client, data := newClient(t), strings.Repeat("x", 256<<10)
	var senders sync.WaitGroup
	var refused atomic.Int64
	for i := range 3000 {
		time.Sleep(2 * time.Millisecond)
		senders.Go(func() {
			if post(client, newEvent(ctx, s.addressOf("stuck"), fmt.Sprint(i), strings.NewReader(data))) == "429 Too Many Requests" {
				refused.Add(1)
			}
		})
	}
	eventually(t, "all but one share's worth to be refused", func() bool { return refused.Load() > 2650 })
	assert.Empty(t, traffic.finish(t, healthy))
	t.Logf("%d of 3000 refused; peak RSS %.0f MiB", refused.Load(), dispatcher.usage(t).PeakMiB)
	assert.Less(t, dispatcher.usage(t).PeakMiB, 300.0, "750 MiB were offered")
	hangUp()
	senders.Wait()
}
