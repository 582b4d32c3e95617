package bus

import (
	"context"
	"errors"

	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
)

// ErrNoteTooLarge is a note that the bus will never take. Kafka's default limit is 4 KiB.
var ErrNoteTooLarge = errors.New("more than the bus keeps with an election")

// Notes keeps an election's note. Each call makes one attempt, and may overlap with a poll.
type Notes interface {
	LoadNote(context.Context) ([]byte, error)
	StoreNote(context.Context, []byte) error
}

func (t *term) Load(ctx context.Context) (note []byte, err error) {
	err = t.retry(ctx, func(ctx context.Context) (err error) {
		note, err = t.notes.LoadNote(ctx)
		return err
	})
	return note, err
}

func (t *term) Store(ctx context.Context, note []byte) error {
	return t.retry(ctx, func(ctx context.Context) error { return t.notes.StoreNote(ctx, note) })
}

// retry repeats an attempt for a few seconds while the term lasts, to get past a reconnection or a rebalance.
func (t *term) retry(ctx context.Context, attempt func(context.Context) error) error {
	if err := t.Confirm(ctx); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, t.timing.Request)
	defer cancel()
	for {
		err := attempt(ctx)
		if err == nil || errors.Is(err, ErrNoteTooLarge) {
			return err
		}
		if !sleep.For(ctx, t.timing.Retry) || t.Confirm(ctx) != nil {
			return errors.New(Cause(err))
		}
	}
}
