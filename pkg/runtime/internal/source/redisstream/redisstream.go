// Package redisstream is the source that consumes Redis streams as a group.
package redisstream

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/redis/go-redis/v9"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/redisclient"
)

const (
	// The names are those that existing groups have, with their pending entries.
	defaultGroup = "argo-events-cg"
	consumer     = "argo-events-worker"

	defaultCount = 10
	longPoll     = 5 * time.Second
	noWait       = -1

	pendingEntries, newEntries = "0", ">"
)

type listener struct {
	streams []string
	group   string
	count   int64
	// readsAhead means that the spec sets no count, so a batch may have the entries of several reads.
	readsAhead bool
	metadata   map[string]string
	options    redis.Options
	// seen has, by stream, the id after which entries are known to be new. It is what passes from pod to pod.
	seen map[string]string
}

// New returns the listener for spec.
func New(env source.Env, spec eventsv1alpha1.RedisStreamSource) (source.Listener, error) {
	options, err := redisclient.Options(spec.RedisServer, env.Keys)
	if err != nil {
		return nil, err
	}
	return &listener{
		streams:    slices.Compact(slices.Sorted(slices.Values(spec.Streams))),
		group:      cmp.Or(spec.ConsumerGroup, defaultGroup),
		count:      int64(cmp.Or(spec.MaxMsgCountPerRead, defaultCount)),
		readsAhead: spec.MaxMsgCountPerRead == 0,
		metadata:   env.Metadata,
		options:    options,
		seen:       map[string]string{},
	}, nil
}

func (l *listener) Listen(ctx context.Context, sink source.Sink) error {
	options := l.options
	client := redis.NewClient(&options)
	defer client.Close()
	if err := l.createGroups(ctx, client, sink); err != nil {
		return err
	}
	for from, first := pendingEntries, true; ctx.Err() == nil; first = false {
		var taken entries
		count, err := l.read(ctx, client, from, longPoll, &taken)
		if err == nil && first {
			sink.Connected()
		}
		// A read that is full has left more, which can share the round trip to the bus. Pending entries would come again.
		for err == nil && l.readsAhead && from == newEntries && count >= l.count && !taken.IsFull() {
			count, err = l.read(ctx, client, from, noWait, &taken)
		}
		if err != nil {
			return fmt.Errorf("read: %w", err)
		}
		if len(taken.places) == 0 {
			from = newEntries
		}
		if err := l.handOver(ctx, client, sink, taken); err != nil {
			return err
		}
	}
	return nil
}

// entries holds what has been read. Each has a place, and a message unless it was deleted while it was pending.
type entries struct {
	source.Batch

	places []place
}

type place struct {
	stream, id string
	isDeleted  bool
}

// read adds to taken, and returns how many entries it has read.
func (l *listener) read(ctx context.Context, client *redis.Client, from string, wait time.Duration, taken *entries) (count int64, err error) {
	// Only closing ends a long poll. What it was about to bring stays pending.
	defer context.AfterFunc(ctx, func() { _ = client.Close() })()
	streams, err := client.XReadGroup(ctx, &redis.XReadGroupArgs{
		Group: l.group, Consumer: consumer, Count: l.count, Block: wait,
		Streams: slices.Concat(l.streams, slices.Repeat([]string{from}, len(l.streams))),
	}).Result()
	if errors.Is(err, redis.Nil) {
		err = nil
	}
	for _, stream := range streams {
		for _, entry := range stream.Messages {
			taken.places = append(taken.places, place{stream.Stream, entry.ID, len(entry.Values) == 0})
			if len(entry.Values) > 0 {
				taken.Add(l.message(stream.Stream, entry))
			}
			count++
		}
	}
	return count, err
}

// handOver acknowledges the entries that the sink has taken, also when it refuses the next.
func (l *listener) handOver(ctx context.Context, client *redis.Client, sink source.Sink, taken entries) error {
	emitted, refusal := sink.EmitAll(ctx, taken.Messages)
	done := map[string][]string{}
	for _, at := range taken.places {
		if at.isDeleted {
			sink.Skip(fmt.Errorf("entry %s of stream %s was deleted while it was pending", at.id, at.stream))
		} else if emitted--; emitted < 0 {
			break
		}
		done[at.stream] = append(done[at.stream], at.id)
	}
	for stream, ids := range done {
		l.markSeen(sink, stream, ids[len(ids)-1])
	}
	for stream, ids := range done {
		if err := client.XAck(context.WithoutCancel(ctx), stream, l.group, ids...).Err(); err != nil {
			return fmt.Errorf("acknowledge: %w", err)
		}
	}
	return refusal
}

func (l *listener) message(stream string, entry redis.XMessage) source.Message {
	payload, err := json.Marshal(struct {
		Stream   string            `json:"stream"`
		ID       string            `json:"message_id"`
		Values   map[string]any    `json:"values"`
		Metadata map[string]string `json:"metadata,omitempty"`
	}{stream, entry.ID, entry.Values, l.metadata})
	return source.Message{Key: stream + "/" + entry.ID, Origin: "entry " + entry.ID + " of the Redis stream " + stream, Payload: payload, Err: err}
}
