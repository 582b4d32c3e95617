package endpoint

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/envelope"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/wire"
)

const masked = "*** Masked Auth Secret ***"

// layout is the text of a payload before its headers and after its body.
type layout struct{ opening, closing string }

func newLayout(headersKey string, metadata map[string]string) layout {
	l := layout{opening: `{"` + headersKey + `":{`, closing: "}"}
	if len(metadata) > 0 {
		encoded, _ := json.Marshal(metadata) // It cannot fail for strings.
		l.closing = `,"metadata":` + string(encoded) + "}"
	}
	return l
}

// appendPayload appends an event's payload to buffer. It reorders headers.
func (l layout) appendPayload(buffer []byte, headers wire.Headers, body []byte) []byte {
	headers = slices.DeleteFunc(headers, isLeftOut)
	slices.SortStableFunc(headers, func(a, b wire.Header) int { return strings.Compare(a.Name, b.Name) })

	buffer = append(buffer, l.opening...)
	for i, header := range headers {
		if i == 0 || header.Name != headers[i-1].Name {
			buffer = append(appendCanonical(buffer, header.Name), ":["...)
		}
		switch header.Name {
		case "authorization", "proxy-authorization", "x-gitlab-token":
			header.Value = masked
		}
		buffer = envelope.AppendString(buffer, header.Value)
		switch {
		case i == len(headers)-1:
			buffer = append(buffer, ']')
		case header.Name == headers[i+1].Name:
			buffer = append(buffer, ',')
		default:
			buffer = append(buffer, "],"...)
		}
	}
	return append(append(append(buffer, `},"body":`...), body...), l.closing...)
}

// isLeftOut is true of the headers that describe the connection, and of cookies: a browser adds those of every
// application on the host, whoever the request is for.
func isLeftOut(h wire.Header) bool {
	return h.Name == "host" || h.Name == "transfer-encoding" || h.Name == "cookie"
}

// appendCanonical writes x-request-id as "X-Request-Id".
func appendCanonical(buffer []byte, name string) []byte {
	first := len(buffer) + 1
	buffer = envelope.AppendString(buffer, name)
	for i := first; i < len(buffer); i++ {
		if c := buffer[i]; 'a' <= c && c <= 'z' && (i == first || buffer[i-1] == '-') {
			buffer[i] -= 'a' - 'A'
		}
	}
	return buffer
}
