package brokercontroller

import (
	"encoding/hex"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	eventingv1 "github.com/millrace-dev/millrace/pkg/apis/eventing/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/brokerapi"
	. "github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest"
)

func TestNothingIsReadyUntilEveryPodHasLoadedItAndWhatIsLoadedStaysReady(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.freeze(true)
		f.addBroker(`{}`)
		f.addTrigger("first", toURI)
		assert.Contains(t, f.brokerReady(), "Unknown ChannelNotLoaded: pod system/b")
		assert.Contains(t, f.ofTrigger("first", "Ready"), "Unknown")
		f.freeze(false)

		f.freeze(true)
		f.addTrigger("second", toURI)
		assert.Contains(t, f.ofTrigger("second", "Ready"), "Unknown NotSubscribed")
		assert.Equal(t, []string{isTrue, isTrue}, []string{f.brokerReady(), f.ofTrigger("first", "Ready")})

		f.editBroker(func(b *eventingv1.Broker) { b.Spec.Delivery.Retry = new(int32(1)) })
		assert.Contains(t, f.brokerReady(), "Unknown ChannelNotLoaded")
		assert.Contains(t, f.ofTrigger("first", subscriptionReady), "Unknown")
		f.freeze(false)
		assert.Equal(t, []string{isTrue, isTrue}, []string{f.ofTrigger("first", "Ready"), f.ofTrigger("second", "Ready")})
	})
}

func TestAPodsRejectionStaysWithItsTriggerWhileThePodLagsAndTheIndexesMove(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.mu.Lock()
		f.rejected = "denied"
		f.mu.Unlock()
		f.addBroker(`{}`)
		for _, name := range []string{"before", "denied", "after"} {
			f.addTrigger(name, toURI)
		}
		f.freeze(true)
		Delete(t, f.triggers, "before")
		f.Settle()
		assert.Equal(t, "False NotSubscribed: subscriber: the address is denied", f.ofTrigger("denied", "Ready"))
		assert.Equal(t, isTrue, f.ofTrigger("after", "Ready"))
		assert.Len(t, f.routed(), 2)
	})
}

func TestAnInvalidFilterIsNamedByItsPathAndHoldsUpNoOtherTrigger(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.addBroker(`{}`)
		f.addTrigger("t", toURI)
		f.editTrigger("t", toURI+`, filters: [{exact: {type: a}}, {not: {prefix: {source: ""}}}]`)
		f.addTrigger("other", toURI)
		assert.Contains(t, f.ofTrigger("t", "Ready"), "False InvalidFilter: spec.filters[1].not.prefix.source")
		assert.Nil(t, f.routed()["t"].Entry)
		assert.Equal(t, []string{isTrue, isTrue}, []string{f.brokerReady(), f.ofTrigger("other", "Ready")})
	})
}

func TestDeliveryIsInheritedWholeAndEditsAndRemovalsApplyInPlace(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		const inherited = `{retry: 2, format: json, timeout: PT3S, deadLetterSink: {uri: "http://dead"}}`
		f.addBroker(`{spec: {delivery: ` + inherited + `}}`)
		f.addTrigger("t", toURI)
		id := f.routed()["t"].ID
		inForce := func(want string) {
			t.Helper()
			assert.Equal(t, Parse[duckv1.DeliverySpec](t, want), f.routed()["t"].Entry.Delivery)
			assert.Equal(t, id, f.routed()["t"].ID)
			assert.Equal(t, isTrue, f.ofTrigger("t", "Ready"))
		}
		inForce(inherited)
		assert.Equal(t, "http://dead", Get(t, f.triggers, "t").Status.DeadLetterSinkURI)
		f.editTrigger("t", toURI+`, delivery: {retry: 5, backoffDelay: PT1S}`)
		inForce(`{retry: 5, backoffDelay: PT1S, deadLetterSink: {uri: "http://dead"}}`)
		f.editTrigger("t", toURI)
		inForce(inherited)
		f.editBroker(func(b *eventingv1.Broker) { b.Spec.Delivery = &duckv1.DeliverySpec{Retry: new(int32(0))} })
		inForce(`{retry: 0}`)
		assert.Empty(t, Get(t, f.triggers, "t").Status.DeadLetterSinkURI)
	})
}

func TestABrokersMissingDeadLetterSinkHoldsUpOnlyTheTriggersThatInheritIt(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.addBroker(`{spec: {delivery: {deadLetterSink: {ref: {apiVersion: v1, kind: Service, name: sink}}}}}`)
		f.addTrigger("heir", toURI)
		f.addTrigger("own", toURI+`, delivery: {deadLetterSink: {uri: "http://dead"}}`)
		assert.Contains(t, f.brokerReady(), "False DeadLetterSinkResolveFailed")
		assert.Contains(t, f.ofTrigger("heir", "Ready"), "False DeadLetterSinkResolveFailed: the Broker's spec.delivery.deadLetterSink")
		assert.Equal(t, isTrue, f.ofTrigger("own", "Ready"))
		f.addSink()
		assert.Equal(t, isTrue, f.ofTrigger("heir", "Ready"))
	})
}

func TestWhenASubscriberGoesStoredEventsWaitAndOthersGoWhereTheyLastDid(t *testing.T) {
	for bus, keepsEntry := range map[string]bool{"": true, "bus": false} {
		run(t, func(t *testing.T, f *fixture) {
			f.addBroker(`{metadata: {annotations: {millrace.dev/event-bus: "` + bus + `"}}}`)
			f.addSink()
			f.addTrigger("t", toRef)
			require.NotNil(t, f.routed()["t"].Entry)
			Delete(t, f.Kube.CoreV1().Services("ns"), "sink")
			f.restart()
			assert.Contains(t, f.ofTrigger("t", subscriberResolved), "False SubscriberResolveFailed")
			assert.Empty(t, Get(t, f.triggers, "t").Status.SubscriberURI)
			require.Contains(t, f.routed(), "t")
			assert.Equal(t, keepsEntry, f.routed()["t"].Entry != nil)
		})
	}
}

func (f *fixture) addWidget(status string) {
	f.T.Helper()
	Create(f.T, f.Foreign("widgets", "ns"), Parse[unstructured.Unstructured](f.T, `{apiVersion: example.com/v1, kind: Widget, metadata: {name: w}, status: `+status+`}`))
	f.Settle()
}

func TestARestartWritesNoRouteWhileASubscribersKindIsLoading(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.addWidget(`{address: {url: "http://widget"}}`)
		f.addBroker(`{metadata: {annotations: {millrace.dev/event-bus: bus}}}`)
		f.addTrigger("t", `subscriber: {ref: {apiVersion: example.com/v1, kind: Widget, name: w}}`)
		require.NotNil(t, f.routed()["t"].Entry)
		before := f.route()
		f.stop()
		f.Settle()
		f.start()
		assert.Equal(t, before, f.route())
	})
}

func TestADependencyCountsTowardsReadyAndNotTowardsDelivery(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.addBroker(`{}`)
		trigger := f.newTrigger("t", toURI)
		trigger.Annotations = map[string]string{brokerapi.DependencyAnnotation: `{"apiVersion": "example.com/v1", "kind": "Widget", "name": "w"}`}
		Create(t, f.triggers, trigger)
		f.Settle()
		assert.Contains(t, f.ofTrigger("t", "Ready"), "False DependencyDoesNotExist")
		assert.NotNil(t, f.routed()["t"].Entry)
		for status, want := range map[string]string{
			`{observedGeneration: 7, conditions: [{type: Ready, status: "True"}]}`:                "Unknown GenerationNotEqual",
			`{observedGeneration: 1, conditions: [{type: Ready, status: "False", message: why}]}`: "False DependencyNotReady: .*why",
			`{observedGeneration: 1, conditions: [{type: Ready, status: "True"}]}`:                isTrue,
		} {
			f.addWidget(status)
			assert.Regexp(t, "^"+want, f.ofTrigger("t", "Ready"))
			Delete(t, f.Foreign("widgets", "ns"), "w")
		}
	})
}

func TestWhatATriggerIsServedWithoutIsReported(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.addBroker(`{}`)
		Create(t, f.triggers, Parse[eventingv1.Trigger](t, `{metadata: {name: ref}, spec: {brokerRef: {kind: Broker, name: b}, `+toURI+`}}`))
		trigger := f.newTrigger("t", toURI)
		trigger.Annotations = map[string]string{"millrace.dev/partitions": "many", "kafka.eventing.knative.dev/delivery.order": "ordered"}
		Create(t, f.triggers, trigger)
		f.Settle()
		assert.Contains(t, f.ofTrigger("ref", "Ready"), "False Unsupported: spec.brokerRef")
		assert.Regexp(t, "partitions has no effect.*delivery.order has no effect", f.ofTrigger("t", "FieldsSupported"))
		assert.NotNil(t, f.routed()["t"].Entry)
	})
}

func TestAnotherControllersWordOnAMissingBrokerIsNotOverwritten(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.addTrigger("t", toURI)
		EditStatus(t, f.triggers, "t", func(t *eventingv1.Trigger) {
			t.Status.Conditions = []duckv1.Condition{{Type: brokerReady, Status: "False", Reason: reasons.BrokerDoesNotExist, Message: "theirs"}}
		})
		f.Settle()
		assert.Equal(t, "False BrokerDoesNotExist: theirs", f.ofTrigger("t", brokerReady))
		f.addBroker(`{}`)
		assert.Equal(t, isTrue, f.ofTrigger("t", "Ready"))
	})
}

func TestManyTriggersCostTwoWritesEachAndShareTheRoutesAndOneMoreTouchesNoOther(t *testing.T) {
	const count = 200
	run(t, func(t *testing.T, f *fixture) {
		f.addBroker(`{}`)
		f.Requests()
		for i := range count {
			Create(t, f.triggers, f.newTrigger(fmt.Sprint("t", i), toURI))
			time.Sleep(2 * time.Millisecond)
		}
		f.Settle()
		writes := map[string]int{}
		for _, write := range f.Writes() {
			writes[write[:strings.LastIndex(write, " ")]]++
		}
		assert.Less(t, writes["update dispatcherroutes"], count/4)
		delete(writes, "update dispatcherroutes")
		assert.Equal(t, map[string]int{"create triggers": count, "patch triggers": count, "update triggers/status": count}, writes)
		assert.Equal(t, isTrue, f.ofTrigger(fmt.Sprint("t", count-1), "Ready"))

		f.Requests()
		f.addTrigger("more", toURI)
		assert.ElementsMatch(t, []string{"create triggers ns/more", "patch triggers ns/more", "update dispatcherroutes ns/b-kn-broker", "update triggers/status ns/more"}, f.Writes())
	})
}

func TestATriggerThatDoesNotFitTheRouteKeepsOutNoSmallerOneAndEvictsNone(t *testing.T) {
	random := rand.NewChaCha8([32]byte{1})
	sized := func(id string, size int) row {
		noise := make([]byte, size)
		_, _ = random.Read(noise)
		return rowOf(routes.Subscription{ID: id, Name: hex.EncodeToString(noise)})
	}
	var stored table
	b, old := &eventingv1.Broker{}, sized("b", 500<<10)
	route, rows, err := stored.plan(b, "", []row{old, sized("c", 10), sized("gone", 10)})
	require.NoError(t, err)
	route.UID = "uid"
	stored.set(route, rows)

	small := sized("d", 10)
	_, rows, err = stored.plan(b, "", []row{sized("a", 600<<10), old, sized("c", 700<<10), small})
	require.NoError(t, err)
	var digests []string
	for _, r := range rows {
		digests = append(digests, r.digest)
	}
	assert.Equal(t, []string{old.digest, stored.rows["c"].digest, small.digest}, digests)
}
