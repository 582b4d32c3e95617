package event

import (
	"fmt"
	"net/url"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// The HTTP binding says to percent-encode header values, but of the official SDKs only Python's newer API does. The
// others write and read them as they stand, in UTF-8 or in Latin-1. test/sdks measures this.

// fitsHeader reports whether every SDK reads a value rightly from a header that holds it as it stands.
func fitsHeader[T string | []byte](value T) bool {
	for i := range len(value) {
		c := value[i]
		if c > '%' && c <= '~' {
			continue
		}
		if c < ' ' || c > '~' || c == ' ' && (i == 0 || i == len(value)-1) {
			return false
		}
		if _, isEscape := escapeAt(value, i); isEscape {
			return false
		}
	}
	return true
}

// escapeAt returns the byte that a percent-escape at index i stands for.
func escapeAt[T string | []byte](value T, i int) (c byte, isEscape bool) {
	if value[i] != '%' || i+2 >= len(value) {
		return 0, false
	}
	escaped, err := strconv.ParseUint(string(value[i+1:i+3]), 16, 8)
	return byte(escaped), err == nil
}

func needsEscape(r rune) bool { return r <= ' ' || r > '~' || r == '"' || r == '%' }

// percentEncode writes a value as the binding says.
func percentEncode(value string) string {
	var encoded []byte
	for _, c := range []byte(value) {
		if needsEscape(rune(c)) {
			encoded = fmt.Appendf(encoded, "%%%02X", c)
		} else {
			encoded = append(encoded, c)
		}
	}
	return string(encoded)
}

// percentDecode decodes once. A % that starts no escape stays.
func percentDecode(header string) string {
	decoded := make([]byte, 0, len(header))
	for i := 0; i < len(header); i++ {
		c := header[i]
		if escaped, isEscape := escapeAt(header, i); isEscape {
			c, i = escaped, i+2
		}
		decoded = append(decoded, c)
	}
	return string(decoded)
}

// headerText reads a header's bytes as UTF-8, or else as Latin-1, which Node and Python write.
func headerText(header string) string {
	if utf8.ValidString(header) {
		return header
	}
	text, _ := charmap.ISO8859_1.NewDecoder().String(header) // Every byte is a character.
	return text
}

// mayBeEncoded reports whether a header is exactly what the binding makes of some value. A URL's own escapes are not that.
func mayBeEncoded(header string) bool {
	decoded := percentDecode(header)
	if !utf8.ValidString(decoded) || !strings.EqualFold(percentEncode(decoded), header) {
		return false
	}
	parsed, err := url.Parse(header)
	return err != nil || parsed.Host == "" || isEscapedURI(decoded)
}

// isEscapedURI reports whether a text has no character that a URI must escape.
func isEscapedURI(text string) bool {
	_, err := url.PathUnescape(text)
	return err == nil && !strings.ContainsFunc(text, func(r rune) bool { return r != '%' && needsEscape(r) })
}

// likelyValue returns what one header stands for, judged without the event's others.
func likelyValue(name, header string) string {
	if decoded := percentDecode(header); mayBeEncoded(header) && (!holdsURI(name) || isEscapedURI(decoded)) {
		return decoded
	}
	return headerText(header)
}

func holdsURI(name string) bool {
	return name == "source" || name == "dataschema" || name == "schemaurl"
}
