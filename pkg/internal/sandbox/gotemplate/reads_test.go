package gotemplate

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/internal/sandbox"
)

const nested = `{"a":{"a":1,"b":[{"a":"x"},null,[2,3]],"0":"zero"},"b":[{"b":{"a":true}},"y"],"\u0063":"z","a":{"a":{"b":4},"b":["v",{"a":5}],"c":null}}`

func randomValue(random *rand.Rand) string {
	pick := func(from ...string) string { return from[random.IntN(len(from))] }
	field := func() string { return pick("", ".a", ".b", ".c") }
	path := pick(".Input", "$.Input", ".Input", ".a", "$x") + field() + field()
	return pick(path, path, path, ".", "$", fmt.Sprintf("(index %s %s %s)%s", path, pick("0", "1", "9", `"a"`, `"b"`, "(len $x)"), pick("", "0", `"a"`), field()))
}

func randomTemplate(random *rand.Rand, depth int) string {
	value := randomValue(random)
	if depth == 0 {
		return "{{ toJson " + value + " }}"
	}
	one, other := randomTemplate(random, depth-1), randomTemplate(random, depth-1)
	return []string{
		one + other, `{{ template "t" ` + value + " }}", "{{ $x = " + value + " }}" + one,
		"{{ if " + value + " }}" + one + "{{ else }}" + other + "{{ end }}",
		"{{ with " + value + " }}" + one + "{{ else }}" + other + "{{ end }}",
		"{{ range " + value + " }}" + one + "{{ else }}" + other + "{{ end }}",
	}[random.IntN(6)]
}

func TestATemplateGivesTheSameWithOnlyWhatItReadsDecodedAloneOrInAGroup(t *testing.T) {
	t.Parallel()
	document, partial := sandbox.NewDocument([]byte(nested)), 0
	for seed := range uint64(300) {
		random, group, want := rand.New(rand.NewPCG(seed, 0)), &Group{}, map[*Template]Result{}
		for range 3 {
			text := `{{ define "t" }}{{ toJson $ }}{{ end }}{{ $x := dict }}` + randomTemplate(random, random.IntN(3))
			template, err := Compile(text)
			require.NoError(t, err, text)
			whole := &Template{trees: template.trees, calls: template.calls, decoding: sandbox.Decoding{Convert: imported}}
			output, failure := whole.RunJSON(t.Context(), document)
			got, err := template.RunJSON(t.Context(), document)
			require.Equal(t, Result{output, failure}, Result{got, err}, text)
			if group.Add(template); failure == nil && template.decoding.Selection != nil {
				partial++
			}
			want[template] = Result{output, failure}
		}
		group.Seal()
		for template, got := range group.Run(t.Context(), document) {
			require.Equal(t, want[template].Err, got.Err)
			require.True(t, got.Err != nil || got.Output == want[template].Output, "seed %d", seed)
			delete(want, template)
		}
		require.Empty(t, want)
	}
	assert.Greater(t, partial, 100)
}

func TestNoFunctionChangesAValueThatTemplatesShare(t *testing.T) {
	t.Parallel()
	const input = `{"l":["b","","a","b",null],"m":{"k":{"x":1}},"o":{"k":{"x":2,"y":3},"z":4}}`
	for _, name := range slices.Sorted(maps.Keys(knownFunctions())) {
		for _, args := range []string{"L", `L "b"`, `"b" L`, "L L", "2 L", "L 1", "M", "M O", `M "k"`, `M "k" 1`, `"k" M`} {
			args = strings.NewReplacer("L", ".Input.l", "M", ".Input.m", "O", ".Input.o").Replace(args)
			template, err := Compile("{{ $_ := .Input }}{{ $_ = " + name + " " + args + " }}")
			require.NoError(t, err)
			if template.decoding.SharedAs == "" {
				continue
			}
			after, err := sandbox.Run(t.Context(), &template.runner, func(budget *sandbox.Budget) ([]byte, error) {
				value, _ := budget.Decode([]byte(input), imported)
				_, _ = template.execute(budget, value)
				return sandbox.Encode(value)
			})
			require.NoError(t, err)
			require.JSONEq(t, input, string(after), "%s %s", name, args)
		}
	}
}

func TestAGroupLeavesOutATemplateThatChangesItsInputAndGivesNothingPastALimit(t *testing.T) {
	t.Parallel()
	run := func(texts ...string) (outputs []string) {
		group := &Group{}
		for _, text := range texts {
			template, err := Compile(text)
			require.NoError(t, err)
			group.Add(template)
		}
		group.Seal()
		for _, result := range group.Run(t.Context(), sandbox.NewDocument([]byte(`{"a":1}`))) {
			outputs = append(outputs, result.Text)
		}
		return outputs
	}
	assert.Equal(t, []string{"1", "1"}, run(`{{ (set .Input "a" 2).a }}`, "{{ .Input.a }}", "{{ $.Input.a }}"))
	assert.Empty(t, run("{{ .Input.a }}", `{{ repeat 9000000 "x" }}`, `{{ repeat 9000000 "y" }}`))
}
