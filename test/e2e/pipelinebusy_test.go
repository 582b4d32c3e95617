//go:build e2e && stress

package e2e

import (
	"crypto/rand"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/millrace-dev/millrace/test/standin/lattice"
)

// busyPipeline is examples/pipeline on volumes, with a second Sensor and two channels, and with traffic through all of it.
// Its methods take the test at hand, which may be a subtest.
type busyPipeline struct {
	namespace string
	cloud     cloud
	bus       bus
	consumed  *orderBook
	paths     []eventPath
}

func newBusyPipeline(t *testing.T) *busyPipeline {
	s := newSpaceWithVolumes(t, 3)
	p := &busyPipeline{namespace: s.name, cloud: newCloud(t, lattice.Options{}), consumed: newOrderBook(t)}
	fired, inMemory, durable := newOrderBook(t), newSink(t, nil), newSink(t, nil)

	// What "create" sets, the example's "apply" leaves.
	must(t, asYAML(fmt.Sprintf(`{apiVersion: argoproj.io/v1alpha1, kind: EventBus, metadata: {name: default},
		spec: {jetstream: {replicas: 3, persistence: {storageClassName: %s, volumeSize: 1Gi}}}}`, s.name)), "kubectl", "-n", s.name, "create", "-f-")
	s.object("Sensor", "all-orders", `dependencies: [{name: order, eventSourceName: shop, eventName: orders}],
		triggers: [{atLeastOnce: true, template: {name: post, http: {url: %q,
		payload: [{src: {dependencyName: order, dataKey: body, useRawData: true}, dest: body}]}}}]`, fired.url)
	s.apply(`{apiVersion: messaging.knative.dev/v1, kind: Channel, metadata: {name: memory}}
---
{apiVersion: messaging.knative.dev/v1, kind: InMemoryChannel, metadata: {name: stored, annotations: {%s: default}}}
---
%s`, busAnnotation, subscriptionsToBoth("steady", inMemory.URL, durable.URL))
	var url string
	url, p.bus = s.pipeline(p.consumed.url)
	p.awaitSettled(t)

	senders := newShoppers(t, url)
	refusals := senders.keepOrdering()
	p.paths = []eventPath{
		orderPath("consumers", senders, refusals, p.consumed),
		orderPath("Sensor", senders, refusals, fired),
		channelPath("in-memory channel", startLoadAt(t, s.address("ch/memory"), steadyRate), inMemory),
		channelPath("durable channel", startLoadAt(t, s.address("imc/stored"), steadyRate), durable),
	}
	awaitFlow(t, 1, p.paths...)
	return p
}

// newSpaceWithVolumes has volumes of the storage class that is named like the namespace.
func newSpaceWithVolumes(t *testing.T, count int) (s space) {
	store, err := os.MkdirTemp("/var/tmp", "millrace-e2e-") //nolint:usetesting // The node has to see it.
	require.NoError(t, err)
	t.Cleanup(func() {
		s.awaitGone("namespace/" + s.name)
		s.kubectl("delete", "pv", "-l", "test="+s.name)
		assert.NoError(t, os.RemoveAll(store))
	})
	s = newSpace(t)
	for i := range count {
		directory := filepath.Join(store, fmt.Sprint(i))
		require.NoError(t, os.Mkdir(directory, 0o700))
		require.NoError(t, os.Chmod(directory, 0o777))
		s.apply(`{apiVersion: v1, kind: PersistentVolume, metadata: {name: %[1]s-%d, labels: {test: %[1]s}},
			spec: {storageClassName: %[1]s, capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], hostPath: {path: %[3]s}}}`, s.name, i, directory)
	}
	return s
}

func subscriptionsToBoth(name, inMemory, durable string) string {
	const subscription = `{apiVersion: messaging.knative.dev/v1, kind: Subscription, metadata: {name: %s-%s},
		spec: {channel: {apiVersion: messaging.knative.dev/v1, kind: %s, name: %[2]s}, subscriber: {uri: %[4]q}}}`
	return fmt.Sprintf(subscription, name, "memory", "Channel", inMemory) + "\n---\n" + fmt.Sprintf(subscription, name, "stored", "InMemoryChannel", durable)
}

func (p *busyPipeline) in(t *testing.T) space { return space{t, p.namespace} }

// awaitSettled waits until every object is Ready, every rollout is over, and AWS has the webhook's pods.
func (p *busyPipeline) awaitSettled(t *testing.T) {
	t.Helper()
	var unsettled []string
	defer func() {
		if len(unsettled) > 0 {
			t.Logf("not settled: %v", unsettled)
		}
	}()
	s := p.in(t)
	eventually(t, "everything to settle", func() bool {
		if unsettled = append(s.rollouts(), systemSpace(t).rollouts()...); len(unsettled) == 0 {
			unsettled = s.unreadyObjects()
		}
		return len(unsettled) == 0
	})
	systemSpace(t).awaitCondition(config, "Degraded", "False")
	p.cloud.awaitTargets(s, p.cloud.imported(s, "shop"), webhookPods, "12000", 2)
}

func (s space) unreadyObjects() (unready []string) {
	out := s.kubectl("get", "imc,ch,sub,eb,es,sensors,superstreams,superstreamconsumers,serviceexports",
		`-ojsonpath={range .items[*]}{.kind}/{.metadata.name} {range .status.conditions[?(@.type=="Ready")]}={.status} {.message}{end}{"\n"}{end}`)
	for line := range strings.Lines(out) {
		if !strings.Contains(line, " =True") {
			unready = append(unready, line)
		}
	}
	return unready
}

// rollouts lists the workloads and pods that are on their way in or out.
func (s space) rollouts() (underWay []string) {
	ctx, all := s.t.Context(), metav1.ListOptions{}
	deployments, err := kube.AppsV1().Deployments(s.name).List(ctx, all)
	require.NoError(s.t, err)
	for _, d := range deployments.Items {
		if n := *d.Spec.Replicas; d.Status.ObservedGeneration < d.Generation || d.Status.UpdatedReplicas != n || d.Status.ReadyReplicas != n || d.Status.Replicas != n {
			underWay = append(underWay, "deployment/"+d.Name)
		}
	}
	sets, err := kube.AppsV1().StatefulSets(s.name).List(ctx, all)
	require.NoError(s.t, err)
	for _, set := range sets.Items {
		if n := *set.Spec.Replicas; set.Status.ObservedGeneration < set.Generation || set.Status.UpdatedReplicas != n || set.Status.AvailableReplicas != n {
			underWay = append(underWay, "statefulset/"+set.Name)
		}
	}
	pods, err := kube.CoreV1().Pods(s.name).List(ctx, all)
	require.NoError(s.t, err)
	for _, p := range pods.Items {
		if p.DeletionTimestamp != nil {
			underWay = append(underWay, "pod/"+p.Name)
		}
	}
	return underWay
}

// probe subscribes to both channels. Its result waits for events and unsubscribes, which no status left from before a fault can feign.
func (p *busyPipeline) probe(t *testing.T, receiver *sink) (finish func()) {
	t.Helper()
	s := p.in(t)
	s.apply("%s", subscriptionsToBoth("probe", receiver.URL, receiver.URL))
	return func() {
		t.Helper()
		s.awaitReady("sub/probe-memory", "sub/probe-stored")
		for _, channel := range []string{"memory", "stored"} {
			id, client := rand.Text(), newClient(t)
			require.Equal(t, accepted, post(client, newEvent(t.Context(), s.addressOf(channel), id, strings.NewReader("probe"))))
			client.CloseIdleConnections()
			eventually(t, "a new Subscription of "+channel+" to get an event", func() bool { return receiver.count(id) > 0 })
		}
		s.kubectl("delete", "sub/probe-memory", "sub/probe-stored")
	}
}

// assertNothingLost covers all that has been acknowledged since the pipeline began.
func (p *busyPipeline) assertNothingLost(t *testing.T) {
	t.Helper()
	awaitFlow(t, 1, p.paths...)
	for _, path := range p.paths {
		path.awaitAcknowledged(t)
	}
	tally := p.consumed.tally()
	assert.Empty(t, tally.disorder[:min(10, len(tally.disorder))], "out of order")
	assert.Empty(t, tally.strays, "customers in more than one partition")
}
