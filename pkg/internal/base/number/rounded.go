package number

import (
	"bytes"
	"errors"
	"iter"
	"math"
	"regexp"
	"slices"
	"strconv"
)

// Some libraries take numbers through floats. This file finds where that would change a result.

// ErrRounded is the error for a document that would lose digits.
var ErrRounded = errors.New("has a number with more digits than 64 bits keep; write it as a string")

var longRun = regexp.MustCompile(`-?[\d.]{16,}(?:[eE][-+]?\d+)?`)

// in yields the numbers of JSON or of an expression, and passes over text in double quotes.
func in(text []byte) iter.Seq[string] {
	return func(yield func(string) bool) {
		isQuoted := false
		for i := 0; i < len(text); i++ {
			switch c := text[i]; {
			case c == '\\':
				i++
			case c == '"':
				isQuoted = !isQuoted
			case !isQuoted && (c == '-' || '0' <= c && c <= '9'):
				end := len(text) - len(bytes.TrimLeft(text[i:], "+-.0123456789eE"))
				if !yield(string(text[i:end])) {
					return
				}
				i = end - 1
			}
		}
	}
}

// Confusable reports whether a number in one text and a different one in the other are the same float.
func Confusable(a, b []byte) bool {
	if !MayBeIn(b) && !longRun.Match(a) {
		return false
	}
	byFloat := map[float64][]any{}
	for text := range in(a) {
		value, _ := Parse(text)
		if rounded, isNumber := Float(value); isNumber && len(byFloat[rounded]) < 2 && !slices.Contains(byFloat[rounded], value) {
			byFloat[rounded] = append(byFloat[rounded], value)
		}
	}
	for text := range in(b) {
		if others := byFloat[Text(text).Float()]; others != nil {
			if value, _ := Parse(text); len(others) > 1 || others[0] != value {
				return true
			}
		}
	}
	return false
}

// fits64 reports whether an int64 or a float64 holds a number. A fraction may be a float printed with 17 digits, as in C.
func fits64(text string) bool {
	if _, err := strconv.ParseInt(text, 10, 64); err == nil {
		return true
	}
	n := Text(text)
	return n.FitsFloat() || math.Abs(n.Float()) < floatLimit && n.Compare(Text(strconv.FormatFloat(n.Float(), 'e', floatDigits+1, 64))) == 0
}

// CheckJSON refuses a document with a number that neither an int64 nor a float64 holds.
func CheckJSON(document []byte) error {
	for text := range in(document) {
		if !fits64(text) {
			return ErrRounded
		}
	}
	return nil
}

// CheckYAML refuses a document with a number that toJSON rounds. Only the parser can tell a number from digits in a
// string, so a letter is put after each long run of digits, and the two results must have as many numbers.
func CheckYAML(document string, toJSON func(string) ([]byte, error)) error {
	marked := longRun.ReplaceAllStringFunc(document, func(run string) string {
		if _, err := strconv.ParseUint(run, 10, 64); err == nil || fits64(run) {
			return run
		}
		return run + "x"
	})
	count := func(text string) int {
		converted, _ := toJSON(text) // A failure has no numbers.
		return len(slices.Collect(in(converted)))
	}
	if marked != document && count(marked) != count(document) {
		return ErrRounded
	}
	return nil
}
