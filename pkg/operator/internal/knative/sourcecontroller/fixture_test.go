package sourcecontroller

import (
	"context"
	"encoding/json"
	"sync"
	"time"

	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/internal/contract/sourcepod"
	. "github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest"
)

// fixture stands in for the pods of one workload.
type fixture struct {
	*Fake

	kind            routes.Kind
	namespace, name string
	reports         sync.Map
}

func newFixture(f *Fake, kind routes.Kind, namespace, name string) *fixture {
	x := &fixture{Fake: f, kind: kind, namespace: namespace, name: name}
	f.FetchReport = func(_ context.Context, pod *corev1.Pod, _ string) (podstatus.Report, error) {
		time.Sleep(500 * time.Millisecond)
		stored, _ := x.reports.Load(pod.Name)
		loaded, _ := stored.([]podstatus.Channel)
		return podstatus.Report{Cursor: "1", Complete: true, Health: &podstatus.Health{}, Channels: loaded}, nil
	}
	return x
}

func (x *fixture) deployment() *appsv1.Deployment {
	return Get(x.T, x.Kube.AppsV1().Deployments(x.namespace), x.name)
}

func (x *fixture) startPod() {
	Create(x.T, x.Kube.CoreV1().Pods(x.namespace), RunningPod("p", x.deployment().Spec.Template, corev1.ConditionTrue))
	x.Settle()
}

func (x *fixture) report(source metav1.Object, report podstatus.Source) {
	key := routes.Key{Kind: x.kind, Namespace: source.GetNamespace(), Name: source.GetName()}
	x.reports.Store("p", []podstatus.Channel{{Key: key, UID: source.GetUID(), Generation: source.GetGeneration(), Source: &report}})
	x.Settle()
}

func (x *fixture) record() *corev1.Secret {
	return Get(x.T, x.Kube.CoreV1().Secrets(x.namespace), sourcepod.ProgressName(x.name))
}

func (x *fixture) config() (config sourcepod.Config) {
	secret := Get(x.T, x.Kube.CoreV1().Secrets(x.namespace), sourcepod.ConfigName(x.name))
	require.NoError(x.T, json.Unmarshal(secret.Data[sourcepod.ConfigKey], &config))
	return config
}

// addKnatives makes a Deployment that has a ready pod.
func (x *fixture) addKnatives(meta metav1.ObjectMeta) {
	deployments := x.Kube.AppsV1().Deployments(meta.Namespace)
	Create(x.T, deployments, &appsv1.Deployment{ObjectMeta: meta, Spec: appsv1.DeploymentSpec{Replicas: new(int32(1))}})
	EditStatus(x.T, deployments, meta.Name, func(d *appsv1.Deployment) { d.Status.ReadyReplicas = 1 })
}
