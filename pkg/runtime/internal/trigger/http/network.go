package http

import (
	"crypto/tls"
	"errors"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"time"

	"github.com/millrace-dev/millrace/pkg/internal/base/addresses"
)

const (
	connectTimeout   = 10 * time.Second
	idleTimeout      = 50 * time.Second
	maxIdle          = 256
	maxAnswerHeaders = 256 << 10
	// A request that fits goes out in one write.
	writeBuffer = 16 << 10
)

var errRestricted = errors.New("link-local and cloud metadata addresses are refused")

// network says where requests may go, and by which way.
type network struct {
	guard func(netip.Addr) error
	proxy func(*http.Request) (*url.URL, error)
}

func (n network) transport(config *tls.Config) *http.Transport {
	return &http.Transport{
		Proxy:                  n.route,
		DialContext:            (&net.Dialer{Timeout: connectTimeout, Control: addresses.Control(n.check)}).DialContext,
		TLSClientConfig:        config,
		TLSHandshakeTimeout:    connectTimeout,
		ForceAttemptHTTP2:      true,
		HTTP2:                  &http.HTTP2Config{SendPingTimeout: idleTimeout / 2},
		DisableCompression:     true,
		MaxIdleConns:           maxIdle,
		MaxIdleConnsPerHost:    maxIdle,
		IdleConnTimeout:        idleTimeout,
		MaxResponseHeaderBytes: maxAnswerHeaders,
		WriteBufferSize:        writeBuffer,
	}
}

// check is guard, with an error that names no setting, since none lets a trigger reach such an address.
func (n network) check(address netip.Addr) error {
	if n.guard(address) != nil {
		return errRestricted
	}
	return nil
}

// route returns the proxy for a request. It refuses a restricted address, which the proxy would dial unchecked.
func (n network) route(request *http.Request) (*url.URL, error) {
	proxy, err := n.proxy(request)
	if proxy != nil {
		if address, err := netip.ParseAddr(request.URL.Hostname()); err == nil && n.guard(address) != nil {
			return nil, errRestricted
		}
	}
	return proxy, err
}
