package filter

import (
	"errors"
	"fmt"
	"slices"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/compiler"
	"github.com/expr-lang/expr/parser"
	"github.com/expr-lang/expr/vm"
	"github.com/expr-lang/expr/vm/runtime"
)

// The language reads an absent key as nil, fails on most uses of nil, and cannot catch a failure. So this file rewrites an
// expression: an operation that fails for want of a value gives unknown, which spreads as NULL does in SQL. "unknown || true"
// is true, "unknown && false" is false, and all else that uses unknown is unknown. Other failures stay failures.

// unknownValue is a nil map so that ?. and ?? take it for nil.
type unknownValue map[string]any

var unknown unknownValue

// testsItems has the functions whose predicate is true or false.
var testsItems = []string{"all", "any", "none", "one", "count", "filter", "find", "findIndex", "findLast", "findLastIndex"}

func compileTolerant(tree *parser.Tree) (*vm.Program, error) {
	var r rewriter
	ast.Walk(&tree.Node, &r)
	if r.err != nil {
		return nil, r.err
	}
	return compiler.Compile(tree, nil)
}

func runTolerant(program *vm.Program, variables map[string]any) (any, error) {
	variables["jsonpath"] = selectPathOrUnknown
	return run(program, variables)
}

type rewriter struct{ err error }

func (r *rewriter) Visit(at *ast.Node) {
	switch node := (*at).(type) {
	case *ast.MemberNode:
		owner := node.Node
		if node.Optional {
			// Only the language's own ?. can skip the rest of the chain.
			owner = &ast.MemberNode{Node: call(inList, owner), Property: &ast.IntegerNode{}, Optional: true}
		}
		*at = call(member, owner, node.Property)
	case *ast.BinaryNode:
		switch node.Operator {
		case "??":
		case "||", "or":
			*at = logic(node, true)
		case "&&", "and":
			*at = logic(node, false)
		default:
			*at = r.operation(node, &node.Left, &node.Right)
		}
	case *ast.UnaryNode:
		*at = r.operation(node, &node.Node)
	case *ast.SliceNode:
		*at = r.operation(node, &node.Node, &node.From, &node.To)
	case *ast.CallNode:
		*at = r.operation(node, append(pointers(node.Arguments), &node.Callee)...)
	case *ast.BuiltinNode:
		*at = r.builtin(node)
	case *ast.ConditionalNode:
		*at = needs(node, &node.Cond)
	}
}

func (r *rewriter) builtin(node *ast.BuiltinNode) ast.Node {
	for _, argument := range node.Arguments {
		predicate, isPredicate := argument.(*ast.PredicateNode)
		switch {
		case !isPredicate:
			continue
		case slices.Contains(testsItems, node.Name):
			predicate.Node = &ast.BinaryNode{Operator: "??", Left: predicate.Node, Right: &ast.BoolNode{}}
		case node.Name == "sum":
			predicate.Node = &ast.BinaryNode{Operator: "??", Left: predicate.Node, Right: &ast.IntegerNode{}}
		}
		return needs(node, &node.Arguments[0])
	}
	return r.operation(node, pointers(node.Arguments)...)
}

// operation returns "let a = ...; let b = ...; lacks(a, b) ? try(node, a, b) : node".
// Some operations take nil, such as == and sprig.default, and only running one alone shows whether it does.
func (r *rewriter) operation(node ast.Node, operands ...*ast.Node) ast.Node {
	operands = slices.DeleteFunc(operands, func(operand *ast.Node) bool {
		_, isNil := (*operand).(*ast.NilNode)
		return isNil || *operand == nil
	})
	return bind(operands, func(names []ast.Node) ast.Node {
		alone, err := compiler.Compile(&parser.Tree{Node: node}, nil)
		r.err = errors.Join(r.err, err)
		attempt := func(values ...any) any { return try(alone, values) }
		return &ast.ConditionalNode{Cond: call(lacks, names...), Exp1: call(attempt, names...), Exp2: node}
	})
}

// needs returns "let a = ...; lacks(a) ? unknown : node".
func needs(node ast.Node, operand *ast.Node) ast.Node {
	return bind([]*ast.Node{operand}, func(names []ast.Node) ast.Node {
		return &ast.ConditionalNode{Cond: call(lacks, names...), Exp1: &ast.ConstantNode{Value: unknown}, Exp2: node}
	})
}

// logic rewrites || and &&. One side with the decisive value gives the result, whatever the other is.
func logic(node *ast.BinaryNode, decisive bool) ast.Node {
	join := func(left, right any) (any, error) {
		for _, side := range []any{left, right} {
			if _, isBool := side.(bool); !isBool && !lacks(side) {
				return nil, fmt.Errorf("%s needs true or false, not a value of type %T", node.Operator, side)
			}
		}
		if right != decisive && lacks(left, right) {
			return unknown, nil
		}
		return right, nil
	}
	return bind([]*ast.Node{&node.Left}, func([]ast.Node) ast.Node {
		decides := call(func(left any) bool { return left == decisive }, node.Left)
		return &ast.ConditionalNode{Cond: decides, Exp1: node.Left, Exp2: call(join, node.Left, node.Right)}
	})
}

// bind moves each operand into a variable, so that body can use it several times, and leaves the variable's name in its place.
func bind(operands []*ast.Node, body func(names []ast.Node) ast.Node) ast.Node {
	values, names := make([]ast.Node, len(operands)), make([]ast.Node, len(operands))
	for i, operand := range operands {
		values[i], names[i] = *operand, &ast.IdentifierNode{Value: operandName(i)}
		*operand = names[i]
	}
	result := body(names)
	for i, value := range slices.Backward(values) {
		result = &ast.VariableDeclaratorNode{Name: operandName(i), Value: value, Expr: result}
	}
	return result
}

// operandName names the variable of an operand. No expression can spell it.
func operandName(i int) string { return fmt.Sprint("operand ", i) }

func call(function any, arguments ...ast.Node) ast.Node {
	return &ast.CallNode{Callee: &ast.ConstantNode{Value: function}, Arguments: arguments}
}

func pointers(nodes []ast.Node) (all []*ast.Node) {
	for i := range nodes {
		all = append(all, &nodes[i])
	}
	return all
}

func isUnknown(value any) bool {
	_, is := value.(unknownValue)
	return is
}

func lacks(values ...any) bool {
	return slices.ContainsFunc(values, func(value any) bool { return value == nil || isUnknown(value) })
}

// try runs one operation that has a nil or unknown operand.
func try(operation *vm.Program, values []any) any {
	variables := make(map[string]any, len(values))
	for i, value := range values {
		if isUnknown(value) {
			return unknown
		}
		variables[operandName(i)] = value
	}
	result, err := run(operation, variables)
	if err != nil {
		return unknown
	}
	return result
}

// member reads a key or an index. It gives unknown for a key of what is no object, and for an index outside its list.
func member(owner, key any) (value any) {
	if lacks(owner, key) {
		return unknown
	}
	defer func() {
		if recover() != nil {
			value = unknown
		}
	}()
	return runtime.Fetch(owner, key)
}

func inList(value any) []any {
	if lacks(value) {
		return nil
	}
	return []any{value}
}

func selectPathOrUnknown(text, path string) (any, error) {
	value, err := selectPath(text, path)
	if errors.Is(err, errNothingAtPath) {
		return unknown, nil
	}
	return value, err
}
