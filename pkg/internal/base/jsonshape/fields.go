// Package jsonshape reads a Go type as the JSON that it is decoded from.
package jsonshape

import (
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// Fields returns the types of a struct's members by their names in JSON, with those of embedded structs.
func Fields(t reflect.Type) map[string]reflect.Type {
	fields := map[string]reflect.Type{}
	for field := range t.Fields() {
		switch name := Name(field); {
		case name == "" && field.Anonymous && field.Type.Kind() == reflect.Struct:
			maps.Copy(fields, Fields(field.Type))
		case name != "" && name != "-":
			fields[name] = field.Type
		}
	}
	return fields
}

// Name returns the name that a field's tag gives it in JSON.
func Name(field reflect.StructField) string {
	name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
	return name
}

// DecodesItself reports whether a type has its own UnmarshalJSON, so that its fields say nothing of its JSON.
func DecodesItself(t reflect.Type) bool {
	return reflect.PointerTo(t).Implements(reflect.TypeFor[json.Unmarshaler]())
}

// Block is a map in a document that is decoded into a struct.
type Block struct {
	Path string
	Type reflect.Type
	// Known has the types of the struct's fields.
	Known  map[string]reflect.Type
	Values map[string]any
	Parent *Block
}

// NewBlock returns the block at a path. parent is the nearest one around it, or nil.
func NewBlock(path string, t reflect.Type, values map[string]any, parent *Block) *Block {
	return &Block{path, t, Fields(t), values, parent}
}

// Member is a value in a document, and the type that it is decoded into. That is nil for an unknown field.
type Member struct {
	Path  string
	Value any
	Type  reflect.Type
	// In and Name are the nearest block, and the field of it that is or holds the value.
	In   *Block
	Name string
}

// Walk visits, in order, the unknown fields within a member and the values whose types decode themselves.
func (m Member) Walk(visit func(Member)) {
	values, _ := m.Value.(map[string]any)
	items, _ := m.Value.([]any)
	switch t := m.Type; {
	case t == nil || DecodesItself(t):
		visit(m)
	case t.Kind() == reflect.Pointer:
		Member{m.Path, m.Value, t.Elem(), m.In, m.Name}.Walk(visit)
	case t.Kind() == reflect.Slice:
		for i, item := range items {
			Member{m.Path + "[" + strconv.Itoa(i) + "]", item, t.Elem(), m.In, m.Name}.Walk(visit)
		}
	case t.Kind() == reflect.Map:
		for _, key := range slices.Sorted(maps.Keys(values)) {
			Member{m.Path + "." + key, values[key], t.Elem(), m.In, m.Name}.Walk(visit)
		}
	case t.Kind() == reflect.Struct:
		here := NewBlock(m.Path, t, values, m.In)
		for _, name := range slices.Sorted(maps.Keys(values)) {
			Member{m.Path + "." + name, values[name], here.Known[name], here, name}.Walk(visit)
		}
	}
}
