package replay

import (
	"os"
	"os/signal"
	"strings"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	eventingv1 "github.com/millrace-dev/millrace/pkg/apis/eventing/v1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/generated/clientset/versioned"
	"github.com/millrace-dev/millrace/pkg/generated/clientset/versioned/fake"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/brokerapi"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/channelapi"
)

// fixture has a Subscription to each sort of channel, named after it. Its clock starts at midnight on 1 January 2000.
type fixture struct {
	t      *testing.T
	client versioned.Interface
}

func run(t *testing.T, test func(*testing.T, fixture)) {
	t.Helper()
	const messaging = "messaging.knative.dev/v1"
	meta := func(name, bus string) metav1.ObjectMeta {
		return metav1.ObjectMeta{Namespace: "ns", Name: name, Annotations: map[string]string{names.BusAnnotation: bus}}
	}
	client := fake.NewSimpleClientset(
		&messagingv1.InMemoryChannel{ObjectMeta: meta("durable", "default")}, &messagingv1.Channel{ObjectMeta: meta("durable", "default")},
		&messagingv1.InMemoryChannel{ObjectMeta: meta("memory", "")}, &messagingv1.Channel{ObjectMeta: meta("memory", "")},
	)
	for name, channel := range map[string]duckv1.Reference{
		"durable":       {APIVersion: messaging, Kind: "InMemoryChannel", Name: "durable"},
		"durable-front": {APIVersion: messaging, Kind: "Channel", Name: "durable"},
		"memory":        {APIVersion: messaging, Kind: "InMemoryChannel", Name: "memory"},
		"memory-front":  {APIVersion: messaging, Kind: "Channel", Name: "memory"},
		"orphan":        {APIVersion: messaging, Kind: "InMemoryChannel", Name: "gone"},
		"foreign":       {APIVersion: messaging, Kind: "KafkaChannel", Name: "durable"},
		"source":        {APIVersion: "argoproj.io/v1alpha1", Kind: "EventSource", Name: "in"},
	} {
		require.NoError(t, client.Tracker().Add(&messagingv1.Subscription{
			ObjectMeta: metav1.ObjectMeta{Namespace: "ns", Name: name, Annotations: map[string]string{"theirs": "kept"}},
			Spec:       messagingv1.SubscriptionSpec{Channel: channel},
		}))
	}
	for name, broker := range map[string]metav1.ObjectMeta{
		"durable": meta("durable", "default"), "memory": meta("memory", ""),
		"kafka": {Namespace: "ns", Name: "kafka", Annotations: map[string]string{brokerapi.ClassAnnotation: brokerapi.KafkaClass}},
	} {
		require.NoError(t, client.Tracker().Add(&eventingv1.Broker{ObjectMeta: broker}))
		require.NoError(t, client.Tracker().Add(&eventingv1.Trigger{ObjectMeta: meta(name, ""), Spec: eventingv1.TriggerSpec{Broker: name}}))
	}
	// The process's first signal handler must not start inside the fake clock's bubble.
	_, stop := signal.NotifyContext(t.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	synctest.Test(t, func(t *testing.T) { test(t, fixture{t, client}) })
}

func (f fixture) replay(args string) (string, error) {
	var out strings.Builder
	cmd := newCommand(func() (versioned.Interface, string, error) { return f.client, "ns", nil })
	cmd.SilenceErrors, cmd.SilenceUsage = true, true
	cmd.SetOut(&out)
	cmd.SetArgs(strings.Fields(args))
	cmd.SetContext(f.t.Context())
	err := cmd.Execute()
	return out.String(), err
}

func (f fixture) get(name string) *messagingv1.Subscription {
	s, err := f.client.MessagingV1().Subscriptions("ns").Get(f.t.Context(), name, metav1.GetOptions{})
	require.NoError(f.t, err)
	return s
}

// later edits the Subscription named durable while the command waits.
func (f fixture) later(edit func(*messagingv1.Subscription)) {
	time.AfterFunc(10*time.Second+time.Millisecond, func() {
		s := f.get("durable")
		edit(s)
		_, err := f.client.MessagingV1().Subscriptions("ns").Update(f.t.Context(), s, metav1.UpdateOptions{})
		assert.NoError(f.t, err)
	})
}

func TestEveryWayToNameASubscriptionAsksForTheSameReplay(t *testing.T) {
	for args, name := range map[string]string{
		"subscription/durable --since 10m":                           "durable",
		"sub durable-front --since=600s":                             "durable-front",
		"Subscription.messaging.knative.dev/source --since 10m":      "source",
		"durable --since-time 2000-01-01T00:50:00+01:00":             "durable",
		"subscriptions.v1.messaging.knative.dev durable --since 10m": "durable",
	} {
		run(t, func(t *testing.T, f fixture) {
			out, err := f.replay(args + " --wait=false")
			require.NoError(t, err, args)
			assert.Equal(t, "subscription.messaging.knative.dev/"+name+" asked to replay from 1999-12-31T23:50:00Z\n", out)
			asked, err := channelapi.ReplayOf(f.get(name))
			require.NoError(t, err)
			assert.Equal(t, []time.Duration{10 * time.Minute, 0}, []time.Duration{time.Since(asked.Since), time.Since(asked.Requested)})
			assert.Equal(t, "kept", f.get(name).Annotations["theirs"])
		})
	}
}

func TestARefusalSaysWhyAndChangesNothing(t *testing.T) {
	run(t, func(t *testing.T, f fixture) {
		for args, want := range map[string]string{
			"sub/memory --since 1m":                                    "inmemorychannel/memory is in memory",
			"sub/memory-front --since 1m":                              "channel/memory is in memory",
			"trigger/memory --since 1m":                                "broker/memory is in memory",
			"trigger/kafka --since 1m":                                 "has the class Kafka",
			"sub/foreign --since 1m":                                   "reads from a KafkaChannel",
			"sub/orphan --since 1m":                                    `"gone" not found`,
			"sub/nobody --since 1m":                                    `"nobody" not found`,
			"channel/durable --since 1m":                               "cannot be replayed",
			"subscriptions.operators.coreos.com/durable --since 1m":    "cannot be replayed",
			"sub/durable sub/source --since 1m":                        "name one Subscription",
			"--since 1m":                                               "name one Subscription",
			"sub/durable":                                              "say how far to go back",
			"sub/durable --since -1m":                                  "a positive --since",
			"sub/durable --since 1m --since-time 1999-01-01T00:00:00Z": "not both",
			"sub/durable --since-time yesterday":                       "RFC 3339",
			"sub/durable --since-time 2001-01-01T00:00:00Z":            "in the future",
		} {
			_, err := f.replay(args)
			require.ErrorContains(t, err, want, args)
		}
		for _, name := range []string{"memory", "memory-front", "foreign", "orphan", "durable"} {
			assert.NotContains(t, f.get(name).Annotations, kinds.ReplayAnnotation)
		}
	})
}

func TestItWaitsUntilThisReplayHasBeenTakenUp(t *testing.T) {
	run(t, func(t *testing.T, f fixture) {
		for range 2 {
			start := time.Now()
			f.later(func(s *messagingv1.Subscription) { s.Status.Annotations = s.Annotations })
			out, err := f.replay("sub/durable --since 1m")
			require.NoError(t, err)
			assert.Contains(t, out, "durable replaying from")
			assert.Greater(t, time.Since(start), 10*time.Second)
		}
	})
}

func TestATriggerIsReplayedAndTheSubscriptionOfItsNameIsNot(t *testing.T) {
	run(t, func(t *testing.T, f fixture) {
		triggers := f.client.EventingV1().Triggers("ns")
		time.AfterFunc(time.Second+time.Millisecond, func() {
			trigger, err := triggers.Get(t.Context(), "durable", metav1.GetOptions{})
			if assert.NoError(t, err) {
				trigger.Status.Annotations = trigger.Annotations
				_, err = triggers.Update(t.Context(), trigger, metav1.UpdateOptions{})
				assert.NoError(t, err)
			}
		})
		out, err := f.replay("trigger/durable --since 10m")
		require.NoError(t, err)
		assert.Equal(t, "trigger.eventing.knative.dev/durable replaying from 1999-12-31T23:50:00Z\n", out)
		assert.NotContains(t, f.get("durable").Annotations, kinds.ReplayAnnotation)
	})
}

func TestAWaitThatCannotEndWellSaysWhy(t *testing.T) {
	for want, edit := range map[string]func(*messagingv1.Subscription){
		"has not been taken up yet: no bus\nIt stays requested": func(s *messagingv1.Subscription) {
			s.Status.Conditions = []duckv1.Condition{{Type: duckv1.ConditionReady, Status: "False", Message: "no bus"}}
		},
		"was withdrawn": func(s *messagingv1.Subscription) { s.Annotations = nil },
		"was deleted":   func(s *messagingv1.Subscription) { s.UID = "successor" },
	} {
		run(t, func(t *testing.T, f fixture) {
			f.later(edit)
			_, err := f.replay("sub/durable --since 1m")
			require.ErrorContains(t, err, want)
		})
	}
}
