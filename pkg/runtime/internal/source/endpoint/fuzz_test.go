package endpoint

import (
	"bytes"
	"encoding/json"
	"net/http"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/require"
	"golang.org/x/net/http/httpguts"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/wire"
)

func FuzzAPayloadHoldsTheHeadersAndTheBodyAndNothingElse(f *testing.F) {
	f.Add("x-team", `"é"\`, []byte("\ufeff {\"a b\": [1.50, null]}\n"))
	f.Add("a", "b", []byte(`{"a":1},"metadata":{}`))
	f.Add("-a--b_c", "\t", []byte(`"\\" `))
	f.Fuzz(func(t *testing.T, name, value string, body []byte) {
		var compact bytes.Buffer
		text := bytes.TrimPrefix(body, []byte("\ufeff"))
		if len(bytes.TrimSpace(text)) == 0 {
			text = []byte("{}")
		}
		invalid := json.Compact(&compact, text)
		content, err := JSON(nil, bytes.Clone(body))
		require.Equal(t, invalid == nil && utf8.Valid(body), err == nil, "%v and %v", invalid, err)
		if err != nil || !httpguts.ValidHeaderFieldName(name) {
			return
		}
		name, value = "x"+strings.ToLower(name), strings.ToValidUTF8(value, "")
		headers := wire.Headers{{Name: name, Value: value}, {Name: "authorization", Value: "secret"}, {Name: name, Value: "second"}}
		if name == "x-gitlab-token" {
			return
		}
		var payload map[string]json.RawMessage
		require.NoError(t, json.Unmarshal(newLayout("header", nil).appendPayload(nil, headers, content), &payload))
		require.Len(t, payload, 2)
		require.Equal(t, compact.String(), string(payload["body"]))
		var got http.Header
		require.NoError(t, json.Unmarshal(payload["header"], &got))
		require.Equal(t, http.Header{http.CanonicalHeaderKey(name): {value, "second"}, "Authorization": {masked}}, got)
	})
}
