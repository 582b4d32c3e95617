package sensor

import (
	"context"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/bustest"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger"
)

// BenchmarkBacklog reads events of 1 KiB for an action that does nothing. The time includes the server's, which is in this process.
func BenchmarkBacklog(b *testing.B) {
	for name, mode := range map[string]string{"atLeastOnce": ordered, "unordered": ""} {
		b.Run(name, func(b *testing.B) {
			w := newWorld(b, bustest.JetStream(b).Config())
			spec := specOf(`{template: {name: t, conditions: a, log: {}}, ` + mode + `}`)
			w.newPod(spec).start().stop()
			for range b.N {
				w.send(strings.Repeat("a", 1024))
			}
			var fired atomic.Int64
			done := make(chan struct{})
			pod := w.newPod(spec).acting(func(context.Context, *trigger.Attempt) error {
				if fired.Add(1) == int64(b.N) {
					close(done)
				}
				return nil
			})
			b.ReportAllocs()
			b.ResetTimer()
			pod.launch(false)
			<-done
			b.StopTimer()
		})
	}
}
