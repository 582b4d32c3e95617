package gotemplate

import (
	"fmt"
	"slices"
	"strconv"
	"text/template/parse"

	"github.com/millrace-dev/millrace/pkg/internal/sandbox"
)

// changesValues reports whether a function changes a value that it is given.
func changesValues(function string) bool {
	return slices.Contains([]string{"set", "unset", "merge", "mustMerge", "mergeOverwrite", "mustMergeOverwrite"}, function)
}

func callsIn(tree *parse.Tree) (functions []string) {
	sandbox.Rewrite(tree.Root, func(node parse.Node) parse.Node {
		if function, isFunction := node.(*parse.IdentifierNode); isFunction {
			functions = append(functions, function.Ident)
		}
		return node
	})
	return functions
}

// reads lists the paths from a template's data at which it may read anything. Every other value that it has, in a
// variable, in the body of a with or a range, or in a named template, comes from one of those.
type reads [][]string

// add walks the main template. dotIsData is false within a with or a range.
func (r *reads) add(node parse.Node, dotIsData bool) {
	if path, isPath := pathOf(node, dotIsData); isPath {
		*r = append(*r, path)
		return
	}
	var parts []parse.Node
	switch node := node.(type) {
	case *parse.ListNode:
		if node != nil {
			parts = node.Nodes
		}
	case *parse.ActionNode:
		parts = []parse.Node{node.Pipe}
	case *parse.TemplateNode:
		parts = []parse.Node{node.Pipe}
	case *parse.ChainNode:
		parts = []parse.Node{node.Node}
	case *parse.CommandNode:
		parts = node.Args
	case *parse.PipeNode:
		for i := 0; node != nil && i < len(node.Cmds); i++ {
			parts = append(parts, node.Cmds[i])
		}
	case *parse.IfNode:
		parts = []parse.Node{node.Pipe, node.List, node.ElseList}
	case *parse.WithNode:
		parts = []parse.Node{node.Pipe, node.ElseList}
		r.add(node.List, false)
	case *parse.RangeNode:
		parts = []parse.Node{node.Pipe, node.ElseList}
		r.add(node.List, false)
	}
	for _, part := range parts {
		r.add(part, dotIsData)
	}
}

// pathOf returns the path of a node that names a place in the data, such as .Input.a, $.Input or index .Input.a "b" 0.
func pathOf(node parse.Node, dotIsData bool) (path []string, isPath bool) {
	switch node := node.(type) {
	case *parse.DotNode:
		return nil, dotIsData
	case *parse.FieldNode:
		return node.Ident, dotIsData
	case *parse.VariableNode:
		return node.Ident[1:], node.Ident[0] == "$"
	case *parse.CommandNode:
		if function, isFunction := node.Args[0].(*parse.IdentifierNode); isFunction && function.Ident == "index" && len(node.Args) > 1 {
			path, isPath = pathOf(node.Args[1], dotIsData)
			for _, key := range node.Args[2:] {
				name, isConstant := constantKey(key)
				path, isPath = append(slices.Clip(path), name), isPath && isConstant
			}
		}
	}
	return path, isPath
}

func constantKey(node parse.Node) (string, bool) {
	switch node := node.(type) {
	case *parse.StringNode:
		return node.Text, true
	case *parse.NumberNode:
		return strconv.FormatInt(node.Int64, 10), node.IsInt
	}
	return "", false
}

// decoding returns how to decode .Input for these reads.
func (r reads) decoding(isChanged bool) sandbox.Decoding {
	selection := sandbox.Selection{}
	for _, path := range r {
		if len(path) == 0 || path[0] == inputKey {
			selection = selection.With(path[min(len(path), 1):])
		}
	}
	how := sandbox.Decoding{Selection: selection, Convert: imported}
	if !isChanged {
		how.SharedAs = fmt.Sprintf("template %#v", selection)
	}
	return how
}
