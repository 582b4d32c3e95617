package eventsource

import (
	"net"
	"runtime"
	"strings"
	"testing"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/bustest"
)

// BenchmarkWebhook sends 1 KiB of JSON over 64 connections. The senders and the NATS server
// are in the same process, so the pod's share is read from -cpuprofile.
func BenchmarkWebhook(b *testing.B) {
	p := newPod(b, bustest.JetStream(b), plainWebhook, nil).start()
	body := "[" + strings.Repeat(`{"id":1234,"name":"an article"},`, 31) + `"` + strings.Repeat("x", 28) + `"]`
	request := []byte("POST /in HTTP/1.1\r\nHost: source\r\nUser-Agent: bench\r\nContent-Type: application/json\r\nContent-Length: 1024\r\n\r\n" + body)
	b.SetParallelism(max(1, 64/runtime.GOMAXPROCS(0)))
	b.ReportAllocs()
	b.ResetTimer()
	b.RunParallel(func(pb *testing.PB) {
		conn, err := new(net.Dialer).DialContext(b.Context(), "tcp", strings.TrimPrefix(p.url(""), "http://"))
		if err != nil {
			b.Error(err)
			return
		}
		defer conn.Close()
		for answer := make([]byte, 512); pb.Next(); {
			_, _ = conn.Write(request)
			if n, err := conn.Read(answer); err != nil || !strings.HasSuffix(string(answer[:n]), "success") {
				b.Errorf("got %q, %v", answer[:n], err)
				return
			}
		}
	})
}
