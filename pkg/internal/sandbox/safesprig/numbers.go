package safesprig

import (
	"errors"
	"math/big"
	"strconv"
	"strings"

	"github.com/Masterminds/sprig/v3"

	"github.com/millrace-dev/millrace/pkg/internal/base/number"
)

// The names of the functions that calculate with integers, and with floats. They take what they cannot read for 0.
const (
	OfIntegers = "int int64 add add1 sub mul div mod max biggest min"
	OfFloats   = "float64 addf add1f subf mulf divf maxf minf ceil floor round"
)

// ErrOverflow is the error for an integer that those functions cannot hold.
var ErrOverflow = errors.New("a number does not fit 64 bits")

// Operand reads a text for one of those functions. It returns nil for one that holds no number.
func Operand(text string, isForIntegers bool) any {
	if whole, err := strconv.ParseInt(text, 0, 64); err == nil && isForIntegers { // As in sprig, 0x1f and 0644 have their base.
		return whole
	}
	value, _ := number.Parse(strings.TrimSpace(text))
	return value
}

// checked returns sprig's functions, with arithmetic that fails where theirs would wrap around.
func checked() map[string]any {
	functions := sprig.GenericFuncMap()
	toInt64, _ := functions["int64"].(func(any) int64)
	fold := func(operate func(result, a, b *big.Int) *big.Int, first any, others ...any) int64 {
		result := big.NewInt(toInt64(first))
		for _, other := range others {
			if !operate(result, result, big.NewInt(toInt64(other))).IsInt64() {
				panic(ErrOverflow)
			}
		}
		return result.Int64()
	}
	functions["add"] = func(values ...any) int64 { return fold((*big.Int).Add, 0, values...) }
	functions["add1"] = func(a any) int64 { return fold((*big.Int).Add, a, 1) }
	functions["sub"] = func(a, b any) int64 { return fold((*big.Int).Sub, a, b) }
	functions["mul"] = func(a any, others ...any) int64 { return fold((*big.Int).Mul, a, others...) }
	return functions
}
