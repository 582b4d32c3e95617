// Package slacktext keeps an event's text from becoming markup in a Slack message.
//
// What is safe depends on where the text ends up, which is known only when all parameters have been applied. So until
// then a Marker notes, inside the text, which parts the author wrote. Whatever has no such note is taken for an event's.
package slacktext

import (
	"crypto/rand"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// The first two of a Marker's origins. Each further one is an action of a template.
const (
	eventOrigin = iota
	authorOrigin
)

const originDigits = 7

// origin is where a piece of text comes from.
type origin struct {
	isAuthor bool
	// choices has the template's own strings that the action may print as they are.
	choices []string
	// escapesEntities and escapesJSON mean that the author has the action do that escaping.
	escapesEntities, escapesJSON bool
}

// Marker serves one trigger. Once its templates have been rewritten, it is safe for concurrent use.
type Marker struct {
	// mark is followed by the number of the origin of what comes next. An event cannot guess it.
	mark    string
	origins []origin
}

// NewMarker returns one with a new mark.
func NewMarker() *Marker {
	return &Marker{mark: rand.Text(), origins: []origin{eventOrigin: {}, authorOrigin: {isAuthor: true}}}
}

func (m *Marker) from(origin int) string { return fmt.Sprintf("%s%0*d", m.mark, originDigits, origin) }

// Author marks a text as the author's.
func (m *Marker) Author(text string) string {
	if text == "" {
		return ""
	}
	return m.from(authorOrigin) + text + m.from(eventOrigin)
}

// Plain returns a text without its marks.
func (m *Marker) Plain(marked string) string { return m.split(marked).String() }

// span is a piece of text with one origin, whose number it also has.
type span struct {
	origin

	number int
	text   string
}

type spans []span

// split cuts a text at its marks, and leaves out the empty pieces.
func (m *Marker) split(marked string) (all spans) {
	for i, text := range strings.Split(marked, m.mark) {
		number := eventOrigin
		if i > 0 && len(text) >= originDigits {
			number, _ = strconv.Atoi(text[:originDigits]) // Only from writes the mark.
			text = text[originDigits:]
		}
		if slices.Contains(m.origins[number].choices, text) {
			number = authorOrigin
		}
		if text != "" {
			all = append(all, span{m.origins[number], number, text})
		}
	}
	return all
}

func (all spans) String() string {
	var text strings.Builder
	for _, s := range all {
		text.WriteString(s.text)
	}
	return text.String()
}

func (all spans) hasEventText() bool {
	return slices.ContainsFunc(all, func(s span) bool { return !s.isAuthor })
}
