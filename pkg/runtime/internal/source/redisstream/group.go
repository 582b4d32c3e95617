package redisstream

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/redis/go-redis/v9"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
)

const beforeFirst, afterLast = "0-0", "$"

func (l *listener) Scope() []string {
	return []string{l.options.Addr, strconv.Itoa(l.options.DB), l.group}
}

func (l *listener) Restore(entries map[string][]byte) {
	clear(l.seen)
	for stream, id := range entries {
		l.seen[stream] = string(id)
	}
}

func (l *listener) markSeen(sink source.Sink, stream, id string) {
	l.seen[stream] = id
	sink.Keep(stream, []byte(id))
}

// createGroups creates the missing groups. It stores each group's position before anything is read, so that a lost group can be created there.
func (l *listener) createGroups(ctx context.Context, client *redis.Client, sink source.Sink) error {
	defer sink.Save(ctx)
	for stream := range l.seen {
		if !slices.Contains(l.streams, stream) {
			delete(l.seen, stream)
			sink.Keep(stream, nil)
		}
	}
	var missing error
	for _, stream := range l.streams {
		start, err := l.start(ctx, client, stream)
		if err == nil {
			err = client.XGroupCreate(ctx, stream, l.group, start).Err()
		}
		if redis.HasErrorPrefix(err, "BUSYGROUP") {
			start, err = l.groupPosition(ctx, client, stream, start)
		}
		switch {
		case redis.HasErrorPrefix(err, "The XGROUP subcommand requires the key to exist"):
			l.markSeen(sink, stream, beforeFirst)
			missing = cmp.Or(missing, fmt.Errorf("stream %s does not exist; add an entry to it", stream))
		case err != nil:
			return fmt.Errorf("create group %s of stream %s: %w", l.group, stream, err)
		case start != afterLast:
			l.markSeen(sink, stream, start)
		}
	}
	return missing
}

// start returns where a group begins if it has to be created. A server that restarts without its data loses the
// group, and what producers add before this listener is back must not be passed over.
func (l *listener) start(ctx context.Context, client *redis.Client, stream string) (string, error) {
	seen := l.seen[stream]
	last, err := lastID(ctx, client, stream)
	switch {
	case redis.IsPermissionError(err):
		return cmp.Or(seen, afterLast), nil
	case err != nil || seen == "":
		return last, err
	case parseID(last).isBefore(parseID(seen)):
		// The stream was made anew with lower ids, which a group that began at the old one would never get.
		return beforeFirst, nil
	}
	return seen, nil
}

// lastID returns the highest id that a stream has given out, or for a user who may not ask that, its newest entry's.
func lastID(ctx context.Context, client *redis.Client, stream string) (string, error) {
	if info, err := client.XInfoStream(ctx, stream).Result(); err == nil {
		return info.LastGeneratedID, nil
	}
	newest, err := client.XRevRangeN(ctx, stream, "+", "-", 1).Result()
	if len(newest) == 0 {
		return beforeFirst, err
	}
	return newest[0].ID, nil
}

// groupPosition returns the id up to which a group that exists is done, or fallback if the user may not ask.
func (l *listener) groupPosition(ctx context.Context, client *redis.Client, stream, fallback string) (string, error) {
	groups, err := client.XInfoGroups(ctx, stream).Result()
	for _, group := range groups {
		if group.Name != l.group {
			continue
		}
		if group.Pending == 0 {
			return group.LastDeliveredID, nil
		}
		var pending *redis.XPending
		if pending, err = client.XPending(ctx, stream, l.group).Result(); err == nil {
			return parseID(pending.Lower).previous().String(), nil
		}
	}
	if redis.IsPermissionError(err) {
		err = nil
	}
	return fallback, err
}

// entryID is a time and a number within it.
type entryID [2]uint64

func parseID(text string) (id entryID) {
	_, _ = fmt.Sscanf(text, "%d-%d", &id[0], &id[1]) // What does not parse comes before all entries.
	return id
}

func (id entryID) String() string { return fmt.Sprintf("%d-%d", id[0], id[1]) }

func (id entryID) isBefore(other entryID) bool { return slices.Compare(id[:], other[:]) < 0 }

func (id entryID) previous() entryID {
	switch {
	case id[1] > 0:
		return entryID{id[0], id[1] - 1}
	case id[0] > 0:
		return entryID{id[0] - 1, math.MaxUint64}
	}
	return id
}
