package gotemplate_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/internal/sandbox"
	"github.com/millrace-dev/millrace/pkg/internal/sandbox/gotemplate"
)

const input = `{"n":1234567,"l":["a","b"],"null":null,"secret":"hunter2","empty":"","zero":0,"zeroPoint":0.0,"price":19.90,
	"id":1234567890123456789,"next":1234567890123456790,"wide":18446744073709551615,"big":20260301.5,"ints":[1,2.0,2,3],"o":{"k":1}}`

func run(t *testing.T, text string) (string, error) {
	t.Helper()
	template, err := gotemplate.Compile(text)
	require.NoError(t, err, text)
	output, err := template.RunJSON(t.Context(), sandbox.NewDocument([]byte(input)))
	return output.Text, err
}

func TestTemplatesPrintAsGoDoes(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		`{{ .Input.n }} {{ .Input.n | int }} {{ printf "%.0f%%" .Input.n }}`:          "1234567 1234567 1234567%",
		`{{ .Input.none | default "d" }}`:                                             "d",
		`{{ range $i, $x := .Input.l }}{{ $i }}{{ upper $x }}{{ else }}-{{ end }}`:    "0A1B",
		`{{ define "t" }}<{{ . }}>{{ end }}{{ template "t" index .Input.l 1 }}`:       "<b>",
		`{{ if and (eq (len .Input.l) 2) true }}{{ urlquery "a b" }}{{ end }}`:        "a+b",
		`{{ .Input.l }} {{ toJson .Input.l }} {{ semver "1.2.3" }} {{ print 1 "a" }}`: `[a b] ["a","b"] 1.2.3 1a`,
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
		{{ splitList "" (repeat 16000000 "x") }}
		{{ regexFindAll "." (repeat 2000000 "x") -1 }}
		{{ printf (repeat 10000 "%999999[1]d") 1 }}
		{{ define "t" }}{{ template "t" (upper .) }}{{ end }}{{ template "t" (repeat 1000000 "x") }}
		{{ $top := dict }}{{ $d := $top }}{{ range 60 }}{{ $e := dict }}{{ $_ := set $d "a" $e }}{{ $_ := set $d "b" $e }}{{ $d = $e }}{{ end }}{{ $top }}`) {
		_, err := run(t, text)
		assert.Contains(t, []error{sandbox.ErrAllowance, sandbox.ErrTooLarge, sandbox.ErrDeadline, sandbox.ErrMemory}, err, text)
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
