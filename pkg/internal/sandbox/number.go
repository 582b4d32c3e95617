package sandbox

import (
	"cmp"
	"fmt"
	"math"
	"math/big"
	"strconv"
	"strings"
)

// maxDigits bounds the integers that are calculated with, since reading one takes quadratic time.
const maxDigits = 1000

// Number is a JSON number as it was written. It keeps the digits that a float would lose.
type Number string

// NumberOf writes a finite float as encoding/json does: with an exponent only if it is very large or very small.
func NumberOf(f float64) Number {
	if size := math.Abs(f); size != 0 && size < 1e-6 || size >= 1e21 {
		return Number(strconv.FormatFloat(f, 'e', -1, 64))
	}
	return Number(strconv.FormatFloat(f, 'f', -1, 64))
}

// ParseNumber reports whether a text is a number in JSON's syntax.
func ParseNumber(text string) (Number, bool) {
	isNumber := text != "" && strings.Trim(text, "+-.0123456789eE") == "" && IsJSON([]byte(text))
	return Number(text), isNumber
}

// Float returns the nearest float, which may be infinite.
func (n Number) Float() float64 {
	f, _ := strconv.ParseFloat(string(n), 64)
	return f
}

// FitsFloat reports whether the number comes back the same from a float.
func (n Number) FitsFloat() bool {
	f := n.Float()
	return !math.IsInf(f, 0) && n.Compare(NumberOf(f)) == 0
}

// Integer returns nil for a number with a fraction, or with more than maxDigits digits.
func (n Number) Integer() *big.Int {
	sign, digits, point := n.parts()
	if point < len(digits) || point > maxDigits {
		return nil
	}
	integer, _ := new(big.Int).SetString("0"+digits+strings.Repeat("0", point-len(digits)), 10)
	if sign < 0 {
		integer.Neg(integer)
	}
	return integer
}

// Compare orders two numbers by their exact values.
func (n Number) Compare(other Number) int {
	sign, digits, point := n.parts()
	otherSign, otherDigits, otherPoint := other.parts()
	return cmp.Or(cmp.Compare(sign, otherSign), sign*cmp.Compare(point, otherPoint), sign*strings.Compare(digits, otherDigits))
}

// Key is the same for equal numbers, however they are written.
func (n Number) Key() string {
	sign, digits, point := n.parts()
	return fmt.Sprint(sign, ":", digits, ":", point)
}

// parts gives the number as sign × 0.digits × 10^point. The digits have no zero at either end.
func (n Number) parts() (sign int, digits string, point int) {
	text, negative := strings.CutPrefix(string(n), "-")
	if at := strings.IndexAny(text, "eE"); at >= 0 {
		exponent, _ := strconv.ParseInt(text[at+1:], 10, 31) // It stops at the bounds.
		text, point = text[:at], int(exponent)
	}
	whole, fraction, _ := strings.Cut(text, ".")
	digits = strings.TrimLeft(whole+fraction, "0")
	if digits == "" {
		return 0, "", 0
	}
	if sign = 1; negative {
		sign = -1
	}
	return sign, strings.TrimRight(digits, "0"), point + len(digits) - len(fraction)
}

// MarshalJSON writes the number as it is.
func (n Number) MarshalJSON() ([]byte, error) { return []byte(n), nil }

// Format serves fmt's verbs for integers, which drop a fraction, for floats and for text.
func (n Number) Format(state fmt.State, verb rune) {
	var value any = string(n)
	if verb == 'i' { // As in Lua.
		verb = 'd'
	}
	switch verb {
	case 'd', 'b', 'o', 'O', 'x', 'X':
		if integer := n.Integer(); integer != nil {
			value = integer
		} else {
			value = int64(n.Float())
		}
	case 'c', 'U':
		value = int64(n.Float())
	case 'e', 'E', 'f', 'F', 'g', 'G':
		value = n.Float()
		if integer := n.Integer(); integer != nil && integer.BitLen() > 53 {
			value = new(big.Float).SetInt(integer)
		}
	}
	_, _ = fmt.Fprintf(state, fmt.FormatString(state, verb), value)
}
