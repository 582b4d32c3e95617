package jetstream

import (
	"context"
	"errors"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
)

// keepBucket returns a bucket, and creates it if it is missing. It does that as a stream, because the library's bucket
// would let a replica that lags answer reads.
func keepBucket(ctx context.Context, js jetstream.JetStream, name string, maxAge time.Duration, replicas int) (jetstream.Stream, error) {
	if replicas == 0 {
		return nil, bus.ErrConnecting // The client has not seen the stream yet.
	}
	config := jetstream.StreamConfig{
		Name: "KV_" + name, Subjects: []string{"$KV." + name + ".>"}, Replicas: replicas,
		MaxMsgsPerSubject: 1, MaxAge: maxAge, Discard: jetstream.DiscardNew, AllowRollup: true, DenyDelete: true,
	}
	bucket, err := js.Stream(ctx, config.Name)
	if errors.Is(err, jetstream.ErrStreamNotFound) {
		return js.CreateStream(ctx, config)
	} else if err == nil && bucket.CachedInfo().Config.Replicas != replicas {
		_, _ = js.UpdateStream(ctx, config) // It works with the replicas that it has.
	}
	return bucket, err
}

func (c *client) keptBucket(ctx context.Context) (jetstream.Stream, error) {
	session, err := c.session(ctx)
	if err != nil {
		return nil, err
	}
	return keepBucket(ctx, session.js, KeptBucket, 0, int(c.replicas.Load()))
}

// purgeKeys removes the keys that info lists and nobody needs, without the markers that deleting them would leave.
func purgeKeys(ctx context.Context, bucket jetstream.Stream, info *jetstream.StreamInfo, needed func(subject string) bool) error {
	for subject := range info.State.Subjects {
		if !needed(subject) {
			if err := bucket.Purge(ctx, jetstream.WithPurgeSubject(subject)); err != nil {
				return err
			}
		}
	}
	return nil
}
