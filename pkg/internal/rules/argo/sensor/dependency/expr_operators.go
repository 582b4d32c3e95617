package dependency

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"time"

	"github.com/millrace-dev/millrace/pkg/internal/base/number"
)

// The value of a term is one of JSON's, with numbers as package number has them, or else a date, a pattern, unknown or an error.

// unknown is the value of an absent field. It spreads as NULL does in SQL: "unknown || true" is true, "unknown && false" is
// false, and all else that uses it is unknown. An error spreads in the same way.
type unknown struct{}

// errOperands quotes no value, since it is shown in status.
var errOperands = errors.New("the expression cannot be evaluated with these fields; check their types")

// operator gets no operand that is unknown or an error.
type operator func(a, b any) any

func constant(value any) term { return func(*fields) any { return value } }

func isVoid(value any) bool {
	switch value.(type) {
	case unknown, error:
		return true
	}
	return false
}

// unfit is the result for operands that an operator cannot use. A null among them stands for an absent value.
func unfit(operands ...any) any {
	for _, operand := range operands {
		if err, isError := operand.(error); isError {
			return err
		}
	}
	if slices.Contains(operands, nil) || slices.Contains(operands, any(unknown{})) {
		return unknown{}
	}
	return errOperands
}

func apply(operate operator, left, right term) term {
	return func(f *fields) any {
		a, b := left(f), right(f)
		if isVoid(a) || isVoid(b) {
			return unfit(a, b)
		}
		return operate(a, b)
	}
}

// logic is || or &&. One side with the decisive value gives the result, whatever the other is.
func logic(left, right term, decisive bool) term {
	return func(f *fields) any {
		var result any = !decisive
		for _, side := range [...]term{left, right} {
			switch value := side(f); value {
			case decisive:
				return decisive
			case !decisive:
			default:
				result = unfit(result, unfit(value))
			}
		}
		return result
	}
}

func coalesce(left, right term) term {
	return func(f *fields) any {
		if value := left(f); value != nil && value != (unknown{}) {
			return value
		}
		return right(f)
	}
}

func choose(condition, then, otherwise term) term {
	return func(f *fields) any {
		switch value := condition(f); value {
		case true:
			return then(f)
		case false:
			return otherwise(f)
		default:
			return unfit(value)
		}
	}
}

func list(items []term) term {
	return func(f *fields) any {
		values := make([]any, len(items))
		for i, item := range items {
			values[i] = item(f)
		}
		return values
	}
}

func member(owner term, key string) term {
	return func(f *fields) any {
		object, _ := owner(f).(map[string]any)
		if value, isPresent := object[key]; isPresent {
			return value
		}
		return unknown{}
	}
}

func prefix(symbol string, operand term) term {
	switch symbol {
	case "-":
		return apply(binaryOperator("-"), constant(0.0), operand)
	case "~":
		return apply(binaryOperator("^"), constant(-1.0), operand)
	}
	return choose(operand, constant(false), constant(true))
}

func binaryOperator(symbol string) operator {
	switch symbol {
	case "==", "!=":
		return func(a, b any) any { return equal(a, b) == (symbol == "==") }
	case "<", "<=", ">", ">=":
		return ordering(number.Comparators[symbol])
	case "+":
		return add
	case "-", "*", "/", "%":
		return arithmetic(number.Operations[symbol])
	case "**":
		return power
	}
	return bitwise(symbol)
}

func equal(a, b any) bool {
	if order, areNumbers := number.Compare(asNumber(a), asNumber(b)); areNumbers && (!isDate(a) || !isDate(b)) {
		return order == 0
	}
	return reflect.DeepEqual(asText(a), asText(b))
}

func ordering(holds func(order int) bool) operator {
	return func(a, b any) any {
		if order, areNumbers := number.Compare(asNumber(a), asNumber(b)); areNumbers {
			return holds(order)
		}
		x, isText := asText(a).(string)
		y, areTexts := asText(b).(string)
		if !isText || !areTexts {
			return unfit(a, b)
		}
		if !isDate(a) && !isDate(b) {
			return holds(cmp.Compare(x, y))
		}
		first, isMoment := parseDate(x)
		second, areMoments := parseDate(y)
		if !isMoment || !areMoments {
			return errOperands
		}
		return holds(first.Compare(second))
	}
}

// contains is "in". One value in brackets is a list too.
func contains(isBracketed bool) operator {
	return func(needle, haystack any) any {
		items, isList := haystack.([]any)
		switch {
		case !isList && isBracketed:
			return equal(needle, haystack)
		case !isList:
			return unfit(haystack)
		case slices.ContainsFunc(items, func(item any) bool { return equal(needle, item) }):
			return true
		case slices.ContainsFunc(items, isVoid):
			return unfit(items...)
		}
		return false
	}
}

func matches(wanted bool) operator {
	return func(a, b any) any {
		text, isText := asText(a).(string)
		compiled, isPattern := b.(pattern)
		if source, isSource := asText(b).(string); isSource {
			var err error
			compiled, err = compilePattern(source)
			isPattern = err == nil
		}
		if !isText || !isPattern {
			return unfit(a, b)
		}
		return compiled().MatchString(text) == wanted
	}
}

func arithmetic(operation number.Operation) operator {
	return func(a, b any) any {
		if result, areNumbers := operation.Apply(asNumber(a), asNumber(b)); areNumbers {
			return result
		}
		return unfit(a, b)
	}
}

var sum = arithmetic(number.Operations["+"])

// add joins its operands if one is text.
func add(a, b any) any {
	_, startsWithText := a.(string)
	_, endsWithText := b.(string)
	if !startsWithText && !endsWithText || a == nil || b == nil {
		return sum(a, b)
	}
	format := func(value any) string { return cmp.Or(number.Format(value), fmt.Sprint(asText(value))) }
	return format(a) + format(b)
}

// power is **. It takes no date for a number.
func power(a, b any) any { return arithmetic(number.Operations["**"])(asText(a), asText(b)) }

func bitwise(symbol string) operator {
	const maxShift = 64
	return func(a, b any) any {
		x, y := number.Whole(a), number.Whole(b)
		switch {
		case x == nil || y == nil:
			return unfit(a, b)
		case symbol == "&":
			x.And(x, y)
		case symbol == "|":
			x.Or(x, y)
		case symbol == "^":
			x.Xor(x, y)
		case !y.IsUint64() || y.Uint64() > maxShift:
			return errOperands
		case symbol == "<<":
			x.Lsh(x, uint(y.Uint64()))
		default:
			x.Rsh(x, uint(y.Uint64()))
		}
		return number.FromWhole(x)
	}
}

// date is quoted text that looks like one. Beside a number it is a Unix time, and beside text it is text.
type date struct{ text, seconds any }

var dateLayouts = []string{
	time.RFC3339, time.DateOnly, time.DateTime, "2006-01-02 15:04", "2006-01-02 15:04:05Z07:00", "2006-01-02T15:04:05",
	"2006-01-02T15:04:05Z0700", "2006-01-02T15:04Z0700", "2006-01-02T15Z0700", time.ANSIC, time.UnixDate, time.RubyDate,
}

func parseDate(text string) (time.Time, bool) {
	for _, layout := range dateLayouts {
		if moment, err := time.Parse(layout, text); err == nil {
			return moment, true
		}
	}
	return time.Time{}, false
}

func textOrDate(text string) any {
	if moment, isMoment := parseDate(text); isMoment {
		return date{text, float64(moment.Unix())}
	}
	return text
}

func isDate(value any) bool {
	_, is := value.(date)
	return is
}

func asNumber(value any) any {
	if quoted, is := value.(date); is {
		return quoted.seconds
	}
	return value
}

func asText(value any) any {
	if quoted, is := value.(date); is {
		return quoted.text
	}
	return value
}
