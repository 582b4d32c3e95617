package jetstream

import (
	"context"
	"strings"

	"github.com/nats-io/nats.go/jetstream"
)

// OpenElections ends every claim, so that the next candidates win at once. It is only for a bus that has no client yet.
func OpenElections(ctx context.Context, js jetstream.JetStream) error {
	if _, err := keepBucket(ctx, js, ElectionBucket, electionsMaxAge, 1); err != nil {
		return err
	}
	bucket, err := js.KeyValue(ctx, ElectionBucket)
	if err != nil {
		return err
	}
	if _, err := bucket.Put(ctx, SettledKey, nil); err != nil {
		return err
	}
	keys, err := bucket.Keys(ctx)
	for _, key := range keys {
		if err == nil && !strings.HasPrefix(key, NotePrefix) {
			_, err = bucket.Put(ctx, key, nil)
		}
	}
	return err
}
