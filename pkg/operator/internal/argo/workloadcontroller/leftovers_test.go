package workloadcontroller

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	. "github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest"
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
		assert.Contains(t, f.EventsSeen(), "Warning CleanUpFailed Queues, sessions or hooks of revision 1 are left behind: amqp/b: refused")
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

func TestAPodOfTheLastRevisionRemovesTheHooksThatAnEditDrops(t *testing.T) {
	const hooked = `{github: {in: {webhook: {port: "8080", endpoint: /in, url: "https://events.example"}, events: [push], active: true,
  apiToken: {name: api, key: token}, repositories: [{owner: team, names: [app, web]}]}}}`
	for edit, want := range map[string]int{
		`{repositories: [{owner: team, names: [app]}]}`:      1,
		`{webhook: {url: "https://new.example"}}`:            2,
		`{repositories: [{owner: Team, names: [web, app]}]}`: 0,
		`{apiToken: null}`: 0,
	} {
		run(t, func(t *testing.T, f *fixture) {
			_, err := f.Kube.CoreV1().Secrets("ns").Create(t.Context(), &corev1.Secret{
				ObjectMeta: metav1.ObjectMeta{Namespace: "ns", Name: "api"}, Data: map[string][]byte{"token": []byte("access")},
			}, metav1.CreateOptions{})
			require.NoError(t, err)
			f.serve(hooked)
			pods, name := f.Kube.CoreV1().Pods("ns"), f.deployment().Name+"-clean-up-1"
			f.edit("{github: {in: " + edit + "}}")
			require.Equal(t, want > 0, Exists(t, pods, name), edit)
			if want > 0 {
				args := Get(t, pods, name).Spec.Containers[0].Args
				assert.Equal(t, want, strings.Count(strings.Join(args, " "), "--hook="), edit)
				assert.Equal(t, "--only=in", args[len(args)-1])
				assert.True(t, hasBus(args))
			}
		})
	}
}
