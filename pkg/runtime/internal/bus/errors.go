package bus

import (
	"cmp"
	"errors"
	"net"
	"net/url"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/millrace-dev/millrace/pkg/internal/base/neterror"
)

// Explain words an error for status.
func Explain(err error) string { return cmp.Or(RefusalOf(err), Cause(err)) }

// RefusalOf returns the text of a JetStream server's refusal, or "" if err is none.
func RefusalOf(err error) string {
	if refusal, ok := errors.AsType[*jetstream.APIError](err); ok {
		return refusal.Description
	}
	return ""
}

// Cause words an error without the addresses and times that differ between attempts, and without a URL's password.
func Cause(err error) string {
	if cause := neterror.Cause(err); cause != nil {
		return cause.Error()
	}
	if _, ok := errors.AsType[*url.Error](err); ok {
		return "url does not parse"
	}
	if network, ok := errors.AsType[*net.OpError](err); ok {
		return network.Err.Error()
	}
	return err.Error()
}
