package workloadcontroller

import (
	"context"
	"fmt"
	"testing"

	"github.com/openshift/library-go/pkg/controller/factory"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/revision"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	. "github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest"
)

const (
	isTrue  = "True : "
	webhook = `{service: {ports: [{port: 12000}]}, webhook: {a: {port: "12000", endpoint: /a, method: POST}}}`
	guarded = `{webhook: {a: {port: "12000", endpoint: /a, method: POST, authSecret: {name: my.secret, key: token}}}}`
	service = "x-eventsource-svc"
)

// fixture has a JetStream bus. Its methods are about the object named x.
type fixture struct {
	*Fake

	kind           kind
	objects, buses Argo
	healths        Healths
	stop           func()
	pod            string
	podCount       int
}

func run(t *testing.T, test func(*testing.T, *fixture)) {
	t.Helper()
	runKind(t, eventSource, test)
}

func runKind(t *testing.T, k kind, test func(*testing.T, *fixture)) {
	t.Helper()
	Test(t, func(t *testing.T, fake *Fake) {
		f := &fixture{Fake: fake, kind: k, objects: fake.Argo(k.GroupVersionResource, k.Resource.Kind, "ns"), buses: fake.Argo(kinds.EventBus.GroupVersionResource, "EventBus", "ns")}
		f.addBus("default", `{jetstream: {url: "nats://bus:4222", accessSecret: {name: bus-auth, key: client-auth}}}`)
		f.start()
		test(t, f)
	})
}

func (f *fixture) start() {
	f.stop = f.Start(func(ctx context.Context, c *cluster.Cluster) factory.Controller {
		c.FetchReport = f.healths.Fetch
		return newController(ctx, c, f.kind)
	})
}

func (f *fixture) addBus(name, config string) {
	f.buses.Add(name, "{}")
	f.buses.Merge(name, "{status: {config: "+config+"}}")
}

func (f *fixture) condition(conditionType string) string {
	f.T.Helper()
	return f.objects.Condition("x", conditionType)
}

func (f *fixture) deployments() []appsv1.Deployment {
	f.T.Helper()
	list, err := f.Kube.AppsV1().Deployments("ns").List(f.T.Context(), metav1.ListOptions{})
	require.NoError(f.T, err)
	return list.Items
}

func (f *fixture) deployment() *appsv1.Deployment {
	f.T.Helper()
	return Get(f.T, f.Kube.AppsV1().Deployments("ns"), f.kind.DeploymentName(Get(f.T, f.objects, "x")))
}

func (f *fixture) container() corev1.Container {
	return f.deployment().Spec.Template.Spec.Containers[0]
}

func (f *fixture) runs() int32 { return revision.NumberIn(f.deployment().Spec.Template.Labels) }

func (f *fixture) history() revision.History {
	f.T.Helper()
	history, err := revision.Live{Client: f.Kube.CoreV1()}.History(f.T.Context(), f.kind.Series(Get(f.T, f.objects, "x")))
	require.NoError(f.T, err)
	return history
}

// addPod starts a pod of the Deployment's present template, beside any others.
func (f *fixture) addPod(ready corev1.ConditionStatus, health podstatus.Health) string {
	f.podCount++
	name := fmt.Sprint("pod-", f.podCount)
	f.healths.Set(name, &health)
	Create(f.T, f.Kube.CoreV1().Pods("ns"), RunningPod(name, f.deployment().Spec.Template, ready))
	f.Settle()
	return name
}

// finishRollout does what Kubernetes would with a revision that works.
func (f *fixture) finishRollout() { f.finishRolloutAs(podstatus.Health{Active: true}) }

func (f *fixture) finishRolloutAs(health podstatus.Health) {
	old := f.pod
	if f.pod = f.addPod(corev1.ConditionTrue, health); old != "" {
		Delete(f.T, f.Kube.CoreV1().Pods("ns"), old)
	}
	EditStatus(f.T, f.Kube.AppsV1().Deployments("ns"), f.deployment().Name, func(d *appsv1.Deployment) {
		n := *d.Spec.Replicas
		d.Status = appsv1.DeploymentStatus{ObservedGeneration: d.Generation, Replicas: n, UpdatedReplicas: n, AvailableReplicas: n}
	})
	f.Settle()
}

func (f *fixture) serve(spec string) {
	f.T.Helper()
	f.objects.Add("x", spec)
	f.finishRollout()
	require.Equal(f.T, "True", f.condition("Ready")[:4], f.condition("Ready"))
}

func (f *fixture) report(health *podstatus.Health) {
	f.healths.Set(f.pod, health)
	f.Settle()
}

func (f *fixture) addSecret(values map[string]string) {
	secret := &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Name: "my.secret"}, Data: map[string][]byte{}}
	for key, value := range values {
		secret.Data[key] = []byte(value)
	}
	Create(f.T, f.Kube.CoreV1().Secrets("ns"), secret)
	f.Settle()
}

func (f *fixture) setSecret(key, value string) {
	Edit(f.T, f.Kube.CoreV1().Secrets("ns"), "my.secret", func(s *corev1.Secret) { s.Data[key] = []byte(value) })
	f.Settle()
}
