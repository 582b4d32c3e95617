package parameter_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/internal/base/number"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/firing"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/parameter"
	"github.com/millrace-dev/millrace/pkg/internal/sandbox"
)

func TestAValueArrivesAsItWasWrittenAndAbsenceFallsBack(t *testing.T) {
	t.Parallel()
	for src, want := range map[string]string{
		`dataKey: id`:                                                      `"1234567890123456789"`,
		`dataKey: fine`:                                                    `"0.12345678901234567890"`,
		`dataKey: fine, useRawData: true`:                                  `0.12345678901234567890`,
		`dataKey: empty, value: d`:                                         `""`,
		`dataTemplate: "{{ .Input.empty }}", value: d`:                     `""`,
		`dataTemplate: "{{ .Input.text }}", value: d`:                      `"no value"`,
		`dataTemplate: "app:{{ .Input.none }}", value: d`:                  `"d"`,
		`dataTemplate: "app:{{ .Input.nil }}", dataKey: text`:              `"no value"`,
		`dataTemplate: "{{ with .Input.none }}{{ . }}{{ end }}", value: d`: `"d"`,
		`dataTemplate: "{{ if .Input.none }}--force{{ end }}"`:             `""`,
		`dataKey: none, useRawData: true, value: "1"`:                      `1`,
		`dataKey: none, useRawData: true, value: " [true] "`:               `[true]`,
		`dataKey: none, useRawData: true, value: "null"`:                   `null`,
		`dataKey: none, useRawData: true, value: '"1"'`:                    `"1"`,
		`dataKey: none, useRawData: true, value: main`:                     `"main"`,
		`dataKey: none, useRawData: true, value: "007"`:                    `"007"`,
		`dataKey: none, useRawData: true, value: ""`:                       `""`,
	} {
		resolved, err := resolve(t, `template: {nats: {payload: [{dest: v, src: {a, `+src+`}}]}}`,
			`{"id":1234567890123456789,"fine":0.12345678901234567890,"empty":"","nil":null,"text":"no value"}`)
		require.NoError(t, err, src)
		assert.Equal(t, `{"v":`+want+`}`, string(resolved.Payload), src)
	}
}

func TestATemplateThatPrintsWhatIsAbsentFailsTheAttempt(t *testing.T) {
	t.Parallel()
	_, err := resolve(t, `template: {nats: {payload: [{dest: v, src: {a, dataTemplate: "app:{{ .Input.tag }}"}}]}}`, `{}`)
	assert.ErrorContains(t, err, "nats.payload[0]: the template prints a field that is absent or null in line 1; ")
}

func TestADependencyThatDidNotFireNeverOverwritesOneThatDid(t *testing.T) {
	t.Parallel()
	resolved := func(text string) firing.Resolved {
		t.Helper()
		resolved, err := resolve(t, strings.NewReplacer("FIRED", "src: {a, dataKey: ref, value: main}", "OBJECT", "src: {a, dataKey: o, useRawData: true}",
			"OTHER", "src: {dependencyName: b, dataKey: ref, value: main}").Replace(text), `{"ref":"a","o":{"k":"a"}}`)
		require.NoError(t, err, text)
		return resolved
	}
	for entries, want := range map[string]string{
		`{dest: r, FIRED}, {dest: r, OTHER}`:                        `{"r":"a"}`,
		`{dest: r, OTHER}, {dest: r, FIRED}`:                        `{"r":"a"}`,
		`{FIRED}, {OTHER}`:                                          `a`,
		`{OTHER}, {FIRED}`:                                          `a`,
		`{OTHER}`:                                                   `main`,
		`{dest: r, FIRED}, {dest: rr, OTHER}`:                       `{"r":"a","rr":"main"}`,
		`{dest: o.k, FIRED}, {dest: o, OTHER}`:                      `{"o":{"k":"a"}}`,
		`{dest: o, OBJECT}, {dest: o.k, OTHER}, {dest: o.j, OTHER}`: `{"o":{"k":"a","j":"main"}}`,
		`{dest: l.-1, FIRED}, {dest: l.-1, OTHER}`:                  `{"l":["a","main"]}`,
	} {
		assert.Equal(t, want, string(resolved(`template: {http: {payload: [`+entries+`]}}`).Payload), entries)
	}

	http := resolved(`{parameters: [{dest: http.url, FIRED}], template: {http: {parameters: [{dest: url, OTHER}, {dest: url, operation: append, OTHER}],
		dynamicHeaders: [{dest: X-Ref, FIRED}, {dest: x-ref, OTHER}]}}}`)
	assert.Equal(t, "amain", http.Template.HTTP.URL)
	assert.Equal(t, []firing.Header{{Name: "X-Ref", Value: "a"}}, http.Headers)

	k8s := resolved(`{parameters: [{dest: k8s.source.resource.x, FIRED}],
		template: {k8s: {source: {resource: {x: old, z: old}}, parameters: [{dest: x, OTHER}, {dest: z, OTHER}]}}}`)
	object, err := k8s.EditObject(k8s.Template.K8s.Source.Resource.Raw)
	require.NoError(t, err)
	assert.JSONEq(t, `{"x":"a","z":"main"}`, string(object))
}

func TestAYAMLPayloadKeepsItsDigitsOrFails(t *testing.T) {
	t.Parallel()
	plan, err := parameter.Compile(action(t, `template: {http: {payload: [{src: {a, dataKey: k}}]}}`))
	require.NoError(t, err)
	for written, want := range map[string]string{
		`18446744073709551615`: "18446744073709551615", `"123456789012345678901"`: "123456789012345678901", `v 0.12345678901234567890`: "v 0.12345678901234567890",
		`123456789012345678901`: "", `[-0.12345678901234567891]`: "", `-9223372036854775809`: "",
	} {
		in := events("k: " + written)
		in["a"].Context.DataContentType = "application/yaml"
		resolved, err := plan.Resolve(t.Context(), in)
		assert.Equal(t, want, string(resolved.Payload), written)
		assert.Equal(t, want == "", errors.Is(err, number.ErrRounded), written)
	}
}

func TestAPathCannotGrowWithoutBound(t *testing.T) {
	t.Parallel()
	_, err := resolve(t, `template: {http: {payload: [{src: {a, dataKey: "`+strings.Repeat("[@this,@this].", 28)+`0"}}]}}`, `{"a":1}`)
	require.ErrorIs(t, err, sandbox.ErrMemory)
	_, err = parameter.Compile(action(t, `template: {http: {parameters: [{dest: "url|[[0,0]]|[[0,0]]", src: {a, dataKey: k}}]}}`))
	assert.ErrorContains(t, err, "has a multipath")
}
