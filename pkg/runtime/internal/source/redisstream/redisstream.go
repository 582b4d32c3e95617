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

	pendingEntries, newEntries = "0", ">"
)

type listener struct {
	streams  []string
	group    string
	count    int64
	metadata map[string]string
	options  redis.Options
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
		streams:  slices.Compact(slices.Sorted(slices.Values(spec.Streams))),
		group:    cmp.Or(spec.ConsumerGroup, defaultGroup),
		count:    int64(cmp.Or(spec.MaxMsgCountPerRead, defaultCount)),
		metadata: env.Metadata,
		options:  options,
		seen:     map[string]string{},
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
		batches, err := l.read(ctx, client, from)
		if err != nil {
			return fmt.Errorf("read: %w", err)
		}
		if first {
			sink.Connected()
		}
		if !slices.ContainsFunc(batches, func(batch redis.XStream) bool { return len(batch.Messages) > 0 }) {
			from = newEntries
		}
		for _, batch := range batches {
			if err := l.handOver(ctx, client, sink, batch); err != nil {
				return err
			}
		}
	}
	return nil
}

func (l *listener) read(ctx context.Context, client *redis.Client, from string) ([]redis.XStream, error) {
	// Only closing ends a long poll. What it was about to bring stays pending.
	defer context.AfterFunc(ctx, func() { _ = client.Close() })()
	batches, err := client.XReadGroup(ctx, &redis.XReadGroupArgs{
		Group: l.group, Consumer: consumer, Count: l.count, Block: longPoll,
		Streams: slices.Concat(l.streams, slices.Repeat([]string{from}, len(l.streams))),
	}).Result()
	if errors.Is(err, redis.Nil) {
		err = nil
	}
	return batches, err
}

// handOver acknowledges the entries that the sink has taken, also when it refuses the next.
func (l *listener) handOver(ctx context.Context, client *redis.Client, sink source.Sink, batch redis.XStream) error {
	var done []string
	var refusal error
	for _, entry := range batch.Messages {
		if len(entry.Values) == 0 {
			sink.Skip(fmt.Errorf("entry %s of stream %s was deleted while it was pending", entry.ID, batch.Stream))
		} else if err := l.message(batch.Stream, entry).HandOver(ctx, sink); err != nil {
			refusal = err
			break
		}
		done = append(done, entry.ID)
		l.markSeen(sink, batch.Stream, entry.ID)
	}
	if len(done) > 0 {
		if err := client.XAck(context.WithoutCancel(ctx), batch.Stream, l.group, done...).Err(); err != nil {
			return fmt.Errorf("acknowledge: %w", err)
		}
	}
	return refusal
}

func (l *listener) message(stream string, entry redis.XMessage) *source.Message {
	payload, err := json.Marshal(struct {
		Stream   string            `json:"stream"`
		ID       string            `json:"message_id"`
		Values   map[string]any    `json:"values"`
		Metadata map[string]string `json:"metadata,omitempty"`
	}{stream, entry.ID, entry.Values, l.metadata})
	return &source.Message{Key: stream + "/" + entry.ID, Origin: "entry " + entry.ID + " of the Redis stream " + stream, Payload: payload, Err: err}
}
