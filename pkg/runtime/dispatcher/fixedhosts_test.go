package dispatcher

import (
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
)

// fixedHosts is the cluster's dispatcher, reached at its second port.
type fixedHosts struct {
	*harness

	port string
}

// startFixedHosts leads every Service to one URL, or without one back to the port itself.
func startFixedHosts(t *testing.T, services string, configure ...func(*dispatcher)) fixedHosts {
	t.Helper()
	listener := listen(t)
	host := strings.TrimPrefix(services, "http://")
	if services == "" {
		host = listener.Addr().String()
	}
	h := start(t, append(configure, func(d *dispatcher) {
		d.fixedHosts, d.serviceOf = listener, func(string, string) url.URL { return url.URL{Scheme: "http", Host: host} }
	})...)
	return fixedHosts{h, listener.Addr().String()}
}

func (f fixedHosts) at(host, path string, request *http.Request) answer {
	request.Host = host
	request.URL, _ = url.Parse("http://" + f.port + path)
	return f.do(request)
}

const brokerIngress = "broker-ingress.knative-eventing.svc.cluster.local"

func TestAtTheFixedHostsAPathMeansABroker(t *testing.T) {
	f, ofBroker, ofChannel := startFixedHosts(t, ""), newSink(t, answering(200)), newSink(t, answering(200))
	f.applyBroker(triggerFor("t", "", to(ofBroker)))
	f.apply(imc("c", to(ofChannel)))

	for path, want := range map[string]int{"/ns/b": 202, "/ns/b/": 202, "/ns/b?q=1": 202, "/": 404, "/ns/c": 404, "/ns": 400, "/ns/b/more": 400} {
		assert.Equal(t, want, f.at(brokerIngress, path, f.event("", "1")).status, path)
	}
	for host, want := range map[string]int{"Kafka-Broker-Ingress.knative-eventing:80": 202, "10.0.0.1": 202, "JOB-SINK:80": 404, "kafka-sink-ingress.knative-eventing": 404} {
		assert.Equal(t, want, f.at(host, "/ns/b", f.event("", "1")).status, host)
	}
	assert.Equal(t, 400, f.at(brokerIngress, "/ns/b", f.event("", "")).status)
	assert.Equal(t, "*", f.at(brokerIngress, "/ns/b", f.request(http.MethodOptions, f.url, nil)).header.Get("WebHook-Allowed-Origin"))
	assert.Equal(t, 405, f.at(brokerIngress, "/ns/b", f.request(http.MethodGet, f.url, nil)).status)
	assert.Len(t, ofBroker.all(), 5)
	assert.Empty(t, ofChannel.all())
}

func TestABrokerOfAnotherDispatcherIsForwardedTo(t *testing.T) {
	own, s := start(t, func(d *dispatcher) { d.options.Namespace = "ns" }), newSink(t, answering(200, 400))
	f := startFixedHosts(t, own.url, smallBuffer)
	route := f.brokerOn("ns", triggerFor("t", "", to(s)))
	f.applyRoute(route)
	send := func(id string) answer {
		return f.at(brokerIngress, "/ns/b", f.event("", id, "ce-knativebrokerttl", "2", "x-request-id", "r", "authorization", "secret"))
	}

	assert.Equal(t, 503, send("early").status)
	own.applyRoute(route)
	assert.Equal(t, 202, send("1").status)
	assert.JSONEq(t, `{"n":1}`, string(s.only(t).Data()))
	assert.Equal(t, "r", s.only(t).header.Get("X-Request-Id"))
	assert.Contains(t, send("2").body, "did not take the event")
	large := f.document("", "application/cloudevents+json", strings.Repeat(" ", 65<<10))
	assert.Equal(t, 413, f.at(brokerIngress, "/ns/b", large).status)
	assert.Zero(t, f.buffered())

	f.brokers.Delete(route.DeepCopy())
	f.await("b", func(c podstatus.Channel) bool { return c.UID == "" })
	assert.Equal(t, 404, send("3").status)
}

const jobLocation = "/namespaces/ns/name/jobs/sources/https:%2F%2Fexample.com%2F..%2Fa/ids/1"

func TestAJobSinksAnswersComeBackWithTheirLocationAndReason(t *testing.T) {
	pod := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		assert.Empty(t, r.Header.Get("Authorization"))
		w.Header().Set("Set-Cookie", "a=b")
		switch r.Method + " " + r.RequestURI {
		case "POST /-/jobsinks/ns/jobs":
			w.Header().Set("Location", jobLocation)
			w.WriteHeader(http.StatusAccepted)
		case "GET " + jobLocation:
			w.Header().Set("Reason", "Failed")
			w.WriteHeader(http.StatusBadRequest)
			_, _ = io.WriteString(w, "the Job has failed\n")
		default:
			http.NotFound(w, r)
		}
	}))
	t.Cleanup(pod.Close)
	f := startFixedHosts(t, pod.URL)
	f.applyRoute(routeOf(routes.JobSinkKind, "jobs", ""))
	get := func(path string) answer { return f.at("job-sink", path, f.request(http.MethodGet, f.url, nil)) }

	for _, host := range []string{"job-sink.knative-eventing.svc", "10.0.0.1:80"} {
		posted := f.at(host, "/ns/jobs", f.event("", "1", "authorization", "secret"))
		require.Equal(t, 202, posted.status)
		assert.Equal(t, jobLocation, posted.header.Get("Location"))
		assert.Empty(t, posted.header.Get("Set-Cookie"))
	}
	got := get(jobLocation)
	assert.Equal(t, []any{400, "Failed", "the Job has failed\n"}, []any{got.status, got.header.Get("Reason"), got.body})
	assert.Equal(t, 404, get(jobLocation+"2").status)
	assert.Equal(t, 404, get(strings.Replace(jobLocation, "jobs", "other", 1)).status)
	assert.Equal(t, 404, f.at(brokerIngress, "/ns/jobs", f.event("", "1")).status)
}

func TestAServiceThatLeadsBackIsNotFollowed(t *testing.T) {
	t.Parallel()
	f := startFixedHosts(t, "")
	f.applyRoute(routeOf(routes.JobSinkKind, "jobs", ""))

	assert.Equal(t, http.StatusLoopDetected, f.at("job-sink", jobLocation, f.request(http.MethodGet, f.url, nil)).status)
	assert.Equal(t, 400, f.at("job-sink", "/ns/jobs", f.event("", "1")).status)
}

func TestAServiceIsInTheDomainOfTheDispatchersOwn(t *testing.T) {
	for own, want := range map[string]string{"http://imc-dispatcher.system.svc.example.org": "b.ns.svc.example.org", "": "b.ns.svc"} {
		assert.Equal(t, want, Options{ServiceURL: own}.serviceOf("ns", "b").Host)
	}
}
