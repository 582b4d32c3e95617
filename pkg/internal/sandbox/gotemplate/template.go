// Package gotemplate runs users' Go templates, with sprig's functions, within the limits of package sandbox.
package gotemplate

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"sync"
	"text/template"
	"text/template/parse"

	"github.com/millrace-dev/millrace/pkg/internal/safesprig"
	"github.com/millrace-dev/millrace/pkg/internal/sandbox"
)

const (
	// The prices of a turn of a loop, and of a call of a named template, which takes stack.
	turnPrice, callPrice = 128, 8 << 10
	printable            = "_printable"
)

var (
	// The executor has no hook, but it writes text nodes as they are. These two are told apart by address, and not output.
	turnMark, callMark = []byte{0}, []byte{0}

	knownFunctions = sync.OnceValue(func() map[string]any {
		functions := safesprig.ForTemplates(nil)
		for name := range strings.FieldsSeq("and or not call index slice len eq ne lt le gt ge") {
			functions[name] = true
		}
		return functions
	})
	place = regexp.MustCompile(`^template: [^:]*:(\d+):\d+: executing "[^"]*" at <(.*?)>: `)
)

// Template is safe for concurrent use.
type Template struct {
	trees     map[string]*parse.Tree
	runner    sandbox.Runner
	executors sync.Pool
}

// Compile parses a template. It runs nothing.
func Compile(text string) (*Template, error) {
	if err := sandbox.CheckText(text); err != nil {
		return nil, err
	}
	trees, err := parse.Parse("", text, "", "", knownFunctions())
	if err != nil {
		return nil, fmt.Errorf("is not a valid template: line %s", strings.TrimPrefix(err.Error(), "template: :"))
	}
	for _, tree := range trees {
		sandbox.Rewrite(tree.Root, meter)
		mark(tree.Root, callMark)
	}
	return &Template{trees: trees}, nil
}

func meter(node parse.Node) parse.Node {
	switch node := node.(type) {
	case *parse.RangeNode:
		mark(node.List, turnMark)
	case *parse.ActionNode:
		if len(node.Pipe.Decl) == 0 {
			check := &parse.CommandNode{NodeType: parse.NodeCommand, Args: []parse.Node{parse.NewIdentifier(printable)}}
			node.Pipe.Cmds = append(node.Pipe.Cmds, check)
		}
	}
	return node
}

func mark(list *parse.ListNode, text []byte) {
	list.Nodes = append([]parse.Node{&parse.TextNode{NodeType: parse.NodeText, Text: text}}, list.Nodes...)
}

// Run returns the output for an .Input, which the template may change. An error does not quote the input.
func (t *Template) Run(ctx context.Context, input any) (string, error) {
	return sandbox.Run(ctx, &t.runner, func(budget *sandbox.Budget) (string, error) {
		e, found := t.executors.Get().(*executor)
		if !found {
			e = t.newExecutor()
		}
		defer t.executors.Put(e)
		defer e.output.Reset()
		e.budget = budget
		err := e.template.Execute(e, map[string]any{"Input": input})
		return e.output.String(), withoutValues(err)
	})
}

// IsEmpty reports whether a whole output counts as a failure.
func IsEmpty(output string) bool { return output == "" || output == "<no value>" }

func withoutValues(err error) error {
	if err == nil {
		return nil
	}
	if errors.Is(err, safesprig.ErrTooLarge) {
		return sandbox.ErrTooLarge
	}
	if found := place.FindStringSubmatch(err.Error()); found != nil {
		return fmt.Errorf("failed in line %s at <%.80s>", found[1], found[2])
	}
	return errors.New("failed")
}

// executor serves one run at a time, because a template's functions are bound before it runs.
type executor struct {
	template *template.Template
	budget   *sandbox.Budget
	output   strings.Builder
}

func (t *Template) newExecutor() *executor {
	e := &executor{}
	e.template = template.New("").Funcs(safesprig.ForTemplates(func(size int) {
		if err := e.budget.Spend(size); err != nil {
			panic(err) // The executor makes an error of it.
		}
	})).Funcs(template.FuncMap{printable: func(value any) (any, error) {
		if !safesprig.Fits(value) {
			return nil, safesprig.ErrTooLarge
		}
		return value, nil
	}})
	for name, tree := range t.trees {
		_, _ = e.template.AddParseTree(name, tree) // It never fails.
	}
	return e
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
