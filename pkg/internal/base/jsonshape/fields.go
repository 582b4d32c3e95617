// Package jsonshape reads a Go type as the JSON that it is decoded from.
package jsonshape

import (
	"maps"
	"reflect"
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
