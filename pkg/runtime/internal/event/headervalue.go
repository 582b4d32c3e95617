package event

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
)

// encodeHeaderValue percent-encodes as the HTTP binding says, with one exception: a value that needs
// it only for its inner spaces is left alone. Every reader gets that right, also one that never decodes.
func encodeHeaderValue(value string) string {
	plain := func(r rune) bool { return ' ' < r && r <= '~' && r != '"' && r != '%' }
	if strings.TrimSpace(value) == value && !strings.ContainsFunc(value, func(r rune) bool { return r != ' ' && !plain(r) }) {
		return value
	}
	var encoded []byte
	for _, c := range []byte(value) {
		if plain(rune(c)) {
			encoded = append(encoded, c)
		} else {
			encoded = fmt.Appendf(encoded, "%%%02X", c)
		}
	}
	return string(encoded)
}

// decodeHeaderValue unquotes a value and decodes it once. A % that starts no escape stays, since many senders never encode.
func decodeHeaderValue(value string) (string, error) {
	value = unquote(value)
	if strings.Contains(value, "%") {
		decoded := make([]byte, 0, len(value))
		for i := 0; i < len(value); i++ {
			c := value[i]
			if c == '%' && i+2 < len(value) {
				if escaped, err := strconv.ParseUint(value[i+1:i+3], 16, 8); err == nil {
					c, i = byte(escaped), i+2
				}
			}
			decoded = append(decoded, c)
		}
		value = string(decoded)
	}
	if !utf8.ValidString(value) {
		return "", errors.New("its value is not UTF-8")
	}
	return value, nil
}

// unquote undoes an HTTP quoted string. Anything else is returned as it is.
func unquote(value string) string {
	if len(value) < 2 || value[0] != '"' {
		return value
	}
	var text []byte
	for i := 1; i < len(value); i++ {
		if value[i] == '"' {
			if i == len(value)-1 {
				return string(text)
			}
			break
		}
		if value[i] == '\\' && i+1 < len(value) {
			i++
		}
		text = append(text, value[i])
	}
	return value
}
