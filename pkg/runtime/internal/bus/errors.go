package bus

import (
	"errors"
	"net"
	"net/url"

	"github.com/millrace-dev/millrace/pkg/internal/base/neterror"
)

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
