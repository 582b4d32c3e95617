package subscriptioncontroller

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"sync"
	"testing"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	clienttesting "k8s.io/client-go/testing"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/generated/clientset/versioned/fake"
	messagingclient "github.com/millrace-dev/millrace/pkg/generated/clientset/versioned/typed/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	. "github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest"
)

const (
	isTrue  = "True : "
	toIMC   = `channel: {apiVersion: messaging.knative.dev/v1, kind: InMemoryChannel, name: c}, `
	toURI   = `subscriber: {uri: "http://sink"}`
	toSink  = `subscriber: {ref: {apiVersion: v1, kind: Service, name: sink}}`
	theSink = `{metadata: {name: sink}, spec: {ports: [{port: 80}]}}`
)

type fixture struct {
	*Fake

	imcs messagingclient.InMemoryChannelInterface
	subs messagingclient.SubscriptionInterface
	stop func()
}

func run(t *testing.T, test func(*testing.T, *fixture)) {
	t.Helper()
	Test(t, func(t *testing.T, fake *Fake) {
		fake.InstallCRDs()
		messaging := fake.Millrace.MessagingV1()
		test(t, &fixture{fake, messaging.InMemoryChannels("ns"), messaging.Subscriptions("ns"), fake.Start(New)})
	})
}

func (f *fixture) createChannel(spec string) {
	Create(f.T, f.imcs, Parse[messagingv1.InMemoryChannel](f.T, `{metadata: {name: c}, spec: {`+spec+`}}`))
	f.Settle()
}

func subscription(t *testing.T, name, spec string) *messagingv1.Subscription {
	t.Helper()
	return Parse[messagingv1.Subscription](t, `{metadata: {name: `+name+`}, spec: {`+spec+`}}`)
}

func (f *fixture) subscribe(name, spec string) {
	Create(f.T, f.subs, subscription(f.T, name, spec))
	f.Settle()
}

func (f *fixture) entries() []duckv1.SubscriberSpec { return Get(f.T, f.imcs, "c").Spec.Subscribers }

// load does the channel controller's part.
func (f *fixture) load(ready corev1.ConditionStatus, message string) {
	EditStatus(f.T, f.imcs, "c", func(imc *messagingv1.InMemoryChannel) {
		imc.Status.ObservedGeneration, imc.Status.Subscribers = imc.Generation, nil
		for _, entry := range imc.Spec.Subscribers {
			imc.Status.Subscribers = append(imc.Status.Subscribers,
				duckv1.SubscriberStatus{UID: entry.UID, ObservedGeneration: entry.Generation, Ready: ready, Message: message})
		}
	})
	f.Settle()
}

func (f *fixture) ready() string {
	f.T.Helper()
	return Describe(Get(f.T, f.subs, "s").Status.Status, "Ready")
}

func TestASubscriptionIsReadyOnlyOnceItsChannelHasLoadedIt(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.subscribe("s", toIMC+toURI+`, reply: {uri: "http://reply"}`)
		assert.Contains(t, f.ready(), "Unknown ChannelReferenceFailed: spec.channel: InMemoryChannel c does not exist")

		f.createChannel("")
		uid := Get(t, f.subs, "s").UID
		assert.Equal(t, []duckv1.SubscriberSpec{{Name: "s", UID: uid, Generation: 1, SubscriberURI: "http://sink", ReplyURI: "http://reply"}}, f.entries())
		assert.Contains(t, f.ready(), "Unknown SubscriptionNotMarkedReadyByChannel")

		f.load("False", "why")
		assert.Equal(t, "False SubscriptionNotMarkedReadyByChannel: why", f.ready())
		f.load("True", "")
		assert.Equal(t, isTrue, f.ready())

		Edit(t, f.subs, "s", func(s *messagingv1.Subscription) { s.Spec.Reply = nil })
		f.Settle()
		assert.Contains(t, f.ready(), "Unknown", "the channel has only the generation before")
		f.load("True", "")

		f.Requests()
		time.Sleep(time.Hour)
		f.stop()
		f.Start(New)
		assert.Empty(t, f.Requests())
		assert.Empty(t, f.EventsSeen())
	})
}

func TestBehindABacklogAFirstStatusThatOnlyWaitsIsWrittenLater(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		const crowd = 300
		withStatus := func() (count int) {
			for i := range crowd {
				count += min(1, len(Get(t, f.subs, fmt.Sprint("s", i)).Status.Conditions))
			}
			return count
		}
		f.stop()
		for i := range crowd {
			Create(t, f.subs, subscription(t, fmt.Sprint("s", i), toIMC+toURI))
		}
		f.Start(New)
		assert.Less(t, withStatus(), crowd/2)
		time.Sleep(30 * time.Second)
		assert.Equal(t, crowd, withStatus())
	})
}

func TestAnotherSubscriptionsChangeLeavesAReadyOneUntouched(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.createChannel("")
		f.subscribe("first", toIMC+toURI)
		f.load("True", "")
		before := Get(t, f.subs, "first")
		f.subscribe("second", toIMC+toURI)
		assert.Equal(t, before, Get(t, f.subs, "first"))
	})
}

func TestAfterConcurrentCreatesAndDeletesTheListEqualsTheLiveSubscriptions(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.createChannel("")
		r := rand.New(rand.NewPCG(9, 10))
		var clients sync.WaitGroup
		for i := range 100 {
			name, pause := fmt.Sprint("s", i), time.Duration(r.IntN(3))*time.Millisecond
			clients.Go(func() {
				time.Sleep(pause)
				Create(t, f.subs, subscription(t, name, toIMC+toURI))
				if time.Sleep(pause); i%2 == 0 {
					Delete(t, f.subs, name)
				}
			})
		}
		clients.Wait()
		f.Settle()

		live, err := f.subs.List(t.Context(), metav1.ListOptions{})
		require.NoError(t, err)
		var want, got []types.UID
		for _, s := range live.Items {
			want = append(want, s.UID)
		}
		for _, entry := range f.entries() {
			got = append(got, entry.UID)
		}
		assert.Len(t, want, 50)
		assert.ElementsMatch(t, want, got)
	})
}

func TestAnEntryThatTheAPIRefusesHoldsUpNoOtherAndNoDeletion(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.Millrace.(*fake.Clientset).PrependReactor("patch", "inmemorychannels", func(action clienttesting.Action) (bool, runtime.Object, error) {
			return bytes.Contains(action.(clienttesting.PatchAction).GetPatch(), []byte("huge")), nil, apierrors.NewRequestEntityTooLargeError("limit")
		})
		f.createChannel("")
		f.subscribe("old", toIMC+toURI)
		f.subscribe("s", toIMC+`subscriber: {uri: "http://huge"}`)
		f.subscribe("z", toIMC+toURI)
		Delete(t, f.subs, "old")
		f.Settle()

		assert.Contains(t, f.ready(), "False PhysicalChannelSyncFailed: Request entity too large")
		assert.False(t, Exists(t, f.subs, "old"))
		require.Len(t, f.entries(), 1)
		assert.Equal(t, "z", f.entries()[0].Name)
	})
}

func TestAnEntryWithoutASubscriptionIsRemovedUnlessItHasNoUID(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.createChannel(`subscribers: [{uid: stray, subscriberUri: "http://stray"}, {subscriberUri: "http://inline"}]`)
		assert.Equal(t, []duckv1.SubscriberSpec{{SubscriberURI: "http://inline"}}, f.entries())
	})
}

func TestPastTheLimitNewSubscriptionsWaitAndTheOthersStay(t *testing.T) {
	var claims []claim
	for i := range maxSubscribers + 1 {
		uid := types.UID(fmt.Sprint(i))
		claims = append(claims, claim{uid, &duckv1.SubscriberSpec{UID: uid}})
	}
	last := *claims[maxSubscribers].entry
	list := planList([]duckv1.SubscriberSpec{last}, claims)
	assert.Len(t, list, maxSubscribers)
	assert.Equal(t, last, list[0])
}

func TestASubscriptionsDeliveryReplacesTheChannelsExceptForItsDeadLetterSink(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.createChannel(`delivery: {retry: 3, backoffDelay: PT1S, format: json, deadLetterSink: {uri: "http://channel"}}`)
		f.subscribe("a", toIMC+toURI)
		f.subscribe("b", toIMC+toURI+`, delivery: {timeout: PT2S}`)
		f.subscribe("c", toIMC+toURI+`, delivery: {deadLetterSink: {uri: "http://own"}}`)
		for i, want := range []string{
			`{retry: 3, backoffDelay: PT1S, format: json, deadLetterSink: {uri: "http://channel"}}`,
			`{timeout: PT2S, deadLetterSink: {uri: "http://channel"}}`,
			`{deadLetterSink: {uri: "http://own"}}`,
		} {
			assert.Equal(t, Parse[duckv1.DeliverySpec](t, want), f.entries()[i].Delivery)
		}

		Edit(t, f.imcs, "c", func(imc *messagingv1.InMemoryChannel) { imc.Spec.Delivery = nil })
		f.Settle()
		assert.Nil(t, f.entries()[0].Delivery)
	})
}

func TestASubscriberThatStopsResolvingLosesItsURIAndReadyButNotItsEvents(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		services := f.Kube.CoreV1().Services("ns")
		Create(t, services, Parse[corev1.Service](t, theSink))
		f.createChannel("")
		f.subscribe("s", toIMC+toSink)
		f.load("True", "")
		require.Equal(t, isTrue, f.ready())

		Delete(t, services, "sink")
		f.Settle()
		assert.Contains(t, f.ready(), "False SubscriberResolveFailed: spec.subscriber: Service ns/sink: it does not exist")
		assert.Empty(t, Get(t, f.subs, "s").Status.PhysicalSubscription.SubscriberURI)
		assert.Len(t, f.entries(), 1)
		assert.Len(t, f.EventsSeen(), 1)

		Create(t, services, Parse[corev1.Service](t, `{metadata: {name: sink}, spec: {ports: [{port: 8080}]}}`))
		f.Settle()
		assert.Equal(t, "http://sink.ns.svc.cluster.local:8080", f.entries()[0].SubscriberURI)
		assert.Contains(t, f.ready(), "Unknown", "the channel has only the old address")
		f.load("True", "")
		assert.Equal(t, isTrue, f.ready())
	})
}

func TestWhatCannotBeServedIsNamedAndGetsNoEntry(t *testing.T) {
	const missing = `{ref: {apiVersion: v1, kind: Service, name: missing}}`
	for want, spec := range map[string]string{
		`False InvalidSpec: spec.delivery.backoffDelay is "3s"`: toIMC + toURI + `, delivery: {backoffDelay: 3s}`,
		"False InvalidSpec: spec.subscriber":                    toIMC + `subscriber: {}`,
		"False ReplyResolveFailed: spec.reply":                  toIMC + toURI + `, reply: ` + missing,
		"False DeadLetterSinkResolveFailed: spec.delivery":      toIMC + toURI + `, delivery: {deadLetterSink: ` + missing + `}`,
		"False Unsupported: spec.channel.namespace":             `channel: {apiVersion: messaging.knative.dev/v1, kind: InMemoryChannel, name: c, namespace: other}, ` + toURI,
	} {
		run(t, func(t *testing.T, f *fixture) {
			f.createChannel("")
			f.subscribe("s", spec)
			assert.Contains(t, f.ready(), want)
			assert.Empty(t, f.entries())
		})
	}
}

func TestAnAudienceIsServedWithAWarningThatNamesIt(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.createChannel("")
		f.subscribe("s", toIMC+`subscriber: {uri: "http://sink", audience: a}`)
		f.load("True", "")
		assert.Equal(t, isTrue, f.ready())
		assert.Contains(t, Describe(Get(t, f.subs, "s").Status.Status, "FieldsSupported"), "False Unsupported: spec.subscriber.audience")
	})
}

func TestDeletionFinishesInAnyStateOfTheChannelAndLeavesNoEntry(t *testing.T) {
	for name, disturb := range map[string]func(*fixture){
		"not ready": func(*fixture) {},
		"gone":      func(f *fixture) { Delete(f.T, f.imcs, "c") },
		"its dead-letter sink does not resolve": func(f *fixture) {
			Edit(f.T, f.imcs, "c", func(imc *messagingv1.InMemoryChannel) {
				imc.Spec.Delivery = Parse[duckv1.DeliverySpec](f.T, `deadLetterSink: {ref: {apiVersion: v1, kind: Service, name: missing}}`)
			})
		},
		"the Channel in front is gone":       func(f *fixture) { Delete(f.T, f.Millrace.MessagingV1().Channels("ns"), "c") },
		"the Channel in front has no status": func(f *fixture) { f.setBacking(nil) },
	} {
		run(t, func(t *testing.T, f *fixture) {
			front := Create(t, f.Millrace.MessagingV1().Channels("ns"), Parse[messagingv1.Channel](t, `metadata: {name: c}`))
			Create(t, f.imcs, &messagingv1.InMemoryChannel{ObjectMeta: metav1.ObjectMeta{
				Name: "c", OwnerReferences: []metav1.OwnerReference{*metav1.NewControllerRef(front, kinds.Channel.GroupVersionKind())},
			}})
			f.setBacking(&duckv1.Reference{APIVersion: "messaging.knative.dev/v1", Kind: "InMemoryChannel", Name: "c"})
			f.subscribe("s", `channel: {apiVersion: messaging.knative.dev/v1, kind: Channel, name: c}, `+toURI)
			require.Len(t, f.entries(), 1)

			disturb(f)
			f.Settle()
			Delete(t, f.subs, "s")
			f.Settle()
			assert.False(t, Exists(t, f.subs, "s"), name)
			if Exists(t, f.imcs, "c") {
				assert.Empty(t, f.entries(), name)
			}
		})
	}
}

func (f *fixture) setBacking(ref *duckv1.Reference) {
	EditStatus(f.T, f.Millrace.MessagingV1().Channels("ns"), "c", func(c *messagingv1.Channel) { c.Status.Channel = ref })
}

func TestAnyKindWithSubscribersIsAChannelAndKeepsItsOtherFields(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		topics := f.Foreign("topics", "ns")
		Create(t, topics, Parse[unstructured.Unstructured](t, `{apiVersion: example.com/v1, kind: Topic, metadata: {name: t}, spec: {partitions: 3}}`))
		f.Refuse("patch topics", apierrors.NewForbidden(ForeignVersion.WithResource("topics").GroupResource(), "t", errors.New("no")))
		f.subscribe("s", `channel: {apiVersion: example.com/v1, kind: Topic, name: t}, `+toURI)
		assert.Regexp(t, "False PhysicalChannelSyncFailed: .*duck.knative.dev/channelable=true", f.ready())

		f.Refuse("", nil)
		time.Sleep(time.Minute)
		entries, _, _ := unstructured.NestedSlice(Get(t, topics, "t").Object, "spec", "subscribers")
		require.Len(t, entries, 1)
		EditStatus(t, topics, "t", func(topic *unstructured.Unstructured) {
			topic.Object["status"] = *Parse[map[string]any](t, fmt.Sprintf(`subscribers: [{uid: %s, observedGeneration: 1, ready: "True"}]`, Get(t, f.subs, "s").UID))
		})
		f.Settle()
		assert.Equal(t, isTrue, f.ready())

		Delete(t, f.subs, "s")
		f.Settle()
		assert.Equal(t, map[string]any{"partitions": int64(3)}, Get(t, topics, "t").Object["spec"])
		assert.False(t, Exists(t, f.subs, "s"))
	})
}

func TestRemovedReleasesOnlyOurFinalizerAndManagedPutsItBack(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.createChannel("")
		f.subscribe("s", toIMC+toURI)
		Edit(t, f.subs, "s", func(s *messagingv1.Subscription) { s.Finalizers = append(s.Finalizers, "example.com/other") })

		f.SetState(operatorv1.Removed)
		assert.Equal(t, []string{"example.com/other"}, Get(t, f.subs, "s").Finalizers)
		assert.Contains(t, f.ready(), "False Removed")
		f.SetState(operatorv1.Managed)
		assert.Contains(t, Get(t, f.subs, "s").Finalizers, finalizer)
	})
}
