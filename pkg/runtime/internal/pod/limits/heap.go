package limits

import (
	"runtime/debug"
	"sync"
)

// These are sizes for SpaceCollections: for a pod that reads from a bus, and for one that only writes to it.
const (
	ReaderSpacing = 24 << 20
	WriterSpacing = 5 << 20
)

var ballast struct {
	sync.Mutex

	bytes []byte
}

// Memory returns what the process may use: GOMEMLIMIT, or what the program has set in its place.
func Memory() int { return int(debug.SetMemoryLimit(-1)) }

// SpaceCollections has the process allocate at least size more between garbage collections, or less under a low limit.
// With a live heap of a few megabytes they otherwise come a hundred times a second under load, and take a fifth of the CPU.
// Go has no setting for a minimum heap. It counts this block as live, which takes no memory since it is never touched.
func SpaceCollections(size int) {
	ballast.Lock()
	defer ballast.Unlock()
	if size = min(size, Memory()/16); size > len(ballast.bytes) {
		ballast.bytes = make([]byte, size)
	}
}
