package bus

import (
	"cmp"
	"context"
	"crypto/x509"
	"errors"
	"net"
	"net/url"
	"os"
	"syscall"

	"github.com/nats-io/nats.go/jetstream"
)

// Explain words an error for status.
func Explain(err error) string { return cmp.Or(RefusalOf(err), Cause(err)) }

// RefusalOf returns the server's own words, or "" if err is not its answer.
func RefusalOf(err error) string {
	if refusal, ok := errors.AsType[*jetstream.APIError](err); ok {
		return refusal.Description
	}
	return ""
}

// Cause words an error without the addresses and times that differ between attempts, and without a URL's password.
func Cause(err error) string {
	if lookup, ok := errors.AsType[*net.DNSError](err); ok {
		return "the name " + lookup.Name + " does not resolve"
	}
	if errno, ok := errors.AsType[syscall.Errno](err); ok && !errors.Is(err, os.ErrNotExist) {
		return errno.Error()
	}
	if invalid, ok := errors.AsType[x509.CertificateInvalidError](err); ok && invalid.Reason == x509.Expired {
		return "the server's certificate has expired or is not yet valid"
	}
	if _, ok := errors.AsType[*url.Error](err); ok {
		return "url does not parse"
	}
	if errors.Is(err, context.DeadlineExceeded) || errors.Is(err, os.ErrDeadlineExceeded) {
		return "no answer in time"
	}
	if network, ok := errors.AsType[*net.OpError](err); ok {
		return network.Err.Error()
	}
	return err.Error()
}
