//go:build e2e && stress

package e2e

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
)

// The tests in this file assert that everything converges, and print what that took.

func TestStressScaleAtRest(t *testing.T) {
	const watched = time.Minute
	installed, s := restartInstallation(t), newSpace(t)
	s.channel("c", newSink(t, nil).URL)
	installed.awaitRest()
	before := installed.requests()
	time.Sleep(watched)
	assert.Zero(t, installed.requests().since(before), "requests in %s", watched)
	installed.logMemory("at rest")
}

func TestStressScalePairs(t *testing.T) {
	for _, pairs := range []int{500, 5000} {
		t.Run(fmt.Sprint(pairs), func(t *testing.T) {
			installed, s, subscriber := restartInstallation(t), newSpace(t), newSink(t, nil)
			t.Cleanup(s.deleteAtLength)
			installed.awaitRest()
			before, beforeByKind := installed.requests(), apiRequests(t)
			creating, converging := s.createPairs(pairs, subscriber.URL)
			installed.awaitRest()
			made := installed.requests().since(before)
			t.Logf("the creates %.1f s, all Ready %.1f s (%.1fx), %.1f ms a pair; %.2f writes and %.2f reads a pair",
				creating.Seconds(), converging.Seconds(), converging.Seconds()/creating.Seconds(), 1000*converging.Seconds()/float64(pairs),
				float64(made.writes)/float64(pairs), float64(made.reads)/float64(pairs))
			for request, count := range apiRequests(t) {
				if count > beforeByKind[request] {
					t.Logf("%6d %s, the test's own included", count-beforeByKind[request], request)
				}
			}
			t.Log("one more Subscription:", s.timeOneMore("more", subscriber.URL))
			installed.logMemory("with all pairs")

			s.breakPairs(pairs-pairs/20, pairs)
			t.Log("one more Subscription while 5% fail:", s.timeOneMore("beside-failing", subscriber.URL))
			assert.Equal(t, accepted, send(t, s.addressOf("c0"), "1"))
			assert.Equal(t, 3, subscriber.count("1"))
		})
	}
}

func TestStressScaleUnrelatedObjects(t *testing.T) {
	const each = 10000
	installed, s := restartInstallation(t), newSpace(t)
	t.Cleanup(s.deleteAtLength)
	s.kubectl("label", "namespace", s.name, "pod-security.kubernetes.io/enforce-")
	s.channel("c", newSink(t, nil).URL)
	installed.awaitRest()
	installed.logMemory("before")

	before := installed.requests()
	fromManyClients(t, 0, each, func(i int) error {
		meta := metav1.ObjectMeta{Name: fmt.Sprint("unrelated-", i), Labels: map[string]string{"app": "unrelated"}}
		secret := &corev1.Secret{ObjectMeta: meta, StringData: map[string]string{"key": strings.Repeat("x", 2048)}}
		if _, err := kube.CoreV1().Secrets(s.name).Create(t.Context(), secret, metav1.CreateOptions{}); err != nil {
			return err
		}
		// No scheduler has that name, so the node is spared.
		spec := corev1.PodSpec{SchedulerName: "none", Containers: []corev1.Container{{Name: "main", Image: "localhost/none"}}}
		_, err := kube.CoreV1().Pods(s.name).Create(t.Context(), &corev1.Pod{ObjectMeta: meta, Spec: spec}, metav1.CreateOptions{})
		return err
	})
	installed.awaitRest()
	installed.logMemory("after")
	assert.Zero(t, installed.requests().since(before))

	installed.restart()
	s.channel("d", newSink(t, nil).URL)
	installed.awaitRest()
	installed.logMemory("after a restart among them")
}

// fromManyClients calls request for each number from first up to end.
func fromManyClients(t *testing.T, first, end int, request func(i int) error) {
	t.Helper()
	const clients = 16
	var running sync.WaitGroup
	for client := range clients {
		running.Go(func() {
			for i := first + client; i < end; i += clients {
				if !assert.NoError(t, request(i)) {
					return
				}
			}
		})
	}
	running.Wait()
}

// createPairs makes the channels c0, c1 and so on, each with a Subscription of its name. Both times count from the first create.
func (s space) createPairs(pairs int, subscriber string) (created, allReady time.Duration) {
	ctx, channels, subscriptions := s.t.Context(), millrace.MessagingV1().InMemoryChannels(s.name), millrace.MessagingV1().Subscriptions(s.name)
	events, err := subscriptions.Watch(ctx, metav1.ListOptions{ResourceVersion: "0", TimeoutSeconds: new(int64(1800))})
	require.NoError(s.t, err)
	defer events.Stop()

	start := time.Now()
	var creates sync.WaitGroup
	creates.Go(func() {
		fromManyClients(s.t, 0, pairs, func(i int) error {
			name := fmt.Sprint("c", i)
			_, err := channels.Create(ctx, &messagingv1.InMemoryChannel{ObjectMeta: metav1.ObjectMeta{Name: name}}, metav1.CreateOptions{})
			if err == nil {
				_, err = subscriptions.Create(ctx, newSubscription(name, name, subscriber), metav1.CreateOptions{})
			}
			return err
		})
		created = time.Since(start)
	})
	ready := map[string]bool{}
	for event := range events.ResultChan() {
		if got, ok := event.Object.(*messagingv1.Subscription); ok && got.Status.Condition("Ready").IsTrue() {
			if ready[got.Name] = true; len(ready) == pairs {
				break
			}
		}
	}
	allReady = time.Since(start)
	creates.Wait()
	require.Len(s.t, ready, pairs)
	return created, allReady
}

// breakPairs gives each Subscription a fault that waits for its author, and each channel one that is retried.
func (s space) breakPairs(first, end int) {
	ctx := s.t.Context()
	s.kubectl("create", "quota", "no-services", "--hard=services=0")
	eventually(s.t, "the quota to count", func() bool { return s.field("quota/no-services", ".status.used.services") != "" })
	fromManyClients(s.t, first, end, func(i int) error {
		name := fmt.Sprint("c", i)
		const missing = `{"spec": {"subscriber": {"uri": null, "ref": {"apiVersion": "v1", "kind": "Service", "name": "missing"}}}}`
		if _, err := millrace.MessagingV1().Subscriptions(s.name).Patch(ctx, name, types.MergePatchType, []byte(missing), metav1.PatchOptions{}); err != nil {
			return err
		}
		return kube.CoreV1().Services(s.name).Delete(ctx, name+"-kn-channel", metav1.DeleteOptions{})
	})
	s.awaitCondition(fmt.Sprint("imc/c", end-1), "Ready", "False")
	s.awaitCondition(fmt.Sprint("sub/c", end-1), "Ready", "False")
}

// timeOneMore subscribes to the first channels in turn.
func (s space) timeOneMore(prefix, subscriber string) string {
	times := make([]time.Duration, 21)
	for i := range times {
		start := time.Now()
		s.subscribeAndWatch(fmt.Sprint(prefix, i), fmt.Sprint("c", i), subscriber)
		times[i] = time.Since(start)
	}
	slices.Sort(times)
	return fmt.Sprintf("%d ms (%d-%d)", times[len(times)/2].Milliseconds(), times[0].Milliseconds(), slices.Max(times).Milliseconds())
}

// deleteAtLength waits for a namespace of thousands of objects to go, so that the next test does not pay for it.
func (s space) deleteAtLength() {
	start := time.Now()
	s.kubectl("delete", "namespace", s.name, "--wait=false")
	for s.exists("namespace/" + s.name) {
		require.Less(s.t, time.Since(start), 15*time.Minute, "the namespace is stuck")
		time.Sleep(time.Second)
	}
	s.t.Logf("the namespace was gone after %.0f s", time.Since(start).Seconds())
}
