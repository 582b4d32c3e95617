package number

import (
	"math"
	"math/big"
)

// Operation is arithmetic on two numbers.
type Operation struct {
	rounded func(a, b float64) float64
	// exact returns nil if there is no exact result.
	exact func(result, a, b *big.Rat) *big.Rat
}

// Operations has them by their symbol.
var Operations = map[string]Operation{
	"+":  {func(a, b float64) float64 { return a + b }, (*big.Rat).Add},
	"-":  {func(a, b float64) float64 { return a - b }, (*big.Rat).Sub},
	"*":  {func(a, b float64) float64 { return a * b }, (*big.Rat).Mul},
	"/":  {func(a, b float64) float64 { return a / b }, (*big.Rat).Quo},
	"%":  {math.Mod, remainder},
	"**": {math.Pow, power},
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
		if exact := o.exact(new(big.Rat), toRat(a), toRat(b)); exact != nil {
			result = fromRat(exact)
		}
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

// power takes only whole exponents, and bounds the size of the result.
func power(result, a, b *big.Rat) *big.Rat {
	const maxBits = 1 << 14
	times := new(big.Int).Abs(b.Num())
	if !b.IsInt() || times.Cmp(big.NewInt(int64(maxBits/(a.Num().BitLen()+a.Denom().BitLen())))) > 0 {
		return nil
	}
	result.SetFrac(new(big.Int).Exp(a.Num(), times, nil), new(big.Int).Exp(a.Denom(), times, nil))
	if b.Sign() < 0 {
		result.Inv(result)
	}
	return result
}

// Whole returns a number without its fraction, or nil for any other value.
func Whole(value any) *big.Int { return Round("int", value) }

// Round rounds as the function named floor, ceil or round does, and for any other name towards zero.
// It returns nil for what is no finite number.
func Round(function string, value any) *big.Int {
	if !isFinite(value) {
		return nil
	}
	exact := toRat(value)
	whole, rest := new(big.Int).QuoRem(exact.Num(), exact.Denom(), new(big.Int))
	sign := rest.Sign()
	isHalf := new(big.Int).Lsh(rest, 1).CmpAbs(exact.Denom()) >= 0
	if function == "floor" && sign < 0 || function == "ceil" && sign > 0 || function == "round" && isHalf {
		whole.Add(whole, big.NewInt(int64(sign)))
	}
	return whole
}

// FromWhole returns a whole number in its form.
func FromWhole(whole *big.Int) any { return fromRat(new(big.Rat).SetInt(whole)) }
