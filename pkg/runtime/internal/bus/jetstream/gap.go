package jetstream

import "github.com/nats-io/nats.go/jetstream"

// PurgesKey is in the metadata of a stream from which the bus purges the messages that every reader has finished.
const PurgesKey = "millrace.dev/purges"

// mayDrop tells whether messages after a position can have left the stream before they were read.
func mayDrop(info *jetstream.StreamInfo, at position) bool {
	config := &info.Config
	hasLimit := config.MaxMsgs > 0 || config.MaxBytes > 0
	isUnexplained := config.Metadata[PurgesKey] == "" && config.Retention == jetstream.LimitsPolicy
	return isUnexplained || hasLimit && config.Discard == jetstream.DiscardOld || config.MaxAge > 0 && info.TimeStamp.Sub(at.Seen) > config.MaxAge
}

// unread is what a reader last learned about the messages ahead of it: of those before the sequence end, at most count are its own.
type unread struct{ end, count uint64 }

// remove takes out the sequences from first up to next, and returns how many of them can have been the reader's.
func (u *unread) remove(first, next uint64) uint64 {
	known := min(max(u.end, first), next) - first
	own := min(known, u.count)
	u.count -= own
	return own + next - first - known
}
