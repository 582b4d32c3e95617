package operator

import (
	"context"
	"io"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	dynamicfake "k8s.io/client-go/dynamic/fake"
	kubefake "k8s.io/client-go/kubernetes/fake"
	"k8s.io/client-go/rest"
	clienttesting "k8s.io/client-go/testing"
	"sigs.k8s.io/yaml"

	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/argospec"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/podreports"
	. "github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/operand"
)

// longPoll is a pod that holds each request until its caller gives up. It counts those that are open.
type longPoll struct {
	rest.ResponseWrapper

	open atomic.Int32
}

func (p *longPoll) Stream(ctx context.Context) (io.ReadCloser, error) {
	p.open.Add(1)
	defer p.open.Add(-1)
	<-ctx.Done()
	return nil, ctx.Err()
}

// peak returns the most requests that are open at once over a few seconds.
func (p *longPoll) peak() (most int32) {
	for range 50 {
		time.Sleep(100 * time.Millisecond)
		most = max(most, p.open.Load())
	}
	return most
}

// subscribeToASource makes a bus, a source, a Subscription to it, and the pod of their namespace's dispatcher.
func subscribeToASource(t *testing.T, f *Fake) *longPoll {
	pod := &longPoll{}
	f.FetchReport = podreports.NewFetch(f.Cluster)
	f.Kube.(*kubefake.Clientset).PrependProxyReactor("pods", func(clienttesting.Action) (bool, rest.ResponseWrapper, error) { return true, pod, nil })
	f.InstallCRDs()
	f.InstallArgoCRDs()
	f.AddBus("ns", "default", `{jetstream: {url: "nats://bus:4222"}}`)
	f.Argo(argospec.EventSource.GroupVersionResource, "EventSource", "ns").Add("in", `{}`)
	s := &messagingv1.Subscription{}
	require.NoError(t, yaml.Unmarshal([]byte(`{metadata: {name: s}, spec: {channel: {apiVersion: argoproj.io/v1alpha1, kind: EventSource, name: in},
  subscriber: {ref: {apiVersion: `+ForeignVersion.String()+`, kind: Widget, name: w}}}}`), s))
	Create(t, f.Millrace.MessagingV1().Subscriptions("ns"), s)
	Create(t, f.Kube.CoreV1().Pods("ns"), RunningPod("a", corev1.PodTemplateSpec{ObjectMeta: operand.Dispatcher{Namespace: "ns"}.Identity()}, corev1.ConditionTrue))
	return pod
}

func startController(f *Fake, name string) (stop func()) {
	selected, err := Options{Controllers: []string{name}}.selected()
	require.NoError(f.T, err)
	return f.Start(selected[0].build)
}

func watchesOf(f *Fake) map[string]int {
	counts := map[string]int{}
	for _, action := range f.Dynamic.(*dynamicfake.FakeDynamicClient).Actions() {
		if action.GetVerb() == "watch" {
			counts[action.GetResource().Resource]++
		}
	}
	return counts
}

func TestTheControllersOfAProcessShareEachWatchAndPoll(t *testing.T) {
	Test(t, func(t *testing.T, f *Fake) {
		pod := subscribeToASource(t, f)
		first, second, last := startController(f, "channel"), startController(f, "subscription"), startController(f, "superstream")
		startController(f, "sensor")
		startController(f, "eventsource")
		assert.Equal(t, map[string]int{"eventbus": 1, "eventsources": 1, "sensors": 1, "widgets": 1}, watchesOf(f))
		assert.EqualValues(t, 1, pod.peak())

		first()
		second()
		assert.EqualValues(t, 1, pod.peak(), "the poll outlasts the controller that started it")
		last()
		assert.Zero(t, pod.peak(), "a process that stands by polls nothing")
		startController(f, "subscription")
		assert.EqualValues(t, 1, pod.peak())
	})
}

func TestAControllerThatRunsAloneStartsOnlyItsOwnWatchesAndPolls(t *testing.T) {
	for name, want := range map[string]struct {
		watches map[string]int
		polls   int32
	}{
		"channel":      {map[string]int{"eventbus": 1, "eventsources": 1, "widgets": 1}, 1},
		"subscription": {map[string]int{"eventbus": 1, "eventsources": 1, "widgets": 1}, 1},
		"superstream":  {map[string]int{}, 1},
		"sensor":       {map[string]int{"eventbus": 1, "sensors": 1}, 0},
	} {
		Test(t, func(t *testing.T, f *Fake) {
			pod := subscribeToASource(t, f)
			startController(f, name)
			assert.Equal(t, want.watches, watchesOf(f), name)
			assert.Equal(t, want.polls, pod.peak(), name)
		})
	}
}
