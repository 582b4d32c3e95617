//go:build e2e

package e2e

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
)

const busAnnotation = "millrace.dev/event-bus"

// storedChannel is channel for a durable one, on the bus named default.
func (s space) storedChannel(name string, subscribers ...string) string {
	s.t.Helper()
	s.apply(`{apiVersion: messaging.knative.dev/v1, kind: InMemoryChannel, metadata: {name: %s, annotations: {%s: default}}}`, name, busAnnotation)
	for i, url := range subscribers {
		s.subscribe(fmt.Sprint(name, "-", i), name, fmt.Sprintf(`subscriber: {uri: %q}`, url))
	}
	for i := range subscribers {
		s.awaitReady(fmt.Sprint("sub/", name, "-", i))
	}
	s.awaitReady("imc/" + name)
	return s.address("imc/" + name)
}

// channelStreams returns the names of the streams that hold channels' events.
func (b bus) channelStreams() (streams []string) {
	b.t.Helper()
	names := b.js.StreamNames(b.t.Context())
	for name := range names.Name() {
		if strings.HasPrefix(name, "millrace_") {
			streams = append(streams, name)
		}
	}
	require.NoError(b.t, names.Err())
	return streams
}

// finishStored is finish for a channel that delivers after it has answered.
func (l *load) finishStored(t *testing.T, s *sink) map[string]int {
	t.Helper()
	l.awaitMore(t)
	l.stop()
	l.senders.Wait()
	t.Logf("%d acknowledged; refused: %v", len(l.acknowledged), l.refusals)
	eventually(t, "every acknowledged event", func() bool {
		return !slices.ContainsFunc(l.acknowledged, func(id string) bool { return s.count(id) == 0 })
	})
	return l.refusals
}

// gatedSink answers nothing until it is opened.
func gatedSink(t *testing.T) (_ *sink, open func()) {
	t.Helper()
	opened := make(chan struct{})
	return newSink(t, func(_ http.ResponseWriter, r *http.Request) {
		select {
		case <-opened:
		case <-r.Context().Done():
			panic(http.ErrAbortHandler)
		}
	}), func() { close(opened) }
}

func (s space) replay(args ...string) (string, error) {
	return try("", millraceBinary, append([]string{"replay", "-n", s.name}, args...)...)
}

func TestADurableChannelOutlivesItsDispatcherAndLeavesNothingBehind(t *testing.T) {
	t.Parallel()
	s, healthy := newSpace(t), newSink(t, unhurried)
	hung, open := gatedSink(t)
	b := s.bus(oneBus)
	traffic := startLoad(t, s.storedChannel("c", healthy.URL, hung.URL))
	require.Len(t, b.channelStreams(), 1)

	require.NoError(t, syscall.Kill(s.pods(dispatcherPods)[0].PID(), syscall.SIGKILL))
	assert.NotEmpty(t, traffic.finishStored(t, healthy), "the kill should have hit some senders")
	eventually(t, "the hung subscriber's backlog", func() bool {
		got, err := millrace.MessagingV1().Subscriptions(s.name).Get(t.Context(), "c-1", metav1.GetOptions{})
		return err == nil && ptr.Deref(got.Status.Backlog, 0) >= 500
	})
	assert.Regexp(t, `BACKLOG +CHANNEL\nc-1 .* \d{3,} +c$`, s.kubectl("get", "sub/c-1"))
	open()
	eventually(t, "the backlog to be delivered", func() bool {
		return !slices.ContainsFunc(traffic.acknowledged, func(id string) bool { return hung.count(id) == 0 })
	})

	s.kubectl("delete", "imc/c")
	s.awaitGone("deployment/imc-dispatcher", "secret/imc-dispatcher-routes", "rolebinding/imc-dispatcher-routes")
	assert.Empty(t, b.channelStreams())
}

func TestAChannelBecomesDurableAndInMemoryAgainUnderTraffic(t *testing.T) {
	t.Parallel()
	var refusing atomic.Bool
	s, subscriber := newSpace(t), newSink(t, func(http.ResponseWriter, *http.Request) {
		if refusing.Load() {
			panic(http.ErrAbortHandler)
		}
	})
	b := s.bus(oneBus)
	s.apply(`{apiVersion: messaging.knative.dev/v1, kind: Channel, metadata: {name: c}}`)
	s.apply(`{apiVersion: messaging.knative.dev/v1, kind: Subscription, metadata: {name: s},
		spec: {channel: {apiVersion: messaging.knative.dev/v1, kind: Channel, name: c}, subscriber: {uri: %q}}}`, subscriber.URL)
	s.awaitReady("sub/s")
	traffic := startLoad(t, s.address("channel/c"))
	out, err := s.replay("subscription/s", "--since=1m")
	require.Error(t, err)
	assert.Contains(t, out, "channel/c is in memory")

	s.kubectl("annotate", "channel/c", busAnnotation+"=default")
	s.awaitCondition("channel/c", "EventBusReady", "True")
	traffic.awaitMore(t)
	refusing.Store(true)
	traffic.awaitMore(t)

	s.kubectl("annotate", "channel/c", busAnnotation+"-")
	s.awaitCondition("channel/c", "Drained", "False Draining")
	s.awaitCondition("sub/s", "EventsAccepted", "False Failing")
	refusing.Store(false)
	s.awaitGone("deployment/imc-dispatcher")
	traffic.finishStored(t, subscriber)
	assert.Empty(t, b.channelStreams())
	eventually(t, "the warning to go", func() bool { return s.condition("channel/c", "Drained") == "" })
	s.awaitReady("sub/s")
}

func TestASourceIsAChannelAndAReplayReachesOneSubscription(t *testing.T) {
	t.Parallel()
	s, client := newSpace(t), newClient(t)
	var last atomic.Pointer[http.Header]
	replayed, other := newSink(t, func(_ http.ResponseWriter, r *http.Request) { last.Store(&r.Header) }), newSink(t, nil)
	s.bus(oneBus)
	s.object("EventSource", "in", hookSpec)
	for name, subscriber := range map[string]*sink{"replayed": replayed, "other": other} {
		s.apply(`{apiVersion: messaging.knative.dev/v1, kind: Subscription, metadata: {name: %s, annotations: {millrace.dev/partition-key: body.customer}},
			spec: {channel: {apiVersion: argoproj.io/v1alpha1, kind: EventSource, name: in}, subscriber: {uri: %q}}}`, name, subscriber.URL)
	}
	channel, hook := s.storedChannel("c", replayed.URL, other.URL), s.hookURL("in")
	s.awaitReady("sub/replayed", "sub/other")

	require.Equal(t, ok, postJSON(t, client, hook, `{"customer": "ada"}`))
	eventually(t, "the source's event", func() bool { return last.Load() != nil })
	header := last.Load()
	assert.Equal(t, []string{"webhook", "in", "hook", "ada", "application/json"},
		[]string{header.Get("Ce-Type"), header.Get("Ce-Source"), header.Get("Ce-Subject"), header.Get("Ce-Partitionkey"), header.Get("Content-Type")})
	require.Equal(t, accepted, send(t, channel, "stored"))

	ids := map[string]string{"subscription/replayed": header.Get("Ce-Id"), "sub/c-0": "stored"}
	for subscription, id := range ids {
		eventually(t, "the first deliveries", func() bool { return replayed.count(id) == 1 && other.count(id) == 1 })
		out, err := s.replay(subscription, "--since=10m")
		require.NoError(t, err, out)
		eventually(t, "the replay", func() bool { return replayed.count(id) == 2 })
	}

	s.kubectl("delete", "es/in")
	s.kubectl("delete", "eb/default", "--wait=false")
	eventually(t, "the bus to say what it waits for", func() bool {
		status := s.field("eb/default", ".status.conditions")
		return strings.Contains(status, "inmemorychannel/c") && strings.Contains(status, "subscription/other")
	})
	s.kubectl("delete", "imc/c", "sub/replayed", "sub/other")
	s.awaitGone("eb/default", "deployment/imc-dispatcher")
	for _, id := range ids {
		assert.Equal(t, []int{2, 1}, []int{replayed.count(id), other.count(id)})
	}
}
