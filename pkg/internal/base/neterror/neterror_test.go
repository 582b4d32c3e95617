package neterror

import (
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestACauseLeavesOutWhatDiffersBetweenAttempts(t *testing.T) {
	local := &net.TCPAddr{Port: 40000}
	for want, err := range map[string]error{
		"connect: connection refused":      &net.OpError{Op: "dial", Source: local, Err: os.NewSyscallError("connect", syscall.ECONNREFUSED)},
		"no answer in time":                &net.OpError{Op: "read", Source: local, Err: syscall.ETIMEDOUT},
		"the server closed the connection": io.EOF,
		"DNS failed to look up shop":       &net.DNSError{Name: "shop", Server: "resolver:53", IsTimeout: true},
	} {
		assert.EqualError(t, Cause(fmt.Errorf("post http://user:secret@shop: %w", err)), want)
	}
}

func TestOtherErrorsAreLeftToTheCaller(t *testing.T) {
	for _, err := range []error{&net.OpError{Op: "remote error", Err: errors.New("what the server sent")}, &os.PathError{Err: syscall.ENOENT}} {
		require.NoError(t, Cause(err))
		assert.Empty(t, Untrusted(err, "ca.crt"))
	}
}

func TestAnUntrustedCertificateIsNotQuoted(t *testing.T) {
	presented := &x509.Certificate{DNSNames: []string{"canary"}}
	for want, cause := range map[string]error{
		"in the key ca.crt": x509.UnknownAuthorityError{Cert: presented},
		"another host name": x509.HostnameError{Certificate: presented, Host: "shop"},
		"has expired":       x509.CertificateInvalidError{Cert: presented, Reason: x509.Expired, Detail: "canary"},
	} {
		why := Untrusted(&tls.CertificateVerificationError{Err: cause}, "ca.crt")
		assert.Contains(t, why, want)
		assert.NotContains(t, why, "canary")
	}
}
