package slacktext

import (
	"regexp"
	"strings"
	"unicode"
)

// parsing is what Slack would have found in a text by itself, and so has to be written out once that is switched off.
type parsing int

const (
	parseNothing parsing = iota
	parseURLs
	parseURLsAndMentions
)

var (
	// parsable matches whatever Slack may take for an address, a mention or a channel.
	parsable = regexp.MustCompile(`[@#]|:/|[.。]\pL|(?i:mailto|tel):`)
	bareURL  = regexp.MustCompile("^https?://[^\\s<>|`]*[^\\s<>|`.,;:!?)*_~\"']")
	bareCall = regexp.MustCompile(`^@(here|channel|everyone)\b`)

	entities = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")
	brackets = strings.NewReplacer("<", "&lt;", ">", "&gt;")
	// inTarget keeps a text from ending the target of a link, or a part of a date.
	inTarget = strings.NewReplacer("|", "%7C", "^", "%5E")
	// sigils would make a mention of the link that they begin.
	sigils     = strings.NewReplacer("!", "%21", "@", "%40", "#", "%23")
	inMarkdown = strings.NewReplacer(`\`, `\\`, "[", `\[`, "]", `\]`, "(", `\(`, ")", `\)`, ".", `\.`)
)

// mayBeParsed reports whether Slack's automatic parsing could make a link or a mention of an event's text.
func (all spans) mayBeParsed() bool {
	var text strings.Builder
	for _, s := range all {
		if s.isAuthor {
			text.WriteByte(' ')
		} else {
			text.WriteString(s.text)
		}
	}
	return parsable.MatchString(text.String())
}

func (s span) escaped() string {
	switch {
	case s.isAuthor:
		return s.text
	case s.escapesEntities:
		return brackets.Replace(s.text)
	}
	return entities.Replace(s.text)
}

// markdown renders the text of a block of that type. The escaped dots keep an address from being linked.
func (all spans) markdown() string {
	var text strings.Builder
	for _, s := range all {
		if s.isAuthor {
			text.WriteString(s.text)
		} else {
			text.WriteString(inMarkdown.Replace(s.escaped()))
		}
	}
	return text.String()
}

// mrkdwn renders the text in Slack's own format, in which all links and mentions have the form <target|label>.
func (all spans) mrkdwn(parse parsing) string {
	w := mrkdwnWriter{whole: all.String(), parse: parse}
	for _, s := range all {
		if s.isAuthor {
			for range len(s.text) {
				w.authorByte()
			}
			continue
		}
		// The start of it may be the end of an address that the author has begun.
		inURL := min(max(w.urlEnd-w.read, 0), len(s.text))
		head, tail := s, s
		head.text, tail.text = s.text[:inURL], s.text[inURL:]
		w.eventText(head)
		w.eventText(tail)
	}
	return w.out.String()
}

// place is where a writer stands in relation to the author's <target|label>.
type place int

const (
	outside place = iota
	beforeTarget
	target
	label
)

type mrkdwnWriter struct {
	whole string
	parse parsing
	out   strings.Builder
	place place
	// read counts the bytes of whole that are done. urlEnd is where the last bare address or mention ends.
	read, urlEnd int
}

func (w *mrkdwnWriter) authorByte() {
	rest := w.whole[w.read:]
	c := rest[0]
	if w.place == outside && w.read >= w.urlEnd && w.parse != parseNothing && (c == 'h' || c == '@') {
		if found := bareURL.FindString(rest); found != "" {
			w.urlEnd = w.read + len(found)
			w.out.WriteByte('<')
		} else if found := bareCall.FindString(rest); found != "" && w.parse == parseURLsAndMentions && w.startsWord() {
			w.urlEnd, c = w.read+len(found), '!'
			w.out.WriteByte('<')
		}
	}
	switch {
	case c == '<':
		w.place = beforeTarget
	case c == '>' || c == ' ' && w.place == beforeTarget:
		w.place = outside
	case c == '|' && w.place != outside:
		w.place = label
	case w.place == beforeTarget:
		w.place = target
	}
	w.out.WriteByte(c)
	w.advance(1)
}

func (w *mrkdwnWriter) startsWord() bool {
	return w.read == 0 || strings.IndexByte(" \t\n(*_~", w.whole[w.read-1]) >= 0
}

func (w *mrkdwnWriter) eventText(s span) {
	if s.text == "" {
		return
	}
	text := s.escaped()
	if w.place == beforeTarget {
		text = strings.TrimLeftFunc(text, unicode.IsSpace)
		if text != "" {
			text, w.place = sigils.Replace(text[:1])+text[1:], target
		}
	}
	if w.place == target {
		text = inTarget.Replace(text)
	}
	w.out.WriteString(text)
	w.advance(len(s.text))
}

func (w *mrkdwnWriter) advance(bytes int) {
	w.read += bytes
	if w.read == w.urlEnd {
		w.out.WriteByte('>')
	}
}
