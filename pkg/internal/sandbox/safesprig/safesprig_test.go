package safesprig

import (
	"strings"
	"testing"
	"text/template"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func render(text string) (string, error) {
	parsed, err := template.New("").Funcs(FuncMap()).Parse(text)
	if err != nil {
		return "", err
	}
	var out strings.Builder
	err = parsed.Execute(&out, nil)
	return out.String(), err
}

func TestOrdinaryUseIsUnchanged(t *testing.T) {
	for text, want := range map[string]string{
		`{{ repeat 2 "ab" | upper | quote }}`:                         `"ABAB"`,
		`{{ until 3 }} {{ untilStep 0 5 2 }} {{ seq 3 }}`:             "[0 1 2] [0 2 4] 1 2 3",
		`{{ list 1 nil "a" | toJson }} {{ default "x" nil }}`:         `[1,null,"a"] x`,
		`{{ join "-" (splitList "," "a,b") }}{{ join "-" nil }}`:      "a-b",
		`{{ regexReplaceAll "(a)" "banana" "${1}!" | indent 1 }}`:     " ba!na!na!",
		`{{ $d := dict "a" 1 }}{{ set $d "b" 2 | toJson }} {{ cat }}`: `{"a":1,"b":2} `,
	} {
		got, err := render(text)
		require.NoError(t, err, text)
		assert.Equal(t, want, got)
	}
}

func TestNoFunctionReadsTheEnvironmentOrMakesKeys(t *testing.T) {
	for name := range FuncMap() {
		assert.NotRegexp(t, "env$|^gen|Host|crypt$|[pP]assw", name)
	}
}

func TestWhatWouldExhaustThePodIsAnError(t *testing.T) {
	const megabyte = `{{ $m := repeat 1000000 "x" }}`
	for _, text := range []string{
		`{{ repeat 100000000000 "x" }}`,
		`{{ until 100000000000 }}`,
		`{{ untilStep 9223372036854775800 9223372036854775807 100 }}`,
		`{{ seq 100000000000 }}`, `{{ seq 1 100000000000 }}`, `{{ seq 0 -1 -100000000000 }}`,
		`{{ nindent 100000000000 "x" }}`,
		`{{ randBytes 100000000000 }}`,
		megabyte + `{{ replace "x" $m $m }}`,
		megabyte + `{{ regexReplaceAll "x" $m $m }}`,
		megabyte + `{{ wrapWith 1 $m $m }}`,
		megabyte + `{{ join $m (until 100000) }}`,
		megabyte + `{{ range until 40 }}{{ $m = cat $m $m }}{{ end }}`,
		megabyte + `{{ range until 40 }}{{ $m = list $m $m }}{{ end }}`,
		`{{ $d := dict }}{{ set $d "self" $d }}`,
	} {
		_, err := render(text)
		assert.ErrorContains(t, err, "larger than 16 MiB", text)
	}
}
