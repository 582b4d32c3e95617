package bustest

import (
	"context"
	"fmt"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
)

// Load publishes distinct events from several callers, and keeps count.
type Load struct {
	t       testing.TB
	cancel  context.CancelFunc
	callers sync.WaitGroup
	// Failures counts the calls that returned an error.
	Failures atomic.Int64

	mu    sync.Mutex
	acked []string
}

// StartLoad returns once some events have been acknowledged.
func StartLoad(t testing.TB, client bus.Client) *Load {
	ctx, cancel := context.WithCancel(t.Context())
	l := &Load{t: t, cancel: cancel}
	for caller := range 16 {
		l.callers.Go(func() {
			for i := 0; ctx.Err() == nil; i++ {
				l.publish(client, fmt.Sprint(caller, "-", i))
				time.Sleep(2 * time.Millisecond)
			}
		})
	}
	l.AwaitProgress()
	return l
}

func (l *Load) publish(client bus.Client, id string) {
	if client.Publish(context.Background(), bus.Message{ID: id, Source: "load", Subject: "event", Body: []byte(id)}) != nil {
		l.Failures.Add(1)
		return
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.acked = append(l.acked, id)
}

func (l *Load) count() int {
	l.mu.Lock()
	defer l.mu.Unlock()
	return len(l.acked)
}

// AwaitProgress waits for further events to be acknowledged.
func (l *Load) AwaitProgress() {
	want := l.count() + 200
	require.Eventually(l.t, func() bool { return l.count() >= want }, 2*patience, time.Millisecond, "events are not being acknowledged")
}

// Stop ends the load, and compares it with what read finds on the bus. A failed event that is stored anyway is a surplus.
func (l *Load) Stop(read func() []bus.Message) (surplus int) {
	l.cancel()
	l.callers.Wait()
	stored := map[string]bool{}
	for _, message := range read() {
		require.False(l.t, stored[string(message.Body)], "event %s is stored twice", message.Body)
		stored[string(message.Body)] = true
	}
	for _, id := range l.acked {
		require.True(l.t, stored[id], "event %s was acknowledged and is lost", id)
	}
	return len(stored) - len(l.acked)
}
