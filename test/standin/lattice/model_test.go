package lattice

import (
	"cmp"
	"encoding/json"
	"math/rand/v2"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// shape is the part of a Smithy shape, or of a reference to one, that the stand-in follows.
type shape struct {
	Target                    string
	Input, Member, Key, Value *shape
	Members                   map[string]shape
	Traits                    struct {
		Length   *struct{ Min, Max int }  `json:"smithy.api#length"`
		Range    *struct{ Min, Max int }  `json:"smithy.api#range"`
		Enum     []struct{ Value string } `json:"smithy.api#enum"`
		Pattern  string                   `json:"smithy.api#pattern"`
		Required *struct{}                `json:"smithy.api#required"`
		Status   int                      `json:"smithy.api#httpError"`
		HTTP     struct {
			Method, URI string
			Code        int
		} `json:"smithy.api#http"`
	}
}

const modelNamespace = "com.amazonaws.vpclattice#"

func readModel(t *testing.T) map[string]shape {
	directory := os.Getenv("MILLRACE_PUBLIC_MANIFESTS")
	if directory == "" {
		t.Skip("MILLRACE_PUBLIC_MANIFESTS is not set")
	}
	text, err := os.ReadFile(filepath.Join(directory, "lattice", "model", "vpc-lattice-2022-11-30.json"))
	require.NoError(t, err)
	var model struct{ Shapes map[string]shape }
	require.NoError(t, json.Unmarshal(text, &model))
	return model.Shapes
}

func TestRoutesAndErrorsAreThoseOfTheModel(t *testing.T) {
	t.Parallel()
	model := readModel(t)
	for _, r := range routes {
		binding := model[modelNamespace+string(r.operation)].Traits.HTTP
		matched, _, _ := routeOf(httptest.NewRequestWithContext(t.Context(), binding.Method, binding.URI, nil))
		assert.Equal(t, r.operation, matched.operation)
		assert.Equal(t, cmp.Or(binding.Code, 200), r.status, r.operation)
	}
	for status, name := range exceptions {
		assert.Equal(t, model[modelNamespace+name].Traits.Status, status)
		body, err := json.Marshal(refuse(status, "", "no"))
		require.NoError(t, err)
		for member, described := range model[modelNamespace+name].Members {
			if described.Traits.Required != nil {
				assert.Contains(t, string(body), `"`+member+`":`, name)
			}
		}
	}
}

func TestTheRulesAreEveryConstraintOfTheModelOnInput(t *testing.T) {
	t.Parallel()
	model, constrained := readModel(t), map[string]shape{}
	var visit func(name string, s shape)
	visit = func(name string, s shape) {
		if s.Traits.Length != nil || s.Traits.Range != nil || s.Traits.Enum != nil || s.Traits.Pattern != "" {
			constrained[name] = s
		}
		for _, reference := range []*shape{&s, s.Input, s.Member, s.Key, s.Value} {
			if reference != nil && reference.Target != "" {
				visit(strings.TrimPrefix(reference.Target, modelNamespace), model[reference.Target])
			}
		}
		for member, reference := range s.Members {
			visit(name+"."+member, reference)
		}
	}
	for _, r := range routes {
		visit("", model[modelNamespace+string(r.operation)])
	}

	require.Len(t, rules, len(constrained))
	for name, s := range constrained {
		var want rule
		if bounds := cmp.Or(s.Traits.Length, s.Traits.Range); bounds != nil {
			want.min, want.max = bounds.Min, bounds.Max
		}
		for _, member := range s.Traits.Enum {
			want.enum = append(want.enum, member.Value)
		}
		assert.Equal(t, want, rule{min: rules[name].min, max: rules[name].max, enum: rules[name].enum}, name)
		if s.Traits.Pattern != "" {
			assertSamePattern(t, name, s.Traits.Pattern)
		}
	}
}

var lookahead = regexp.MustCompile(`\(\?!([^)]*)\)`)

// assertSamePattern compares the verdicts on small changes to valid values.
func assertSamePattern(t *testing.T, name, pattern string) {
	pattern = strings.Replace(pattern, ".{0,1023}", ".*", 1) // Too long for Go, and for these values.
	must, mustNot := regexp.MustCompile(lookahead.ReplaceAllString(pattern, "")), []*regexp.Regexp{}
	for _, match := range lookahead.FindAllStringSubmatch(pattern, -1) {
		mustNot = append(mustNot, regexp.MustCompile("^"+match[1]))
	}
	group := New(t, Options{}).Add(Group{})
	valid := []string{"a-b", "tga", "t", "/a", "200-299,404", "vpc-01234567", VPC, group.ID, group.ARN}
	random, verdicts := rand.New(rand.NewPCG(1, 2)), map[bool]bool{}
	for range 20_000 {
		value := valid[random.IntN(len(valid))]
		at := random.IntN(len(value) + 1)
		value = value[:at] + string(rune(' ' + random.IntN(96)))[:random.IntN(2)] + value[min(at+random.IntN(2), len(value)):]
		want := must.MatchString(value)
		for _, forbidden := range mustNot {
			want = want && !forbidden.MatchString(value)
		}
		require.Equal(t, want, rules[name].matches(value), "%s: %q", name, value)
		verdicts[want] = true
	}
	assert.Len(t, verdicts, 2, "%s should have met good and bad values", name)
}
