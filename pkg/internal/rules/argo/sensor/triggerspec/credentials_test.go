package triggerspec_test

import (
	"encoding/json"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/firing"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/parameter"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/triggerspec"
)

const (
	secretKey = "{name: s, key: k}"
	withLogin = "basicAuth: {username: " + secretKey + ", password: " + secretKey + "}"
	shopAPI   = `url: "https://api.example", `
	fromEvent = "src: {dependencyName: d, dataKey: v, useRawData: true}"
)

func actionWith(t *testing.T, kind, block, entry string) (action eventsv1alpha1.TriggerAction) {
	require.NoError(t, yaml.UnmarshalStrict(fmt.Appendf(nil, "template: {name: t, %s: {%s, parameters: [{%s}]}}", kind, block, entry), &action))
	return action
}

// guardFiring resolves a firing whose event has the value as v, and asks the guard.
func guardFiring(t *testing.T, action eventsv1alpha1.TriggerAction, listed string, value any) error {
	hosts, err := triggerspec.ParseHosts(listed)
	require.NoError(t, err)
	plan, err := parameter.Compile(action)
	require.NoError(t, err)
	data, err := json.Marshal(map[string]any{"v": value})
	require.NoError(t, err)
	resolved, err := plan.Resolve(t.Context(), firing.Events{"d": {Context: firing.Context{DataContentType: "application/json"}, Data: data}})
	require.NoError(t, err)
	return triggerspec.NewGuard(action, hosts).Check(resolved)
}

func TestCredentialsGoOnlyWhereTheSpecOrTheAnnotationSays(t *testing.T) {
	const (
		toURL   = "dest: url, " + fromEvent
		payload = ", payload: [{dest: a, src: {dependencyName: d}}]"
		sasl    = `url: "kafka:9092", topic: t, tls: {enabled: true}, sasl: {mechanism: SCRAM-SHA-256, userSecret: ` + secretKey + ", passwordSecret: " + secretKey + "}" + payload
		smtp    = "host: smtp.example, username: u, smtpPassword: " + secretKey
	)
	other := []any{"https://other.example"}
	for _, c := range []struct {
		kind, block, entry, listed string
		allowed, refused           []any
	}{
		{"http", shopAPI + withLogin, toURL, "",
			[]any{"https://api.example/a?b=http://c", "https://API.example:443"},
			[]any{"https://other.example", "http://api.example", "https://api.example:8443", "https://api.example@other.example", "https://ap\u0130.example", "%"}},
		{"http", shopAPI + withLogin, "operation: append, " + toURL, "", []any{"/orders/7", "?a=@b"}, []any{".other.example", "@other.example/", ":8443"}},
		{"http", `url: "http://api.example", ` + withLogin, toURL, "", []any{"https://api.example"}, []any{"https://api.example:80"}},
		{"http", shopAPI + withLogin, toURL, "eu.example,\n *.shop.example http://billing:8080/",
			[]any{"https://eu.example/a", "https://a.b.shop.example", "http://billing:8080/x"},
			[]any{"http://eu.example", "https://eu.example:8443", "https://myshop.example", "https://shop.example", "http://billing"}},
		{"http", withLogin, `dest: url, src: {dependencyName: d, dataTemplate: "https://api.example{{ .Input.v }}"}`, "", []any{"/a"}, []any{".other.example"}},
		{"http", withLogin, `dest: url, src: {dependencyName: d, dataTemplate: '{{ printf "https://api.example/%s" .Input.v }}'}`, "", []any{"a"}, nil},
		{"http", withLogin, `dest: url, src: {dependencyName: d, dataKey: v, value: "https://api.example/a"}`, "", []any{"https://api.example/b"}, other},
		{"http", shopAPI + withLogin, "dest: host, " + fromEvent, "eu.example", []any{"api.example", "eu.example:443"}, []any{"other.example"}},
		{"http", shopAPI + withLogin, "dest: headers.host, " + fromEvent, "", nil, []any{"other.example"}},
		{"http", shopAPI + withLogin + ", dynamicHeaders: [{dest: Host, " + fromEvent + "}]", "dest: method, src: {dependencyName: d, value: PUT}", "", []any{"api.example"}, []any{"other.example"}},
		{"http", shopAPI + withLogin, "dest: tls.insecureSkipVerify, " + fromEvent, "api.example", []any{false}, []any{true}},
		{"http", shopAPI + "secureHeaders: [{name: A, valueFrom: {secretKeyRef: " + secretKey + "}}]", toURL, "", nil, other},
		{"http", shopAPI + "tls: {clientCertSecret: " + secretKey + ", clientKeySecret: " + secretKey + "}", toURL, "", nil, other},
		{"http", shopAPI + "headers: {X-Api-Key: a}", toURL, "", nil, other},
		{"http", `url: "https://u:p@api.example"`, "operation: append, " + toURL, "", []any{"/a"}, []any{".other.example"}},
		{"http", `url: "https://api.example/?token=a"`, "operation: prepend, " + toURL, "", nil, []any{"https://other.example/"}},
		{"http", `url: "https://api.example/hooks/private"`, "operation: prepend, " + toURL, "relay.example",
			[]any{"", "https://relay.example/"}, []any{"https://other.example/", "https://other.example/?to="}},
		{"http", `url: "https://api.example?code=private"`, "operation: prepend, " + toURL, "", nil, []any{"https://other.example/"}},
		{"http", `url: "https://api.example/hooks/private"`, toURL, "", other, nil},
		{"http", `url: /orders`, "operation: prepend, " + toURL, "", other, nil},
		{"http", shopAPI + "headers: {X-Team: a}, tls: {caCertSecret: " + secretKey + "}", toURL, "", other, nil},
		{"kafka", sasl, toURL, "second", []any{"kafka", "kafka:9092, second:9092"}, []any{"kafka:9092,other:9092", "kafka:9093"}},
		{"kafka", sasl, "dest: tls, " + fromEvent, "", nil, []any{nil}},
		{"kafka", sasl, "dest: sasl.mechanism, " + fromEvent, "", []any{"SCRAM-SHA-512"}, []any{"PLAIN", "SCRAM-"}},
		{"nats", `url: "tls://nats", subject: s, auth: {token: ` + secretKey + "}" + payload, toURL, "", []any{"tls://nats:4222"}, []any{"nats", "nats://nats", "tls://other"}},
		{"email", smtp, "dest: host, " + fromEvent, "relay.example", []any{"smtp.example", "relay.example"}, []any{"other.example"}},
		{"email", smtp, "dest: port, " + fromEvent, "smtp.example", []any{587}, []any{25}},
	} {
		action := actionWith(t, c.kind, c.block, c.entry)
		for _, value := range c.allowed {
			require.NoError(t, guardFiring(t, action, c.listed, value), "%s with %v", c.block, value)
		}
		for _, value := range c.refused {
			require.ErrorContains(t, guardFiring(t, action, c.listed, value), "millrace.dev/credential-hosts", "%s with %v", c.block, value)
		}
	}
}

func TestARefusalNamesTheHostAndNothingElseOfTheAddress(t *testing.T) {
	err := guardFiring(t, actionWith(t, "http", shopAPI+withLogin, "dest: url, "+fromEvent), "", "https://ada:private@other.example/private?private")
	require.EqualError(t, err, "http.url would take the trigger's credentials to a host that its spec does not name; "+
		"if that is right, add it to the Sensor's annotation millrace.dev/credential-hosts: https://other.example:443")
}

func TestAnEntryOfTheAnnotationIsAHost(t *testing.T) {
	for _, text := range []string{"*", "https://a.example/path", "u@a.example", "a.*.example", "a.example:port"} {
		_, err := triggerspec.ParseHosts("good.example, " + text)
		assert.ErrorContains(t, err, "entry 2 must be a host", text)
	}
}

func TestATriggerThatLeavesItsHostToEventsGetsAWarning(t *testing.T) {
	for entry, want := range map[string]int{
		"dest: url, " + fromEvent: 1,
		`dest: url, src: {dependencyName: d, dataTemplate: "https://{{ .Input.v }}.example/a"}`:   1,
		`dest: url, src: {dependencyName: d, dataTemplate: "https://api.example/{{ .Input.v }}"}`: 0,
		"dest: url, operation: append, " + fromEvent:                                              0,
		"dest: method, " + fromEvent:                                                              0,
	} {
		var findings check.Findings
		triggerspec.WarnOfChosenHost(findings.At("a"), actionWith(t, "http", shopAPI+withLogin, entry))
		triggerspec.WarnOfChosenHost(findings.At("b"), actionWith(t, "http", shopAPI+"method: PUT", entry))
		assert.Len(t, findings.Warnings, want, entry)
	}
}
