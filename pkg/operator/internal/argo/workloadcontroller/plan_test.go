package workloadcontroller

import (
	"cmp"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/revision"
	"github.com/millrace-dev/millrace/pkg/operator/internal/argo"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/podreports"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/operand"
)

// planInput starts as an edit: revision 1 is current and has run for an hour, and revision 2 is the target.
type planInput struct {
	state

	target pods
	good   *pods
	argo   []*appsv1.Deployment
}

func newPlanInput(history revision.History, now time.Time) *planInput {
	object := &argo.Object{}
	object.SetName("x")
	opened := func(number int32) pods {
		_, spec := eventSource.Inputs(object)
		spec.Elected = false
		bus := eventsv1alpha1.BusConfig{ClusterID: "here"}
		return pods{kind: eventSource, owner: object, revision: &revision.Revision{Number: number}, spec: spec, busState: busState{bus: bus, isBusReady: true}}
	}
	in := &planInput{state: state{object: object, counter: 2}, target: opened(2), good: new(opened(1))}
	in.History = history
	in.Deployment = in.desiredDeployment(*in.good, now.Add(-time.Hour))
	return in
}

func (in *planInput) report(health podstatus.Health) {
	health.Active = true
	pod := &corev1.Pod{Status: corev1.PodStatus{Conditions: []corev1.PodCondition{{Type: corev1.PodReady, Status: corev1.ConditionTrue}}}}
	in.members = []podreports.Member{{Pod: pod, Health: &health}}
}

// runsTarget has the Deployment given the target some time ago.
func (in *planInput) runsTarget(since time.Time) {
	in.Deployment = in.desiredDeployment(in.target, since)
}

func (in *planInput) servedByArgo() {
	in.History, in.good, in.Deployment, in.counter = revision.History{}, nil, nil, 0
	in.argo = []*appsv1.Deployment{{ObjectMeta: metav1.ObjectMeta{Name: "old"}}}
}

func TestThePlanSaysWhichRevisionRuns(t *testing.T) {
	var history revision.History
	run(t, func(_ *testing.T, f *fixture) {
		f.serve(webhook)
		f.objects.Merge("x", `{spec: {webhook: {a: {endpoint: /b}}}}`)
		history = f.history()
	})
	require.EqualValues(t, 1, history.Current().Number)
	require.EqualValues(t, 2, history.LatestNumber())
	now := time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)
	noBus, busDown := busState{busFailure: new(argo.False("EventBusNotFound", "gone"))}, podstatus.Health{BusFault: "down"}
	type summary struct {
		runs         int32
		isFallback   bool
		failure      string
		retires      int
		age, recheck time.Duration // age is how much of the deadline has passed.
	}
	for name, test := range map[string]struct {
		given func(*planInput)
		want  summary
	}{
		"an edit is rolled out and starts its deadline": {func(*planInput) {}, summary{runs: 2}},
		"a rollout under way keeps its deadline":        {func(in *planInput) { in.runsTarget(now.Add(-time.Hour)) }, summary{runs: 2, age: time.Hour}},
		"without a target nothing is touched":           {func(in *planInput) { in.target = pods{} }, summary{}},
		"a Deployment ahead of the history is left alone": {func(in *planInput) {
			in.Deployment.Spec.Template.Labels[names.RevisionLabel], in.counter = "3", 4
		}, summary{}},
		"the good revision runs while the target has no bus": {
			func(in *planInput) { in.target.busState = noBus }, summary{runs: 1, isFallback: true, failure: "EventBusNotFound", age: time.Hour},
		},
		"nothing is touched while neither has a bus": {
			func(in *planInput) { in.target.busState, in.good.busState = noBus, noBus }, summary{failure: "EventBusNotFound"},
		},
		"the good revision runs while a move to another bus is held": {func(in *planInput) {
			in.moveHeld = new(argo.False("EventsUnfinished", "it stays"))
		}, summary{runs: 1, isFallback: true, failure: "EventsUnfinished", age: time.Hour}},
		"a brief outage of the bus asks for another look": {func(in *planInput) {
			in.runsTarget(now.Add(-time.Second))
			in.report(busDown)
		}, summary{runs: 2, age: time.Second, recheck: time.Minute}},
		"a long outage of the bus restarts the deadline": {func(in *planInput) {
			in.runsTarget(now.Add(-time.Minute))
			in.report(busDown)
		}, summary{runs: 2, recheck: time.Minute}},
		"an outage of a bus that the target chose does not": {func(in *planInput) {
			in.target.spec.EventBusName = "other"
			in.runsTarget(now.Add(-time.Minute))
			in.report(busDown)
		}, summary{runs: 2, age: time.Minute}},
		"Argo's pods stay until the bus is ready": {func(in *planInput) {
			in.servedByArgo()
			in.target.isBusReady = false
		}, summary{failure: "EventBusNotReady"}},
		"Argo's elected pods go before ours start": {func(in *planInput) {
			in.servedByArgo()
			in.target.spec.Elected = true
		}, summary{failure: "TakingOver", retires: 1}},
		"Argo's other pods serve while ours start": {(*planInput).servedByArgo, summary{runs: 2}},
		"and go once ours serve":                   {func(in *planInput) { in.argo = []*appsv1.Deployment{{}} }, summary{runs: 2, retires: 1}},
	} {
		t.Run(name, func(t *testing.T) {
			in := newPlanInput(history, now)
			test.given(in)
			p := planRollout(&in.state, in.target, in.good, in.argo, now)
			planned := operand.Rollout{Deployment: p.deployment}
			started := now
			if p.deployment != nil {
				started = cmp.Or(planned.Started(), in.Started()) // An annotation that the plan leaves out stays.
			}
			assert.Equal(t, p.run.number(), planned.Runs())
			assert.Equal(t, test.want, summary{
				runs: planned.Runs(), isFallback: p.isFallback, failure: cmp.Or(p.failure, &argo.Fine).Reason, retires: len(p.retire),
				age: now.Sub(started), recheck: p.recheck,
			})
		})
	}
}
