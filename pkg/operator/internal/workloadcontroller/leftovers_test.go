package workloadcontroller

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"

	"github.com/millrace-dev/millrace/pkg/internal/podstatus"
	. "github.com/millrace-dev/millrace/pkg/operator/internal/operatortest"
)

const (
	queued  = `{url: "amqp://rabbit", exchangeName: e, exchangeType: fanout}`
	brokers = `{amqp: {a: ` + queued + `, b: ` + queued + `}, mqtt: {c: {url: "tcp://mqtt:1883", topic: t, clientId: one}}}`
)

func (f *fixture) edit(spec string) {
	f.objects.Merge("x", "{spec: "+spec+"}")
	f.finishRollout()
}

func (f *fixture) runRemover(name string, health podstatus.Health) {
	f.healths.Set(name, &health)
	EditStatus(f.T, f.Kube.CoreV1().Pods("ns"), name, func(p *corev1.Pod) {
		p.Status = RunningPod(name, corev1.PodTemplateSpec{}, corev1.ConditionFalse).Status
	})
	f.Settle()
}

func hasBus(args []string) bool {
	return slices.ContainsFunc(args, func(arg string) bool { return strings.HasPrefix(arg, "--bus=") })
}

func TestAPodOfTheLastRevisionRemovesTheQueuesAndSessionsThatAnEditDrops(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.serve(brokers)
		pods, name := f.Kube.CoreV1().Pods("ns"), f.deployment().Name+"-clean-up-1"
		f.objects.Merge("x", "{spec: {amqp: {b: null}, mqtt: {c: {clientId: two}}}}")
		assert.False(t, Exists(t, pods, name), "the old pod still reads them")

		f.finishRollout()
		args := Get(t, pods, name).Spec.Containers[0].Args
		assert.Equal(t, []string{"--clean-up", "--only=b", "--only=c"}, args[len(args)-3:])
		assert.False(t, hasBus(args))
		f.runRemover(name, podstatus.Health{Faults: map[string]string{"amqp/b": "refused"}})
		assert.Equal(t, "True", f.condition("Ready")[:4])

		f.healths.Set(name, &podstatus.Health{Finished: true})
		f.Settle()
		assert.False(t, Exists(t, pods, name))
		assert.False(t, f.history().Get(1).HasLeftovers())
		assert.NotContains(t, strings.Join(f.EventsSeen(), "\n"), "CleanUpFailed")
	})
}

func TestAnEditThatKeepsTheQueuesAndSessionsRemovesNone(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.serve(brokers)
		f.edit(`{amqp: {a: {url: "amqp://alias"}}, mqtt: {c: null, renamed: {url: "tcp://mqtt:1883", topic: u, clientId: one}}}`)
		assert.False(t, Exists(t, f.Kube.CoreV1().Pods("ns"), f.deployment().Name+"-clean-up-1"))
		assert.False(t, f.history().Get(1).HasLeftovers())
		assert.True(t, f.history().Get(2).HasLeftovers())
	})
}

func TestARemovalStopsWhenItsEventComesBack(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.serve(brokers)
		pods, name := f.Kube.CoreV1().Pods("ns"), f.deployment().Name+"-clean-up-1"
		f.edit("{amqp: {b: null}}")
		require.True(t, Exists(t, pods, name))
		f.objects.Merge("x", "{spec: {amqp: {b: "+queued+"}}}")
		assert.False(t, Exists(t, pods, name))
		f.finishRollout()
		assert.False(t, Exists(t, pods, name))
	})
}

func TestARemovalThatFailsIsReportedAndGivenUp(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.serve(brokers)
		name := f.deployment().Name + "-clean-up-1"
		f.edit("{amqp: {b: null}}")
		f.runRemover(name, podstatus.Health{Faults: map[string]string{"amqp/b": "refused"}})
		time.Sleep(cleanUpTime)
		f.Settle()
		assert.False(t, Exists(t, f.Kube.CoreV1().Pods("ns"), name))
		assert.Contains(t, f.EventsSeen(), "Warning CleanUpFailed Queues or sessions of revision 1 are left behind: amqp/b: refused")
	})
}

func TestADeletionRemovesTheQueuesAlsoWhenTheBusHasGoneFirst(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.serve(brokers)
		Delete(t, f.objects, "x")
		f.Settle()
		assert.Contains(t, f.container().Args, "--clean-up")
		assert.True(t, hasBus(f.container().Args))

		Delete(t, f.buses, "default")
		f.Settle()
		require.True(t, Exists(t, f.objects, "x"))
		assert.False(t, hasBus(f.container().Args))
		f.addPod(corev1.ConditionTrue, podstatus.Health{Finished: true})
		assert.False(t, Exists(t, f.objects, "x"))
	})
}

func TestADeletionWaitsForThePodThatRemovesFailedEvents(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.serve(webhook)
		f.report(&podstatus.Health{Readers: map[string]podstatus.Reader{"a": {Failed: podstatus.Unfinished{Count: 1}}}})
		Delete(t, f.objects, "x")
		f.Settle()
		f.endServingPod()
		assert.Contains(t, f.container().Args, "--clean-up")
		f.addPod(corev1.ConditionTrue, podstatus.Health{Finished: true})
		assert.False(t, Exists(t, f.objects, "x"))
	})
}
