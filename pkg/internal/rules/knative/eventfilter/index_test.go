package eventfilter

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/runtime"
)

type generator struct {
	*rand.Rand

	names []string
}

func (g generator) text() string {
	return []string{"a", "b", "aa", "ab", "ba", "aba", "a; b", ""}[g.IntN(8)]
}

func (g generator) name() string { return g.names[g.IntN(len(g.names))] }

func (g generator) entry(depth int) any {
	switch kind := g.IntN(3 + 4*min(depth, 1)); kind {
	case 0, 1, 2:
		return map[string]any{[]string{"exact", "prefix", "suffix"}[kind]: map[string]string{g.name(): g.text(), g.name(): "a"}}
	case 3, 4:
		return map[string]any{[]string{"all", "any"}[kind-3]: []any{g.entry(depth - 1), g.entry(depth - 1)}}
	case 5:
		return map[string]any{"not": g.entry(depth - 1)}
	}
	return map[string]any{"cesql": "EXISTS " + g.name()}
}

// filter returns an invalid one now and then.
func (g generator) filter() *Filter {
	var filters []runtime.RawExtension
	for range g.IntN(3) {
		raw, _ := json.Marshal(g.entry(g.IntN(3)))
		filters = append(filters, runtime.RawExtension{Raw: raw})
	}
	f, _ := Compile(map[string]string{g.name(): g.text(), g.name(): g.text()}, filters)
	return f
}

func TestTheIndexFindsWhatALinearScanDoes(t *testing.T) {
	names := strings.Fields("type source datamediatype datacontenttype dataschema schemaurl a b c d e f g")
	matches := 0
	for seed := range uint64(40) {
		g := generator{rand.New(rand.NewPCG(seed, 0)), names[:1+int(seed)%len(names)]}
		filters := make([]*Filter, g.IntN(300))
		for i := range filters {
			filters[i] = g.filter()
		}
		index := NewIndex(filters)
		for range 50 {
			var e List
			for _, name := range g.names {
				if g.IntN(4) > 0 {
					e = append(e, List{{name, g.text()}}...)
				}
			}
			want := []int{}
			for i, f := range filters {
				if f.Matches(e) {
					want = append(want, i)
				}
			}
			require.Equal(t, want, index.Match(e, []int{}), "seed %d, event %v", seed, e)
			matches += len(want)
		}
	}
	assert.Greater(t, matches, 10_000)
}

// shapes has ways to write 1,000 filters of which only number 777 matches numbered.
var shapes = map[string]func(i int) string{
	"exact":     func(i int) string { return fmt.Sprintf("[exact: {type: t.%d.x}]", i) },
	"prefix":    func(i int) string { return fmt.Sprintf("[prefix: {type: t.%d.}]", i) },
	"suffix":    func(i int) string { return fmt.Sprintf("[suffix: {type: .%d.x}]", i) },
	"shared":    func(i int) string { return fmt.Sprintf("[exact: {source: /s}, prefix: {type: t.%d.}]", i) },
	"grid":      func(i int) string { return fmt.Sprintf("[exact: {a: v%d, b: v%d, c: v%d}]", i/100, i/10%10, i%10) },
	"any":       func(i int) string { return fmt.Sprintf("[any: [exact: {type: t.%d.x}, exact: {a: w%d}]]", i, i) },
	"extension": func(i int) string { return fmt.Sprintf("[exact: {e%d: v}]", i) },
}

var numbered Attributes = List{{"id", "1"}, {"source", "/s"}, {"type", "t.777.x"}, {"a", "v7"}, {"b", "v7"}, {"c", "v7"}, {"e777", "v"}}

func indexOf(t testing.TB, shape func(int) string) *Index {
	filters := make([]*Filter, 1000)
	for i := range filters {
		filters[i] = mustCompile(t, nil, entries(t, shape(i)))
	}
	return NewIndex(filters)
}

func TestOfAThousandFiltersFewAreTriedAndNothingIsAllocated(t *testing.T) {
	for name, shape := range shapes {
		index, buffer := indexOf(t, shape), make([]int, 0, fewFilters)
		assert.Equal(t, []int{777}, index.Match(numbered, nil), name)
		assert.LessOrEqual(t, len(index.root.collect(numbered, nil)), fewFilters, name)
		assert.Zero(t, testing.AllocsPerRun(10, func() { index.Match(numbered, buffer) }), name)
	}
}

func BenchmarkMatchOneOfAThousand(b *testing.B) {
	for name, shape := range shapes {
		index, buffer := indexOf(b, shape), make([]int, 0, fewFilters)
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				index.Match(numbered, buffer)
			}
		})
	}
}
