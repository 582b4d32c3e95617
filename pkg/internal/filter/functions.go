package filter

import (
	"encoding/json"
	"sync"

	"github.com/expr-lang/expr/builtin"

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
