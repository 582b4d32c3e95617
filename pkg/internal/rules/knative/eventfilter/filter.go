// Package eventfilter compiles the filters of Triggers and ApiServerSources, and matches them against the attributes of events.
package eventfilter

import (
	"slices"
	"strings"
)

// Attributes is the context attributes of one event, extensions included. Every value is text, as a header carries it,
// so that a filter gives the same result in every content mode.
type Attributes interface {
	// Lookup returns the value of an attribute, and whether the event has it.
	Lookup(name string) (value string, isSet bool)
	// AttributeName returns the name of the attribute at an index, and "" past the last.
	AttributeName(index int) string
}

// List is Attributes for an event that is in no other form.
type List []struct{ Name, Value string }

// Lookup implements Attributes.
func (l List) Lookup(name string) (string, bool) {
	for _, attribute := range l {
		if attribute.Name == name {
			return attribute.Value, true
		}
	}
	return "", false
}

// AttributeName implements Attributes.
func (l List) AttributeName(index int) string {
	if index < len(l) {
		return l[index].Name
	}
	return ""
}

// The attributes that have a second name, or a second reading.
const (
	dataSchema, schemaURL  = "dataschema", "schemaurl"
	contentType, mediaType = "datacontenttype", "datamediatype"
)

// textOf returns what the dialects other than CESQL compare. They take an empty attribute for a missing one.
func textOf(e Attributes, name string) string {
	if name == mediaType {
		full, _ := e.Lookup(contentType)
		text, _, _ := strings.Cut(full, ";")
		return strings.TrimSpace(text)
	}
	text, _ := e.Lookup(name)
	if text == "" && name == dataSchema {
		text, _ = e.Lookup(schemaURL) // CloudEvents 0.3 calls it so.
	}
	return text
}

type dialect uint8

const (
	allOf dialect = iota
	anyOf
	not
	exact
	prefix
	suffix
	sql
)

// test compares one attribute. An empty prefix stands for any value.
type test struct {
	dialect     dialect
	name, value string
}

// Filter is a compiled filter. It is immutable, and its zero value matches every event.
type Filter struct {
	test

	parts      []Filter
	expression *expression
}

// MatchesAll reports whether nothing was asked of an event, so that a caller need not read its attributes.
func (f *Filter) MatchesAll() bool { return f.dialect == allOf && len(f.parts) == 0 }

// Matches reports whether an event passes. It allocates only for CESQL.
func (f *Filter) Matches(e Attributes) bool {
	switch f.dialect {
	case exact:
		return textOf(e, f.name) == f.value
	case prefix:
		text := textOf(e, f.name)
		return text != "" && strings.HasPrefix(text, f.value)
	case suffix:
		return strings.HasSuffix(textOf(e, f.name), f.value)
	case sql:
		return f.expression.matches(e)
	case not:
		return !f.parts[0].Matches(e)
	}
	decisive := f.dialect == anyOf
	for i := range f.parts {
		if f.parts[i].Matches(e) == decisive {
			return decisive
		}
	}
	return !decisive
}

// group joins filters with allOf or anyOf.
func group(dialect dialect, parts []Filter) Filter {
	if len(parts) == 1 {
		return parts[0]
	}
	return Filter{test: test{dialect: dialect}, parts: slices.Clip(parts)}
}
