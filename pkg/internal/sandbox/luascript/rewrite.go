package luascript

import (
	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"

	"github.com/millrace-dev/millrace/pkg/internal/sandbox"
)

// The interpreter looks at its context between instructions, but some instructions can take much memory: joining texts,
// making a table, and setting an index, up to which a table is padded. A script is rewritten to pay first.

// The guards are the first local variables of a script, under names that it cannot spell.
const textGuard, objectGuard, keyGuard, slotGuard = "(text)", "(object)", "(key)", "(slot)"

var guardNames = []string{textGuard, objectGuard, keyGuard, slotGuard}

const (
	// objectPrice is about what a table takes with its first entry.
	objectPrice = 1 << 10
	entryPrice  = 128
)

func guarded(chunk []ast.Stmt) []ast.Stmt {
	sandbox.Rewrite(chunk, func(expr ast.Expr) ast.Expr {
		switch expr := expr.(type) {
		case *ast.StringConcatOpExpr:
			expr.Lhs = call(textGuard, expr.Lhs)
			if _, chained := expr.Rhs.(*ast.StringConcatOpExpr); !chained {
				expr.Rhs = call(textGuard, expr.Rhs)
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
	})
	sandbox.Rewrite(chunk, func(statement ast.Stmt) ast.Stmt {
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

func isText(expr ast.Expr) bool {
	_, is := expr.(*ast.StringExpr)
	return is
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
	raised bool
}

// pay raises an error unless the budget has room for a value.
func (h *host) pay(state *lua.LState, size float64) {
	if err := h.budget.Make(size); err != nil {
		state.RaiseError("%v", err)
	}
}

// guards are in the order of guardNames.
func (h *host) guards() []lua.LGFunction {
	passing := func(price func(lua.LValue) float64) lua.LGFunction {
		return func(state *lua.LState) int {
			state.SetTop(1)
			h.pay(state, price(state.Get(1)))
			return 1
		}
	}
	var slotMeta *lua.LTable
	return []lua.LGFunction{
		passing(textSize),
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
	return float64(len(text))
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
