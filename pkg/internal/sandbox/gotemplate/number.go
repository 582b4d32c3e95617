package gotemplate

import (
	"fmt"
	"math"
	"reflect"
	"strconv"

	"github.com/millrace-dev/millrace/pkg/internal/base/number"
	"github.com/millrace-dev/millrace/pkg/internal/sandbox/safesprig"
)

// An event's number is an integer, or else a number.Text. Both print with their digits, under any verb of printf.
// Zero is always an integer, because if and default go by a value's kind.
type integer int64

func (i integer) Format(state fmt.State, verb rune) {
	number.Text(strconv.FormatInt(int64(i), 10)).Format(state, verb)
}

func imported(n number.Text) any {
	if i, err := strconv.ParseInt(string(n), 10, 64); err == nil {
		return integer(i)
	}
	if n.Compare("0") == 0 {
		return integer(0)
	}
	return n
}

// parseLiteral gives 1234567890123456789.0 as an integer, as templates wrote it to compare with a float.
func parseLiteral(text string) any {
	if whole := number.Text(text).Integer(); whole != nil {
		text = whole.String()
	}
	return imported(number.Text(text))
}

// fromFloat makes a finite float print as an event's number does. It returns any other value as it is.
func fromFloat(value any) any {
	if f, isFloat := value.(float64); isFloat && !math.IsInf(f, 0) && !math.IsNaN(f) {
		return imported(number.TextOf(f))
	}
	return value
}

// asNumber reads a finite number of any type.
func asNumber(value any) (number.Text, bool) {
	value = fromFloat(value)
	switch v := reflect.ValueOf(value); {
	case v.CanInt():
		return number.Text(strconv.FormatInt(v.Int(), 10)), true
	case v.CanUint():
		return number.Text(strconv.FormatUint(v.Uint(), 10)), true
	}
	n, isNumber := value.(number.Text)
	return n, isNumber
}

// asFloat prepares an argument for sprig's functions of floats, which take a type that they do not know for 0.
func asFloat(value any) any {
	switch value := value.(type) {
	case integer:
		return float64(value)
	case number.Text:
		return value.Float()
	}
	return value
}

// fromText reads a text as an event's number, or as nil if it holds none. It returns any other value as it is.
func fromText(value any, isForIntegers bool) any {
	text, isText := value.(string)
	if !isText {
		return value
	}
	if operand := safesprig.Operand(text, isForIntegers); operand != nil {
		return imported(number.Text(number.Format(operand)))
	}
	return nil
}

// asInteger prepares an argument for sprig's functions of integers, which drop a fraction.
func asInteger(value any) any {
	value = fromText(value, true)
	if whole, isInteger := value.(integer); isInteger {
		return int64(whole)
	}
	n, isNumber := asNumber(value)
	if !isNumber {
		return value
	}
	parsed, _ := number.Parse(string(n))
	whole := number.Whole(parsed)
	if whole == nil || !whole.IsInt64() {
		panic(safesprig.ErrOverflow)
	}
	return whole.Int64()
}

// asLong returns a number that a float would change, as package number has it, and nil for any other value.
func asLong(value any) any {
	n, _ := asNumber(fromText(value, false))
	if parsed, _ := number.Parse(string(n)); number.IsLong(parsed) {
		return parsed
	}
	return nil
}
