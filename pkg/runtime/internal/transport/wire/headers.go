// Package wire is the HTTP of the event path, and the only package that knows fasthttp.
package wire

import (
	"iter"

	"golang.org/x/net/http/httpguts"
)

// MaxHeaderSize bounds the headers of a request or response.
const MaxHeaderSize = 32 << 10

// Header is one header line. Name is in lower case.
type Header struct{ Name, Value string }

// IsValid reports whether the header can be sent as it is.
func (h Header) IsValid() bool {
	return httpguts.ValidHeaderFieldName(h.Name) && httpguts.ValidHeaderFieldValue(h.Value)
}

// Headers keeps header lines in order.
type Headers []Header

// Get returns the first value of a header, or "".
func (h Headers) Get(name string) string {
	for i := range h {
		if h[i].Name == name {
			return h[i].Value
		}
	}
	return ""
}

// copyHeaders takes headers out of fasthttp's reused buffers, with one allocation for all their text.
func copyHeaders(all iter.Seq2[[]byte, []byte], scratch *headerScratch) Headers {
	text, ends := scratch.text[:0], scratch.ends[:0]
	for name, value := range all {
		for _, c := range name {
			if 'A' <= c && c <= 'Z' {
				c += 'a' - 'A'
			}
			text = append(text, c)
		}
		ends = append(ends, len(text), len(text)+len(value))
		text = append(text, value...)
	}
	scratch.text, scratch.ends = text, ends

	joined, start := string(text), 0
	headers := make(Headers, len(ends)/2)
	for i := range headers {
		nameEnd, valueEnd := ends[2*i], ends[2*i+1]
		headers[i] = Header{joined[start:nameEnd], joined[nameEnd:valueEnd]}
		start = valueEnd
	}
	return headers
}

type headerScratch struct {
	text []byte
	ends []int
}
