package luascript

import (
	"fmt"
	"maps"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/millrace-dev/millrace/pkg/internal/base/number"
	"github.com/millrace-dev/millrace/pkg/internal/sandbox"
)

// origin is what a table of the payload was in JSON, and Lua cannot hold. With it, what a script leaves alone comes out
// as it went in.
type origin struct {
	isList, hasFields bool
	// nulls are the fields that were null and have not been assigned to. A script reads them as nil.
	nulls map[string]bool
	// hasGaps means that a list had null items. length then counts those at its end too, which # does not.
	hasGaps bool
	length  int
	// spellings has the numbers, by key, that Lua would write another way, such as 1.0.
	spellings map[lua.LValue]number.Text
}

// imported converts decoded JSON. If the run's memory is used up, the budget has the error.
func (h *host) imported(state *lua.LState, value any) lua.LValue {
	switch value := value.(type) {
	case bool:
		return lua.LBool(value)
	case number.Text:
		return h.number(state, value)
	case string:
		return lua.LString(value)
	case []any:
		if h.budget.Hold(entryPrice+2*sandbox.ItemSize*len(value)) == nil {
			return h.importedList(state, value)
		}
	case map[string]any:
		if h.budget.Hold(objectPrice+entryPrice*len(value)) == nil {
			return h.importedObject(state, value)
		}
	}
	return lua.LNil
}

func (h *host) importedList(state *lua.LState, list []any) *lua.LTable {
	table, from := state.CreateTable(len(list), 0), origin{isList: true}
	for i, item := range list {
		value := h.imported(state, item)
		table.RawSetInt(i+1, value)
		if isRespelt(item, value) {
			from.keepSpelling(lua.LNumber(i+1), item)
		}
		if item == nil {
			from.hasGaps, from.length = true, len(list)
		}
	}
	if from.hasGaps && list[len(list)-1] != nil {
		from.length = 0
	}
	h.origins[table] = from
	return table
}

func (h *host) importedObject(state *lua.LState, object map[string]any) *lua.LTable {
	table, from := state.CreateTable(0, len(object)), origin{hasFields: len(object) > 0}
	// In order, so that pairs gives the same on each delivery of an event.
	for _, key := range slices.Sorted(maps.Keys(object)) {
		item := object[key]
		if item == nil {
			if from.nulls == nil {
				from.nulls, table.Metatable = map[string]bool{}, state.CreateTable(0, 1)
				state.SetField(table.Metatable, "__newindex", state.NewFunction(h.assignField))
			}
			from.nulls[key] = true
			continue
		}
		value := h.imported(state, item)
		table.RawSetString(key, value)
		if isRespelt(item, value) {
			from.keepSpelling(lua.LString(key), item)
		}
	}
	h.origins[table] = from
	return table
}

// assignField sees assignments to a table with nulls, so that event.x = nil removes a null field too.
func (h *host) assignField(state *lua.LState) int {
	table, key := state.CheckTable(1), state.Get(2)
	if name, isName := key.(lua.LString); isName {
		delete(h.origins[table].nulls, string(name))
	}
	state.RawSet(table, key, state.Get(3))
	return 0
}

func isRespelt(item any, value lua.LValue) bool {
	written, isNumber := item.(number.Text)
	if !isNumber || isShortInteger(written) {
		return false
	}
	n, _ := exact(value)
	return n != written
}

func (o *origin) keepSpelling(key lua.LValue, item any) {
	if o.spellings == nil {
		o.spellings = map[lua.LValue]number.Text{}
	}
	o.spellings[key], _ = item.(number.Text)
}

// exporter converts a result for encoding. A table may hold itself, or another one many times over.
type exporter struct {
	*host

	room int
}

func (e *exporter) export(value lua.LValue, depth int) (any, error) {
	e.room -= sandbox.ItemSize + int(textSize(value))
	if e.room < 0 || depth > sandbox.MaxDepth {
		return nil, sandbox.ErrTooLarge
	}
	if err := e.budget.Hold(entryPrice + int(textSize(value))); err != nil {
		return nil, err
	}
	if n, isWide := wide(value); isWide {
		return n, nil
	}
	switch value := value.(type) {
	case *lua.LNilType:
		return (*struct{})(nil), nil
	case lua.LBool, lua.LNumber, lua.LString:
		return value, nil
	case *lua.LTable:
		from := e.origins[value]
		if isList(value, from) {
			return e.list(value, from, depth+1)
		}
		return e.object(value, from, depth+1)
	}
	return nil, fmt.Errorf("returned a %s, which JSON cannot hold", value.Type())
}

func isList(table *lua.LTable, from origin) bool {
	if meta, hasMeta := table.Metatable.(*lua.LTable); hasMeta && meta.RawGetString("__is_array") == lua.LTrue {
		return true
	}
	if table.MaxN() > 0 {
		return !from.hasFields
	}
	firstKey, _ := table.Next(lua.LNil)
	return from.isList && firstKey == lua.LNil
}

// item exports a table's value, and writes a number that is unchanged as the payload did.
func (e *exporter) item(from origin, key, value lua.LValue, depth int) (any, error) {
	if written, found := from.spellings[key]; found {
		if n, isNumber := exact(value); isNumber && n.Compare(written) == 0 {
			e.room -= sandbox.ItemSize + len(written)
			return written, nil
		}
	}
	return e.export(value, depth)
}

func (e *exporter) list(table *lua.LTable, from origin, depth int) (list []any, err error) {
	list = make([]any, max(table.MaxN(), from.length))
	for i := 0; i < len(list) && err == nil; i++ {
		list[i], err = e.item(from, lua.LNumber(i+1), table.RawGet(lua.LNumber(i+1)), depth)
	}
	return list, err
}

func (e *exporter) object(table *lua.LTable, from origin, depth int) (object map[string]any, err error) {
	object = map[string]any{}
	for name := range from.nulls {
		e.room -= sandbox.ItemSize + len(name)
		object[name] = nil
	}
	err = e.budget.Hold(entryPrice * len(object))
	table.ForEach(func(key, value lua.LValue) {
		if err == nil {
			name := asText(key).String()
			e.room -= len(name)
			object[name], err = e.item(from, key, value, depth)
		}
	})
	return object, err
}
