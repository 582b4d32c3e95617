package luascript

import (
	"fmt"
	"maps"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/millrace-dev/millrace/pkg/internal/sandbox"
)

// imported converts decoded JSON. Nulls, and lists directly inside lists, vanish, as existing scripts expect.
func imported(state *lua.LState, value any) lua.LValue {
	switch value := value.(type) {
	case bool:
		return lua.LBool(value)
	case float64:
		return lua.LNumber(value)
	case string:
		return lua.LString(value)
	case []any:
		table := state.CreateTable(len(value), 0)
		for _, item := range value {
			if _, nested := item.([]any); !nested {
				table.Append(imported(state, item))
			}
		}
		return table
	case map[string]any:
		table := state.CreateTable(0, len(value))
		// In order, so that pairs gives the same on each delivery of an event.
		for _, key := range slices.Sorted(maps.Keys(value)) {
			table.RawSetString(key, imported(state, value[key]))
		}
		return table
	}
	return lua.LNil
}

// exporter converts a result for encoding. A table may hold itself, or another one many times over.
type exporter struct{ room int }

func (e *exporter) export(value lua.LValue, depth int) (any, error) {
	text, _ := value.(lua.LString)
	if e.room -= sandbox.ItemSize + len(text); e.room < 0 || depth > sandbox.MaxDepth {
		return nil, sandbox.ErrTooLarge
	}
	switch value := value.(type) {
	case *lua.LNilType:
		return (*struct{})(nil), nil
	case lua.LBool, lua.LNumber, lua.LString:
		return value, nil
	case *lua.LTable:
		meta, hasMeta := value.Metatable.(*lua.LTable)
		if value.MaxN() > 0 || hasMeta && meta.RawGetString("__is_array") == lua.LTrue {
			return e.list(value, depth+1)
		}
		return e.object(value, depth+1)
	}
	return nil, fmt.Errorf("returned a %s, which JSON cannot hold", value.Type())
}

func (e *exporter) list(table *lua.LTable, depth int) (list []any, err error) {
	list = make([]any, table.MaxN())
	for i := 0; i < len(list) && err == nil; i++ {
		list[i], err = e.export(table.RawGetInt(i+1), depth)
	}
	return list, err
}

func (e *exporter) object(table *lua.LTable, depth int) (object map[string]any, err error) {
	object = map[string]any{}
	table.ForEach(func(key, value lua.LValue) {
		if err == nil {
			e.room -= len(key.String())
			object[key.String()], err = e.export(value, depth)
		}
	})
	return object, err
}
