package filter

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/builtin"
	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/parser/lexer"
	"github.com/expr-lang/expr/vm/runtime"

	"github.com/millrace-dev/millrace/pkg/internal/base/number"
)

// The language compares an int with a float as two floats, and has no number beyond those. So where the expression or the
// payload has a long number, this file rewrites the operators to keep its digits.

// takeLongLiterals returns the long numbers by their place, and the expression with 0 in each place.
func takeLongLiterals(expression string) (string, map[int]any) {
	tokens, _ := lexer.Lex(file.NewSource(expression)) // The parser reports the error.
	text, literals := []rune(expression), map[int]any{}
	for _, token := range tokens {
		if token.Kind != lexer.Number {
			continue
		}
		if value, _ := number.Parse(strings.ReplaceAll(token.Value, "_", "")); number.IsLong(value) {
			literals[token.From] = value
			copy(text[token.From:], []rune("0"+strings.Repeat(" ", token.To-token.From-1)))
		}
	}
	return string(text), literals
}

// plainOperators are the language's own.
var plainOperators = map[string]func(a, b any) any{
	"==": func(a, b any) any { return runtime.Equal(a, b) },
	"!=": func(a, b any) any { return !runtime.Equal(a, b) },
	"<":  func(a, b any) any { return runtime.Less(a, b) },
	"<=": func(a, b any) any { return runtime.LessOrEqual(a, b) },
	">":  func(a, b any) any { return runtime.More(a, b) },
	">=": func(a, b any) any { return runtime.MoreOrEqual(a, b) },
	"+":  runtime.Add,
	"-":  runtime.Subtract,
	"*":  runtime.Multiply,
	"/":  func(a, b any) any { return runtime.Divide(a, b) },
	"%":  func(a, b any) any { return runtime.Modulo(a, b) },
}

// takesFloats has the functions that know only the language's own numbers.
var takesFloats = []string{"abs", "ceil", "floor", "round", "float", "asFloat", "max", "min", "sum", "mean", "median", "sort"}

type exactRewriter struct{}

func (exactRewriter) Visit(at *ast.Node) {
	switch node := (*at).(type) {
	case *ast.BinaryNode:
		switch {
		case plainOperators[node.Operator] != nil:
			ast.Patch(at, call(exactOperator(node.Operator), node.Left, node.Right))
		case node.Operator == "in":
			ast.Patch(at, call(exactIn, node.Left, node.Right))
		case node.Operator == "**" || node.Operator == "^":
			node.Left, node.Right = call(rounded, node.Left), call(rounded, node.Right)
		}
	case *ast.UnaryNode:
		if node.Operator == "-" {
			ast.Patch(at, call(negate, node.Node))
		}
	case *ast.BuiltinNode:
		convertArguments(at, node.Name, node.Arguments)
	case *ast.CallNode:
		if callee, named := node.Callee.(*ast.IdentifierNode); named {
			convertArguments(at, callee.Value, node.Arguments)
		}
	}
}

func convertArguments(at *ast.Node, function string, arguments []ast.Node) {
	if (function == "int" || function == "asInt") && len(arguments) == 1 {
		ast.Patch(at, call(exactInt, arguments[0]))
	}
	if !slices.Contains(takesFloats, function) {
		return
	}
	for i, argument := range arguments {
		if predicate, isPredicate := argument.(*ast.PredicateNode); isPredicate {
			predicate.Node = call(rounded, predicate.Node)
		} else {
			arguments[i] = call(rounded, argument)
		}
	}
}

func exactOperator(symbol string) func(a, b any) any {
	plain, holds, operation := plainOperators[symbol], number.Comparators[symbol], number.Operations[symbol]
	return func(a, b any) any {
		order, areNumbers := number.Compare(a, b)
		switch {
		case !areNumbers || !number.IsLong(a) && !number.IsLong(b):
			return plain(a, b)
		case holds != nil:
			return holds(order)
		}
		result, _ := operation.Apply(a, b)
		return result
	}
}

var exactEqual, exactSubtract = exactOperator("=="), exactOperator("-")

func exactIn(needle, haystack any) bool {
	if items, isList := haystack.([]any); isList {
		return slices.ContainsFunc(items, func(item any) bool { return exactEqual(needle, item) == true })
	}
	return runtime.In(needle, haystack)
}

func negate(value any) any {
	if number.IsLong(value) {
		return exactSubtract(0, value)
	}
	return runtime.Negate(value)
}

func exactInt(value any) any {
	if !number.IsLong(value) {
		return builtin.Int(value)
	}
	whole := number.FromWhole(number.Whole(value))
	if number.IsLong(whole) {
		return whole
	}
	return builtin.Int(whole)
}

// rounded makes a float of each number that is neither a float nor an int, in a list too.
func rounded(value any) any {
	switch value := value.(type) {
	case json.Number:
		nearest, _ := number.Float(value)
		return nearest
	case []any:
		items := make([]any, len(value))
		for i, item := range value {
			items[i] = rounded(item)
		}
		return items
	}
	return value
}

func fromJSON(text string) (any, error) { return number.Decode([]byte(text)) }
