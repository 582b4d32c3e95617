package parameter_test

import (
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/firing"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/parameter"
)

func events(payload string) firing.Events {
	return firing.Events{"a": {Data: []byte(payload), Context: firing.Context{
		ID: "1", DataContentType: "application/json", Time: time.Date(2026, time.July, 1, 12, 0, 0, 5e8, time.UTC),
	}}}
}

// action reads a trigger in which "src: {a, " is short for a source in the dependency a.
func action(t testing.TB, text string) (action eventsv1alpha1.TriggerAction) {
	t.Helper()
	require.NoError(t, yaml.UnmarshalStrict([]byte(strings.ReplaceAll(text, "src: {a,", "src: {dependencyName: a,")), &action), text)
	return action
}

func resolve(t *testing.T, text, payload string) (firing.Resolved, error) {
	t.Helper()
	plan, err := parameter.Compile(action(t, text))
	require.NoError(t, err, text)
	return plan.Resolve(t.Context(), events(payload))
}

func TestASourceGivesItsTemplateThenItsKeyThenItsValue(t *testing.T) {
	t.Parallel()
	for src, want := range map[string]string{
		`dataTemplate: "{{ .Input.num }}", dataKey: s`:         `"1234567"`,
		`dataTemplate: "{{ .Input.none }}", dataKey: s`:        `"x"`,
		`dataTemplate: "{{ fail 1 }}", dataKey: z, value: ""`:  `""`,
		`dataKey: s, contextKey: id`:                           `"x"`,
		`contextKey: time`:                                     `"2026-07-01T12:00:00Z"`,
		`contextTemplate: "{{ .Input.id }}", useRawData: true`: `"1"`,
		`dataKey: num`:                   `"1234567"`,
		`dataKey: nil`:                   `"null"`,
		`dataKey: o`:                     `"{\"k\":[true]}"`,
		`dataKey: num, useRawData: true`: `1234567`,
		`dataKey: nil, useRawData: true`: `null`,
		`dataKey: o, useRawData: true`:   `{"k":[true]}`,
		`dataKey: s, useRawData: true`:   `"x"`,
		`value: "3"`:                     `"3"`,
	} {
		resolved, err := resolve(t, `template: {nats: {payload: [{dest: v.-1, src: {a, `+src+`}}]}}`, `{"num":1234567,"s":"x","nil":null,"o":{"k":[true]}}`)
		require.NoError(t, err, src)
		assert.JSONEq(t, `{"v":[`+want+`]}`, string(resolved.Payload), src)
	}
}

func TestWithoutKeyOrDestTheBodyIsTheWholeEvent(t *testing.T) {
	t.Parallel()
	resolved, err := resolve(t, `template: {http: {payload: [{src: {dependencyName: a}}]}}`, `{}`)
	require.NoError(t, err)
	assert.JSONEq(t, `{"data":"e30=","context":{"id":"1","source":"","specversion":"","type":"",
		"datacontenttype":"application/json","subject":"","time":"2026-07-01T12:00:00Z"}}`, string(resolved.Payload))
}

func TestYAMLIsReadAndOtherMediaTypesAreNot(t *testing.T) {
	t.Parallel()
	plan, err := parameter.Compile(action(t, `template: {http: {payload: [{src: {a, dataKey: k}}]}}`))
	require.NoError(t, err)
	in := events("k: v")
	in["a"].Context.DataContentType = "application/yaml"
	resolved, err := plan.Resolve(t.Context(), in)
	require.NoError(t, err)
	assert.Equal(t, "v", string(resolved.Payload))
	in["a"].Context.DataContentType = "text/plain"
	_, err = plan.Resolve(t.Context(), in)
	assert.ErrorContains(t, err, "http.payload[0]")
}

func TestTheStagesRunInOrderAndLeaveTheSpecAlone(t *testing.T) {
	t.Parallel()
	text := `
parameters:
- {dest: http.url, operation: append, src: {a, dataKey: id}}
- {dest: http.parameters.0.src.value, src: {a, value: "http://"}}
template:
  http:
    url: host/
    parameters: [{dest: url, operation: prepend, src: {a, value: unused}}]
    payload: [{dest: id, src: {a, dataTemplate: "<{{ .Input.id }}>"}}]
    dynamicHeaders: [{dest: X-Id, src: {a, dataKey: id}}]`
	spec := action(t, text)
	plan, err := parameter.Compile(spec)
	require.NoError(t, err)
	var group sync.WaitGroup
	for _, id := range strings.Fields("1 2 3 4 5 6 7 8") {
		group.Go(func() {
			resolved, err := plan.Resolve(t.Context(), events(`{"id":`+id+`}`))
			if assert.NoError(t, err) {
				assert.Equal(t, "http://host/"+id, resolved.Template.HTTP.URL)
				assert.JSONEq(t, `{"id":"<`+id+`>"}`, string(resolved.Payload))
				assert.Equal(t, []firing.Header{{Name: "X-Id", Value: id}}, resolved.Headers)
			}
		})
	}
	group.Wait()
	assert.Equal(t, action(t, text), spec)
}

func TestTheParametersOfAnObjectEditTheObject(t *testing.T) {
	t.Parallel()
	resolved, err := resolve(t, `template: {k8s: {parameters: [{dest: metadata.name, operation: append, src: {a, dataKey: id}},
  {dest: spec.args.-1, operation: append, src: {a, dataKey: id, useRawData: true}}]}}`, `{"id":7}`)
	require.NoError(t, err)
	object, err := resolved.EditObject([]byte(`{"metadata":{"name":"job-"}}`))
	require.NoError(t, err)
	assert.JSONEq(t, `{"metadata":{"name":"job-7"},"spec":{"args":[7]}}`, string(object))
}

func TestEntriesForAnAbsentDependencyAreLeftOutAndTheTemplateIsNotCopied(t *testing.T) {
	t.Parallel()
	spec := action(t, `
parameters: [{dest: http.url, src: {dependencyName: b, dataKey: k}}]
template:
  http:
    payload: [{dest: gone, src: {dependencyName: b, dataKey: k}}, {dest: kept, src: {dependencyName: b, dataKey: k, value: v}}]
    dynamicHeaders: [{dest: X, src: {dependencyName: b}}]`)
	plan, err := parameter.Compile(spec)
	require.NoError(t, err)
	resolved, err := plan.Resolve(t.Context(), events(`{}`))
	require.NoError(t, err)
	assert.Same(t, spec.Template, resolved.Template)
	assert.JSONEq(t, `{"kept":"v"}`, string(resolved.Payload))
	assert.Empty(t, resolved.Headers)
}

func TestEventTextInALaterTemplateArrivesAsWritten(t *testing.T) {
	t.Parallel()
	for edit, want := range map[string]string{
		`dest: http.payload.0.src.dataTemplate, src: {a, dataKey: text}`:                     "{{ 1 }}{{ 2 }}",
		`dest: http.payload.0.src.dataTemplate, src: {a, dataKey: text}, operation: append`:  "2{{ 1 }}{{ 2 }}",
		`dest: http.payload.0.src.dataTemplate, src: {a, dataKey: text}, operation: prepend`: "{{ 1 }}{{ 2 }}2",
		`dest: http.payload.0, src: {a, dataKey: entry, useRawData: true}`:                   "{{ 3 }}",
	} {
		resolved, err := resolve(t, `{parameters: [{`+edit+`}], template: {http: {payload: [{src: {a, dataTemplate: "{{ 2 }}"}}]}}}`,
			`{"text":"{{ 1 }}{{ 2 }}","entry":{"src":{"dependencyName":"a","contextTemplate":"{{ 3 }}"}}}`)
		require.NoError(t, err, edit)
		assert.Equal(t, want, string(resolved.Payload), edit)
	}
}

func TestAnEventCannotChooseSecretsKindsOrPrograms(t *testing.T) {
	t.Parallel()
	const http = `http: {basicAuth: {password: {name: s, key: k}}, payload: [{dest: d, src: {a, dataKey: v}}]}`
	for _, c := range []struct{ template, dest, value, want string }{
		{http, "http.basicAuth", `{"password":{"name":"s","key":"hunter2"}}`, "may not change"},
		{http, "http.basicAuth", `{"username":{"name":"s","key":"k"}}`, "may not change"},
		{http, "http.secureHeaders", `[{"valueFrom":{"configMapKeyRef":{"name":"hunter2"}}}]`, "may not change"},
		{http, "http", `null`, "may not change"},
		{`k8s: {source: {inline: x}}`, "k8s.source", `{"resource":{}}`, "may not change"},
		{http, "http.payload.0.dest", `"hunter2.999999999"`, "http.payload[0]"},
		{http, "http.payload.0.dest", `"hunter2\\\\.9999999"`, "http.payload[0]"},
		{http, "http.payload.0.dest", `"l|[[0,0]]|[[0,0]]"`, "multipath"},
		{http, "http.payload.0.src", `null`, "http.payload[0]"},
		{http, "http.payload.0.src.dataKey", `"[@this,@this].[@this,@this]"`, "plain path"},
		{http, "http.payload.0.src.dataKey", `"hunter2"`, "nothing at the key"},
		{http, "http.timeout", `"hunter2"`, "http.timeout takes"},
	} {
		_, err := resolve(t, `{parameters: [{dest: `+c.dest+`, src: {a, dataKey: v, useRawData: true}}], template: {`+c.template+`}}`, `{"v":`+c.value+`}`)
		require.ErrorContains(t, err, c.want, c)
		assert.NotContains(t, err.Error(), "hunter2")
	}
}

func TestADestThatNamesLengthsFailsAndLeavesNoBrokenJSON(t *testing.T) {
	t.Parallel()
	_, err := resolve(t, `template: {nats: {payload: [{dest: l, src: {a, dataKey: l, useRawData: true}}, {dest: "l.#.#", src: {a, value: v}}]}}`,
		`{"l":[[1,2],[3]]}`)
	assert.ErrorContains(t, err, "nats.payload[1]: dest has a query")
}

func TestAResultHasALimit(t *testing.T) {
	t.Parallel()
	_, err := resolve(t, `template: {nats: {payload: [{dest: l, src: {a, dataKey: l, useRawData: true}}, {dest: "l.#.k", src: {a, dataKey: s}}]}}`,
		`{"l":[`+strings.Repeat(`{"k":1},`, 1000)+`{}],"s":"`+strings.Repeat("x", 100_000)+`"}`)
	require.ErrorContains(t, err, "nats.payload[1]: the result would be larger")

	_, err = resolve(t, `template: {nats: {payload: [{dest: s, src: {a, dataKey: s}}]}}`, `{"s":"`+strings.Repeat(`\u0001`, 3<<20)+`"}`)
	assert.ErrorContains(t, err, "nats.payload[0]: the result would be larger", "escapes count")
}

func BenchmarkPayloadAndHeader(b *testing.B) {
	plan, err := parameter.Compile(action(b, `template: {http: {payload: [{dest: body, src: {a, dataKey: body, useRawData: true}}],
  dynamicHeaders: [{dest: X-Id, src: {a, dataKey: body.id}}]}}`))
	require.NoError(b, err)
	in := events(`{"header":{"A":["b"]},"body":{"id":1,"text":"` + strings.Repeat("x", 1024) + `"}}`)
	for b.Loop() {
		_, err = plan.Resolve(b.Context(), in)
	}
	require.NoError(b, err)
}
