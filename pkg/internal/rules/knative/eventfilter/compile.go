package eventfilter

import (
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime"

	"github.com/millrace-dev/millrace/pkg/internal/base/check"
)

// The limits of one object's filter.
const (
	maxSize  = 64 << 10
	maxDepth = 32
	// maxTests counts the attributes that are compared, and the CESQL expressions.
	maxTests = 1000
	// maxTokens counts those of all its expressions. Each takes some 30 bytes in a dispatcher that namespaces may share.
	maxTokens = 8192
)

const dialects = "exact, prefix, suffix, all, any, not, cesql"

var attributeName = regexp.MustCompile(`^[a-z][a-z0-9]*$`)

// Check records what is wrong with spec.filter.attributes and spec.filters. Either may be empty.
func Check(spec check.At, attributes map[string]string, filters []runtime.RawExtension) {
	compile(spec, attributes, filters)
}

// Compile returns the filter that spec.filters make, or else spec.filter.attributes. With an error, which is a
// *check.Refusal, it returns one that never matches.
func Compile(attributes map[string]string, filters []runtime.RawExtension) (*Filter, error) {
	var findings check.Findings
	filter := compile(findings.At("spec"), attributes, filters)
	if err := findings.Err(); err != nil {
		return new(group(anyOf, nil)), err
	}
	return &filter, nil
}

// compiler counts what one filter has taken of its limits.
type compiler struct{ tests, tokens int }

func compile(spec check.At, attributes map[string]string, filters []runtime.RawExtension) Filter {
	if len(filters) == 0 {
		return compileAttributes(spec.Field("filter").Field("attributes"), attributes)
	}
	if len(attributes) > 0 {
		spec.Field("filter").Warn("is ignored, since filters is set; move its attributes to an exact entry of filters, or remove it")
	}
	at, size := spec.Field("filters"), 0
	for _, raw := range filters {
		size += len(raw.Raw)
	}
	if !at.Within(size, maxSize, "bytes") {
		return Filter{}
	}
	entries := make([]any, len(filters))
	for i, raw := range filters {
		_ = json.Unmarshal(raw.Raw, &entries[i]) // What cannot be read stays nil, which is refused as no object.
	}
	var c compiler
	filter := c.list(at, allOf, entries, 0)
	at.Within(c.tests, maxTests, "comparisons")
	return filter
}

func compileAttributes(at check.At, attributes map[string]string) Filter {
	size := 0
	for name, value := range attributes {
		size += len(name) + len(value)
	}
	if !at.Within(len(attributes), maxTests, "attributes") || !at.Within(size, maxSize, "bytes") {
		return Filter{}
	}
	var parts []Filter
	for _, name := range slices.Sorted(maps.Keys(attributes)) {
		dialect := exact
		if attributes[name] == "" {
			dialect = prefix
		}
		parts = append(parts, comparison(at.Field(name), dialect, name, attributes[name]))
	}
	return group(allOf, parts)
}

func comparison(at check.At, dialect dialect, name, value string) Filter {
	if !attributeName.MatchString(name) {
		at.Invalid("is no attribute's name; use the letters a-z and digits, and begin with a letter")
	}
	if name == schemaURL {
		name = dataSchema
	}
	return Filter{test: test{dialect, name, value}}
}

func (c *compiler) list(at check.At, dialect dialect, content any, depth int) Filter {
	entries, isList := content.([]any)
	if !isList {
		at.Invalid("must be a list of filters")
	}
	parts := make([]Filter, len(entries))
	for i, entry := range entries {
		parts[i] = c.entry(at.Index(i), entry, depth+1)
	}
	return group(dialect, parts)
}

func (c *compiler) entry(at check.At, content any, depth int) Filter {
	if depth > maxDepth {
		at.Invalid("is nested more than %d deep", maxDepth)
		return Filter{}
	}
	name, content := dialectOf(at, content)
	at = at.Field(name)
	switch name {
	case "exact":
		return c.comparisons(at, exact, content)
	case "prefix":
		return c.comparisons(at, prefix, content)
	case "suffix":
		return c.comparisons(at, suffix, content)
	case "all":
		return c.list(at, allOf, content, depth)
	case "any":
		return c.list(at, anyOf, content, depth)
	case "not":
		return Filter{test: test{dialect: not}, parts: []Filter{c.entry(at, content, depth+1)}}
	case "cesql":
		c.tests++
		text, isText := content.(string)
		if !isText {
			at.Invalid("must be a string; put the expression in quotes")
			return Filter{}
		}
		return Filter{test: test{dialect: sql}, expression: c.expression(at, text)}
	}
	return Filter{}
}

// dialectOf returns the one dialect that an entry sets, or "". An entry that asks nothing is refused: it is what a
// template makes of a missing value, and would let every event through.
func dialectOf(at check.At, entry any) (name string, content any) {
	fields, isObject := entry.(map[string]any)
	if !isObject {
		at.Invalid("must be an object with one of %s", dialects)
		return "", nil
	}
	var set []string
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		if !slices.Contains(strings.Split(dialects, ", "), name) {
			at.Field(name).Invalid("is no dialect; use one of %s", dialects)
			return "", nil
		}
		if !isEmpty(fields[name]) {
			set = append(set, name)
		}
	}
	switch len(set) {
	case 0:
		at.Invalid("is empty; give it one of %s with some content, or remove it", dialects)
	case 1:
		return set[0], fields[set[0]]
	default:
		at.Invalid("sets %s; give each an entry of its own", strings.Join(set, " and "))
	}
	return "", nil
}

func isEmpty(content any) bool {
	switch content := content.(type) {
	case map[string]any:
		return len(content) == 0
	case []any:
		return len(content) == 0
	}
	return content == nil || content == ""
}

func (c *compiler) comparisons(at check.At, dialect dialect, content any) Filter {
	values, isObject := content.(map[string]any)
	if !isObject {
		at.Invalid("must be a map from attributes to text")
	}
	c.tests += len(values)
	var parts []Filter
	for _, name := range slices.Sorted(maps.Keys(values)) {
		value, isText := values[name].(string)
		if isEmpty(values[name]) {
			at.Field(name).Invalid("is empty; give it a value, or use cesql: EXISTS %.60s", name)
		} else if !isText {
			at.Field(name).Invalid("must be a string; put the value in quotes")
		}
		parts = append(parts, comparison(at.Field(name), dialect, name, value))
	}
	return group(allOf, parts)
}
