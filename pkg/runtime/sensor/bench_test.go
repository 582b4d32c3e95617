package sensor

import (
	"context"
	"fmt"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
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

// BenchmarkMatch takes an event through all of a Sensor's triggers, up to their actions.
func BenchmarkMatch(b *testing.B) {
	const (
		body   = `{src: {dependencyName: d0, dataKey: body}}`
		script = `transform: {script: "event.body.city = string.upper(event.body.buyer.city); return event"}`
	)
	templates := func(count int, format string) string {
		var entries []string
		for i := range count {
			entries = append(entries, fmt.Sprintf(`{src: {dependencyName: d0, dataTemplate: '`+format+`'}, dest: f%[1]d}`, i))
		}
		return strings.Join(entries, ",")
	}
	for _, c := range []struct {
		name string
		size int
		spec string
	}{
		{"1 KiB/plain", 1, generated(1, 1, "", body)},
		{"1 KiB/40 data filters", 1, generated(40, 40, dataFilter, body)},
		{"1 KiB/40 expr filters", 1, generated(40, 40, exprFilter, body)},
		{"1 KiB/40 script filters", 1, generated(40, 40, `filters: {script: "return event.body.kind == 'kind#'"}`, body)},
		{"1 KiB/Lua", 1, generated(1, 1, script, body)},
		{"1 KiB/50 triggers", 1, generated(1, 50, "", body)},
		{"1 KiB/50 triggers with Lua", 1, generated(1, 50, script, body)},
		{"100 KiB/plain", 100, generated(1, 1, "", body)},
		{"100 KiB/jq", 100, generated(1, 1, `transform: {jq: ".body.city = .body.buyer.city"}`, body)},
		{"100 KiB/Lua", 100, generated(1, 1, script, body)},
		{"100 KiB/1 template", 100, generated(1, 1, "", templates(1, "{{ (index .Input.body.items %d).sku | lower }}"))},
		{"100 KiB/10 templates", 100, generated(1, 1, "", templates(10, "{{ (index .Input.body.items %d).sku | lower }}"))},
		{"100 KiB/10 templates that read all", 100, generated(1, 1, "", templates(10, "{{ len .Input.body.items }} %d"))},
	} {
		b.Run(c.name, func(b *testing.B) {
			p, sent := prepared(b, c.spec), order(c.size<<10)
			b.ReportAllocs()
			for b.Loop() {
				record := bus.OpenRecord(0, 1, time.Time{}, sent)
				for _, r := range p.runners {
					for _, outcome := range r.matcher.match(b.Context(), nil, record, p.decode(record)) {
						if _, err := r.action.plan.Resolve(b.Context(), outcome.firing.Events); err != nil {
							require.NoError(b, err)
						}
					}
				}
			}
		})
	}
}
