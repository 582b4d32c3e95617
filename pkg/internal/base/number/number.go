// Package number lets filters, scripts and templates compare and calculate without losing digits.
//
// Parse gives each number one form, so equal numbers are deeply equal. It is a float64 wherever that keeps its digits, as it does for
// nearly all. A whole number from 2^53 on is an int if it fits, and any other long number is a json.Number.
package number

import (
	"cmp"
	"encoding/json"
	"math"
	"math/big"
	"strconv"
	"strings"
)

const (
	// floatDigits is how many decimal digits a float64 always keeps, and floatLimit where it begins to skip whole numbers.
	floatDigits = 15
	floatLimit  = 1 << 53
	// maxLength bounds the work for one number. A longer one is rounded.
	maxLength = 1000
)

// Parse reads a decimal number within the range of a float64.
func Parse(text string) (value any, isNumber bool) {
	rounded, err := strconv.ParseFloat(text, 64)
	switch {
	case err != nil || strings.ContainsAny(text, "nNxX_"): // ParseFloat also takes NaN, Inf and hexadecimal.
		return nil, false
	case len(text) <= floatDigits && math.Abs(rounded) < floatLimit, rounded == 0, len(text) > maxLength:
		return rounded, true
	}
	exact, isNumber := new(big.Rat).SetString(text)
	if !isNumber {
		return nil, false
	}
	return fromRat(exact), true
}

func fromRat(exact *big.Rat) any {
	rounded, _ := exact.Float64()
	if math.IsInf(rounded, 0) || rounded == 0 || math.Abs(rounded) < floatLimit && toRat(rounded).Cmp(exact) == 0 {
		return rounded
	}
	decimals, ends := exact.FloatPrec()
	if !ends || decimals > maxLength {
		if math.Abs(rounded) < floatLimit {
			return rounded
		}
		near, _ := new(big.Rat).SetString(exact.FloatString(floatDigits)) // A float would change the whole part too.
		return fromRat(near)
	}
	text := exact.FloatString(decimals)
	if whole, err := strconv.Atoi(text); err == nil {
		return whole
	}
	return json.Number(text)
}

// toRat takes a float64 for its shortest decimal form, which is how it was written. It returns nil for infinity.
func toRat(value any) *big.Rat {
	exact, _ := new(big.Rat).SetString(Format(value))
	return exact
}

// Format returns the digits of a number, without an exponent. It returns "" for any other value.
func Format(value any) string {
	switch value := value.(type) {
	case float64:
		return strconv.FormatFloat(value, 'f', -1, 64)
	case int:
		return strconv.Itoa(value)
	case int64:
		return strconv.FormatInt(value, 10)
	case json.Number:
		return string(value)
	}
	return ""
}

// Float returns the float64 that is nearest to a number.
func Float(value any) (rounded float64, isNumber bool) {
	switch value := value.(type) {
	case float64:
		return value, !math.IsNaN(value)
	case int:
		return float64(value), true
	case int64:
		return float64(value), true
	case json.Number:
		rounded, err := value.Float64()
		return rounded, err == nil
	}
	return 0, false
}

// IsLong reports whether a value is a number that would lose digits as a float64.
func IsLong(value any) bool {
	if _, isLong := value.(json.Number); isLong {
		return true
	}
	rounded, _ := Float(value)
	return math.Abs(rounded) >= floatLimit && !math.IsInf(rounded, 0)
}

// Compare orders two numbers as cmp.Compare does.
func Compare(a, b any) (order int, areNumbers bool) {
	x, isNumber := Float(a)
	y, areNumbers := Float(b)
	switch {
	case !isNumber || !areNumbers:
		return 0, false
	case x != y || !IsLong(a) && !IsLong(b):
		return cmp.Compare(x, y), true
	}
	return Text(Format(a)).Compare(Text(Format(b))), true
}

// Comparators say, by their symbol, whether an order from Compare satisfies them.
var Comparators = map[string]func(order int) bool{
	"==": func(order int) bool { return order == 0 },
	"!=": func(order int) bool { return order != 0 },
	"<":  func(order int) bool { return order < 0 },
	"<=": func(order int) bool { return order <= 0 },
	">":  func(order int) bool { return order > 0 },
	">=": func(order int) bool { return order >= 0 },
}
