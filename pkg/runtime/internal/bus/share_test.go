package bus_test

import (
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/nats-io/nats.go/jetstream"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/busclient"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/bustest"
	jsbus "github.com/millrace-dev/millrace/pkg/runtime/internal/bus/jetstream"
)

const lead = "lead"

var teamOwner = bus.Owner{Kind: "dispatcher", Namespace: "team", Name: "default"}

// team is the pods of one owner. It fails the test if two terms for the same events are confirmed at once.
type team struct {
	*race
	timing bus.Timing
	// work, if set, is what Serve does.
	work func(context.Context, bus.Client, bus.Subscription, bus.Term)

	mu sync.Mutex
	// shifts has each call of Serve or Lead that has not returned, and started counts all.
	shifts  map[*shift]bool
	started int
}

// shift is one call. Without a name it is that of a pod which serves alone.
type shift struct {
	pod, name string
	partition bus.Partition
	term      bus.Term
}

func (s *shift) String() string {
	if s.partition.Of > 1 {
		return fmt.Sprintf("%s/%dof%d", s.name, s.partition.Index, s.partition.Of)
	}
	return s.name
}

func (s *shift) overlaps(other *shift) bool {
	p, q := s.partition, other.partition
	return s.name == "" || other.name == "" || s.name == other.name && (p == q || p.Of != q.Of || p.Keying != q.Keying)
}

type teamPod struct {
	cut     func(bool)
	stop    context.CancelFunc
	done    chan struct{}
	readers atomic.Pointer[[]bus.Subscription]
	changed chan struct{}
	// slow names a reader that does not return.
	slow    atomic.Value
	leading atomic.Pointer[bus.Term]
}

func (p *teamPod) offer(readers ...bus.Subscription) {
	p.readers.Store(&readers)
	sleep.Wake(p.changed)
}

func (p *teamPod) leave() {
	p.stop()
	<-p.done
}

// newTeam has leases that outlast the test, so that nothing it waits for comes of one running out.
func newTeam(r *race) *team {
	timing := bus.DefaultTiming
	timing.Probe, timing.Retry, timing.Renew = 100*time.Millisecond, 40*time.Millisecond, 100*time.Millisecond
	timing.Validity, timing.Lifetime, timing.Grace = 3*patience, 4*patience, 4*patience
	timing.Lease = bus.LeaseTiming{Renew: 200 * time.Millisecond, Validity: 3 * patience, Lifetime: 4 * patience}
	return &team{race: r, timing: timing, shifts: map[*shift]bool{}}
}

// withShortLeases gives the pods' leases their default times, and leaves the election's long.
func (m *team) withShortLeases() *team {
	m.timing.Lease = bus.DefaultTiming.Lease
	return m
}

func (m *team) withShortElections() *team {
	m.timing.Validity, m.timing.Lifetime = 2*time.Second, 2500*time.Millisecond
	return m.withShortLeases()
}

func readerNamed(name string, partitions int) bus.Subscription {
	return bus.Subscription{Owner: teamOwner, Name: name, Window: &bus.Window{Source: "shop"}, Partition: bus.Partition{Of: partitions}}
}

func readersNamed(names string) (readers []bus.Subscription) {
	for name := range strings.FieldsSeq(names) {
		readers = append(readers, readerNamed(name, 1))
	}
	return readers
}

func (m *team) launch(name string, readers []bus.Subscription, run func(context.Context, bus.Client, *teamPod)) *teamPod {
	config, cut := m.reach(name)
	connect := func(options bus.Options) (bus.Client, error) { return busclient.ConnectWith(options, m.timing) }
	client := bustest.Watch(m.t, connect, bus.Options{Config: config, Identity: strings.TrimSuffix(name, "'")})
	ctx, stop := context.WithCancel(m.t.Context())
	p := &teamPod{cut: cut, stop: stop, done: make(chan struct{}), changed: make(chan struct{}, 1)}
	p.offer(readers...)
	m.t.Cleanup(func() { p.slow.Store(""); p.leave() })
	go func() {
		defer close(p.done)
		run(ctx, client, p)
	}()
	return p
}

// join starts a pod that shares. A name that ends in an apostrophe is a later process of the pod without it.
func (m *team) join(name string, readers ...bus.Subscription) *teamPod {
	return m.launch(name, readers, func(ctx context.Context, client bus.Client, p *teamPod) {
		client.Share(ctx, teamOwner, bus.Duties{
			Readers: func() []bus.Subscription { return *p.readers.Load() }, Changed: p.changed,
			Lead: func(ctx context.Context, term bus.Term) {
				p.leading.Store(&term)
				defer m.begin(&shift{pod: name, name: lead, term: term})()
				<-ctx.Done()
			},
			Serve: func(ctx context.Context, reader bus.Subscription, term bus.Term) {
				for ctx.Err() == nil && term.Confirm(ctx) != nil {
					sleep.For(ctx, tick)
				}
				defer m.begin(&shift{name, reader.Name, reader.Partition, term})()
				if m.work != nil {
					m.work(ctx, client, reader, term)
				}
				for <-ctx.Done(); p.slow.Load() == reader.Name; {
					time.Sleep(tick)
				}
			},
		})
	})
}

// joinAlone starts a pod that serves everything while it holds the election, as those of the first release do.
func (m *team) joinAlone(name string) *teamPod {
	return m.launch(name, nil, func(ctx context.Context, client bus.Client, _ *teamPod) {
		client.Lead(ctx, teamOwner.Election(), func(ctx context.Context, term bus.Term) {
			defer m.begin(&shift{pod: name, term: term})()
			<-ctx.Done()
		})
	})
}

// begin records a shift until end is called, and keeps comparing it with the others.
func (m *team) begin(own *shift) (end func()) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.shifts[own] = true
	m.started++
	ctx, stop := context.WithCancel(context.Background())
	var checking sync.WaitGroup
	checking.Go(func() {
		for ok := true; ok; ok = sleep.For(ctx, 4*tick) {
			for _, other := range m.current() {
				overlap := other != own && own.overlaps(other) && isConfirmed(own.term) && isConfirmed(other.term) && isConfirmed(own.term)
				assert.False(m.t, overlap, "%s has %q while %s has %q", own.pod, own, other.pod, other)
			}
		}
	})
	return func() {
		stop()
		checking.Wait()
		m.mu.Lock()
		defer m.mu.Unlock()
		delete(m.shifts, own)
	}
}

func (m *team) current() []*shift {
	m.mu.Lock()
	defer m.mu.Unlock()
	return slices.Collect(maps.Keys(m.shifts))
}

func (m *team) starts() int {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.started
}

// holders returns the pod that is confirmed for each unit.
func (m *team) holders() map[string]string {
	holders := map[string]string{}
	for _, s := range m.current() {
		if isConfirmed(s.term) {
			holders[s.String()] = s.pod
		}
	}
	return holders
}

// awaitLoads waits until the pods serve so many units and one leads, and returns the holders.
func (m *team) awaitLoads(want map[string]int) (holders map[string]string) {
	m.t.Helper()
	require.EventuallyWithT(m.t, func(c *assert.CollectT) {
		loads := map[string]int{}
		holders = m.holders()
		for unit, pod := range holders {
			if unit != lead {
				loads[pod]++
			}
		}
		assert.Equal(c, want, loads)
		assert.Contains(c, holders, lead)
	}, patience, 4*tick)
	return holders
}

func TestReadersAndPartitionsSpreadOverThePodsAndFewMove(t *testing.T) {
	onEachBus(t, func(t *testing.T, r *race) {
		m, readers := newTeam(r), append(readersNamed("a b c"), readerNamed("hot", 3))
		m.join("first", readers...)
		m.awaitLoads(map[string]int{"first": 6})
		second := m.join("second", readers...)
		m.awaitLoads(map[string]int{"first": 3, "second": 3})
		assert.Equal(t, 7+3, m.starts())
		m.join("third", readers...)
		before := m.awaitLoads(map[string]int{"first": 2, "second": 2, "third": 2})
		assert.ElementsMatch(t, []string{"first", "second", "third"}, []string{before["hot/0of3"], before["hot/1of3"], before["hot/2of3"]})
		assert.Equal(t, 7+3+2, m.starts())

		second.leave()
		m.awaitLoads(map[string]int{"first": 3, "third": 3})
		assert.Equal(t, 7+3+2+2, m.starts())
	})
}

func TestAUnitMovesOnceItHasReturnedAndHoldsUpNoOther(t *testing.T) {
	onEachBus(t, func(t *testing.T, r *race) {
		m, readers := newTeam(r), readersNamed("a b c")
		first := m.join("first", readers...)
		m.awaitLoads(map[string]int{"first": 3})
		first.slow.Store("a")
		first.stop()
		m.join("second", readers...)
		assert.Equal(t, map[string]string{"a": "first", "b": "second", "c": "second", lead: "second"}, m.awaitLoads(map[string]int{"first": 1, "second": 2}))
		first.slow.Store("")
		m.awaitLoads(map[string]int{"second": 3})
	})
}

func TestTheLeaderDecidesWhichReadersAreServedAndLearnsWhenTheOthersHaveStopped(t *testing.T) {
	onEachBus(t, func(t *testing.T, r *race) {
		m := newTeam(r)
		first := m.join("first", readerNamed("a", 1), readerNamed("hot", 2))
		m.awaitLoads(map[string]int{"first": 3})
		second := m.join("second", readerNamed("a", 1), readerNamed("hot", 4), readerNamed("new", 1))
		assert.Equal(t, map[string]string{"a": "second", "hot/0of2": "first", "hot/1of2": "first", lead: "first"}, m.awaitLoads(map[string]int{"first": 2, "second": 1}))

		second.slow.Store("a")
		kept := readersNamed("new")
		first.offer(kept...)
		awaitValue(t, true, func() bool { holders := m.holders(); return len(holders) == 3 && holders["new"] != "" })
		assert.False(t, bus.ServesOnly(*first.leading.Load(), kept))
		second.slow.Store("")
		awaitValue(t, true, func() bool { return bus.ServesOnly(*first.leading.Load(), kept) })
		assert.NotContains(t, m.holders(), "a")
	})
}

func TestAReaderWithLabelsIsNeverDivided(t *testing.T) {
	t.Parallel()
	m, join := newTeam(jetStreamRace(t, bustest.JetStream(t))), readerNamed("join", 4)
	join.Labels = []string{"held"}
	m.join("first", join)
	assert.Contains(t, m.awaitLoads(map[string]int{"first": 1}), "join")
}

// The election's claim and the Kafka session outlast the test, so it is the short lease that ends.
func TestTheUnitsOfAKilledLeaderMoveAndTheOthersStay(t *testing.T) {
	onEachBus(t, func(t *testing.T, r *race) {
		m, readers := newTeam(r).withShortLeases(), readersNamed("a b c d e f")
		first := m.join("first", readers...)
		m.awaitLoads(map[string]int{"first": 6})
		m.join("second", readers...)
		m.join("third", readers...)
		before := m.awaitLoads(map[string]int{"first": 2, "second": 2, "third": 2})
		first.cut(true)
		after := m.awaitLoads(map[string]int{"second": 3, "third": 3})
		for unit, pod := range before {
			if pod != "first" {
				assert.Equal(t, pod, after[unit])
			}
		}

		first.cut(false)
		m.awaitLoads(map[string]int{"first": 2, "second": 2, "third": 2})
		awaitValue(t, 7, func() int { return len(m.current()) })
	})
}

func TestARestartedContainerTakesOverFromItsPredecessor(t *testing.T) {
	onEachBus(t, func(_ *testing.T, r *race) {
		m, readers := newTeam(r).withShortLeases(), readersNamed("a b")
		first := m.join("only", readers...)
		m.awaitLoads(map[string]int{"only": 2})
		first.cut(true)
		m.join("only'", readers...)
		m.awaitLoads(map[string]int{"only'": 2})
	})
}

func TestTwoLiveProcessesOfOneNameShare(t *testing.T) {
	onEachBus(t, func(t *testing.T, r *race) {
		m, readers := newTeam(r), readersNamed("a b")
		m.join("twin", readers...)
		m.awaitLoads(map[string]int{"twin": 2})
		m.join("twin'", readers...)
		m.awaitLoads(map[string]int{"twin": 1, "twin'": 1})
		assert.Equal(t, 3+1, m.starts())
	})
}

func TestPodsKeepTheirTermsThroughAnOutageOfTheBus(t *testing.T) {
	onEachBus(t, func(t *testing.T, r *race) {
		m, readers := newTeam(r).withShortLeases(), readersNamed("a b")
		first := m.join("first", readers...)
		m.awaitLoads(map[string]int{"first": 2})
		second := m.join("second", readers...)
		m.awaitLoads(map[string]int{"first": 1, "second": 1})
		first.cut(true)
		second.cut(true)
		awaitValue(t, map[string]string{}, m.holders)
		time.Sleep(m.timing.Lease.Lifetime)
		second.cut(false)
		time.Sleep(m.timing.Lease.Renew / 2)
		first.cut(false)
		m.awaitLoads(map[string]int{"first": 1, "second": 1})
		assert.Equal(t, 3+1, m.starts())
	})
}

func TestNoRunOfCutsConfirmsTwoPodsForOneUnit(t *testing.T) {
	onEachBus(t, func(_ *testing.T, r *race) {
		m, readers := newTeam(r).withShortElections(), append(readersNamed("a b c"), readerNamed("hot", 3))
		pods := []*teamPod{m.join("first", readers...), m.join("second", readers...), m.join("third", readers...)}
		even, random := map[string]int{"first": 2, "second": 2, "third": 2}, rand.New(rand.NewPCG(1, 2))
		m.awaitLoads(even)
		for range 5 {
			for _, p := range pods {
				p.cut(random.IntN(2) == 0)
			}
			time.Sleep(time.Duration(random.Int64N(int64(2 * m.timing.Lease.Lifetime))))
		}
		for _, p := range pods {
			p.cut(false)
		}
		m.awaitLoads(even)
	})
}

func TestPodsThatShareAndOneThatServesAloneNeverServeAtOnce(t *testing.T) {
	onEachBus(t, func(t *testing.T, r *race) {
		m, readers := newTeam(r).withShortElections(), readersNamed("a b")
		old := m.joinAlone("old")
		awaitValue(t, map[string]string{"": "old"}, m.holders)
		first, second := m.join("first", readers...), m.join("second", readers...)
		require.Never(t, func() bool { return m.starts() > 1 }, m.timing.Lifetime*5/4, tick)
		old.leave()
		m.awaitLoads(map[string]int{"first": 1, "second": 1})

		m.joinAlone("rolled back")
		first.leave()
		m.awaitLoads(map[string]int{"second": 2})
		require.Never(t, func() bool { return m.holders()[""] != "" }, m.timing.Lifetime*5/4, 4*tick)
		second.cut(true)
		awaitValue(t, map[string]string{"": "rolled back"}, m.holders)
		second.cut(false)
		awaitValue(t, 1, func() int { return len(m.current()) })
	})
}

func TestTheLastPodToLeaveFreesTheElection(t *testing.T) {
	onEachBus(t, func(t *testing.T, r *race) {
		m := newTeam(r)
		first := m.join("first", readersNamed("a")...)
		m.awaitLoads(map[string]int{"first": 1})
		m.joinAlone("rolled back")
		first.leave()
		awaitValue(t, map[string]string{"": "rolled back"}, m.holders)
	})
}

func TestPodsKeepTheirTermsWhenTheBucketIsLost(t *testing.T) {
	t.Parallel()
	s := bustest.JetStream(t)
	m, readers := newTeam(jetStreamRace(t, s)).withShortElections(), readersNamed("a b c")
	m.join("first", readers...)
	m.awaitLoads(map[string]int{"first": 3})
	m.join("second", readers[:1]...)
	m.awaitLoads(map[string]int{"first": 2, "second": 1})
	s.Admin(func(ctx context.Context, js jetstream.JetStream) {
		require.NoError(t, js.DeleteKeyValue(ctx, jsbus.ElectionBucket))
	})
	m.join("third", readers[1:]...)
	m.awaitLoads(map[string]int{"first": 1, "second": 1, "third": 1})
	assert.Equal(t, 4+1+1, m.starts())
}

func TestAtRestOnlyLeasesAreWrittenAndThoseOfDeadPodsGo(t *testing.T) {
	t.Parallel()
	s := bustest.JetStream(t)
	m, readers := newTeam(jetStreamRace(t, s)).withShortLeases(), readersNamed("a b")
	keys := func(prefix string) (revisions []uint64) {
		s.Admin(func(ctx context.Context, js jetstream.JetStream) {
			bucket, err := js.KeyValue(ctx, jsbus.ElectionBucket)
			require.NoError(t, err)
			names, err := bucket.Keys(ctx)
			require.NoError(t, err)
			for _, name := range names {
				if entry, err := bucket.Get(ctx, name); err == nil && strings.HasPrefix(name, prefix) {
					revisions = append(revisions, entry.Revision())
				}
			}
		})
		return revisions
	}
	first, second := m.join("first", readers...), m.join("second", readers...)
	m.awaitLoads(map[string]int{"first": 1, "second": 1})
	first.cut(true)
	m.awaitLoads(map[string]int{"second": 2})
	awaitValue(t, 1, func() int { return len(keys(jsbus.LeasePrefix)) })
	roster, lease := keys(jsbus.RosterPrefix), keys(jsbus.LeasePrefix)
	awaitValue(t, true, func() bool { return slices.Max(append(keys(jsbus.LeasePrefix), 0)) > lease[0]+10 })
	assert.Equal(t, roster, keys(jsbus.RosterPrefix))
	second.leave()
	assert.Empty(t, keys(jsbus.LeasePrefix))
}

func TestAPodStartsAtOnceOnABusWhoseElectionsWereOpened(t *testing.T) {
	t.Parallel()
	s := bustest.JetStream(t)
	m := newTeam(jetStreamRace(t, s))
	killed := m.join("killed", readersNamed("a")...)
	m.awaitLoads(map[string]int{"killed": 1})
	killed.cut(true)
	s.Admin(func(ctx context.Context, js jetstream.JetStream) { require.NoError(t, jsbus.OpenElections(ctx, js)) })
	next := newTeam(m.race)
	next.join("next", readersNamed("a")...)
	next.awaitLoads(map[string]int{"next": 1})
}
