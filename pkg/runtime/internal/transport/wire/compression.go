package wire

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"github.com/valyala/fasthttp"
)

// ErrUnsupported is an encoding or a charset that cannot be read.
var ErrUnsupported = errors.New("is not supported")

const codings = "gzip, deflate, br, zstd"

// decompressing bounds the bodies that are being expanded, since their size is not known until that is done.
var decompressing = make(chan struct{}, 2)

// Decompress undoes the Content-Encoding of a body. The result may take limit bytes, and reserve is asked for what it has grown by.
func Decompress(headers Headers, body []byte, limit int, reserve func(size int) bool) ([]byte, error) {
	var applied []string
	for _, header := range headers {
		if header.Name == "content-encoding" && header.Value != "" && !strings.EqualFold(header.Value, "identity") {
			applied = append(applied, header.Value)
		}
	}
	if len(applied) == 0 || len(body) == 0 {
		return body, nil
	}
	coding := strings.Join(applied, ", ")
	var message fasthttp.Request
	message.Header.SetContentEncoding(coding)
	message.SetBodyRaw(body)
	decompressing <- struct{}{}
	plain, err := message.BodyUncompressedWithLimit(limit)
	<-decompressing
	switch {
	case errors.Is(err, fasthttp.ErrContentEncodingUnsupported):
		return nil, fmt.Errorf("the Content-Encoding %.60q %w; use one of %s, or leave the header out", coding, ErrUnsupported, codings)
	case errors.Is(err, fasthttp.ErrBodyTooLarge):
		return nil, ErrTooLarge
	case err != nil:
		return nil, fmt.Errorf("the body is not %s, as its Content-Encoding says: %w", coding, err)
	case !reserve(max(len(plain)-len(body), 0)):
		return nil, ErrNoRoom
	}
	return bytes.Clone(plain), nil // Without the spare capacity, which is not charged.
}
