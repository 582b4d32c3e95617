package jobsinkcontroller

import (
	"errors"
	"testing"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/stretchr/testify/assert"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	sinksv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/sinks/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/jobsinkapi"
	. "github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest"
)

type fixture struct {
	*Fake

	healths Healths
}

func newFixture(f *Fake) *fixture {
	x := &fixture{Fake: f}
	f.FetchReport = x.healths.Fetch
	f.Install(kinds.DispatcherRoute.CRD())
	f.Start(New)
	return x
}

func (f *fixture) add(name, restartPolicy string) {
	Create(f.T, f.Millrace.SinksV1alpha1().JobSinks("ns"), Parse[sinksv1alpha1.JobSink](f.T, `{metadata: {name: `+name+`},
  spec: {job: {spec: {template: {spec: {restartPolicy: `+restartPolicy+`, containers: [{name: main, image: i}]}}}}}}`))
	f.Settle()
}

func (f *fixture) runReceiver(health podstatus.Health) {
	f.healths.Set("a", &health)
	if pods := f.Kube.CoreV1().Pods("ns"); !Exists(f.T, pods, "a") {
		Create(f.T, pods, RunningPod("a", Get(f.T, f.Kube.AppsV1().Deployments("ns"), jobsinkapi.Receiver).Spec.Template, corev1.ConditionTrue))
	}
	f.Settle()
}

func (f *fixture) status(name string) sinksv1alpha1.JobSinkStatus {
	return Get(f.T, f.Millrace.SinksV1alpha1().JobSinks("ns"), name).Status
}

func (f *fixture) ready(name string) string {
	return Describe(f.status(name).Status, duckv1.ConditionReady)
}

func TestAJobSinkIsReadyOnceItsReceiverHasReachedItsService(t *testing.T) {
	Test(t, func(t *testing.T, fake *Fake) {
		f := newFixture(fake)
		f.add("work", "Never")
		f.runReceiver(podstatus.Health{Pending: 1})
		assert.Contains(t, f.ready("work"), "Unknown ReceiverStarting")
		f.runReceiver(podstatus.Health{})
		assert.Contains(t, f.ready("work"), "True")
		assert.Equal(t, "http://work-kn-jobsink.ns.svc.cluster.local/ns/work", f.status("work").Address.URL)
		assert.Equal(t, "work-kn-jobsink", Get(t, f.Millrace.OperatorV1alpha1().DispatcherRoutes("ns"), "work-kn-jobsink").Spec.Service)

		f.Requests()
		time.Sleep(5 * time.Minute)
		assert.Empty(t, f.Requests())

		f.runReceiver(podstatus.Health{Faults: map[string]string{"work": "exceeded quota"}})
		assert.Contains(t, Describe(f.status("work").Status, jobsCreated), "exceeded quota")
	})
}

func TestOneReceiverRunsForAsLongAsItsNamespaceHasAJobSink(t *testing.T) {
	Test(t, func(t *testing.T, fake *Fake) {
		f := newFixture(fake)
		runs := func() bool { return Exists(t, f.Kube.AppsV1().Deployments("ns"), jobsinkapi.Receiver) }
		assert.False(t, runs())
		f.add("one", "Never")
		f.add("two", "Never")
		f.SetState(operatorv1.Removed)
		assert.False(t, runs())
		f.SetState(operatorv1.Managed)
		Delete(t, f.Millrace.SinksV1alpha1().JobSinks("ns"), "one")
		f.Settle()
		assert.True(t, runs())
		Delete(t, f.Millrace.SinksV1alpha1().JobSinks("ns"), "two")
		f.Settle()
		assert.False(t, runs())
		assert.False(t, Exists(t, f.Kube.RbacV1().RoleBindings("ns"), jobsinkapi.Receiver))
	})
}

func TestAJobThatCannotBeCreatedIsNamedAndTriedAgain(t *testing.T) {
	Test(t, func(t *testing.T, fake *Fake) {
		f := newFixture(fake)
		f.Refuse("create jobs ", apierrors.NewForbidden(batchv1.Resource("jobs"), "x", errors.New("a policy says no")))
		f.add("invalid", "Always")
		f.add("refused", "Never")
		f.runReceiver(podstatus.Health{})
		assert.Contains(t, f.ready("invalid"), "False InvalidSpec: spec.job.spec.template.spec.restartPolicy")
		assert.Contains(t, f.ready("refused"), "a policy says no")
		f.Refuse("create jobs ", nil)
		time.Sleep(time.Minute)
		assert.Contains(t, f.ready("refused"), "True")
	})
}

func TestSomeoneElsesAccountIsNotGivenTheRightToCreateJobs(t *testing.T) {
	Test(t, func(t *testing.T, fake *Fake) {
		Create(t, fake.Kube.CoreV1().ServiceAccounts("ns"), &corev1.ServiceAccount{ObjectMeta: metav1.ObjectMeta{Name: jobsinkapi.Receiver}})
		f := newFixture(fake)
		f.add("work", "Never")
		assert.Contains(t, f.ready("work"), "False ReceiverFailed: ServiceAccount ns/millrace-job-sink exists")
		assert.False(t, Exists(t, f.Kube.RbacV1().RoleBindings("ns"), jobsinkapi.Receiver))
	})
}

func TestAJobSinkKeepsKnativesAddressUntilItsReceiverServes(t *testing.T) {
	Test(t, func(t *testing.T, fake *Fake) {
		const knatives = "http://job-sink.knative-eventing.svc.cluster.local/ns/work"
		f := newFixture(fake)
		f.add("work", "Never")
		EditStatus(t, f.Millrace.SinksV1alpha1().JobSinks("ns"), "work", func(s *sinksv1alpha1.JobSink) { s.Status.Address.URL = knatives })
		f.Settle()
		assert.Equal(t, knatives, f.status("work").Address.URL)
		f.runReceiver(podstatus.Health{})
		assert.NotEqual(t, knatives, f.status("work").Address.URL)
	})
}
