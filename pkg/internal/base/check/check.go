// Package check collects what is wrong with a spec, each finding with the path of its field.
package check

import (
	"fmt"
	"slices"
	"strings"
)

// maxFindings bounds each list. Nobody reads further.
const maxFindings = 100

// Finding is one fault or warning.
type Finding struct{ Field, Message string }

func (f Finding) String() string { return f.Field + ": " + f.Message }

// Texts words each finding, starting with its field.
func Texts(findings []Finding) (texts []string) {
	for _, f := range findings {
		texts = append(texts, f.String())
	}
	return texts
}

// Findings is the outcome of checking one spec. No finding quotes the content of a Secret.
type Findings struct {
	// Invalid and Unsupported keep a spec from being served. Warnings do not.
	Invalid, Unsupported, Warnings []Finding
}

// At returns the place of a top-level field, such as "spec".
func (f *Findings) At(path string) At { return At{f, path} }

// Err returns a *Refusal, or nil for a spec that can be served.
func (f *Findings) Err() error {
	if len(f.Invalid)+len(f.Unsupported) == 0 {
		return nil
	}
	return &Refusal{Unsupported: len(f.Unsupported) > 0, text: Join(Texts(slices.Concat(f.Unsupported, f.Invalid)))}
}

// Parse returns what parse makes of the spec at a path. That is of no use if there is an error, which is a *Refusal.
func Parse[Spec, Parsed any](path string, spec Spec, parse func(At, Spec) Parsed) (Parsed, error) {
	var findings Findings
	parsed := parse(findings.At(path), spec)
	return parsed, findings.Err()
}

// Add appends more findings.
func (f *Findings) Add(more *Findings) {
	f.Invalid = append(f.Invalid, more.Invalid...)
	f.Unsupported = append(f.Unsupported, more.Unsupported...)
	f.Warnings = append(f.Warnings, more.Warnings...)
}

// Split returns the findings about what is below a path, and the others.
func (f *Findings) Split(path string) (below, others *Findings) {
	part := func(isBelow bool) *Findings {
		keep := func(list []Finding) []Finding {
			return slices.DeleteFunc(slices.Clone(list), func(one Finding) bool { return strings.HasPrefix(one.Field, path) != isBelow })
		}
		return &Findings{keep(f.Invalid), keep(f.Unsupported), keep(f.Warnings)}
	}
	return part(true), part(false)
}

// Warning returns the warnings as one message.
func (f *Findings) Warning() string { return Join(Texts(f.Warnings)) }

// Join makes one message, short enough for a condition, of several.
func Join(messages []string) string {
	const shown = 8
	parts := slices.Clone(messages[:min(len(messages), shown)])
	if more := len(messages) - shown; more > 0 {
		parts = append(parts, fmt.Sprintf("and %d more", more))
	}
	return strings.Join(parts, "; ")
}

// Refusal is why a spec cannot be served.
type Refusal struct {
	// Unsupported means that it uses a part of the API that we lack.
	Unsupported bool
	text        string
}

func (r *Refusal) Error() string { return r.text }

// At is a place in a spec.
type At struct {
	findings *Findings
	path     string
}

// Field returns the place of a field, or of a map's key.
func (a At) Field(name string) At { return At{a.findings, a.path + "." + name} }

// Index returns the place of a list's item.
func (a At) Index(i int) At { return At{a.findings, fmt.Sprintf("%s[%d]", a.path, i)} }

func (a At) String() string { return a.path }

// Invalid records a fault. The message says what the value is and what it must be.
func (a At) Invalid(format string, args ...any) { a.record(&a.findings.Invalid, format, args) }

// Unsupported records the use of something that we lack. The message says what to do instead.
func (a At) Unsupported(format string, args ...any) {
	a.record(&a.findings.Unsupported, "not supported; "+format, args)
}

// Warn records what is served, but perhaps not as its author expects.
func (a At) Warn(format string, args ...any) { a.record(&a.findings.Warnings, format, args) }

func (a At) record(list *[]Finding, format string, args []any) {
	if len(*list) < maxFindings {
		*list = append(*list, Finding{fmt.Sprintf("%.200s", a.path), fmt.Sprintf("%.400s", fmt.Sprintf(format, args...))})
	}
}

// Require records a field that is missing. It returns isSet.
func (a At) Require(field string, isSet bool) bool {
	if !isSet {
		a.Field(field).Invalid("is required")
	}
	return isSet
}

// Within records a count of entries, bytes or the like that is past its limit. It reports whether the count fits.
func (a At) Within(count, limit int, unit string) bool {
	if count > limit {
		a.Invalid("has %d %s; the limit is %d", count, unit, limit)
	}
	return count <= limit
}

// OneOf records a value that is set and is not among the allowed ones.
func (a At) OneOf(value string, allowed ...string) {
	if value != "" && !slices.Contains(allowed, value) {
		a.Invalid("is %q; it must be one of %s", value, strings.Join(allowed, ", "))
	}
}

// Check records an error, if there is one.
func (a At) Check(err error) {
	if err != nil {
		a.Invalid("%v", err)
	}
}
