// Package filter compiles and runs the filter.expression of an EventSource.
package filter

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"strings"
	"sync"
	"time"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/compiler"
	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/parser"
	"github.com/expr-lang/expr/vm"
)

const (
	maxLength = 16 << 10
	// maxMemory is in the language's own unit: an item of a list, or a byte of a text.
	maxMemory = 4_000_000
	maxSteps  = 2_000_000
	// maxTime is far more than maxSteps simple steps take, so that a busy node does not change an outcome.
	maxTime = 10 * time.Second
	// stepName cannot be written in an expression.
	stepName = "next step"
)

// Filter is safe for concurrent use.
type Filter struct {
	program *vm.Program
	// tolerant is the same expression, rewritten to get past absent paths. It is slower, and runs only where program has failed.
	tolerant func() (*vm.Program, error)
}

// Compile evaluates nothing. It checks no types either, since only the payload has them.
func Compile(expression string) (*Filter, error) {
	if len(expression) > maxLength {
		return nil, fmt.Errorf("it has %d bytes, and the limit is %d", len(expression), maxLength)
	}
	tree, err := parse(expression)
	if err != nil {
		return nil, err
	}
	program, err := compiler.Compile(tree, nil)
	if err != nil {
		return nil, oneLine(err)
	}
	return &Filter{program, sync.OnceValues(func() (*vm.Program, error) { return compileTolerant(expression) })}, nil
}

func parse(expression string) (*parser.Tree, error) {
	tree, err := parser.Parse(expression)
	if err != nil {
		return nil, oneLine(err)
	}
	var p preparer
	ast.Walk(&tree.Node, &p)
	return tree, p.err
}

// preparer finds calls that can never work, and makes each round of a loop count as a step.
type preparer struct{ err error }

func (p *preparer) Visit(node *ast.Node) {
	switch node := (*node).(type) {
	case *ast.PredicateNode:
		step := &ast.CallNode{Callee: &ast.IdentifierNode{Value: stepName}}
		node.Node = &ast.SequenceNode{Nodes: []ast.Node{step, node.Node}}
	case *ast.CallNode:
		if callee, named := node.Callee.(*ast.IdentifierNode); named && p.err == nil {
			p.err = checkCall(callee.Value, node.Arguments)
		}
	case *ast.MemberNode:
		owner, named := node.Node.(*ast.IdentifierNode)
		member, constant := node.Property.(*ast.StringNode)
		if named && constant && owner.Value == sprigName && sprig()[member.Value] == nil {
			p.err = fmt.Errorf("there is no function sprig.%s", member.Value)
		}
	}
}

func checkCall(name string, arguments []ast.Node) error {
	if functions[name] == nil {
		return fmt.Errorf("there is no function %s", name)
	}
	if name != "jsonpath" || len(arguments) != 2 {
		return nil
	}
	if path, constant := arguments[1].(*ast.StringNode); constant {
		if _, err := parsePath(path.Value); err != nil {
			return fmt.Errorf("%.100q is not a path by RFC 9535: %w", path.Value, err)
		}
	}
	return nil
}

// Match evaluates the expression over the top-level keys of a JSON object.
// An expression whose result depends on an absent path does not match, and gives no error.
func (f *Filter) Match(payload []byte) (bool, error) {
	var members map[string]any
	if err := json.Unmarshal(payload, &members); err != nil {
		return false, err
	}
	variables := make(map[string]any, len(members)+len(functions)+2)
	for name, value := range members {
		variables[strings.ReplaceAll(name, "-", "_")] = value
	}
	maps.Copy(variables, functions)
	variables[sprigName], variables[stepName] = sprig(), stepCounter()

	result, err := run(f.program, variables)
	if err != nil {
		var tolerant *vm.Program
		if tolerant, err = f.tolerant(); err == nil {
			variables["jsonpath"] = selectPathOrUnknown
			result, err = run(tolerant, variables)
		}
	}
	if err != nil {
		return false, oneLine(withoutValues(err))
	}
	matches, isBool := result.(bool)
	if !isBool && !lacks(result) {
		return false, fmt.Errorf("the result is of type %T; it must be true or false", result)
	}
	return matches, nil
}

func run(program *vm.Program, variables map[string]any) (any, error) {
	machine := vm.VM{MemoryBudget: maxMemory}
	return machine.Run(program, variables)
}

func stepCounter() func() (bool, error) {
	steps, start := 0, time.Now()
	return func() (bool, error) {
		if steps++; steps > maxSteps || time.Since(start) > maxTime {
			return false, fmt.Errorf("the loops take more than %d steps or %s", maxSteps, maxTime)
		}
		return true, nil
	}
}

// withoutValues cuts a message where the library or a function begins to quote an operand, since it is shown in status.
func withoutValues(err error) error {
	if located, ok := errors.AsType[*file.Error](err); ok {
		if end := strings.IndexAny(located.Message, "(\"'`"); end >= 0 {
			located.Message = strings.TrimRight(located.Message[:end], ": ")
		}
	}
	return err
}

// oneLine leaves out the excerpt that follows the library's messages.
func oneLine(err error) error {
	if located, ok := errors.AsType[*file.Error](err); ok {
		return fmt.Errorf("%.300s (line %d, column %d)", located.Message, located.Line, located.Column+1)
	}
	line, _, _ := strings.Cut(err.Error(), "\n")
	return errors.New(line)
}
