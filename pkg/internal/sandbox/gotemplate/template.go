// Package gotemplate runs users' Go templates, with sprig's functions, within the limits of package sandbox.
package gotemplate

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"text/template"
	"text/template/parse"

	"github.com/millrace-dev/millrace/pkg/internal/base/number"
	"github.com/millrace-dev/millrace/pkg/internal/sandbox"
	"github.com/millrace-dev/millrace/pkg/internal/sandbox/safesprig"
)

const (
	// The prices of a turn of a loop, and of a call of a named template, which takes stack.
	turnPrice, callPrice = 128, 8 << 10
	// The functions that a template is rewritten to call.
	printable, exactNumber = "_printable", "_number"
	// inputKey is the only field of a template's data.
	inputKey = "Input"
)

// ErrNoValue is the error of a template that prints a field that is absent or null.
var ErrNoValue = errors.New("prints a field that is absent or null")

var (
	// The executor has no hook, but it writes text nodes as they are. These two are told apart by address, and not output.
	turnMark, callMark = []byte{0}, []byte{0}

	knownFunctions = sync.OnceValue(func() map[string]any {
		functions := new(executor).functions()
		for name := range strings.FieldsSeq("and or not call index slice len") {
			functions[name] = true
		}
		return functions
	})
	place = regexp.MustCompile(`^template: [^:]*:(\d+):\d+: executing "[^"]*" at <(.*?)>: `)
)

// Template is safe for concurrent use.
type Template struct {
	trees map[string]*parse.Tree
	// calls names the functions that it has.
	calls    []string
	reads    reads
	decoding sandbox.Decoding
	runner   sandbox.Runner
}

// Compile parses a template. It runs nothing. Each edit may change its trees, within the same limits.
func Compile(text string, edits ...func(*parse.Tree)) (*Template, error) {
	if err := sandbox.CheckText(text); err != nil {
		return nil, err
	}
	trees, err := parse.Parse("", text, "", "", knownFunctions())
	if err != nil {
		return nil, fmt.Errorf("is not a valid template: line %s", strings.TrimPrefix(err.Error(), "template: :"))
	}
	t := &Template{trees: trees}
	for name, tree := range trees {
		for _, edit := range edits {
			edit(tree)
		}
		if name == "" {
			t.reads.add(tree.Root, true)
		}
		sandbox.Rewrite(tree.Root, keepDigits)
		sandbox.Rewrite(tree.Root, meter)
		mark(tree.Root, callMark)
		t.calls = append(t.calls, callsIn(tree)...)
	}
	t.decoding = t.reads.decoding(slices.ContainsFunc(t.calls, changesValues))
	return t, nil
}

func meter(node parse.Node) parse.Node {
	switch node := node.(type) {
	case *parse.RangeNode:
		mark(node.List, turnMark)
	case *parse.ActionNode:
		if len(node.Pipe.Decl) == 0 {
			// For an absent key get gives "", which would be printed as a value.
			if last, isCall := node.Pipe.Cmds[len(node.Pipe.Cmds)-1].Args[0].(*parse.IdentifierNode); isCall && last.Ident == "get" {
				last.Ident = "index"
			}
			node.Pipe.Cmds = append(node.Pipe.Cmds, command(node.Pos, printable))
		}
	}
	return node
}

// keepDigits replaces a literal that would lose digits as a float, or that is too large for an int.
func keepDigits(node parse.Node) parse.Node {
	literal, isLiteral := node.(*parse.NumberNode)
	if !isLiteral {
		return node
	}
	n, isNumber := number.ParseText(literal.Text)
	if !isNumber || n.FitsFloat() && strings.ContainsAny(literal.Text, ".eE") || literal.IsInt && !strings.ContainsAny(literal.Text, ".eE") {
		return node
	}
	text := &parse.StringNode{NodeType: parse.NodeString, Pos: literal.Pos, Quoted: literal.Text, Text: literal.Text}
	return &parse.PipeNode{NodeType: parse.NodePipe, Pos: literal.Pos, Cmds: []*parse.CommandNode{command(literal.Pos, exactNumber, text)}}
}

func command(at parse.Pos, function string, args ...parse.Node) *parse.CommandNode {
	return &parse.CommandNode{NodeType: parse.NodeCommand, Pos: at, Args: append([]parse.Node{parse.NewIdentifier(function).SetPos(at)}, args...)}
}

func mark(list *parse.ListNode, text []byte) {
	list.Nodes = append([]parse.Node{&parse.TextNode{NodeType: parse.NodeText, Text: text}}, list.Nodes...)
}

// Output is what a template wrote.
type Output struct {
	Text string
	// Silent means that there is no text and no action printed, as when an if is false. An action that prints "" is not silent.
	Silent bool
}

// Run returns the output for a text as .Input. An error does not quote the input.
func (t *Template) Run(ctx context.Context, text string) (string, error) {
	output, err := sandbox.Run(ctx, &t.runner, func(budget *sandbox.Budget) (Output, error) { return t.execute(budget, text) })
	return output.Text, err
}

// RunJSON returns the output for a JSON document as .Input. An error does not quote the input.
func (t *Template) RunJSON(ctx context.Context, document *sandbox.Document) (Output, error) {
	return sandbox.Run(ctx, &t.runner, func(budget *sandbox.Budget) (Output, error) {
		input, err := budget.DecodePayload(document, t.decoding)
		if err != nil {
			return Output{}, err
		}
		return t.execute(budget, input)
	})
}

func (t *Template) execute(budget *sandbox.Budget, input any) (Output, error) {
	e, found := executors.Get().(*executor)
	if !found {
		e = newExecutor()
	}
	defer executors.Put(e)
	defer e.output.Reset()
	e.budget, e.printed = budget, false
	err := e.bind(t).Execute(e, map[string]any{inputKey: input})
	return Output{Text: e.output.String(), Silent: !e.printed && e.output.Len() == 0}, withoutValues(err)
}

func withoutValues(err error) error {
	if err == nil {
		return nil
	}
	if errors.Is(err, safesprig.ErrTooLarge) {
		return sandbox.ErrTooLarge
	}
	switch found := place.FindStringSubmatch(err.Error()); {
	case found == nil:
		return errors.New("failed")
	case errors.Is(err, ErrNoValue):
		return fmt.Errorf("%w in line %s; pipe it to default, or test it with if", ErrNoValue, found[1])
	default:
		return fmt.Errorf("failed in line %s at <%.80s>", found[1], found[2])
	}
}

// executors is shared by all templates, since binding sprig's functions takes far longer than a run.
var executors sync.Pool

// executor serves one run at a time, because a template's functions are bound before it runs.
type executor struct {
	bound     template.FuncMap
	templates map[*Template]*template.Template
	budget    *sandbox.Budget
	output    strings.Builder
	printed   bool
}

func newExecutor() *executor {
	e := &executor{templates: map[*Template]*template.Template{}}
	e.bound = e.functions()
	e.bound[printable], e.bound[exactNumber] = e.printable, parseLiteral
	return e
}

// maxBound is how many templates an executor keeps. It outlasts those of a Sensor that is loaded anew.
const maxBound = 4096

// bind returns a template with this executor's functions.
func (e *executor) bind(t *Template) *template.Template {
	if known := e.templates[t]; known != nil {
		return known
	}
	functions := template.FuncMap{}
	for _, name := range t.calls {
		if function := e.bound[name]; function != nil {
			functions[name] = function
		}
	}
	bound := template.New("").Funcs(functions)
	for name, tree := range t.trees {
		_, _ = bound.AddParseTree(name, tree) // It never fails.
	}
	if len(e.templates) >= maxBound {
		clear(e.templates)
	}
	e.templates[t] = bound
	return bound
}

// printable ends each action that prints.
func (e *executor) printable(value any) (any, error) {
	if isAbsent(value) {
		return nil, ErrNoValue
	}
	if !safesprig.Fits(value) {
		return nil, safesprig.ErrTooLarge
	}
	e.printed = true
	return fromFloat(value), nil
}

func (e *executor) Write(text []byte) (int, error) {
	switch {
	case len(text) == 0:
		return 0, nil
	case &text[0] == &turnMark[0]:
		return len(text), e.budget.Spend(turnPrice)
	case &text[0] == &callMark[0]:
		return len(text), e.budget.Spend(callPrice)
	}
	if err := e.budget.Admit(float64(e.output.Len() + len(text))); err != nil {
		return 0, err
	}
	return e.output.Write(text)
}
