package mqtt

import (
	"errors"
	"math"
	"sync/atomic"
	"time"
)

const (
	// minSequence is how many packet ids in a row show that the broker counts them up.
	minSequence = 100
	// minBurst is how many packets Mosquitto holds for a socket by default.
	minBurst = 1000
	// quietTime without a message ends a burst.
	quietTime = time.Second
)

// errOmitted ends a connection so that the next one gets what the session still has.
var errOmitted = errors.New("the broker may have left out messages")

// gapDetector finds out that the broker may have left out messages. Mosquitto 2.0.16 and later do so while a socket is
// full. The messages stay in the session, and are sent only at the next connection.
//
// A gap in the packet ids shows that, except at the end of a burst. So every long burst is suspect.
type gapDetector struct {
	// possible means that the broker sends far ahead, and that the session outlasts the connection.
	possible bool
	hasGap   atomic.Bool

	// The client's goroutine has these.
	lastID   uint16
	sequence int

	// burst is the number of messages that were handed over since the last quiet time.
	burst int
}

// record notes a message's id, and sets hasGap if others are missing before it.
func (g *gapDetector) record(id uint16) {
	if id != g.lastID%math.MaxUint16+1 {
		if g.possible && g.sequence >= minSequence {
			g.hasGap.Store(true)
		}
		g.sequence = 0
	}
	g.lastID = id
	g.sequence++
}

// endBurst reports whether the burst was long enough to have lost its end.
func (g *gapDetector) endBurst() bool {
	wasLong := g.burst >= minBurst
	g.burst = 0
	return g.possible && wasLong
}
