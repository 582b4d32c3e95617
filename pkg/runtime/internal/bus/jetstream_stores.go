package bus

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/nats-io/nats.go/jetstream"
)

// storeDuplicates outlasts the resends of one Publish. The server remembers every id for that long.
const storeDuplicates = 20 * time.Second

// storeKeeper is one pass over the stores.
type storeKeeper struct {
	Mandate

	client *jetStreamClient
	js     jetstream.JetStream
	disk   Disk
}

func (c *jetStreamClient) KeepStores(ctx context.Context, owner Owner, plans []StorePlan, mandate Mandate) (map[string]StoreState, error) {
	session, found, err := c.listStores(ctx, owner)
	if err != nil {
		return nil, errors.New("list the channels' streams: " + explain(err))
	}
	states := map[string]StoreState{}
	for channel := range found {
		states[channel] = StoreState{}
	}
	keeper := storeKeeper{client: c, js: session.js, Mandate: mandate, disk: *c.disk.Load()}
	for _, plan := range plans {
		switch info, err := keeper.keep(ctx, plan, found[plan.Channel]); {
		case err != nil:
			states[plan.Channel] = StoreState{Open: info != nil && isOpen(info, plan.Store), Fault: explain(err)}
		case info == nil:
			delete(states, plan.Channel)
		default:
			states[plan.Channel] = stateOf(info, plan, keeper.disk)
		}
	}
	return states, ctx.Err()
}

func (c *jetStreamClient) listStores(ctx context.Context, owner Owner) (*session, map[string]*jetstream.StreamInfo, error) {
	ctx, cancel := context.WithTimeout(ctx, c.timing.publish)
	defer cancel()
	session, err := c.session(ctx)
	if err != nil {
		return nil, nil, err
	}
	found := map[string]*jetstream.StreamInfo{}
	listed := session.js.ListStreams(ctx, jetstream.WithStreamListSubject(owner.storeSubjects()+">"))
	for info := range listed.Info() {
		if channel := info.Config.Metadata[channelKey]; info.Config.Name == NewStore(owner, channel).stream {
			found[channel] = info
		}
	}
	return session, found, listed.Err()
}

// keep returns the stream as it is afterwards, or nil if there is none.
func (k storeKeeper) keep(ctx context.Context, plan StorePlan, info *jetstream.StreamInfo) (*jetstream.StreamInfo, error) {
	ctx, cancel := context.WithTimeout(ctx, k.client.timing.publish)
	defer cancel()
	if info == nil {
		// A list leaves out the streams that have no leader.
		stream, err := k.js.Stream(ctx, plan.stream)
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
	info, err := k.reshape(ctx, plan, info)
	if err != nil || !k.KnowsReaders {
		return info, err
	}
	return k.purge(ctx, plan, info)
}

// create puts the readers at the start first, since the stream takes events from the moment that it exists.
func (k storeKeeper) create(ctx context.Context, plan StorePlan) (*jetstream.StreamInfo, error) {
	positions, err := k.client.positions(ctx)
	if err != nil {
		return nil, err
	}
	for _, reader := range plan.Readers {
		if err := positions.store(ctx, &reader, position{Next: 1}); err != nil {
			return nil, err
		}
	}
	stream, err := k.js.CreateStream(ctx, jetstream.StreamConfig{
		Name: plan.stream, Subjects: []string{plan.subject + openSuffix}, Metadata: map[string]string{channelKey: plan.Channel},
		Description: fmt.Sprintf("The channel %s/%s", plan.Owner.Namespace, plan.Channel),
		Storage:     jetstream.FileStorage, Replicas: int(k.client.replicas.Load()),
		MaxBytes: plan.MaxBytes, Discard: jetstream.DiscardNew, Duplicates: storeDuplicates,
	})
	if err != nil {
		return nil, err
	}
	return stream.CachedInfo(), nil
}

func isOpen(info *jetstream.StreamInfo, store *Store) bool {
	return slices.Contains(info.Config.Subjects, store.subject+openSuffix)
}

func (k storeKeeper) update(ctx context.Context, info *jetstream.StreamInfo, subject string, maxBytes int64) (*jetstream.StreamInfo, error) {
	config, replicas := info.Config, int(k.client.replicas.Load())
	if slices.Equal(config.Subjects, []string{subject}) && config.MaxBytes == maxBytes && (replicas == 0 || config.Replicas == replicas) {
		return info, nil
	}
	if config.Subjects, config.MaxBytes = []string{subject}, maxBytes; replicas > 0 {
		config.Replicas = replicas
	}
	stream, err := k.js.UpdateStream(ctx, config)
	if err != nil {
		return info, err
	}
	return stream.CachedInfo(), nil
}

// reshape never sets a limit below what the stream holds, which the server would meet by dropping events.
func (k storeKeeper) reshape(ctx context.Context, plan StorePlan, info *jetstream.StreamInfo) (_ *jetstream.StreamInfo, err error) {
	limit := func() int64 { return max(plan.MaxBytes, bytesOf(info)) }
	if limit() < info.Config.MaxBytes {
		if info, err = k.update(ctx, info, plan.subject+closedSuffix, info.Config.MaxBytes); err != nil {
			return info, err
		}
	}
	return k.update(ctx, info, plan.subject+openSuffix, limit())
}

// retire deletes a stream no sooner than the pass after the one that closes it, when no event is still on its way in.
func (k storeKeeper) retire(ctx context.Context, plan StorePlan, info *jetstream.StreamInfo) (*jetstream.StreamInfo, error) {
	if !plan.Discard {
		if isOpen(info, plan.Store) {
			return k.update(ctx, info, plan.subject+closedSuffix, info.Config.MaxBytes)
		}
		if needed, err := k.firstNeeded(ctx, plan, info); err != nil || needed <= info.State.LastSeq || !hasLeader(info) {
			return info, err
		}
		if k.HasAside != nil && slices.ContainsFunc(plan.Readers, k.HasAside) {
			return info, nil
		}
	}
	if err := k.MayDelete(ctx); err != nil {
		return info, err
	}
	if err := unlessMissing(k.js.DeleteStream(ctx, plan.stream)); err != nil {
		return info, err
	}
	return nil, nil //nolint:nilnil // There is none.
}
