package argospec

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

const key = "{name: s, key: k}"

func hookWith(fields string) string {
	return `{webhook: {a: {port: "80", endpoint: /, method: POST, ` + fields + `}}}`
}

func dependencyWith(fields string) string {
	return `{dependencies: [{name: d, eventSourceName: s, eventName: e, ` + fields + `}], triggers: [{template: {name: t, log: {}}}]}`
}

func sensorWith(fields, template string) string {
	return `{` + fields + `dependencies: [{name: d, eventSourceName: s, eventName: e}], triggers: [{template: {name: t, ` + template + `}}]}`
}

func findingsOf(t *testing.T, spec string, annotations map[string]string) *check.Findings {
	t.Helper()
	o := object(t, spec)
	o.SetAnnotations(annotations)
	kind := EventSource
	switch {
	case strings.Contains(spec, "triggers:"):
		kind = Sensor
	case strings.HasPrefix(spec, "{jetstream"):
		findings := &check.Findings{}
		ParseBus(findings, o)
		return findings
	}
	_, w := kind.Inputs(o)
	return &w.Findings
}

func TestAnUnknownFieldThatIsSafeToIgnoreIsAWarning(t *testing.T) {
	const workflow = "operation: submit, source: {resource: {kind: Workflow, metadata: {name: w}}}"
	const job = "source: {resource: {apiVersion: batch/v1, kind: Job, metadata: {name: j}}}"
	for _, c := range [][3]string{ // The spec, the end of the field's path, and the suggestion.
		{sensorWith("", "k8s: {group: batch, "+job+"}"), "k8s.group"},
		{sensorWith("", "k8s: {version: v1, "+job+"}"), "k8s.version"},
		{sensorWith("", "argoWorkflow: {resource: workflows, "+workflow+"}"), "argoWorkflow.resource"},
		{sensorWith("", "k8s: {source: {configmap: {name: a, key: b, namespace: c}}}"), "configmap.namespace"},
		{sensorWith("", "log: {}, retryStrategy: {steps: 3}"), "template.retryStrategy", "spec.triggers[0].retryStrategy"},
		{sensorWith("", "log: {}, conditionReset: [{}]"), "template.conditionReset", "conditionsReset"},
		{sensorWith("subscription: {http: {port: 9300}}, ", "log: {}"), "spec.subscription"},
		{sensorWith("template: {automountServiceAccountToken: true}, ", "log: {}"), "template.automountServiceAccountToken"},
		{sensorWith("template: {serviceAccountName: a}, serviceAccountName: a, ", "log: {}"), "spec.serviceAccountName", "template.serviceAccountName"},
		{dependencyWith("eventBusName: b"), "dependencies[0].eventBusName", "spec.eventBusName"},
		{dependencyWith("gatewayName: g"), "dependencies[0].gatewayName"},
		{dependencyWith("filters: {name: big, data: [{path: a, type: string, value: [b]}]}"), "filters.name"},
		{dependencyWith("filter: {}"), "dependencies[0].filter", "filters"},
		{hookWith("name: orders"), "webhook.a.name"},
		{hookWith("author: ada"), "webhook.a.author"},
		{hookWith("maxPayloadSise: 10"), "a.maxPayloadSise", "maxPayloadSize"},
		{hookWith("authSecret: {name: s, key: k, namespace: other}"), "authSecret.namespace"},
		{`{type: calendar, calendar: {a: {interval: 1s}}}`, "spec.type"},
		{`{replica: 2, calendar: {a: {interval: 1s}}}`, "spec.replica", "replicas"},
		{`{jetstream: {auth: token}}`, "jetstream.auth"},
	} {
		findings, hint := findingsOf(t, c[0], nil), ""
		if c[2] != "" {
			hint = " (did you mean " + c[2] + "?)"
		}
		require.NoError(t, findings.Err(), c[0])
		assert.Contains(t, findings.Warning(), c[1]+": is an unknown field"+hint+", and is ignored", c[0])
	}
}

func TestAFormOfAFieldThatAuthenticatesVerifiesOrFiltersIsRefusedUnlessAnAnnotationAllowsIt(t *testing.T) {
	const http, data = "http: {url: 'https://a', ", "{path: a, type: string, value: [b]"
	for _, c := range [][2]string{
		{hookWith("authSecert: " + key), "a.authSecert: is an unknown field (did you mean authSecret?)"},
		{hookWith("auth_secret: " + key), "a.auth_secret: is an unknown field (did you mean authSecret?)"},
		{hookWith("hmacSecret: " + key), "a.hmacSecret: is an unknown field,"},
		{hookWith("apiKey: " + key), "a.apiKey: is an unknown field,"},
		{`{resource: {a: {version: v1, resource: pods, eventTypes: [ADD], labelSelector: a=b}}}`, "a.labelSelector: is an unknown field,"},
		{hookWith("security: {authSecret: " + key + "}"), "a.security: "},
		{hookWith("serverCertPath: /tls.crt"), "a.serverCertPath: "},
		{hookWith("filters: {expression: a}"), "(did you mean filter?)"},
		{hookWith("expression: a"), "(did you mean filter.expression?)"},
		{`{github: {a: {organizations: [o], webhook: {port: "80", endpoint: /, method: POST, webhookSecret: ` + key + `}}}}`, "(did you mean spec.github.a.webhookSecret?)"},
		{`{nats: {a: {url: "nats://n", subject: s, tsl: {caCertSecret: ` + key + `}}}}`, "(did you mean tls?)"},
		{`{resource: {a: {version: v1, resource: pods, eventTypes: [ADD], namespce: a}}}`, "(did you mean namespace?)"},
		{`{resource: {a: {version: v1, resource: pods, eventTypes: [ADD], labels: [{key: a, value: b}]}}}`, "(did you mean filter.labels?)"},
		{dependencyWith("filter: {data: [" + data + "}]}"), "(did you mean filters?)"},
		{dependencyWith("data: [" + data + "}]"), "(did you mean filters.data?)"},
		{dependencyWith("filters: {data: [" + data + ", operator: '!='}]}"), "data[0].operator: "},
		{sensorWith("filters: {data: ["+data+"}]}, ", "log: {}"), "spec.filters: "},
		{sensorWith("serviceAccountName: a, ", "log: {}"), "(did you mean template.serviceAccountName?)"},
		{sensorWith("", "log: {conditions: d}"), "(did you mean spec.triggers[0].template.conditions?)"},
		{sensorWith("", http+"secureHeader: [{name: a}]}"), "(did you mean secureHeaders?)"},
		{sensorWith("", http+"caCertSecret: "+key+"}"), "(did you mean tls.caCertSecret?)"},
		{`{jetstreamExotic: {url: "nats://n", acessSecret: ` + key + `}}`, "(did you mean accessSecret?)"},
	} {
		err := findingsOf(t, c[0], nil).Err()
		require.ErrorContains(t, err, c[1], c[0])
		require.ErrorContains(t, err, "is not ignored", c[0])

		allowed := findingsOf(t, c[0], map[string]string{kinds.IgnoreUnknownAnnotation: "true"})
		require.NoError(t, allowed.Err(), c[0])
		assert.Contains(t, allowed.Warning(), c[1], c[0])
	}
}

func TestAFormOfARequiredFieldIsNamedInTheRefusal(t *testing.T) {
	for spec, fault := range map[string]string{
		`{webhook: {a: {prot: "80", endpoint: /, method: POST}}}`: "spec.webhook.a.prot: is an unknown field (did you mean port?)",
		sensorWith("", "url: 'http://a', http: {}"):               "template.url: is an unknown field (did you mean http.url?)",
		sensorWith("", "Log: {}"):                                 "template.Log: is an unknown field (did you mean log?)",
	} {
		assert.ErrorContains(t, findingsOf(t, spec, nil).Err(), fault)
	}
}

func TestAMisspeltGuardIsFoundBehindAnyNumberOfOtherUnknownFields(t *testing.T) {
	for count, fault := range map[int]string{500: "authSecert", maxUnknown: "the limit is 2000"} {
		var fields strings.Builder
		for i := range count {
			fmt.Fprintf(&fields, "a%d: 1, ", i)
		}
		require.ErrorContains(t, findingsOf(t, hookWith(fields.String()+"authSecert: "+key), nil).Err(), fault)
	}
}
