package rabbitmq

import (
	"crypto/sha256"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"net"
	"net/http"
	"time"

	"k8s.io/utils/lru"

	"github.com/millrace-dev/millrace/pkg/internal/base/addresses"
	"github.com/millrace-dev/millrace/pkg/internal/base/neterror"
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

var refuseRestricted = addresses.Control(addresses.Guard{}.Check)

// causeOf words a failure without what net/http would quote of a stranger's answer, and
// without local ports, which would change the status at each try.
func causeOf(err error) string {
	if why := neterror.Untrusted(err, caKey); why != "" {
		return why
	}
	switch cause := neterror.Cause(err); {
	case errors.Is(err, addresses.ErrRestricted):
		return "link-local and cloud metadata addresses are refused"
	case errors.Is(cause, neterror.ErrTimeout):
		return fmt.Sprintf("no answer within %s", requestTimeout)
	case cause != nil && !errors.Is(cause, neterror.ErrClosed):
		return cause.Error()
	}
	return "no valid HTTP answer; check the scheme, and that the port is the management API's"
}
