package filter

import (
	"slices"

	"github.com/expr-lang/expr/ast"
)

// readName cannot be written in an expression. It is a function that takes the text of a path.
const readName = "reads path"

// read is a path that an expression spells out, such as body.items[0].id.
type read struct {
	text string
	// keys has a string for each name and an int for each index.
	keys []any
}

// findReads returns the paths of an expression, and the text of each node that is a whole one.
func findReads(root ast.Node) (reads []read, texts map[ast.Node]string) {
	var found []ast.Node
	keys, isPart, declared := map[ast.Node][]any{}, map[ast.Node]bool{}, map[string]bool{sprigName: true, "$env": true}
	ast.Walk(&root, visitor(func(at *ast.Node) {
		switch node := (*at).(type) {
		case *ast.IdentifierNode:
			keys[node], found = []any{node.Value}, append(found, node)
		case *ast.MemberNode:
			if key := constantKey(node.Property); key != nil && keys[node.Node] != nil {
				keys[node], found, isPart[node.Node] = slices.Concat(keys[node.Node], []any{key}), append(found, node), true
			}
		case *ast.CallNode:
			isPart[node.Callee] = true
		case *ast.VariableDeclaratorNode:
			declared[node.Name] = true
		}
	}))
	texts = map[ast.Node]string{}
	for _, node := range found {
		if name, _ := keys[node][0].(string); isPart[node] || declared[name] {
			continue
		}
		text := node.String()
		texts[node] = text
		if !slices.ContainsFunc(reads, func(other read) bool { return other.text == text }) {
			reads = append(reads, read{text, keys[node]})
		}
	}
	return reads, texts
}

func constantKey(node ast.Node) any {
	switch node := node.(type) {
	case *ast.StringNode:
		return node.Value
	case *ast.IntegerNode:
		return node.Value
	}
	return nil
}

// traceReads has an expression announce each path that it comes to, since one behind a false && says nothing.
func traceReads(root *ast.Node) {
	_, texts := findReads(*root)
	ast.Walk(root, visitor(func(at *ast.Node) {
		if text, isPath := texts[*at]; isPath {
			announce := &ast.CallNode{Callee: &ast.IdentifierNode{Value: readName}, Arguments: []ast.Node{&ast.StringNode{Value: text}}}
			*at = &ast.SequenceNode{Nodes: []ast.Node{announce, *at}}
		}
	}))
}

func (r read) isIn(value any) bool {
	for _, key := range r.keys {
		object, _ := value.(map[string]any)
		items, _ := value.([]any)
		isPresent := false
		switch key := key.(type) {
		case string:
			value, isPresent = object[key]
		case int:
			if key < len(items) {
				value, isPresent = items[key], true
			}
		}
		if !isPresent {
			return false
		}
	}
	return true
}

// noteReads adds an event that did not match to the tally.
func (f *Filter) noteReads(programs *programs, variables map[string]any) {
	isAnyAbsent := false
	for i, path := range f.reads {
		if path.isIn(variables) {
			f.Tally.Paths[i].Note(true)
		} else {
			isAnyAbsent = isAnyAbsent || f.Tally.Paths[i].IsOpen()
		}
	}
	if !isAnyAbsent {
		return
	}
	traced, err := programs.traced()
	if err != nil {
		return
	}
	reached := map[string]bool{}
	variables[readName] = func(text string) bool { reached[text] = true; return true }
	_, _ = runTolerant(traced, variables) // Only the paths that it reads matter.
	for i, path := range f.reads {
		if reached[path.text] {
			f.Tally.Paths[i].Note(path.isIn(variables))
		}
	}
}

type visitor func(*ast.Node)

func (v visitor) Visit(at *ast.Node) { v(at) }
