//go:build e2e && stress

package e2e

import (
	"fmt"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
)

// It asserts that everything converges, and prints what that took.
func TestStressManyChannels(t *testing.T) {
	for _, pairs := range []int{500, 5000} {
		t.Run(fmt.Sprint(pairs), func(t *testing.T) {
			s, subscriber, messaging := newSpace(t), newSink(t, nil), millrace.MessagingV1()
			assertAtRest(t)
			events, err := messaging.Subscriptions(s.name).Watch(t.Context(), metav1.ListOptions{ResourceVersion: "0", TimeoutSeconds: new(int64(900))})
			require.NoError(t, err)
			defer events.Stop()
			before, start := apiRequests(t), time.Now()

			var creating time.Duration
			var creates sync.WaitGroup
			creates.Go(func() {
				createPairs(s, pairs, subscriber.URL)
				creating = time.Since(start)
			})
			ready := map[string]bool{}
			for event := range events.ResultChan() {
				if got, ok := event.Object.(*messagingv1.Subscription); ok && got.Status.Condition("Ready").IsTrue() {
					if ready[got.Name] = true; len(ready) == pairs {
						break
					}
				}
			}
			converging := time.Since(start)
			creates.Wait()
			require.Len(t, ready, pairs)
			assertAtRest(t)

			requests := -2 * pairs
			for request, count := range apiRequests(t) {
				requests += count - before[request]
			}
			var oneMore []time.Duration
			for i := range 21 {
				start := time.Now()
				s.subscribeAndWatch(fmt.Sprint("more", i), fmt.Sprint("c", i), subscriber.URL)
				oneMore = append(oneMore, time.Since(start))
			}
			slices.Sort(oneMore)
			t.Logf("creates %.1f s, all Ready %.1f s, %.1f requests a pair, one more Subscription %d ms",
				creating.Seconds(), converging.Seconds(), float64(requests)/float64(pairs), oneMore[10].Milliseconds())
			for name, selector := range map[string]string{"operator": operatorPods, "dispatcher": dispatcherPods} {
				usage := systemSpace(t).pods(selector)[0].usage(t)
				t.Logf("%s: RSS %.0f MiB, anonymous %.0f MiB", name, usage.RSSMiB, usage.AnonymousMiB)
			}
			assert.Equal(t, accepted, send(t, s.addressOf(fmt.Sprint("c", pairs-1)), "1"))

			s.kubectl("delete", "namespace", s.name, "--wait=false")
			for deadline := time.Now().Add(15 * time.Minute); s.exists("namespace/" + s.name); time.Sleep(time.Second) {
				require.True(t, time.Now().Before(deadline), "the namespace is stuck")
			}
		})
	}
}

func createPairs(s space, pairs int, subscriber string) {
	const clients = 16
	var running sync.WaitGroup
	for client := range clients {
		running.Go(func() {
			for i := client; i < pairs; i += clients {
				name, messaging := fmt.Sprint("c", i), millrace.MessagingV1()
				_, err := messaging.InMemoryChannels(s.name).Create(s.t.Context(), &messagingv1.InMemoryChannel{ObjectMeta: metav1.ObjectMeta{Name: name}}, metav1.CreateOptions{})
				if err == nil {
					_, err = messaging.Subscriptions(s.name).Create(s.t.Context(), newSubscription(name, name, subscriber), metav1.CreateOptions{})
				}
				assert.NoError(s.t, err)
			}
		})
	}
	running.Wait()
}

func TestStressRepeatedRolloutsRefuseAndLoseNothing(t *testing.T) {
	for _, replicas := range []int{1, 2} {
		t.Run(fmt.Sprint(replicas), func(t *testing.T) {
			s, subscriber := newSpace(t), newSink(t, unhurried)
			configure(t, fmt.Sprintf(`{"dispatcher": {"replicas": %d}}`, replicas))
			awaitDispatcher(t, replicas)
			traffic := startLoad(t, s.channel("c", subscriber.URL))
			for range 5 {
				rollDispatcher(t, replicas)
				deleteDispatcherPod(t, replicas)
			}
			assert.Empty(t, traffic.finish(t, subscriber))
		})
	}
}
