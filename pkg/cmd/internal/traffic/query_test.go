package traffic

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/spf13/cobra"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	dynamicfake "k8s.io/client-go/dynamic/fake"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/cmd/internal/common"
	"github.com/millrace-dev/millrace/pkg/cmd/internal/kube"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/tapapi"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

// queryFixture is about subscription/bill, whose dispatcher has the pods a, b and c.
type queryFixture struct {
	query

	out, remarks strings.Builder
	mu           sync.Mutex
	// kept has the events of each pod that serves.
	kept map[string][]tapapi.Event
	// partitions, if set, has those of the Subscription's three that each pod serves, as bits.
	partitions map[string]uint64
	// onChange, if set, plays a pod that is asked to retry or skip.
	onChange func(net.Conn)
}

func newQueryFixture(t *testing.T, channel duckv1.Reference, kept map[string][]tapapi.Event) *queryFixture {
	var pods []runtime.Object
	for _, name := range []string{"a", "b", "c"} {
		pod := dispatcherPod(name)
		pod.Namespace, pod.Labels[names.DispatcherLabel] = "shop", "shop"
		pods = append(pods, pod)
	}
	f := &queryFixture{kept: kept}
	f.query = query{session: *newSession(f.serve, pods...), timeout: 20 * time.Second, out: &f.out, remarks: &f.remarks}
	f.target = kube.Target{Resource: kinds.Subscription, Name: "bill"}
	_, err := f.Millrace.MessagingV1().Subscriptions("shop").Create(t.Context(),
		&messagingv1.Subscription{ObjectMeta: metav1.ObjectMeta{Name: "bill"}, Spec: messagingv1.SubscriptionSpec{Channel: channel}}, metav1.CreateOptions{})
	require.NoError(t, err)
	return f
}

func (f *queryFixture) serve(pod string, conn net.Conn) {
	line, _ := bufio.NewReader(conn).ReadString('\n')
	var request tapapi.Request
	if json.Unmarshal([]byte(strings.TrimPrefix(line, tapapi.RequestGreeting)), &request) != nil {
		return
	}
	if request.Verb != tapapi.List && f.onChange != nil {
		f.onChange(conn)
		return
	}
	f.mu.Lock()
	events, serves := f.kept[pod]
	rest, response := []tapapi.Event{}, tapapi.Response{Serves: serves}
	if f.partitions != nil {
		response.Readers = map[string]podstatus.Partitions{"eventbus/default": {Of: 3, Served: f.partitions[pod]}}
	}
	for _, e := range events {
		if request.State != "" && request.State != e.State || len(request.IDs) > 0 && !slices.Contains(request.IDs, e.ID) {
			rest = append(rest, e)
		} else if response.Count++; response.Count <= request.Limit {
			response.Events = append(response.Events, e)
		}
	}
	if request.Verb != tapapi.List {
		f.kept[pod] = rest
	}
	f.mu.Unlock()
	_ = json.NewEncoder(conn).Encode(response)
}

func channelRef(kind, name string) duckv1.Reference {
	return duckv1.Reference{APIVersion: "messaging.knative.dev/v1", Kind: kind, Name: name}
}

func onTwoBuses(t *testing.T) *queryFixture {
	at := func(second int) time.Time { return time.Date(2026, 1, 2, 3, 4, second, 0, time.UTC) }
	return newQueryFixture(t, channelRef("InMemoryChannel", "stored"), map[string][]tapapi.Event{
		"a": {{ID: "2", State: tapapi.Held, Key: "ada", Time: at(2), Attempts: 9, Answer: "500"}},
		"c": {{ID: "1", State: tapapi.Failed, Time: at(1), Attempts: 1, Answer: "422\t\x1b[2J"}, {ID: "3", State: tapapi.Failed, Time: at(3), Attempts: 1}},
	})
}

func exitCode(err error) int {
	exit, _ := errors.AsType[common.ExitError](err)
	return exit.Code
}

func TestEventsOfBothBusesAreListedByAge(t *testing.T) {
	f := onTwoBuses(t)
	require.NoError(t, f.events(t.Context(), "", 2))
	assert.Equal(t, `ID  STATE   KEY  TIME                  ATTEMPTS  LAST ANSWER
1   failed  -    2026-01-02T03:04:01Z  1         422\t\x1b[2J
2   held    ada  2026-01-02T03:04:02Z  9         500
`, f.out.String())
	assert.Equal(t, "these are the oldest 2 of 3 events; --limit shows more\n", f.remarks.String())

	f = onTwoBuses(t)
	f.state, f.ids = "held", []string{"1"}
	assert.Equal(t, exitNoSuchEvent, exitCode(f.events(t.Context(), kube.JSON, 2)))
	assert.JSONEq(t, `{"count": 0, "events": []}`, f.out.String())
}

func TestAnEventSourcesEventsShowTheirNameAndOrigin(t *testing.T) {
	var out strings.Builder
	q := query{session: session{target: kube.Target{Resource: kinds.EventSource}}, out: &out}
	require.NoError(t, q.printTable([]tapapi.Event{{ID: "1", Part: "orders", Origin: "offset 7"}}))
	assert.Regexp(t, `EVENT NAME .* ORIGIN .*\n1 .* orders .* offset 7`, out.String())
}

func TestTheIDsThatExistAreDealtWithAndTheOthersNamed(t *testing.T) {
	f := onTwoBuses(t)
	f.ids = []string{"1", "2", "9"}
	err := f.resolve(t.Context(), tapapi.Skip, false)
	require.EqualError(t, err, `subscription/bill has no failed or held event with the id "9"`)
	assert.Equal(t, exitNoSuchEvent, exitCode(err))
	assert.Equal(t, "subscription/bill: skipped 2 events\n", f.out.String())
	assert.Empty(t, f.kept["a"])
	assert.Len(t, f.kept["c"], 1)
}

func TestNothingIsChangedWithoutEitherIDsOrAll(t *testing.T) {
	f := onTwoBuses(t)
	require.ErrorContains(t, f.resolve(t.Context(), tapapi.Skip, false), "either --id or --all")
	f.ids = []string{"1"}
	require.ErrorContains(t, f.resolve(t.Context(), tapapi.Skip, true), "either --id or --all")

	f.ids, f.state = nil, "failed"
	require.NoError(t, f.resolve(t.Context(), tapapi.Retry, true))
	assert.Equal(t, "subscription/bill: retrying 2 events\n", f.out.String())
	assert.Len(t, f.kept["a"], 1)
}

func TestAChangeMayTakeMinutesButNotFallSilent(t *testing.T) {
	for want, onChange := range map[string]func(net.Conn){
		"<nil>": func(conn net.Conn) {
			for range 40 {
				time.Sleep(tapapi.Heartbeat)
				fmt.Fprintln(conn)
			}
			fmt.Fprintln(conn, `{"serves": true, "count": 1}`)
		},
		"pod/a gave no answer: it said nothing for 45s": func(conn net.Conn) { _, _ = io.Copy(io.Discard, conn) },
		"pod/a has just stopped serving":                func(conn net.Conn) { fmt.Fprintln(conn, `{}`) },
		"pod/a: the bus is down":                        func(conn net.Conn) { fmt.Fprintln(conn, `{"serves": true, "refusal": "the bus is down"}`) },
	} {
		synctest.Test(t, func(t *testing.T) {
			f := onTwoBuses(t)
			f.ids, f.onChange = []string{"2"}, onChange
			assert.Contains(t, fmt.Sprint(f.resolve(t.Context(), tapapi.Skip, false)), want)
		})
	}
}

func TestAnElectionIsWaitedFor(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newQueryFixture(t, channelRef("InMemoryChannel", "stored"), map[string][]tapapi.Event{})
		require.EqualError(t, f.events(t.Context(), "", 1), "no pod serves subscription/bill now; see: millrace status -n shop subscription/bill")

		time.AfterFunc(7*time.Second, func() {
			f.mu.Lock()
			defer f.mu.Unlock()
			f.kept["b"] = nil
		})
		require.NoError(t, f.events(t.Context(), "", 1))
		assert.Contains(t, f.remarks.String(), "subscription/bill has no failed or held events")
	})
}

func TestNothingIsListedOrChangedUntilEachPartitionHasAnsweredOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := onTwoBuses(t)
		f.partitions = map[string]uint64{"a": 0b001, "c": 0b100}
		require.ErrorContains(t, f.events(t.Context(), "", 9), "no pod serves subscription/bill (eventbus/default, partition 1 of 3) now")
		require.Error(t, f.resolve(t.Context(), tapapi.Skip, true))
		f.partitions = map[string]uint64{"a": 0b011, "c": 0b110}
		require.Error(t, f.events(t.Context(), "", 9), "its events would be counted twice")
		assert.Empty(t, f.out.String())

		f.partitions["a"] = 0b001
		require.NoError(t, f.resolve(t.Context(), tapapi.Skip, true))
		assert.Equal(t, "subscription/bill: skipped 3 events\n", f.out.String())
	})
}

func TestAPartitionThatMovesDuringAChangeIsReported(t *testing.T) {
	f := onTwoBuses(t)
	f.ids, f.partitions = []string{"2"}, map[string]uint64{"a": 0b011, "c": 0b100}
	f.onChange = func(conn net.Conn) {
		fmt.Fprintln(conn, `{"serves": true, "readers": {"eventbus/default": {"of": 3, "served": 1}}}`)
	}
	require.ErrorContains(t, f.resolve(t.Context(), tapapi.Skip, false), "pod/a has just stopped serving")
}

func TestAPodWithTheEarlierSpecIsListedFromButDoesNotRetry(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		failed := []tapapi.Event{{ID: "1", State: tapapi.Failed}}
		f := newQueryFixture(t, duckv1.Reference{}, map[string][]tapapi.Event{"old": failed})
		source := &unstructured.Unstructured{Object: map[string]any{"metadata": map[string]any{"namespace": "shop", "name": "in"}}}
		source.SetGroupVersionKind(kinds.EventSource.GroupVersionKind())
		f.target, f.Dynamic = kube.Target{Resource: kinds.EventSource, Name: "in"}, dynamicfake.NewSimpleDynamicClient(runtime.NewScheme(), source)
		for name, deleted := range map[string]*metav1.Time{"old": new(metav1.Now()), "new": nil} {
			pod := dispatcherPod(name)
			pod.Namespace, pod.Labels, pod.DeletionTimestamp = "shop", names.ArgoSelector("eventsource", "in"), deleted
			_, err := f.Kube.CoreV1().Pods("shop").Create(t.Context(), pod, metav1.CreateOptions{})
			require.NoError(t, err)
		}
		require.NoError(t, f.events(t.Context(), "", 1))

		time.AfterFunc(7*time.Second, func() {
			f.mu.Lock()
			defer f.mu.Unlock()
			f.kept["new"] = failed
		})
		require.NoError(t, f.resolve(t.Context(), tapapi.Retry, true))
		assert.Equal(t, map[string][]tapapi.Event{"old": failed, "new": {}}, f.kept)
	})
}

func TestAQuerySaysWhyItCannotBeMade(t *testing.T) {
	for want, channel := range map[string]duckv1.Reference{
		"inmemorychannel/orders stores no events": channelRef("InMemoryChannel", "orders"),
		"backed by a KafkaChannel":                channelRef("Channel", "kafka"),
		"uses a NatsChannel":                      channelRef("NatsChannel", "stored"),
		"as the role edit allows":                 channelRef("InMemoryChannel", "stored"),
	} {
		f := newQueryFixture(t, channel, nil)
		f.forward = func(context.Context, *corev1.Pod, int) (io.ReadWriter, error) {
			return nil, apierrors.NewForbidden(corev1.Resource("pods"), "a", errors.New("no"))
		}
		assert.ErrorContains(t, f.events(t.Context(), "", 1), want)
	}
}

func TestBadArgumentsOfAQueryAreNamedAndExitWith2(t *testing.T) {
	for args, want := range map[string]string{
		"events channel/c":                    "subscription/NAME, trigger/NAME, sensor/NAME",
		"events sub/s --state done":           "failed or held",
		"events sub/s --limit 0":              "1 to 100000",
		"retry sub/s --all --trigger t":       "--trigger is for a Sensor",
		"retry sensor/s --all --event-name e": "--event-name is for an EventSource",
		"skip sub/s --id=":                    "--id is empty",
		"skip sub/s --all":                    "no millrace local that is running",
	} {
		root := &cobra.Command{SilenceErrors: true, SilenceUsage: true}
		root.AddCommand(NewEventsCommand(), NewRetryCommand(), NewSkipCommand())
		root.SetArgs(append(strings.Fields(args), "--data-dir", t.TempDir()))
		err := root.ExecuteContext(t.Context())
		require.ErrorContains(t, err, want, args)
		assert.Equal(t, exitTrouble, exitCode(err), args)
	}
}
