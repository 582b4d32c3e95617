package channelcontroller

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/argospec"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	. "github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest"
)

// moveSource does what the EventSource's controller and Kubernetes would, and returns the time of the move.
func (f *routed) moveSource(bus string) time.Time {
	source, deployments, now := Get(f.T, f.sources(), "in"), f.Kube.AppsV1().Deployments("ns"), time.Now().UTC().Truncate(time.Second)
	name := argospec.EventSource.DeploymentName(source)
	annotations := map[string]string{names.BusAnnotation: bus, names.MovedAnnotation: now.Format(time.RFC3339)}
	if !Exists(f.T, deployments, name) {
		Create(f.T, deployments, &appsv1.Deployment{ObjectMeta: metav1.ObjectMeta{
			Name: name, Labels: map[string]string{names.ManagedByLabel: names.ManagedByValue},
			OwnerReferences: []metav1.OwnerReference{*metav1.NewControllerRef(source, source.GroupVersionKind())},
		}})
	}
	Edit(f.T, deployments, name, func(d *appsv1.Deployment) { d.Annotations = annotations })
	EditStatus(f.T, deployments, name, func(d *appsv1.Deployment) {
		d.Status.ObservedGeneration = d.Generation
		d.Status.Conditions = []appsv1.DeploymentCondition{{Type: appsv1.DeploymentProgressing, LastUpdateTime: metav1.Now()}}
	})
	time.Sleep(2 * time.Minute)
	return now
}

func TestStoredEventsWaitWhileAnyDestinationsServiceIsGone(t *testing.T) {
	const ref = `{ref: {apiVersion: v1, kind: Service, name: sink}}`
	for _, destinations := range []string{ref, toSink + ", reply: " + ref, toSink + ", delivery: {deadLetterSink: " + ref + "}"} {
		runRouted(t, func(t *testing.T, f *routed) {
			services, service := f.Kube.CoreV1().Services("ns"), `{metadata: {name: sink}, spec: {ports: [{port: 80}]}}`
			Create(t, services, Parse[corev1.Service](t, service))
			f.create(durable)
			f.subscribe(messaging, "InMemoryChannel", "c", destinations)
			entry := f.document().Buses[0].Channels[0].Subscriptions[0].Entry
			require.NotNil(t, entry)
			Edit(t, f.imcs, "c", func(imc *messagingv1.InMemoryChannel) { imc.Spec.Subscribers = []duckv1.SubscriberSpec{*entry} })

			Delete(t, services, "sink")
			f.Settle()
			assert.Equal(t, []string{"one/c Open [s?]"}, f.routes())
			Create(t, services, Parse[corev1.Service](t, service))
			f.Settle()
			assert.Equal(t, []string{"one/c Open [s]"}, f.routes())
		})
	}
}

func TestANewReaderOfAStoreStartsAtItsCreationOrItsEditAlsoIfNoOperatorSawThat(t *testing.T) {
	runRouted(t, func(t *testing.T, f *routed) {
		f.create(durable)
		f.stop()
		made := metav1.NewTime(time.Now().UTC().Truncate(time.Second))
		s := Parse[messagingv1.Subscription](t, `{metadata: {name: s}, spec: {channel: {apiVersion: `+messaging+`, kind: InMemoryChannel, name: c}, subscriber: `+toSink+`}}`)
		s.CreationTimestamp = made
		Create(t, f.Millrace.MessagingV1().Subscriptions("ns"), s)
		Edit(t, f.imcs, "c", func(imc *messagingv1.InMemoryChannel) {
			imc.Spec.Subscribers = []duckv1.SubscriberSpec{{SubscriberURI: "http://by-hand"}}
			imc.ManagedFields = EditedNow("subscribers")
		})
		time.Sleep(time.Minute)
		f.start()

		listed := f.document().Buses[0].Channels[0].Subscriptions
		require.Len(t, listed, 2)
		for _, s := range listed {
			assert.Equal(t, made.Time, s.Start, s.Name)
		}
		f.Requests()
		time.Sleep(time.Minute)
		assert.Empty(t, f.Requests())
	})
}

func TestASourceThatMovesBackIsReadFromThenAndWithoutAnOldReplay(t *testing.T) {
	runRouted(t, func(t *testing.T, f *routed) {
		f.sources().Add("in", `{eventBusName: one}`)
		f.subscribe(argo, "EventSource", "in", toSink)
		replay := func(requested string) routes.Subscription {
			Edit(t, f.Millrace.MessagingV1().Subscriptions("ns"), "s", func(s *messagingv1.Subscription) {
				s.Annotations = map[string]string{kinds.ReplayAnnotation: `{"since": "1999-01-01T00:00:00Z", "requested": "` + requested + `"}`}
			})
			f.Settle()
			return f.document().Buses[0].Sources[0].Subscriptions[0]
		}
		first := replay("2000-01-01T00:00:01Z")
		assert.Zero(t, first.Replayed)

		f.moveSource("two")
		require.Equal(t, []string{"two/in source [s]"}, f.routes())
		back := routes.Origin{Start: f.moveSource("one"), Replayed: first.Replay.Requested}
		require.Equal(t, []string{"one/in source [s]"}, f.routes())
		assert.Equal(t, back, f.document().Buses[0].Sources[0].Subscriptions[0].Origin)
		assert.Equal(t, back, replay("2000-01-01T00:00:02Z").Origin, "a new replay is carried out")
	})
}

func TestFailedOrHeldEventsKeepAFormerStoreOrBusListed(t *testing.T) {
	for _, reader := range []podstatus.Reader{{Failed: podstatus.Unfinished{Count: 1}}, {Held: podstatus.Unfinished{Count: 1}}} {
		for kind, kept := range map[string]string{"InMemoryChannel": "one/in Draining [s]", "EventSource": "one/in source [s]"} {
			runRouted(t, func(t *testing.T, f *routed) {
				f.create(`{metadata: {name: in, annotations: {millrace.dev/event-bus: one}}}`)
				f.sources().Add("in", `{eventBusName: one}`)
				f.subscribe(map[string]string{"InMemoryChannel": messaging, "EventSource": argo}[kind], kind, "in", toSink)
				id := string(Get(t, f.Millrace.MessagingV1().Subscriptions("ns"), "s").UID)
				f.change(func() {
					f.amend = func(bus *podstatus.Bus) {
						bus.Subscriptions[id] = podstatus.Subscription{Reader: reader, Loaded: "any"}
					}
				})

				Edit(t, f.imcs, "in", func(imc *messagingv1.InMemoryChannel) { imc.Annotations[names.BusAnnotation] = "two" })
				f.moveSource("two")
				assert.Contains(t, f.routes(), kept)
				f.change(func() { f.amend = nil })
				assert.NotContains(t, f.routes(), kept)
			})
		}
	}
}
