package gotemplate

import (
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/millrace-dev/millrace/pkg/internal/base/number"
	"github.com/millrace-dev/millrace/pkg/internal/sandbox/safesprig"
)

// noResult is what a function gives when it is to convert an absent value, in place of 0, "" or "<nil>".
// It is false for if and default, is neither above nor below a number, and cannot be printed.
var noResult any = (*struct{})(nil)

func isAbsent(value any) bool { return value == nil || value == noResult }

// conversions are the functions that would make something of an absent value, with what prepares their arguments.
// An argument that it makes nil counts as absent.
var conversions = []struct {
	names   string
	prepare func(any) any
}{
	{safesprig.OfIntegers, asInteger},
	{safesprig.OfFloats, func(value any) any { return asFloat(fromText(value, false)) }},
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
	keepLongNumbers(functions)
	cat, _ := functions["cat"].(func(...any) string) // It leaves out nil, but would print noResult.
	functions["cat"] = func(values ...any) string { return cat(slices.DeleteFunc(values, isAbsent)...) }
	functions["atoi"] = atoi
}

func atoi(text string) any {
	if whole, err := strconv.Atoi(text); err == nil {
		return whole
	}
	return noResult
}

// keepLongNumbers keeps the functions that round from taking a long number through a float.
func keepLongNumbers(functions map[string]any) {
	for name := range strings.FieldsSeq("int int64 floor ceil") {
		convert, _ := functions[name].(func(any) any)
		rounds := name == "floor" || name == "ceil"
		functions[name] = func(value any) any {
			long := asLong(value)
			if long == nil {
				return convert(value)
			}
			whole := imported(number.Text(number.Round(name, long).String()))
			if _, fits := whole.(integer); fits && !rounds {
				return convert(whole)
			}
			return whole
		}
	}
	round, _ := functions["round"].(func(any, int, ...any) any)
	functions["round"] = func(value any, places int, threshold ...any) any {
		if long := asLong(value); long != nil && places >= 0 && number.IsLong(number.FromWhole(number.Whole(long))) {
			if _, fraction, _ := strings.Cut(number.Format(long), "."); len(fraction) > places {
				panic(errors.New("the number is too long to be rounded"))
			}
			return value
		}
		return round(value, places, threshold...)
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
		result, isKnown := noResult, true
		for i, arg := range args {
			value := arg.Interface()
			if prepare != nil && arg.Kind() == reflect.Interface && !isAbsent(value) {
				value = prepare(value)
				args[i] = reflect.ValueOf(value)
			}
			isKnown = isKnown && !isAbsent(value)
		}
		if isKnown {
			result = fromFloat(function.Call(args)[0].Interface())
		}
		return []reflect.Value{reflect.ValueOf(&result).Elem()}
	}).Interface()
}
