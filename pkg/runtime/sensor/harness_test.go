package sensor

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/busclient"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/bustest"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/buspod"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/envelope"
)

const (
	patience = time.Minute
	tick     = 10 * time.Millisecond
	// podVariable makes the test binary a pod with these options, for a test to kill.
	podVariable = "MILLRACE_TEST_SENSOR"
)

func TestMain(m *testing.M) {
	if text := os.Getenv(podVariable); text != "" {
		var options Options
		err := json.Unmarshal([]byte(text), &options)
		if err == nil {
			err = Run(context.Background(), options)
		}
		panic(err)
	}
	_ = flag.Set("test.parallel", "16") // The tests mostly wait for elections.
	os.Exit(m.Run())
}

// world is a bus, with a source and a target.
type world struct {
	t      testing.TB
	config eventsv1alpha1.BusConfig
	source *bustest.Client
	*target
}

func newWorld(t testing.TB, config eventsv1alpha1.BusConfig) *world {
	source := bustest.Watch(t, busclient.Connect, bus.Options{Config: config, Identity: "source"}).AwaitHealthy()
	return &world{t, config, source, newTarget(t)}
}

func onEachBus(t *testing.T, test func(*testing.T, *world)) {
	t.Parallel()
	t.Run("JetStream", func(t *testing.T) {
		t.Parallel()
		test(t, newWorld(t, bustest.JetStream(t).Config()))
	})
	t.Run("Kafka", func(t *testing.T) {
		t.Parallel()
		test(t, newWorld(t, bustest.KafkaTopic(t).Config()))
	})
}

// message is the event of that name of the source "shop", whose payload has the value as v.
func message(event, value string) bus.Message {
	encoder := envelope.NewEncoder("webhook", "shop", event)
	id := encoder.ID("")
	return bus.Message{ID: id, Source: "shop", Subject: event, Body: encoder.Append(nil, id, time.Now(), fmt.Appendf(nil, `{"v":%q}`, value))}
}

// send publishes values in order. The first letter of each is the name of its event.
func (w *world) send(values ...string) {
	for _, value := range values {
		w.publish(message(value[:1], value))
	}
}

func (w *world) publish(message bus.Message) {
	for began := time.Now(); w.source.Publish(context.Background(), message) != nil; time.Sleep(tick) {
		require.Less(w.t, time.Since(began), patience, "the bus takes no events")
	}
}

func numbered(event string, count int) (values []string) {
	for i := range count {
		values = append(values, fmt.Sprint(event, i))
	}
	return values
}

const abc = `dependencies:
- {name: a, eventSourceName: shop, eventName: a}
- {name: b, eventSourceName: shop, eventName: b}
- {name: c, eventSourceName: shop, eventName: c}
triggers:
`

// post is a trigger that sends the values of a, b and c to the path of its name. more has its other fields.
func (w *world) post(name, conditions, more string) string {
	var payload []string
	for _, dependency := range []string{"a", "b", "c"} {
		payload = append(payload, fmt.Sprintf(`{src: {dependencyName: %s, dataKey: v}, dest: %[1]s}`, dependency))
	}
	return fmt.Sprintf(`{template: {name: %q, conditions: %q, http: {url: "%s/%s", payload: [%s]}}, %s}`,
		name, conditions, w.url, strings.ReplaceAll(name, " ", "%20"), strings.Join(payload, ","), more)
}

func specOf(triggers ...string) string { return abc + "- " + strings.Join(triggers, "\n- ") }

const ordered = "atLeastOnce: true, "

type testPod struct {
	*pod

	t    testing.TB
	stop func()
}

func (w *world) options(spec string) buspod.Options {
	config, err := json.Marshal(w.config)
	require.NoError(w.t, err)
	options := buspod.Options{
		Namespace: "team", Name: "orders.v1", UID: "first", Bus: string(config),
		SpecFile: filepath.Join(w.t.TempDir(), "spec.yaml"), AdminListen: "127.0.0.1:0",
	}
	require.NoError(w.t, os.WriteFile(options.SpecFile, []byte(spec), 0o600))
	return options
}

func (w *world) newPod(spec string) *testPod {
	quick := timing{handover: 10 * tick, drain: patience, retry: tick, tolerance: time.Second, longestRetry: tick}
	return &testPod{t: w.t, pod: &pod{Pod: buspod.New(w.options(spec)), timing: quick, newAction: newAction}}
}

// start returns once a pod with these triggers is active, and they have their positions.
func (w *world) start(triggers ...string) *testPod { return w.newPod(specOf(triggers...)).start() }

func (p *testPod) start() *testPod {
	return p.launch(false).awaitHealth(podstatus.Health{Active: true})
}

func (p *testPod) launch(cleanUp bool) *testPod {
	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	running.Go(func() { assert.NoError(p.t, p.run(ctx, cleanUp)) })
	p.stop = func() {
		cancel()
		running.Wait()
	}
	p.t.Cleanup(p.stop)
	return p
}

// health is report without the partitions that are served. It is active only with all of them.
func (p *testPod) health() podstatus.Health {
	health := p.report()
	for name, reader := range health.Readers {
		health.Active = health.Active && reader.Partitions.IsWhole()
		reader.Partitions = podstatus.Partitions{}
		if health.Readers[name] = reader; reader == (podstatus.Reader{}) {
			delete(health.Readers, name)
		}
	}
	if len(health.Readers) == 0 {
		health.Readers = nil
	}
	return health
}

func (p *testPod) report() podstatus.Health {
	recorder := httptest.NewRecorder()
	p.Board.ServeHTTP(recorder, httptest.NewRequestWithContext(context.Background(), http.MethodGet, podstatus.Path, nil))
	var report podstatus.Report
	assert.NoError(p.t, json.Unmarshal(recorder.Body.Bytes(), &report))
	return *report.Health
}

func (p *testPod) awaitHealth(want podstatus.Health) *testPod {
	p.t.Helper()
	eventually(p.t, func(c *assert.CollectT) {
		got := p.health()
		got.Inputs = podstatus.Inputs{}
		assert.Equal(c, want, got)
	})
	return p
}

func (p *testPod) awaitFault(trigger, cause string) {
	p.t.Helper()
	eventually(p.t, func(c *assert.CollectT) { assert.Contains(c, p.health().Faults["trigger/"+trigger], cause) })
}

// metric sums the series of a counter or a gauge.
func (p *testPod) metric(name string) (sum int) {
	families, err := p.Registry.Gather()
	assert.NoError(p.t, err)
	for _, family := range families {
		for _, series := range family.GetMetric() {
			if family.GetName() == name {
				sum += int(series.GetCounter().GetValue() + series.GetGauge().GetValue())
			}
		}
	}
	return sum
}

func (p *testPod) awaitMetric(name string, want int) {
	p.t.Helper()
	eventually(p.t, func(c *assert.CollectT) { assert.Equal(c, want, p.metric(name), name) })
}

func eventually(t testing.TB, check func(*assert.CollectT)) {
	t.Helper()
	require.EventuallyWithT(t, check, patience, tick)
}
