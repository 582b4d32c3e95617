package jetstream

import (
	"context"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/nats-io/nats.go/jetstream"
	"github.com/stretchr/testify/assert"
)

// slowStream answers each request for a consumer after its delay, and those past the last never.
type slowStream struct {
	jetstream.Stream

	delays   []time.Duration
	requests atomic.Int32
}

func (*slowStream) CachedInfo() *jetstream.StreamInfo { return &jetstream.StreamInfo{} }

func (s *slowStream) CreateConsumer(ctx context.Context, _ jetstream.ConsumerConfig) (jetstream.Consumer, error) {
	delay := never
	if request := int(s.requests.Add(1)); request <= len(s.delays) {
		delay = s.delays[request-1]
	}
	select {
	case <-ctx.Done():
		return nil, ctx.Err()
	case <-time.After(delay):
		return struct{ jetstream.Consumer }{}, nil
	}
}

func TestAnEphemeralConsumerIsAskedForUntilAServerAnswers(t *testing.T) {
	const patience = 7500 * time.Millisecond
	for name, test := range map[string]struct {
		delays []time.Duration
		after  time.Duration
		err    error
	}{
		"at once":                  {delays: []time.Duration{0}},
		"two go to a dead server":  {delays: []time.Duration{never, never, 0}, after: 2 * time.Second},
		"a slow one is waited for": {delays: []time.Duration{3500 * time.Millisecond}, after: 3500 * time.Millisecond},
		"none answers":             {after: patience, err: context.DeadlineExceeded},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				ctx, cancel := context.WithTimeout(t.Context(), patience)
				defer cancel()
				start := time.Now()
				_, err := createEphemeral(ctx, &slowStream{delays: test.delays}, jetstream.ConsumerConfig{})
				assert.Equal(t, test.err, err)
				assert.Equal(t, test.after, time.Since(start))
			})
		})
	}
}
