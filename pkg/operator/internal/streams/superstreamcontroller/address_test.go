package superstreamcontroller

import (
	"context"
	"errors"
	"strings"
	"sync"
	"testing"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/components"
	. "github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest"
	"github.com/millrace-dev/millrace/pkg/operator/internal/streams/rabbitmq"
	standin "github.com/millrace-dev/millrace/test/standin/rabbitmq"
)

const (
	ordersURL = "http://imc-dispatcher.shop.svc.cluster.local/-/superstreams/orders"
	working   = "True Served: events are published; partitions: 3"
)

// dispatcher stands in for the pods of the tenant "shop", which has the SuperStream "orders".
type dispatcher struct {
	tenant

	reports sync.Map
	routes  *rabbitmq.Routes
}

func withDispatcher(t *testing.T, test func(*testing.T, *dispatcher)) {
	t.Parallel()
	Test(t, func(t *testing.T, f *Fake) {
		f.Install(kinds.SuperStream.CRD())
		f.Install(components.Channels.CRDs...)
		d := &dispatcher{}
		startWith(f, network{"rabbit": standin.New()}, d.fetch)
		d.tenant, d.routes = newTenant(f, "shop", "rabbit", standin.Password), rabbitmq.NewRoutes(t.Context(), f.Cluster, func(string) {})
		d.setKey("streamUri", "rabbitmq-stream://rabbit:5552")
		d.add("orders")
		test(t, d)
	})
}

func (d *dispatcher) fetch(_ context.Context, pod *corev1.Pod, _ string) (podstatus.Report, error) {
	time.Sleep(200 * time.Millisecond)
	if report, answers := d.reports.Load(pod.Name); answers {
		return report.(podstatus.Report), nil
	}
	return podstatus.Report{}, errors.New("connection refused")
}

func (d *dispatcher) say(pod, serviceError string, orders podstatus.SuperStream) {
	d.reports.Store(pod, podstatus.Report{ServiceError: serviceError, Routes: &podstatus.Routes{SuperStreams: map[string]podstatus.SuperStream{"orders": orders}}})
	if pods := d.Kube.CoreV1().Pods(d.namespace); !Exists(d.T, pods, pod) {
		labels := map[string]string{names.DispatcherLabel: d.namespace, names.ManagedByLabel: names.ManagedByValue}
		Create(d.T, pods, RunningPod(pod, corev1.PodTemplateSpec{ObjectMeta: metav1.ObjectMeta{Labels: labels}}, corev1.ConditionTrue))
	}
	d.Settle()
}

func (d *dispatcher) serve() {
	d.say("a", "", podstatus.SuperStream{Partitions: 3})
	d.expect(ordersURL, working)
}

func (d *dispatcher) expect(url, conditionPrefix string) {
	d.T.Helper()
	stream := Get(d.T, d.streams(), "orders")
	c, got := rabbitmq.Addressable(stream), ""
	condition := string(c.Status) + " " + c.Reason + ": " + c.Message
	assert.True(d.T, strings.HasPrefix(condition, conditionPrefix), "wanted %q, got %q", conditionPrefix, condition)
	if stream.Status.Address != nil {
		got = stream.Status.Address.URL
	}
	assert.Equal(d.T, url, got)
}

func (d *dispatcher) routed() []routes.SuperStream {
	all, err := d.routes.Of(d.T.Context(), d.namespace)
	require.NoError(d.T, err)
	return all
}

func TestAnAddressIsGivenOutOnlyOnceItWorks(t *testing.T) {
	withDispatcher(t, func(t *testing.T, d *dispatcher) {
		assert.Equal(t, ready, d.condition("orders"), "Ready does not depend on the address")
		assert.Equal(t, []routes.SuperStream{{
			Name: "orders", Partitions: []string{"orders-0", "orders-1", "orders-2"},
			Broker: routes.StreamBroker{Address: "rabbit:5552", Vhost: "/", Username: "millrace", Password: standin.Password},
		}}, d.routed())
		d.expect("", "Unknown NoDispatcher: shop/imc-dispatcher has no ready pod")
		d.say("a", "", podstatus.SuperStream{Fault: "it is connecting to the broker"})
		d.expect("", "Unknown Connecting: pod a has not connected")
		d.say("a", "", podstatus.SuperStream{Fault: "it refuses connections", Partitions: 3})
		d.expect("", "False PublishingFailed: pod a cannot publish: it refuses connections")
		d.say("a", "does not resolve", podstatus.SuperStream{Partitions: 3})
		d.expect("", "Unknown Connecting: the Service shop/imc-dispatcher: does not resolve")
		d.serve()

		d.Writes()
		time.Sleep(time.Hour)
		assert.Empty(t, d.Writes())
	})
}

func TestAnAddressStaysThroughAnOutageWhileItsConditionTellsOfIt(t *testing.T) {
	withDispatcher(t, func(t *testing.T, d *dispatcher) {
		d.serve()
		d.say("b", "", podstatus.SuperStream{Fault: "it refuses connections", Partitions: 3})
		d.expect(ordersURL, "False PublishingFailed: pod b")
		d.say("b", "", podstatus.SuperStream{Partitions: 3})
		d.expect(ordersURL, working)

		d.reports.Delete("b")
		d.awaitDriftCheck()
		d.expect(ordersURL, "Unknown Connecting: the status of pod b cannot be read")
		Delete(t, d.Kube.CoreV1().Pods("shop"), "b")

		d.edit("orders", sized(4))
		d.expect(ordersURL, "Unknown Connecting: pod a has not connected to the 4 partitions yet")
		d.say("a", "", podstatus.SuperStream{Partitions: 4})
		d.edit("orders", annotated(kinds.MaxAgeAnnotation, "a typo"))
		d.expect(ordersURL, "True Served: events are published; partitions: 4")

		Delete(t, d.Kube.CoreV1().Secrets("shop"), "broker")
		d.Settle()
		d.expect(ordersURL, "False BrokerNotFound: ")
		require.Len(t, d.routed(), 1)
		assert.Zero(t, d.routed()[0].Broker, "withdrawn credentials are not kept")
	})
}

func TestAnAddressIsWithheldWithTheReason(t *testing.T) {
	for condition, change := range map[string]func(*dispatcher){
		"False NoStreamPort: the key streamUri of Secret \"broker\" is not set":    func(d *dispatcher) { d.setKey("streamUri", "") },
		"False NoStreamPort: the key streamUri of Secret \"broker\" must not hold": func(d *dispatcher) { d.setKey("streamUri", "rabbitmq-stream://u:p@rabbit:5552") },
		"False NoStreamPort: the key streamUri of Secret \"broker\" needs a port":  func(d *dispatcher) { d.setKey("streamUri", "rabbitmq-stream://rabbit") },
		"False Disabled: the annotation millrace.dev/addressable is \"false\"":     func(d *dispatcher) { d.edit("orders", annotated("millrace.dev/addressable", "false")) },
		"False Disabled: the annotation millrace.dev/addressable is \"no\"":        func(d *dispatcher) { d.edit("orders", annotated("millrace.dev/addressable", "no")) },
		"False OtherNamespace": func(d *dispatcher) {
			d.edit("orders", func(s *superStream) { s.Spec.RabbitmqClusterReference.Namespace = "other" })
		},
		"False Removed": func(d *dispatcher) { d.SetState(operatorv1.Removed) },
		"False ForeignCRD": func(d *dispatcher) {
			d.Configure(func(s *operatorv1alpha1.MillraceSpec) { s.Components.Streams = operatorv1alpha1.ComponentEnabled })
			Edit(d.T, d.Extensions.ApiextensionsV1().CustomResourceDefinitions(), kinds.SuperStream.CRD(), func(c *apiextensionsv1.CustomResourceDefinition) { c.Labels = nil })
		},
	} {
		t.Run(condition, func(t *testing.T) {
			withDispatcher(t, func(t *testing.T, d *dispatcher) {
				d.serve()
				change(d)
				d.Settle()
				d.expect("", condition)
				assert.Empty(t, d.routed())
			})
		})
	}
}

func TestWithoutTheComponentChannelsTheConditionSaysSo(t *testing.T) {
	withDispatcher(t, func(_ *testing.T, d *dispatcher) {
		d.Configure(func(s *operatorv1alpha1.MillraceSpec) { s.Components.Channels = operatorv1alpha1.ComponentDisabled })
		d.Settle()
		d.expect("", "False NoDispatcher: an address needs the component channels: spec.components.channels is Disabled")
	})
}

func TestAStreamInConflictHasNoRouteUntilThatIsSettled(t *testing.T) {
	withDispatcher(t, func(t *testing.T, d *dispatcher) {
		d.serve()
		owner := newTenant(d.Fake, "owner", "rabbit", standin.Password)
		d.delete("orders")
		owner.add("orders")
		d.add("orders")
		EditStatus(t, d.Millrace.RabbitmqV1alpha1().SuperStreams("shop"), "orders", func(s *superStream) { s.Status.Partitions, s.Status.Claim = owner.partitions("orders"), "elsewhere" })
		d.Settle()
		d.expect("", "False Conflict")
		assert.Empty(t, d.routed())

		d.setKey("password", "wrong")
		d.expect("", "False Conflict")
		d.setKey("password", standin.Password)
		owner.delete("orders")
		d.awaitDriftCheck()
		d.expect(ordersURL, working)
	})
}
