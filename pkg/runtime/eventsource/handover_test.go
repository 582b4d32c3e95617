package eventsource

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats.go/jetstream"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/twmb/franz-go/pkg/kgo"

	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/bustest"
	jsbus "github.com/millrace-dev/millrace/pkg/runtime/internal/bus/jetstream"
	"github.com/millrace-dev/millrace/test/kafkatest"
	"github.com/millrace-dev/millrace/test/standin/kubeapi"
)

const (
	election   = "team-eventsource-orders"
	sentMetric = "argo_events_events_sent_total"
)

func runPod(t *testing.T, on testBus, uid, spec string) *testPod {
	t.Helper()
	p := newPod(t, on, spec, nil)
	p.UID = uid
	p.stop = inBackground(t, func(ctx context.Context) error { return Run(ctx, Options{Options: p.Options}) })
	require.Eventually(t, p.isReady, patience, tick)
	return p
}

func (p *testPod) served() (health podstatus.Health) {
	report := podstatus.Report{Health: &health}
	assert.NoError(p.t, json.Unmarshal([]byte(p.admin(podstatus.Path).text), &report))
	return health
}

func (p *testPod) awaitListening() *testPod {
	p.t.Helper()
	eventually(p.t, func(c *assert.CollectT) { assert.Equal(c, podstatus.Health{Active: true}, p.served()) })
	return p
}

// awaitSent tells repeats apart even where the bus drops them.
func (p *testPod) awaitSent(count int) {
	p.t.Helper()
	line := fmt.Sprintf("%s{event_name=\"in\",eventsource_name=\"orders\",namespace=\"team\"} %d\n", sentMetric, count)
	require.Eventually(p.t, func() bool { return strings.Contains(p.admin("/metrics").text, line) }, patience, tick, line)
}

func (p *testPod) awaitBodies(want ...string) {
	p.t.Helper()
	eventually(p.t, func(c *assert.CollectT) { assert.Equal(c, want, p.bodies()) })
}

func onEachBus(t *testing.T, test func(*testing.T, testBus)) {
	t.Parallel()
	t.Run("jetstream", func(t *testing.T) { t.Parallel(); test(t, bustest.JetStream(t)) })
	t.Run("kafka", func(t *testing.T) { t.Parallel(); test(t, bustest.KafkaTopic(t)) })
}

func onElections(t *testing.T, s *bustest.Server, use func(context.Context, jetstream.KeyValue) error) {
	s.Admin(func(ctx context.Context, js jetstream.JetStream) {
		bucket, err := js.KeyValue(ctx, jsbus.ElectionBucket)
		require.NoError(t, err)
		require.NoError(t, use(ctx, bucket))
	})
}

func storedNote(t *testing.T, s *bustest.Server) (text string) {
	onElections(t, s, func(ctx context.Context, bucket jetstream.KeyValue) error {
		entry, err := bucket.Get(ctx, jsbus.NotePrefix+election)
		if err == nil {
			text = string(entry.Value())
		}
		return err
	})
	return text
}

func put(t *testing.T, s *bustest.Server, key, value string) {
	onElections(t, s, func(ctx context.Context, bucket jetstream.KeyValue) error {
		_, err := bucket.PutString(ctx, key, value)
		return err
	})
}

// topic is what a kafka source reads.
type topic struct{ *kafkatest.Topic }

func newTopic(t *testing.T) topic { return topic{kafkatest.NewTopic(t, 2)} }

func (o topic) spec(partition int) string {
	return fmt.Sprintf(`kafka: {in: {url: %q, topic: %s, partition: "%d", jsonBody: true}}`, o.URL, o.Name, partition)
}

func (o topic) produce(partition int32, values ...string) {
	for _, value := range values {
		o.Produce(&kgo.Record{Partition: partition, Value: []byte(value)})
	}
}

func TestANewPodReadsAPartitionFromWhereTheLastStopped(t *testing.T) {
	onEachBus(t, func(t *testing.T, on testBus) {
		origin := newTopic(t)
		origin.produce(0, "0")
		runPod(t, on, "a", origin.spec(0)).awaitListening().stop()
		origin.produce(0, "1")
		second := runPod(t, on, "a", origin.spec(0))
		second.awaitBodies("1")
		third := runPod(t, on, "a", origin.spec(0))
		origin.produce(0, "2")
		second.awaitSent(2)
		second.stop()
		origin.produce(0, "3")
		third.awaitBodies("1", "2", "3")
		third.awaitSent(1)
	})
}

func TestAPositionCountsOnlyForItsObjectAndOrigin(t *testing.T) {
	t.Parallel()
	for name, next := range map[string]struct {
		uid       string
		partition int32
	}{"another object": {"b", 0}, "another partition": {"a", 1}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			on, origin := bustest.JetStream(t), newTopic(t)
			runPod(t, on, "a", origin.spec(0)).awaitListening().stop()
			origin.produce(next.partition, "1")
			p := runPod(t, on, next.uid, origin.spec(int(next.partition))).awaitListening()
			origin.produce(next.partition, "2")
			p.awaitBodies("2")
		})
	}
}

func TestTheBusDoesNotTakeAReplacedTopicsRecordsForRepeats(t *testing.T) {
	t.Parallel()
	on, origin := bustest.JetStream(t), newTopic(t)
	first := runPod(t, on, "a", origin.spec(0)).awaitListening()
	origin.produce(0, "1")
	first.awaitBodies("1")
	first.stop()
	origin.Replace(2)
	// Another object knows nothing of the last topic.
	second := runPod(t, on, "b", origin.spec(0)).awaitListening()
	origin.produce(0, "2")
	second.awaitBodies("1", "2")
}

func TestAPodThatLeadsAgainGoesOnFromWhereTheOtherStopped(t *testing.T) {
	t.Parallel()
	on, origin := bustest.JetStream(t), newTopic(t)
	first := runPod(t, on, "a", origin.spec(0)).awaitListening()
	assert.Contains(t, storedNote(t, on), `:"0 `, "a first position is stored before the listener counts as working")
	origin.produce(0, "1")
	eventually(t, func(c *assert.CollectT) { assert.Contains(c, storedNote(t, on), `:"1 `) })

	second := runPod(t, on, "a", origin.spec(0))
	for deadline := time.Now().Add(patience); !second.served().Active && time.Now().Before(deadline); {
		put(t, on, election, "")
		time.Sleep(time.Second)
	}
	eventually(t, func(c *assert.CollectT) { assert.False(c, first.served().Active) })
	origin.produce(0, "2", "3")
	second.awaitSent(2)
	second.stop()
	origin.produce(0, "4")
	first.awaitBodies("1", "2", "3", "4")
	first.awaitSent(2)
}

func TestANewPodFiresTheSlotsOfTheGapAndRepeatsNone(t *testing.T) {
	onEachBus(t, func(t *testing.T, on testBus) {
		const spec, interval = `calendar: {in: {interval: 100ms}}`, 100 * time.Millisecond
		awaitMore := func(p *testPod) {
			want := len(p.events()) + 3
			eventually(t, func(c *assert.CollectT) { assert.GreaterOrEqual(c, len(p.events()), want) })
		}
		first := runPod(t, on, "a", spec).awaitListening()
		second := runPod(t, on, "a", spec)
		awaitMore(first)
		first.stop()
		awaitMore(second)
		second.stop()
		time.Sleep(3 * interval)
		third := runPod(t, on, "a", spec)
		awaitMore(third)
		third.stop()

		var last time.Time
		for _, event := range third.events() {
			var body struct{ EventTime string }
			require.NoError(t, json.Unmarshal(event.Data, &body))
			slot, err := time.Parse("2006-01-02 15:04:05 -0700 MST", body.EventTime)
			require.NoError(t, err)
			require.True(t, last.IsZero() || slot.Sub(last) == interval, "%s follows %s", slot, last)
			last = slot
		}
	})
}

func TestANewPodReportsWhatHappenedToObjectsSinceTheLast(t *testing.T) {
	const spec = `resource: {in: {namespace: ns, group: example.com, version: v1, resource: widgets, eventTypes: [ADD, UPDATE, DELETE]}}`
	api, on := kubeapi.New(), bustest.JetStream(t)
	server := httptest.NewServer(api)
	t.Cleanup(server.Close)
	config := filepath.Join(t.TempDir(), "config")
	require.NoError(t, os.WriteFile(config, fmt.Appendf(nil,
		`{current-context: c, contexts: [{name: c, context: {cluster: c}}], clusters: [{name: c, cluster: {server: %q}}]}`, server.URL), 0o600))
	t.Setenv("KUBECONFIG", config)

	for _, name := range []string{"changed", "removed", "same"} {
		api.Put(name, 1)
	}
	runPod(t, on, "a", spec).awaitListening().stop()
	api.Put("changed", 2)
	api.Remove("removed")
	api.Put("new", 1)
	p := runPod(t, on, "a", spec)
	eventually(t, func(c *assert.CollectT) { assert.Len(c, p.events(), 6) })
	p.awaitSent(3)

	var got []string
	for _, event := range p.events()[3:] {
		var change struct {
			Type          string
			Body, OldBody kubeapi.Widget
		}
		require.NoError(t, json.Unmarshal(event.Data, &change))
		got = append(got, fmt.Sprint(change.Type, " ", change.Body.Name, " ", change.OldBody.Size, change.Body.Size))
	}
	assert.Equal(t, []string{"UPDATE changed 1 2", "DELETE removed 0 1", "ADD new 0 1"}, got)
}
