package jetstream_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/busspec"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
)

func TestADividedTriggerIsAwaitedUntilEachPartitionReadsItsEventAndThenHoldsFromItsSlowest(t *testing.T) {
	t.Parallel()
	p := newPurged(t, "discard: 1", busspec.Replay{})
	awaited := busspec.Awaited{Kind: "sensor", Namespace: "ns", Owner: "late", UID: "1", Name: "t", Source: "a", Event: "event", Since: time.Now()}
	p.send(5, "a")
	p.retention.Disk = 1
	p.retention.Expected.Update(busspec.Readers{Awaited: []busspec.Awaited{awaited}}, time.Now())
	reader := bus.Subscription{Owner: bus.Owner{Kind: "sensor", Namespace: "ns", Name: "late", UID: "1"}, Name: "t"}
	stand := func(index, next int, event string) {
		p.put(reader.In(bus.Partition{Index: index, Of: 2}).ID(), "{"+seenAt(next)+`, "stream": "default", "subjects": ["default.a.`+event+`"]}`)
	}
	stand(0, 6, "event")
	stand(1, 6, "other")
	assert.Equal(t, map[string]int{"a": 5}, p.purge())
	stand(1, 4, "event")
	assert.Equal(t, map[string]int{"a": 2}, p.purge())
}
