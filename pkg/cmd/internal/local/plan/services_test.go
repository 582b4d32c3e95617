package plan

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
)

func plannerWith(t *testing.T, mappings ...string) *planner {
	p := &planner{Plan: Plan{StandIns: map[string]StandIn{}, StandInPort: 1}, Options: Options{Namespace: "default"}, used: map[int]bool{}}
	for _, mapping := range mappings {
		require.NoError(t, p.Services.Set(mapping))
	}
	p.read(nil)
	return p
}

func TestAURLIsMappedOnlyIfItNamesAService(t *testing.T) {
	p := plannerWith(t, "shop.billing=https://localhost:2/b/", "shop:9090=localhost:3", "shop=http://localhost:4", "audit=print")
	for written, local := range map[string]string{
		"http://shop": "http://localhost:4",
		"http://SHOP.default.svc.cluster.local./a%2Fb?q=1": "http://localhost:4/a%2Fb?q=1",
		"https://user:pass@shop:9090/":                     "https://user:pass@localhost:3/",
		"http://shop.billing:9090/x":                       "https://localhost:2/b/x",
		"http://shop-0.shop.default.svc":                   "http://localhost:4",
		"http://audit.default/x":                           "http://127.0.0.1:1/print/audit/x",
		"http://other.team-a":                              "http://127.0.0.1:1/refuse/other.team-a",
		"http://shop.example/x":                            "http://shop.example/x",
		"http://shop.default.example":                      "http://shop.default.example",
		"http://localhost:5":                               "http://localhost:5",
		"http://[::1]:5":                                   "http://[::1]:5",
	} {
		got, description := p.locate("default", written)
		assert.Equal(t, local, got, written)
		assert.NotContains(t, description, "pass")
	}
}

func TestBrokersAreMappedOrRefused(t *testing.T) {
	p := plannerWith(t, "kafka=localhost:29092", "rabbit=localhost", "shown=print")
	for written, local := range map[string]string{
		"kafka:9092, broker.example:9092":              "localhost:29092,broker.example:9092",
		"amqp://user:pass@rabbit.default.svc:5672/%2F": "amqp://user:pass@localhost:5672/%2F",
		"127.0.0.1:6379":                               "127.0.0.1:6379",
	} {
		list := written
		require.NoError(t, p.mapServers("default", &list))
		assert.Equal(t, local, list)
	}
	require.ErrorContains(t, p.mapServers("default", new("nats://nats.argo-events.svc:4222")), "--service nats.argo-events=HOST:PORT")
	assert.ErrorContains(t, p.mapServers("default", new("shown:4222")), "--service shown=HOST:PORT")
}

func TestAMalformedMappingIsRefused(t *testing.T) {
	for _, text := range []string{"", "shop", "shop=", "=print", "shop:web=print", "a.b.c=print", "sh op=print", "shop=3000", "shop=http://", "shop=localhost:99999"} {
		assert.Error(t, new(Mappings).Set(text), text)
	}
}

func TestATrialDoesNotTakeTheMQTTSessionOfACluster(t *testing.T) {
	sources := map[string]eventsv1alpha1.MQTTSource{"in": {ClientID: "shop"}}
	plannerWith(t).renameClients(object{}, sources)
	assert.Equal(t, "shop-local", sources["in"].ClientID)
}
