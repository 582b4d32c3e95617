// Package bom removes the byte-order mark that some editors put before UTF-8 text, and that parsers refuse.
// Use it only on text that is about to be parsed, never on a value that is passed on, such as a password.
package bom

// Mark is the byte-order mark.
const Mark = "\ufeff"

// Trim returns text without a leading Mark. It does not copy.
func Trim[T string | []byte](text T) T {
	if len(text) >= len(Mark) && string(text[:len(Mark)]) == Mark {
		return text[len(Mark):]
	}
	return text
}
