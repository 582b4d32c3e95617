package workloadcontroller

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	corev1 "k8s.io/api/core/v1"

	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
)

func TestDeployedIsTrueOnlyWhileAPodCanPublish(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.objects.Add("x", `{nats: {a: {url: "nats://n", subject: a}, b: {url: "nats://n", subject: b}}}`)
		assert.Equal(t, "False PodsNotReady: no pod is ready: they are starting", f.condition("Deployed"))
		f.finishRollout()

		one, both := map[string]string{"nats/a": "connection refused"}, map[string]string{"nats/a": "connection refused", "nats/b": "timeout"}
		for _, c := range []struct {
			health          *podstatus.Health
			deployed, ready string
		}{
			{&podstatus.Health{Active: true, Faults: one}, isTrue, "False ListenerFailing: nats/a: connection refused"},
			{&podstatus.Health{Active: true, Faults: both}, "False ListenerFailing: nats/a: connection refused; nats/b: timeout", "False ListenerFailing"},
			{&podstatus.Health{Active: true, BusFault: "no leader"}, "False EventBusNotReady: pod pod-1 cannot use the bus: no leader", "False EventBusNotReady"},
			{&podstatus.Health{Active: true, Pending: 1}, "Unknown Waiting", "Unknown"},
			{&podstatus.Health{}, "Unknown Electing", "Unknown"},
			{nil, "Unknown StatusUnreadable: pod pod-1 does not report", "Unknown"},
			{&podstatus.Health{Active: true, BusWarning: "retention cannot change"}, "True Warning: retention cannot change", isTrue},
			{&podstatus.Health{Active: true}, isTrue, isTrue},
		} {
			f.report(c.health)
			assert.True(t, strings.HasPrefix(f.condition("Deployed"), c.deployed), f.condition("Deployed"))
			assert.True(t, strings.HasPrefix(f.condition("Ready"), c.ready), f.condition("Ready"))
		}
		for _, c := range f.objects.Status("x").Conditions {
			assert.Equal(t, corev1.ConditionTrue, c.Status, c.Type)
		}
	})
}

func TestAFailedBindShowsThoughThePodIsNotReady(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.objects.Add("x", webhook)
		f.addPod(corev1.ConditionFalse, podstatus.Health{Faults: map[string]string{"webhook/a": "permission denied"}})
		assert.Equal(t, "False ListenerFailing: webhook/a: permission denied", f.condition("Deployed"))
	})
}

func TestATransitionTimeMovesOnlyWithItsStatus(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.serve(webhook)
		f.report(&podstatus.Health{Active: true, BusFault: "one cause"})
		before := f.objects.Status("x")
		time.Sleep(time.Minute)
		f.report(&podstatus.Health{Active: true, BusFault: "another"})
		assert.Contains(t, f.condition("Deployed"), "another")
		for _, c := range f.objects.Status("x").Conditions {
			assert.Equal(t, before.Condition(c.Type).LastTransitionTime, c.LastTransitionTime, c.Type)
		}
		f.report(&podstatus.Health{Active: true})
		assert.NotEqual(t, before.Condition("Deployed").LastTransitionTime, f.objects.Status("x").Condition("Deployed").LastTransitionTime)
	})
}

func TestANameThatFitsNoServiceIsReportedAndOthersAreServed(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		long := strings.Repeat("a", 60)
		f.objects.Add(long, webhook)
		f.objects.Add("ill-typed", `{webhook: [1], replicas: many}`)
		assert.Contains(t, f.objects.Condition(long, "Ready"), "False InvalidEventSource: metadata.name: does not give a valid name for the Service")
		assert.Equal(t, "False InvalidEventSource: spec.webhook: is a list; it must be a map", f.objects.Condition("ill-typed", "Ready"))
		f.serve(webhook)

		f.objects.Merge(long, `{spec: {service: null}}`)
		assert.Len(t, f.deployments(), 2)
	})
}

func TestANewOperatorKeepsTheFaultOfAPodThatIsSlowToAnswer(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.serve(webhook)
		failing := f.addPod(corev1.ConditionTrue, podstatus.Health{Active: true, Faults: map[string]string{"webhook/a": "address already in use"}})
		assert.Contains(t, f.condition("Ready"), "address already in use")
		f.stop()
		f.Requests()
		f.healths.Delay(failing, time.Second)
		f.start()
		assert.Empty(t, f.Writes())
	})
}
