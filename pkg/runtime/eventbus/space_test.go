package eventbus

import (
	"errors"
	"fmt"
	"strconv"
	"sync/atomic"
	"testing"
	"time"

	"github.com/nats-io/nats.go/jetstream"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/busspec"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/bustest"
	jsbus "github.com/millrace-dev/millrace/pkg/runtime/internal/bus/jetstream"
)

const mib = 1 << 20

// pretendVolume has a server see a volume that holds its streams and nothing else, of a size that the test may change.
func (p *pod) pretendVolume(size int64) *atomic.Int64 {
	current := &atomic.Int64{}
	current.Store(size)
	p.statVolume = func(string) (volume, error) {
		v := volume{size: current.Load(), free: current.Load(), isOwn: true}
		if running := p.node.serving.Load(); running != nil {
			for _, stream := range localStreams(running.Server, false) {
				v.free = max(v.free-int64(stream.State.Bytes), 0)
			}
		}
		return v, nil
	}
	return current
}

// sender numbers the events that the bus has taken.
type sender struct {
	t      *testing.T
	client *bustest.Client
	sent   int
}

func (s *sender) send(source string, store *bus.Store) error {
	err := s.client.Publish(s.t.Context(), bus.Message{ID: strconv.Itoa(s.sent), Source: source, Subject: "push", Store: store, Body: make([]byte, 64<<10)})
	if err == nil {
		s.sent++
	}
	return err
}

// fill sends until the bus refuses.
func (s *sender) fill(source string, store *bus.Store) {
	for err := error(nil); !errors.Is(err, bus.ErrFull); err = s.send(source, store) {
		require.NoError(s.t, err)
		require.Less(s.t, s.sent, 5000, "the bus does not push back")
		time.Sleep(time.Millisecond)
	}
}

func (s *sender) awaitRoom(source string, store *bus.Store) {
	require.Eventually(s.t, func() bool { return s.send(source, store) == nil }, patience, tick)
}

// stand stores the position of a reader of the source hooks.
func (c *cluster) stand(next int) {
	js := c.jetStream()
	// A new cluster may not count all its servers as online yet, and a new bucket may have no leader.
	require.EventuallyWithT(c.t, func(t *assert.CollectT) {
		kept, err := js.CreateKeyValue(c.t.Context(), jetstream.KeyValueConfig{Bucket: jsbus.KeptBucket, Replicas: len(c.pods)})
		require.NoError(t, err)
		_, err = kept.PutString(c.t.Context(), "slow.position", fmt.Sprintf(
			`{"next": %d, "seen": %q, "stream": "default", "subjects": ["default.hooks.*"], "reader": "Sensor ns/slow"}`, next, time.Now().Format(time.RFC3339Nano)))
		assert.NoError(t, err)
	}, patience, tick)
}

// awaitRoom waits for the warning that the servers give together, which is nil if text is empty.
func (c *cluster) awaitRoom(text string) (found *podstatus.Room) {
	require.EventuallyWithT(c.t, func(t *assert.CollectT) {
		found = nil
		for _, p := range c.pods {
			if room := p.health().Room; room != nil {
				found = room
			}
		}
		if text == "" {
			assert.Nil(t, found)
		} else if assert.NotNil(t, found) {
			assert.Regexp(t, text, found.Message)
		}
	}, patience, tick)
	return found
}

func TestARequestThatIsNeverAnsweredDoesNotHoldUpTheNextPurge(t *testing.T) {
	t.Parallel()
	running := newCluster(t, 1).start().pods[0].node.serving.Load()
	js, err := running.jetStream()
	require.NoError(t, err)
	requests, err := js.Conn().SubscribeSync("silent.>")
	require.NoError(t, err)
	silent, err := jetstream.NewWithAPIPrefix(js.Conn(), "silent")
	require.NoError(t, err)
	running.mu.Lock()
	running.js = silent
	running.mu.Unlock()

	for range 2 {
		_, err := requests.NextMsg(patience / 2)
		require.NoError(t, err)
	}
}

func TestABusWarnsOfItsSlowReaderPushesBackAndRecoversWhenThatMoves(t *testing.T) {
	t.Parallel()
	for _, servers := range []int{1, 3} {
		t.Run(fmt.Sprint(servers), func(t *testing.T) {
			t.Parallel()
			c := newCluster(t, servers)
			c.pods[servers-1].pretendVolume(16 * mib)
			s := &sender{t: t, client: c.start().client()}
			c.stand(1)
			for range 8 * 16 {
				require.NoError(t, s.send("hooks", nil))
			}
			assert.False(t, c.awaitRoom(fmt.Sprintf("the store of bus-%d is 60%% full: Sensor ns/slow has the most unfinished", servers-1)).Full)

			s.fill("hooks", nil)
			assert.True(t, c.awaitRoom("senders are refused: Sensor ns/slow").Full)
			s.client.AwaitFault("the stream is full")
			assert.Len(t, c.awaitReady().messages(), s.sent)
			if servers == 1 {
				_, metrics := c.pods[0].get("/metrics")
				assert.Contains(t, string(metrics), `millrace_bus_used_ratio{reader="Sensor ns/slow"} 1`+"\n")
			}

			c.stand(s.sent + 1)
			s.awaitRoom("hooks", nil)
			c.awaitRoom("")
			s.client.AwaitHealthy()
		})
	}
}

func TestAFullBusTakesEventsAgainOnceItsVolumeHasGrownAndSetsAsideMeanwhile(t *testing.T) {
	t.Parallel()
	c := newCluster(t, 1)
	size := c.pods[0].pretendVolume(16 * mib)
	s := &sender{t: t, client: c.start().client()}
	c.stand(1)
	s.fill("hooks", nil)
	size.Store(int64(s.sent) * 64 << 10 * 4 / 3)

	c.server.MaxPayload++
	c.apply()
	s.fill("hooks", nil)
	aside := s.client.Aside(bus.Owner{Kind: "sensor", Namespace: "ns", Name: "slow"})
	require.NoError(t, aside.Put(t.Context(), &bus.Item{Group: "g", Name: "first"}, event.Body))
	size.Store(int64(s.sent) * 64 << 10)
	require.Eventually(t, func() bool { return aside.Put(t.Context(), &bus.Item{Group: "g", Name: "next"}, event.Body) != nil }, patience, tick)
	c.stand(1)

	size.Store(1 << 30)
	s.awaitRoom("hooks", nil)
	assert.Len(t, c.messages(), s.sent)
}

func TestStoresThatReserveMoreThanTheVolumeShareItAndGiveUpFinishedEvents(t *testing.T) {
	t.Parallel()
	c := newCluster(t, 1)
	c.pods[0].pretendVolume(8 * mib)
	s := &sender{t: t, client: c.start().client()}
	owner := bus.Owner{Kind: "dispatcher", Namespace: "ns", Name: "bus"}
	var plans []bus.StorePlan
	for i := range 20 {
		plans = append(plans, bus.StorePlan{Store: bus.NewStore(owner, fmt.Sprint("channel-", i)), MaxAge: time.Hour, MaxBytes: 1 << 30})
	}
	keep := func(mayPurge bool) bus.StoreState {
		states, err := s.client.Client.(bus.StoreKeeper).KeepStores(t.Context(), owner, plans, bus.RemovalPolicy{KnowsReaders: mayPurge})
		assert.NoError(t, err)
		return states["channel-19"]
	}
	require.Equal(t, bus.StoreState{Open: true}, keep(false))
	s.fill("", plans[0].Store)
	require.Eventually(t, func() bool { return keep(false).Full }, patience, tick)
	require.Eventually(t, func() bool { return !keep(true).Full }, patience, tick)
	s.awaitRoom("", plans[19].Store)
}

func TestAWrittenLimitPushesBackOnlyWhileEventsAreUnfinished(t *testing.T) {
	t.Parallel()
	for name, edit := range map[string]func(*cluster){
		"raise maxMsgs":  func(c *cluster) { c.configure(1, "maxMsgs: 20") },
		"max_file_store": func(c *cluster) { c.server.Settings = "max_file_store: 16MB" },
		"larger volume": func(c *cluster) {
			c.server.VolumeBytes = 8 * mib
			c.pods[0].statVolume = func(string) (volume, error) { return volume{size: 1 << 40, free: 1 << 39}, nil }
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c := newCluster(t, 1)
			edit(c)
			s := &sender{t: t, client: c.start().client()}
			c.stand(1)
			s.fill("hooks", nil)
			c.awaitRoom("senders are refused: Sensor ns/slow.*" + name)
			assert.Len(t, c.messages(), s.sent)
			c.stand(s.sent + 1)
			for range s.sent {
				s.awaitRoom("other", nil)
			}
		})
	}
}

func TestTheServersKeepTheEventsOfATriggerThatTheOperatorAwaits(t *testing.T) {
	t.Parallel()
	c := newCluster(t, 1)
	c.configure(1, "maxMsgs: 5")
	c.files[busspec.AwaitedKey] = `{"awaited": [{"title": "Sensor ns/late, trigger t", "source": "hooks", "event": "push", "since": "2020-01-01T00:00:00Z"}]}`
	s := &sender{t: t, client: c.start().client()}
	s.fill("hooks", nil)
	c.awaitRoom(`Sensor ns/late, trigger t \(not started yet\)`)
	assert.Len(t, c.messages(), 5)
}

func TestAServerSparesWhatAReaderThatItHasNotHeardOfMayNeed(t *testing.T) {
	t.Parallel()
	c := newCluster(t, 1)
	c.pods[0].listDelay = 0
	r := &retainer{embedded: c.start().pods[0].node.serving.Load()}
	r.loadReaders()
	assert.Equal(t, busspec.Replay{Age: 168 * time.Hour}, r.retention(space{}, false).Replay, "the list is missing")
	c.files[busspec.AwaitedKey] = "{}"
	c.mount()
	r.loadReaders()
	assert.Equal(t, c.server.Replay, r.retention(space{}, false).Replay)
	assert.Equal(t, listDelay, r.retention(space{}, false).Young)
}

func TestAServerWaitsForRoomOnAVolumeThatOthersHaveFilled(t *testing.T) {
	t.Parallel()
	c := newCluster(t, 1)
	var free atomic.Int64
	c.pods[0].statVolume = func(string) (volume, error) { return volume{size: 64 * mib, free: free.Load(), isOwn: true}, nil }
	c.mount()
	c.pods[0].start()
	require.Eventually(t, func() bool { status, _ := c.pods[0].get(podstatus.Path); return status != 0 }, patience, tick)
	require.EventuallyWithT(t, func(t *assert.CollectT) { assert.Contains(t, c.pods[0].health().BusFault, "the volume is full") }, patience, tick)
	free.Store(2 * mib)
	c.awaitReady().awaitRoom("senders are refused: other files take its room")
	free.Store(60 * mib)
	(&sender{t: t, client: c.client()}).awaitRoom("hooks", nil)
}

func TestTheReleasedLimitsAreLiftedAndNoClientPutsThemBack(t *testing.T) {
	t.Parallel()
	const released = "discard: 0\nduplicates: 5m0s\nmaxAge: 168h0m0s\nmaxBytes: -1\nmaxMsgs: 50000\nreplicas: 1\nretention: 0\n"
	c := newCluster(t, 1)
	c.server.StreamConfig = released
	require.NoError(t, c.start().client().Publish(t.Context(), event))
	old := c.stream().CachedInfo().Config
	require.NoError(t, c.pods[0].stop())

	c.configure(1, "")
	c.start().server.StreamConfig = released
	assert.Empty(t, c.client().Health().Warning, "a pod of an earlier revision")
	_, err := c.jetStream().UpdateStream(t.Context(), old)
	require.ErrorContains(t, err, "the servers keep this stream", "a pod of the first release")

	now := c.stream().CachedInfo().Config
	assert.Equal(t, []any{int64(-1), time.Duration(0), jetstream.DiscardNew}, []any{now.MaxMsgs, now.MaxAge, now.Discard})
	assert.Equal(t, []bus.Message{event}, c.messages())
}

func TestTheReserveFollowsTheVolumesSize(t *testing.T) {
	for size, reserve := range map[int64]int64{64 * mib: 16 * mib, 2 << 30: 256 * mib, 5 << 30: 512 * mib, 1 << 40: 1 << 30} {
		at := func(free int64) refusal {
			return computeSpace(volume{size: size, free: free}, 0, 0, refuseNothing).Refuses
		}
		assert.Equal(t, []refusal{refuseNothing, refuseEvents, refuseAside}, []refusal{at(reserve + 1), at(reserve), at(reserve / 3)}, size)
	}
}

func TestOnlyAFilesystemThatIsMountedWholeIsTheServersOwn(t *testing.T) {
	const root = "1 0 0:1 / / rw - overlay overlay rw\n"
	for mounts, isOwn := range map[string]bool{
		root + "2 1 8:16 / /data/jetstream rw - ext4 /dev/sdb rw\n":                        true,
		root + "2 1 8:1 /var/lib/kubelet/pods/x /data/jetstream rw - ext4 /dev/sda1 rw\n":  false,
		root + "2 1 8:16 / /data rw - ext4 a rw\n3 2 8:1 /x /data/jetstream rw - ext4 b\n": false,
		root + "2 1 8:16 / /data/jet rw - ext4 /dev/sdb rw\n":                              false,
		"": false,
	} {
		assert.Equal(t, isOwn, isOwnVolume("/data/jetstream/store", mounts), mounts)
	}
}
