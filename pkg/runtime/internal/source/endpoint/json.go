package endpoint

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/url"
	"strings"

	"github.com/tidwall/pretty"

	"github.com/millrace-dev/millrace/pkg/internal/base/bom"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/rawjson"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/wire"
)

// FormType is the content type of a form.
const FormType = "application/x-www-form-urlencoded"

// IsForm reports whether a body is a form. curl and browsers' libraries put a form's type on JSON too.
func IsForm(headers wire.Headers, body []byte) bool {
	mediaType, _, _ := strings.Cut(headers.Get("content-type"), ";")
	if !strings.EqualFold(strings.TrimSpace(mediaType), FormType) {
		return false
	}
	body = bytes.TrimSpace(bom.Trim(body))
	// JSON with a mistake in it must be refused, and not become the name of a field.
	isMeantAsJSON := len(body) == 0 || body[0] == '{' || body[0] == '[' && !bytes.Contains(body, []byte("="))
	return !isMeantAsJSON && !rawjson.Valid(body)
}

// JSON checks a body, and returns it as UTF-8 without white space. It works in place. An empty body is {}.
func JSON(headers wire.Headers, body []byte) ([]byte, error) {
	body, err := wire.Text(headers, body)
	if err != nil {
		return nil, err
	}
	if len(bytes.TrimSpace(body)) == 0 {
		return []byte("{}"), nil
	}
	if !rawjson.Valid(body) {
		// The standard library says what is wrong.
		return nil, fmt.Errorf("the body is not JSON: %w", json.Unmarshal(body, new(json.RawMessage)))
	}
	return pretty.UglyInPlace(body), nil
}

// Form returns a form or a query as a JSON object of lists. The charset applies to the bytes that its escapes stand for.
func Form(headers wire.Headers, encoded string) ([]byte, error) {
	charset, err := wire.CharsetOf(headers)
	if err != nil {
		return nil, err
	}
	values, err := url.ParseQuery(encoded)
	if err != nil {
		return nil, fmt.Errorf("the form or query is malformed: %w", err)
	}
	fields := make(url.Values, len(values))
	for name, list := range values {
		for i := range list {
			if list[i], err = charset.String(list[i]); err != nil {
				return nil, fmt.Errorf("the field %.60q: %w", name, err)
			}
		}
		if name, err = charset.String(name); err != nil {
			return nil, fmt.Errorf("the name of a field: %w", err)
		}
		fields[name] = list
	}
	return json.Marshal(fields)
}
