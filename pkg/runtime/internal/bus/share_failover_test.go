//go:build e2e && stress

package bus_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	jsbus "github.com/millrace-dev/millrace/pkg/runtime/internal/bus/jetstream"
	"github.com/millrace-dev/millrace/test/brokers"
)

// natsCluster is three servers, which end with the test.
type natsCluster struct {
	t       *testing.T
	config  eventsv1alpha1.BusConfig
	options [3]*server.Options
	servers [3]*server.Server
}

func startNATSCluster(t *testing.T) *natsCluster {
	c := &natsCluster{t: t}
	var clients, routes []string
	for i := range c.options {
		c.options[i] = &server.Options{
			ServerName: fmt.Sprint("bus-", i), Host: "127.0.0.1", Port: brokers.FreePort(t, "127.0.0.1"), JetStream: true, StoreDir: t.TempDir(), NoSigs: true, NoLog: true,
			Cluster: server.ClusterOpts{Name: "bus", Host: "127.0.0.1", Port: brokers.FreePort(t, "127.0.0.1")},
		}
		clients, routes = append(clients, fmt.Sprint("nats://127.0.0.1:", c.options[i].Port)), append(routes, fmt.Sprint("nats://127.0.0.1:", c.options[i].Cluster.Port))
	}
	for i := range c.servers {
		c.options[i].Routes = server.RoutesFromStr(strings.Join(routes, ","))
		c.start(i)
		t.Cleanup(func() { c.kill(i) })
	}
	c.config = eventsv1alpha1.BusConfig{JetStream: &eventsv1alpha1.JetStreamConfig{URL: strings.Join(clients, ","), StreamConfig: "replicas: 3"}}
	return c
}

func (c *natsCluster) start(i int) {
	running, err := server.NewServer(c.options[i].Clone())
	require.NoError(c.t, err)
	running.Start()
	c.servers[i] = running
}

func (c *natsCluster) kill(i int) {
	c.servers[i].Shutdown()
	c.servers[i].WaitForShutdown()
}

func (c *natsCluster) restart(i int) {
	c.start(i)
	require.Eventually(c.t, func() bool { return c.servers[i].Healthz(&server.HealthzOptions{}).Error == "" }, patience, 20*tick)
}

func TestStressSharingPodsKeepTheirTermsAsTheLeaderOfTheBucketChanges(t *testing.T) {
	cluster := startNATSCluster(t)
	m := newTeam(&race{t: t, reach: func(string) (eventsv1alpha1.BusConfig, func(bool)) { return cluster.config, nil }})
	m.timing = bus.DefaultTiming
	even := map[string]int{"first": 2, "second": 2, "third": 2}
	for name := range even {
		m.join(name, readersNamed("a b c d e f")...)
	}
	m.awaitLoads(even)
	starts := m.starts()
	for round := range 6 {
		for _, running := range cluster.servers {
			_ = running.JetStreamStepdownStream(server.DEFAULT_GLOBAL_ACCOUNT, "KV_"+jsbus.ElectionBucket) // Only the leader can.
			time.Sleep(m.timing.Lease.Renew)
		}
		cluster.kill(round % 3)
		time.Sleep(2 * m.timing.Lease.Lifetime)
		m.awaitLoads(even)
		cluster.restart(round % 3)
	}
	assert.Equal(t, starts, m.starts())
}
