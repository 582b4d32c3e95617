package gotemplate

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/millrace-dev/millrace/pkg/internal/sandbox/safesprig"
)

// noResult is what a function gives when it is to convert an absent value, in place of 0, "" or "<nil>".
// It is false for if and default, is neither above nor below a number, and cannot be printed.
var noResult any = (*struct{})(nil)

func isAbsent(value any) bool { return value == nil || value == noResult }

// conversions are the functions that would make something of an absent value, with what prepares their arguments.
var conversions = []struct {
	names   string
	prepare func(any) any
}{
	{"int int64 add add1 sub mul div mod max biggest min", asInteger},
	{"float64 addf add1f subf mulf divf maxf minf ceil floor round", asFloat},
	{"print printf println html js urlquery toString quote squote join toDecimal", nil},
	{"date dateInZone date_in_zone htmlDate htmlDateInZone ago duration", asSeconds},
}

func asSeconds(value any) any {
	if _, isNumber := asNumber(value); isNumber {
		return reflect.ValueOf(asInteger(value)).Convert(reflect.TypeFor[int64]()).Interface()
	}
	return value
}

// must raises an error, which text/template returns from the function's call.
func must(err error) {
	if err != nil {
		panic(err)
	}
}

func (e *executor) functions() map[string]any {
	functions := safesprig.ForTemplates(e.adapt,
		func(size int) { must(e.budget.Expect(size)) },
		func(size int) { must(e.budget.Spend(size)) })
	maps.Copy(functions, map[string]any{
		"eq": eq, "ne": ne, "lt": ordering(-1), "le": ordering(-1, 0), "gt": ordering(1), "ge": ordering(1, 0),
	})
	return functions
}

// adapt teaches sprig's functions an event's numbers, and what is absent.
func (e *executor) adapt(functions map[string]any) {
	round, _ := functions["round"].(func(any, int, ...float64) float64)
	maps.Copy(functions, map[string]any{
		"deepEqual": deepEqual, "has": e.has, "mustHas": e.has,
		"without": e.without, "mustWithout": e.without, "uniq": e.uniq, "mustUniq": e.uniq,
		"mustFromJson": e.fromJSON,
		"fromJson": func(text string) any {
			value, _ := e.fromJSON(text)
			return value
		},
		// Templates ask for float64 to tell that a field is a number.
		"kindOf": kindOf, "kindIs": func(name string, value any) bool { return name == kindOf(value) },
		"typeOf": typeOf, "typeIs": func(name string, value any) bool { return name == typeOf(value) },
		"typeIsLike": func(name string, value any) bool { return name == typeOf(value) || "*"+name == typeOf(value) },
		"round": func(value any, places int, threshold ...any) float64 {
			if len(threshold) == 0 {
				return round(value, places)
			}
			return round(value, places, reflect.ValueOf(threshold[0]).Convert(reflect.TypeFor[float64]()).Float())
		},
	})
	for _, conversion := range conversions {
		for name := range strings.FieldsSeq(conversion.names) {
			functions[name] = converting(reflect.ValueOf(functions[name]), conversion.prepare)
		}
	}
	for name := range strings.FieldsSeq("int int64 floor ceil") {
		convert, _ := functions[name].(func(any) any)
		rounds := name == "floor" || name == "ceil"
		functions[name] = func(value any) any {
			if _, isInteger := value.(integer); isInteger && rounds || isWideInteger(value) {
				return value
			}
			return convert(value)
		}
	}
}

func kindOf(value any) string { return reflect.ValueOf(asFloat(value)).Kind().String() }
func typeOf(value any) string { return fmt.Sprintf("%T", asFloat(value)) }

func (e *executor) fromJSON(text string) (any, error) {
	return e.budget.Decode([]byte(text), imported)
}

// converting returns a function with the same parameters, which gives noResult if an argument is absent.
func converting(function reflect.Value, prepare func(any) any) any {
	original, anything := function.Type(), reflect.TypeFor[any]()
	signature := reflect.FuncOf(slices.Collect(original.Ins()), []reflect.Type{anything}, original.IsVariadic())
	return reflect.MakeFunc(signature, func(args []reflect.Value) []reflect.Value {
		if original.IsVariadic() {
			rest := args[len(args)-1]
			args = slices.Clone(args[:len(args)-1])
			for i := range rest.Len() {
				args = append(args, rest.Index(i))
			}
		}
		result := noResult
		if !slices.ContainsFunc(args, func(arg reflect.Value) bool { return isAbsent(arg.Interface()) }) {
			for i, arg := range args {
				if prepare != nil && arg.Kind() == reflect.Interface {
					args[i] = reflect.ValueOf(prepare(arg.Interface()))
				}
			}
			result = fromFloat(function.Call(args)[0].Interface())
		}
		return []reflect.Value{reflect.ValueOf(&result).Elem()}
	}).Interface()
}
