package jq

import (
	"encoding/json"
	"math"
	"math/big"
	"regexp"
	"strings"

	"github.com/itchyny/gojq"

	"github.com/millrace-dev/millrace/pkg/internal/base/number"
	"github.com/millrace-dev/millrace/pkg/internal/sandbox"
)

const (
	// entrySize is about what an entry of an object takes.
	entrySize = 3 * sandbox.ItemSize
	// maxNumberBits keeps arithmetic quick. Integers have any length in this jq.
	maxNumberBits = 1 << 16
)

// guards are functions that take the budget as their first argument, and pass their input on if it allows.
var guards = []gojq.CompilerOption{
	gojq.WithVariables([]string{budgetVariable}),
	define("made", 0, func(b *sandbox.Budget, input any, _ []any) error {
		_ = b.Admit(size(input)) // Make reports it.
		return b.Make(topSize(input))
	}),
	define("decoded", 0, func(b *sandbox.Budget, input any, _ []any) error { return b.Make(size(input)) }),
	define("product", 2, func(b *sandbox.Budget, _ any, args []any) error {
		return b.Admit(max(topSize(args[0])*asFloat(args[1]), topSize(args[1])*asFloat(args[0])))
	}),
	// The difference of two lists compares each pair of items.
	define("pairs", 2, func(b *sandbox.Budget, _ any, args []any) error { return b.Spend(count(args[0]) * count(args[1])) }),
	define("joined", 1, func(b *sandbox.Budget, input any, args []any) error {
		return b.Admit(float64(count(input)) * topSize(args[0]))
	}),
	define("pieces", 2, func(b *sandbox.Budget, _ any, args []any) error {
		text, _ := args[0].(string)
		separator, _ := args[1].(string)
		return b.Admit(float64(strings.Count(text, separator) * sandbox.ItemSize))
	}),
	define("grid", 0, func(b *sandbox.Budget, input any, _ []any) error {
		rows, _ := input.([]any)
		widest := 0
		for _, row := range rows {
			widest = max(widest, count(row))
		}
		return b.Admit(float64(len(rows) * widest * sandbox.ItemSize))
	}),
	define("matches", 2, func(b *sandbox.Budget, input any, args []any) error {
		return b.Admit(matchesSize(input, args[0], args[1]))
	}),
	define("parsed", 0, func(b *sandbox.Budget, input any, _ []any) error {
		text, _ := input.(string)
		return b.Expect(len(text) + entrySize*(strings.Count(text, ",")+strings.Count(text, "[")+8*strings.Count(text, "{")))
	}),
	gojq.WithFunction(reserved+"integer", 0, 0, func(input any, _ []any) any { return isInteger(input) }),
	define("path", 1, func(b *sandbox.Budget, input any, args []any) error { return b.Make(padding(input, args[0])) }),
}

func define(name string, arguments int, check func(b *sandbox.Budget, input any, args []any) error) gojq.CompilerOption {
	return gojq.WithFunction(reserved+name, arguments+1, arguments+1, func(input any, args []any) any {
		budget, _ := args[0].(*sandbox.Budget)
		if err := check(budget, input, args[1:]); err != nil {
			return err
		}
		return input
	})
}

// matchesSize is the size of the objects that describe a pattern's matches, which are all made in one call.
// It is zero for a text too short to reach the limit.
func matchesSize(input, pattern, options any) float64 {
	const matchSize = 8 * entrySize
	if pair, _ := pattern.([]any); len(pair) > 1 {
		pattern, options = pair[0], pair[1]
	}
	text, _ := input.(string)
	expression, _ := pattern.(string)
	flags, _ := options.(string)
	each := matchSize * (1 + strings.Count(expression, "("))
	most := sandbox.MaxValue / each
	if len(text) < most || !strings.Contains(flags, "g") {
		return 0
	}
	if strings.Contains(flags, "i") {
		expression = "(?i)" + expression
	}
	compiled, err := regexp.Compile(expression)
	if err != nil {
		return 0 // The function itself says so.
	}
	return float64(each * len(compiled.FindAllStringIndex(text, most+1)))
}

// padding is the size of the nulls that setting a path puts before indexes that lists do not have yet.
func padding(value, path any) (total float64) {
	steps, _ := path.([]any)
	for _, step := range steps {
		object, _ := value.(map[string]any)
		list, _ := value.([]any)
		index := asFloat(step)
		if key, isKey := step.(string); isKey {
			value = object[key]
		} else if index >= 0 && index < float64(len(list)) {
			value = list[int(index)]
		} else {
			value, total = nil, total+max(index-float64(len(list)), 0)*sandbox.ItemSize
		}
	}
	return total
}

func asFloat(value any) float64 {
	result, _ := number.Float(value)
	if long, isLong := value.(*big.Int); isLong {
		result, _ = long.Float64()
	}
	if math.IsNaN(result) {
		return 0
	}
	return min(result, math.MaxInt64)
}

func isInteger(value any) bool {
	switch value := value.(type) {
	case int, *big.Int:
		return true
	case json.Number:
		return !strings.ContainsAny(string(value), ".eE")
	}
	return false
}

func count(value any) int {
	switch value := value.(type) {
	case []any:
		return len(value)
	case map[string]any:
		return len(value)
	}
	return 0
}

// topSize returns a value's size without the items of a list or object, which are shared with where they came from.
func topSize(value any) float64 {
	switch value := value.(type) {
	case string:
		return float64(len(value))
	case json.Number:
		return float64(len(value))
	case []any:
		return float64(len(value) * sandbox.ItemSize)
	case map[string]any:
		return float64(len(value) * entrySize)
	case *big.Int:
		if value.BitLen() > maxNumberBits {
			return math.Inf(1)
		}
	}
	return 0
}

// size returns a value's whole size, or infinity past the limit. It counts a shared item each time, as encoding and comparing do.
func size(value any) float64 { return addSize(0, value, 0) }

func addSize(total float64, value any, depth int) float64 {
	total += topSize(value)
	if total > sandbox.MaxValue || depth > sandbox.MaxDepth {
		return math.Inf(1)
	}
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			total = addSize(total, item, depth+1)
		}
	case map[string]any:
		for key, item := range value {
			total = addSize(total+float64(len(key)), item, depth+1)
		}
	}
	return total
}
