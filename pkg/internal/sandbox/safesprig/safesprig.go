// Package safesprig is the sprig functions that users' expressions and templates may call: none
// that reads the pod's environment, uses the network or makes keys, and none without a bound.
package safesprig

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"text/template"

	"github.com/millrace-dev/millrace/pkg/internal/sandbox"
)

// ErrTooLarge is what a function panics with past a limit.
var ErrTooLarge = fmt.Errorf("a value is larger than %d MiB, or nested more than %d deep", sandbox.MaxValue>>20, sandbox.MaxDepth)

// selectors return a value that they were given, or a part of one.
var selectors = []string{"set", "unset", "get", "dig", "default", "coalesce", "ternary", "first", "last"}

var dropped = []string{
	"env", "expandenv", "getHostByName",
	"bcrypt", "htpasswd", "derivePassword", "genPrivateKey", "buildCustomCert",
	"genCA", "genCAWithKey", "genSelfSignedCert", "genSelfSignedCertWithKey", "genSignedCert", "genSignedCertWithKey",
}

// FuncMap returns a new map. A function panics past a limit, which text/template and expr both turn into an error.
func FuncMap() map[string]any { return bound(checked(), func(int) {}, func(int) {}) }

// ForTemplates also bounds the built-in functions of text/template that make text. It calls adapt to replace functions
// first. It tells expect the size of a value that is forecast, and made the size of each new one.
func ForTemplates(adapt func(functions map[string]any), expect, made func(size int)) map[string]any {
	functions := checked()
	maps.Copy(functions, map[string]any{
		"print": fmt.Sprint, "printf": fmt.Sprintf, "println": fmt.Sprintln,
		"html": template.HTMLEscaper, "js": template.JSEscaper, "urlquery": template.URLQueryEscaper,
	})
	adapt(functions)
	return bound(functions, expect, made)
}

// Fits reports whether a value is within the limits.
func Fits(value any) bool { return roomAfter(reflect.ValueOf(value), sandbox.MaxValue, 0) >= 0 }

func bound(functions map[string]any, expect, made func(int)) map[string]any {
	for _, name := range dropped {
		delete(functions, name)
	}
	for name, function := range functions {
		functions[name] = bounded(name, reflect.ValueOf(function), expect, made)
	}
	return functions
}

func bounded(name string, function reflect.Value, expect, made func(int)) any {
	call, forecast, selects := function.Call, forecasts[name], slices.Contains(selectors, name)
	if function.Type().IsVariadic() {
		call = function.CallSlice
	}
	require := func(fits bool) {
		if !fits {
			panic(fmt.Errorf("%s: %w", name, ErrTooLarge))
		}
	}
	return reflect.MakeFunc(function.Type(), func(args []reflect.Value) []reflect.Value {
		require(roomAfterAll(args) >= 0)
		if forecast != nil {
			size := forecast(args)
			require(size <= sandbox.MaxValue)
			expect(int(size))
		}
		results := call(args)
		// This also catches a map that has been put into itself, which would overflow the stack of whatever prints it.
		room := roomAfterAll(results)
		require(room >= 0)
		if selects {
			room = sandbox.MaxValue - sandbox.ItemSize
		}
		made(sandbox.MaxValue - room)
		return results
	}).Interface()
}

func roomAfterAll(values []reflect.Value) int {
	room := sandbox.MaxValue
	for _, value := range values {
		room = roomAfter(value, room, 0)
	}
	return room
}

// roomAfter takes a value's size from room: the bytes of its texts, and sandbox.ItemSize for each item.
// It gives up as soon as room is negative.
func roomAfter(value reflect.Value, room, depth int) int {
	if depth > sandbox.MaxDepth {
		return -1
	}
	switch value.Kind() {
	case reflect.Interface:
		return roomAfter(value.Elem(), room, depth)
	case reflect.String:
		return room - value.Len()
	case reflect.Slice:
		if value.Type().Elem().Kind() == reflect.Uint8 {
			return room - value.Len()
		}
		for i := 0; i < value.Len() && room >= 0; i++ {
			room = roomAfter(value.Index(i), room-sandbox.ItemSize, depth+1)
		}
	case reflect.Map:
		for entry := value.MapRange(); room >= 0 && entry.Next(); {
			room = roomAfter(entry.Value(), roomAfter(entry.Key(), room-sandbox.ItemSize, depth+1), depth+1)
		}
	}
	return room
}
