package eventfilter

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/cloudevents/sdk-go/sql/v2/parser"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"
)

type conformanceCase struct {
	Name, Error           string
	Expression            string
	Result                any
	Event, EventOverrides map[string]any
}

// attributes returns the case's event as binary mode carries it.
func (c conformanceCase) attributes() (list List) {
	values := c.Event
	if values == nil {
		values = map[string]any{"specversion": "1.0", "id": "id", "source": "/source", "type": "type"}
	}
	maps.Copy(values, c.EventOverrides)
	for name, value := range values {
		list = append(list, List{{name, fmt.Sprint(value)}}...)
	}
	return list
}

// headerText is how binary mode writes a result.
func headerText(result any) string {
	if number, isNumber := result.(float64); isNumber {
		return fmt.Sprint(int64(number))
	}
	return fmt.Sprint(result)
}

func TestTheConformanceCasesOfCESQLPass(t *testing.T) {
	root := os.Getenv("MILLRACE_CESQL_CASES")
	if root == "" {
		t.Skip("MILLRACE_CESQL_CASES is not set")
	}
	files, _ := filepath.Glob(filepath.Join(root, "*.yaml"))
	require.NotEmpty(t, files)
	cases := 0
	for _, file := range files {
		text, err := os.ReadFile(file)
		require.NoError(t, err)
		var suite struct{ Tests []conformanceCase }
		require.NoError(t, yaml.Unmarshal(text, &suite))
		cases += len(suite.Tests)
		for _, c := range suite.Tests {
			t.Run(filepath.Base(file)+"/"+c.Name, c.run)
		}
	}
	t.Log(cases, "cases")
}

func (c conformanceCase) run(t *testing.T) {
	e := c.attributes()
	f, err := Compile(nil, sqlEntry(c.Expression))
	assert.Equal(t, c.Error == "" && c.Result == true, f.Matches(e), c.Expression)
	if c.Error == "parse" || c.Error == "missingFunction" {
		require.Error(t, err)
		return
	}
	require.NoError(t, err)
	result, err := f.expression.evaluate(e)
	if c.Error == "" {
		require.NoError(t, err)
	} else {
		require.Error(t, err)
		assert.True(t, strings.HasPrefix(strings.ReplaceAll(err.Error(), " ", ""), strings.ToLower(c.Error)), err)
	}
	assert.Equal(t, headerText(c.Result), fmt.Sprint(result), c.Expression)
	if _, isText := result.(string); !f.expression.isAttribute {
		_, wantsText := c.Result.(string)
		assert.Equal(t, wantsText, isText)
	}
}

func randomExpression(r *rand.Rand, depth int) string {
	pick := func(from ...string) string { return from[r.IntN(len(from))] }
	if depth == 0 {
		return pick("TRUE", "FALSE", "1", "2", "'1'", "id", "type", "EXISTS id")
	}
	part := func() string { return randomExpression(r, r.IntN(depth)) }
	switch r.IntN(8) {
	case 0:
		return pick("NOT ", "- ") + part()
	case 1:
		return pick("", "ABS", "STRING") + "(" + part() + ")"
	case 2:
		return part() + pick(" ", " NOT ") + pick("LIKE '1%'", "IN ("+part()+", 2)")
	}
	return part() + " " + pick("AND", "OR", "XOR", "=", "<>", "<", "+", "-", "*", "%") + " " + part()
}

func TestExpressionsMeanWhatTheSDKsOwnParserMakesOfThem(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		text := randomExpression(r, 5)
		theirs, err := parser.Parse(text)
		require.NoError(t, err, text)
		want, wantErr := (&expression{tree: theirs}).evaluate(order)
		got, gotErr := mustCompile(t, nil, sqlEntry(text)).expression.evaluate(order)
		require.Equal(t, want, got, text)
		require.Equal(t, wantErr, gotErr, text)
	}
}
