//go:build e2e

package e2e

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	firstClaim = "pvc/eventbus-default-js-vol-eventbus-default-js-0"
	onEmptyDir = "True Warning: spec.jetstream: events are on emptyDir"
)

// trafficOnBus is a bus with a source under load, and a Sensor that fires for each event and holds one for a join.
type trafficOnBus struct {
	space
	bus      bus
	load     *hookLoad
	receiver *target
	created  time.Time
}

func startTraffic(s space, spec string) *trafficOnBus {
	b := &trafficOnBus{space: s, bus: s.bus(spec), receiver: newTarget(s.t)}
	s.object("EventSource", "in", hookSpec)
	s.object("Sensor", "act", `dependencies: [{name: hook, eventSourceName: in, eventName: hook}, {name: last, eventSourceName: other, eventName: last},
		{name: first, eventSourceName: other, eventName: first}], triggers: [
		{atLeastOnce: true, template: {name: each, conditions: hook, http: {url: %[1]q, payload: [{src: {dependencyName: hook, dataKey: body.n}, dest: ""}]}}},
		{template: {name: held, conditions: first && last, http: {url: %[1]q, payload: [{src: {dependencyName: first, dataKey: text}, dest: ""}]}}}]`, b.receiver.URL)
	s.awaitCurrent("sensor/act")
	b.bus.publish("other", "first", `{"text": "held throughout"}`, time.Now())
	b.load, b.created = startHookLoad(s.t, s.hookURL("in"), 4, 40*time.Millisecond), b.bus.stream().CachedInfo().Created
	return b
}

// finish requires that the stream is the same one, and that no acknowledged or held event is missing.
func (b *trafficOnBus) finish() {
	b.t.Helper()
	b.load.finish(b.bus)
	assert.WithinDuration(b.t, b.created, b.bus.stream().CachedInfo().Created, 0)
	for _, n := range b.load.acknowledged {
		b.receiver.await(b.t, fmt.Sprint(n))
	}
	// A new pod has only what the bus has kept.
	b.kubectl("delete", "pods", "-l", sensorPods)
	b.bus.publish("other", "last", `{}`, time.Now())
	b.receiver.await(b.t, "held throughout")
}

func (s space) awaitServers(servers int) {
	s.t.Helper()
	eventually(s.t, "the servers", func() bool { return len(s.pods(busPods)) == servers })
	s.awaitCondition("eb/default", "Deployed", fmt.Sprint("True Succeeded: JetStream stores events; servers: ", servers))
}

func (s space) awaitOnClaims(servers int) {
	s.t.Helper()
	for i := range servers {
		eventually(s.t, fmt.Sprint("server ", i, " to have its claim"), func() bool {
			return s.field(fmt.Sprint("pod/eventbus-default-js-", i), ".spec.volumes[*].persistentVolumeClaim.claimName") != ""
		})
	}
	s.awaitServers(servers)
	assert.NotContains(s.t, s.awaitCondition("eb/default", "Configured", "True"), "emptyDir")
}

func (s space) deleteServers(servers int) {
	s.t.Helper()
	s.kubectl("delete", "pods", "-l", busPods)
	s.awaitServers(servers)
}

func setDefaultClass(t *testing.T, isDefault bool) {
	systemSpace(t).kubectl("annotate", "--overwrite", "storageclass/standard", fmt.Sprint("storageclass.kubernetes.io/is-default-class=", isDefault))
}

func TestADefaultBusLosesNothingWhenAllItsPodsAreDeletedAndItsVolumesGrow(t *testing.T) {
	t.Parallel()
	b := startTraffic(newSpace(t), `jetstream: {}`)
	b.awaitServers(3)
	b.deleteServers(3)
	b.finish()

	b.object("EventBus", "default", `jetstream: {persistence: {volumeSize: 21Gi}}`)
	eventually(t, "the volume to grow", func() bool { return b.field(firstClaim, ".status.capacity.storage") == "21Gi" })
}

func TestASingleServerMovesOntoAVolumeOnceThereIsAClassAndQuota(t *testing.T) {
	setDefaultClass(t, false)
	t.Cleanup(func() { setDefaultClass(t, true) })
	b := startTraffic(newSpace(t), oneBus)
	assert.Contains(t, b.awaitCondition("eb/default", "Configured", onEmptyDir), "no default StorageClass")

	b.kubectl("create", "quota", "none", "--hard=persistentvolumeclaims=0")
	eventually(t, "the quota", func() bool { return b.field("quota/none", ".status.hard") != "" })
	setDefaultClass(t, true)
	eventually(t, "the refusal", func() bool { return strings.Contains(b.condition("eb/default", "Configured"), "exceeded quota") })
	b.load.awaitMore()

	b.kubectl("delete", "quota", "none")
	b.awaitOnClaims(1)
	b.deleteServers(1)
	b.finish()
	b.awaitGone("pod/eventbus-default-js-0-move")
}

func TestAPayloadOf25MiBPassesASourceADefaultBusAndASensor(t *testing.T) {
	t.Parallel()
	passLargePayloads(t, 2, 1)
}

// passLargePayloads sends GitHub's largest deliveries, and logs the peak memory of each pod.
func passLargePayloads(t *testing.T, triggers, events int) {
	s, client, receiver := newSpace(t), newClient(t), newTarget(t)
	client.Timeout = patience
	s.bus(`jetstream: {}`)
	s.object("EventSource", "in", `service: {ports: [{port: 12000}]},
		github: {hook: {repositories: [{owner: a, names: [b]}], webhook: {port: "12000", endpoint: /hook, method: POST}}}`)
	// One trigger sends the whole text, and the others its number.
	list := fmt.Sprintf(`{template: {name: whole, http: {url: %q, payload: [{src: {dependencyName: hook, dataKey: body.text}, dest: ""}]}}}`, receiver.URL)
	for i := 1; i < triggers; i++ {
		list += fmt.Sprintf(`, {template: {name: t%[2]d, http: {url: %[1]q, payload: [{src: {dependencyName: hook, dataKey: body.n}, dest: event},
			{src: {dependencyName: hook, dataKey: absent, value: "%[2]d"}, dest: trigger}]}}}`, receiver.URL, i)
	}
	s.object("Sensor", "act", `dependencies: [{name: hook, eventSourceName: in, eventName: hook}], triggers: [%s]`, list)
	url := s.hookURL("in")
	s.awaitCurrent("sensor/act")
	s.awaitServers(3)
	before := s.pods("owner-name")

	text := strings.Repeat("0123456789abcdef", 25<<16)[:25<<20-len(`{"n":"0","text":""}`)]
	for n := range events {
		body := fmt.Sprintf(`{"n":"%d","text":"%s"}`, n, text)
		eventually(t, "the source to take it", func() bool {
			answer := postJSON(t, client, url, body, "X-GitHub-Event", "push", "X-GitHub-Delivery", fmt.Sprint(n))
			require.NotContains(t, answer, "413")
			return answer == ok
		})
	}
	eventually(t, "the whole text", func() bool { _, seen := receiver.bodies.Load(text); return seen })
	for n := range events {
		for i := 1; i < triggers; i++ {
			receiver.await(t, fmt.Sprintf(`{"event":"%d","trigger":"%d"}`, n, i))
		}
	}
	for _, p := range before {
		peak := p.usage(t).PeakMiB
		t.Logf("%s: at most %.0f MiB", p.name, peak)
		assert.Less(t, peak, 1500.0, p.name)
	}
}
