package luascript

import (
	"fmt"
	"slices"

	"github.com/yuin/gopher-lua/ast"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/millrace-dev/millrace/pkg/internal/base/number"
	"github.com/millrace-dev/millrace/pkg/internal/sandbox"
)

// eventName is the global that holds the payload.
const eventName = "event"

// decodingFor returns how to decode the payload for a script. One that names only fields, such as event.body.id,
// can reach nothing but what is at them. Each run makes its own tables, so what is decoded is never changed.
func decodingFor(chunk []ast.Stmt) sandbox.Decoding {
	paths := map[ast.Expr][]string{}
	sandbox.Rewrite(chunk, func(expr ast.Expr) ast.Expr {
		switch node := expr.(type) {
		case *ast.IdentExpr:
			if node.Value == eventName {
				paths[expr] = nil
			}
		case *ast.AttrGetExpr:
			path, isPath := paths[node.Object]
			if key, isText := node.Key.(*ast.StringExpr); isPath && isText {
				delete(paths, node.Object)
				paths[expr] = append(slices.Clip(path), key.Value)
			}
		}
		return expr
	})
	selection := sandbox.Selection{}
	for _, path := range paths {
		selection = selection.With(path)
	}
	if mentions(chunk, "_G") {
		selection = nil
	}
	return sandbox.Decoding{Selection: selection, Convert: func(n number.Text) any { return n }, SharedAs: fmt.Sprintf("lua %#v", selection)}
}

// unusedBy returns the libraries that a script cannot reach. Every text leads to the string library.
func unusedBy(chunk []ast.Stmt) sets.Set[string] {
	if mentions(chunk, "_G") {
		return nil
	}
	return sets.New(slices.DeleteFunc([]string{"math", "os", "table"}, func(name string) bool { return mentions(chunk, name) })...)
}

// mentions reports whether a script has a variable of that name.
func mentions(chunk []ast.Stmt, name string) (found bool) {
	sandbox.Rewrite(chunk, func(expr ast.Expr) ast.Expr {
		variable, isVariable := expr.(*ast.IdentExpr)
		found = found || isVariable && variable.Value == name
		return expr
	})
	return found
}
