// Package terminal makes text fit to be shown.
package terminal

import (
	"strconv"
	"strings"
	"unicode"
)

// Printable keeps other people's text on one line, and from driving a terminal: what is not graphic is shown as an escape.
func Printable(text string) string {
	var shown strings.Builder
	for _, r := range text {
		if unicode.IsGraphic(r) {
			shown.WriteRune(r)
		} else {
			shown.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	return shown.String()
}
