package redisstream

import (
	"cmp"
	"context"
	"fmt"

	"github.com/redis/go-redis/v9"
)

const beforeFirst, afterLast = "0-0", "$"

func (l *listener) createGroups(ctx context.Context, client *redis.Client) error {
	var missing error
	for _, stream := range l.streams {
		err := client.XGroupCreate(ctx, stream, l.group, l.start(ctx, client, stream)).Err()
		switch {
		case err == nil, redis.HasErrorPrefix(err, "BUSYGROUP"):
		case redis.HasErrorPrefix(err, "The XGROUP subcommand requires the key to exist"):
			l.seen[stream] = beforeFirst
			missing = cmp.Or(missing, fmt.Errorf("stream %s does not exist; add an entry to it", stream))
		default:
			return fmt.Errorf("create group %s of stream %s: %w", l.group, stream, err)
		}
	}
	return missing
}

// start returns where a group begins if it has to be created. A server that restarts without its data loses the
// group, and what producers add before this listener is back must not be passed over.
func (l *listener) start(ctx context.Context, client *redis.Client, stream string) string {
	// A stream that was made anew may have lower ids, which a group that began at the old one would never get.
	if seen := l.seen[stream]; seen == beforeFirst || seen != "" && len(client.XRangeN(ctx, stream, seen, "+", 1).Val()) > 0 {
		return seen
	}
	return afterLast
}
