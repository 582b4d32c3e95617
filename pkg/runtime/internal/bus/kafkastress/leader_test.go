//go:build stress

package kafkastress

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/twmb/franz-go/pkg/kgo"

	"github.com/millrace-dev/millrace/pkg/runtime/eventsource"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/busclient"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/bustest"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/buspod"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/kafkaclient"
	"github.com/millrace-dev/millrace/pkg/runtime/sensor"
	"github.com/millrace-dev/millrace/test/brokers"
	"github.com/millrace-dev/millrace/test/kafkatest"
)

const (
	patience = 3 * time.Minute
	tick     = 250 * time.Millisecond

	sourceSpec = `kafka:
  group: {url: %[1]q, topic: in, jsonBody: true, consumerGroup: {groupName: readers, oldest: true}}
  partition: {url: %[1]q, topic: in, jsonBody: true, partition: "0"}`
	sensorSpec = `dependencies:
- {name: group, eventSourceName: numbers, eventName: group}
- {name: partition, eventSourceName: numbers, eventName: partition}
triggers:`
	triggerSpec = `
- atLeastOnce: true
  template: {name: %[2]s, conditions: %[2]s, kafka: {url: %[1]q, topic: %[2]s, payload: [{src: {dependencyName: %[2]s, dataKey: body}, dest: number}]}}`
)

// Numbers go from a topic through a source, the bus and a trigger to another topic. Each broker is killed in turn,
// so the leader of every partition and the coordinator of every group is.
func TestStressKilledKafkaBrokersLoseReorderAndRepeatNothing(t *testing.T) {
	servers := brokers.KafkaCluster(t, "127.0.0.1", 3)
	var addresses []string
	for _, server := range servers {
		addresses = append(addresses, server.Address)
	}
	url := strings.Join(addresses, ",")
	in, events := kafkatest.Open(t, url, "in"), kafkatest.Open(t, url, "bus")
	outs := []*kafkatest.Topic{kafkatest.Open(t, url, "group"), kafkatest.Open(t, url, "partition")}
	require.NoError(t, kafkaclient.CreateTopic(t.Context(), in.Client, in.Name, 1, nil))

	reader := sensor.Options{Options: podOptions(t, url, sensorSpec+fmt.Sprintf(triggerSpec, url, "group")+fmt.Sprintf(triggerSpec, url, "partition"))}
	source := eventsource.Options{Options: podOptions(t, url, fmt.Sprintf(sourceSpec, url))}
	inBackground(t, func(ctx context.Context) error { return sensor.Run(ctx, reader) })
	inBackground(t, func(ctx context.Context) error { return eventsource.Run(ctx, source) })

	var sent atomic.Int64
	stopSending := inBackground(t, func(ctx context.Context) error {
		for ; ctx.Err() == nil; time.Sleep(5 * time.Millisecond) {
			record := &kgo.Record{Value: fmt.Append(nil, sent.Load())}
			if err := in.Client.ProduceSync(context.WithoutCancel(ctx), record).FirstErr(); err != nil {
				return err
			}
			sent.Add(1)
		}
		return nil
	})
	reached := []*atomic.Int64{follow(t, outs[0]), follow(t, outs[1])}
	awaitFired := func(number int64) {
		t.Helper()
		require.Eventually(t, func() bool { return reached[0].Load() >= number && reached[1].Load() >= number }, patience, tick, "number %d", number)
	}
	awaitFired(sent.Load() + 200)
	for _, made := range append(outs, events) {
		assert.Len(t, made.Describe().Partitions[0].Replicas, 3, made.Name)
		assert.Equal(t, "2", made.Setting("min.insync.replicas"), made.Name)
	}

	for id, server := range servers {
		began := time.Now()
		server.Kill()
		awaitFired(sent.Load() + 200)
		t.Logf("200 more numbers had fired %s after broker %d was killed", time.Since(began).Round(time.Second), id)
		server.Start()
		for _, topic := range append(outs, in, events, kafkatest.Open(t, url, "__consumer_offsets")) {
			require.Eventually(t, func() bool { return isInSync(topic) }, patience, tick, topic.Name)
		}
	}
	stopSending()
	awaitFired(sent.Load() - 1)

	for _, out := range outs {
		// Without a group the source starts at the newest record.
		records := out.Records()
		first := number(records[0])
		require.True(t, first == 0 || out.Name == "partition", "the first number in %s is %d", out.Name, first)
		for i, record := range records {
			require.Equal(t, first+int64(i), number(record), "record %d of %s", i, out.Name)
		}
	}
	t.Logf("%d numbers were sent", sent.Load())

	// One broker is too few to acknowledge anything, and a client says so.
	client := bustest.Watch(t, busclient.Connect, bus.Options{Config: bustest.KafkaBus{Topic: events}.Config()}).AwaitHealthy()
	servers[0].Kill()
	servers[1].Kill()
	client.AwaitFault("fewer replicas in sync")
	servers[0].Start()
	client.AwaitHealthy()
}

func podOptions(t *testing.T, url, spec string) buspod.Options {
	options := buspod.Options{
		Namespace: "team", Name: "numbers", UID: "a", SpecFile: filepath.Join(t.TempDir(), "spec.yaml"), AdminListen: "127.0.0.1:0",
		Bus: fmt.Sprintf(`{"kafka": {"url": %q, "topic": "bus", "consumerGroup": {"oldest": true}}}`, url),
	}
	require.NoError(t, os.WriteFile(options.SpecFile, []byte(spec), 0o600))
	return options
}

func inBackground(t *testing.T, run func(context.Context) error) (stop func()) {
	ctx, cancel := context.WithCancel(t.Context())
	var running sync.WaitGroup
	running.Go(func() { assert.NoError(t, run(ctx)) })
	stop = func() {
		cancel()
		running.Wait()
	}
	t.Cleanup(stop)
	return stop
}

// follow keeps the last number that a topic has got.
func follow(t *testing.T, topic *kafkatest.Topic) *atomic.Int64 {
	var last atomic.Int64
	topic.Client.AddConsumeTopics(topic.Name)
	inBackground(t, func(ctx context.Context) error {
		for ctx.Err() == nil {
			topic.Client.PollFetches(ctx).EachRecord(func(record *kgo.Record) { last.Store(number(record)) })
		}
		return nil
	})
	return &last
}

// number returns -1 for a record that has none.
func number(record *kgo.Record) int64 {
	var payload struct{ Number json.Number }
	_ = json.Unmarshal(record.Value, &payload)
	number, err := strconv.ParseInt(payload.Number.String(), 10, 64)
	if err != nil {
		return -1
	}
	return number
}

func isInSync(topic *kafkatest.Topic) bool {
	partitions := topic.Describe().Partitions
	for _, partition := range partitions {
		if len(partition.ISR) < 3 {
			return false
		}
	}
	return len(partitions) > 0
}
