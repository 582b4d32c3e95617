package safesprig

import (
	"math"
	"reflect"
	"regexp"
	"strconv"
	"strings"

	"github.com/millrace-dev/millrace/pkg/internal/sandbox"
)

type arguments = []reflect.Value

// forecasts tell the size of a result before it is made, for the functions that can return far more than they take.
var forecasts = map[string]func(arguments) float64{
	"repeat":    func(a arguments) float64 { return integer(a[0]) * length(a[1]) },
	"until":     func(a arguments) float64 { return sequence(0, integer(a[0]), 1) },
	"untilStep": func(a arguments) float64 { return sequence(integer(a[0]), integer(a[1]), integer(a[2])) },
	"seq":       seq,
	"printf": func(a arguments) float64 {
		return Formatted(a[0].String(), sandbox.MaxValue-roomAfter(a[1], sandbox.MaxValue, 0))
	},
	"indent": indent, "nindent": indent,
	"randAlpha": count, "randAlphaNum": count, "randAscii": count, "randNumeric": count, "randBytes": count,
	"replace":  func(a arguments) float64 { return float64(strings.Count(a[2].String(), a[0].String())) * length(a[1]) },
	"wrapWith": func(a arguments) float64 { return length(a[2]) / max(integer(a[0]), 1) * length(a[1]) },
	"join": func(a arguments) float64 {
		if items := a[1].Elem(); items.Kind() == reflect.Slice {
			return length(a[0]) * length(items)
		}
		return 0
	},
	"splitList":  pieces,
	"split":      func(a arguments) float64 { return 4 * pieces(a) }, // Each piece gets a key in a map.
	"regexSplit": regexPieces, "mustRegexSplit": regexPieces, "regexFindAll": regexPieces, "mustRegexFindAll": regexPieces,
	"regexReplaceAll": regexReplace, "mustRegexReplaceAll": regexReplace,
	"regexReplaceAllLiteral": regexReplace, "mustRegexReplaceAllLiteral": regexReplace,
}

func integer(v reflect.Value) float64 { return float64(v.Int()) }
func length(v reflect.Value) float64  { return float64(v.Len()) }
func count(a arguments) float64       { return integer(a[0]) * sandbox.ItemSize }

func indent(a arguments) float64 {
	return integer(a[0]) * float64(strings.Count(a[1].String(), "\n")+1)
}

func sequence(start, stop, step float64) float64 {
	// Near the largest integer a step overflows, and the sequence never ends.
	if max(math.Abs(start), math.Abs(stop), math.Abs(step)) > 1<<53 {
		return math.Inf(1)
	}
	return math.Abs(stop-start) / max(math.Abs(step), 1) * sandbox.ItemSize
}

func seq(a arguments) float64 {
	switch given := a[0]; given.Len() {
	case 1:
		return sequence(1, integer(given.Index(0)), 1)
	case 2:
		return sequence(integer(given.Index(0)), integer(given.Index(1)), 1)
	case 3:
		return sequence(integer(given.Index(0)), integer(given.Index(2)), integer(given.Index(1)))
	}
	return 0
}

func pieces(a arguments) float64 {
	return float64(strings.Count(a[1].String(), a[0].String())) * sandbox.ItemSize
}

// regexPieces forecasts a list of matches. It is zero for a text too short, or a count too low, to reach the limit.
func regexPieces(a arguments) (size float64) {
	const matchSize = 4 * sandbox.ItemSize
	if most := integer(a[2]); length(a[1])*matchSize <= sandbox.MaxValue || most >= 0 && most*matchSize <= sandbox.MaxValue {
		return 0
	}
	pattern, err := regexp.Compile(a[0].String())
	if err != nil {
		return 0 // The function itself says so.
	}
	pattern.ReplaceAllStringFunc(a[1].String(), func(string) string {
		size += matchSize
		return ""
	})
	return size
}

func regexReplace(a arguments) float64 {
	pattern, err := regexp.Compile(a[0].String())
	if err != nil {
		return 0 // The function itself says so.
	}
	size, references := 0.0, float64(strings.Count(a[2].String(), "$"))
	pattern.ReplaceAllStringFunc(a[1].String(), func(match string) string {
		size += length(a[2]) + references*float64(len(match))
		return ""
	})
	return size
}

const argumentIndex = `(\[([^\]]*\])?)?`

var (
	// verb ends where fmt's does, even if it is malformed, so that the next one is not taken for text.
	verb   = regexp.MustCompile(`(?s)%[-+# 0]*` + argumentIndex + `(\*|\d*)(\.` + argumentIndex + `(\*|\d*))?` + argumentIndex + `.?`)
	digits = regexp.MustCompile(`\d+`)
)

// Formatted tells about how much fmt.Sprintf makes of a format, and arguments that have a size in all.
func Formatted(format string, size int) float64 {
	const widest = 1e6 // fmt takes no more.
	total := float64(len(format) + size)
	for _, found := range verb.FindAllString(format, -1) {
		total += widest*float64(strings.Count(found, "*")) + float64(size*strings.Count(found, "["))
		for _, text := range digits.FindAllString(found, -1) {
			width, _ := strconv.ParseFloat(text, 64)
			total += width
		}
	}
	return total
}
