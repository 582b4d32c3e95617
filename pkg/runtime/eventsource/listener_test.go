package eventsource

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/source/sourcespec"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/metrics"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
)

type listenFunc func(context.Context, source.Sink) error

func (f listenFunc) Listen(ctx context.Context, sink source.Sink) error { return f(ctx, sink) }

// scriptedBus is also the term. It fails publishes as scripted, and records each call.
type scriptedBus struct {
	bus.Client
	bus.Term

	failures []error
	lost     error
	mu       sync.Mutex
	calls    []string
}

func (b *scriptedBus) Confirm(ctx context.Context) error {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.calls = append(b.calls, "confirm")
	return errors.Join(b.lost, ctx.Err())
}

func (b *scriptedBus) Publish(_ context.Context, message bus.Message) (err error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.calls = append(b.calls, message.ID)
	if len(b.failures) > 0 {
		err, b.failures = b.failures[0], b.failures[1:]
	}
	return err
}

func newSink(t *testing.T, script *scriptedBus) (*testPod, *sink) {
	p := newPod(t, nil, "", nil)
	p.Bus, p.metrics = script, metrics.NewSource(p.Registry, p.Namespace, p.Name, p.Working)
	p.failed = newFailedEvents(p.Pod)
	publisher, err := p.newPublisher(sourcespec.Event{Type: "nats", Name: "in"})
	require.NoError(t, err)
	return p, &sink{supervisor: &supervisor{publisher: publisher, part: p.Part("nats/in"), handover: patience}, term: script}
}

var (
	errDown  = errors.New("down")
	anyEvent = source.Event{Payload: []byte("{}")}
)

func TestAnEventIsRetriedUnderOneIDWithTheTermConfirmedEachTime(t *testing.T) {
	t.Parallel()
	script := &scriptedBus{failures: []error{errDown, errDown}}
	_, sink := newSink(t, script)

	require.NoError(t, sink.Emit(t.Context(), anyEvent))

	id := script.calls[1]
	assert.Equal(t, []string{"confirm", id, "confirm", id, "confirm", id}, script.calls)
}

func TestNothingIsPublishedOnceTheTermIsLost(t *testing.T) {
	t.Parallel()
	script := &scriptedBus{lost: errDown}
	_, sink := newSink(t, script)

	require.ErrorIs(t, sink.Emit(t.Context(), anyEvent), errDown)
	assert.Equal(t, []string{"confirm"}, script.calls)
}

func TestAListenerThatIsToStopCanHandOverForAWhile(t *testing.T) {
	t.Parallel()
	script := &scriptedBus{failures: []error{errDown}}
	_, sink := newSink(t, script)
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	require.NoError(t, sink.Emit(ended, anyEvent))

	script = &scriptedBus{}
	for range 1000 {
		script.failures = append(script.failures, errDown)
	}
	_, sink = newSink(t, script)
	sink.handover = tick
	require.Error(t, sink.Emit(ended, anyEvent))
}

func TestAListenerIsRestartedAfterAnyNumberOfFailuresAndPanics(t *testing.T) {
	t.Parallel()
	p, sink := newSink(t, &scriptedBus{})
	attempts, resume := 0, make(chan struct{})
	sink.backoff = wait.Backoff{Steps: 2}
	sink.listener = listenFunc(func(ctx context.Context, sink source.Sink) error {
		switch attempts++; {
		case attempts == 1:
			panic("short record")
		case attempts < 12:
			return errDown
		}
		<-resume
		sink.Connected()
		<-ctx.Done()
		return ctx.Err()
	})
	stop := inBackground(t, func(ctx context.Context) error {
		sink.run(ctx, sink.term)
		return nil
	})

	p.awaitFault("nats/in", "internal error: short record")
	close(resume)
	p.awaitHealth(podstatus.Health{})
	stop()
	assert.Equal(t, 12, attempts)
	assert.Empty(t, p.health().Faults)
}

func TestNoBackoffMakesAListenerSpinOrSleepForLong(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 2))
	numbers := []float64{0, 0.01, 1, 2.5, 1e30}
	for range 500 {
		backoff := wait.Backoff{
			Duration: []time.Duration{0, 1, time.Second, math.MaxInt64}[random.IntN(4)],
			Factor:   numbers[random.IntN(5)], Jitter: numbers[random.IntN(5)], Steps: random.IntN(100),
		}
		for range 100 {
			waited := nextWait(&backoff)
			require.True(t, shortestWait <= waited && waited <= longestWait, "%s from %+v", waited, backoff)
		}
	}
	doubling := wait.Backoff{Duration: time.Second, Factor: 2, Steps: 2}
	for _, want := range []time.Duration{1, 2, 4, 4} {
		assert.Equal(t, want*time.Second, nextWait(&doubling))
	}
}
