package sandbox

import (
	"context"
	"errors"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync"
	"sync/atomic"
)

// All runs of a process share its memory. A run starts in one of a few small slots, and most end there. One that
// outgrows it needs the only large slot. If that is taken, the run is stopped and waits to start again, holding nothing,
// so runaways neither add up nor keep small runs waiting. Since the large run is alone, the heap's growth tells what it
// really holds, which the allowance only estimates.

const (
	// smallRun is what a run may count in a small slot.
	smallRun = 2 << 20
	// limitPerSmallSlot is how much of the process's memory limit it takes to have one more small slot.
	limitPerSmallSlot = 48 << 20
	// The large run may hold largeRun and payloadFactor times its payload, but at most a quarter of the memory limit.
	largeRun, payloadFactor = 64 << 20, 32
	// checkInterval is what the large run counts between two looks at the heap.
	checkInterval = 256 << 10
	maxLargeTries = 3

	liveBytes      = "/gc/heap/live:bytes"
	allocatedBytes = "/memory/classes/heap/objects:bytes"
)

// slots is a semaphore, which serves its waiters in order.
type slots chan struct{}

var (
	largeSlot  = make(slots, 1)
	smallSlots = sync.OnceValue(func() slots {
		return make(slots, min(max(runtime.GOMAXPROCS(0), 4), max(memoryLimit()/limitPerSmallSlot, 2)))
	})
	errRunAgain = errors.New("must start again in the large slot")
)

// memory is one run's share.
type memory struct {
	small atomic.Bool
	large bool
	// unchecked is what was counted since the last look at the heap, and payload the size of the run's input.
	unchecked, payload int
	// baseline is the live heap before the run was large, and held what the run seemed to hold when it was refused.
	baseline, held int
}

func (m *memory) acquire(ctx context.Context, from slots) error {
	select {
	case from <- struct{}{}:
	case <-ctx.Done():
		return context.Cause(ctx)
	}
	if from == largeSlot {
		m.large, m.baseline = true, heap(liveBytes)
	} else {
		m.small.Store(true)
	}
	return nil
}

// enlarge moves the run to the large slot, if that is free.
func (m *memory) enlarge() error {
	if m.large {
		return nil
	}
	select {
	case largeSlot <- struct{}{}:
		m.large, m.baseline = true, heap(liveBytes)
		m.releaseSmall()
		return nil
	default:
		return errRunAgain
	}
}

func (m *memory) add(bytes int) error {
	m.unchecked += bytes
	if m.unchecked > smallRun || m.large && m.unchecked > checkInterval {
		return m.check(0)
	}
	return nil
}

// check refuses a run that holds too much, or would with the coming bytes.
func (m *memory) check(coming int) error {
	if err := m.enlarge(); err != nil {
		return err
	}
	m.unchecked = 0
	room := min(largeRun+payloadFactor*m.payload, memoryLimit()/4)
	// The margin keeps a run that is near its limit from collecting garbage at every look.
	if heap(allocatedBytes)-m.baseline+coming <= room+room/4 {
		return nil
	}
	debug.FreeOSMemory()
	held := heap(liveBytes) - m.baseline
	if held+coming <= room {
		return nil
	}
	if coming <= room {
		m.held = held
	}
	return ErrMemory
}

// release ends the run, whose values must be unreachable by now. It returns the run's error, or errRunAgain if the
// memory for which the run was refused proves to be someone else's.
func (m *memory) release(err error) error {
	m.releaseSmall()
	if !m.large {
		return err
	}
	defer func() { <-largeSlot }()
	if heap(liveBytes)-m.baseline > smallRun {
		debug.FreeOSMemory() // Or the next baseline would count this run's values.
	}
	if others := heap(liveBytes) - m.baseline; m.held > smallRun && others > m.held/4 {
		return errRunAgain
	}
	return err
}

func (m *memory) releaseSmall() {
	if m.small.Swap(false) {
		<-smallSlots()
	}
}

// memoryLimit is GOMEMLIMIT, or what the program has set in its place.
func memoryLimit() int { return int(debug.SetMemoryLimit(-1)) }

func heap(metric string) int {
	sample := []metrics.Sample{{Name: metric}}
	metrics.Read(sample)
	return int(sample[0].Value.Uint64()) //nolint:gosec // A heap is far smaller than the largest int.
}
