package route

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"strings"

	"github.com/tidwall/gjson"
	"github.com/tidwall/pretty"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/wire"
)

// FormType is the content type of a form.
const FormType = "application/x-www-form-urlencoded"

// IsForm reports whether a request says that its body is a form.
func IsForm(headers wire.Headers) bool {
	mediaType, _, _ := strings.Cut(headers.Get("content-type"), ";")
	return strings.EqualFold(strings.TrimSpace(mediaType), FormType)
}

// JSON checks a body, and takes its byte-order mark and white space out in place.
func JSON(body []byte) ([]byte, error) {
	body = bytes.TrimPrefix(body, []byte("\ufeff"))
	if len(body) == 0 {
		return nil, errors.New("the body is empty; it must be JSON")
	}
	// gjson is several times as fast, but takes stack for each level of nesting, and does not say what is wrong.
	const shallow = 500
	if bytes.Count(body, []byte("["))+bytes.Count(body, []byte("{")) > shallow || !gjson.ValidBytes(body) {
		if err := json.Unmarshal(body, new(json.RawMessage)); err != nil {
			return nil, fmt.Errorf("the body is not JSON: %w", err)
		}
	}
	return pretty.UglyInPlace(body), nil
}

// Form returns a form or a query as a JSON object of lists.
func Form(encoded string) ([]byte, error) {
	values, err := url.ParseQuery(encoded)
	if err != nil {
		return nil, fmt.Errorf("the form or query is malformed: %w", err)
	}
	return json.Marshal(values)
}
