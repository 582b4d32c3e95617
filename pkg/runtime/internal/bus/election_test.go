package bus_test

import (
	"context"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/nats-io/nats.go/jetstream"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/bustest"
	jsbus "github.com/millrace-dev/millrace/pkg/runtime/internal/bus/jetstream"
)

// race is an election. It fails the test if two terms are confirmed at once.
type race struct {
	t *testing.T
	// reach gives a pod its way to the bus, and a switch that cuts it off.
	reach func(name string) (eventsv1alpha1.BusConfig, func(cut bool))
	terms atomic.Int64
	// active has each Term whose run has not returned.
	active sync.Map
}

type pod struct {
	cut  func(bool)
	stop context.CancelFunc
	// finishing is held by a test to keep run from returning.
	finishing          sync.Mutex
	running, confirmed atomic.Bool
}

func jetStreamRace(t *testing.T, s *bustest.Server) *race {
	return &race{t: t, reach: func(string) (eventsv1alpha1.BusConfig, func(bool)) {
		wire, config := newWire(t, s)
		return config, wire.cut
	}}
}

func kafkaRace(t *testing.T) *race {
	topic := bustest.KafkaTopic(t)
	return &race{t: t, reach: func(string) (eventsv1alpha1.BusConfig, func(bool)) {
		config, proxy := topic.Proxied()
		return config, proxy.Cut
	}}
}

func onEachBus(t *testing.T, test func(*testing.T, *race)) {
	t.Parallel()
	t.Run("jetstream", func(t *testing.T) { t.Parallel(); test(t, jetStreamRace(t, bustest.JetStream(t))) })
	t.Run("kafka", func(t *testing.T) { t.Parallel(); test(t, kafkaRace(t)) })
}

func (r *race) enter(name string, grace time.Duration) *pod {
	config, cut := r.reach(name)
	client := bustest.Watch(r.t, bustest.ConnectQuick(grace), bus.Options{Config: config, Identity: name})
	ctx, stop := context.WithCancel(r.t.Context())
	p := &pod{cut: cut, stop: stop}
	var leading sync.WaitGroup
	r.t.Cleanup(leading.Wait)
	leading.Go(func() {
		client.Lead(ctx, "team-eventsource-a.b", func(ctx context.Context, term bus.Term) {
			r.terms.Add(1)
			r.active.Store(term, true)
			defer r.active.Delete(term)
			p.running.Store(true)
			defer p.running.Store(false)
			defer p.confirmed.Store(false)
			for ; ctx.Err() == nil || !p.finishing.TryLock(); time.Sleep(tick) {
				p.confirmed.Store(isConfirmed(term))
				for other := range r.active.Range {
					overlap := other != term && isConfirmed(term) && isConfirmed(other.(bus.Term)) && isConfirmed(term)
					assert.False(r.t, overlap, "two terms are confirmed")
				}
			}
			p.finishing.Unlock()
		})
	})
	return p
}

func isConfirmed(term bus.Term) bool {
	brief, cancel := context.WithTimeout(context.Background(), 2*tick)
	defer cancel()
	return term.Confirm(brief) == nil
}

func (r *race) await(flag *atomic.Bool, want bool) {
	r.t.Helper()
	require.Eventually(r.t, func() bool { return flag.Load() == want }, patience, tick)
}

func (r *race) holderAndStandby() (holder, standby *pod) {
	holder = r.enter("first", patience)
	r.await(&holder.confirmed, true)
	standby = r.enter("second", patience)
	require.Never(r.t, standby.running.Load, bustest.Lifetime/3, tick)
	return holder, standby
}

func TestTheClaimIsKeptUntilRunReturnsAndThenHandedOver(t *testing.T) {
	onEachBus(t, func(t *testing.T, r *race) {
		holder, standby := r.holderAndStandby()
		holder.finishing.Lock()
		holder.stop()
		assert.Never(t, standby.running.Load, 3*bustest.Lifetime/2, tick)
		holder.finishing.Unlock()
		r.await(&standby.confirmed, true)
	})
}

func TestAHolderThatIsCutOffIsReplacedAndLearnsItOnItsReturn(t *testing.T) {
	onEachBus(t, func(t *testing.T, r *race) {
		holder, standby := r.holderAndStandby()
		holder.cut(true)
		r.await(&standby.confirmed, true)
		assert.True(t, holder.running.Load())
		holder.cut(false)
		r.await(&holder.running, false)
		assert.EqualValues(t, 2, r.terms.Load())
	})
}

func TestATermEndsWhenItsGraceRunsOutAndCanBeWonAgain(t *testing.T) {
	onEachBus(t, func(_ *testing.T, r *race) {
		holder := r.enter("first", bustest.Lifetime/3)
		r.await(&holder.confirmed, true)
		holder.cut(true)
		r.await(&holder.running, false)
		holder.cut(false)
		r.await(&holder.confirmed, true)
	})
}

func TestTheHolderKeepsItsTermThroughAnOutageOfTheBus(t *testing.T) {
	onEachBus(t, func(t *testing.T, r *race) {
		holder, standby := r.holderAndStandby()
		standby.cut(true)
		holder.cut(true)
		r.await(&holder.confirmed, false)
		time.Sleep(bustest.Lifetime)
		standby.cut(false)
		time.Sleep(bustest.Lifetime / 10)
		holder.cut(false)
		r.await(&holder.confirmed, true)
		assert.EqualValues(t, 1, r.terms.Load())
	})
}

func TestNoRunOfCutsConfirmsTwoTerms(t *testing.T) {
	onEachBus(t, func(t *testing.T, r *race) {
		pods := []*pod{r.enter("first", patience), r.enter("second", patience), r.enter("third", patience)}
		random := rand.New(rand.NewPCG(1, 2))
		for range 6 {
			for _, p := range pods {
				p.cut(random.IntN(3) == 0 || p.confirmed.Load())
			}
			time.Sleep(time.Duration(random.Int64N(int64(3 * bustest.Lifetime / 2))))
		}
		for _, p := range pods {
			p.cut(false)
		}
		require.Eventually(t, func() bool {
			return pods[0].confirmed.Load() || pods[1].confirmed.Load() || pods[2].confirmed.Load()
		}, patience, tick)
	})
}

func TestALostBucketComesBackWithoutASecondHolder(t *testing.T) {
	t.Parallel()
	s := bustest.JetStream(t)
	r := jetStreamRace(t, s)
	loseBucket := func() {
		s.Admin(func(ctx context.Context, js jetstream.JetStream) {
			require.NoError(t, js.DeleteKeyValue(ctx, jsbus.ElectionBucket))
		})
	}
	holder, standby := r.holderAndStandby()
	loseBucket()
	require.Never(t, standby.running.Load, 2*bustest.Lifetime, tick)
	r.await(&holder.confirmed, true)

	// The newcomer finds no trace of a holder that is still confirmed.
	standby.stop()
	holder.cut(true)
	loseBucket()
	r.await(&r.enter("third", patience).confirmed, true)
}
