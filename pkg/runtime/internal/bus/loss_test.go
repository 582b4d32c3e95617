package bus_test

import (
	"context"
	"os"
	"path/filepath"
	"testing"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go/jetstream"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/twmb/franz-go/pkg/kfake"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/busclient"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/bustest"
	jsbus "github.com/millrace-dev/millrace/pkg/runtime/internal/bus/jetstream"
	"github.com/millrace-dev/millrace/test/brokers"
	"github.com/millrace-dev/millrace/test/kafkatest"
)

// disk is where a bus keeps its events, apart from its readers' positions.
type disk struct {
	*shop
	directory string
	// whileDown stops the bus, calls edit, and starts it again.
	whileDown func(edit func())
}

func jetStreamDisk(t *testing.T) disk {
	var store string
	s := bustest.JetStream(t, func(options *server.Options) { store = options.StoreDir })
	return disk{jetStreamShop(t, s, ""), filepath.Join(store, "jetstream", "$G", "streams", jsbus.StreamName, "msgs"), func(edit func()) {
		s.Kill()
		edit()
		s.Start()
	}}
}

func kafkaDisk(t *testing.T) disk {
	store := t.TempDir()
	options := []kfake.Opt{kfake.DataDir(store), kfake.Ports(brokers.FreePort(t, "127.0.0.1"))}
	broker := bustest.Kafka(t, options...)
	topic := bustest.KafkaBus{Topic: kafkatest.Open(t, broker.Config().Kafka.URL, bustest.Topic)}
	return disk{kafkaShop(t, topic), filepath.Join(store, "partitions"), func(edit func()) {
		broker.Close()
		edit()
		broker = bustest.Kafka(t, options...)
	}}
}

// save returns a function that has the bus lose all events that follow.
func (d disk) save() (rollBack func()) {
	saved := d.t.TempDir()
	d.whileDown(func() { require.NoError(d.t, os.CopyFS(saved, os.DirFS(d.directory))) })
	return func() {
		d.whileDown(func() {
			require.NoError(d.t, os.RemoveAll(d.directory))
			require.NoError(d.t, os.CopyFS(d.directory, os.DirFS(saved)))
		})
	}
}

func TestNothingStoredAfterALostTailIsSkipped(t *testing.T) {
	t.Parallel()
	for kind, newDisk := range map[string]func(*testing.T) disk{"jetstream": jetStreamDisk, "kafka": kafkaDisk} {
		for name, test := range map[string]struct {
			subscription bus.Subscription
			running      bool
			after        []string
		}{
			"a stopped trigger, fewer events":      {triggerOf("a"), false, series("a", 6, 7)},
			"a stopped trigger, more events":       {triggerOf("a"), false, series("a", 6, 10)},
			"a running trigger, fewer events":      {triggerOf("a"), true, series("a", 6, 7)},
			"a running trigger, more events":       {triggerOf("a"), true, series("a", 6, 10)},
			"a stopped subscription, more events":  {wholeShop(), false, series("a", 6, 10)},
			"a running subscription, fewer events": {wholeShop(), true, series("a", 6, 7)},
		} {
			t.Run(kind+"/"+name, func(t *testing.T) {
				t.Parallel()
				d := newDisk(t)
				r := d.open(test.subscription)
				d.send("a1", "a2")
				moment()
				rollBack := d.save()
				d.send("a3", "a4", "a5")
				if r.expect(series("a", 1, 5)...).finish(); !test.running {
					r.stop()
				}
				d.cut(true)
				rollBack()
				moment()
				d.send(test.after...)
				if d.cut(false); !test.running {
					r = d.open(test.subscription)
				}
				r.expect(test.after...).finish().stop()
				assert.Equal(t, []int64{0}, r.reported())

				d.send("a11")
				assert.Empty(t, d.open(test.subscription).expect("a11").reported())
			})
		}
	}
}

func TestALateAcknowledgementOfALostRecordSkipsNothing(t *testing.T) {
	t.Parallel()
	for kind, newDisk := range map[string]func(*testing.T) disk{"jetstream": jetStreamDisk, "kafka": kafkaDisk} {
		t.Run(kind, func(t *testing.T) {
			t.Parallel()
			d := newDisk(t)
			r := d.open(triggerOf("a"))
			d.send("a1")
			rollBack := d.save()
			d.send("a2", "a3")
			lost := r.expect("a1", "a2").take()
			rollBack()
			moment()
			d.send("a4", "a5", "a6")
			r.expect("a4").Ack(lost, nil)
			r.stop()
			d.open(triggerOf("a")).expect("a4", "a5", "a6")
		})
	}
}

func TestAReplicaWithoutALeaderDoesNotMoveAPosition(t *testing.T) {
	t.Parallel()
	server := bustest.JetStream(t)
	s := jetStreamShop(t, server, "")
	r := s.open(wholeShop())
	s.send("a1")
	var stale jetstream.StreamInfo
	onStream(t, server, func(_ context.Context, stream jetstream.Stream) { stale = *stream.CachedInfo() })
	s.send("a2", "a3")
	r.expect("a1", "a2", "a3").finish().stop()

	client := watch(t, s.config, nil).AwaitHealthy()
	elect := server.AnswerWithoutLeader(stale)
	client.AwaitFault("no leader")
	early := client.Read(soleTerm{}, wholeShop())
	_, err := early.Open(t.Context())
	require.ErrorContains(t, err, "no leader")
	early.Close(t.Context())

	elect()
	s.send("a4")
	assert.Empty(t, s.open(wholeShop()).expect("a4").reported())
}

func TestABusThatLostItsStorageIsReportedAlsoToAReaderThatIsStuck(t *testing.T) {
	t.Parallel()
	var store string
	nats := bustest.JetStream(t, func(options *server.Options) { store = options.StoreDir })
	s := jetStreamShop(t, nats, "")
	r := s.open(triggerOf("a"))
	s.send("a1", "a2")
	r.expect("a1", "a2").finish()
	nats.Kill()
	require.NoError(t, os.RemoveAll(store))
	nats.Start()
	s.send("a3")
	awaitValue(t, []int64{0}, r.reported)
	r.expect("a3")
	assert.Equal(t, []int64{0}, r.reported())
}

func TestOnlyReadersFromBeforeALossOfStorageAreToldOfIt(t *testing.T) {
	t.Parallel()
	var store string
	nats := bustest.JetStream(t, func(options *server.Options) { store = options.StoreDir })
	s, older, newer := jetStreamShop(t, nats, ""), wholeShop(), wholeShop()
	older.Window.Start, newer.Name = moment(), "newer"
	// This pod is a standby during the loss.
	standby := watch(t, s.config, nil).AwaitHealthy()
	nats.Kill()
	require.NoError(t, os.RemoveAll(store))
	nats.Start()
	s.send("a1")
	newer.Window.Start = moment()
	s.send("a2")
	assert.Equal(t, []int64{0}, s.openWith(standby, triggerOf("a")).expect("a1").reported())
	assert.Equal(t, []int64{0}, s.openWith(standby, older).expect("a1").reported())
	assert.Empty(t, s.openWith(standby, newer).expect("a2").reported())
}

func TestACopyOfTheStreamIsReadOnFromThePosition(t *testing.T) {
	t.Parallel()
	var store string
	nats := bustest.JetStream(t, func(options *server.Options) { store = options.StoreDir })
	s, saved := jetStreamShop(t, nats, ""), t.TempDir()
	r := s.open(triggerOf("a"))
	s.send("a1", "a2")
	r.expect("a1").finish().stop()

	stream := filepath.Join(store, "jetstream", "$G", "streams", jsbus.StreamName)
	nats.Kill()
	require.NoError(t, os.CopyFS(saved, os.DirFS(filepath.Join(stream, "msgs"))))
	require.NoError(t, os.RemoveAll(stream))
	nats.Start()
	watch(t, s.config, nil).AwaitHealthy()
	nats.Kill()
	require.NoError(t, os.RemoveAll(filepath.Join(stream, "msgs")))
	require.NoError(t, os.CopyFS(filepath.Join(stream, "msgs"), os.DirFS(saved)))
	nats.Start()
	assert.Empty(t, s.open(triggerOf("a")).expect("a2").reported())
}

func TestAKafkaReaderWhoseClientReconnectsByItselfSkipsNothing(t *testing.T) {
	t.Parallel()
	d := kafkaDisk(t)
	// With the usual timing no inspection comes between the loss and the new records.
	r := d.openWith(bustest.Watch(t, busclient.Connect, bus.Options{Config: d.config}), triggerOf("a"))
	d.send("a1")
	rollBack := d.save()
	d.send("a2", "a3")
	r.expect("a1", "a2", "a3")
	d.cut(true)
	rollBack()
	moment()
	d.send("a4", "a5", "a6")
	d.cut(false)
	assert.Equal(t, []int64{0}, r.expect("a4", "a5", "a6").reported())
}
