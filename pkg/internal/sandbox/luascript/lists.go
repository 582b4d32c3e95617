package luascript

import (
	lua "github.com/yuin/gopher-lua"
)

// A null item of a list is nil, and keeps its place. Lua's functions would take it for the list's end, or fail on it.

func (h *host) adaptToGaps(base, tables *lua.LTable) {
	wrap(base, "ipairs", func(state *lua.LState, original lua.LGFunction) int {
		if !h.origins[state.CheckTable(1)].hasGaps {
			return original(state)
		}
		state.SetTop(1)
		state.Insert(state.NewFunction(nextItem), 1)
		state.Push(lua.LNumber(0))
		return 3
	})
	wrap(tables, "insert", func(state *lua.LState, original lua.LGFunction) int {
		table := state.CheckTable(1)
		if length := h.origins[table].length; length > table.MaxN() {
			if state.GetTop() == 2 {
				state.Insert(lua.LNumber(length+1), 2)
			}
			h.setLength(table, length+1)
		}
		return original(state)
	})
	wrap(tables, "remove", func(state *lua.LState, original lua.LGFunction) int {
		table := state.CheckTable(1)
		if length := h.origins[table].length; length > 0 && state.OptInt(2, length) <= length {
			h.setLength(table, length-1)
		}
		return original(state)
	})
	wrap(tables, "sort", func(state *lua.LState, original lua.LGFunction) int {
		if table := state.CheckTable(1); h.origins[table].hasGaps {
			h.moveGapsToEnd(table)
		}
		if state.GetTop() == 1 && len(h.wide) > 0 {
			state.Push(state.NewFunction(less))
		}
		return original(state)
	})
}

// nextItem is the iterator of ipairs that passes over gaps.
func nextItem(state *lua.LState) int {
	table := state.CheckTable(1)
	for i, last := max(state.CheckInt(2), 0)+1, table.MaxN(); i <= last; i++ {
		if item := table.RawGetInt(i); item != lua.LNil {
			state.Push(lua.LNumber(i))
			state.Push(item)
			return 2
		}
	}
	return 0
}

func (h *host) setLength(table *lua.LTable, length int) {
	from := h.origins[table]
	from.length = length
	h.origins[table] = from
}

func (h *host) moveGapsToEnd(table *lua.LTable) {
	length := max(table.MaxN(), h.origins[table].length)
	var items []lua.LValue
	for i := range length {
		if item := table.RawGetInt(i + 1); item != lua.LNil {
			items = append(items, item)
		}
	}
	for range length {
		table.Remove(-1)
	}
	for _, item := range items {
		table.Append(item)
	}
	if len(items) < length {
		h.setLength(table, length)
	}
}
