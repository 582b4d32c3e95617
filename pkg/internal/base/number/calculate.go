package number

import (
	"math"
	"math/big"
)

// Operation is arithmetic on two numbers.
type Operation struct {
	rounded func(a, b float64) float64
	exact   func(result, a, b *big.Rat) *big.Rat
}

// Operations has them by their symbol.
var Operations = map[string]Operation{
	"+": {func(a, b float64) float64 { return a + b }, (*big.Rat).Add},
	"-": {func(a, b float64) float64 { return a - b }, (*big.Rat).Sub},
	"*": {func(a, b float64) float64 { return a * b }, (*big.Rat).Mul},
	"/": {func(a, b float64) float64 { return a / b }, (*big.Rat).Quo},
	"%": {math.Mod, remainder},
}

// Apply calculates with floats, unless an operand or the result is long.
func (o Operation) Apply(a, b any) (result any, areNumbers bool) {
	x, isNumber := Float(a)
	y, areNumbers := Float(b)
	if !isNumber || !areNumbers {
		return nil, false
	}
	result = o.rounded(x, y)
	// A division by zero has no finite result, and so stays with the floats.
	if (IsLong(a) || IsLong(b) || IsLong(result)) && isFinite(a) && isFinite(b) && isFinite(result) {
		result = fromRat(o.exact(new(big.Rat), toRat(a), toRat(b)))
	}
	return result, true
}

func isFinite(value any) bool {
	rounded, isNumber := Float(value)
	return isNumber && !math.IsInf(rounded, 0)
}

// remainder has the sign of a, as with math.Mod.
func remainder(result, a, b *big.Rat) *big.Rat {
	result.Quo(a, b)
	result.SetInt(new(big.Int).Quo(result.Num(), result.Denom()))
	return result.Sub(a, result.Mul(result, b))
}

// Whole returns a number without its fraction, or nil for any other value.
func Whole(value any) *big.Int {
	if !isFinite(value) {
		return nil
	}
	exact := toRat(value)
	return new(big.Int).Quo(exact.Num(), exact.Denom())
}

// FromWhole returns a whole number in its form.
func FromWhole(whole *big.Int) any { return fromRat(new(big.Rat).SetInt(whole)) }
