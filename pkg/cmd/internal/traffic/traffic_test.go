package traffic

import (
	"bufio"
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	dynamicfake "k8s.io/client-go/dynamic/fake"
	kubefake "k8s.io/client-go/kubernetes/fake"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	rabbitmqv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/rabbitmq/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/cmd/internal/kube"
	"github.com/millrace-dev/millrace/pkg/generated/clientset/versioned/fake"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/contract/tapapi"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

func dispatcherPod(name string) *corev1.Pod {
	return &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{Namespace: "system", Name: name, UID: types.UID(name), Labels: map[string]string{names.RoleLabel: "dispatcher", names.DispatcherLabel: "system"}},
		Status:     corev1.PodStatus{Phase: corev1.PodRunning, Conditions: []corev1.PodCondition{{Type: corev1.PodReady, Status: corev1.ConditionTrue}}},
	}
}

// newSession is about channel/orders. serve plays a pod's side of each connection.
func newSession(serve func(pod string, conn net.Conn), pods ...runtime.Object) *session {
	channel := func(name string, annotations map[string]string) *messagingv1.InMemoryChannel {
		return &messagingv1.InMemoryChannel{ObjectMeta: metav1.ObjectMeta{Namespace: "shop", Name: name, Annotations: annotations}}
	}
	return &session{
		Cluster: kube.Cluster{Namespace: "shop", Kube: kubefake.NewSimpleClientset(pods...), Millrace: fake.NewSimpleClientset(
			channel("orders", nil), channel("stored", map[string]string{names.BusAnnotation: "default"}),
			&messagingv1.Channel{
				ObjectMeta: metav1.ObjectMeta{Namespace: "shop", Name: "kafka"},
				Spec:       messagingv1.ChannelSpec{ChannelTemplate: &messagingv1.ChannelTemplate{Kind: "KafkaChannel"}},
			})},
		target: kube.Target{Resource: kinds.Channel, Name: "orders"}, operatorNamespace: "system",
		forward: func(ctx context.Context, pod *corev1.Pod, _ int) (io.ReadWriter, error) {
			ours, theirs := net.Pipe()
			context.AfterFunc(ctx, func() { _ = ours.Close() })
			go func() {
				defer theirs.Close()
				serve(pod.Name, theirs)
			}()
			return ours, nil
		},
	}
}

func TestAChannelIsFoundWhereItIsServed(t *testing.T) {
	for name, want := range map[string]string{"orders": "in system", "stored": "in shop", "kafka": "backed by a KafkaChannel", "absent": "not found"} {
		s := newSession(nil)
		s.target.Name = name
		at, err := s.locate(t.Context())
		assert.Contains(t, fmt.Sprint("in ", at.namespace, err), want)
	}
}

func TestTheTapGivesWayToAWebhook(t *testing.T) {
	var source unstructured.Unstructured
	require.NoError(t, source.UnmarshalJSON([]byte(`{"apiVersion": "argoproj.io/v1alpha1", "kind": "EventSource",
		"metadata": {"namespace": "shop", "name": "orders"}, "spec": {"webhook": {"a": {"port": "7778"}}}}`)))
	s := newSession(nil)
	s.target.Resource, s.Dynamic = kinds.EventSource, dynamicfake.NewSimpleDynamicClient(runtime.NewScheme(), &source)
	at, err := s.locate(t.Context())
	require.NoError(t, err)
	assert.Equal(t, tapapi.Port+1, at.tapPort)
}

func TestDataKeepsItsBytesAndGetsItsType(t *testing.T) {
	for stdin, want := range map[string][2]string{
		"{\"a\": 1}\r\n":       {"application/json", "{\"a\": 1}\r\n"},
		"\ufeff{\"a\": 1}\r\n": {"application/json", "{\"a\": 1}\r\n"},
		"héllo":                {"text/plain; charset=utf-8", "héllo"},
		"\xff\x00":             {"application/octet-stream", "\xff\x00"},
		"":                     {},
	} {
		e, err := (&eventFlags{file: "-", attributes: []string{"key=a=b,c"}}).build(strings.NewReader(stdin), time.Now())
		require.NoError(t, err)
		data, err := base64.StdEncoding.DecodeString(e["data_base64"])
		require.NoError(t, err)
		assert.Equal(t, want, [2]string{e["datacontenttype"], string(data)})
		assert.Equal(t, "a=b,c", e["key"])
	}
}

func TestBadFlagsAreNamed(t *testing.T) {
	for want, d := range map[string]eventFlags{
		"NAME=VALUE": {attributes: []string{"key"}}, "cannot set data": {attributes: []string{"data=1"}},
		"not both": {data: "1", file: "-"}, "--content-type": {contentType: "a b"}, "no such file": {file: t.TempDir() + "/absent"},
	} {
		_, err := d.build(nil, time.Now())
		assert.ErrorContains(t, err, want)
	}
}

func TestDataIsRefusedAtTheLimitWithoutBeingReadToItsEnd(t *testing.T) {
	stdin := strings.NewReader(strings.Repeat("a", maxData+2))
	_, err := (&eventFlags{file: "-"}).build(stdin, time.Now())
	require.EqualError(t, err, "--filename holds more than 64 MiB, which is the limit")
	assert.Positive(t, stdin.Len())
}

func TestSendReportsTheChannelsAnswer(t *testing.T) {
	for status, want := range map[int]string{202: "<nil>", 502: `channel/orders answered 502 Bad Gateway: down\x1b`} {
		leaving := dispatcherPod("a")
		leaving.DeletionTimestamp = &metav1.Time{}
		s := newSession(func(pod string, conn net.Conn) {
			if request, err := http.ReadRequest(bufio.NewReader(conn)); assert.NoError(t, err) {
				body, _ := io.ReadAll(request.Body)
				assert.Equal(t, `b /shop/orders {"id":"1"}`, fmt.Sprintf("%s %s %s", pod, request.URL, body))
			}
			fmt.Fprintf(conn, "HTTP/1.1 %d X\r\nContent-Length: 6\r\n\r\ndown\x1b\n", status)
		}, leaving, dispatcherPod("b"))
		assert.Equal(t, want, fmt.Sprint(s.send(t.Context(), members{"id": "1"})))
	}
	assert.ErrorContains(t, newSession(nil).send(t.Context(), members{}), "no pod that serves channel/orders is ready")
}

func TestASuperStreamIsSentToThroughItsNamespacesDispatcher(t *testing.T) {
	pod := dispatcherPod("a")
	pod.Namespace, pod.Labels[names.DispatcherLabel] = "shop", "shop"
	s := newSession(func(_ string, conn net.Conn) {
		if request, err := http.ReadRequest(bufio.NewReader(conn)); assert.NoError(t, err) {
			assert.Equal(t, "/-/superstreams/orders", request.URL.Path)
		}
		fmt.Fprint(conn, "HTTP/1.1 202 X\r\nContent-Length: 0\r\n\r\n")
	}, pod)
	stream := &rabbitmqv1alpha1.SuperStream{ObjectMeta: metav1.ObjectMeta{Namespace: "shop", Name: "orders"}}
	s.target.Resource, s.Millrace = kinds.SuperStream, fake.NewSimpleClientset(stream)
	require.ErrorContains(t, s.send(t.Context(), members{}), "superstream/orders has no address")

	stream.Status.Address = &duckv1.Address{URL: "http://dispatcher"}
	s.Millrace = fake.NewSimpleClientset(stream)
	assert.NoError(t, s.send(t.Context(), members{}))
}

func TestTailJoinsReplicasAndFollowsRestartsAndNewPods(t *testing.T) {
	lives := map[string]chan int{"a": make(chan int, 2), "b": make(chan int, 1), "c": make(chan int, 1)}
	lives["a"] <- 1
	lives["a"] <- 2
	lives["b"] <- 1
	lives["c"] <- 1
	var s *session
	s = newSession(func(pod string, conn net.Conn) {
		hello, _ := bufio.NewReader(conn).ReadString('\n')
		select {
		case life := <-lives[pod]:
			assert.Equal(t, tapapi.Greeting+"shop/orders\n", hello)
			fmt.Fprintf(conn, `{} {"dropped": 5} {} {"event": {"id": "%s%d", "type": "t\u001b", "source": "s", "key": 1, "data": {"n":1}}}`, pod, life)
			if pod == "b" {
				_, err := s.Kube.CoreV1().Pods("system").Create(t.Context(), dispatcherPod("c"), metav1.CreateOptions{})
				assert.NoError(t, err)
			}
		default:
		}
	}, dispatcherPod("a"), dispatcherPod("b"))
	var out, remarks strings.Builder
	ctx, cancel := context.WithTimeoutCause(t.Context(), time.Minute, errTimeIsUp)
	defer cancel()
	require.NoError(t, s.tail(ctx, &printer{out: &out, remarks: &remarks, count: 4}))
	for _, id := range []string{"a1", "a2", "b1", "c1"} {
		assert.Contains(t, out.String(), ` t\x1b id=`+id+` source=s key=1 {"n":1}`+"\n")
	}
	assert.Contains(t, remarks.String(), "pod/b left out 5 events")
	assert.Contains(t, remarks.String(), "lost pod/a")
}

func TestTailEndsWithTheReason(t *testing.T) {
	quiet := &printer{out: io.Discard, remarks: io.Discard, count: 1}
	s := newSession(nil, dispatcherPod("a"))
	s.forward = func(context.Context, *corev1.Pod, int) (io.ReadWriter, error) {
		return nil, apierrors.NewForbidden(corev1.Resource("pods"), "a", errors.New("no"))
	}
	require.ErrorContains(t, s.tail(t.Context(), quiet), "needs an administrator")

	ctx, cancel := context.WithTimeoutCause(t.Context(), time.Millisecond, errTimeIsUp)
	defer cancel()
	require.ErrorContains(t, newSession(nil).tail(ctx, quiet), "0 of 1 events")
}
