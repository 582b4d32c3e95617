package dispatcher

import (
	"io"
	"net/http"
	"strings"

	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/yaml"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
)

// triggerFor returns a Trigger whose spec.filters are given as YAML.
func triggerFor(name, filters string, entry duckv1.SubscriberSpec) routes.Subscription {
	s := routes.Subscription{ID: name, Name: name, Entry: &entry}
	if err := yaml.Unmarshal([]byte(filters), &s.Filter.Filters); err != nil {
		panic(err)
	}
	return s
}

func ofType(eventType string) string { return "[exact: {type: " + eventType + "}]" }

func routeOf(kind routes.Kind, name, dispatcher string) *operatorv1alpha1.DispatcherRoute {
	object := routes.Key{Kind: kind, Name: name}.ObjectName()
	return &operatorv1alpha1.DispatcherRoute{
		ObjectMeta: metav1.ObjectMeta{Namespace: "ns", Name: object, UID: types.UID(object)},
		Spec:       operatorv1alpha1.DispatcherRouteSpec{Kind: string(kind), Name: name, Service: object, Dispatcher: dispatcher},
	}
}

// brokerOn returns the route of the Broker "b".
func (h *harness) brokerOn(dispatcher string, triggers ...routes.Subscription) *operatorv1alpha1.DispatcherRoute {
	route := routeOf(routes.BrokerKind, "b", dispatcher)
	var err error
	route.Spec.Broker, err = routes.Broker{Triggers: triggers}.Encode()
	require.NoError(h.t, err)
	return route
}

func (h *harness) applyRoute(route *operatorv1alpha1.DispatcherRoute) podstatus.Channel {
	h.t.Helper()
	h.generations[route.Name]++
	route.Generation = h.generations[route.Name]
	h.brokers.Modify(route.DeepCopy())
	return h.await(route.Spec.Name, func(c podstatus.Channel) bool { return c.UID == route.UID && c.Generation == route.Generation })
}

func (h *harness) applyBroker(triggers ...routes.Subscription) podstatus.Channel {
	h.t.Helper()
	return h.applyRoute(h.brokerOn("system", triggers...))
}

// atBroker aims a request at the address of the Broker "b".
func atBroker(request *http.Request) *http.Request {
	request.Host, request.URL.Path = "b-kn-broker.ns.svc.cluster.local", "/"
	return request
}

func (h *harness) publish(id, eventType string, headers ...string) int {
	return h.do(atBroker(h.event("", id, append([]string{"ce-type", eventType}, headers...)...))).status
}

// echoing replies with the event that it gets, but for the data.
func echoing(data string) responder {
	return func(w http.ResponseWriter, r *http.Request, _ int) {
		for name, values := range r.Header {
			if strings.HasPrefix(name, "Ce-") {
				w.Header()[name] = values
			}
		}
		_, _ = io.WriteString(w, data)
	}
}
