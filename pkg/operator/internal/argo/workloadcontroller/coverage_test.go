package workloadcontroller

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	. "github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest"
)

// share is the health of a pod that serves some of the two partitions of the trigger t, with that many failed events.
func share(served uint64, failed int) *podstatus.Health {
	reader := podstatus.Reader{Partitions: podstatus.Partitions{Of: 2, Served: served}}
	if failed > 0 {
		reader.Failed = podstatus.Unfinished{Count: failed, OldestID: "7"}
	}
	return &podstatus.Health{Active: served != 0, Readers: map[string]podstatus.Reader{"t": reader}}
}

func TestASensorIsReadyOnceItsPodsServeEveryPartitionBetweenThem(t *testing.T) {
	runKind(t, sensor, func(t *testing.T, f *fixture) {
		f.objects.Add("x", logger)
		f.finishRolloutAs(*share(0, 0))
		assert.Equal(t, "Unknown Electing: no pod is active yet", f.condition("Ready"))
		f.report(share(0b01, 2))
		assert.Equal(t, "Unknown Waiting: no pod serves trigger/t (partition 1 of 2) yet", f.condition("Deployed"))
		f.addPod("True", *share(0b10, 3))
		assert.Equal(t, isTrue, f.condition("Ready"))
		assert.Contains(t, f.condition("NoFailedEvents"), "trigger/t: 5 events have failed")
	})
}

func TestARebalanceLeavesStatusAsItIsUnlessAPartitionStaysUnserved(t *testing.T) {
	runKind(t, sensor, func(t *testing.T, f *fixture) {
		f.objects.Add("x", logger)
		f.finishRolloutAs(*share(0b01, 2))
		other := f.addPod("True", *share(0b10, 3))
		before := f.objects.Status("x")

		Delete(t, f.Kube.CoreV1().Pods("ns"), other)
		f.Settle()
		assert.Equal(t, before, f.objects.Status("x"))
		f.report(share(0b11, 5))
		assert.Equal(t, before, f.objects.Status("x"))

		f.report(share(0b01, 2))
		time.Sleep(time.Minute)
		assert.Equal(t, "Unknown Waiting: no pod serves trigger/t (partition 1 of 2) yet", f.condition("Ready"))
	})
}

func TestAPodThatReportsNoPartitionsServesAllUntilItsSuccessorDoes(t *testing.T) {
	runKind(t, sensor, func(t *testing.T, f *fixture) {
		f.serve(logger)
		f.report(activeWith("t", podstatus.Reader{Failed: three}))
		f.objects.Merge("x", `{metadata: {annotations: {millrace.dev/partitions: "2"}}}`)
		standby := f.addPod("True", *share(0, 0))
		time.Sleep(time.Minute)
		assert.Equal(t, isTrue, f.condition("Deployed"))
		assert.Contains(t, f.condition("NoFailedEvents"), "trigger/t: 3 events have failed")

		Delete(t, f.Kube.CoreV1().Pods("ns"), standby)
		f.finishRolloutAs(*share(0, 0))
		assert.Equal(t, isTrue, f.condition("Deployed"))
		assert.Contains(t, f.condition("Ready"), "False RollingOut")
		f.report(share(0b11, 3))
		assert.Equal(t, isTrue, f.condition("Ready"))
	})
}

func TestASensorStaysOnItsBusWhileAPartitionIsUnserved(t *testing.T) {
	runKind(t, sensor, func(t *testing.T, f *fixture) {
		f.addBus("other", `{jetstream: {url: "nats://other:4222"}}`)
		f.serve(logger)
		f.report(share(0b01, 0))
		f.objects.Merge("x", `{spec: {eventBusName: other}}`)
		time.Sleep(time.Minute)
		assert.Contains(t, f.condition("RolledOut"), "False EventsUnfinished")
		f.addPod("True", *share(0b10, 0))
		time.Sleep(time.Minute)
		assert.EqualValues(t, 2, f.runs())
	})
}

func TestTheKeyAndThePartitionsAreCheckedAndReachThePodAsARevision(t *testing.T) {
	runKind(t, sensor, func(t *testing.T, f *fixture) {
		f.serve(logger)
		f.objects.Merge("x", `{metadata: {annotations: {millrace.dev/partition-key: body.id, millrace.dev/partitions: "4"}}}`)
		f.finishRollout()
		assert.Subset(t, f.container().Args, []string{"--partition-key=body.id", "--partitions=4"})
		assert.Equal(t, isTrue, f.condition("TriggersProvided"))

		f.objects.Merge("x", `{metadata: {annotations: {millrace.dev/partitions: "65"}}}`)
		assert.Contains(t, f.condition("Ready"), `annotation millrace.dev/partitions is "65"`)
		assert.EqualValues(t, 2, f.runs())

		f.objects.Merge("x", `{metadata: {annotations: {millrace.dev/partitions: "4"}}, spec: {triggers: [{rateLimit: {requestsPerUnit: 1}, template: {name: t, log: {}}}]}}`)
		assert.Contains(t, f.condition("TriggersProvided"), "spec.triggers[0]: stays whole on one pod: its rateLimit")
	})
}
