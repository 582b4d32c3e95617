package filter

import (
	"encoding/json"
	"errors"
	"slices"
	"sync"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/builtin"

	"github.com/millrace-dev/millrace/pkg/internal/sandbox/safesprig"
)

const sprigName = "sprig"

// functions are those that an expression has besides the language's own.
var functions = map[string]any{"asInt": builtin.Int, "asFloat": builtin.Float, "toJson": toJSON, "jsonpath": selectPath}

var sprig = sync.OnceValue(safesprig.FuncMap)

// takesNil has the functions of sprig that are meant for a value that may be absent, or that only store it.
var takesNil = []string{
	"default", "empty", "coalesce", "all", "any", "ternary", "kindOf", "kindIs", "typeOf", "typeIs", "typeIsLike", "deepEqual", "dig",
	"list", "tuple", "dict", "set", "append", "prepend", "has", "without", "toJson", "mustToJson",
}

// requirePresent keeps any other from taking nil for "" or 0.
func requirePresent(function string, arguments []ast.Node) {
	if slices.Contains(takesNil, function) {
		return
	}
	for i, argument := range arguments {
		switch argument.(type) {
		case *ast.StringNode, *ast.IntegerNode, *ast.FloatNode, *ast.BoolNode, *ast.NilNode:
		default:
			arguments[i] = call(present, argument)
		}
	}
}

func present(value any) (any, error) {
	if value == nil {
		return nil, errors.New("a value is absent")
	}
	return value, nil
}

func toJSON(value any) (string, error) {
	text, err := json.Marshal(value)
	return string(text), err
}
