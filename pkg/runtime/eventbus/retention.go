package eventbus

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go/jetstream"
	"golang.org/x/time/rate"
	"k8s.io/klog/v2"

	"github.com/millrace-dev/millrace/pkg/internal/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/sleep"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
)

const (
	// purgeTimeout allows for a purge that reads gigabytes.
	purgeTimeout = time.Minute
	// fillingAt is above the share from which finished events are purged, so what stays beyond it is unfinished.
	fillingAt = 0.6
)

// room is how full the bus is, as the stream's leader found it.
type room struct {
	used float64
	// warning and reader are set from fillingAt.
	warning *podstatus.Room
	reader  string
}

func (e *embedded) leadsStream() bool {
	return !e.JetStreamIsClustered() || e.JetStreamIsStreamLeader(account, bus.StreamName)
}

// keepRetention purges finished events while this server leads the stream, and says who fills the bus.
func (e *embedded) keepRetention(ctx context.Context) {
	purger, logging := &bus.Purger{}, rate.Sometimes{Interval: time.Minute}
	for sleep.For(ctx, checkInterval) {
		if !e.leadsStream() {
			e.room.Store(nil)
		} else if err := e.purge(ctx, purger); err != nil && ctx.Err() == nil {
			logging.Do(func() { klog.ErrorS(err, "Cannot purge finished events now") })
		}
	}
}

func (e *embedded) purge(ctx context.Context, purger *bus.Purger) error {
	ctx, cancel := context.WithTimeout(ctx, purgeTimeout)
	defer cancel()
	js, err := e.jetStream()
	if err != nil {
		return err
	}
	config, disk := e.current(), e.spaces.tightest()
	ofLimits, err := purger.Purge(ctx, js, bus.Retention{Stream: config.stream, Replay: config.Replay, Disk: bus.Disk(disk.used())})

	found := &room{used: max(ofLimits, disk.used())}
	// One pass may find a burst that the next one purges.
	if last := e.room.Load(); last != nil && min(last.used, found.used) >= fillingAt {
		if ofLimits > disk.used() {
			found.blameLimits(ctx, js)
		} else {
			found.blameDisk(ctx, js, disk, localStreams(e.Server, false))
		}
	}
	e.room.Store(found)
	return err
}

func (r *room) blameLimits(ctx context.Context, js jetstream.JetStream) {
	r.warn("the stream's limit", r.blame(ctx, js, bus.StreamName), "raise maxMsgs or maxBytes in streamConfig")
}

func (r *room) blameDisk(ctx context.Context, js jetstream.JetStream, disk space, streams []server.StreamDetail) {
	cause := "other files take its room; remove them"
	if len(streams) > 0 && disk.Held > disk.Reserve {
		cause = r.blame(ctx, js, slices.MaxFunc(streams, func(a, b server.StreamDetail) int { return cmp.Compare(a.State.Bytes, b.State.Bytes) }).Name)
	}
	r.warn("the store of "+disk.Server, cause, "give the bus a larger volume or max_file_store")
}

func (r *room) blame(ctx context.Context, js jetstream.JetStream, stream string) string {
	switch holder, err := bus.HolderOf(ctx, js, stream); {
	case err != nil || holder.Name == "":
		return "most of it is the stream " + stream + "; wait for it to be purged"
	case holder.SetAside:
		r.reader = holder.Name
		return "most of it is the failed and held events of " + holder.Name + "; retry or skip them"
	default:
		r.reader = holder.Name
		return holder.Name + " has the most unfinished events; mend or delete that reader"
	}
}

// warn gives the share in tenths, so that the status seldom changes.
func (r *room) warn(what, cause, remedy string) {
	state := fmt.Sprintf("is %d0%% full", int(r.used*10))
	if r.used >= 1 {
		state = "is full, and senders are refused"
	}
	r.warning = &podstatus.Room{Full: r.used >= 1, Message: fmt.Sprintf("%s %s: %s, or %s", what, state, cause, remedy)}
}
