//go:build unix

package durable

import (
	"bytes"
	"fmt"
	"net"
	"net/http"
	"runtime"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/bustest"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/wire"
)

// BenchmarkStoredDelivery stores events of 1 KiB, each of which one reader delivers. Without Triggers that is a
// channel's Subscription. The CPU time includes the bus and the subscriber, and leaves out the senders' HTTP.
func BenchmarkStoredDelivery(b *testing.B) {
	var delivered atomic.Int64
	listener, err := new(net.ListenConfig).Listen(b.Context(), "tcp", "127.0.0.1:0")
	require.NoError(b, err)
	defer listener.Close()
	go func() {
		_ = wire.NewServer(func(request wire.Request) wire.Response {
			_, _ = request.Body.Read(1<<20, func(int) bool { return true })
			delivered.Add(1)
			return wire.Response{Status: http.StatusAccepted}
		}).Serve(listener)
	}()
	url := "http://" + listener.Addr().String()

	for _, size := range [][2]int{{64, 0}, {64, 1}, {64, 1000}, {1, 0}, {1, 1}, {1, 1000}} {
		parallel, triggers := size[0], size[1]
		b.Run(fmt.Sprintf("senders=%d/triggers=%d", parallel, triggers), func(b *testing.B) {
			key, route := brokerKey, withBroker(bustest.JetStream(b).Config(), 1<<30, append(idleTriggers(triggers-1, url), trigger("t", "a", url))...)
			if triggers == 0 {
				key.Kind, route.Channels, route.Brokers = routes.ChannelKind, route.Brokers, nil
			}
			p, data := startPod(b, route), bytes.Repeat([]byte("x"), 1<<10)
			var sent atomic.Int64
			var senders sync.WaitGroup
			delivered.Store(0)
			runtime.GC()
			b.ResetTimer()
			began := processTime(b)
			for range parallel {
				senders.Go(func() {
					for id := int(sent.Add(1)); id <= b.N; id = int(sent.Add(1)) {
						assert.NoError(b, p.offer(key, newEvent(id, "a", data)))
					}
				})
			}
			senders.Wait()
			eventually(b, "the deliveries", func() bool { return delivered.Load() >= int64(b.N) })
			b.StopTimer()
			b.ReportMetric(float64(processTime(b)-began)/float64(b.N), "cpu-ns/op")
		})
	}
}

func processTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	require.NoError(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
