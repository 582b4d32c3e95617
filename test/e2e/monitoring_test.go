//go:build e2e

package e2e

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/test/brokers"
	"github.com/millrace-dev/millrace/test/metricdocs"
	"github.com/millrace-dev/millrace/test/standin/prometheusoperator"
)

func TestPrometheusFindsEveryPodThroughTheMonitorsAndTheQueriesGiveData(t *testing.T) {
	sys, s := systemSpace(t), newSpace(t)
	sys.awaitCondition(config, "MonitoringActive", "False APIMissing")
	sys.applyForTest(prometheusoperator.CRDs())

	s.kubectl("apply", "-f", "../../examples/webhook.yaml", "-f", "../../examples/sensor.yaml")
	healthy := newSink(t, func(http.ResponseWriter, *http.Request) {})
	broken := newSink(t, func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusServiceUnavailable) })
	s.apply(`{apiVersion: messaging.knative.dev/v1, kind: InMemoryChannel, metadata: {name: lossy,
		annotations: {eventing.knative.dev/scope: namespace, messaging.knative.dev/async-handler: "true"}}}`)
	refusing := newSink(t, func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusBadRequest) })
	s.subscribe("lossy", "lossy", fmt.Sprintf(`subscriber: {uri: %q}`, refusing.URL))
	s.subscribe("saved", "lossy", fmt.Sprintf(`subscriber: {uri: %q}, delivery: {retry: 1, deadLetterSink: {uri: %q}}`, broken.URL, healthy.URL))
	s.subscribe("orphan", "missing", fmt.Sprintf(`subscriber: {uri: %q}`, healthy.URL))
	good, failing := s.channel("good", healthy.URL), s.channel("failing", broken.URL)
	s.awaitReady("sub/lossy", "sub/saved", "imc/lossy")
	hook := strings.Replace(s.hookURL("webhook"), "/hook", "/orders", 1)
	s.awaitCurrent("sensor/orders")
	sys.awaitCondition(config, "MonitoringActive", "True")

	// One event is dropped before the first scrape, so its counter is never seen to rise.
	require.Equal(t, accepted, send(t, s.address("imc/lossy"), "lost"))
	eventually(t, "the dead letter", func() bool { return healthy.count("lost") > 0 })
	objects := sys.kubectl("get", "servicemonitors,podmonitors,prometheusrules", "-ojson")
	prometheus := brokers.Prometheus(t, prometheusoperator.Files(t, kube, objects))
	query := func(expr string) (series []map[string]string) {
		response, err := http.PostForm(prometheus.URL+"/api/v1/query", map[string][]string{"query": {expr}}) //nolint:noctx // Loopback.
		require.NoError(t, err)
		defer response.Body.Close()
		body, _ := io.ReadAll(response.Body)
		require.Equal(t, http.StatusOK, response.StatusCode, "%s: %s", expr, body)
		var answer struct {
			Data struct {
				Result []struct{ Metric map[string]string }
			}
		}
		require.NoError(t, json.Unmarshal(body, &answer))
		for _, result := range answer.Data.Result {
			series = append(series, result.Metric)
		}
		return series
	}
	await := func(format string, args ...any) {
		expr := fmt.Sprintf(format, args...)
		eventually(t, "data for "+expr, func() bool {
			send(t, good, "good")
			send(t, failing, "failing")
			postJSON(t, newClient(t), hook, `{"message": "an order", "total": 25}`)
			return len(query(expr)) > 0
		})
	}

	for _, job := range []string{"dispatcher", "source", "sensor", "bus"} {
		await(`up{job="millrace-%s", namespace=%q} == 1`, job, s.name)
	}
	await(`count(up{namespace=%q} == 1) == 2`, system)
	await(`millrace_events_accepted_total{namespace=%q, channel="good"}`, s.name)
	await(`millrace_objects{namespace=%q, kind="EventBus", ready="True"} == 1`, s.name)
	await(`millrace_reader_failed_events{namespace=%q, kind="Sensor", name="orders"} == 0`, s.name)
	await(`millrace_bus_connections{namespace=%q, eventbus="default"}`, s.name)
	await(`ALERTS{alertname="MillraceEventsDropped", alertstate="firing", namespace=%q, subscription="lossy"}`, s.name)
	await(`ALERTS{alertname="MillraceObjectsNotReady", namespace=%q, kind="Subscription"}`, s.name)
	assert.Empty(t, query(`{exported_namespace!=""}`))
	for _, q := range metricdocs.Dashboard(t, "30s") {
		// Those need RabbitMQ, and a bus that overflows.
		if q.Row == "SuperStreamConsumers" || strings.Contains(q.Expr, "missed") {
			query(q.Expr)
		} else {
			await("%s", q.Expr)
		}
	}

	for object, row := range map[string]string{
		config:                `Managed +True +\w+ +False +\S+ +\d\w+ +All is well`,
		"imc/good":            `http://\S+ +\w+ +True`,
		"sub/orphan":          `Unknown +ChannelReferenceFailed +missing +.*does not exist`,
		"sub/lossy":           `True +lossy +` + refusing.URL,
		"eventbus/default":    `True +\w* +\d+\.\d+`,
		"eventsource/webhook": `True +\w* +1 `,
		"sensor/orders":       `True +\w* +1 `,
	} {
		assert.Regexp(t, row, s.kubectl("get", object, "-owide"))
	}
}
