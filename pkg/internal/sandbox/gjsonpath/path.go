// Package gjsonpath evaluates users' gjson paths within the limits of package sandbox, and without confusing long numbers.
package gjsonpath

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/millrace-dev/millrace/pkg/internal/base/number"
	"github.com/millrace-dev/millrace/pkg/internal/sandbox"
)

// smallResult is what a path may build without waiting for its share of the pod's memory.
const smallResult = 256 << 10

var errAmbiguous = errors.New(`the path's query cannot tell two long numbers apart; compare their text, as in #(id.@tostr=="1")`)

// IsPlain reports whether a path has no modifier, multipath or query.
func IsPlain(path string) bool { return !strings.ContainsAny(path, "@[{(") }

// Get returns the value at a path, which may share the payload's memory. An error does not quote the payload.
func Get(ctx context.Context, payload *sandbox.Document, path string) (gjson.Result, error) {
	if IsPlain(path) {
		return gjson.Get(payload.Text(), path), nil
	}
	document := payload.Bytes()
	if err := CheckQuery(document, path); err != nil {
		return gjson.Result{}, err
	}
	size := forecast(document, path)
	if size <= float64(max(smallResult, len(document))) {
		return gjson.GetBytes(document, path), nil
	}
	found, err := sandbox.Run(ctx, new(sandbox.Runner), func(budget *sandbox.Budget) (gjson.Result, error) {
		if err := budget.ExpectFor(document, int(min(size, math.MaxInt32))); err != nil {
			return gjson.Result{}, err
		}
		return gjson.GetBytes(document, path), nil
	})
	if err != nil {
		return found, fmt.Errorf("the path %w", err)
	}
	return found, nil
}

// CheckQuery refuses a query that would take one number for another, since gjson compares them as floats.
func CheckQuery(document []byte, path string) error {
	// gjson reads a quoted operand as a number too.
	if strings.Contains(path, "#") && strings.ContainsAny(path, "=<>") && !strings.Contains(path, "@tostr") &&
		number.Confusable([]byte(strings.ReplaceAll(path, `"`, " ")), document) {
		return errAmbiguous
	}
	return nil
}

// forecast estimates the most that a path can build, since gjson cannot be stopped.
func forecast(document []byte, path string) float64 {
	size := float64(len(document))
	if strings.Contains(path, "#.") { // Each item of a list can gain the path's own names and literals.
		size += float64(bytes.Count(document, []byte(",")) * len(path))
	}
	// @pretty and @dig repeat something for each level, and @group repeats a key for each item.
	if byLevel, byKey := strings.Count(path, "@pretty")+strings.Count(path, "@dig"), strings.Count(path, "@group"); byLevel+byKey > 0 {
		depth, longestKey := measure(document)
		size *= math.Pow(float64(depth), float64(byLevel)) * math.Pow(float64(2+longestKey/2), float64(byKey))
	}
	return size * Copies(path)
}

// Copies returns how many times a path can copy its input. The entries of a multipath add up, and its steps multiply.
func Copies(path string) float64 {
	type multipath struct{ earlier, entry float64 }
	open := []multipath{{entry: 1}}
	for i := 0; i < len(path); i++ {
		switch c, last := path[i], &open[len(open)-1]; {
		case c == '\\':
			i++
		case c == '[' || c == '{':
			open = append(open, multipath{entry: 1})
		case strings.HasPrefix(path[i:], "@tostr"): // Escapes can double a text.
			last.entry *= 2
		case len(open) == 1:
		case c == ',':
			*last = multipath{earlier: last.earlier + last.entry, entry: 1}
		case c == ']' || c == '}':
			open = open[:len(open)-1]
			open[len(open)-1].entry *= last.earlier + last.entry
		}
	}
	return open[0].entry
}

// measure returns how deep JSON is nested, and the length of its longest key.
func measure(document []byte) (depth, longestKey int) {
	level, quoteBefore, lastQuote, isQuoted := 0, 0, 0, false
	for i := 0; i < len(document); i++ {
		switch c := document[i]; {
		case c == '\\':
			i++
		case c == '"':
			quoteBefore, lastQuote, isQuoted = lastQuote, i, !isQuoted
		case isQuoted:
		case c == ':':
			longestKey = max(longestKey, lastQuote-quoteBefore)
		case c == '[' || c == '{':
			level++
		case c == ']' || c == '}':
			level--
		}
		depth = max(depth, level, 1)
	}
	return depth, longestKey
}
