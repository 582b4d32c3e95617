package luascript

import (
	"math"
	"math/big"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/millrace-dev/millrace/pkg/internal/sandbox"
)

// Lua's numbers are floats. A number that a float would change, such as a 19-digit id, is wide: a userdata that holds its
// text and acts as a number. A run has one userdata for each value, so that it can be a table's key.

// number converts a JSON number.
func (h *host) number(state *lua.LState, number sandbox.Number) lua.LValue {
	if fitsLua(number) {
		return lua.LNumber(number.Float())
	}
	key := number.Key()
	if known := h.wide[key]; known != nil {
		return known
	}
	if h.wide == nil {
		h.wide, h.wideMeta = map[string]*lua.LUserData{}, h.newWideMeta(state)
	}
	_ = h.budget.Hold(2*entryPrice + len(key)) // The next instruction reports it.
	h.wide[key] = &lua.LUserData{Value: number, Metatable: h.wideMeta}
	return h.wide[key]
}

func isShortInteger(number sandbox.Number) bool {
	return len(number) <= 15 && !strings.ContainsAny(string(number), ".eE")
}

// fitsLua reports whether a float holds a number. From 2^53 on it holds too few of the integers to count with.
func fitsLua(number sandbox.Number) bool {
	if isShortInteger(number) {
		return true
	}
	size := math.Abs(number.Float())
	return (size < 1<<53 || size >= 1e21) && number.FitsFloat()
}

func wide(value lua.LValue) (sandbox.Number, bool) {
	if data, isData := value.(*lua.LUserData); isData {
		number, isNumber := data.Value.(sandbox.Number)
		return number, isNumber
	}
	return "", false
}

// exact reads a finite number of either kind.
func exact(value lua.LValue) (sandbox.Number, bool) {
	f, isFloat := value.(lua.LNumber)
	switch size := math.Abs(float64(f)); {
	case !isFloat || math.IsInf(size, 0) || math.IsNaN(size):
		return wide(value)
	case size >= 1<<53 && size < 1<<63:
		return sandbox.Number(f.String()), true // All its digits, as Lua prints it.
	}
	return sandbox.NumberOf(float64(f)), true
}

// asText turns a number into a string, with all its digits and no needless exponent. It returns any other value as it is.
func asText(value lua.LValue) lua.LValue {
	if number, isNumber := exact(value); isNumber {
		return lua.LString(number)
	}
	return value
}

// asFloat turns a wide number into the nearest float. It returns any other value as it is.
func asFloat(value lua.LValue) lua.LValue {
	if number, isWide := wide(value); isWide {
		return lua.LNumber(number.Float())
	}
	return value
}

func integer(value lua.LValue) *big.Int {
	if number, isNumber := exact(value); isNumber {
		return number.Integer()
	}
	return nil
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

// operators are exact for integers, unless that gives nil.
var operators = map[string]struct {
	exact func(result, a, b *big.Int) *big.Int
	float func(a, b float64) float64
}{
	"__add": {(*big.Int).Add, func(a, b float64) float64 { return a + b }},
	"__sub": {(*big.Int).Sub, func(a, b float64) float64 { return a - b }},
	"__mul": {(*big.Int).Mul, func(a, b float64) float64 { return a * b }},
	"__div": {quotient, func(a, b float64) float64 { return a / b }},
	"__mod": {modulo, func(a, b float64) float64 { return a - math.Floor(a/b)*b }},
	"__pow": {func(_, _, _ *big.Int) *big.Int { return nil }, math.Pow},
}

func quotient(result, a, b *big.Int) *big.Int {
	if b.Sign() == 0 || result.Rem(a, b).Sign() != 0 {
		return nil
	}
	return result.Quo(a, b)
}

// modulo has the sign of b, as in Lua.
func modulo(result, a, b *big.Int) *big.Int {
	if b.Sign() == 0 {
		return nil
	}
	if result.Mod(a, b).Sign() != 0 && b.Sign() < 0 {
		result.Add(result, b)
	}
	return result
}

func (h *host) newWideMeta(state *lua.LState) *lua.LTable {
	meta := state.CreateTable(0, len(operators)+1)
	for name, operator := range operators {
		meta.RawSetString(name, state.NewFunction(func(state *lua.LState) int {
			if a, b := integer(state.Get(1)), integer(state.Get(2)); a != nil && b != nil {
				if result := operator.exact(new(big.Int), a, b); result != nil {
					state.Push(h.number(state, sandbox.Number(result.String())))
					return 1
				}
			}
			convertArguments(state, 1, asFloat)
			state.Push(lua.LNumber(operator.float(float64(state.CheckNumber(1)), float64(state.CheckNumber(2)))))
			return 1
		}))
	}
	meta.RawSetString("__unm", state.NewFunction(func(state *lua.LState) int {
		number, _ := wide(state.Get(1))
		state.Push(h.number(state, sandbox.Number(strings.TrimPrefix("-"+string(number), "--"))))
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
type formatted struct{ sandbox.Number }

func (f formatted) String() string     { return string(f.Number) }
func (formatted) Type() lua.LValueType { return lua.LTNumber }

// adaptToNumbers makes the libraries take wide numbers, and write all numbers with their digits.
func (h *host) adaptToNumbers(libraries map[string]*lua.LTable) {
	for name := range strings.FieldsSeq("byte find gfind gmatch gsub len lower match rep reverse sub upper") {
		wrap(libraries["string"], name, firstAsText)
	}
	wrap(libraries["string"], "format", func(state *lua.LState, original lua.LGFunction) int {
		convertArguments(state, 2, func(value lua.LValue) lua.LValue {
			if number, isNumber := exact(value); isNumber {
				return formatted{number}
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
			wrap(libraries["math"], name, rounding)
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
		number, isNumber := sandbox.ParseNumber(strings.TrimSpace(lua.LVAsString(asText(state.Get(1)))))
		if isNumber && !fitsLua(number) {
			state.Push(h.number(state, number))
			return 1
		}
	}
	return original(state)
}

func rounding(state *lua.LState, original lua.LGFunction) int {
	if number, isWide := wide(state.Get(1)); isWide && number.Integer() != nil {
		state.SetTop(1)
		return 1
	}
	return allAsFloats(state, original)
}

func (h *host) abs(state *lua.LState, original lua.LGFunction) int {
	if number, isWide := wide(state.Get(1)); isWide {
		state.Push(h.number(state, sandbox.Number(strings.TrimPrefix(string(number), "-"))))
		return 1
	}
	return original(state)
}

func (h *host) fmod(state *lua.LState, original lua.LGFunction) int {
	if len(h.wide) > 0 {
		if a, b := integer(state.Get(1)), integer(state.Get(2)); a != nil && b != nil && a.Sign() >= 0 && b.Sign() > 0 {
			state.Push(h.number(state, sandbox.Number(a.Rem(a, b).String())))
			return 1
		}
	}
	return allAsFloats(state, original)
}

// extreme returns the largest argument for a direction of 1, and the smallest for -1.
func extreme(state *lua.LState, original lua.LGFunction, direction int) int {
	best := state.CheckAny(1)
	for i := range state.GetTop() {
		candidate, isNumber := exact(state.Get(i + 1))
		if !isNumber {
			return allAsFloats(state, original)
		}
		if number, _ := exact(best); candidate.Compare(number) == direction {
			best = state.Get(i + 1)
		}
	}
	state.Push(best)
	return 1
}
