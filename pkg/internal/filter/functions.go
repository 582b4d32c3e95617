package filter

import (
	"encoding/json"
	"fmt"
	"sync"

	"github.com/expr-lang/expr/builtin"
	"github.com/theory/jsonpath"

	"github.com/millrace-dev/millrace/pkg/internal/safesprig"
)

const sprigName = "sprig"

// functions are those that an expression has besides the language's own.
var functions = map[string]any{"asInt": builtin.Int, "asFloat": builtin.Float, "toJson": toJSON, "jsonpath": selectPath}

var sprig = sync.OnceValue(safesprig.FuncMap)

func toJSON(value any) (string, error) {
	text, err := json.Marshal(value)
	return string(text), err
}

// selectPath returns a value for a path that can name only one, and otherwise a list.
func selectPath(text, path string) (any, error) {
	parsed, err := jsonpath.Parse(path)
	if err != nil {
		return nil, err
	}
	var document any
	if err := json.Unmarshal([]byte(text), &document); err != nil {
		return nil, fmt.Errorf("jsonpath: %w", err)
	}
	found := []any(parsed.Select(document))
	switch {
	case parsed.Query().Singular() == nil:
		return found, nil
	case len(found) == 0:
		return nil, fmt.Errorf("jsonpath: nothing is at %s", path)
	}
	return found[0], nil
}
