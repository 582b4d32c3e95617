package operator

import (
	"runtime"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
)

var garbage []byte

func TestMemoryIsGivenBackOnceAfterABurstAndNotDuringIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var stats runtime.MemStats
		forced := func() uint32 {
			runtime.ReadMemStats(&stats)
			return stats.NumForcedGC
		}
		runtime.GC()
		before := forced()
		burst := stats.HeapAlloc
		go releaseAtRest(t.Context())
		time.Sleep(restPeriod / 2)
		for range 3 {
			garbage = make([]byte, burst)
			time.Sleep(restPeriod)
		}
		assert.Equal(t, before, forced())
		time.Sleep(10 * restPeriod)
		assert.Equal(t, before+1, forced())
		runtime.KeepAlive(garbage)
	})
}
