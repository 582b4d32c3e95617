package rabbitmq

import (
	"context"
	"crypto/sha256"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"syscall"
	"time"

	"k8s.io/utils/lru"

	"github.com/millrace-dev/millrace/pkg/internal/base/addresses"
)

// transports keeps a pool of connections for each set of trusted certificates. One that is evicted empties as its connections idle out.
type transports struct{ byCA *lru.Cache }

func newTransports() *transports { return &transports{lru.New(256)} }

func (t *transports) trusting(ca []byte) (http.RoundTripper, error) {
	key := sha256.Sum256(ca)
	cached, _ := t.byCA.Get(key)
	if transport, ok := cached.(*http.Transport); ok {
		return transport, nil
	}
	config := &tls.Config{MinVersion: tls.VersionTLS12}
	if len(ca) > 0 {
		var err error
		if config.RootCAs, err = x509.SystemCertPool(); err != nil {
			config.RootCAs = x509.NewCertPool()
		}
		if !config.RootCAs.AppendCertsFromPEM(ca) {
			return nil, errors.New("the key " + caKey + " holds no PEM certificate")
		}
	}
	// It has no proxy, behind which the guard would not see the address.
	transport := &http.Transport{
		DialContext:            (&net.Dialer{Timeout: requestTimeout, Control: refuseRestricted}).DialContext,
		TLSClientConfig:        config,
		TLSHandshakeTimeout:    requestTimeout,
		MaxIdleConnsPerHost:    8,
		IdleConnTimeout:        45 * time.Second,
		MaxResponseHeaderBytes: 64 << 10,
	}
	t.byCA.Add(key, transport)
	return transport, nil
}

// refuseRestricted sees an address after its name has been resolved.
func refuseRestricted(_, address string, _ syscall.RawConn) error {
	parsed, err := netip.ParseAddrPort(address)
	if err != nil {
		return err
	}
	return addresses.Guard{}.Check(parsed.Addr())
}

// causeOf words a failure without what net/http would quote of a stranger's answer, and
// without local ports, which would change the status at each try.
func causeOf(err error) string {
	if invalid, ok := errors.AsType[*tls.CertificateVerificationError](err); ok {
		why := "it has expired or is otherwise invalid"
		if _, unknown := errors.AsType[x509.UnknownAuthorityError](invalid.Err); unknown {
			why = "it is signed by an unknown authority; put that authority's certificate in the key " + caKey
		} else if _, misnamed := errors.AsType[x509.HostnameError](invalid.Err); misnamed {
			why = "it is for another host name"
		}
		return "its certificate is not trusted: " + why
	}
	if _, ok := errors.AsType[*net.DNSError](err); ok {
		return "its host name does not resolve"
	}
	if errno, ok := errors.AsType[syscall.Errno](err); ok {
		return errno.Error()
	}
	network, isNetwork := errors.AsType[net.Error](err)
	switch {
	case errors.Is(err, addresses.ErrRestricted):
		return "link-local and cloud metadata addresses are refused"
	case errors.Is(err, context.DeadlineExceeded) || isNetwork && network.Timeout():
		return fmt.Sprintf("no answer within %s", requestTimeout)
	}
	return "no valid HTTP answer; check the scheme, and that the port is the management API's"
}
