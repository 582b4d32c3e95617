// Package typo finds the name that was probably meant.
package typo

import (
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/pmezard/go-difflib/difflib"

	"github.com/millrace-dev/millrace/pkg/internal/base/jsonshape"
)

// How alike two names must be, from 0 to 1. Loosely suits a name that is known to be wrong, and Closely one that may be right.
const (
	Loosely = 0.6
	Closely = 0.9
)

// asField is how alike the name of a field must be.
const asField = 0.8

// longest bounds the comparison, whose cost is quadratic.
const longest = 320

// Nearest returns the name most like a word, whatever their case, or "" if none is alike enough.
func Nearest(word string, names []string, likeness float64) (nearest string) {
	if len(word) > longest {
		return ""
	}
	letters := func(text string) []string { return strings.Split(strings.ToLower(text), "") }
	for _, name := range names {
		ratio := difflib.NewMatcher(letters(word), letters(name)).Ratio()
		if ratio > likeness || ratio == likeness && nearest == "" {
			nearest, likeness = name, ratio
		}
	}
	return nearest
}

// NearestField returns the JSON field of a struct of which a word is a misspelling, or "". A field that merely shares
// a part with it, as backoffDelay does with backoffMax or source with resource, is not one.
func NearestField(word string, t reflect.Type) string {
	if len(word) > longest {
		return ""
	}
	word = strings.ToLower(word)
	sorted := func(text string) []byte { return slices.Sorted(slices.Values([]byte(text))) }
	var candidates []string
	for _, name := range slices.Sorted(maps.Keys(jsonshape.Fields(t))) {
		lower := strings.ToLower(name)
		// The ratio takes two swapped letters of a short name for another word.
		if len(word) <= 4 && slices.Equal(sorted(word), sorted(lower)) {
			return name
		}
		if strings.HasPrefix(word, lower[:1]) || max(len(word)-len(name), len(name)-len(word)) <= 1 {
			candidates = append(candidates, name)
		}
	}
	return Nearest(word, candidates, asField)
}

// Hint words a suggestion so that it can follow a fault. It is empty without one.
func Hint(nearest string) string {
	if nearest == "" {
		return ""
	}
	return fmt.Sprintf(" (did you mean %s?)", nearest)
}

var indexes = regexp.MustCompile(`\[[0-9]+]`)

// InField returns the Hint for the path of a JSON field that a value's type lacks, such as "triggers[0].templat".
func InField(value any, path string) string {
	if len(path) > longest {
		return ""
	}
	return Hint(nearestField(reflect.TypeOf(value), strings.Split(indexes.ReplaceAllString(path, ""), ".")))
}

func nearestField(t reflect.Type, path []string) string {
	switch t.Kind() {
	case reflect.Pointer, reflect.Slice:
		return nearestField(t.Elem(), path)
	case reflect.Map:
		// A key may have dots, so it can end anywhere.
		for end := 1; end < len(path); end++ {
			if nearest := nearestField(t.Elem(), path[end:]); nearest != "" {
				return nearest
			}
		}
	case reflect.Struct:
		if len(path) == 1 {
			return NearestField(path[0], t)
		}
		if inner, known := jsonshape.Fields(t)[path[0]]; known {
			return nearestField(inner, path[1:])
		}
	default:
	}
	return ""
}
