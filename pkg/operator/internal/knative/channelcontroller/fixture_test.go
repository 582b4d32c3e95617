package channelcontroller

import (
	"context"
	"errors"
	"sync"
	"testing"
	"time"

	"github.com/openshift/library-go/pkg/controller/factory"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	messagingclient "github.com/millrace-dev/millrace/pkg/generated/clientset/versioned/typed/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/config/revisioncontroller"
	. "github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/operand"
)

const dispatcher = "imc-dispatcher"

// fixture has a current revision, and a cluster dispatcher with the ready pod "a".
type fixture struct {
	*Fake

	imcs messagingclient.InMemoryChannelInterface
	stop func()

	mu sync.Mutex
	// faults changes what a pod reports. Without one it has loaded every channel.
	faults map[string]func(*podstatus.Report) error
}

func run(t *testing.T, test func(*testing.T, *fixture)) {
	t.Helper()
	Test(t, func(t *testing.T, fake *Fake) {
		f := &fixture{Fake: fake, imcs: fake.Millrace.MessagingV1().InMemoryChannels("ns"), faults: map[string]func(*podstatus.Report) error{}}
		f.InstallCRDs()
		f.Start(revisioncontroller.New)
		f.markLatestCurrent()

		d := operand.Dispatcher{Namespace: f.Namespace, Installation: f.Installation, Revision: f.History().Latest()}
		Create(t, f.Kube.CoreV1().Services(f.Namespace), d.Service())
		Create(t, f.Kube.AppsV1().Deployments(f.Namespace), d.Deployment())
		f.addEndpoints(f.Namespace)
		f.addPod(f.Namespace, "a", corev1.ConditionTrue)
		f.start()
		test(t, f)
	})
}

func (f *fixture) start() {
	f.stop = f.Start(func(ctx context.Context, c *cluster.Cluster) factory.Controller {
		c.FetchReport = f.fetch
		return New(ctx, c)
	})
}

func (f *fixture) markLatestCurrent() {
	history := f.History()
	f.WriteMarker(history.MarkCurrent(history.Latest()))
}

func (f *fixture) fetch(ctx context.Context, pod *corev1.Pod, _ string) (podstatus.Report, error) {
	time.Sleep(500 * time.Millisecond)
	list, err := f.Millrace.MessagingV1().InMemoryChannels("").List(ctx, metav1.ListOptions{})
	if err != nil {
		return podstatus.Report{}, err
	}
	report := podstatus.Report{Cursor: "1", Complete: true}
	for _, imc := range list.Items {
		report.Channels = append(report.Channels, podstatus.Channel{Key: routes.Key{Namespace: imc.Namespace, Name: imc.Name}, UID: imc.UID, Generation: imc.Generation})
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	if fault := f.faults[pod.Name]; fault != nil {
		err = fault(&report)
	}
	return report, err
}

func (f *fixture) setFault(pod string, fault func(*podstatus.Report) error) {
	f.mu.Lock()
	f.faults[pod] = fault
	f.mu.Unlock()
	f.Settle()
}

func silent(*podstatus.Report) error { return errors.New("connection refused") }

func (f *fixture) addPod(namespace, name string, ready corev1.ConditionStatus) {
	meta := operand.Dispatcher{Namespace: namespace}.Identity()
	meta.Name = name
	Create(f.T, f.Kube.CoreV1().Pods(namespace), &corev1.Pod{ObjectMeta: meta, Status: corev1.PodStatus{
		Phase: corev1.PodRunning, PodIP: "192.0.2.1", Conditions: []corev1.PodCondition{{Type: corev1.PodReady, Status: ready}},
	}})
	f.Settle()
}

func (f *fixture) addEndpoints(namespace string) {
	meta := operand.Dispatcher{Namespace: namespace}.Identity()
	meta.Labels[discoveryv1.LabelServiceName] = dispatcher
	Create(f.T, f.Kube.DiscoveryV1().EndpointSlices(namespace), &discoveryv1.EndpointSlice{
		ObjectMeta: meta, Endpoints: []discoveryv1.Endpoint{{Conditions: discoveryv1.EndpointConditions{Ready: new(true)}}},
	})
}

func (f *fixture) create(manifest string) {
	f.T.Helper()
	Create(f.T, f.imcs, Parse[messagingv1.InMemoryChannel](f.T, manifest))
	f.Settle()
}

func (f *fixture) condition(name, conditionType string) string {
	f.T.Helper()
	return Describe(Get(f.T, f.imcs, name).Status.Status, conditionType)
}

func (f *fixture) deployment(namespace string) *appsv1.Deployment {
	f.T.Helper()
	return Get(f.T, f.Kube.AppsV1().Deployments(namespace), dispatcher)
}

const isTrue = "True : "
