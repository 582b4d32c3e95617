package channelcontroller

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	eventingv1 "github.com/millrace-dev/millrace/pkg/apis/eventing/v1"
	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	. "github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest"
)

const brokerRoute = "c-kn-broker"

// routeBroker does the work of the Broker's controller for the Broker "c", which has the Trigger "t".
func (f *routed) routeBroker(dispatcher, bus string) {
	f.T.Helper()
	encoded, err := routes.Broker{Triggers: []routes.Subscription{{ID: "1", Name: "t", Entry: &duckv1.SubscriberSpec{SubscriberURI: "http://sink"}}}}.Encode()
	require.NoError(f.T, err)
	spec := operatorv1alpha1.DispatcherRouteSpec{Kind: string(routes.BrokerKind), Name: "c", Service: brokerRoute, Dispatcher: dispatcher, Bus: bus, Broker: encoded}
	if client := f.Millrace.OperatorV1alpha1().DispatcherRoutes("ns"); Exists(f.T, client, brokerRoute) {
		Edit(f.T, client, brokerRoute, func(route *operatorv1alpha1.DispatcherRoute) { route.Spec = spec })
	} else {
		Create(f.T, client, &operatorv1alpha1.DispatcherRoute{ObjectMeta: metav1.ObjectMeta{Name: brokerRoute}, Spec: spec})
	}
	f.Settle()
}

func TestABrokerInMemoryGetsADispatcherOnlyIfItAsksForOne(t *testing.T) {
	run(t, func(t *testing.T, base *fixture) {
		f := &routed{fixture: base}
		f.routeBroker(f.Namespace, "")
		assert.False(t, f.hasDispatcher())
		f.routeBroker("ns", "")
		assert.True(t, f.hasDispatcher())
		assert.Nil(t, f.stored())
		f.routeBroker(f.Namespace, "")
		assert.False(t, f.hasDispatcher())
	})
}

func TestABrokersFormerStreamDrainsAndRepliesToItsAddress(t *testing.T) {
	runRouted(t, func(t *testing.T, f *routed) {
		f.create(durable)
		f.routeBroker("ns", "one")
		assert.Equal(t, []string{"one/c Open []", "one/broker/c Open [t]"}, f.routes())
		Delete(t, f.imcs, "c")
		f.change(func() { f.backlog = 1 })

		f.routeBroker("ns", "two")
		assert.Equal(t, []string{"one/broker/c Draining [t]", "two/broker/c Open [t]"}, f.routes())
		assert.Equal(t, "http://"+f.ServiceHost("ns", brokerRoute), f.document().Buses[0].Brokers[0].Address)
		f.routeBroker(f.Namespace, "")
		assert.Equal(t, []string{"one/broker/c Draining [t]", "two/broker/c Draining [t]"}, f.routes())
		assert.True(t, f.hasDispatcher())

		f.change(func() { f.backlog = 0 })
		f.Settle()
		assert.Empty(t, f.routes())
		assert.False(t, f.hasDispatcher())
	})
}

func TestOnlyTheDeletionOfABrokerDiscardsItsStream(t *testing.T) {
	runRouted(t, func(t *testing.T, f *routed) {
		brokers, dispatcherRoutes := f.Millrace.EventingV1().Brokers("ns"), f.Millrace.OperatorV1alpha1().DispatcherRoutes("ns")
		f.Install(kinds.Broker.CRD())
		Create(t, brokers, Parse[eventingv1.Broker](t, durable))
		f.routeBroker("ns", "one")
		before := f.stored()

		Edit(t, dispatcherRoutes, brokerRoute, func(route *operatorv1alpha1.DispatcherRoute) { route.Spec.Broker = []byte("damaged") })
		f.Settle()
		assert.Equal(t, before, f.stored())
		Delete(t, dispatcherRoutes, brokerRoute)
		f.Settle()
		assert.Equal(t, before, f.stored())
		assert.True(t, f.hasDispatcher())

		Delete(t, f.Kube.CoreV1().Secrets("ns"), names.DispatcherRoutes)
		f.Settle()
		assert.Nil(t, f.stored(), "routes without the Triggers would remove their positions")
		f.routeBroker("ns", "one")
		assert.Equal(t, before, f.stored())

		Delete(t, dispatcherRoutes, brokerRoute)
		Delete(t, brokers, "c")
		f.Settle()
		f.Settle()
		f.change(func() { assert.Empty(t, f.stores["one"]) })
		assert.False(t, f.hasDispatcher())
	})
}
