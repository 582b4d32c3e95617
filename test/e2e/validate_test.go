//go:build e2e

package e2e

import (
	"encoding/json"
	"fmt"
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestValidateAgreesWithTheAPIServer(t *testing.T) {
	t.Parallel()
	const (
		imc          = "apiVersion: messaging.knative.dev/v1, kind: InMemoryChannel"
		subscription = "apiVersion: messaging.knative.dev/v1, kind: Subscription"
		channel      = "channel: {apiVersion: messaging.knative.dev/v1, kind: Channel, name: c}"
		source       = "apiVersion: argoproj.io/v1alpha1, kind: EventSource"
		stream       = "apiVersion: rabbitmq.com/v1alpha1, kind: SuperStream"
		policy       = "apiVersion: application-networking.k8s.aws/v1alpha1, kind: TargetGroupPolicy"
		trigger      = "apiVersion: eventing.knative.dev/v1, kind: Trigger"
		ping         = "apiVersion: sources.knative.dev/v1beta2, kind: PingSource"
		target       = `targetRef: {group: "", kind: Service, name: s}`
	)
	// Both must refuse the field, or accept an object that has none.
	cases := []struct{ field, kind, metadata, spec string }{
		{"", imc, "", "delivery: null"},
		{"", imc, "", "subscribers: [{subscriberUri: 'http://a'}]"},
		{"", subscription, "", channel + ", subscriber: {uri: 'http://a'}, delivery: {retry: 3, backoffDelay: PT1S}"},
		{"", source, "", `calendar: {a: {interval: 1m}}`},
		{"", stream, "", "name: s, " + bySecret},
		{"", policy, "", target},
		{"", "apiVersion: eventing.knative.dev/v1, kind: Broker", "", ""},
		{"", trigger, "", "broker: b, filters: [{any: [{exact: {type: a}}, {cesql: 'n > 1'}]}], subscriber: {uri: 'http://a'}"},
		{"", ping, "", "data: a, sink: {uri: 'http://a'}"},
		{"spec.broker", trigger, "", "subscriber: {uri: 'http://a'}"},
		{"spec.filters[0]", trigger, "", "broker: b, filters: [{exact: {type: a}, suffix: {type: b}}], subscriber: {uri: 'http://a'}"},
		{"spec.sink", ping, "", "data: a"},
		{"metadata.labels", imc, `labels: {a: "b c"}`, ""},
		{"metadata.label", imc, "label: {a: b}", ""},
		{"spec.delivery.retri", imc, "", "delivery: {retri: 1}"},
		{"spec.delivery.retry", imc, "", "delivery: {retry: -1}"},
		{"spec.delivery.backoffDelay", imc, "", "delivery: {backoffDelay: 3s}"},
		{"spec.channel", subscription, "", "subscriber: {uri: 'http://a'}"},
		{"spec.subscriber", subscription, "", channel + ", subscriber: {uri: /relative}"},
		{"spec.calendar.a.interval", source, "", "calendar: {a: {interval: 1}}"},
		{"spec.partitions", stream, "", "name: s, partitions: 1001, " + bySecret},
		{"spec.rabbitmqClusterReference", stream, "", "name: s, rabbitmqClusterReference: {}"},
		{"spec.healthCheck.intervalSeconds", policy, "", target + ", healthCheck: {intervalSeconds: 1}"},
	}
	var manifests []string
	for i, c := range cases {
		manifests = append(manifests, asYAML(fmt.Sprintf("{%s, metadata: {name: o%d, %s}, spec: {%s}}\n", c.kind, i, c.metadata, c.spec)))
	}
	cmd := exec.CommandContext(t.Context(), millraceBinary, "validate", "-f-", "-ojson")
	cmd.Stdin = strings.NewReader(strings.Join(manifests, ""))
	out, _ := cmd.Output()
	require.Equal(t, 1, cmd.ProcessState.ExitCode())
	var report struct {
		Results []struct {
			Verdict  string `json:"verdict"`
			Findings []struct {
				Field string `json:"field"`
			} `json:"findings"`
		} `json:"results"`
	}
	require.NoError(t, json.Unmarshal(out, &report))
	require.Len(t, report.Results, len(cases))

	s := newSpace(t)
	for i, c := range cases {
		answer, err := s.try(manifests[i], "create", "--dry-run=server", "-f-")
		if result := report.Results[i]; c.field == "" {
			require.NoError(t, err, answer)
			assert.Equal(t, "Valid", result.Verdict, manifests[i])
		} else if assert.Error(t, err, manifests[i]) && assert.Equal(t, "Invalid", result.Verdict, manifests[i]) {
			assert.Contains(t, answer, strings.TrimSuffix(c.field, "[0]")) // A policy names no index.
			assert.Equal(t, c.field, result.Findings[0].Field)
		}
	}
}
