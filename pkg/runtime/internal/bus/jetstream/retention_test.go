package jetstream_test

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/busspec"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/bustest"
	jsbus "github.com/millrace-dev/millrace/pkg/runtime/internal/bus/jetstream"
)

const patience, tick = time.Minute, 5 * time.Millisecond

func connect(t *testing.T, s *bustest.Server, streamConfig string) *bustest.Client {
	config := s.Config()
	config.JetStream.StreamConfig = streamConfig
	return bustest.Watch(t, bustest.ConnectQuick(patience), bus.Options{Config: config, Identity: "pod"}).AwaitHealthy()
}

// purged is a stream that is kept as the servers of a managed bus keep it.
type purged struct {
	t         *testing.T
	js        jetstream.JetStream
	kept      jetstream.KeyValue
	purger    jsbus.Purger
	retention jsbus.Retention
}

func adminOf(t *testing.T, s *bustest.Server) *purged {
	conn, err := nats.Connect(s.Config().JetStream.URL, nats.Timeout(patience))
	require.NoError(t, err)
	t.Cleanup(conn.Close)
	p := &purged{t: t}
	p.js, err = jetstream.New(conn, jetstream.WithDefaultTimeout(patience))
	require.NoError(t, err)
	p.kept, err = p.js.CreateKeyValue(t.Context(), jetstream.KeyValueConfig{Bucket: jsbus.KeptBucket})
	require.NoError(t, err)
	return p
}

func newPurged(t *testing.T, streamConfig string, replay busspec.Replay) *purged {
	p := adminOf(t, bustest.JetStream(t))
	p.retention.Replay = replay
	require.Empty(t, p.keep(streamConfig))
	return p
}

func (p *purged) keep(streamConfig string) (warning string) {
	var err error
	p.retention.Stream, err = busspec.ParseStream(streamConfig)
	require.NoError(p.t, err)
	_, health := jsbus.KeepStream(p.t.Context(), p.js, p.retention.Stream, jsbus.PurgedByServers, func(*jetstream.StreamInfo) bool { return true })
	return health.Warning
}

// send stores rounds of one event for each source.
func (p *purged) send(rounds int, sources ...string) {
	for range rounds {
		for _, source := range sources {
			_, err := p.js.Publish(p.t.Context(), "default."+source+".event", []byte("{}"))
			require.NoError(p.t, err)
		}
	}
}

func (p *purged) put(reader, text string) {
	_, err := p.kept.PutString(p.t.Context(), reader+".position", text)
	require.NoError(p.t, err)
}

func seenAt(next int) string {
	return fmt.Sprintf(`"next": %d, "seen": %q`, next, time.Now().Format(time.RFC3339Nano))
}

// stand puts the reader of a source at a sequence.
func (p *purged) stand(source string, next int) {
	p.put(source, fmt.Sprintf(`{%s, "stream": "default", "subjects": ["default.%s.*"], "reader": "the reader of %[2]s"}`, seenAt(next), source))
}

func (p *purged) held() map[string]int {
	stream, err := p.js.Stream(p.t.Context(), jsbus.StreamName)
	require.NoError(p.t, err)
	info, err := stream.Info(p.t.Context(), jetstream.WithSubjectFilter(">"))
	require.NoError(p.t, err)
	counts := map[string]int{}
	for subject, count := range info.State.Subjects {
		counts[subject[len("default."):len(subject)-len(".event")]] = int(count)
	}
	return counts
}

func (p *purged) pass() map[string]int {
	_, err := p.purger.Purge(p.t.Context(), p.js, p.retention)
	require.NoError(p.t, err)
	return p.held()
}

// purge makes the passes of some minutes.
func (p *purged) purge() (held map[string]int) {
	for range 4 {
		held = p.pass()
		p.purger.EndGrace()
	}
	return held
}

func TestFinishedEventsBeyondThoseForReplayArePurgedButNotAtOnce(t *testing.T) {
	t.Parallel()
	p := newPurged(t, "discard: 1", busspec.Replay{Msgs: 10})
	p.send(50, "read", "unread")
	p.stand("read", 101)
	assert.Equal(t, map[string]int{"read": 50, "unread": 50}, p.pass(), "a reader that is starting needs them")
	assert.Equal(t, map[string]int{"read": 5, "unread": 5}, p.purge())
}

func TestASlowReaderKeepsItsEventsAndNeitherHoldsNorPushesOutOthers(t *testing.T) {
	t.Parallel()
	p := newPurged(t, "discard: 1", busspec.Replay{Msgs: 10})
	p.send(2, "slow")
	p.send(1, "quiet", "unread")
	p.send(50, "slow", "busy")
	p.stand("slow", 2)
	p.stand("unread", 1)
	p.stand("busy", 105)
	assert.Equal(t, map[string]int{"slow": 51, "quiet": 1, "unread": 1, "busy": 5}, p.purge())

	holder, err := jsbus.HolderOf(t.Context(), p.js, jsbus.StreamName, jsbus.Expected{})
	require.NoError(t, err)
	assert.Equal(t, "the reader of slow", holder.Name)

	p.retention.Disk = 1
	assert.Equal(t, map[string]int{"slow": 51, "unread": 1}, p.purge())
	p.stand("slow", 105)
	p.stand("unread", 105)
	assert.Empty(t, p.purge())
}

func TestOnlyFinishedEventsArePurgedByAge(t *testing.T) {
	t.Parallel()
	p := newPurged(t, "discard: 1", busspec.Replay{Age: time.Hour})
	p.send(5, "slow", "read")
	p.stand("slow", 3)
	assert.Equal(t, map[string]int{"slow": 5, "read": 5}, p.purge())
	p.retention.Replay.Age = time.Nanosecond
	assert.Equal(t, map[string]int{"slow": 4}, p.purge())
}

func TestEveryKindOfReaderHoldsItsEvents(t *testing.T) {
	t.Parallel()
	consumer := func(config jetstream.ConsumerConfig) func(*purged) {
		return func(p *purged) {
			config.DeliverPolicy, config.OptStartSeq, config.InactiveThreshold = jetstream.DeliverByStartSequencePolicy, 5, time.Hour
			_, err := p.js.CreateConsumer(t.Context(), jsbus.StreamName, config)
			require.NoError(t, err)
		}
	}
	position := func(text string) func(*purged) {
		return func(p *purged) { p.put("key", "{"+seenAt(5)+text+"}") }
	}
	for name, tc := range map[string]struct {
		add  func(*purged)
		held map[string]int
	}{
		"a durable consumer":              {consumer(jetstream.ConsumerConfig{Durable: "group-1", FilterSubject: "default.a.event"}), map[string]int{"a": 3}},
		"one without a filter":            {consumer(jetstream.ConsumerConfig{Durable: "all"}), map[string]int{"a": 3, "b": 3}},
		"but no throwaway consumer":       {consumer(jetstream.ConsumerConfig{}), map[string]int{}},
		"a position of the first release": {position(""), map[string]int{"a": 3, "b": 3}},
		"but none in a store":             {position(`, "stream": "millrace_orders_1"`), map[string]int{}},
		"a damaged position":              {position("?"), map[string]int{"a": 5, "b": 5}},
		"one from a stream that was lost": {func(p *purged) { p.put("key", `{"next": 9, "seen": "2020-01-01T00:00:00Z"}`) }, map[string]int{"a": 5, "b": 5}},
	} {
		t.Run(name, func(t *testing.T) {
			p := newPurged(t, "discard: 1", busspec.Replay{})
			p.send(5, "a", "b")
			tc.add(p)
			p.retention.Disk = 1
			assert.Equal(t, tc.held, p.purge())
		})
	}
}

func TestATriggerThatHasYetToStartHoldsItsEventsUntilItHasAPosition(t *testing.T) {
	t.Parallel()
	p := newPurged(t, "discard: 1", busspec.Replay{})
	p.send(2, "a", "b")
	awaited := []busspec.Awaited{
		{Kind: "sensor", Namespace: "ns", Owner: "late", UID: "1", Name: "t", Source: "a", Event: "event", Since: time.Now()},
		{Kind: "Dispatcher", Namespace: "ns", Owner: "bus", Name: "deleted", Source: "b", Event: "*", Since: time.Now()},
	}
	p.send(3, "a", "b", "c")
	p.retention.Disk, p.retention.Expected = 1, jsbus.Expected{}
	p.retention.Expected.Update(busspec.Readers{Awaited: awaited}, time.Now())
	assert.Equal(t, map[string]int{"a": 3, "b": 3}, p.purge())
	p.retention.Expected.Update(busspec.Readers{Awaited: awaited[:1]}, time.Now().Add(time.Second))
	assert.Equal(t, map[string]int{"a": 3, "b": 3}, p.purge(), "its pod is being elected")
	p.retention.Expected.Update(busspec.Readers{Awaited: awaited[:1]}, time.Now().Add(time.Hour))
	assert.Equal(t, map[string]int{"a": 3}, p.purge())

	reader := bus.Subscription{Owner: bus.Owner{Kind: "sensor", Namespace: "ns", Name: "late", UID: "1"}, Name: "t"}
	p.put(reader.ID(), "{"+seenAt(14)+`, "stream": "default", "subjects": ["default.a.other"]}`)
	assert.Equal(t, map[string]int{"a": 3}, p.purge(), "an edit adds the event")
	p.put(reader.ID(), "{"+seenAt(14)+`, "stream": "default", "subjects": ["default.a.event"]}`)
	assert.Empty(t, p.purge())
}

func TestAFullDiskDoesNotTakeEventsThatANewReaderMayNeed(t *testing.T) {
	t.Parallel()
	p := newPurged(t, "discard: 1", busspec.Replay{})
	p.send(5, "a")
	p.retention.Disk, p.retention.Refused, p.retention.Young = 1, true, time.Hour
	assert.Equal(t, map[string]int{"a": 5}, p.purge())
	p.retention.Young = time.Nanosecond
	assert.Empty(t, p.purge())
}

func TestOnlyWhatASensorOfTheNamespaceHasLeftBehindHoldsNoEvents(t *testing.T) {
	t.Parallel()
	s := bustest.JetStream(t)
	p := adminOf(t, s)
	p.keep("discard: 1")
	sensor := func(namespace, name string) bus.Owner {
		return bus.Owner{Kind: "sensor", Namespace: namespace, Name: name}
	}
	p.send(1, "listed", "moved", "running", "foreign", "abroad", "released")
	for name, owner := range map[string]bus.Owner{
		"listed": sensor("ns", "listed"), "moved": sensor("ns", "moved"), "running": sensor("ns", "running"),
		"foreign": sensor("other", "foreign"), "abroad": sensor("ns", "abroad").InCluster("far"),
	} {
		p.put((&bus.Subscription{Owner: owner}).ID(), fmt.Sprintf(
			`{%s, "stream": "default", "subjects": ["default.%s.event"], "reader": "Sensor %s/%[2]s, trigger t"}`, seenAt(1), name, owner.Namespace))
	}
	_, err := p.js.CreateConsumer(t.Context(), jsbus.StreamName, jetstream.ConsumerConfig{
		Durable: "millrace-" + (&bus.Subscription{Owner: sensor("ns", "released")}).ID() + "-a", Description: "sensor ns/released: t", FilterSubject: "default.released.event",
	})
	require.NoError(t, err)
	elected, cancel := context.WithTimeout(t.Context(), patience)
	connect(t, s, "").Lead(elected, sensor("ns", "running").Election(), func(context.Context, bus.Term) { cancel() })
	cancel()

	p.retention.Disk, p.retention.Expected = 1, jsbus.Expected{}
	p.retention.Expected.Update(busspec.Readers{Namespace: "ns"}, time.Now())
	assert.Len(t, p.purge(), 6, "without a list")
	p.retention.Expected.Update(busspec.Readers{Namespace: "ns", Sensors: []string{"listed"}}, time.Now())
	assert.Equal(t, map[string]int{"listed": 1, "running": 1, "foreign": 1, "abroad": 1}, p.purge())
}

func TestEventsThatTookTheSequencesOfALostTailAreUnfinished(t *testing.T) {
	t.Parallel()
	p := newPurged(t, "discard: 1", busspec.Replay{})
	p.send(2, "a")
	p.stand("a", 6)
	p.send(5, "a")
	p.retention.Disk = 1
	assert.Equal(t, map[string]int{"a": 5}, p.purge())
}

func TestAStreamThatDropsEventsIsNotPurgedPastAnyPosition(t *testing.T) {
	t.Parallel()
	p := newPurged(t, "discard: 0\nmaxMsgs: 100", busspec.Replay{})
	p.send(10, "busy")
	p.stand("idle", 4)
	p.retention.Disk = 1
	assert.Equal(t, map[string]int{"busy": 7}, p.purge())
}

func TestALowerLimitWaitsUntilItDropsNothingUnfinished(t *testing.T) {
	t.Parallel()
	p := newPurged(t, "discard: 1", busspec.Replay{})
	p.send(20, "a")
	p.stand("a", 1)
	assert.Contains(t, p.keep("discard: 1\nmaxMsgs: 10"), "waits until the readers have finished")
	assert.Equal(t, map[string]int{"a": 20}, p.purge())
	p.stand("a", 18)
	assert.Equal(t, map[string]int{"a": 3}, p.purge())
	assert.Empty(t, p.keep("discard: 1\nmaxMsgs: 10"))
}

func TestAnExternalStreamThatRefusesWhenFullTakesEventsAgainOnceTheyAreRead(t *testing.T) {
	t.Parallel()
	for _, limit := range []string{"maxMsgs: 10", "maxBytes: 10KB"} {
		s := bustest.JetStream(t)
		p, client := adminOf(t, s), connect(t, s, limit+"\ndiscard: 1")
		p.stand("hooks", 1)
		sent := 0
		publish := func(size int) error {
			err := client.Publish(t.Context(), bus.Message{ID: strconv.Itoa(sent), Source: "hooks", Subject: "event", Body: make([]byte, size)})
			if err == nil {
				sent++
			}
			return err
		}
		for err := error(nil); !errors.Is(err, bus.ErrFull); err = publish(1000) {
			require.NoError(t, err)
		}
		client.AwaitFault("the stream is full")
		assert.Equal(t, map[string]int{"hooks": sent}, p.held())

		// The last one fits only into an empty stream.
		for _, size := range []int{1000, 10_000} {
			p.stand("hooks", sent+1)
			require.Eventually(t, func() bool { return publish(size) == nil }, patience, tick, limit)
		}
	}
}
