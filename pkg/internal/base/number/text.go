package number

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"math/big"
	"strconv"
	"strings"
)

// Text is a JSON number as it was written, for scripts and templates, which must print it the same way again.
type Text string

// TextOf writes a finite float as encoding/json does: with an exponent only if it is very large or very small.
func TextOf(f float64) Text {
	if size := math.Abs(f); size != 0 && size < 1e-6 || size >= 1e21 {
		return Text(strconv.FormatFloat(f, 'e', -1, 64))
	}
	return Text(strconv.FormatFloat(f, 'f', -1, 64))
}

// ParseText reports whether a text is a number in JSON's syntax.
func ParseText(text string) (Text, bool) {
	isNumber := text != "" && strings.Trim(text, "+-.0123456789eE") == "" && json.Valid([]byte(text))
	return Text(text), isNumber
}

// Float returns the nearest float, which may be infinite.
func (n Text) Float() float64 {
	f, _ := strconv.ParseFloat(string(n), 64)
	return f
}

// FitsFloat reports whether the number comes back the same from a float.
func (n Text) FitsFloat() bool {
	f := n.Float()
	return !math.IsInf(f, 0) && n.Compare(TextOf(f)) == 0
}

// Integer returns nil for a number with a fraction, or with more than maxLength digits.
func (n Text) Integer() *big.Int {
	sign, digits, point := n.parts()
	if point < len(digits) || point > maxLength {
		return nil
	}
	integer, _ := new(big.Int).SetString("0"+digits+strings.Repeat("0", point-len(digits)), 10)
	if sign < 0 {
		integer.Neg(integer)
	}
	return integer
}

// Compare orders two numbers by their exact values.
func (n Text) Compare(other Text) int {
	sign, digits, point := n.parts()
	otherSign, otherDigits, otherPoint := other.parts()
	return cmp.Or(cmp.Compare(sign, otherSign), sign*cmp.Compare(point, otherPoint), sign*strings.Compare(digits, otherDigits))
}

// Key is the same for equal numbers, however they are written.
func (n Text) Key() string {
	sign, digits, point := n.parts()
	return fmt.Sprint(sign, ":", digits, ":", point)
}

// parts gives the number as sign × 0.digits × 10^point. The digits have no zero at either end.
func (n Text) parts() (sign int, digits string, point int) {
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
	sign = 1
	if negative {
		sign = -1
	}
	return sign, strings.TrimRight(digits, "0"), point + len(digits) - len(fraction)
}

// MarshalJSON writes the number as it is.
func (n Text) MarshalJSON() ([]byte, error) { return []byte(n), nil }

// Format serves fmt's verbs for integers, which drop a fraction, for floats and for text.
func (n Text) Format(state fmt.State, verb rune) {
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
