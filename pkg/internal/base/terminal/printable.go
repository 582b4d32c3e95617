// Package terminal makes text fit to be shown.
package terminal

import (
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
