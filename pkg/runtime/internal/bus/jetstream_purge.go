package bus

import (
	"context"
	"errors"
	"time"

	"github.com/nats-io/nats.go/jetstream"
)

func bytesOf(info *jetstream.StreamInfo) int64 { return int64(info.State.Bytes) } //nolint:gosec // No stream is that large.

// stateOf calls a store full when it has no room for two more events of the usual size.
func stateOf(info *jetstream.StreamInfo, plan StorePlan) StoreState {
	state := StoreState{Open: isOpen(info, plan.Store)}
	if !hasLeader(info) {
		state.Fault = "the stream has no leader"
	}
	if held := info.State; state.Open && held.Msgs > 0 {
		state.Full = bytesOf(info)+2*int64(held.Bytes/held.Msgs) > plan.MaxBytes //nolint:gosec // As above.
	}
	return state
}

// purge removes finished events: down to half of the limit from three quarters, and the old ones, a twentieth of the age at a time.
func (k storeKeeper) purge(ctx context.Context, plan StorePlan, info *jetstream.StreamInfo) (*jetstream.StreamInfo, error) {
	held := info.State
	isShort := bytesOf(info) > plan.MaxBytes-plan.MaxMessage()
	isOld := held.Msgs > 0 && info.TimeStamp.Sub(held.FirstTime) > plan.MaxAge+plan.MaxAge/20
	if !isShort && !isOld {
		return info, nil
	}
	needed, err := k.firstNeeded(ctx, plan, info)
	if err != nil || needed <= held.FirstSeq {
		return info, err
	}
	stream, err := k.js.Stream(ctx, plan.stream)
	if err != nil {
		return info, err
	}
	var keepFrom uint64
	if isOld {
		if keepFrom, err = seek(ctx, stream, info.TimeStamp.Add(-plan.MaxAge)); err != nil {
			return info, err
		}
	}
	if isShort {
		surplus := 1 - float64(plan.MaxBytes/2)/float64(held.Bytes)
		keepFrom = max(keepFrom, held.FirstSeq+1+uint64(surplus*float64(held.Msgs)))
	}
	// Up to sequence 1 would mean everything.
	if keepFrom = min(keepFrom, needed); keepFrom <= max(held.FirstSeq, 1) {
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

// firstNeeded returns the first sequence that a reader has not finished. One without a position starts at the end.
func (k storeKeeper) firstNeeded(ctx context.Context, plan StorePlan, info *jetstream.StreamInfo) (uint64, error) {
	positions, err := k.client.positions(ctx)
	if err != nil {
		return 0, err
	}
	needed := info.State.LastSeq + 1
	for _, reader := range plan.Readers {
		at, err := positions.load(ctx, &reader)
		if err != nil {
			return 0, err
		}
		if at.Next != 0 {
			needed = min(needed, at.in(info))
		}
	}
	return needed, nil
}

// seek returns the sequence of the first message that was stored at a time or later, or else of the next to come.
func seek(ctx context.Context, stream jetstream.Stream, since time.Time) (uint64, error) {
	held := stream.CachedInfo().State
	low, high := max(held.FirstSeq, 1), held.LastSeq+1
	for low < high {
		middle := low + (high-low)/2
		message, err := stream.GetMsg(ctx, middle)
		switch {
		case errors.Is(err, jetstream.ErrMsgNotFound) || err == nil && message.Time.Before(since):
			low = middle + 1
		case err != nil:
			return 0, err
		default:
			high = middle
		}
	}
	return low, nil
}
