package wire

import (
	"bytes"
	"errors"
	"fmt"
	"mime"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/ianaindex"

	"github.com/millrace-dev/millrace/pkg/internal/base/bom"
)

// Charset is the character encoding of a body. Its zero value is UTF-8.
type Charset struct {
	name     string
	encoding encoding.Encoding
}

// CharsetOf returns the charset that the Content-Type names, or else UTF-8.
func CharsetOf(headers Headers) (Charset, error) {
	contentType := headers.Get("content-type")
	_, parameters, _ := strings.Cut(contentType, ";")
	// Parsing allocates, and these two are what nearly everyone sends.
	if parameters == "" || strings.EqualFold(strings.TrimSpace(parameters), "charset=utf-8") {
		return Charset{}, nil
	}
	_, parsed, _ := mime.ParseMediaType(contentType) // A malformed type names no charset.
	name := parsed["charset"]
	if name == "" || strings.EqualFold(name, "utf-8") || strings.EqualFold(name, "utf8") {
		return Charset{}, nil
	}
	named, err := ianaindex.IANA.Encoding(name)
	if err != nil || named == nil {
		return Charset{}, fmt.Errorf("the charset %.60q in Content-Type %w; send UTF-8, or use an IANA name such as ISO-8859-1", name, ErrUnsupported)
	}
	return Charset{name, named}, nil
}

// Bytes converts text to UTF-8. It refuses bytes that the charset does not have, which would otherwise become U+FFFD.
func (c Charset) Bytes(text []byte) ([]byte, error) {
	if c.encoding == nil {
		if !utf8.Valid(text) {
			return nil, errors.New(`the text is not UTF-8; name its charset in Content-Type, as in "; charset=ISO-8859-1"`)
		}
		return text, nil
	}
	converted, err := c.encoding.NewDecoder().Bytes(text)
	if err != nil || bytes.Contains(converted, []byte("\ufffd")) {
		return nil, fmt.Errorf("the text is not %s; correct the charset in Content-Type", c.name)
	}
	return converted, nil
}

// String is Bytes for a string.
func (c Charset) String(text string) (string, error) {
	if c.encoding == nil && utf8.ValidString(text) {
		return text, nil
	}
	converted, err := c.Bytes([]byte(text))
	return string(converted), err
}

// Text returns a body as UTF-8, without a byte-order mark.
func Text(headers Headers, body []byte) ([]byte, error) {
	charset, err := CharsetOf(headers)
	if err != nil {
		return nil, err
	}
	text, err := charset.Bytes(body)
	return bom.Trim(text), err
}
