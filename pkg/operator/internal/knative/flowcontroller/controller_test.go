package flowcontroller

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	dynamicfake "k8s.io/client-go/dynamic/fake"
	clienttesting "k8s.io/client-go/testing"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	flowsv1 "github.com/millrace-dev/millrace/pkg/apis/flows/v1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/channelapi"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/conditions"
	. "github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/channeltemplate"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/destination"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/operand"
)

const (
	durable = "annotations: {millrace.dev/event-bus: default}"
	isTrue  = "True : "
)

// fixture plays the channel and subscription controllers, and a dispatcher.
type fixture struct {
	*Fake

	imcs          Client[*messagingv1.InMemoryChannel]
	subscriptions Client[*messagingv1.Subscription]
	sequences     Client[*flowsv1.Sequence]
	parallels     Client[*flowsv1.Parallel]
	// reports has, by Subscription, what the dispatcher says of one that is not idle.
	reports sync.Map
}

func run(t *testing.T, test func(*testing.T, *fixture)) {
	t.Helper()
	Test(t, func(t *testing.T, fake *Fake) {
		messaging, flows := fake.Millrace.MessagingV1(), fake.Millrace.FlowsV1()
		f := &fixture{
			Fake: fake, imcs: messaging.InMemoryChannels("ns"), subscriptions: messaging.Subscriptions("ns"),
			sequences: flows.Sequences("ns"), parallels: flows.Parallels("ns"),
		}
		f.InstallCRDs()
		f.Dynamic.(*dynamicfake.FakeDynamicClient).PrependReactor("delete", "inmemorychannels", func(action clienttesting.Action) (bool, runtime.Object, error) {
			return true, nil, f.imcs.Delete(t.Context(), action.(clienttesting.DeleteAction).GetName(), metav1.DeleteOptions{})
		})
		Create(t, f.Kube.CoreV1().Pods("ns"), &corev1.Pod{ObjectMeta: operand.Dispatcher{Namespace: "ns"}.Identity(), Status: corev1.PodStatus{
			Phase: corev1.PodRunning, PodIP: "192.0.2.1", Conditions: []corev1.PodCondition{{Type: corev1.PodReady, Status: corev1.ConditionTrue}},
		}})
		f.FetchReport = f.fetch
		f.Start(New)
		test(t, f)
	})
}

func (f *fixture) fetch(ctx context.Context, _ *corev1.Pod, _ string) (podstatus.Report, error) {
	time.Sleep(time.Second)
	list, err := f.Millrace.MessagingV1().Subscriptions("ns").List(ctx, metav1.ListOptions{})
	if err != nil {
		return podstatus.Report{}, err
	}
	positions := map[string]podstatus.Subscription{}
	for _, s := range list.Items {
		stored, _ := f.reports.Load(s.Name)
		position, _ := stored.(podstatus.Subscription)
		position.Loaded, position.Partitions = "digest", podstatus.OnePartition(0, 1)
		positions[string(s.UID)] = position
	}
	return podstatus.Report{Cursor: "1", Complete: true, Routes: &podstatus.Routes{Buses: map[string]podstatus.Bus{"default": {Subscriptions: positions}}}}, nil
}

func (f *fixture) listSubscriptions() []messagingv1.Subscription {
	list, err := f.Millrace.MessagingV1().Subscriptions("ns").List(f.T.Context(), metav1.ListOptions{})
	require.NoError(f.T, err)
	return list.Items
}

// serve makes every child ready but for some Subscriptions, also those that follow from that.
func (f *fixture) serve(except ...string) {
	ready := func(generation int64) duckv1.Status {
		return duckv1.Status{ObservedGeneration: generation, Conditions: []duckv1.Condition{conditions.True("Ready"), conditions.True(destination.ReferencesResolved)}}
	}
	messaging := f.Millrace.MessagingV1()
	for range 3 {
		f.Settle()
		channels, err := messaging.InMemoryChannels("ns").List(f.T.Context(), metav1.ListOptions{})
		require.NoError(f.T, err)
		for _, channel := range channels.Items {
			EditStatus(f.T, messaging.InMemoryChannels("ns"), channel.Name, func(c *messagingv1.InMemoryChannel) {
				c.Status.Status, c.Status.Address = ready(c.Generation), &duckv1.Address{URL: "http://" + c.Name}
			})
		}
		for _, s := range f.listSubscriptions() {
			if !slices.Contains(except, s.Name) {
				EditStatus(f.T, messaging.Subscriptions("ns"), s.Name, func(s *messagingv1.Subscription) { s.Status.Status = ready(s.Generation) })
			}
		}
	}
	f.Settle()
}

func steps(hosts ...string) (list []flowsv1.SequenceStep) {
	for _, host := range hosts {
		list = append(list, flowsv1.SequenceStep{Destination: duckv1.Destination{URI: "http://" + host}})
	}
	return list
}

func (f *fixture) sequence(metadata string, hosts ...string) {
	s := Parse[flowsv1.Sequence](f.T, "metadata: {name: s, "+metadata+"}")
	s.Spec.Steps = steps(hosts...)
	Create(f.T, f.sequences, s)
}

func (f *fixture) editSequence(edit func(*flowsv1.Sequence)) {
	Edit(f.T, f.sequences, "s", edit)
	f.Settle()
}

func (f *fixture) setSteps(hosts ...string) {
	f.editSequence(func(s *flowsv1.Sequence) { s.Spec.Steps = steps(hosts...) })
}

func (f *fixture) parallel(metadata string) {
	Create(f.T, f.parallels, Parse[flowsv1.Parallel](f.T, `{metadata: {name: p, `+metadata+`},
		spec: {branches: [{filter: {uri: "http://odd"}, subscriber: {uri: "http://a"}}, {subscriber: {uri: "http://b"}}]}}`))
	f.serve()
}

func (f *fixture) editBranches(edit func([]flowsv1.ParallelBranch) []flowsv1.ParallelBranch) {
	Edit(f.T, f.parallels, "p", func(p *flowsv1.Parallel) { p.Spec.Branches = edit(p.Spec.Branches) })
	f.Settle()
}

func (f *fixture) condition(conditionType string) string {
	return Describe(Get(f.T, f.sequences, "s").Status.Status, conditionType)
}

func (f *fixture) replyOf(subscription string) string {
	if reply := Get(f.T, f.subscriptions, subscription).Spec.Reply; reply != nil {
		return reply.Ref.Name
	}
	return ""
}

func (f *fixture) pass(d time.Duration) {
	time.Sleep(d)
	f.Settle()
}

func TestASequenceGetsItsAddressOnceEveryStepIsReadyAndThenRests(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.sequence("", "a", "b")
		f.serve("s-kn-sequence-1")
		s := Get(t, f.sequences, "s")
		assert.Equal(t, "InMemoryChannel", s.Spec.ChannelTemplate.Kind)
		assert.Nil(t, s.Status.Address)
		assert.Contains(t, f.condition("Ready"), "Unknown SubscriptionsNotReady: spec.steps[1], subscription/s-kn-sequence-1")

		f.serve()
		s = Get(t, f.sequences, "s")
		assert.Equal(t, isTrue, f.condition("Ready"))
		assert.Equal(t, "http://s-kn-sequence-0", s.Status.Address.URL)
		assert.True(t, s.Status.SubscriptionStatuses[1].Ready.IsTrue())
		f.Requests()
		f.Start(New)
		f.pass(5 * time.Minute)
		assert.Empty(t, f.Requests())
	})
}

func TestChildrenThatKnativeMadeAreAdoptedAsTheyAre(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.SetState(operatorv1.Unmanaged)
		const imc, service = "apiVersion: messaging.knative.dev/v1, kind: InMemoryChannel", "apiVersion: v1, kind: Service, name: a"
		s := Create(t, f.sequences, Parse[flowsv1.Sequence](t, `{metadata: {name: s}, spec: {channelTemplate: {`+imc+`},
			steps: [{ref: {`+service+`}, delivery: {deadLetterSink: {ref: {`+service+`}}}}]}, status: {address: {url: "http://s-kn-sequence-0"}}}`))
		metadata := fmt.Sprintf(`metadata: {name: s-kn-sequence-0, annotations: {eventing.knative.dev/scope: namespace},
			ownerReferences: [{apiVersion: flows.knative.dev/v1, kind: Sequence, name: s, uid: %s, controller: true}]}`, s.UID)
		Create(t, f.imcs, Parse[messagingv1.InMemoryChannel](t, "{"+metadata+"}"))
		Create(t, f.subscriptions, Parse[messagingv1.Subscription](t, `{`+metadata+`, spec: {channel: {`+imc+`, name: s-kn-sequence-0},
			subscriber: {ref: {`+service+`, namespace: ns}}, delivery: {deadLetterSink: {ref: {`+service+`, namespace: ns}}}}}`))
		f.serve()
		f.Requests()
		f.SetState(operatorv1.Managed)
		assert.Equal(t, []string{"update millraces /cluster", "update sequences/status ns/s"}, f.Writes())
		assert.Equal(t, isTrue, f.condition("Ready"))
	})
}

func TestSomeoneElsesChannelIsReportedAndNeitherChangedNorUsed(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		theirs := Create(t, f.imcs, Parse[messagingv1.InMemoryChannel](t, "metadata: {name: s-kn-sequence-1}"))
		f.sequence(durable, "a", "b")
		f.Settle()
		assert.Contains(t, f.condition("Ready"), "False ChannelsNotReady: inmemorychannel/s-kn-sequence-1: InMemoryChannel ns/s-kn-sequence-1 exists and belongs to someone else")
		assert.Equal(t, theirs, Get(t, f.imcs, theirs.Name))
		assert.Empty(t, f.listSubscriptions())
	})
}

func TestSomeoneElsesSubscriptionIsReportedAndLeftAlone(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		theirs := Create(t, f.subscriptions, Parse[messagingv1.Subscription](t, "metadata: {name: s-kn-sequence-0}"))
		f.sequence("", "a")
		f.serve(theirs.Name)
		assert.Contains(t, f.condition("Ready"), "belongs to someone else")
		assert.Equal(t, theirs, Get(t, f.subscriptions, theirs.Name))
	})
}

func TestATemplateMustNameAChannel(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		Create(t, f.sequences, Parse[flowsv1.Sequence](t, `{metadata: {name: s}, spec: {channelTemplate: {apiVersion: example.com/v1, kind: Widget}, steps: [{uri: "http://a"}]}}`))
		f.Settle()
		assert.Contains(t, f.condition("Ready"), "False ChannelFailure: spec.channelTemplate: Widget is no channel")
		assert.False(t, Exists(t, f.Foreign("widgets", "ns"), "s-kn-sequence-0"))
	})
}

func TestEditsOfTheTemplateAndTheAnnotationsArriveAndLeaveWhatOthersAdded(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		const child = "s-kn-sequence-0"
		f.sequence("", "a")
		f.serve()
		Edit(t, f.subscriptions, child, func(s *messagingv1.Subscription) { s.Annotations = map[string]string{kinds.ReplayAnnotation: "mine"} })
		f.editSequence(func(s *flowsv1.Sequence) {
			s.Annotations = map[string]string{names.BusAnnotation: "default", kinds.PartitionKeyAnnotation: "id"}
			s.Spec.ChannelTemplate.Spec = &runtime.RawExtension{Raw: []byte(`{"delivery": {"retry": 2}}`)}
		})
		assert.Equal(t, "default", channelapi.BusOf(Get(t, f.imcs, child)))
		assert.Equal(t, "id", Get(t, f.subscriptions, child).Annotations[kinds.PartitionKeyAnnotation])
		Edit(t, f.imcs, child, func(c *messagingv1.InMemoryChannel) { c.Spec.Delivery = &duckv1.DeliverySpec{Timeout: "PT1S"} })
		f.Settle()
		assert.Equal(t, &duckv1.DeliverySpec{Retry: new(int32(2))}, Get(t, f.imcs, child).Spec.Delivery)

		f.editSequence(func(s *flowsv1.Sequence) { s.Annotations, s.Spec.ChannelTemplate.Spec = nil, nil })
		assert.Equal(t, map[string]string{channeltemplate.SubscribableAnnotation: "v1"}, Get(t, f.imcs, child).Annotations)
		assert.Nil(t, Get(t, f.imcs, child).Spec.Delivery)
		assert.Equal(t, map[string]string{kinds.ReplayAnnotation: "mine"}, Get(t, f.subscriptions, child).Annotations)
	})
}

func TestANewStepGetsEventsOnlyOnceItIsReady(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.sequence("", "a", "c")
		f.serve()
		f.setSteps("a", "b", "c")
		f.serve("s-kn-sequence-2")
		assert.Equal(t, "s-kn-sequence-1", f.replyOf("s-kn-sequence-0"))
		assert.Contains(t, f.condition("Ready"), "spec.steps[1], subscription/s-kn-sequence-2")
		assert.Equal(t, isTrue, f.condition("Addressable"))

		f.serve()
		assert.Equal(t, "s-kn-sequence-2", f.replyOf("s-kn-sequence-0"))
		assert.Equal(t, "s-kn-sequence-1", f.replyOf("s-kn-sequence-2"))
		assert.Equal(t, isTrue, f.condition("Ready"))
	})
}

func TestRemovedStepsStayUntilTheirEventsHaveDrainedInTurn(t *testing.T) {
	for name, busy := range map[string]podstatus.Subscription{
		"a backlog":      {Backlog: 3},
		"a failed event": {Reader: podstatus.Reader{Failed: podstatus.Unfinished{Count: 1}}},
		"a fault":        {Fault: "the bus is down"},
	} {
		t.Run(name, func(t *testing.T) {
			run(t, func(t *testing.T, f *fixture) {
				f.sequence(durable, "a", "b", "c")
				f.serve()
				f.reports.Store("s-kn-sequence-1", busy)
				f.setSteps("a")
				f.serve()
				f.pass(10 * time.Minute)
				assert.Empty(t, f.replyOf("s-kn-sequence-0"))
				assert.Len(t, f.listSubscriptions(), 3)
				assert.Equal(t, isTrue, f.condition("Ready"))
				assert.Contains(t, f.condition("Drained"), "False Draining: inmemorychannel/s-kn-sequence-1 is left over from an edit")

				f.Requests()
				f.reports.Clear()
				f.pass(3 * channelQuiet)
				assert.Equal(t, []string{
					"delete inmemorychannels ns/s-kn-sequence-1", "delete subscriptions ns/s-kn-sequence-1",
					"delete inmemorychannels ns/s-kn-sequence-2", "delete subscriptions ns/s-kn-sequence-2",
				}, firstDeletes(f.Writes()))
				assert.Equal(t, "Unknown : ", f.condition("Drained"))
			})
		})
	}
}

func firstDeletes(requests []string) (deletes []string) {
	for _, request := range requests {
		if strings.HasPrefix(request, "delete") && !slices.Contains(deletes, request) {
			deletes = append(deletes, request)
		}
	}
	return deletes
}

func TestAnEditedBranchKeepsItsSubscriptionsAndANewOneWaitsUntilItIsReady(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.parallel("")
		before := Get(t, f.subscriptions, "p-kn-parallel-filter-0")
		f.editBranches(func(branches []flowsv1.ParallelBranch) []flowsv1.ParallelBranch {
			branches[0].Filter.URI = "http://even"
			return append(branches, flowsv1.ParallelBranch{Subscriber: duckv1.Destination{URI: "http://c"}})
		})
		f.serve("p-kn-parallel-2")
		after := Get(t, f.subscriptions, before.Name)
		assert.Equal(t, before.UID, after.UID)
		assert.Equal(t, "http://even", after.Spec.Subscriber.URI)
		assert.False(t, Exists(t, f.subscriptions, "p-kn-parallel-filter-2"))

		f.serve()
		status := Get(t, f.parallels, "p").Status
		assert.Equal(t, isTrue, Describe(status.Status, "Ready"))
		assert.Equal(t, "p-kn-parallel-filter-2", status.BranchStatuses[2].FilterSubscriptionStatus.Subscription.Name)
	})
}

func withoutFirst(branches []flowsv1.ParallelBranch) []flowsv1.ParallelBranch { return branches[1:] }

func TestARemovedBranchInMemoryGetsNoMoreEventsAtOnce(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.parallel("")
		f.editBranches(withoutFirst)
		assert.False(t, Exists(t, f.subscriptions, "p-kn-parallel-filter-0"))
		assert.Equal(t, "http://b", Get(t, f.subscriptions, "p-kn-parallel-1").Spec.Subscriber.URI)
		f.pass(channelQuiet)
		assert.Len(t, f.listSubscriptions(), 2)
	})
}

func TestARemovedDurableBranchFinishesTheEventsFromBeforeItsRemovalUnderTraffic(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		const filter = "p-kn-parallel-filter-0"
		f.parallel(durable)
		f.reports.Store(filter, podstatus.Subscription{Backlog: 9, Reader: podstatus.Reader{Behind: time.Now()}})
		f.editBranches(withoutFirst)
		f.pass(10 * time.Minute)
		assert.Len(t, f.listSubscriptions(), 4)

		f.reports.Store(filter, podstatus.Subscription{Backlog: 9, Reader: podstatus.Reader{Behind: time.Now()}})
		f.pass(branchQuiet)
		assert.False(t, Exists(t, f.subscriptions, filter))
	})
}

func TestARemovedBranchWhoseFilterIsGoneKeepsItsBacklog(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		const filter = "p-kn-parallel-filter-0"
		f.parallel(durable)
		EditStatus(t, f.Millrace.MessagingV1().Subscriptions("ns"), filter, func(s *messagingv1.Subscription) { s.Status.Conditions = nil })
		f.reports.Store(filter, podstatus.Subscription{Backlog: 9})
		f.editBranches(withoutFirst)
		f.pass(10 * time.Minute)
		assert.Contains(t, Describe(Get(t, f.parallels, "p").Status.Status, "Drained"), filter+" is of a removed branch, and has a backlog")
	})
}

func TestAnotherKindOfChannelTakesOverOnceReadyAndIsNeverDeletedUnasked(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		const first = "s-topic-kn-sequence-0"
		topics := f.Foreign("topics", "ns")
		f.sequence("", "a")
		f.serve()
		f.editSequence(func(s *flowsv1.Sequence) {
			s.Spec.ChannelTemplate = Parse[messagingv1.ChannelTemplate](t, "{apiVersion: example.com/v1, kind: Topic, spec: {partitions: 3}}")
		})
		f.serve()
		f.pass(2 * channelQuiet)
		assert.Equal(t, "http://s-kn-sequence-0", Get(t, f.sequences, "s").Status.Address.URL)
		assert.True(t, Exists(t, f.imcs, "s-kn-sequence-0"))

		EditStatus(t, topics, first, func(u *unstructured.Unstructured) {
			u.Object["status"] = *Parse[map[string]any](t, `{address: {url: "http://topic"}, conditions: [{type: Ready, status: "True"}]}`)
		})
		f.editSequence(func(s *flowsv1.Sequence) { s.Spec.ChannelTemplate.Spec.Raw = []byte(`{"partitions": 6}`) })
		f.pass(channelQuiet)
		assert.Equal(t, "http://topic", Get(t, f.sequences, "s").Status.Address.URL)
		assert.False(t, Exists(t, f.imcs, "s-kn-sequence-0"))
		assert.Equal(t, map[string]any{"partitions": int64(6)}, Get(t, topics, first).Object["spec"])

		f.editSequence(func(s *flowsv1.Sequence) {
			s.Spec.ChannelTemplate = &messagingv1.ChannelTemplate{APIVersion: "messaging.knative.dev/v1", Kind: "InMemoryChannel"}
		})
		f.serve()
		f.pass(10 * time.Minute)
		assert.Contains(t, f.condition("Drained"), "stays until you delete it")
		Delete(t, topics, first)
		f.Settle()
		assert.False(t, Exists(t, f.subscriptions, first))
	})
}

func TestFlowsInACircleDoNotWaitForEachOthersAddresses(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		Create(t, f.sequences, Parse[flowsv1.Sequence](t, `{metadata: {name: s}, spec: {steps: [{uri: "http://a"}],
			reply: {ref: {apiVersion: flows.knative.dev/v1, kind: Parallel, name: p}}}}`))
		f.serve("s-kn-sequence-0")
		assert.Nil(t, Get(t, f.sequences, "s").Status.Address)
		Create(t, f.parallels, Parse[flowsv1.Parallel](t, `{metadata: {name: p}, spec: {branches: [
			{subscriber: {ref: {apiVersion: flows.knative.dev/v1, kind: Sequence, name: s}}}]}}`))
		f.serve("s-kn-sequence-0", "p-kn-parallel-0")
		assert.NotNil(t, cmp.Or(Get(t, f.sequences, "s").Status.Address, Get(t, f.parallels, "p").Status.Address))
	})
}
