package eventbuscontroller

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	eventingv1 "github.com/millrace-dev/millrace/pkg/apis/eventing/v1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	. "github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/operand"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/routing"
)

func TestADeletedBusWaitsForTheChannelsBrokersAndSubscriptionsThatStillExist(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.InstallCRDs()
		f.buses.Add("x", `{jetstream: {}}`)
		imcs, subs := f.Millrace.MessagingV1().InMemoryChannels("ns"), f.Millrace.MessagingV1().Subscriptions("ns")
		Create(t, imcs, Parse[messagingv1.InMemoryChannel](t, `{metadata: {name: new, annotations: {millrace.dev/event-bus: x}}}`))
		Create(t, imcs, Parse[messagingv1.InMemoryChannel](t, `{metadata: {name: other, annotations: {millrace.dev/event-bus: other}}}`))
		Create(t, imcs, Parse[messagingv1.InMemoryChannel](t, `{metadata: {name: draining}}`))
		s := Create(t, subs, Parse[messagingv1.Subscription](t, `{metadata: {name: s}}`))
		f.Install(kinds.Broker.CRD())
		Create(t, f.Millrace.EventingV1().Brokers("ns"), Parse[eventingv1.Broker](t, `{metadata: {name: b}}`))
		secret := operand.Dispatcher{Namespace: "ns"}.RoutesSecret()
		require.NoError(t, routing.Put(secret, routes.Document{Buses: []routes.Bus{{
			Name:     "x",
			Channels: []routes.Channel{{Name: "draining", Phase: routes.Draining}, {Name: "gone", Phase: routes.Open}},
			Brokers:  []routes.Channel{{Name: "b", Phase: routes.Open}, {Name: "gone", Phase: routes.Open}},
			Sources:  []routes.Source{{Name: "in", Subscriptions: []routes.Subscription{{ID: string(s.UID), Name: "s"}}}},
		}}}))
		Create(t, f.Kube.CoreV1().Secrets("ns"), secret)
		f.Settle()

		Delete(t, f.buses, "x")
		f.Settle()
		assert.Contains(t, f.condition("Configured"), "names it: broker/b; inmemorychannel/draining; inmemorychannel/new; subscription/s")

		// Nobody rewrites the routes here, as in a namespace that is being deleted.
		Delete(t, imcs, "new")
		Delete(t, imcs, "draining")
		Delete(t, subs, "s")
		Delete(t, f.Millrace.EventingV1().Brokers("ns"), "b")
		f.Settle()
		assert.False(t, Exists(t, f.buses, "x"))
	})
}
