package luascript

import (
	"errors"
	"strings"

	lua "github.com/yuin/gopher-lua"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/millrace-dev/millrace/pkg/internal/sandbox"
	"github.com/millrace-dev/millrace/pkg/internal/sandbox/safesprig"
)

func init() {
	// A table is padded up to any index below this, which is 67 million by default. Higher ones, such as IDs, go to its map.
	lua.MaxArrayIndex = sandbox.MaxValue / (2 * sandbox.ItemSize)
}

// allowed lists what a script may use, by library. The rest reaches outside, compiles text or escapes the budget.
var allowed = []struct {
	library string
	open    lua.LGFunction
	names   sets.Set[string]
}{
	{"_G", lua.OpenBase, set(`_G _VERSION assert error getmetatable ipairs next pairs rawequal rawget rawset select
		setmetatable tonumber tostring type unpack`)},
	{lua.StringLibName, lua.OpenString, set("__index byte char format len lower rep reverse sub upper")},
	{lua.TabLibName, lua.OpenTable, set("getn insert maxn remove sort")},
	{lua.OsLibName, lua.OpenOs, set("clock date difftime time")},
	{lua.MathLibName, lua.OpenMath, set(`abs acos asin atan atan2 ceil cos cosh deg exp floor fmod frexp huge ldexp log log10
		max min mod modf pi pow rad random sin sinh sqrt tan tanh`)},
}

func set(names string) sets.Set[string] { return sets.New(strings.Fields(names)...) }

// forecasts tell what a library function is about to take.
var forecasts = []struct {
	library, name string
	size          func(*lua.LState) float64
}{
	{"_G", "rawset", func(s *lua.LState) float64 { return entrySize(s.Get(1), s.Get(2)) }},
	{"string", "rep", func(s *lua.LState) float64 { return float64(len(s.CheckString(1))) * float64(s.CheckInt(2)) }},
	{"string", "format", func(s *lua.LState) float64 { return safesprig.Formatted(s.CheckString(1), int(argumentsSize(s))) }},
	{"string", "char", func(s *lua.LState) float64 { return float64(s.GetTop()) }},
	{"string", "lower", argumentsSize}, {"string", "upper", argumentsSize}, {"string", "reverse", argumentsSize},
	{"os", "date", func(s *lua.LState) float64 { return objectPrice + sandbox.ItemSize*argumentsSize(s) }},
	{"table", "insert", func(s *lua.LState) float64 {
		if s.GetTop() < 3 {
			return 2 * sandbox.ItemSize
		}
		return entrySize(s.Get(1), s.Get(2))
	}},
}

func argumentsSize(state *lua.LState) (size float64) {
	for i := range state.GetTop() {
		size += textSize(state.Get(i + 1))
	}
	return size
}

// openLibraries leaves out those that are unused, since opening them takes longer than most scripts do.
func (h *host) openLibraries(state *lua.LState, unused sets.Set[string]) {
	libraries := map[string]*lua.LTable{}
	for _, entry := range allowed {
		if unused.Has(entry.library) {
			libraries[entry.library] = state.CreateTable(0, 0)
			continue
		}
		entry.open(state)
		library := state.CheckTable(-1)
		state.SetTop(0)
		library.ForEach(func(name, _ lua.LValue) {
			if !entry.names.Has(name.String()) {
				library.RawSet(name, lua.LNil)
			}
		})
		libraries[entry.library] = library
	}
	nothing := func(*lua.LState) int { return 0 }
	state.SetFuncs(libraries["_G"], map[string]lua.LGFunction{
		"print": nothing,
		"pcall": func(state *lua.LState) int { return h.protect(state, nil) },
		"xpcall": func(state *lua.LState) int {
			handler := state.CheckFunction(2)
			state.SetTop(1)
			return h.protect(state, handler)
		},
	})
	if !unused.Has("math") {
		state.SetFuncs(libraries["math"], map[string]lua.LGFunction{"randomseed": nothing}) // The generator is the whole process's.
	}
	if !unused.Has("table") {
		state.SetFuncs(libraries["table"], map[string]lua.LGFunction{"concat": h.concat})
	}
	state.SetFuncs(libraries["string"], map[string]lua.LGFunction{
		"find": h.find, "match": h.match, "gmatch": h.gmatch, "gfind": h.gmatch, "gsub": h.gsub,
	})
	h.adaptToNumbers(libraries)
	h.adaptToGaps(libraries["_G"], libraries["table"])
	for _, forecast := range forecasts {
		wrap(libraries[forecast.library], forecast.name, func(state *lua.LState, original lua.LGFunction) int {
			h.pay(state, forecast.size(state))
			return original(state)
		})
	}
	for _, name := range []string{"assert", "error"} {
		wrap(libraries["_G"], name, func(state *lua.LState, original lua.LGFunction) int {
			h.raised = true
			results := original(state)
			h.raised = false
			return results
		})
	}
}

// wrap changes a library's function in place, which keeps its upvalues. An unused library has none.
func wrap(library *lua.LTable, name string, wrapper func(state *lua.LState, original lua.LGFunction) int) {
	function, isOpen := library.RawGetString(name).(*lua.LFunction)
	if !isOpen {
		return
	}
	original := function.GFunction
	function.GFunction = func(state *lua.LState) int { return wrapper(state, original) }
}

// protect calls the first argument with the others, and pays for an error, whose message may be a copy of any text.
func (h *host) protect(state *lua.LState, handler *lua.LFunction) int {
	state.CheckAny(1)
	failure, failed := errors.AsType[*lua.ApiError](state.PCall(state.GetTop()-1, lua.MultRet, nil))
	if failed {
		h.raised = false
		h.pay(state, objectPrice+textSize(failure.Object))
		state.Push(failure.Object)
		if handler != nil {
			state.Insert(handler, 1)
			state.Call(1, 1)
		}
	}
	state.Insert(lua.LBool(!failed), 1)
	return state.GetTop()
}

func (h *host) concat(state *lua.LState) int {
	table, separator := state.CheckTable(1), state.OptString(2, "")
	var result strings.Builder
	for i, last := max(state.OptInt(3, 1), 1), min(state.OptInt(4, table.Len()), table.Len()); i <= last; i++ {
		item := asText(table.RawGetInt(i))
		if item == lua.LNil && h.origins[table].hasGaps {
			continue
		}
		if !lua.LVCanConvToString(item) {
			state.RaiseError("invalid value (%s) at index %d in table for concat", item.Type(), i)
		}
		h.write(state, &result, lua.LVAsString(item))
		if i < last {
			h.write(state, &result, separator)
		}
	}
	state.Push(lua.LString(result.String()))
	return 1
}

func (h *host) write(state *lua.LState, result *strings.Builder, text string) {
	_ = h.budget.Admit(float64(result.Len() + len(text))) // pay reports it.
	h.pay(state, float64(len(text)))
	result.WriteString(text)
}
