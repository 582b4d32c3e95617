package brokercontroller

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	eventingv1 "github.com/millrace-dev/millrace/pkg/apis/eventing/v1"
	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	eventingclient "github.com/millrace-dev/millrace/pkg/generated/clientset/versioned/typed/eventing/v1"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/components"
	. "github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/operand"
)

const (
	isTrue  = "True : "
	toURI   = `subscriber: {uri: "http://sink"}`
	toRef   = `subscriber: {ref: {apiVersion: v1, kind: Service, name: sink}}`
	ourHost = "http://b-kn-broker.ns.svc.cluster.local"
)

// fixture has the namespace ns, and a cluster dispatcher whose pods "a" and "b" load every route.
type fixture struct {
	*Fake

	brokers  eventingclient.BrokerInterface
	triggers eventingclient.TriggerInterface
	stop     func()

	mu sync.Mutex
	// frozen is the report at which pod "b" stays, and rejected the Trigger that the pods refuse.
	frozen   *podstatus.Report
	rejected string
}

func run(t *testing.T, test func(*testing.T, *fixture)) {
	t.Helper()
	Test(t, func(t *testing.T, fake *Fake) {
		f := &fixture{Fake: fake, brokers: fake.Millrace.EventingV1().Brokers("ns"), triggers: fake.Millrace.EventingV1().Triggers("ns")}
		f.InstallCRDs()
		Create(t, f.Kube.CoreV1().Namespaces(), &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: "ns"}})
		d := operand.Dispatcher{Namespace: f.Namespace, Installation: f.Installation}
		Create(t, f.Kube.CoreV1().Services(f.Namespace), d.Service())
		Create(t, f.Kube.AppsV1().Deployments(f.Namespace), &appsv1.Deployment{ObjectMeta: d.Identity()})
		slice := &discoveryv1.EndpointSlice{ObjectMeta: d.Identity(), Endpoints: []discoveryv1.Endpoint{{}}}
		slice.Labels[discoveryv1.LabelServiceName] = slice.Name
		Create(t, f.Kube.DiscoveryV1().EndpointSlices(f.Namespace), slice)
		for _, name := range []string{"a", "b"} {
			pod := &corev1.Pod{ObjectMeta: d.Identity(), Status: corev1.PodStatus{
				Phase: corev1.PodRunning, PodIP: "192.0.2.1", Conditions: []corev1.PodCondition{{Type: corev1.PodReady, Status: corev1.ConditionTrue}},
			}}
			pod.Name = name
			Create(t, f.Kube.CoreV1().Pods(f.Namespace), pod)
		}
		f.FetchReport = f.fetch
		f.start()
		test(t, f)
	})
}

func (f *fixture) start() {
	f.stop = f.Start(New)
}

func (f *fixture) restart() {
	f.stop()
	f.start()
}

func (f *fixture) installKafka() { f.Install(components.Kafka.CRDs...); f.Settle() }

func (f *fixture) fetch(ctx context.Context, pod *corev1.Pod, _ string) (podstatus.Report, error) {
	time.Sleep(300 * time.Millisecond)
	f.mu.Lock()
	defer f.mu.Unlock()
	if pod.Name == "b" && f.frozen != nil {
		return *f.frozen, nil
	}
	return f.report(ctx), nil
}

func (f *fixture) report(ctx context.Context) podstatus.Report {
	report := podstatus.Report{Cursor: "1", Complete: true}
	list, _ := f.Millrace.OperatorV1alpha1().DispatcherRoutes("").List(ctx, metav1.ListOptions{})
	for _, route := range list.Items {
		loaded := podstatus.Channel{Key: routes.KeyOf(&route), UID: route.UID, Generation: route.Generation}
		if f.rejected != "" {
			content, _ := routes.DecodeBroker(route.Spec.Broker)
			if i := slices.IndexFunc(content.Triggers, func(s routes.Subscription) bool { return s.Name == f.rejected }); i >= 0 {
				loaded.Rejected = map[int]string{i: "subscriber: the address is denied"}
			}
		}
		report.Channels = append(report.Channels, loaded)
	}
	return report
}

func (f *fixture) freeze(frozen bool) {
	f.mu.Lock()
	if f.frozen = nil; frozen {
		f.frozen = new(f.report(f.T.Context()))
	}
	f.mu.Unlock()
	f.Settle()
}

// addBroker creates the Broker b.
func (f *fixture) addBroker(manifest string) {
	f.T.Helper()
	b := Parse[eventingv1.Broker](f.T, manifest)
	b.Name = "b"
	Create(f.T, f.brokers, b)
	f.Settle()
}

func (f *fixture) editBroker(edit func(*eventingv1.Broker)) {
	f.T.Helper()
	Edit(f.T, f.brokers, "b", edit)
	f.Settle()
}

func (f *fixture) newTrigger(name, spec string) *eventingv1.Trigger {
	return Parse[eventingv1.Trigger](f.T, fmt.Sprintf(`{metadata: {name: %s}, spec: {broker: b, %s}}`, name, spec))
}

func (f *fixture) addTrigger(name, spec string) {
	f.T.Helper()
	Create(f.T, f.triggers, f.newTrigger(name, spec))
	f.Settle()
}

func (f *fixture) editTrigger(name, spec string) {
	f.T.Helper()
	Edit(f.T, f.triggers, name, func(t *eventingv1.Trigger) { t.Spec = f.newTrigger(name, spec).Spec })
	f.Settle()
}

func (f *fixture) addSink() {
	f.T.Helper()
	Create(f.T, f.Kube.CoreV1().Services("ns"), &corev1.Service{ObjectMeta: metav1.ObjectMeta{Name: "sink"}})
	f.Settle()
}

// setConfigMap creates or replaces one with a single key.
func (f *fixture) setConfigMap(namespace, name, key, value string) {
	f.T.Helper()
	client, data := f.Kube.CoreV1().ConfigMaps(namespace), map[string]string{key: value}
	if Exists(f.T, client, name) {
		Edit(f.T, client, name, func(c *corev1.ConfigMap) { c.Data = data })
	} else {
		Create(f.T, client, &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Name: name}, Data: data})
	}
	f.Settle()
}

func (f *fixture) broker() *eventingv1.Broker { return Get(f.T, f.brokers, "b") }

func (f *fixture) brokerReady() string {
	return Describe(f.broker().Status.Status, "Ready")
}

func (f *fixture) ofTrigger(name, conditionType string) string {
	return Describe(Get(f.T, f.triggers, name).Status.Status, conditionType)
}

func (f *fixture) hasRoute() bool {
	return Exists(f.T, f.Millrace.OperatorV1alpha1().DispatcherRoutes("ns"), "b-kn-broker")
}

func (f *fixture) route() *operatorv1alpha1.DispatcherRoute {
	return Get(f.T, f.Millrace.OperatorV1alpha1().DispatcherRoutes("ns"), "b-kn-broker")
}

// routed returns the Triggers in the route, by name.
func (f *fixture) routed() map[string]routes.Subscription {
	f.T.Helper()
	content, err := routes.DecodeBroker(f.route().Spec.Broker)
	require.NoError(f.T, err)
	byName := map[string]routes.Subscription{}
	for _, s := range content.Triggers {
		byName[s.Name] = s
	}
	return byName
}
