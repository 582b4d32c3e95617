package jetstream

import (
	"context"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
)

func bytesOf(info *jetstream.StreamInfo) int64 { return int64(info.State.Bytes) } //nolint:gosec // No stream is that large.

// stateOf returns a store's state. It is full when it has no room for two more events of the usual size, or the bus has none.
func stateOf(info *jetstream.StreamInfo, plan bus.StorePlan, disk Disk) bus.StoreState {
	state := bus.StoreState{Open: isOpen(info, plan.Store)}
	if !hasLeader(info) {
		state.Fault = errNoLeader.Error()
	}
	if held := info.State; state.Open && held.Msgs > 0 {
		state.Full = bytesOf(info)+2*int64(held.Bytes/held.Msgs) > plan.MaxBytes //nolint:gosec // As above.
	}
	state.Full = state.Full || state.Open && disk.isFull()
	return state
}

// purge removes finished events: down to half of the limit from three quarters, and the old ones, a twentieth of the age at a time.
// While the bus's disk is short of room it removes a third of the store at a time, and when that is urgent all that it may.
func (k storeKeeper) purge(ctx context.Context, plan bus.StorePlan, info *jetstream.StreamInfo) (*jetstream.StreamInfo, error) {
	held := info.State
	isShort := bytesOf(info) > plan.MaxBytes-plan.MaxMessage()
	isOld := held.Msgs > 0 && info.TimeStamp.Sub(held.FirstTime) > plan.MaxAge+plan.MaxAge/20
	if !isShort && !isOld && (k.disk <= shortAt || held.Msgs == 0) {
		return info, nil
	}
	needed, err := k.firstNeeded(ctx, plan, info, false)
	if err == nil && needed > held.FirstSeq {
		needed, err = k.firstNeeded(ctx, plan, info, true)
	}
	if err != nil || needed <= held.FirstSeq {
		return info, err
	}
	stream, err := leaderStream(ctx, k.js, plan.Stream)
	if err != nil {
		return info, err
	}
	keepFrom := keepUnder(float64(k.disk), held)
	if isOld {
		young, err := firstSince(ctx, stream, info.TimeStamp.Add(-plan.MaxAge))
		if err != nil {
			return info, err
		}
		keepFrom = max(keepFrom, young)
	}
	if isShort {
		surplus := 1 - float64(plan.MaxBytes/2)/float64(held.Bytes)
		keepFrom = max(keepFrom, held.FirstSeq+1+uint64(surplus*float64(held.Msgs)))
	}
	// Up to sequence 1 would mean everything.
	keepFrom = min(keepFrom, needed)
	if keepFrom <= max(held.FirstSeq, 1) {
		return info, nil
	}
	if err := stream.Purge(ctx, jetstream.WithPurgeSequence(keepFrom)); err != nil {
		return info, err
	}
	after, err := stream.Info(ctx)
	if err != nil {
		return info, err
	}
	return after, nil
}

// firstNeeded returns the first sequence that a reader has not finished in one of its partitions. One without a position
// starts at the end, unless it has a time to start from. With strays, a reader that no plan has counts too, since another
// pod may have started it after the plans were made. That costs more, so it is asked only just before a removal.
func (k storeKeeper) firstNeeded(ctx context.Context, plan bus.StorePlan, info *jetstream.StreamInfo, strays bool) (uint64, error) {
	bucket, err := k.client.keptBucket(ctx)
	if err != nil {
		return 0, err
	}
	stream, err := leaderStream(ctx, k.js, plan.Stream)
	if err != nil {
		return 0, err
	}
	stored, err := k.census.of(ctx, bucket, plan, strays)
	if err != nil {
		return 0, err
	}
	needed := info.State.LastSeq + 1
	for _, reader := range plan.Readers {
		if len(stored[reader.WholeID()]) == 0 && reader.Window != nil && !reader.Window.Start.IsZero() {
			at, err := positionSince(ctx, stream, reader.Window.Start)
			if err != nil {
				return 0, err
			}
			needed = min(needed, at.Next)
		}
	}
	// If the stream has lost messages, no position falls back further than the one that was seen first.
	var earliest *position
	for _, partitions := range stored {
		for _, at := range partitions {
			if needed = min(needed, at.in(stream.CachedInfo())); earliest == nil || at.Seen.Before(earliest.Seen) {
				earliest = &at
			}
		}
	}
	if earliest == nil {
		return needed, nil
	}
	at, err := earliest.resolve(ctx, stream)
	return min(needed, at.Next), err
}
