package gotemplate

import (
	"cmp"
	"errors"
	"maps"
	"reflect"
	"slices"
	"strings"
)

// Go's comparisons and sprig's searches go by type. These compare numbers of any two types by their exact values.

var errIncomparable = errors.New("the values cannot be compared")

func eq(value, first any, others ...any) (bool, error) {
	for _, other := range append([]any{first}, others...) {
		equal, err := equals(value, other)
		if equal || err != nil {
			return equal, err
		}
	}
	return false, nil
}

func ne(a, b any) (bool, error) {
	equal, err := equals(a, b)
	return !equal, err
}

func equals(a, b any) (bool, error) {
	if isAbsent(a) || isAbsent(b) {
		return isAbsent(a) && isAbsent(b), nil
	}
	if order, ordered := compare(a, b); ordered {
		return order == 0, nil
	}
	if kind := reflect.TypeOf(a); kind != reflect.TypeOf(b) || !kind.Comparable() {
		return false, errIncomparable
	}
	return a == b, nil
}

// ordering returns a comparison that holds for the given results of compare.
func ordering(holds ...int) func(a, b any) (bool, error) {
	return func(a, b any) (bool, error) {
		if a == noResult || b == noResult {
			return false, nil
		}
		order, ordered := compare(a, b)
		if !ordered {
			return false, errIncomparable
		}
		return slices.Contains(holds, order), nil
	}
}

// compare orders two numbers or two texts.
func compare(a, b any) (order int, ordered bool) {
	x, aIsNumber := asNumber(a)
	y, bIsNumber := asNumber(b)
	if aIsNumber && bIsNumber {
		return x.Compare(y), true
	}
	if first, second := reflect.ValueOf(a), reflect.ValueOf(b); !aIsNumber && !bIsNumber && first.Kind() == reflect.String && second.Kind() == reflect.String {
		return strings.Compare(first.String(), second.String()), true
	}
	f, aIsFloat := asFloat(a).(float64) // One may be infinite.
	g, bIsFloat := asFloat(b).(float64)
	return cmp.Compare(f, g), aIsFloat && bIsFloat
}

func deepEqual(a, b any) bool {
	switch a := a.(type) {
	case []any:
		other, isList := b.([]any)
		return isList && slices.EqualFunc(a, other, deepEqual)
	case map[string]any:
		other, isMap := b.(map[string]any)
		return isMap && maps.EqualFunc(a, other, deepEqual)
	}
	if order, ordered := compare(a, b); ordered {
		return order == 0
	}
	return reflect.DeepEqual(a, b)
}

func (e *executor) contains(items []any, wanted any) bool {
	must(e.budget.Hold(0)) // A search for each item of a list can take long.
	return slices.ContainsFunc(items, func(item any) bool { return deepEqual(item, wanted) })
}

func (e *executor) has(wanted, list any) bool {
	return !isAbsent(list) && e.contains(itemsOf(list), wanted)
}

func (e *executor) without(list any, unwanted ...any) []any {
	return slices.DeleteFunc(itemsOf(list), func(item any) bool { return e.contains(unwanted, item) })
}

func (e *executor) uniq(list any) []any {
	distinct := []any{}
	for _, item := range itemsOf(list) {
		if !e.contains(distinct, item) {
			distinct = append(distinct, item)
		}
	}
	return distinct
}

// itemsOf copies a list of any type.
func itemsOf(list any) []any {
	value := reflect.ValueOf(list)
	if value.Kind() != reflect.Slice {
		panic(errors.New("it is not a list"))
	}
	items := make([]any, value.Len())
	for i := range items {
		items[i] = value.Index(i).Interface()
	}
	return items
}
