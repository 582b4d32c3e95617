package jetstream

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/nats-io/nats.go/jetstream"
	"golang.org/x/sync/errgroup"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
)

const (
	// A store's subject ends in openSuffix while it takes events, and otherwise in closedSuffix. Later releases must read it.
	openSuffix, closedSuffix = ".open", ".closed"
	// channelKey is in a store's metadata.
	channelKey = "millrace.dev/channel"
	// storeDuplicates outlasts the resends of one Publish. The server remembers every id for that long.
	storeDuplicates = 20 * time.Second
	// parallelPositions bounds the positions that a pass reads or writes at a time.
	parallelPositions = 32
)

// storeKeeper is one pass over the stores.
type storeKeeper struct {
	bus.RemovalPolicy

	client *client
	js     jetstream.JetStream
	disk   Disk
	census *census
}

func (c *client) KeepStores(ctx context.Context, owner bus.Owner, plans []bus.StorePlan, policy bus.RemovalPolicy) (map[string]bus.StoreState, error) {
	session, found, err := c.listStores(ctx, owner)
	if err != nil {
		return nil, errors.New("list the channels' streams: " + explain(err))
	}
	states := map[string]bus.StoreState{}
	for channel := range found {
		states[channel] = bus.StoreState{}
	}
	keeper := storeKeeper{client: c, js: session.js, RemovalPolicy: policy, disk: *c.disk.Load(), census: &census{owner: owner, plans: plans}}
	for _, plan := range plans {
		switch info, err := keeper.keep(ctx, plan, found[plan.Channel]); {
		case err != nil:
			states[plan.Channel] = bus.StoreState{Open: info != nil && isOpen(info, plan.Store), Fault: explain(err)}
		case info == nil:
			delete(states, plan.Channel)
		default:
			states[plan.Channel] = stateOf(info, plan, keeper.disk)
		}
	}
	return states, ctx.Err()
}

func (c *client) listStores(ctx context.Context, owner bus.Owner) (*session, map[string]*jetstream.StreamInfo, error) {
	ctx, cancel := context.WithTimeout(ctx, c.timing.Publish)
	defer cancel()
	session, err := c.session(ctx)
	if err != nil {
		return nil, nil, err
	}
	found := map[string]*jetstream.StreamInfo{}
	listed := session.js.ListStreams(ctx, jetstream.WithStreamListSubject(owner.StoreSubjects()+">"))
	for info := range listed.Info() {
		if channel := info.Config.Metadata[channelKey]; info.Config.Name == bus.NewStore(owner, channel).Stream {
			found[channel] = info
		}
	}
	return session, found, listed.Err()
}

// keep carries out one plan. It returns the stream as it is afterwards, or nil if there is none.
func (k storeKeeper) keep(ctx context.Context, plan bus.StorePlan, info *jetstream.StreamInfo) (*jetstream.StreamInfo, error) {
	ctx, cancel := context.WithTimeout(ctx, k.client.timing.Publish)
	defer cancel()
	if info == nil {
		// A list leaves out the streams that have no leader.
		stream, err := k.js.Stream(ctx, plan.Stream)
		switch {
		case err == nil:
			info = stream.CachedInfo()
		case !errors.Is(err, jetstream.ErrStreamNotFound):
			return nil, err
		case plan.Closed:
			return nil, nil //nolint:nilnil // There is none.
		default:
			return k.create(ctx, plan)
		}
	}
	if plan.Closed {
		return k.retire(ctx, plan, info)
	}
	info, err := k.resize(ctx, plan, info)
	if err != nil || !k.KnowsReaders {
		return info, err
	}
	return k.purge(ctx, plan, info)
}

// create makes a store. It writes the readers' positions first, since the stream takes events from the moment that it exists.
func (k storeKeeper) create(ctx context.Context, plan bus.StorePlan) (*jetstream.StreamInfo, error) {
	stored, err := positions{k.client, plan.Owner}.List(ctx)
	if err != nil {
		return nil, err
	}
	writes, writing := errgroup.WithContext(ctx)
	writes.SetLimit(parallelPositions)
	for _, reader := range plan.Readers {
		partitions := stored[reader.WholeID()]
		if len(partitions) == 0 {
			partitions = []bus.Partition{{}} // The reader divides it.
		}
		for _, partition := range partitions {
			writes.Go(func() error { return storePosition(writing, k.js, reader.In(partition), position{Next: 1}) })
		}
	}
	if err := writes.Wait(); err != nil {
		return nil, err
	}
	stream, err := k.js.CreateStream(ctx, jetstream.StreamConfig{
		Name: plan.Stream, Subjects: openSubjects(plan.Store), Metadata: map[string]string{channelKey: plan.Channel},
		Description: fmt.Sprintf("The events of %s/%s", plan.Owner.Namespace, plan.Channel),
		Storage:     jetstream.FileStorage, Replicas: int(k.client.replicas.Load()),
		MaxBytes: limitOf(plan, 0, 0), Discard: jetstream.DiscardNew, Duplicates: storeDuplicates,
	})
	if err != nil {
		return nil, err
	}
	return stream.CachedInfo(), nil
}

func openSubjects(store *bus.Store) []string {
	return []string{store.Subject + openSuffix, store.Subject + packedInfix + openSuffix}
}

func closedSubjects(store *bus.Store) []string { return []string{store.Subject + closedSuffix} }

func isOpen(info *jetstream.StreamInfo, store *bus.Store) bool {
	return slices.Contains(info.Config.Subjects, store.Subject+openSuffix)
}

func (k storeKeeper) update(ctx context.Context, info *jetstream.StreamInfo, subjects []string, maxBytes int64) (*jetstream.StreamInfo, error) {
	config, replicas := info.Config, int(k.client.replicas.Load())
	if slices.Equal(config.Subjects, subjects) && config.MaxBytes == maxBytes && (replicas == 0 || config.Replicas == replicas) {
		return info, nil
	}
	config.Subjects, config.MaxBytes = subjects, maxBytes
	if replicas > 0 {
		config.Replicas = replicas
	}
	stream, err := k.js.UpdateStream(ctx, config)
	if err != nil {
		return info, err
	}
	return stream.CachedInfo(), nil
}

// limitOf returns the limit for a stream that holds that many bytes under its present one. The server reserves all of a
// limit, so the room for replies grows only as they use it, and goes once the store takes events again.
func limitOf(plan bus.StorePlan, held, present int64) int64 {
	if plan.MaxWithReplies == 0 {
		return plan.MaxBytes
	}
	limit := (held/plan.MaxBytes + 2) * plan.MaxBytes
	if held > plan.MaxBytes-plan.MaxMessage() {
		limit = max(limit, present)
	}
	return min(limit, plan.MaxWithReplies)
}

// resize opens a store and sets its limit, but never below what it holds, which the server would meet by dropping events.
func (k storeKeeper) resize(ctx context.Context, plan bus.StorePlan, info *jetstream.StreamInfo) (_ *jetstream.StreamInfo, err error) {
	limit := func() int64 { return max(limitOf(plan, bytesOf(info), info.Config.MaxBytes), bytesOf(info)) }
	if limit() < info.Config.MaxBytes {
		if info, err = k.update(ctx, info, closedSubjects(plan.Store), info.Config.MaxBytes); err != nil {
			return info, err
		}
	}
	return k.update(ctx, info, openSubjects(plan.Store), limit())
}

// retire closes a store, and deletes it once its readers have finished. That takes a later pass, when no event is still on its way in.
func (k storeKeeper) retire(ctx context.Context, plan bus.StorePlan, info *jetstream.StreamInfo) (*jetstream.StreamInfo, error) {
	if !plan.Discard {
		if isOpen(info, plan.Store) {
			return k.update(ctx, info, closedSubjects(plan.Store), info.Config.MaxBytes)
		}
		if needed, err := k.firstNeeded(ctx, plan, info, false); err != nil || needed <= info.State.LastSeq || !hasLeader(info) {
			return info, err
		}
		if k.HasAside != nil && slices.ContainsFunc(plan.Readers, k.HasAside) {
			return info, nil
		}
		if needed, err := k.firstNeeded(ctx, plan, info, true); err != nil || needed <= info.State.LastSeq {
			return info, err
		}
	}
	if err := k.MayDelete(ctx); err != nil {
		return info, err
	}
	if err := ignoreNotFound(k.js.DeleteStream(ctx, plan.Stream)); err != nil {
		return info, err
	}
	return nil, nil //nolint:nilnil // There is none.
}
