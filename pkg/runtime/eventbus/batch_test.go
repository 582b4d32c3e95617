//go:build stress

package eventbus

import (
	"fmt"
	"os"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
)

func TestStressBatchesKeepTheirOrderWhenTheLeaderIsKilled(t *testing.T) {
	c := newCluster(t, 3)
	c.mount()
	processes := map[string]*os.Process{}
	for _, p := range c.pods {
		processes[p.Name] = p.startProcess()
	}
	client := c.awaitReady().client().Client
	var sent []bus.Message
	var whole atomic.Int64
	var isOver atomic.Bool
	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		for !isOver.Load() && t.Context().Err() == nil {
			batch := make([]bus.Message, 100)
			for i := range batch {
				id := fmt.Sprint(len(sent) + i)
				batch[i] = bus.Message{ID: id, Source: "load", Subject: "event", Body: []byte(id)}
			}
			stored := client.(bus.BatchPublisher).PublishBatch(t.Context(), batch)
			if stored == len(batch) {
				whole.Add(1)
			}
			for _, message := range batch[stored:] {
				for client.Publish(t.Context(), message) != nil && t.Context().Err() == nil {
					time.Sleep(10 * time.Millisecond)
				}
			}
			sent = append(sent, batch...)
		}
	}()
	awaitBatches := func() {
		want := whole.Load() + 20
		require.Eventually(t, func() bool { return whole.Load() >= want }, patience, time.Millisecond)
	}
	awaitBatches()
	name := c.stream().CachedInfo().Cluster.Leader
	require.NoError(t, processes[name].Kill())
	_, err := processes[name].Wait()
	require.NoError(t, err)
	awaitBatches()
	isOver.Store(true)
	<-stopped
	c.pods[slices.IndexFunc(c.pods, func(p *pod) bool { return p.Name == name })].start()
	require.Equal(t, sent, c.awaitReady().messages())
}
