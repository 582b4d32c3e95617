package durable

import (
	"context"
	"math/rand/v2"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/limits"
)

func newTask(offset int64, key string, size int) *task {
	return &task{record: &bus.Record{Offset: offset}, key: key, size: size}
}

func TestAnyTimingKeepsEachKeysOrderAndAcknowledgesOnlyWhatIsFinished(t *testing.T) {
	for seed := range uint64(20) {
		synctest.Test(t, func(t *testing.T) {
			const count = 1000
			random, buffer := rand.New(rand.NewPCG(seed, 0)), limits.NewBuffer(1<<20)
			var mu sync.Mutex
			takes, finished, lastOf, acked := make([]time.Duration, count), make([]bool, count), map[string]int64{}, int64(-1)
			w := newWindow(buffer, func(task *task) bool {
				time.Sleep(takes[task.record.Offset])
				mu.Lock()
				defer mu.Unlock()
				if last, known := lastOf[task.key]; known && task.key != "" {
					assert.Greater(t, task.record.Offset, last, "seed %d", seed)
				}
				assert.False(t, finished[task.record.Offset])
				lastOf[task.key], finished[task.record.Offset] = task.record.Offset, true
				return true
			}, func(record *bus.Record) {
				mu.Lock()
				defer mu.Unlock()
				assert.Greater(t, record.Offset, acked)
				assert.NotContains(t, finished[acked+1:record.Offset+1], false, "seed %d", seed)
				acked = record.Offset
			})
			for offset := range int64(count) {
				task := newTask(offset, strconv.Itoa(random.IntN(10))[:random.IntN(2)], random.IntN(4<<10))
				takes[offset], task.done = time.Duration(random.IntN(1000))*time.Millisecond, random.IntN(5) == 0
				mu.Lock()
				finished[offset] = task.done
				mu.Unlock()
				require.True(t, w.add(t.Context(), task))
			}
			w.close()
			assert.EqualValues(t, count-1, acked)
			assert.Zero(t, buffer.Used())
		})
	}
}

func TestAWindowIsBoundedInEventsWorkersAndMemory(t *testing.T) {
	for name, c := range map[string]struct{ size, admitted, running int }{
		"small events":          {size: 1, admitted: windowSize, running: maxConcurrent},
		"large events":          {size: 1 << 20, admitted: 5, running: 5},
		"one beyond its buffer": {size: 32 << 20, admitted: 1, running: 1},
	} {
		synctest.Test(t, func(t *testing.T) {
			ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
			defer cancel()
			var running atomic.Int64
			buffer := limits.NewBuffer(16 << 20)
			w := newWindow(buffer, func(*task) bool {
				running.Add(1)
				<-ctx.Done()
				return false
			}, func(*bus.Record) { t.Error("an undelivered event was acknowledged") })

			admitted := 0
			for w.add(ctx, newTask(int64(admitted), "", c.size)) {
				admitted++
			}
			w.close()
			assert.Equal(t, c.admitted, admitted, name)
			assert.EqualValues(t, c.running, running.Load(), name)
			assert.Zero(t, buffer.Used(), name)
		})
	}
}
