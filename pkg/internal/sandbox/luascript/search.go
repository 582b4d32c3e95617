package luascript

import (
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// offset reads the argument that says where a search starts.
func (m *matcher) offset() int {
	start := m.state.OptInt(3, 1)
	if start < 0 {
		start += len(m.text) + 1
	}
	return min(max(start-1, 0), len(m.text))
}

// capture returns one of the last match's. The whole match stands in for the first, in a pattern without any.
func (m *matcher) capture(index int, whole span) lua.LValue {
	if index == 0 && len(m.captures) == 0 {
		return lua.LString(m.text[whole.start:whole.end])
	}
	m.require(index < len(m.captures) && m.captures[index].end != unclosed, "no such capture")
	found := m.captures[index]
	if found.end == position {
		return lua.LNumber(found.start + 1)
	}
	return lua.LString(m.text[found.start:found.end])
}

func (m *matcher) pushCaptures(whole span, atLeast int) int {
	count := max(len(m.captures), atLeast)
	for i := range count {
		m.state.Push(m.capture(i, whole))
	}
	return count
}

func (h *host) find(state *lua.LState) int {
	m := h.newMatcher(state)
	var whole span
	var found bool
	if from, plain := m.offset(), state.CheckString(2); state.ToBool(4) {
		index := strings.Index(m.text[from:], plain)
		whole, found = span{from + index, from + index + len(plain)}, index >= 0
	} else {
		whole, found = m.search(from)
	}
	if !found {
		state.Push(lua.LNil)
		return 1
	}
	state.Push(lua.LNumber(whole.start + 1))
	state.Push(lua.LNumber(whole.end))
	return 2 + m.pushCaptures(whole, 0)
}

func (h *host) match(state *lua.LState) int {
	m := h.newMatcher(state)
	if whole, found := m.search(m.offset()); found {
		return m.pushCaptures(whole, 1)
	}
	state.Push(lua.LNil)
	return 1
}

// next finds a match at or after *from, and moves that past it.
func (m *matcher) next(from *int) (span, bool) {
	if m.anchored && *from > 0 {
		return span{}, false
	}
	whole, found := m.search(*from)
	if found {
		*from = max(whole.end, whole.start+1)
	}
	return whole, found
}

func (h *host) gmatch(state *lua.LState) int {
	m, from := h.newMatcher(state), 0
	state.Push(state.NewFunction(func(*lua.LState) int {
		if whole, found := m.next(&from); found {
			return m.pushCaptures(whole, 1)
		}
		return 0
	}))
	return 1
}

func (h *host) gsub(state *lua.LState) int {
	m := h.newMatcher(state)
	state.Replace(3, asText(state.CheckAny(3)))
	state.CheckTypes(3, lua.LTString, lua.LTNumber, lua.LTTable, lua.LTFunction)
	var result strings.Builder
	count, from, copied := 0, 0, 0
	for limit := state.OptInt(4, -1); count != limit; count++ {
		whole, found := m.next(&from)
		if !found {
			break
		}
		h.write(state, &result, m.text[copied:whole.start])
		m.replace(&result, whole)
		copied = whole.end
	}
	h.write(state, &result, m.text[copied:])
	state.Push(lua.LString(result.String()))
	state.Push(lua.LNumber(count))
	return 2
}

func (m *matcher) replace(result *strings.Builder, whole span) {
	var value lua.LValue
	switch with := m.state.Get(3).(type) {
	case *lua.LTable:
		value = m.state.GetTable(with, m.capture(0, whole))
	case *lua.LFunction:
		m.state.Push(with)
		m.state.Call(m.pushCaptures(whole, 1), 1)
		value = m.state.Get(-1)
		m.state.Pop(1)
	default:
		m.expand(result, lua.LVAsString(with), whole)
		return
	}
	if lua.LVIsFalse(value) {
		value = lua.LString(m.text[whole.start:whole.end])
	}
	m.write(m.state, result, lua.LVAsString(asText(value)))
}

// expand writes a replacement in which %0 to %9 stand for captures.
func (m *matcher) expand(result *strings.Builder, replacement string, whole span) {
	for {
		before, after, _ := strings.Cut(replacement, "%")
		m.write(m.state, result, before)
		if after == "" {
			return
		}
		switch c := after[0]; {
		case c == '0':
			m.write(m.state, result, m.text[whole.start:whole.end])
		case isDigit(c):
			m.write(m.state, result, lua.LVAsString(m.capture(int(c-'1'), whole)))
		case c == '%':
			m.write(m.state, result, "%")
		default:
			m.write(m.state, result, "%"+after[:1])
		}
		replacement = after[1:]
	}
}
