package eventsource

import (
	"fmt"
	"net"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/bustest"
	"github.com/millrace-dev/millrace/test/brokers"
)

// load posts distinct numbers from several connections, each to the pod that target names at the time.
type load struct {
	target atomic.Pointer[testPod]

	mu       sync.Mutex
	byStatus map[int][]string
	next     atomic.Int64
	ended    atomic.Bool
	senders  sync.WaitGroup
}

func startLoad(t *testing.T, to *testPod) *load {
	l := &load{byStatus: map[int][]string{}}
	l.target.Store(to)
	for range 8 {
		l.senders.Go(func() {
			for ; !l.ended.Load(); time.Sleep(tick) {
				body := fmt.Sprint(l.next.Add(1))
				status := l.target.Load().post("/in", body).status
				l.mu.Lock()
				l.byStatus[status] = append(l.byStatus[status], body)
				l.mu.Unlock()
			}
		})
	}
	t.Cleanup(l.end)
	return l
}

func (l *load) count(status int) int {
	l.mu.Lock()
	defer l.mu.Unlock()
	return len(l.byStatus[status])
}

func (l *load) awaitMore(t *testing.T, status int) {
	t.Helper()
	want := l.count(status) + 8
	require.Eventually(t, func() bool { return l.count(status) >= want }, patience, tick)
}

func (l *load) end() {
	l.ended.Store(true)
	l.senders.Wait()
}

func TestThroughAnOutageThePodStaysReadyAndAcknowledgesOnlyWhatTheBusHas(t *testing.T) {
	t.Parallel()
	server := bustest.JetStream(t)
	p := newPod(t, server, plainWebhook, nil).start()
	senders := startLoad(t, p)
	senders.awaitMore(t, http.StatusOK)

	server.Stop()
	senders.awaitMore(t, http.StatusServiceUnavailable)
	assert.Equal(t, "1", p.post("/in", "0").header.Get("Retry-After"))
	eventually(t, func(c *assert.CollectT) { assert.Contains(c, p.health().BusFault, "connection refused") })
	assert.True(t, p.isReady())

	server.Start()
	senders.awaitMore(t, http.StatusOK)
	senders.end()
	p.awaitHealth(podstatus.Health{Active: true})
	assert.Subset(t, p.bodies(), senders.byStatus[http.StatusOK])
	assert.Len(t, senders.byStatus, 2)
}

func TestAPodThatIsToldToStopServesUntilRequestsCease(t *testing.T) {
	t.Parallel()
	server := bustest.JetStream(t)
	old, replacement := newPod(t, server, plainWebhook, nil), newPod(t, server, plainWebhook, nil).start()
	old.timing.quiet = defaultTiming.quiet
	senders := startLoad(t, old.start())
	senders.awaitMore(t, http.StatusOK)

	go old.stop()
	for range 3 {
		senders.awaitMore(t, http.StatusOK)
	}
	senders.target.Store(replacement)
	senders.awaitMore(t, http.StatusOK)
	senders.end()
	old.stop()

	assert.Len(t, senders.byStatus, 1)
	assert.ElementsMatch(t, senders.byStatus[http.StatusOK], replacement.bodies())
	assert.Zero(t, old.post("/in", "0").status)
}

func TestAPodIsNotReadyBeforeItHasReachedTheBus(t *testing.T) {
	t.Parallel()
	server := bustest.JetStream(t)
	server.Stop()
	p := newPod(t, server, plainWebhook, nil).launch(false)

	eventually(t, func(c *assert.CollectT) { assert.Contains(c, p.admin("/readyz").text, "bus has not been reached") })
	server.Start()
	require.Eventually(t, p.isReady, patience, tick)
}

func TestAPortThatIsTakenIsAFaultUntilItIsFree(t *testing.T) {
	t.Parallel()
	p := newPod(t, bustest.JetStream(t), plainWebhook, nil)
	squatter, err := new(net.ListenConfig).Listen(t.Context(), "tcp", fmt.Sprint("127.0.0.1:", p.port))
	require.NoError(t, err)

	p.launch(false).awaitFault("webhook/in", "address already in use")
	assertAnswer(t, p.admin("/readyz"), http.StatusServiceUnavailable, "starting")

	require.NoError(t, squatter.Close())
	require.Eventually(t, p.isReady, patience, tick)
	p.awaitHealth(podstatus.Health{Active: true})
}

func TestWhatNoRetryMendsEndsThePodWithTheFieldsName(t *testing.T) {
	t.Parallel()
	const hook = "webhook: {port: PORT, endpoint: /in, url: 'http://127.0.0.1:1'}, organizations: [o], events: [push], githubBaseURL: 'http://127.0.0.1:1'"
	for spec, want := range map[string]string{
		`webhook: {in: {port: PORT, endpoint: /in, authSecret: {name: s, key: blank}}}`:                                             `spec.webhook.in: authSecret: key "blank" of secret/s is empty`,
		`webhook: {in: {port: PORT, endpoint: /in, authSecret: {name: s, key: missing}}}`:                                           `spec.webhook.in: authSecret: read key "missing"`,
		`webhook: {in: {port: PORT, endpoint: /in, serverCertSecret: {name: s, key: junk}, serverKeySecret: {name: s, key: junk}}}`: "spec.webhook.in: serverCertSecret",
		`github: {in: {` + hook + `, webhookSecret: {name: s, key: blank}}}`:                                                        "spec.github.in: webhookSecret: ",
		`github: {in: {` + hook + `, githubApp: {appID: 1, installationID: 2, privateKey: {name: s, key: junk}}}}`:                  "spec.github.in: githubApp.privateKey: ",
		`gitlab: {in: {webhook: {port: PORT, endpoint: /in}, secretToken: {name: s, key: blank}}}`:                                  "spec.gitlab.in: secretToken: ",
		`webhook: {in: {endpoint: /in}}`: "spec.webhook.in.port: is required",
		`webhook: [`:                     "--spec: ",
		plainWebhook:                     "--bus: ",
	} {
		err := newPod(t, nil, spec, map[string]string{"blank": " \n", "junk": "hunter2"}).run(t.Context())
		require.ErrorContains(t, err, want)
		assert.NotRegexp(t, "hunter2|\n", err.Error())
	}
}

func TestOfTwoPodsOneListensAndTheOtherTakesOver(t *testing.T) {
	t.Parallel()
	const spec = `calendar: {tick: {interval: 1s}}`
	server := bustest.JetStream(t)
	first := newPod(t, server, spec, nil).start()
	first.awaitHealth(podstatus.Health{Active: true})
	second := newPod(t, server, spec, nil).start()
	second.awaitHealth(podstatus.Health{})
	require.Eventually(t, func() bool { return len(server.Messages()) > 0 }, patience, 10*tick)
	second.assertMetric("argo_events_events_sent_total", "tick", 0)

	first.stop()

	assert.False(t, first.health().Active)
	second.awaitHealth(podstatus.Health{Active: true})
	before := len(server.Messages())
	require.Eventually(t, func() bool { return len(server.Messages()) > before }, patience, 10*tick)
	assert.Equal(t, "calendar", second.events()[0].Type)
}

func TestEachBrokerThatIsDownIsAFaultWithItsCause(t *testing.T) {
	t.Parallel()
	p := newPod(t, bustest.JetStream(t), fmt.Sprintf(`
amqp: {a: {url: "amqp://user:hunter2@%[1]s/", exchangeName: e, exchangeType: topic, routingKey: k}}
kafka: {k: {url: "%[1]s", topic: t, partition: "0"}}
mqtt: {m: {url: "tcp://%[1]s", topic: t, clientId: c}}
nats: {n1: {url: "nats://user:hunter2@%[1]s", subject: s}}
redis: {r: {hostAddress: "%[1]s", channels: [c]}}
redisStream: {s: {hostAddress: "%[1]s", streams: [s]}}`, fmt.Sprint("127.0.0.1:", brokers.FreePort(t, "127.0.0.1"))), nil).start()

	for _, name := range []string{"amqp/a", "kafka/k", "mqtt/m", "nats/n1", "redis/r", "redisStream/s"} {
		p.awaitFault(name, "connection refused")
	}
	assert.NotContains(t, p.admin(podstatus.Path).text, "hunter2")
	assert.Zero(t, p.health().Pending)
}

func TestASpecWithThousandsOfRoutesStartsAndServes(t *testing.T) {
	t.Parallel()
	var spec strings.Builder
	spec.WriteString("webhook:\n")
	for i := range 5000 {
		fmt.Fprintf(&spec, "  event-%d: {port: PORT, endpoint: /in/%[1]d, metadata: {zone: a}}\n", i)
	}
	require.Greater(t, spec.Len(), 300<<10)
	p := newPod(t, bustest.JetStream(t), spec.String(), nil).start()

	assertAnswer(t, p.post("/in/4321", "{}"), http.StatusOK, "success")
	assert.Equal(t, "event-4321", p.events()[0].Subject)
}
