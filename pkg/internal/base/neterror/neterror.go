// Package neterror words the failures of connections for status. The words leave out URLs, ports, times and whatever
// the server sent, so they are the same at each attempt and hold no secret.
package neterror

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"syscall"
)

var (
	// ErrTimeout stands for every deadline, since it is chance which of them passes first.
	ErrTimeout = errors.New("no answer in time")
	// ErrClosed stands for every way in which a server can hang up.
	ErrClosed = errors.New("the server closed the connection")

	errExpired = errors.New("the server's certificate has expired or is not yet valid")
)

// Cause words a failure of DNS, of the socket or of a deadline, and an expired certificate. It returns nil for any other
// error, which the caller words by its protocol.
func Cause(err error) error {
	lookup, isLookup := errors.AsType[*net.DNSError](err)
	invalid, isInvalid := errors.AsType[x509.CertificateInvalidError](err)
	network, isNetwork := errors.AsType[net.Error](err)
	socket, isSocket := errors.AsType[*net.OpError](err)
	errno, isErrno := errors.AsType[syscall.Errno](err)
	switch {
	case isLookup && lookup.IsNotFound:
		return fmt.Errorf("no such host: %s", lookup.Name)
	case isLookup:
		return fmt.Errorf("DNS failed to look up %s", lookup.Name)
	case isInvalid && invalid.Reason == x509.Expired:
		return errExpired
	case errors.Is(err, context.DeadlineExceeded), errors.Is(err, os.ErrDeadlineExceeded), isNetwork && network.Timeout():
		return ErrTimeout
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF), errors.Is(err, syscall.ECONNRESET), errors.Is(err, syscall.EPIPE):
		return ErrClosed
	case isErrno && isSocket:
		return socket.Err
	case isErrno && !errors.As(err, new(*os.PathError)):
		return errno
	}
	return nil
}

// Untrusted words why a server's certificate was refused, and quotes nothing of it. It returns "" for any other error.
// caKey is the key of a Secret in which the user can name an authority.
func Untrusted(err error, caKey string) string {
	switch {
	case !errors.As(err, new(*tls.CertificateVerificationError)):
		return ""
	case errors.As(err, new(x509.UnknownAuthorityError)):
		return "its certificate is signed by an unknown authority; put that authority's certificate in the key " + caKey
	case errors.As(err, new(x509.HostnameError)):
		return "its certificate is for another host name"
	}
	return "its certificate has expired or is otherwise invalid"
}
