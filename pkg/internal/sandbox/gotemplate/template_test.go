package gotemplate_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/internal/sandbox"
	"github.com/millrace-dev/millrace/pkg/internal/sandbox/gotemplate"
)

func input() map[string]any {
	return map[string]any{"n": 1234567.0, "l": []any{"a", "b"}, "null": nil, "secret": "hunter2"}
}

func run(t *testing.T, text string) (string, error) {
	t.Helper()
	template, err := gotemplate.Compile(text)
	require.NoError(t, err, text)
	return template.Run(t.Context(), input())
}

func TestTemplatesPrintAsGoDoes(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		`{{ .Input.n }} {{ .Input.n | int }} {{ printf "%.0f%%" .Input.n }}`:          "1.234567e+06 1234567 1234567%",
		`{{ .Input.none }} {{ .Input.null }} {{ .Input.none | default "d" }}`:         "<no value> <no value> d",
		`{{ range $i, $x := .Input.l }}{{ $i }}{{ upper $x }}{{ else }}-{{ end }}`:    "0A1B",
		`{{ define "t" }}<{{ . }}>{{ end }}{{ template "t" index .Input.l 1 }}`:       "<b>",
		`{{ if and (eq (len .Input.l) 2) true }}{{ urlquery "a b" }}{{ end }}`:        "a+b",
		`{{ .Input.l }} {{ toJson .Input.l }} {{ semver "1.2.3" }} {{ print 1 nil }}`: `[a b] ["a","b"] 1.2.3 1 <nil>`,
	} {
		got, err := run(t, text)
		require.NoError(t, err, text)
		assert.Equal(t, want, got)
	}
}

func TestAnEndlessOrEverGrowingTemplateFails(t *testing.T) {
	t.Parallel()
	for text := range strings.Lines(`{{ range 1000000000000 }}{{ end }}
		{{ define "t" }}{{ template "t" }}{{ template "t" }}{{ end }}{{ template "t" }}
		{{ $s := repeat 1000000 "x" }}{{ range 100 }}{{ $s }}{{ end }}
		{{ $s := "x" }}{{ range 100 }}{{ $s = print $s $s }}{{ end }}
		{{ $s := "x" }}{{ range 100 }}{{ $s = html $s $s }}{{ end }}
		{{ printf (repeat 10000 "%999999[1]d") 1 }}
		{{ define "t" }}{{ template "t" (upper .) }}{{ end }}{{ template "t" (repeat 1000000 "x") }}
		{{ $top := dict }}{{ $d := $top }}{{ range 60 }}{{ $e := dict }}{{ $_ := set $d "a" $e }}{{ $_ := set $d "b" $e }}{{ $d = $e }}{{ end }}{{ $top }}`) {
		_, err := run(t, text)
		assert.Contains(t, []error{sandbox.ErrAllowance, sandbox.ErrTooLarge, sandbox.ErrDeadline}, err, text)
	}
}

func TestFunctionsThatReachOutsideDoNotCompile(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"env", "expandenv", "getHostByName"} {
		_, err := gotemplate.Compile(`{{ ` + name + ` "x" }}`)
		assert.ErrorContains(t, err, `function "`+name+`" not defined`)
	}
}

func TestAFailureGivesThePlaceAndDoesNotQuoteTheInput(t *testing.T) {
	t.Parallel()
	for _, text := range []string{`{{ fail .Input.secret }}`, `{{ range .Input.secret }}{{ end }}`, `{{ mustToDate "2006" .Input.secret }}`} {
		_, err := run(t, text)
		require.ErrorContains(t, err, "line 1", text)
		assert.NotContains(t, err.Error(), "hunter2")
	}
}
