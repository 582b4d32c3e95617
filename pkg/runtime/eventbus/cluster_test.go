package eventbus

import (
	"context"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/busspec"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/bustest"
	jsbus "github.com/millrace-dev/millrace/pkg/runtime/internal/bus/jetstream"
)

func TestAClusterLosesNothingWhenItsLeaderIsKilled(t *testing.T) {
	t.Parallel()
	c := newCluster(t, 3)
	c.mount()
	processes := map[string]*os.Process{}
	for _, p := range c.pods {
		processes[p.Name] = p.startProcess()
	}
	load := bustest.StartLoad(t, c.awaitReady().client())
	name := c.stream().CachedInfo().Cluster.Leader
	require.NoError(t, processes[name].Kill())
	_, err := processes[name].Wait()
	require.NoError(t, err)
	load.AwaitProgress()
	c.pods[slices.IndexFunc(c.pods, func(p *pod) bool { return p.Name == name })].start()
	load.Stop(c.awaitReady().messages)
	t.Log("calls that failed:", load.Failures.Load())
}

func TestTheFirstElectionMakesABucketWithTheStreamsReplicas(t *testing.T) {
	t.Parallel()
	c := newCluster(t, 3).start()
	ctx, elected := context.WithTimeout(t.Context(), patience)
	defer elected()
	c.client().Lead(ctx, "election", func(context.Context, bus.Term) { elected() })
	require.ErrorIs(t, ctx.Err(), context.Canceled)
	bucket, err := c.jetStream().Stream(t.Context(), "KV_"+jsbus.ElectionBucket)
	require.NoError(t, err)
	assert.Equal(t, 3, bucket.CachedInfo().Config.Replicas)
}

func TestARollingUpdateWithoutVolumesLosesNothing(t *testing.T) {
	t.Parallel()
	c := newCluster(t, 3).start()
	load := bustest.StartLoad(t, c.client())
	c.stand(1)
	for _, p := range c.pods {
		require.NoError(t, p.stop())
		p.StoreDir += "/new"
		p.start()
		p.awaitReady()
		assert.True(t, slices.ContainsFunc(localStreams(p.node.serving.Load().Server, false), func(s server.StreamDetail) bool {
			return s.Name == "KV_"+jsbus.KeptBucket && s.State.Msgs == 1
		}), "a server is ready without the positions")
	}
	load.AwaitProgress()
	load.Stop(c.messages)
}

func TestAServerWhoseRouteCertificateIsNotTrustedStaysOutUntilItIs(t *testing.T) {
	t.Parallel()
	c, stranger := newCluster(t, 3).start(), newCluster(t, 1)
	// It trusts the others, so only they can keep it out.
	stranger.server, stranger.files[busspec.RoutePrefix+busspec.CACertKey] = c.server, c.files[busspec.RoutePrefix+busspec.CACertKey]
	stranger.mount()
	outsider := c.pods[2]
	require.NoError(t, outsider.stop())
	outsider.ConfigDir = stranger.pods[0].ConfigDir
	outsider.start()
	require.Eventually(t, func() bool { return outsider.node.serving.Load() != nil }, patience, tick)
	assert.Never(t, func() bool { return outsider.node.serving.Load().NumRemotes() > 0 }, 2*time.Second, tick)
	assert.NotEmpty(t, outsider.health().BusFault)

	stranger.files = c.files
	stranger.mount()
	outsider.awaitReady()
}

func TestAClustersStoreIsNotOpenedByASingleServer(t *testing.T) {
	t.Parallel()
	c, single := newCluster(t, 3).start(), newCluster(t, 1)
	require.NoError(t, c.pods[0].stop())
	single.mount()
	single.pods[0].StoreDir = c.pods[0].StoreDir
	assert.ErrorContains(t, Run(t.Context(), single.pods[0].Options), "cannot be moved to a single server")
}

func TestServersNeverShareATurnToRestartAndWaitForAMissingReplica(t *testing.T) {
	t.Parallel()
	var nodes []*node
	for _, name := range []string{"eventbus-a-js-0", "eventbus-a-js-1", "eventbus-a-js-2"} {
		n := newNode(Options{Name: name})
		n.nats = &embedded{config: &config{Server: busspec.Server{Routes: make([]string, 3)}}}
		nodes = append(nodes, n)
	}
	last := map[*node]time.Time{}
	for second := range int64(100) {
		now := time.Unix(1_800_000_000+second, 0)
		for _, n := range nodes {
			assert.False(t, n.mayRestart(condition{degraded: true}, now))
			if !n.mayRestart(condition{}, now) {
				continue
			}
			for other, then := range last {
				assert.True(t, other == n || now.Sub(then) >= 10*time.Second)
			}
			last[n] = now
		}
	}
	assert.Len(t, last, 3)
}
