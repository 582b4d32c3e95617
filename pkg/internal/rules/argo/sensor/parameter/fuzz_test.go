package parameter_test

import (
	"encoding/json"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/parameter"
)

func eventOf(t *testing.T, fields map[string]string) string {
	t.Helper()
	payload, err := json.Marshal(fields)
	require.NoError(t, err)
	return string(payload)
}

func FuzzADestFromAnEventIsRefusedOrGivesSmallValidJSON(f *testing.F) {
	plan, err := parameter.Compile(action(f, `
parameters: [{dest: k8s.parameters.0.dest, src: {a, dataKey: dest}}]
template: {k8s: {parameters: [{dest: later, operation: append, src: {a, value: "v\"v"}}]}}`))
	require.NoError(f, err)
	for _, dest := range []string{
		"o.k", "l.-1", "l.5.x", ":2024", `a\.b`, "l.#.k", "l.#(k==1).k", "l.#(k>0)#", "o|k", "o.*", `\@type`, "l.x", "..0",
		`a\\.9999999`, `a.9\999999`, "l|[[0,0,0,0]]|[[0,0,0,0]]", "@this", "*.#.#",
	} {
		f.Add(dest)
	}
	f.Fuzz(func(t *testing.T, dest string) {
		resolved, err := plan.Resolve(t.Context(), events(eventOf(t, map[string]string{"dest": dest})))
		if err != nil {
			return
		}
		if object, err := resolved.EditObject([]byte(`{"o":{"k":"s"},"l":[{"k":1},{"k":2},[3]]}`)); err == nil {
			require.True(t, json.Valid(object), "%.200s", object)
			require.Less(t, len(object), 64<<10, "10,000 nulls and a path of 1 KiB take less")
		}
	})
}

func FuzzEventTextArrivesAsWrittenWhereverItIsPut(f *testing.F) {
	plan, err := parameter.Compile(action(f, `
parameters:
- {dest: http.url, operation: append, src: {a, dataKey: text}}
- {dest: http.payload.1.src.dataTemplate, operation: prepend, src: {a, dataKey: text}}
- {dest: http.payload.2.src.value, src: {a, dataKey: text}}
template:
  http:
    url: "url:"
    dynamicHeaders: [{dest: X, src: {a, dataKey: text}}]
    payload:
    - {dest: key, src: {a, dataKey: text, useRawData: true}}
    - {dest: template, src: {a, dataTemplate: "|{{ .Input.text }}"}}
    - {dest: value, src: {a, value: later}}`))
	require.NoError(f, err)
	for _, text := range []string{"", `","x":"`, "{{ fail 1 }}", `\u0000`, "\x00\x7f\u2028<>", "null", "00000", "@this"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		text = strings.ToValidUTF8(text, string(utf8.RuneError))
		resolved, err := plan.Resolve(t.Context(), events(eventOf(t, map[string]string{"text": text})))
		require.NoError(t, err)
		require.Equal(t, "url:"+text, resolved.Template.HTTP.URL)
		require.Equal(t, text, resolved.Headers[0].Value)
		require.JSONEq(t, eventOf(t, map[string]string{"key": text, "template": text + "|" + text, "value": text}), string(resolved.Payload))
	})
}
