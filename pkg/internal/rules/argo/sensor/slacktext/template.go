package slacktext

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"text/template/parse"

	"github.com/millrace-dev/millrace/pkg/internal/sandbox"
)

var (
	// choosers are the functions that return an argument, or hold it, unchanged.
	choosers     = []string{"default", "ternary", "coalesce", "or", "dict", "list"}
	jsonEscapers = []string{"toJson", "toRawJson", "toPrettyJson", "mustToJson", "mustToRawJson", "mustToPrettyJson", "quote", "js"}
	printfVerb   = regexp.MustCompile(`%[-+# 0-9.]*[a-zA-Z]`)
)

// Rewrite has a template mark the origin of all that it prints.
func (m *Marker) Rewrite(tree *parse.Tree) {
	r := rewriter{m, map[string]origin{}}
	r.list(tree.Root)
}

type rewriter struct {
	*Marker

	// variables has what is known of their values so far, by name.
	variables map[string]origin
}

func (r rewriter) list(list *parse.ListNode) {
	if list == nil {
		return
	}
	var marked []parse.Node
	for _, written := range list.Nodes {
		for _, node := range splitPrintf(written) {
			marked = append(marked, r.node(node)...)
		}
	}
	list.Nodes = marked
}

func (r rewriter) node(node parse.Node) []parse.Node {
	switch node := node.(type) {
	case *parse.TextNode:
		return []parse.Node{textNode(r.Author(string(node.Text)))}
	case *parse.IfNode:
		r.branch(&node.BranchNode)
	case *parse.RangeNode:
		r.branch(&node.BranchNode)
	case *parse.WithNode:
		r.branch(&node.BranchNode)
	case *parse.ActionNode:
		if len(node.Pipe.Decl) > 0 {
			r.assign(node.Pipe)
			break
		}
		r.origins = append(r.origins, r.originOf(node.Pipe, origin{}))
		return []parse.Node{textNode(r.from(len(r.origins) - 1)), node, textNode(r.from(eventOrigin))}
	}
	return []parse.Node{node}
}

func (r rewriter) branch(node *parse.BranchNode) {
	r.assign(node.Pipe)
	r.list(node.List)
	r.list(node.ElseList)
}

func (r rewriter) assign(pipe *parse.PipeNode) {
	for _, variable := range pipe.Decl {
		r.variables[variable.Ident[0]] = r.originOf(pipe, r.variables[variable.Ident[0]])
	}
}

// originOf adds to o what a pipeline says of its result.
func (r rewriter) originOf(pipe *parse.PipeNode, o origin) origin {
	sandbox.Rewrite(pipe, func(command *parse.CommandNode) *parse.CommandNode {
		o.choices = append(o.choices, choicesOf(command)...)
		return command
	})
	sandbox.Rewrite(pipe, func(node parse.Node) parse.Node {
		switch node := node.(type) {
		case *parse.IdentifierNode:
			o.escapesEntities = o.escapesEntities || node.Ident == "html"
			o.escapesJSON = o.escapesJSON || slices.Contains(jsonEscapers, node.Ident)
		case *parse.StringNode:
			o.escapesEntities = o.escapesEntities || slices.Contains([]string{"&amp;", "&lt;", "&gt;"}, node.Text)
			o.escapesJSON = o.escapesJSON || slices.Contains([]string{`\"`, `\n`, `\\`, "%q"}, node.Text)
		case *parse.VariableNode:
			held := r.variables[node.Ident[0]]
			o.choices = append(o.choices, held.choices...)
			o.escapesEntities, o.escapesJSON = o.escapesEntities || held.escapesEntities, o.escapesJSON || held.escapesJSON
		}
		return node
	})
	o.choices = slices.Compact(slices.Sorted(slices.Values(o.choices)))
	return o
}

// choicesOf returns the strings that a command may print as they are, but not one that it only looks for, as replace does.
func choicesOf(command *parse.CommandNode) (choices []string) {
	if len(command.Args) > 1 && !slices.Contains(choosers, command.Args[0].String()) {
		return nil
	}
	for _, arg := range command.Args {
		if text, isString := arg.(*parse.StringNode); isString {
			choices = append(choices, text.Text)
		}
	}
	return choices
}

// splitPrintf turns {{ printf "<%s|%s>" a b }} into the text of its format and an action for each verb.
func splitPrintf(node parse.Node) (nodes []parse.Node) {
	whole := []parse.Node{node}
	action, isAction := node.(*parse.ActionNode)
	if !isAction || len(action.Pipe.Decl) > 0 || len(action.Pipe.Cmds) != 1 {
		return whole
	}
	args := action.Pipe.Cmds[0].Args
	if len(args) < 2 || args[0].String() != "printf" || args[1].Type() != parse.NodeString {
		return whole
	}
	format := args[1].(*parse.StringNode).Text
	verbs, texts := printfVerb.FindAllString(format, -1), printfVerb.Split(format, -1)
	if len(verbs) != len(args)-2 || len(texts) != len(verbs)+1 || strings.Count(format, "%") != len(verbs) {
		return whole
	}
	for i, verb := range verbs {
		one := action.Copy().(*parse.ActionNode)
		command := one.Pipe.Cmds[0]
		command.Args = []parse.Node{command.Args[0], &parse.StringNode{NodeType: parse.NodeString, Quoted: strconv.Quote(verb), Text: verb}, command.Args[2+i]}
		nodes = append(nodes, textNode(texts[i]), one)
	}
	return append(nodes, textNode(texts[len(verbs)]))
}

func textNode(text string) parse.Node {
	return &parse.TextNode{NodeType: parse.NodeText, Text: []byte(text)}
}
