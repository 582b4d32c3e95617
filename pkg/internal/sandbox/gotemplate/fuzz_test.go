package gotemplate_test

import (
	"encoding/json"
	"errors"
	"regexp"
	"strings"
	"testing"
	"text/template"

	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/internal/sandbox"
	"github.com/millrace-dev/millrace/pkg/internal/sandbox/gotemplate"
	"github.com/millrace-dev/millrace/pkg/internal/sandbox/safesprig"
)

// unrepeatable finds what depends on chance, the time, an address or the order of a map, and what is meant to differ:
// comparisons, floats, types, and get.
var unrepeatable = regexp.MustCompile(`(?i)rand|uuid|shuffle|encrypt|now|ago|date|duration|keys|values|%.*p|\b(eq|ne|lt|le|gt|ge|get)\b|\d[.e]|\.\d|\d{7}|f\b|float|ceil|floor|round|kind|type|has|uniq|without|equal|fromjson`)

const plainInput = `{"l":["a","b"],"secret":"hunter2"}`

func FuzzAMeteredTemplateMeansTheSameAndItsFailureQuotesNoValue(f *testing.F) {
	for _, seed := range []string{
		`a {{ "7" | int }} {{ .Input.none | default 1 -}} {{/* c */}}`,
		`{{ range $i, $x := .Input.l }}{{ if $i }}{{ break }}{{ end }}{{ upper $x }}{{ continue }}{{ else }}-{{ end }}`,
		`{{ define "t" }}<{{ . }}>{{ end }}{{ template "t" index .Input.l 1 }}{{ block "b" 1 }}{{ . }}{{ end }}`,
		`{{ with $x := .Input.none }}{{ else with .Input.l }}{{ $x = . }}{{ toJson $x }}{{ end }}{{ (dict "a" 1).a }}`,
		`{{ range 3 }}{{ repeat . "x" | indent 1 }}{{ end }}{{ and 1 0 }}{{ slice .Input.l 1 }}`,
		`{{ fail .Input.secret }}`, `{{ index .Input.l .Input.secret }}`, `{{ nil }}`, `{{ define "a" }}{{ end }}`, ``,
	} {
		f.Add(seed)
	}
	functions := safesprig.FuncMap()
	f.Fuzz(func(t *testing.T, text string) {
		metered, err := gotemplate.Compile(text)
		if err != nil || unrepeatable.MatchString(text) || strings.Contains(text, "hunter") {
			return
		}
		got, failure := metered.RunJSON(t.Context(), sandbox.NewDocument([]byte(plainInput)))
		if errors.Is(failure, sandbox.ErrAllowance) || errors.Is(failure, sandbox.ErrTooLarge) || errors.Is(failure, sandbox.ErrDeadline) ||
			errors.Is(failure, sandbox.ErrMemory) || errors.Is(failure, gotemplate.ErrNoValue) {
			return
		}

		plain, err := template.New("").Funcs(functions).Parse(text)
		require.NoError(t, err)
		var want strings.Builder
		var fields any
		require.NoError(t, json.Unmarshal([]byte(plainInput), &fields))
		if err := plain.Execute(&want, map[string]any{"Input": fields}); err != nil {
			require.Error(t, failure, err.Error())
			require.NotContains(t, failure.Error(), "hunter2")
			return
		}
		require.NoError(t, failure)
		require.Equal(t, want.String(), got.Text)
	})
}
