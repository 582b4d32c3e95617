//go:build e2e

package e2e

import (
	"context"
	"maps"
	"slices"
	"syscall"
	"testing"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/twmb/franz-go/pkg/kgo"
	"github.com/twmb/franz-go/pkg/sasl/scram"

	"github.com/millrace-dev/millrace/test/brokers"
	"github.com/millrace-dev/millrace/test/kafkatest"
)

const keepAll = `streamConfig: "maxMsgs: -1"`

func TestWithTheBusStoppedASourceRefusesAndThenGoesOn(t *testing.T) {
	s := newSpace(t)
	// Without its label on the node, the server's pod waits.
	s.kubectl("label", "nodes", "--all", s.name+"=true")
	b := s.bus(`jetstream: {replicas: 1, ` + keepAll + `, nodeSelector: {` + s.name + `: "true"}}`)
	s.object("EventSource", "in", hookSpec)
	load, source := startHookLoad(t, s.hookURL("in"), 64, 0), s.pods("eventsource-name=in")[0]

	s.kubectl("label", "nodes", "--all", s.name+"-")
	s.kubectl("delete", "pod", "eventbus-default-js-0")
	s.awaitCondition("eb/default", "Deployed", "False ServersNotReady")
	s.awaitCondition("es/in", "Deployed", "False EventBusNotReady")
	time.Sleep(10 * time.Second)
	before := load.count()
	s.kubectl("label", "nodes", "--all", s.name+"=true")
	eventually(t, "the server to listen", func() bool {
		conn, err := podDialer{}.Dial("tcp", "eventbus-default-js-svc."+s.name+".svc:4222")
		return err == nil && conn.Close() == nil
	})
	back := time.Now()
	eventually(t, "an acknowledgement", func() bool { return load.count() > before })
	t.Logf("the source served again %.1f s after the bus", time.Since(back).Seconds())

	assert.Zero(t, load.finish(b))
	assert.Equal(t, []string{"503 Service Unavailable"}, slices.Collect(maps.Keys(load.refusals)))
	assert.Equal(t, source.PID(), s.pods("eventsource-name=in")[0].PID())
	s.awaitReady("es/in")

	s.kubectl("delete", "eb/default", "--wait=false")
	s.awaitCondition("eb/default", "Configured", "True Warning: metadata.deletionTimestamp")
	s.kubectl("delete", "es/in")
	s.awaitGone("eb/default", firstClaim)
	s.kubectl("label", "nodes", "--all", s.name+"-")
}

func TestThreeServersOnEmptyDirLoseNothingWhenTheLeaderIsKilledOrAllAreReplaced(t *testing.T) {
	setDefaultClass(t, false)
	t.Cleanup(func() { setDefaultClass(t, true) })
	b := startTraffic(newSpace(t), `jetstream: {version: "2.10.29"}`)
	b.awaitServers(3)
	assert.Equal(t, server.VERSION, b.field("eb/default", ".status.version"))

	leader := b.pods("statefulset.kubernetes.io/pod-name=" + b.bus.stream().CachedInfo().Cluster.Leader)[0]
	require.NoError(t, syscall.Kill(leader.PID(), syscall.SIGKILL))
	time.Sleep(time.Second)
	b.load.awaitMore()
	b.awaitServers(3)

	// These servers have no volumes, so each replacement starts empty.
	b.awaitCondition("eb/default", "Configured", onEmptyDir)
	b.kubectl("rollout", "restart", "statefulset/eventbus-default-js")
	b.kubectl("rollout", "status", "statefulset/eventbus-default-js")
	assert.Equal(t, 3, b.bus.stream().CachedInfo().Config.Replicas)
	b.finish()
}

func TestABusFollowsItsSpecAndItsSecretsWithoutARestart(t *testing.T) {
	t.Parallel()
	s := newSpace(t)
	b := s.bus(oneBus)
	s.object("EventSource", "in", hookSpec)
	url, client, running := s.hookURL("in"), newClient(t), s.pods(busPods)[0]
	require.Equal(t, ok, postJSON(t, client, url, `"first"`))

	s.object("EventBus", "default", `jetstream: {replicas: 1, streamConfig: "maxAge: 24h", settings: "max_file_store: 1GB"}`)
	s.awaitCurrent("eb/default")
	assert.Equal(t, 24*time.Hour, b.stream().CachedInfo().Config.MaxAge)
	s.object("EventBus", "default", `jetstream: {replicas: 1, streamConfig: "retention: 2"}`)
	assert.Contains(t, s.awaitCondition("eb/default", "Configured", "False InvalidSpec"), "retention")
	s.object("EventBus", "default", oneBus)

	s.kubectl("delete", "secret/eventbus-default-js-server", "configmap/eventbus-default-js-config")
	s.awaitCurrent("eb/default")
	s.awaitCurrent("es/in")
	b.await("hook", "first")
	require.NoError(t, b.js.DeleteStream(t.Context(), "default"))
	eventually(t, "the stream to come back", func() bool { return postJSON(t, client, url, `"second"`) == ok })
	b.await("hook", "second")
	assert.Equal(t, running.PID(), s.pods(busPods)[0].PID())
}

// startNATS runs a server on the node.
func startNATS(t *testing.T, port int) *server.Server {
	t.Helper()
	running, err := server.NewServer(&server.Options{
		Host: nodeAddress, Port: port, JetStream: true, StoreDir: t.TempDir(), NoSigs: true, Username: brokers.Username, Password: brokers.Password,
	})
	require.NoError(t, err)
	running.Start()
	t.Cleanup(running.Shutdown)
	require.True(t, running.ReadyForConnections(patience))
	return running
}

// startKafka runs a broker on the node. It returns the address that wants a login, and a client that reads a new topic from the start.
func startKafka(t *testing.T, topic string) (string, *kgo.Client) {
	t.Helper()
	broker := brokers.Kafka(t, nodeAddress)
	kafkatest.Open(t, broker.Address, topic).Create(3, nil)
	client, err := kgo.NewClient(kgo.SeedBrokers(broker.SASLAddress), kgo.ConsumeTopics(topic),
		kgo.SASL(scram.Auth{User: brokers.Username, Pass: brokers.Password}.AsSha512Mechanism()))
	require.NoError(t, err)
	t.Cleanup(client.Close)
	return broker.SASLAddress, client
}

const (
	userKey     = `{name: account, key: username}`
	passwordKey = `{name: account, key: password}`
	scramLogin  = `sasl: {mechanism: SCRAM-SHA-512, userSecret: ` + userKey + `, passwordSecret: ` + passwordKey + `}`
)

// account creates the Secret that logs in to the tests' brokers.
func (s space) account() {
	s.apply(`{apiVersion: v1, kind: Secret, metadata: {name: account}, stringData: {username: %[1]s, password: "%[2]s\n", both: "username: %[1]s\npassword: %[2]s"}}`,
		brokers.Username, brokers.Password)
}

func TestSourcesPublishToExternalBuses(t *testing.T) {
	t.Parallel()
	s, port := newSpace(t), brokers.FreePort(t, nodeAddress)
	kafka, records := startKafka(t, s.name+"-kafka")
	s.account()
	s.object("EventBus", "default", `jetstreamExotic: {url: "nats://%s:%d", accessSecret: {name: account, key: both}}`, nodeAddress, port)
	s.object("EventBus", "kafka", `kafka: {url: %q, %s}`, kafka, scramLogin)
	s.object("EventSource", "in", hookSpec)
	s.object("EventSource", "tick", `eventBusName: kafka, replicas: 2, calendar: {tock: {interval: 1s}}`)

	assert.Contains(t, s.awaitCondition("es/in", "Deployed", "False EventBusNotReady: pod"), "connection refused")
	b := connectBus(t, startNATS(t, port).ClientURL(), natsLogin)
	require.Equal(t, ok, postJSON(t, newClient(t), s.hookURL("in"), `"exotic"`))
	b.await("hook", "exotic")

	s.awaitCurrent("es/tick")
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	fetched := records.PollRecords(ctx, 1)
	require.NoError(t, fetched.Err())
	assert.Equal(t, "tick.tock", string(fetched.Records()[0].Key))
	assert.Contains(t, string(fetched.Records()[0].Value), `"type":"calendar"`)
}

var natsLogin = nats.UserInfo(brokers.Username, brokers.Password)
