package remote

import (
	"context"
	"crypto/x509"
	"errors"
	"fmt"
	"io"
	"net"
	"net/url"
	"os"
	"regexp"
	"syscall"
)

// ErrTimeout stands for every deadline, since it is chance which of them passes first.
var ErrTimeout = errors.New("no answer in time")

var (
	errHungUp = errors.New("the server closed the connection")
	// Libraries quote what they could not parse, and HTTP/2 numbers its streams.
	particulars = regexp.MustCompile(`:? ?"(\\.|[^"\\])*"| (stream ID |LastStreamID=)\d+[;,]`)
)

// Cause words the failure of a connection for status: without URLs, ports, times or what the server sent,
// and so the same for each attempt.
func Cause(err error) error {
	if request, is := errors.AsType[*url.Error](err); is {
		err = request.Err
	}
	if lookup, is := errors.AsType[*net.DNSError](err); is {
		if lookup.IsNotFound {
			return fmt.Errorf("no such host: %s", lookup.Name)
		}
		return fmt.Errorf("DNS failed to look up %s", lookup.Name)
	}
	if invalid, is := errors.AsType[x509.CertificateInvalidError](err); is && invalid.Reason == x509.Expired {
		return errors.New("the server's certificate has expired or is not yet valid")
	}
	switch {
	case errors.Is(err, context.Canceled):
		return context.Canceled
	case errors.Is(err, context.DeadlineExceeded), errors.Is(err, os.ErrDeadlineExceeded), os.IsTimeout(err):
		return ErrTimeout
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF), errors.Is(err, syscall.ECONNRESET), errors.Is(err, syscall.EPIPE):
		return errHungUp
	}
	if socket, is := errors.AsType[*net.OpError](err); is {
		return socket.Err
	}
	return errors.New(particulars.ReplaceAllString(err.Error(), ""))
}
