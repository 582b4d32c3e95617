package eventbus

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/nats-io/nats.go/jetstream"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/bustest"
	jsbus "github.com/millrace-dev/millrace/pkg/runtime/internal/bus/jetstream"
)

// disk stands in for the syncs of a single server, and knows how much of each file they have covered.
type disk struct {
	// stalled is locked to hold the syncs up.
	stalled sync.RWMutex
	fails   atomic.Bool
	syncs   atomic.Int64
	synced  sync.Map
}

func (c *cluster) watchSyncs() *disk {
	d := &disk{}
	c.pods[0].syncFile = func(path string) error {
		info, err := os.Stat(path)
		if err != nil {
			return err
		}
		d.syncs.Add(1)
		d.stalled.RLock()
		defer d.stalled.RUnlock()
		if d.fails.CompareAndSwap(true, false) {
			return syscall.EIO
		}
		d.synced.Store(path, info.Size())
		return nil
	}
	return d
}

// unsynced returns the bytes of a stream's blocks that a power cut could take.
func (d *disk) unsynced(t *testing.T, p *pod, stream string) (bytes int64) {
	blocks, err := filepath.Glob(filepath.Join(p.StoreDir, "jetstream/js/streams", stream, "msgs/*.blk"))
	require.NoError(t, err)
	require.NotEmpty(t, blocks)
	for _, block := range blocks {
		info, err := os.Stat(block)
		require.NoError(t, err)
		synced, _ := d.synced.LoadOrStore(block, int64(0))
		bytes += info.Size() - synced.(int64)
	}
	return bytes
}

func (p *pod) lastSequence() (last uint64) {
	for _, stream := range localStreams(p.node.serving.Load().Server, false) {
		if stream.Name == jsbus.StreamName {
			last = stream.State.LastSeq
		}
	}
	return last
}

func TestNoAcknowledgementOrDeliveryPrecedesItsSyncAndWaitingEventsShareOne(t *testing.T) {
	t.Parallel()
	c := newCluster(t, 1)
	d := c.watchSyncs()
	js := c.start().jetStream()
	consumer, err := c.stream().CreateConsumer(t.Context(), jetstream.ConsumerConfig{AckPolicy: jetstream.AckNonePolicy})
	require.NoError(t, err)
	var answers atomic.Int64
	consuming, err := consumer.Consume(func(jetstream.Msg) { answers.Add(1) })
	require.NoError(t, err)
	defer consuming.Stop()

	const events = 100
	d.stalled.Lock()
	before := d.syncs.Load()
	for range events {
		go func() {
			if _, err := js.Publish(t.Context(), "default.hooks.push", event.Body); err == nil {
				answers.Add(1)
			}
		}()
	}
	assert.Eventually(t, func() bool { return c.pods[0].lastSequence() == events && d.syncs.Load() > before }, patience, tick)
	assert.Never(t, func() bool { return answers.Load() > 0 }, 300*time.Millisecond, tick)
	d.stalled.Unlock()
	require.Eventually(t, func() bool { return answers.Load() == 2*events }, patience, tick)
	assert.LessOrEqual(t, d.syncs.Load()-before, int64(2))
}

func TestEachAcknowledgedByteIsSyncedAcrossBlocksUpdatesAndPurges(t *testing.T) {
	t.Parallel()
	c := newCluster(t, 1)
	d := c.watchSyncs()
	client, js := c.start().client(), c.jetStream()
	owner := bus.Owner{Kind: "dispatcher", Namespace: "ns", Name: "bus"}
	plan := bus.StorePlan{Store: bus.NewStore(owner, "aside"), MaxAge: time.Hour, MaxBytes: 1 << 30}
	_, err := client.Client.(bus.StoreKeeper).KeepStores(t.Context(), owner, []bus.StorePlan{plan}, bus.RemovalPolicy{})
	require.NoError(t, err)
	store, err := js.StreamNameBySubject(t.Context(), "millrace.*.*.open")
	require.NoError(t, err)
	c.pods[0].node.serving.Load().adoptStores()

	for i := range 24 {
		switch i {
		case 12:
			c.configure(1, "maxMsgs: 1000")
			c.apply()
		case 18:
			require.NoError(t, c.stream().Purge(t.Context()))
		}
		message := bus.Message{ID: strconv.Itoa(i), Source: "hooks", Subject: "push", Body: make([]byte, 800<<10)}
		require.NoError(t, client.Publish(t.Context(), message))
		require.Zero(t, d.unsynced(t, c.pods[0], jsbus.StreamName), "event %d", i)
		require.NoError(t, client.Publish(t.Context(), bus.Message{ID: message.ID, Body: message.Body, Store: plan.Store}))
		require.Zero(t, d.unsynced(t, c.pods[0], store), "event %d", i)
	}
}

func TestOnlyTheAppendsToStreamsOfEventsAreLeftToTheGroup(t *testing.T) {
	t.Parallel()
	c := newCluster(t, 1).start()
	for _, name := range []string{"KV_" + jsbus.KeptBucket, jsbus.AsidePrefix + "_0123456789abcdef"} {
		_, err := c.jetStream().CreateStream(t.Context(), jetstream.StreamConfig{Name: name})
		require.NoError(t, err)
	}
	running := c.pods[0].node.serving.Load()
	running.adoptStores()
	js, err := running.LookupAccount(account)
	require.NoError(t, err)
	stores := storesOf(js)
	require.Len(t, stores, 3)
	for _, store := range stores {
		file := newFileStore(store)
		inGroups := strings.Contains(file.dir, "/default/")
		assert.Equal(t, inGroups, file.syncOnFlush.Load(), file.dir)
		assert.Equal(t, !inGroups, file.syncAlways.Load(), file.dir)
	}
}

func TestAStoreThatIsLockedForLongIsSyncedByTheTimesOfItsFiles(t *testing.T) {
	t.Parallel()
	c := newCluster(t, 1)
	d := c.watchSyncs()
	running := c.start().pods[0].node.serving.Load()
	direct, err := running.jetStream()
	require.NoError(t, err)
	_, err = direct.Publish(t.Context(), "default.hooks.push", event.Body)
	require.NoError(t, err)
	require.Positive(t, d.unsynced(t, c.pods[0], jsbus.StreamName))

	js, err := running.LookupAccount(account)
	require.NoError(t, err)
	store := newFileStore(storesOf(js)[0])
	store.mu.Lock()
	defer store.mu.Unlock()
	require.NoError(t, running.syncs.wait())
	assert.Zero(t, d.unsynced(t, c.pods[0], jsbus.StreamName))
}

func TestAFailedSyncIsNotAcknowledgedAndRestartsTheServer(t *testing.T) {
	t.Parallel()
	c := newCluster(t, 1)
	d := c.watchSyncs()
	js, before := c.start().jetStream(), c.pods[0].node.serving.Load()
	d.fails.Store(true)
	ctx, cancel := context.WithCancel(t.Context())
	go func() {
		defer cancel()
		assert.Eventually(t, js.Conn().IsClosed, patience, tick)
	}()
	_, err := js.Publish(ctx, "default.hooks.push", event.Body)
	require.Error(t, err)
	<-ctx.Done()
	require.Eventually(t, func() bool { now := c.pods[0].node.serving.Load(); return now != nil && now != before }, patience, tick)
	require.NoError(t, c.awaitReady().client().Publish(t.Context(), event))
}

func TestAClusterSyncsItsLogAndSettingsMayRelaxEitherKind(t *testing.T) {
	t.Parallel()
	for _, tc := range []struct {
		routes           []string
		settings         string
		always, inGroups bool
	}{
		{nil, "", true, true},
		{nil, "sync_interval: always", true, true},
		{nil, "sync_interval: 60s", false, false},
		{[]string{"nats://a:1"}, "", true, false},
		{[]string{"nats://a:1"}, "sync_interval: 60s", false, false},
	} {
		c := newCluster(t, 1)
		c.server.Routes, c.server.Settings = tc.routes, tc.settings
		c.mount()
		config, err := parse(readFiles(c.pods[0].ConfigDir))
		require.NoError(t, err)
		options, err := config.serverOptions(c.pods[0].Options)
		require.NoError(t, err)
		assert.Equal(t, []bool{tc.always, tc.inGroups}, []bool{options.SyncAlways, syncsInGroups(options)}, "%v", tc)
	}
}

func TestTheSyncsCanBeRelaxedAndTightenedUnderLoad(t *testing.T) {
	t.Parallel()
	c := newCluster(t, 1).start()
	load := bustest.StartLoad(t, c.client())
	for _, settings := range []string{"sync_interval: 60s", ""} {
		c.server.Settings = settings
		assert.Empty(t, c.apply().Refusal)
		assert.Equal(t, settings == "", c.pods[0].node.serving.Load().syncs != nil)
		load.AwaitProgress()
	}
	load.Stop(c.messages)
}

func cpuTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	require.NoError(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// BenchmarkSyncs counts the CPU of the servers and the client together, with TLS and an encrypted store.
func BenchmarkSyncs(b *testing.B) {
	for _, servers := range []int{1, 3} {
		for _, senders := range []int{64, 1} {
			for _, interval := range []string{"always", "120s"} {
				b.Run(fmt.Sprintf("servers=%d/senders=%d/%s", servers, senders, interval), func(b *testing.B) {
					benchmarkSyncs(b, servers, senders, interval)
				})
			}
		}
	}
}

func benchmarkSyncs(b *testing.B, servers, senders int, interval string) {
	c := newCluster(b, servers)
	c.server.Settings = "sync_interval: " + interval
	var syncs, sent atomic.Int64
	c.pods[0].syncFile = func(path string) error { syncs.Add(1); return syncFile(path) }
	client, began := c.start().client(), cpuTime(b)
	b.ResetTimer()
	var running sync.WaitGroup
	for range senders {
		running.Go(func() {
			message := bus.Message{Source: "hooks", Subject: "push", Body: make([]byte, 1<<10)}
			for id := sent.Add(1); id <= int64(b.N); id = sent.Add(1) {
				message.ID = strconv.FormatInt(id, 10)
				if err := client.Publish(b.Context(), message); err != nil && !errors.Is(err, context.Canceled) {
					b.Error(err)
				}
			}
		})
	}
	running.Wait()
	b.StopTimer()
	b.ReportMetric(float64((cpuTime(b)-began).Microseconds())/float64(b.N), "cpu-µs/op")
	if servers == 1 {
		b.ReportMetric(float64(syncs.Load())/float64(b.N), "syncs/op")
	}
}

func TestOnlyTheClientPortMovesBehindTheRelay(t *testing.T) {
	t.Parallel()
	c := newCluster(t, 1)
	c.mount()
	config, err := parse(readFiles(c.pods[0].ConfigDir))
	require.NoError(t, err)
	c.pods[0].Host = ""
	options, err := config.serverOptions(c.pods[0].Options)
	require.NoError(t, err)
	assert.Equal(t, loopback, options.Host)
	assert.Equal(t, "0.0.0.0", options.HTTPHost)
}
