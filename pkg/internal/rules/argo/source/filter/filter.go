// Package filter compiles and runs the filter.expression of an EventSource.
package filter

import (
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

	"github.com/millrace-dev/millrace/pkg/internal/base/number"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/pathtally"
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
	// Tally has the paths of reads, in their order.
	Tally pathtally.Tally
	reads []read
	// exact keeps the digits of long numbers. It is slower, and plain serves the payloads that have none, unless it is nil.
	plain, exact *programs
}

// programs are one expression in three forms, each compiled at its first use.
type programs struct {
	strict func() (*vm.Program, error)
	// tolerant is rewritten to get past absent paths. It is slower, and runs only where strict has failed.
	tolerant func() (*vm.Program, error)
	// traced is tolerant, and also tells which paths it reads.
	traced func() (*vm.Program, error)
}

// Compile parses an expression. It evaluates nothing and checks no types, since only the payload has them.
func Compile(expression string) (*Filter, error) {
	if len(expression) > maxLength {
		return nil, fmt.Errorf("it has %d bytes, and the limit is %d", len(expression), maxLength)
	}
	tree, needsExact, err := parse(expression)
	if err != nil {
		return nil, err
	}
	f := &Filter{exact: newPrograms(expression, true)}
	f.reads, _ = findReads(tree.Node)
	for _, path := range f.reads {
		f.Tally.Add(path.text)
	}
	if _, err := compiler.Compile(tree, nil); err != nil {
		return nil, oneLine(err)
	}
	if !needsExact {
		f.plain = newPrograms(expression, false)
	}
	return f, nil
}

func newPrograms(expression string, isExact bool) *programs {
	form := func(isTolerant, isTraced bool) func() (*vm.Program, error) {
		return sync.OnceValues(func() (*vm.Program, error) {
			tree, _, err := parse(expression)
			if err != nil {
				return nil, err
			}
			if isTraced {
				traceReads(&tree.Node)
			}
			if isExact {
				ast.Walk(&tree.Node, visitor(rewriteExact))
			}
			if isTolerant {
				return compileTolerant(tree)
			}
			return compiler.Compile(tree, nil)
		})
	}
	return &programs{strict: form(false, false), tolerant: form(true, false), traced: form(true, true)}
}

// parse returns an expression's tree, and whether long numbers can come from elsewhere than the payload's own JSON.
func parse(expression string) (tree *parser.Tree, needsExact bool, err error) {
	expression, literals := takeLongLiterals(expression)
	tree, err = parser.Parse(expression)
	if err != nil {
		return nil, false, oneLine(err)
	}
	p := preparer{literals: literals, needsExact: len(literals) > 0}
	ast.Walk(&tree.Node, &p)
	return tree, p.needsExact, p.err
}

// preparer finds calls that can never work, puts the long literals back, and makes each round of a loop count as a step.
type preparer struct {
	literals   map[int]any
	needsExact bool
	err        error
}

func (p *preparer) Visit(at *ast.Node) {
	switch node := (*at).(type) {
	case *ast.IntegerNode:
		if long := p.literals[node.Location().From]; long != nil {
			ast.Patch(at, &ast.ConstantNode{Value: long})
		}
	case *ast.PredicateNode:
		step := &ast.CallNode{Callee: &ast.IdentifierNode{Value: stepName}}
		node.Node = &ast.SequenceNode{Nodes: []ast.Node{step, node.Node}}
	case *ast.BuiltinNode:
		if node.Name == "string" {
			node.Arguments = []ast.Node{call(printed, node.Arguments...)}
		}
		if node.Name == "fromJSON" {
			p.needsExact = true
			ast.Patch(at, call(fromJSON, call(present, node.Arguments...)))
		}
	case *ast.CallNode:
		if callee, named := node.Callee.(*ast.IdentifierNode); named && p.err == nil {
			p.needsExact = p.needsExact || callee.Value == "jsonpath"
			p.err = checkCall(callee.Value, node.Arguments)
		}
		if name, isSprig := sprigFunction(node.Callee); isSprig && sprig()[name] != nil {
			prepareArguments(name, node.Arguments)
		}
	case *ast.MemberNode:
		if name, isSprig := sprigFunction(node); isSprig && sprig()[name] == nil {
			p.err = fmt.Errorf("there is no function sprig.%s", name)
		}
	}
}

func sprigFunction(node ast.Node) (name string, isOne bool) {
	member, isMember := node.(*ast.MemberNode)
	if !isMember {
		return "", false
	}
	owner, named := member.Node.(*ast.IdentifierNode)
	name, constant := constantKey(member.Property).(string)
	return name, named && constant && owner.Value == sprigName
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
	decoded, err := number.Decode(payload)
	if err != nil {
		return false, err
	}
	members, isObject := decoded.(map[string]any)
	if !isObject {
		return false, errors.New("the payload is not a JSON object")
	}
	programs := f.plain
	if programs == nil || number.MayBeIn(payload) {
		programs = f.exact
	}
	variables := make(map[string]any, len(members)+len(functions)+2)
	for name, value := range members {
		variables[strings.ReplaceAll(name, "-", "_")] = value
	}
	maps.Copy(variables, functions)
	variables[sprigName], variables[stepName] = sprig(), stepCounter()

	result, err := programs.run(variables)
	if err != nil {
		return false, oneLine(withoutValues(err))
	}
	matches, isBool := result.(bool)
	if !isBool && !lacks(result) {
		return false, fmt.Errorf("the result is of type %T; it must be true or false", result)
	}
	if matches {
		f.Tally.NotePass()
	} else if !f.Tally.IsSettled() {
		f.noteReads(programs, variables)
	}
	return matches, nil
}

func (p *programs) run(variables map[string]any) (any, error) {
	strict, err := p.strict()
	if err != nil {
		return nil, err
	}
	if result, err := run(strict, variables); err == nil {
		return result, nil
	}
	tolerant, err := p.tolerant()
	if err != nil {
		return nil, err
	}
	return runTolerant(tolerant, variables)
}

func run(program *vm.Program, variables map[string]any) (any, error) {
	machine := vm.VM{MemoryBudget: maxMemory}
	return machine.Run(program, variables)
}

func stepCounter() func() (bool, error) {
	steps, start := 0, time.Now()
	return func() (bool, error) {
		steps++
		if steps > maxSteps || time.Since(start) > maxTime {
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
