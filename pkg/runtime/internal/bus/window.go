package bus

import (
	"time"

	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
)

// Window is what a Subscription of a channel or of an EventSource reads. It keeps no records, and can be replayed.
type Window struct {
	// It reads either a Store, or all events of a Source.
	Store  *Store
	Source string
	// Start, if set, is the time from which a new position reads.
	Start  time.Time
	Replay routes.Replay
}

// ReplayIsDue reports whether a replay is requested other than the last that was carried out.
func (w *Window) ReplayIsDue(last time.Time) bool {
	return !w.Replay.Requested.IsZero() && !w.Replay.Requested.Equal(last)
}
