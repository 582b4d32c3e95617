package channelcontroller

import (
	"errors"
	"testing"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	. "github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest"
)

var forbidden = apierrors.NewForbidden(corev1.Resource("things"), "x", errors.New("exceeded quota"))

func TestAChannelGetsAServiceAnAddressAndOneStatusWrite(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.Requests()
		f.create(`metadata: {name: x}`)
		assert.Equal(t, []string{
			"create inmemorychannels ns/x", "patch inmemorychannels ns/x", "create services ns/x-kn-channel", "update inmemorychannels/status ns/x",
		}, f.Requests())
		assert.Empty(t, f.EventsSeen())

		imc, service := Get(t, f.imcs, "x"), Get(t, f.Kube.CoreV1().Services("ns"), "x-kn-channel")
		assert.Equal(t, &duckv1.Address{Name: "http", URL: "http://x-kn-channel.ns.svc.cluster.local"}, imc.Status.Address)
		assert.Equal(t, "v1", imc.Annotations["messaging.knative.dev/subscribable"])
		assert.Equal(t, "imc-dispatcher.system.svc.cluster.local", service.Spec.ExternalName)
		assert.Equal(t, "in-memory-channel", service.Labels["messaging.knative.dev/role"])
		assert.True(t, metav1.IsControlledBy(service, imc))
		var types []string
		for _, c := range imc.Status.Conditions {
			assert.True(t, c.IsTrue(), c)
			types = append(types, c.Type)
		}
		assert.Equal(t, []string{
			"Addressable", "ChannelServiceReady", "DeadLetterSinkResolved", "DispatcherReady", "EndpointsReady", "EventPoliciesReady", "Ready", "ServiceReady",
		}, types)
	})
}

func TestSettledChannelsCauseNoRequestEvenFromARestartedController(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.create(`metadata: {name: x}`)
		f.create(scoped)
		f.createChannel(`metadata: {name: c}`)
		// The API server fills in defaults that we did not send.
		Edit(t, f.Kube.CoreV1().Services("ns"), "x-kn-channel", func(s *corev1.Service) { s.Spec.SessionAffinity = corev1.ServiceAffinityNone })
		f.Requests()

		time.Sleep(2 * time.Minute)
		f.stop()
		f.start()
		assert.Empty(t, f.Requests())
	})
}

func TestAForeignServiceIsReportedAndLeftAloneUntilItGoes(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		services := f.Kube.CoreV1().Services("ns")
		foreign := Create(t, services, Parse[corev1.Service](t, `metadata: {name: x-kn-channel}`))
		f.Settle()
		f.create(`{metadata: {name: x}, spec: {subscribers: [{uid: s, subscriberUri: "http://s"}]}}`)

		assert.Contains(t, f.condition("x", "Ready"), "False ChannelServiceFailed: Service ns/x-kn-channel exists and belongs to someone else")
		assert.Nil(t, Get(t, f.imcs, "x").Status.Address)
		assert.EqualValues(t, "False", Get(t, f.imcs, "x").Status.Subscribers[0].Ready)
		assert.Equal(t, foreign, Get(t, services, "x-kn-channel"))
		assert.Equal(t, "False AsExpected: ", f.Condition("ChannelControllerDegraded"))

		Delete(t, services, "x-kn-channel")
		f.Settle()
		assert.Equal(t, isTrue, f.condition("x", "Ready"))
	})
}

func TestAChannelThatIsTakenOverKeepsItsDispatcherUntilOursServesIt(t *testing.T) {
	const knative = "imc-dispatcher.knative-eventing.svc.cluster.local"
	for name, fault := range map[string]func(*podstatus.Report) error{
		"silent":      silent,
		"not loaded":  func(r *podstatus.Report) error { r.Channels = nil; return nil },
		"unreachable": func(r *podstatus.Report) error { r.ServiceError = "connection refused"; return nil },
	} {
		t.Run(name, func(t *testing.T) {
			run(t, func(t *testing.T, f *fixture) {
				f.stop()
				services := f.Kube.CoreV1().Services("ns")
				service := desiredService(Create(t, f.imcs, Parse[messagingv1.InMemoryChannel](t, `metadata: {name: x}`)), knative)
				service.Labels = map[string]string{"messaging.knative.dev/role": "in-memory-channel"}
				Create(t, services, service)
				f.setFault("a", fault)
				f.start()

				time.Sleep(time.Minute)
				assert.Equal(t, knative, Get(t, services, service.Name).Spec.ExternalName)
				assert.Contains(t, f.condition("x", "ChannelServiceReady"), "Unknown TakingOver: the channel's Service leads to "+knative)
				assert.NotNil(t, Get(t, f.imcs, "x").Status.Address)

				f.setFault("a", nil)
				time.Sleep(time.Minute)
				assert.Equal(t, "imc-dispatcher.system.svc.cluster.local", Get(t, services, service.Name).Spec.ExternalName)
				assert.Equal(t, isTrue, f.condition("x", "Ready"))
			})
		})
	}
}

func TestOneChannelWhoseServiceIsRefusedLeavesTheOthersReady(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.Refuse("create services ns/bad", forbidden)
		f.create(`metadata: {name: bad}`)
		f.create(`metadata: {name: good}`)
		assert.Contains(t, f.condition("bad", "ChannelServiceReady"), "exceeded quota")
		assert.Equal(t, isTrue, f.condition("good", "Ready"))
		assert.Equal(t, "False AsExpected: ", f.Condition("ChannelControllerDegraded"))

		f.Refuse("", nil)
		time.Sleep(time.Minute)
		assert.Equal(t, isTrue, f.condition("bad", "Ready"))
	})
}

func TestNotBeingAllowedToWriteStatusDegradesTheController(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.Refuse("update inmemorychannels/status", forbidden)
		f.create(`metadata: {name: x}`)
		assert.Contains(t, f.Condition("ChannelControllerDegraded"), "True SyncError: InMemoryChannel ns/x: write status")
	})
}

func TestANameThatIsNoServiceNameStillGetsAnAddress(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.create(`metadata: {name: a.b}`)
		assert.Equal(t, isTrue, f.condition("a.b", "Ready"))
		assert.Regexp(t, `^http://a-b[0-9a-f]{32}-kn-channel\.ns\.svc`, Get(t, f.imcs, "a.b").Status.Address.URL)
	})
}

func TestEndpointsAreReadyOnlyWhileOneOfThemIs(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.create(`metadata: {name: x}`)
		slices := f.Kube.DiscoveryV1().EndpointSlices("system")
		Edit(t, slices, dispatcher, func(s *discoveryv1.EndpointSlice) { s.Endpoints[0].Conditions.Ready = new(false) })
		f.Settle()
		assert.Contains(t, f.condition("x", "EndpointsReady"), "False DispatcherEndpointsNotReady")
		assert.Contains(t, f.condition("x", "Ready"), "False")

		Delete(t, slices, dispatcher)
		f.Settle()
		assert.Contains(t, f.condition("x", "EndpointsReady"), "False DispatcherEndpointsDoesNotExist")
	})
}

func TestTheDispatcherCountsTowardsReady(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.create(`metadata: {name: x}`)
		EditStatus(t, f.Kube.CoreV1().Pods("system"), "a", func(p *corev1.Pod) {
			p.Status.Conditions = nil
			p.Status.ContainerStatuses = []corev1.ContainerStatus{{State: corev1.ContainerState{Terminated: &corev1.ContainerStateTerminated{ExitCode: 137, Reason: "OOMKilled"}}}}
		})
		f.Settle()
		assert.Equal(t, "False DispatcherDeploymentFalse: no pod of the Deployment system/imc-dispatcher is ready: pod a: exited with code 137 (OOMKilled)",
			f.condition("x", "Ready"))
	})
}

func TestASubscriberIsReadyOnlyWhenEveryReadyReplicaHasItAndTheServiceAnswers(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		ready := func() string { return string(Get(t, f.imcs, "x").Status.Subscribers[0].Ready) }
		f.setFault("unready", silent)
		f.addPod("system", "unready", corev1.ConditionFalse)
		f.setFault("a", func(r *podstatus.Report) error {
			r.ServiceError = "does not answer yet"
			return nil
		})
		f.create(`{metadata: {name: x}, spec: {subscribers: [{uid: s, generation: 3, subscriberUri: "http://s"}]}}`)
		assert.Equal(t, "Unknown", ready())
		assert.Contains(t, f.condition("x", "Ready"), "Unknown DispatcherServiceNotAnswering")

		f.setFault("a", nil)
		assert.Equal(t, []duckv1.SubscriberStatus{{UID: "s", ObservedGeneration: 3, Ready: "True"}}, Get(t, f.imcs, "x").Status.Subscribers)

		for _, fault := range []func(*podstatus.Report) error{
			silent,
			func(r *podstatus.Report) error { r.Channels[0].Generation--; return nil },
			func(r *podstatus.Report) error { r.Channels[0].UID = "an earlier x"; return nil },
		} {
			f.setFault("b", fault)
			f.addPod("system", "b", corev1.ConditionTrue)
			assert.Equal(t, "Unknown", ready())
			f.setFault("b", nil)
			assert.Equal(t, "True", ready())
			Delete(t, f.Kube.CoreV1().Pods("system"), "b")
		}
	})
}

func TestARejectedEntryMarksOnlyThatSubscriber(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.create(`{metadata: {name: x}, spec: {subscribers: [{uid: good, subscriberUri: "http://s"}, {uid: bad, subscriberUri: "http://s"}]}}`)
		f.setFault("a", func(r *podstatus.Report) error {
			r.Channels[0].Rejected = map[int]string{1: "why"}
			return nil
		})
		assert.Equal(t, []duckv1.SubscriberStatus{{UID: "good", Ready: "True"}, {UID: "bad", Ready: "False", Message: "why"}}, Get(t, f.imcs, "x").Status.Subscribers)
		assert.Equal(t, isTrue, f.condition("x", "Ready"))
	})
}

func TestTheDeadLetterSinkIsResolvedOnceItExistsAndHoldsUpNoSubscriber(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.create(`{metadata: {name: x}, spec: {subscribers: [{uid: s, subscriberUri: "http://s"}],
			delivery: {deadLetterSink: {ref: {apiVersion: v1, kind: Service, name: dead}}}}}`)
		assert.Contains(t, f.condition("x", "Ready"), "False DeadLetterSinkResolveFailed: spec.delivery.deadLetterSink: Service ns/dead: it does not exist")
		assert.EqualValues(t, "True", Get(t, f.imcs, "x").Status.Subscribers[0].Ready)

		Create(t, f.Kube.CoreV1().Services("ns"), Parse[corev1.Service](t, `metadata: {name: dead}`))
		f.Settle()
		assert.Equal(t, isTrue, f.condition("x", "Ready"))
		assert.Equal(t, "http://dead.ns.svc.cluster.local", Get(t, f.imcs, "x").Status.DeadLetterSinkURI)
	})
}

func TestWhatNoSchemaChecksIsReportedByName(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.create(`{metadata: {name: delay}, spec: {delivery: {backoffDelay: 3s}}}`)
		f.create(`metadata: {name: scope, annotations: {eventing.knative.dev/scope: galaxy}}`)
		f.create(`metadata: {name: mode, annotations: {messaging.knative.dev/async-handler: "yes"}}`)

		assert.Contains(t, f.condition("delay", "Ready"), `False InvalidSpec: spec.delivery.backoffDelay is "3s"`)
		assert.Contains(t, f.condition("scope", "Ready"), "False InvalidSpec: annotation eventing.knative.dev/scope is \"galaxy\"; set it to cluster or namespace")
		assert.Equal(t, isTrue, f.condition("mode", "Ready"))
		assert.Contains(t, f.condition("mode", "FieldsSupported"), `async-handler is "yes", so the channel is synchronous`)
	})
}

func TestUnmanagedChangesNothingAndRemovedTakesTheOperandsDown(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.create(scoped)
		f.SetState(operatorv1.Unmanaged)
		f.Requests()
		f.create(`metadata: {name: late}`)
		require.Equal(t, []string{"create inmemorychannels ns/late"}, f.Requests())

		f.SetState(operatorv1.Removed)
		assert.Zero(t, f.parts())
		assert.False(t, Exists(t, f.Kube.CoreV1().Services("ns"), "scoped-kn-channel"))
		assert.Contains(t, f.condition("scoped", "Ready"), "False Removed")

		f.SetState(operatorv1.Managed)
		assert.Equal(t, 5, f.parts())
		assert.Equal(t, isTrue, f.condition("late", "Ready"))
	})
}

func setAnnotation(key, value string) func(*messagingv1.InMemoryChannel) {
	return func(imc *messagingv1.InMemoryChannel) { imc.Annotations[key] = value }
}
