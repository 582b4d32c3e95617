package eventfilter

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/yaml"

	"github.com/millrace-dev/millrace/pkg/internal/base/check"
)

var order = List{
	{"specversion", "1.0"}, {"id", "1"}, {"source", "/shop/eu"}, {"type", "order.created"}, {"time", "2026-01-31T08:00:00Z"},
	{"datacontenttype", "application/json; charset=utf-8"}, {"dataschema", "https://example.com/order"},
	{"amount", "120"}, {"urgent", "true"}, {"note", ""},
}

// entries reads a YAML list of filters.
func entries(t testing.TB, text string) (filters []runtime.RawExtension) {
	t.Helper()
	require.NoError(t, yaml.Unmarshal([]byte(text), &filters))
	return filters
}

func sqlEntry(text string) []runtime.RawExtension {
	return []runtime.RawExtension{{Raw: fmt.Appendf(nil, `{"cesql":%q}`, text)}}
}

func mustCompile(t testing.TB, attributes map[string]string, filters []runtime.RawExtension) *Filter {
	t.Helper()
	f, err := Compile(attributes, filters)
	require.NoError(t, err)
	return f
}

func TestAttributesMustAllBeEqualAndAnEmptyValueMeansAny(t *testing.T) {
	for _, c := range []struct {
		attributes map[string]string
		want       bool
	}{
		{nil, true},
		{map[string]string{"type": "order.created", "amount": "120"}, true},
		{map[string]string{"type": "order.created", "amount": "12"}, false},
		{map[string]string{"type": "Order.Created"}, false},
		{map[string]string{"amount": ""}, true},
		{map[string]string{"note": ""}, false},
		{map[string]string{"subject": ""}, false},
		{map[string]string{"schemaurl": "https://example.com/order", "datamediatype": "application/json"}, true},
		{map[string]string{"datacontenttype": "application/json"}, false},
	} {
		f := mustCompile(t, c.attributes, nil)
		assert.Equal(t, c.want, f.Matches(order), c.attributes)
		assert.Equal(t, c.attributes == nil, f.MatchesAll())
	}
}

func TestEveryDialectMatches(t *testing.T) {
	for text, want := range map[string]bool{
		`[exact: {type: order.created, source: /shop/eu}]`:                        true,
		`[exact: {type: order}]`:                                                  false,
		`[prefix: {type: order.}, suffix: {source: /eu}]`:                         true,
		`[prefix: {type: order.}, suffix: {source: /us}]`:                         false,
		`[prefix: {subject: a}]`:                                                  false,
		`[any: [exact: {id: "2"}, all: [exact: {id: "1"}, suffix: {type: ted}]]]`: true,
		`[any: [exact: {id: "2"}, exact: {id: "3"}]]`:                             false,
		`[not: {exact: {subject: a}}]`:                                            true,
		`[not: {not: {exact: {subject: a}}}]`:                                     false,
		`[{exact: {id: "1"}, prefix: {}, all: null, cesql: ""}]`:                  true,
		`[not: {cesql: "missing = 1"}]`:                                           true,
	} {
		assert.Equal(t, want, mustCompile(t, nil, entries(t, text)).Matches(order), text)
	}
}

func TestCESQLCastsTheTextOfHeadersAndMatchesOnlyOnTrue(t *testing.T) {
	for text, want := range map[string]bool{
		"amount > 100 AND urgent":                true,
		"amount = 120 AND 120 = amount":          true,
		"amount IN (1, 120) AND urgent = TRUE":   true,
		"amount + 1 = 121 AND amount LIKE '12%'": true,
		"urgent":                                 true,
		"((URGENT))":                             true,
		"NOT urgent":                             false,
		"EXISTS note AND NOT EXISTS subject":     true,
		"time = '2026-01-31T08:00:00Z'":          true,
		"subject = 'a' OR TRUE":                  false,
		"amount":                                 false,
		"1 + 1":                                  false,
		"'true'":                                 false,
		"SUBSTRING(type, 3, -9) = ''":            false,
		"CONCAT_WS('/', id, amount) = '1/120'":   true,
		"dataschema LIKE '%order' AND EXISTS datacontenttype": true,
	} {
		assert.Equal(t, want, mustCompile(t, nil, sqlEntry(text)).Matches(order), text)
	}
}

func TestAnInvalidFilterNeverMatchesAndItsErrorNamesThePath(t *testing.T) {
	for text, want := range map[string]string{
		`[exact: {type: ""}]`:                             "spec.filters[0].exact.type: is empty",
		`[not: {prefix: {type: ""}}]`:                     "spec.filters[0].not.prefix.type: is empty",
		`[any: [exact: {id: "1"}, suffix: {type: null}]]`: "spec.filters[0].any[1].suffix.type: is empty",
		`[exact: {id: "1"}, exact: {amount: 120}]`:        "spec.filters[1].exact.amount: must be a string",
		`[exact: {myType: a}]`:                            "spec.filters[0].exact.myType: is no attribute's name",
		`[{exact: {id: "1"}, prefix: {id: "1"}}]`:         "spec.filters[0]: sets exact and prefix",
		`[regex: {id: "1"}]`:                              "spec.filters[0].regex: is no dialect",
		`[{}]`:                                            "spec.filters[0]: is empty",
		`[any: []]`:                                       "spec.filters[0]: is empty",
		`[null]`:                                          "spec.filters[0]: must be an object",
		`[not: [exact: {id: "2"}]]`:                       "spec.filters[0].not: must be an object",
		`[all: {exact: {id: "1"}}]`:                       "spec.filters[0].all: must be a list",
		`[exact: [id]]`:                                   "spec.filters[0].exact: must be a map",
		`[cesql: true]`:                                   "spec.filters[0].cesql: must be a string",
		`[cesql: "id ! = '1'"]`:                           "spec.filters[0].cesql: is not CloudEvents SQL at line 1, column 4",
		`[cesql: "id = '1' && urgent"]`:                   "column 10",
		`[cesql: "id == '1'"]`:                            "column 5",
		`[cesql: "type LIKE 1"]`:                          "column 11",
		`[cesql: " "]`:                                    "is not CloudEvents SQL",
		`[cesql: "TRUE OR LOWER(id, id) = ''"]`:           "calls LOWER with 2 arguments",
		`[cesql: "amount < 3000000000"]`:                  "does not fit 32 bits",
	} {
		f, err := Compile(nil, entries(t, text))
		require.ErrorContains(t, err, want, text)
		assert.False(t, f.Matches(order) || f.MatchesAll(), text)
	}
	_, err := Compile(map[string]string{"Type": "a"}, nil)
	assert.ErrorContains(t, err, "spec.filter.attributes.Type: is no attribute's name")
}

func TestSizesAndDepthsAreBounded(t *testing.T) {
	nested := func(depth int) []runtime.RawExtension {
		return []runtime.RawExtension{{Raw: []byte(strings.Repeat(`{"not":`, depth-1) + `{"exact":{"id":"2"}}` + strings.Repeat("}", depth-1))}}
	}
	assert.True(t, mustCompile(t, nil, nested(maxDepth)).Matches(order))
	for want, filters := range map[string][]runtime.RawExtension{
		"nested more than 32 deep":  nested(maxDepth + 1),
		"the limit is 65536":        nested(1 << 20),
		"1001 comparisons":          entries(t, "["+strings.Repeat("exact: {a: b},", maxTests+1)+"]"),
		"the limit is 8192":         sqlEntry(strings.Repeat("NOT ", 3000) + "TRUE"),
		"parentheses nested":        sqlEntry(strings.Repeat("(", 4000)),
		"LIKE pattern":              sqlEntry("id LIKE '" + strings.Repeat("%a", 129) + "'"),
		"joins more than 32 values": sqlEntry(strings.Repeat("CONCAT_WS(", 20) + "id" + strings.Repeat(",id,id,id,id)", 20) + " = ''"),
	} {
		_, err := Compile(nil, filters)
		assert.ErrorContains(t, err, want)
	}
}

// longest has expressions of about the greatest length, all true of order.
var longest = map[string]string{
	"or":    strings.Repeat("id=2 OR ", 1000) + "id=1",
	"sum":   strings.Repeat("id+id*id/", 900) + "id>0",
	"not":   strings.Repeat("NOT ", 2000) + "urgent",
	"minus": strings.Repeat("-", 8000) + "id=1",
	"in":    "id IN(" + strings.Repeat("2,", 4000) + "1)",
	"mixed": strings.Repeat("NOT(id NOT IN(2)) OR ", 380) + "TRUE",
}

func TestTheLongestExpressionsWork(t *testing.T) {
	for name, text := range longest {
		assert.True(t, mustCompile(t, nil, sqlEntry(text)).Matches(order), name)
	}
}

func BenchmarkCompileTheLongestExpressions(b *testing.B) {
	for name, text := range longest {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				mustCompile(b, nil, sqlEntry(text))
			}
		})
	}
}

func TestWhatIsServedButLikelyMistakenGetsAWarning(t *testing.T) {
	warningOf := func(attributes map[string]string, text string) string {
		var findings check.Findings
		Check(findings.At("spec"), attributes, sqlEntry(text))
		require.NoError(t, findings.Err())
		return findings.Warning()
	}
	assert.Contains(t, warningOf(map[string]string{"id": "2"}, "TRUE"), "spec.filter: is ignored")
	assert.Contains(t, warningOf(nil, "LOWER(type)"), "spec.filters[0].cesql: gives a number or a string")
	assert.Contains(t, warningOf(nil, "LENGTH(subject)"), "gives a number or a string")
	assert.Contains(t, warningOf(nil, "a AND b OR c"), "add parentheses")
	for _, text := range []string{"a OR b AND c", "(a AND b) OR c", "type", "BOOL(a)"} {
		assert.Empty(t, warningOf(nil, text), text)
	}
	assert.True(t, mustCompile(t, map[string]string{"id": "2"}, sqlEntry("TRUE")).Matches(order))
}

func FuzzNoFilterPanics(f *testing.F) {
	for _, seed := range []string{"a AND NOT b LIKE 'x%'", "ABC(", "SUBSTRING(id,1,-1)", `{"any":[{"not":{"exact":{"a":"b"}}}]}`, "'", "1/0"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, filters := range [][]runtime.RawExtension{sqlEntry(text), {{Raw: []byte(text)}}} {
			filter, err := Compile(nil, filters)
			require.False(t, filter.Matches(order) && err != nil)
		}
	})
}

func TestTheExpressionsOfAFilterShareOneLimit(t *testing.T) {
	half := runtime.RawExtension{Raw: []byte(`{"cesql": "NOT a` + strings.Repeat("+a", maxTokens/4-1) + `"}`)}
	_, err := Compile(nil, []runtime.RawExtension{half, half})
	require.NoError(t, err)
	_, err = Compile(nil, []runtime.RawExtension{half, half, {Raw: []byte(`{"cesql": "a"}`)}})
	assert.ErrorContains(t, err, "spec.filters[2].cesql")
}
