package filter

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/theory/jsonpath"

	"github.com/millrace-dev/millrace/pkg/internal/base/number"
)

var errNothingAtPath = errors.New("jsonpath: nothing is at the path")

// quotedOrDashed finds a name with a dash after its dots, and passes over quoted text.
var quotedOrDashed = regexp.MustCompile(`'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|\.\.?[\pL_][\pL\d_]*-[\pL\d_-]*`)

// parsePath reads a JSONPath. It also takes $.X-Team, which RFC 9535 would have as $['X-Team'].
func parsePath(path string) (*jsonpath.Path, error) {
	return jsonpath.Parse(quotedOrDashed.ReplaceAllStringFunc(path, func(found string) string {
		if name, descends := strings.CutPrefix(found, ".."); descends {
			return "..['" + name + "']"
		}
		if name, isName := strings.CutPrefix(found, "."); isName {
			return "['" + name + "']"
		}
		return found
	}))
}

// selectPath returns a value for a path that can name only one, and otherwise a list.
func selectPath(text, path string) (any, error) {
	document, err := fromJSON(text)
	if err != nil {
		return nil, fmt.Errorf("jsonpath: %w", err)
	}
	if isAmbiguous(text, path) {
		return nil, errors.New("jsonpath: the query cannot tell two long numbers apart; use filter or any over the payload")
	}
	value, err := query(document, path)
	if owner, asksLength := strings.CutSuffix(path, ".length"); asksLength && err != nil {
		measured, _ := query(document, owner) // If that fails too, the first error stands.
		if length, hasOne := lengthOf(measured); hasOne {
			return length, nil
		}
	}
	return value, err
}

// comparesPaths finds a comparison that has a path on both sides.
var comparesPaths = regexp.MustCompile(`[@$][^&|=<>]*[=<>]+\s*(value\(\s*)?[@$]`)

// isAmbiguous reports whether a path may take one number for another, since the library compares them as floats.
func isAmbiguous(document, path string) bool {
	return strings.ContainsAny(path, "=<>") && (number.Confusable([]byte(strings.ReplaceAll(path, "'", `"`)), []byte(document)) ||
		comparesPaths.MatchString(path) && number.Confusable([]byte(document), []byte(document)))
}

func query(document any, path string) (any, error) {
	parsed, err := parsePath(path)
	if err != nil {
		return nil, err
	}
	found := []any(parsed.Select(document))
	switch {
	case parsed.Query().Singular() == nil:
		return found, nil
	case len(found) == 0:
		return nil, errNothingAtPath
	}
	return found[0], nil
}

func lengthOf(value any) (length int, hasOne bool) {
	switch value := value.(type) {
	case []any:
		return len(value), true
	case map[string]any:
		return len(value), true
	case string:
		return len(value), true
	}
	return 0, false
}
