package http

import (
	"io"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/internal/base/addresses"
)

// This calls the hooks as plain functions. No socket is opened.
func TestTheGuardKnowsRestrictedAddresses(t *testing.T) {
	t.Parallel()
	n := direct(t).network
	beforeConnect := addresses.Control(n.check)
	require.ErrorIs(t, beforeConnect("tcp4", "169.254.0.1:80", nil), errRestricted)
	require.ErrorIs(t, beforeConnect("tcp6", "[fe80::1%eth0]:80", nil), errRestricted)
	require.NoError(t, beforeConnect("tcp4", "127.0.0.1:80", nil))

	n.proxy = http.ProxyURL(&url.URL{Host: "proxy"})
	_, err := n.route(&http.Request{URL: &url.URL{Host: "169.254.0.1"}})
	require.ErrorIs(t, err, errRestricted)
}

func TestAnAddressThatTheGuardRefusesIsNotReached(t *testing.T) {
	t.Parallel()
	address, requests := record(t)
	a := direct(t)
	a.network.guard = func(netip.Addr) error { return addresses.ErrRestricted }
	require.ErrorIs(t, a.Run(t.Context(), attempt(spec{URL: address})), errRestricted)
	assert.Empty(t, requests)
}

func TestARequestGoesThroughTheProxy(t *testing.T) {
	t.Parallel()
	proxy, proxied := record(t)
	address, _ := record(t)
	a := direct(t)
	a.network.proxy = func(*http.Request) (*url.URL, error) { return url.Parse(proxy) }
	require.NoError(t, a.Run(t.Context(), attempt(spec{URL: address + "/orders"})))
	require.Len(t, proxied, 1)
	assert.Equal(t, address+"/orders", (<-proxied).RequestURI)
}

// The server takes each request in one read and does not parse it, so that nearly all of the work is the client's.
func BenchmarkOneKiBFrom64Callers(b *testing.B) {
	listener, err := (&net.ListenConfig{}).Listen(b.Context(), "tcp", "127.0.0.1:0")
	require.NoError(b, err)
	defer listener.Close()
	go func() {
		for conn, err := listener.Accept(); err == nil; conn, err = listener.Accept() {
			go func() {
				defer conn.Close()
				request := make([]byte, writeBuffer)
				for _, err := conn.Read(request); err == nil; _, err = conn.Read(request) {
					_, _ = io.WriteString(conn, "HTTP/1.1 204 No Content\r\n\r\n")
				}
			}()
		}
	}()
	a, try := direct(b), attempt(spec{URL: "http://" + listener.Addr().String(), Headers: map[string]string{"Content-Type": "application/json"}})
	try.Payload = make([]byte, 1024)
	b.ReportAllocs()
	b.SetParallelism(max(1, 64/runtime.GOMAXPROCS(0)))
	b.RunParallel(func(pb *testing.PB) {
		for pb.Next() {
			if err := a.Run(b.Context(), try); err != nil {
				b.Error(err)
			}
		}
	})
}
