package eventbus

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go/jetstream"
	"golang.org/x/time/rate"
	"k8s.io/klog/v2"

	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/busspec"
	jsbus "github.com/millrace-dev/millrace/pkg/runtime/internal/bus/jetstream"
)

const (
	// listDelay is how long the kubelet may take to hand over the operator's list of readers.
	listDelay = 2 * time.Minute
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
	return !e.JetStreamIsClustered() || e.JetStreamIsStreamLeader(account, jsbus.StreamName)
}

// retainer purges finished events while its server leads the stream, and says who fills the bus.
type retainer struct {
	*embedded

	purger   jsbus.Purger
	expected jsbus.Expected
	// lacksList is for a pod of the first release whose image was changed. Any event may be awaited, so it keeps what fits.
	lacksList bool
}

func (r *retainer) run(ctx context.Context) {
	logging := rate.Sometimes{Interval: time.Minute}
	for {
		var wasRefused bool
		select {
		case <-ctx.Done():
			return
		case <-r.refused:
			wasRefused = true
		case <-time.After(checkInterval):
		}
		r.loadReaders()
		if !r.leadsStream() {
			r.room.Store(nil)
		} else if err := r.purge(ctx, wasRefused); err != nil && ctx.Err() == nil {
			logging.Do(func() { klog.ErrorS(err, "Cannot purge finished events now") })
		}
	}
}

// loadReaders reads the operator's list of readers. millrace local needs none, since its readers start before its sources.
func (r *retainer) loadReaders() {
	var readers busspec.Readers
	if r.options.InProcess == nil {
		text, err := os.ReadFile(filepath.Join(r.options.ConfigDir, busspec.AwaitedKey))
		r.lacksList = err != nil || json.Unmarshal(text, &readers) != nil
	}
	r.expected.Update(readers, time.Now())
}

func (r *retainer) retention(disk space, wasRefused bool) jsbus.Retention {
	config := r.current()
	retention := jsbus.Retention{Stream: config.stream, Replay: config.Replay, Disk: jsbus.Disk(disk.used()), Expected: r.expected}
	retention.Refused = wasRefused && disk.Refuses == refuseNothing
	if r.lacksList {
		retention.Replay = busspec.Replay{Age: config.Replay.Age}
	}
	// As with the stream's limits, a size that is written must not hold up senders when everything has been read.
	if r.options.InProcess == nil && r.maxFileStore.Load() == 0 {
		retention.Young = cmp.Or(r.options.listDelay, listDelay)
	}
	return retention
}

// purge makes one pass. It sets no deadline, so that each read has the client's short one: a cluster never answers a
// request that it got during an election.
func (r *retainer) purge(ctx context.Context, wasRefused bool) error {
	js, err := r.jetStream()
	if err != nil {
		return err
	}
	disk := r.spaces.tightest()
	ofLimits, err := r.purger.Purge(ctx, js, r.retention(disk, wasRefused))

	found := &room{used: max(ofLimits, disk.used())}
	streams := localStreams(r.Server, false)
	switch last := r.room.Load(); {
	// One pass may find a burst that the next one purges.
	case last == nil || min(last.used, found.used) < fillingAt:
	case ofLimits > disk.used():
		found.warn("the stream's limit", r.describeHolder(ctx, js, jsbus.StreamName, found), "raise maxMsgs or maxBytes in streamConfig")
	case len(streams) > 0 && disk.Held > disk.Reserve:
		largest := slices.MaxFunc(streams, func(a, b server.StreamDetail) int { return cmp.Compare(a.State.Bytes, b.State.Bytes) })
		found.warn("the store of "+disk.Server, r.describeHolder(ctx, js, largest.Name, found), "give the bus a larger volume or max_file_store")
	default:
		found.warn("the store of "+disk.Server, "other files take its room; remove them", "give the bus a larger volume")
	}
	last := r.room.Swap(found)
	if found.warning != nil && (last.warning == nil || *last.warning != *found.warning) {
		klog.ErrorS(nil, "The bus is running out of room", "cause", found.warning.Message)
	}
	return err
}

// describeHolder says who fills a stream, and names that reader in found.
func (r *retainer) describeHolder(ctx context.Context, js jetstream.JetStream, stream string, found *room) string {
	switch holder, err := jsbus.HolderOf(ctx, js, stream, r.expected); {
	case err != nil || holder.Name == "":
		return "most of it is the stream " + stream + "; wait for it to be purged"
	case holder.SetAside:
		found.reader = holder.Name
		return "most of it is the failed and held events of " + holder.Name + "; retry or skip them"
	default:
		found.reader = holder.Name
		return holder.Name + " has the most unfinished events; mend or delete that reader"
	}
}

// warn sets the warning. It gives the share in tenths, so that the status seldom changes.
func (r *room) warn(what, cause, remedy string) {
	state := fmt.Sprintf("is %d0%% full", int(r.used*10))
	if r.used >= 1 {
		state = "is full, and senders are refused"
	}
	r.warning = &podstatus.Room{Full: r.used >= 1, Message: fmt.Sprintf("%s %s: %s, or %s", what, state, cause, remedy)}
}
