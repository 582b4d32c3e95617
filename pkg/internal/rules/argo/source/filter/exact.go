package filter

import (
	"encoding/json"
	"reflect"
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
	"**": func(a, b any) any { return runtime.Exponent(a, b) },
}

func rewriteExact(at *ast.Node) {
	switch node := (*at).(type) {
	case *ast.BinaryNode:
		switch {
		case plainOperators[node.Operator] != nil:
			ast.Patch(at, call(exactOperator(node.Operator), node.Left, node.Right))
		case node.Operator == "in":
			ast.Patch(at, call(exactIn, node.Left, node.Right))
		case node.Operator == "^":
			ast.Patch(at, call(exactOperator("**"), node.Left, node.Right))
		}
	case *ast.UnaryNode:
		if node.Operator == "-" {
			ast.Patch(at, call(negate, node.Node))
		}
	case *ast.BuiltinNode:
		rewriteCall(at, node.Name, node.Arguments)
	case *ast.CallNode:
		if callee, named := node.Callee.(*ast.IdentifierNode); named {
			rewriteCall(at, callee.Value, node.Arguments)
		}
	}
}

func rewriteCall(at *ast.Node, name string, arguments []ast.Node) {
	switch name {
	case "asInt":
		ast.Patch(at, call(exactFunction("int"), arguments...))
	case "int", "floor", "ceil", "round", "abs", "max", "min", "mean", "median":
		ast.Patch(at, call(exactFunction(name), arguments...))
	case "sort": // concat counts the new list as memory.
		ast.Patch(at, &ast.BuiltinNode{Name: "concat", Arguments: []ast.Node{call(exactFunction(name), arguments...)}})
	case "sum":
		items := arguments[0]
		if predicate, isPredicate := arguments[len(arguments)-1].(*ast.PredicateNode); isPredicate {
			predicate.Node = &ast.BinaryNode{Operator: "??", Left: predicate.Node, Right: &ast.IntegerNode{}}
			items = &ast.BuiltinNode{Name: "map", Arguments: arguments}
		}
		ast.Patch(at, call(exactSum, items))
	case "float", "asFloat", "log2":
		for i := range arguments {
			arguments[i] = call(rounded, arguments[i])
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

var exactEqual, exactAdd, exactSubtract, exactDivide = exactOperator("=="), exactOperator("+"), exactOperator("-"), exactOperator("/")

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

// exactFunction returns one of the language's functions, which it leaves to do the work unless a number is long.
func exactFunction(name string) func(arguments ...any) (any, error) {
	plain := builtin.Builtins[builtin.Index[name]]
	return func(arguments ...any) (any, error) {
		numbers, order := flatten(arguments), any(nil)
		if name == "sort" && len(arguments) == 2 {
			numbers, order = flatten(arguments[0]), arguments[1]
		}
		isOther := func(value any) bool { return number.Format(value) == "" }
		switch {
		case slices.ContainsFunc(numbers, number.IsLong) && !slices.ContainsFunc(numbers, isOther):
			return calculate(name, numbers, order == "desc"), nil
		case plain.Fast != nil:
			return plain.Fast(arguments[0]), nil
		case plain.Safe != nil:
			result, _, err := plain.Safe(maxMemory, arguments...)
			return result, err
		}
		return plain.Func(arguments...)
	}
}

// calculate applies a function to numbers, of which there is at least one. It sorts them.
func calculate(name string, numbers []any, descends bool) any {
	slices.SortFunc(numbers, func(a, b any) int {
		order, _ := number.Compare(a, b)
		return order
	})
	switch last := len(numbers) - 1; name {
	case "abs":
		return calculate("max", []any{numbers[0], negate(numbers[0])}, false)
	case "min":
		return numbers[0]
	case "max":
		return numbers[last]
	case "mean":
		return exactDivide(exactSum(numbers), len(numbers))
	case "median":
		return calculate("mean", numbers[last/2:len(numbers)/2+1], false)
	case "sort":
		if descends {
			slices.Reverse(numbers)
		}
		return numbers
	}
	whole := number.FromWhole(number.Round(name, numbers[0]))
	if name == "int" && !number.IsLong(whole) {
		return builtin.Int(whole)
	}
	return whole
}

func exactSum(list any) any {
	var sum any = 0
	for items, i := reflect.ValueOf(list), 0; i < items.Len(); i++ {
		sum = exactAdd(sum, items.Index(i).Interface())
	}
	return sum
}

// flatten returns a new list of all that is in a value and its lists.
func flatten(value any) (all []any) {
	items, isList := value.([]any)
	if !isList {
		return []any{value}
	}
	for _, item := range items {
		all = append(all, flatten(item)...)
	}
	return all
}

// rounded makes a float of a number that is neither a float nor an int.
func rounded(value any) any {
	if long, isLong := value.(json.Number); isLong {
		return number.Text(long).Float()
	}
	return value
}

func fromJSON(text string) (any, error) { return number.Decode([]byte(text)) }
