// Package condition reads a trigger's conditions: names of dependencies joined by &&, || and parentheses.
package condition

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

const maxText = 8 << 10

var token = regexp.MustCompile(`&&|\|\||[&|()]|[^&|()\s]+`)

// Condition says which events a trigger waits for. It is safe for concurrent use.
type Condition struct {
	root  term
	names []string
	joins bool
}

// term is a name, or needs all or any of its parts.
type term struct {
	name  string
	all   bool
	parts []term
}

// Parse reads conditions. An empty text stands for all the dependencies, joined by &&.
func Parse(text string, allDependencies []string) (*Condition, error) {
	if len(text) > maxText {
		return nil, fmt.Errorf("has %d bytes; the limit is %d", len(text), maxText)
	}
	p := parser{tokens: token.FindAllString(text, -1), known: allDependencies, Condition: &Condition{root: term{all: true}}}
	if len(p.tokens) == 0 {
		if len(allDependencies) == 0 {
			return nil, errors.New("there is no dependency to wait for")
		}
		for _, name := range allDependencies {
			p.root.parts = append(p.root.parts, p.use(name))
		}
		p.joins = len(p.names) > 1
		return p.Condition, nil
	}
	var err error
	if p.root, err = p.either(); err != nil {
		return nil, err
	}
	if len(p.tokens) > 0 {
		return nil, p.expected("&& or ||")
	}
	return p.Condition, nil
}

// Names returns the dependencies that it names, in order, each once. The list must not be changed.
func (c *Condition) Names() []string { return c.names }

// Joins reports whether it has an &&, so that events are held for each other.
func (c *Condition) Joins() bool { return c.joins }

// Holds reports whether it is true, given which dependencies have an event.
func (c *Condition) Holds(has func(name string) bool) bool { return c.root.holds(has) }

func (t term) holds(has func(string) bool) bool {
	if t.parts == nil {
		return has(t.name)
	}
	for _, part := range t.parts {
		if part.holds(has) != t.all {
			return !t.all
		}
	}
	return t.all
}

type parser struct {
	*Condition
	tokens, known []string
}

func (p *parser) either() (term, error) { return p.series("||", p.both) }
func (p *parser) both() (term, error)   { return p.series("&&", p.operand) }

func (p *parser) series(operator string, next func() (term, error)) (term, error) {
	series := term{all: operator == "&&"}
	for {
		part, err := next()
		series.parts = append(series.parts, part)
		if err != nil || !p.take(operator) {
			return series, err
		}
		p.joins = p.joins || series.all
	}
}

func (p *parser) operand() (term, error) {
	if p.take("(") {
		inner, err := p.either()
		if err == nil && !p.take(")") {
			err = p.expected("&&, || or )")
		}
		return inner, err
	}
	if len(p.tokens) == 0 || strings.ContainsAny(p.tokens[0], "&|)") {
		return term{}, p.expected("the name of a dependency")
	}
	word := p.tokens[0]
	p.tokens = p.tokens[1:]
	if slices.Contains(p.known, word) {
		return p.use(word), nil
	}
	// Existing conditions may write a dash as an underscore, or the reverse.
	for _, name := range p.known {
		if strings.ReplaceAll(name, "-", "_") == strings.ReplaceAll(word, "-", "_") {
			return p.use(name), nil
		}
	}
	if strings.HasPrefix(word, "!") {
		return term{}, fmt.Errorf("has %q; there is no negation, only &&, || and parentheses", word)
	}
	return term{}, fmt.Errorf("names %q, which is not among the dependencies", word)
}

func (p *parser) use(name string) term {
	if !slices.Contains(p.names, name) {
		p.names = append(p.names, name)
	}
	return term{name: name}
}

func (p *parser) take(wanted string) bool {
	found := len(p.tokens) > 0 && p.tokens[0] == wanted
	if found {
		p.tokens = p.tokens[1:]
	}
	return found
}

func (p *parser) expected(what string) error {
	if len(p.tokens) == 0 {
		return fmt.Errorf("ends where it needs %s", what)
	}
	return fmt.Errorf("has %q where it needs %s", p.tokens[0], what)
}
