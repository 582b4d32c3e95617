package luascript

import (
	"math"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/millrace-dev/millrace/pkg/internal/base/number"
)

// Lua's numbers are floats. A number that a float would change, such as a 19-digit id, is wide: a userdata that holds its
// text and acts as a number. A run has one userdata for each value, so that it can be a table's key.

// number converts a JSON number.
func (h *host) number(state *lua.LState, n number.Text) lua.LValue {
	if fitsLua(n) {
		return lua.LNumber(n.Float())
	}
	key := n.Key()
	if known := h.wide[key]; known != nil {
		return known
	}
	if h.wide == nil {
		h.wide, h.wideMeta = map[string]*lua.LUserData{}, h.newWideMeta(state)
	}
	_ = h.budget.Hold(2*entryPrice + len(key)) // The next instruction reports it.
	h.wide[key] = &lua.LUserData{Value: n, Metatable: h.wideMeta}
	return h.wide[key]
}

func isShortInteger(n number.Text) bool {
	return len(n) <= 15 && !strings.ContainsAny(string(n), ".eE")
}

// fitsLua reports whether a float holds a number. From 2^53 on it holds too few of the integers to count with.
func fitsLua(n number.Text) bool {
	if isShortInteger(n) {
		return true
	}
	size := math.Abs(n.Float())
	return (size < 1<<53 || size >= 1e21) && n.FitsFloat()
}

func wide(value lua.LValue) (number.Text, bool) {
	if data, isData := value.(*lua.LUserData); isData {
		n, isNumber := data.Value.(number.Text)
		return n, isNumber
	}
	return "", false
}

// exact reads a finite number of either kind.
func exact(value lua.LValue) (number.Text, bool) {
	f, isFloat := value.(lua.LNumber)
	switch size := math.Abs(float64(f)); {
	case !isFloat || math.IsInf(size, 0) || math.IsNaN(size):
		return wide(value)
	case size >= 1<<53 && size < 1<<63:
		return number.Text(f.String()), true // All its digits, as Lua prints it.
	}
	return number.TextOf(float64(f)), true
}

// asText turns a number into a string, with all its digits and no needless exponent. It returns any other value as it is.
func asText(value lua.LValue) lua.LValue {
	if n, isNumber := exact(value); isNumber {
		return lua.LString(n)
	}
	return value
}

// asFloat turns a wide number into the nearest float. It returns any other value as it is.
func asFloat(value lua.LValue) lua.LValue {
	if n, isWide := wide(value); isWide {
		return lua.LNumber(n.Float())
	}
	return value
}

// operand reads a number of either kind, or a text that holds one, as package number has it. It returns nil for all else.
func operand(value lua.LValue) any {
	parsed, _ := number.Parse(lua.LVAsString(asText(value)))
	return parsed
}

// push returns a result of package number to the script.
func (h *host) push(state *lua.LState, result any) int {
	if f, isFloat := result.(float64); isFloat {
		state.Push(lua.LNumber(f))
	} else {
		state.Push(h.number(state, number.Text(number.Format(result))))
	}
	return 1
}

// orderable returns two values that Lua compares as a and b should be.
func orderable(a, b lua.LValue) (lua.LValue, lua.LValue) {
	if a.Type() != lua.LTUserData && b.Type() != lua.LTUserData {
		return a, b
	}
	x, aIsNumber := exact(a)
	y, bIsNumber := exact(b)
	if aIsNumber && bIsNumber {
		return lua.LNumber(x.Compare(y)), lua.LNumber(0)
	}
	return asFloat(a), asFloat(b)
}

func less(state *lua.LState) int {
	state.Push(lua.LBool(state.LessThan(orderable(state.Get(1), state.Get(2)))))
	return 1
}

// operators has the symbol of each metamethod.
var operators = map[string]string{"__add": "+", "__sub": "-", "__mul": "*", "__div": "/", "__mod": "%", "__pow": "**"}

// calculate applies an operation to the first two arguments. It also returns the second.
func calculate(state *lua.LState, symbol string) (result, b any) {
	a, b := operand(state.Get(1)), operand(state.Get(2))
	if a == nil || b == nil { // One may be infinite.
		convertArguments(state, 1, asFloat)
		a, b = float64(state.CheckNumber(1)), float64(state.CheckNumber(2))
	}
	result, areNumbers := number.Operations[symbol].Apply(a, b)
	if !areNumbers {
		return math.NaN(), b
	}
	return result, b
}

func (h *host) newWideMeta(state *lua.LState) *lua.LTable {
	meta := state.CreateTable(0, len(operators)+1)
	for name, symbol := range operators {
		meta.RawSetString(name, state.NewFunction(func(state *lua.LState) int {
			result, b := calculate(state, symbol)
			sign, _ := number.Compare(result, 0)
			if signOfB, _ := number.Compare(b, 0); symbol == "%" && sign*signOfB < 0 { // In Lua it has the sign of b.
				result, _ = number.Operations["+"].Apply(result, b)
			}
			return h.push(state, result)
		}))
	}
	meta.RawSetString("__unm", state.NewFunction(func(state *lua.LState) int {
		n, _ := wide(state.Get(1))
		state.Push(h.number(state, number.Text(strings.TrimPrefix("-"+string(n), "--"))))
		return 1
	}))
	return meta
}

func convertArguments(state *lua.LState, first int, convert func(lua.LValue) lua.LValue) {
	for i := first; i <= state.GetTop(); i++ {
		state.Replace(i, convert(state.Get(i)))
	}
}

// formatted is a number as an argument of string.format, which hands it to fmt.
type formatted struct{ number.Text }

func (f formatted) String() string     { return string(f.Text) }
func (formatted) Type() lua.LValueType { return lua.LTNumber }

// adaptToNumbers makes the libraries take wide numbers, and write all numbers with their digits.
func (h *host) adaptToNumbers(libraries map[string]*lua.LTable) {
	for name := range strings.FieldsSeq("byte find gfind gmatch gsub len lower match rep reverse sub upper") {
		wrap(libraries["string"], name, firstAsText)
	}
	wrap(libraries["string"], "format", func(state *lua.LState, original lua.LGFunction) int {
		convertArguments(state, 2, func(value lua.LValue) lua.LValue {
			if n, isNumber := exact(value); isNumber {
				return formatted{n}
			}
			return value
		})
		return original(state)
	})
	wrap(libraries["_G"], "tostring", firstAsText)
	wrap(libraries["_G"], "tonumber", h.toNumber)
	wrap(libraries["_G"], "type", allAsFloats)
	wrap(libraries["os"], "date", allAsFloats)
	wrap(libraries["os"], "difftime", allAsFloats)
	libraries["math"].ForEach(func(name, function lua.LValue) {
		switch name := name.String(); {
		case name == "floor" || name == "ceil":
			wrap(libraries["math"], name, func(state *lua.LState, original lua.LGFunction) int { return h.round(state, original, name) })
		case name == "abs":
			wrap(libraries["math"], name, h.abs)
		case name == "max":
			wrap(libraries["math"], name, func(state *lua.LState, original lua.LGFunction) int { return extreme(state, original, 1) })
		case name == "min":
			wrap(libraries["math"], name, func(state *lua.LState, original lua.LGFunction) int { return extreme(state, original, -1) })
		case name == "fmod" || name == "mod":
			wrap(libraries["math"], name, h.fmod)
		case function.Type() == lua.LTFunction:
			wrap(libraries["math"], name, allAsFloats)
		}
	})
}

func firstAsText(state *lua.LState, original lua.LGFunction) int {
	state.Replace(1, asText(state.CheckAny(1)))
	return original(state)
}

func allAsFloats(state *lua.LState, original lua.LGFunction) int {
	convertArguments(state, 1, asFloat)
	return original(state)
}

func (h *host) toNumber(state *lua.LState, original lua.LGFunction) int {
	if state.OptInt(2, 10) == 10 && state.Get(1).Type() != lua.LTNumber {
		n, isNumber := number.ParseText(strings.TrimSpace(lua.LVAsString(asText(state.Get(1)))))
		if isNumber && !fitsLua(n) {
			state.Push(h.number(state, n))
			return 1
		}
	}
	return original(state)
}

func (h *host) round(state *lua.LState, original lua.LGFunction, name string) int {
	if _, isWide := wide(state.Get(1)); isWide {
		if whole := number.Round(name, operand(state.Get(1))); whole != nil {
			return h.push(state, number.FromWhole(whole))
		}
	}
	return allAsFloats(state, original)
}

func (h *host) abs(state *lua.LState, original lua.LGFunction) int {
	if n, isWide := wide(state.Get(1)); isWide {
		state.Push(h.number(state, number.Text(strings.TrimPrefix(string(n), "-"))))
		return 1
	}
	return original(state)
}

func (h *host) fmod(state *lua.LState, original lua.LGFunction) int {
	if state.Get(1).Type() != lua.LTUserData && state.Get(2).Type() != lua.LTUserData {
		return original(state)
	}
	result, _ := calculate(state, "%")
	return h.push(state, result)
}

// extreme returns the largest argument for a direction of 1, and the smallest for -1.
func extreme(state *lua.LState, original lua.LGFunction, direction int) int {
	best := state.CheckAny(1)
	for i := range state.GetTop() {
		candidate, isNumber := exact(state.Get(i + 1))
		if !isNumber {
			return allAsFloats(state, original)
		}
		if n, _ := exact(best); candidate.Compare(n) == direction {
			best = state.Get(i + 1)
		}
	}
	state.Push(best)
	return 1
}
