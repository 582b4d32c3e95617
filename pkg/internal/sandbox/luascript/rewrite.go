package luascript

import (
	"math"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"

	"github.com/millrace-dev/millrace/pkg/internal/base/number"
	"github.com/millrace-dev/millrace/pkg/internal/sandbox"
)

// The interpreter looks at its context between instructions, but some instructions can take much memory: joining texts,
// making a table, and setting an index, up to which a table is padded. A script is rewritten to pay first.
// It is also rewritten to keep the digits of wide numbers in literals, comparisons and joined texts.

// The guards are the first local variables of a script, under names that it cannot spell.
const (
	textGuard, objectGuard, keyGuard, slotGuard    = "(text)", "(object)", "(key)", "(slot)"
	numberGuard, floatGuard, leftGuard, rightGuard = "(number)", "(float)", "(left)", "(right)"
)

var guardNames = []string{textGuard, objectGuard, keyGuard, slotGuard, numberGuard, floatGuard, leftGuard, rightGuard}

const (
	// objectPrice is about what a table takes with its first entry.
	objectPrice = 1 << 10
	entryPrice  = 128
)

func guarded(chunk []ast.Stmt) []ast.Stmt {
	sandbox.Rewrite(chunk, guardExpression)
	sandbox.Rewrite(chunk, func(statement ast.Stmt) ast.Stmt {
		if loop, ok := statement.(*ast.NumberForStmt); ok {
			loop.Limit = call(floatGuard, loop.Limit)
		}
		if assignment, ok := statement.(*ast.AssignStmt); ok {
			for _, target := range assignment.Lhs {
				if index, ok := target.(*ast.AttrGetExpr); ok && !isText(index.Key) {
					index.Object, index.Key = call(slotGuard, index.Object, index.Key), &ast.StringExpr{}
				}
			}
		}
		return statement
	})
	// The script is the body of a function that takes no arguments, so that "..." does not show it the guards.
	body := &ast.FunctionExpr{ParList: &ast.ParList{HasVargs: true}, Stmts: chunk}
	return []ast.Stmt{
		&ast.LocalAssignStmt{Names: guardNames, Exprs: []ast.Expr{&ast.Comma3Expr{}}},
		&ast.ReturnStmt{Exprs: []ast.Expr{&ast.FuncCallExpr{Func: body}}},
	}
}

func guardExpression(expr ast.Expr) ast.Expr {
	switch expr := expr.(type) {
	case *ast.StringConcatOpExpr:
		expr.Lhs = call(textGuard, expr.Lhs)
		if _, chained := expr.Rhs.(*ast.StringConcatOpExpr); !chained {
			expr.Rhs = call(textGuard, expr.Rhs)
		}
	case *ast.NumberExpr:
		if n, isNumber := number.ParseText(expr.Value); isNumber && !fitsLua(n) && !math.IsInf(n.Float(), 0) {
			text := &ast.StringExpr{Value: expr.Value}
			text.SetLine(expr.Line())
			return call(numberGuard, text)
		}
	case *ast.RelationalOpExpr:
		if mayBeNumber(expr.Lhs) && mayBeNumber(expr.Rhs) {
			unused := &ast.NilExpr{}
			unused.SetLine(expr.Line())
			expr.Lhs, expr.Rhs = call(leftGuard, expr.Lhs, expr.Rhs), call(rightGuard, unused)
		}
	case *ast.TableExpr:
		for _, field := range expr.Fields {
			if field.Key != nil && !isText(field.Key) {
				field.Key = call(keyGuard, field.Key)
			}
		}
		return call(objectGuard, expr)
	case *ast.FunctionExpr:
		if expr.ParList.HasVargs { // Each call puts the arguments in a table, named arg.
			expr.Stmts = append([]ast.Stmt{&ast.FuncCallStmt{Expr: call(objectGuard, &ast.IdentExpr{Value: "arg"})}}, expr.Stmts...)
		}
	}
	return expr
}

func isText(expr ast.Expr) bool {
	_, is := expr.(*ast.StringExpr)
	return is
}

func mayBeNumber(expr ast.Expr) bool {
	switch expr.(type) {
	case *ast.StringExpr, *ast.NilExpr, *ast.TrueExpr, *ast.FalseExpr:
		return false
	}
	return true
}

func call(guard string, args ...ast.Expr) ast.Expr {
	function := &ast.IdentExpr{Value: guard}
	result := &ast.FuncCallExpr{Func: function, Args: args, AdjustRet: true}
	for _, node := range []ast.Expr{function, result} {
		node.SetLine(args[0].Line())
		node.SetLastLine(args[0].Line())
	}
	return result
}

// host is what one run's guards and library functions share.
type host struct {
	budget *sandbox.Budget
	// raised means that the error under way has the script's own message, which may quote the payload.
	raised  bool
	origins map[*lua.LTable]origin
	// wide has the run's wide numbers by their keys. They share wideMeta.
	wide     map[string]*lua.LUserData
	wideMeta *lua.LTable
}

func newHost(budget *sandbox.Budget) *host {
	return &host{budget: budget, origins: map[*lua.LTable]origin{}}
}

// pay raises an error unless the budget has room for a value.
func (h *host) pay(state *lua.LState, size float64) {
	if err := h.budget.Make(size); err != nil {
		state.RaiseError("%v", err)
	}
}

// guards returns the functions that a rewritten script calls, in the order of guardNames.
func (h *host) guards() []lua.LGFunction {
	passing := func(price func(lua.LValue) float64) lua.LGFunction {
		return func(state *lua.LState) int {
			state.SetTop(1)
			h.pay(state, price(state.Get(1)))
			return 1
		}
	}
	var slotMeta *lua.LTable
	var right lua.LValue
	return []lua.LGFunction{
		func(state *lua.LState) int {
			text := asText(state.Get(1))
			h.pay(state, textSize(text))
			state.Push(text)
			return 1
		},
		passing(func(table lua.LValue) float64 { return objectPrice + sandbox.ItemSize*length(table) }),
		passing(func(key lua.LValue) float64 { return entrySize(lua.LNil, key) }),
		// t[k] = v has become slot(t, k)[""] = v, which keeps the order of evaluation.
		func(state *lua.LState) int {
			if slotMeta == nil {
				slotMeta = state.SetFuncs(state.NewTable(), map[string]lua.LGFunction{"__newindex": h.assign})
			}
			state.Push(&lua.LUserData{Value: slot{state.Get(1), state.Get(2)}, Metatable: slotMeta})
			return 1
		},
		func(state *lua.LState) int {
			state.Push(h.number(state, number.Text(state.CheckString(1))))
			return 1
		},
		func(state *lua.LState) int {
			state.Push(asFloat(state.Get(1)))
			return 1
		},
		// a < b has become left(a, b) < right(), which leaves the operator and its errors to the interpreter.
		func(state *lua.LState) int {
			var left lua.LValue
			left, right = orderable(state.Get(1), state.Get(2))
			state.Push(left)
			return 1
		},
		func(state *lua.LState) int {
			state.Push(right)
			return 1
		},
	}
}

type slot struct{ table, key lua.LValue }

func (h *host) assign(state *lua.LState) int {
	target, _ := state.CheckUserData(1).Value.(slot)
	h.pay(state, entrySize(target.table, target.key))
	state.SetTable(target.table, target.key, state.Get(3))
	return 0
}

func textSize(value lua.LValue) float64 {
	text, _ := value.(lua.LString)
	n, _ := wide(value)
	return float64(len(text) + len(n))
}

func length(value lua.LValue) float64 {
	if table, ok := value.(*lua.LTable); ok {
		return float64(table.MaxN())
	}
	return 0
}

// entrySize is what setting a key may add to a table.
func entrySize(table, key lua.LValue) float64 {
	if index, ok := key.(lua.LNumber); ok && index >= 1 && index < lua.LNumber(lua.MaxArrayIndex) {
		return 2 * sandbox.ItemSize * max(float64(index)-length(table), 0) // A list grows ahead of its use.
	}
	return entryPrice
}
