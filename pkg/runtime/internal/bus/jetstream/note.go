package jetstream

import (
	"context"
	"errors"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
)

// NotePrefix and an election's name are the key of its note in ElectionBucket.
const NotePrefix = "_note."

// notes returns a new handle of the bucket, since the elector's own belongs to Poll.
func (e *keyElector) notes(ctx context.Context) (jetstream.KeyValue, error) {
	session, err := e.client.session(ctx)
	if err != nil {
		return nil, err
	}
	return session.js.KeyValue(ctx, ElectionBucket)
}

func (e *keyElector) LoadNote(ctx context.Context) ([]byte, error) {
	bucket, err := e.notes(ctx)
	if err != nil {
		return nil, err
	}
	switch entry, err := bucket.Get(ctx, NotePrefix+e.key); {
	case errors.Is(err, jetstream.ErrKeyNotFound):
		return nil, nil
	case err != nil:
		return nil, err
	default:
		return entry.Value(), nil
	}
}

func (e *keyElector) StoreNote(ctx context.Context, note []byte) error {
	bucket, err := e.notes(ctx)
	if err != nil {
		return err
	}
	if _, err = bucket.Put(ctx, NotePrefix+e.key, note); errors.Is(err, nats.ErrMaxPayload) {
		return bus.ErrNoteTooLarge
	}
	return err
}
