package dependency

import (
	"fmt"
	"regexp"
	"regexp/syntax"
	"sync"
)

// maxPattern bounds a regular expression, both as written and with its counted repetitions spelt out.
const maxPattern = 16 << 10

var errPatternSize = fmt.Errorf("it is longer than %d, counting each repetition such as {100} in full", maxPattern)

// pattern is compiled at its first use, which the operator never makes.
type pattern func() *regexp.Regexp

func compilePattern(text string) (pattern, error) {
	if len(text) > maxPattern {
		return nil, errPatternSize
	}
	tree, err := syntax.Parse(text, syntax.Perl)
	if err != nil {
		return nil, err
	}
	if expandedSize(tree) > maxPattern {
		return nil, errPatternSize
	}
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(text) }), nil
}

func expandedSize(tree *syntax.Regexp) int {
	size := 0
	if tree.Op == syntax.OpLiteral {
		size = len(tree.Rune)
	}
	for _, part := range tree.Sub {
		size += expandedSize(part)
	}
	return max(size, 1) * max(tree.Min, tree.Max, 1)
}
