// Package terminal makes text fit to be shown.
package terminal

import (
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"
)

// Printable keeps other people's text on one line, and from driving a terminal: what is not graphic is shown as an escape.
func Printable(text string) string { return escape(text, unicode.IsGraphic) }

// PrintableLines is Printable for text whose line breaks and tabs are its layout.
func PrintableLines(text string) string {
	return escape(text, func(r rune) bool { return unicode.IsGraphic(r) || r == '\n' || r == '\t' })
}

// Line writes one formatted line, as Printable has it.
func Line(to io.Writer, format string, args ...any) {
	fmt.Fprintln(to, Printable(fmt.Sprintf(format, args...)))
}

// Count words a number of things, such as "1 event" or "2 events".
func Count(count int, noun string) string {
	if count == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", count, noun)
}

func escape(text string, keep func(rune) bool) string {
	var shown strings.Builder
	for _, r := range text {
		if keep(r) {
			shown.WriteRune(r)
		} else {
			shown.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	return shown.String()
}
