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
	"github.com/twmb/franz-go/pkg/kgo"
	"github.com/twmb/franz-go/pkg/kmsg"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/bustest"
	"github.com/millrace-dev/millrace/test/brokers"
	"github.com/millrace-dev/millrace/test/kafkatest"
)

func TestStressReadersRepeatAndSkipNothingAsEachJetStreamServerRestarts(t *testing.T) {
	var options [3]*server.Options
	var clients, routes []string
	for i := range options {
		options[i] = &server.Options{
			ServerName: fmt.Sprint("bus-", i), Host: "127.0.0.1", Port: brokers.FreePort(t, "127.0.0.1"), JetStream: true, StoreDir: t.TempDir(), NoSigs: true, NoLog: true,
			Cluster: server.ClusterOpts{Name: "bus", Host: "127.0.0.1", Port: brokers.FreePort(t, "127.0.0.1")},
		}
		clients, routes = append(clients, fmt.Sprint("nats://127.0.0.1:", options[i].Port)), append(routes, fmt.Sprint("nats://127.0.0.1:", options[i].Cluster.Port))
	}
	var servers [3]*server.Server
	start := func(i int) {
		options[i].Routes = server.RoutesFromStr(strings.Join(routes, ","))
		running, err := server.NewServer(options[i].Clone())
		require.NoError(t, err)
		running.Start()
		servers[i] = running
	}
	kill := func(i int) { servers[i].Shutdown(); servers[i].WaitForShutdown() }
	for i := range servers {
		start(i)
		t.Cleanup(func() { kill(i) })
	}
	config := eventsv1alpha1.BusConfig{JetStream: &eventsv1alpha1.JetStreamConfig{URL: strings.Join(clients, ","), StreamConfig: "replicas: 3"}}
	s := &shop{t: t, config: config, source: watch(t, config, nil).AwaitHealthy()}
	other := triggerOf("a")
	other.Name = "other"
	steady, moving := s.open(triggerOf("a")), s.open(other)

	for round := range 6 {
		ids := series("a", 100*round+1, 100*round+100)
		s.send(ids[:50]...)
		steady.expect(ids[:20]...)
		moving.expect(ids[:20]...).finish().stop()
		kill(round % 3)
		s.send(series("b", 10*round, 10*round+9)...)
		s.send(ids[50:]...)
		assert.Empty(t, moving.reported())
		moving = s.open(other).expect(ids[20:]...)
		steady.expect(ids[20:]...).finish()
		start(round % 3)
		require.Eventually(t, func() bool { return servers[round%3].Healthz(&server.HealthzOptions{}).Error == "" }, patience, 20*tick)
	}
	assert.Empty(t, append(steady.reported(), moving.reported()...))
}

// The records after the election have times from before it, so only the leader epoch tells that they are new.
func TestStressNothingIsSkippedAfterAnUncleanLeaderElectionOfKafka(t *testing.T) {
	cluster := brokers.KafkaCluster(t, "127.0.0.1", 3)
	topic := bustest.KafkaBus{Topic: kafkatest.Open(t, cluster[2].Address, "unclean")}
	request := kmsg.NewPtrCreateTopicsRequest()
	request.Topics = []kmsg.CreateTopicsRequestTopic{{
		Topic: topic.Name, NumPartitions: -1, ReplicationFactor: -1,
		ReplicaAssignment: []kmsg.CreateTopicsRequestTopicReplicaAssignment{{Replicas: []int32{0, 1}}},
		Configs:           []kmsg.CreateTopicsRequestTopicConfig{{Name: "unclean.leader.election.enable", Value: new("true")}},
	}}
	_, err := request.RequestWith(t.Context(), topic.Client)
	require.NoError(t, err)
	awaitInSync := func(ids ...int32) {
		awaitValue(t, ids, func() []int32 {
			for _, partition := range topic.Describe().Partitions {
				if partition.Leader >= 0 {
					return partition.ISR
				}
			}
			return nil
		})
	}
	awaitInSync(0, 1)
	s := &shop{t: t, config: topic.Config()}
	running, stopped := s.open(triggerOf("a")), s.open(wholeShop())
	produceTo(topic, "a1", "a2")
	cluster[1].Stop()
	awaitInSync(0)
	produceTo(topic, "a3", "a4")
	running.expect(series("a", 1, 4)...).finish()
	stopped.expect(series("a", 1, 4)...).finish().stop()

	cluster[0].Stop()
	cluster[1].Start()
	awaitInSync(1)
	var late []*kgo.Record
	for _, id := range series("a", 5, 8) {
		record := shopRecord(0, id)
		record.Timestamp = time.Now().Add(-time.Hour)
		late = append(late, record)
	}
	topic.Produce(late...)
	for _, r := range []*reading{running, s.open(wholeShop())} {
		assert.Equal(t, []int64{0}, r.expect(series("a", 5, 8)...).reported())
	}
}
