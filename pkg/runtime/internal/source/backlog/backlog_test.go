package backlog

import (
	"context"
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/sourcetest"
)

// origin lends the test its Add, and fails when told to.
type origin struct {
	adds     chan Add
	failures chan error
}

func (o origin) Listen(ctx context.Context, sink source.Sink) error {
	return Run(ctx, sink, func(ctx context.Context, add Add) error {
		for {
			select {
			case o.adds <- add:
			case err := <-o.failures:
				return err
			case <-ctx.Done():
				return nil
			}
		}
	})
}

// startBlocked returns with one payload held by the sink, and none in the backlog.
func startBlocked(t *testing.T) (origin, *sourcetest.Sink, Add) {
	t.Parallel()
	o := origin{make(chan Add), make(chan error)}
	sink := sourcetest.Start(t, o)
	sink.Block()
	add := <-o.adds
	add([]byte("first"), nil)
	sink.AwaitBlocked()
	return o, sink, add
}

func TestWhatExceedsTheLimitIsCountedAndTheRestArrivesInOrder(t *testing.T) {
	_, sink, add := startBlocked(t)
	const fitting = 16
	for i := range fitting + 3 {
		payload := make([]byte, Limit/fitting-overhead)
		payload[0] = byte(i)
		add(payload, nil)
	}
	assert.Equal(t, []error{ErrFull, ErrFull, ErrFull}, sink.Skipped())

	sink.Unblock()
	sink.Next()
	for i := range fitting {
		require.Equal(t, byte(i), sink.Next().Payload[0])
	}
	add(make([]byte, 2*Limit), nil)
	assert.Len(t, sink.Next().Payload, 2*Limit, "a lone message is not refused for its size")
}

func TestAStopEmitsWhatWaits(t *testing.T) {
	_, sink, add := startBlocked(t)
	add([]byte("second"), nil)
	sink.Cancel()
	sink.Unblock()
	sink.Stop()
	assert.Len(t, sink.Events(), 2)
}

func TestALostConnectionLosesNothingThatWaits(t *testing.T) {
	o, sink, add := startBlocked(t)
	add([]byte("second"), nil)
	o.failures <- errors.New("reset by peer")
	sink.Unblock()
	_ = sink.AwaitFailure("reset by peer")
	assert.Len(t, sink.Events(), 2)
}

func TestWhatTheSinkRefusesIsCounted(t *testing.T) {
	_, sink, add := startBlocked(t)
	add([]byte("second"), nil)
	sink.Refuse()
	_ = sink.AwaitFailure(sourcetest.ErrRefused.Error())
	assert.Len(t, sink.Skipped(), 2)
}
