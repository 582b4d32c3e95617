package filter

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"sync"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/builtin"

	"github.com/millrace-dev/millrace/pkg/internal/base/number"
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

// printing has the functions of sprig that make text of a number.
var printing = []string{"toString", "toStrings", "cat", "quote", "squote", "join"}

// prepareArguments keeps a function of sprig from taking nil or text for "" or 0, and from changing a number's digits.
func prepareArguments(function string, arguments []ast.Node) {
	if slices.Contains(takesNil, function) {
		return
	}
	ofIntegers := slices.Contains(strings.Fields(safesprig.OfIntegers), function)
	calculates := ofIntegers || slices.Contains(strings.Fields(safesprig.OfFloats), function)
	for i, argument := range arguments {
		switch argument.(type) {
		case *ast.StringNode, *ast.IntegerNode, *ast.FloatNode, *ast.BoolNode, *ast.NilNode:
			continue
		}
		arguments[i] = call(present, argument)
		if calculates {
			arguments[i] = call(func(value any) (any, error) { return operand(value, function, ofIntegers) }, arguments[i])
		} else if slices.Contains(printing, function) {
			arguments[i] = call(printed, arguments[i])
		}
	}
}

// operand prepares an argument for sprig's arithmetic. Only the functions that are named for floats may change its whole part.
func operand(value any, function string, isForIntegers bool) (any, error) {
	if text, isText := value.(string); isText {
		value = safesprig.Operand(text, isForIntegers)
		if value == nil {
			return nil, errors.New("a text holds no number")
		}
	}
	if !number.IsLong(value) {
		return value, nil
	}
	switch whole := number.Whole(value); {
	case isForIntegers && whole.IsInt64():
		return whole.Int64(), nil
	case number.IsLong(number.FromWhole(whole)) && (isForIntegers || slices.Contains([]string{"floor", "ceil", "round"}, function)):
		return nil, errors.New("a number is too long for this function of sprig; use the operators")
	}
	return rounded(value), nil
}

// printed keeps a float from being printed with an exponent, in a list too.
func printed(value any) any {
	switch value := value.(type) {
	case float64:
		return json.Number(number.TextOf(value))
	case []any:
		items := make([]any, len(value))
		for i, item := range value {
			items[i] = printed(item)
		}
		return items
	}
	return value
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
