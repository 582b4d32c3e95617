package remote

import (
	"context"
	"errors"
	"net"
	"net/url"
	"regexp"

	"github.com/millrace-dev/millrace/pkg/internal/base/neterror"
)

// particulars matches what libraries quote of text that they could not parse, and the numbers of HTTP/2's streams.
var particulars = regexp.MustCompile(`:? ?"(\\.|[^"\\])*"| (stream ID |LastStreamID=)\d+[;,]`)

// Cause words the failure of a connection for status: without URLs, ports, times or what the server sent,
// and so the same for each attempt.
func Cause(err error) error {
	if request, is := errors.AsType[*url.Error](err); is {
		err = request.Err
	}
	if cause := neterror.Cause(err); cause != nil {
		return cause
	}
	if errors.Is(err, context.Canceled) {
		return context.Canceled
	}
	if socket, is := errors.AsType[*net.OpError](err); is {
		return socket.Err
	}
	return errors.New(particulars.ReplaceAllString(err.Error(), ""))
}
