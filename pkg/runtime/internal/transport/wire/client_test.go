package wire

import (
	"bufio"
	"errors"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"net/url"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// scripted answers every request with the same bytes, and counts its connections.
func scripted(t *testing.T, answer string, closing bool) (*url.URL, *atomic.Int32) {
	t.Helper()
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	require.NoError(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	var connections atomic.Int32
	serve := func(conn net.Conn) {
		defer conn.Close()
		for reader := bufio.NewReader(conn); ; {
			request, err := http.ReadRequest(reader)
			if err != nil {
				return
			}
			_, _ = io.Copy(io.Discard, request.Body)
			if _, err := io.WriteString(conn, answer); err != nil || closing {
				return
			}
		}
	}
	go func() {
		for conn, err := listener.Accept(); err == nil; conn, err = listener.Accept() {
			connections.Add(1)
			go serve(conn)
		}
	}()
	return &url.URL{Scheme: "http", Host: listener.Addr().String()}, &connections
}

func post(t *testing.T, client *Client, to *url.URL) (status int, body string, err error) {
	t.Helper()
	err = client.Do(t.Context(), &Post{To: NewEndpoint(to, nil), Body: Pieces{[]byte("x")}, Timeout: time.Minute}, func(a *Answer) {
		status, body = a.Status, string(a.Body.Prefix(3))
	})
	return status, body, err
}

func allowAll(netip.Addr) error { return nil }

func TestEveryFramingOfAnAnswerIsReadAndItsConnectionKeptWhenItCanBe(t *testing.T) {
	for name, tc := range map[string]struct {
		answer, body string
		closing      bool
		connections  int32
	}{
		"length":      {"HTTP/1.1 200 OK\r\nContent-Length: 5\r\n\r\nhello", "hel", false, 1},
		"empty":       {"HTTP/1.1 200 OK\r\ncontent-length: 0\r\n\r\n", "", false, 1},
		"no content":  {"HTTP/1.1 204 No Content\r\n\r\n", "", false, 1},
		"chunked":     {"HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n2\r\nhe\r\n3\r\nllo\r\n0\r\n\r\n", "hel", false, 1},
		"continue":    {"HTTP/1.1 100 Continue\r\n\r\nHTTP/1.1 200 OK\r\nContent-Length: 0\r\n\r\n", "", false, 1},
		"early hints": {"HTTP/1.1 103 Early Hints\r\nLink: </a>\r\n\r\nHTTP/1.1 200 OK\r\nContent-Length: 0\r\n\r\n", "", false, 1},
		"until close": {"HTTP/1.0 200 OK\r\n\r\nhello", "hel", true, 3},
		"surplus":     {"HTTP/1.1 200 OK\r\nContent-Length: 0\r\n\r\nHTTP/1.1 500 Stale\r\nContent-Length: 0\r\n\r\n", "", false, 3},
	} {
		t.Run(name, func(t *testing.T) {
			to, connections := scripted(t, tc.answer, tc.closing)
			client := NewClient(t.Context(), ClientOptions{MaxIdle: 10, MaxIdlePerHost: 10, CheckAddress: allowAll})
			for range 3 {
				status, body, err := post(t, client, to)
				require.NoError(t, err)
				assert.Equal(t, 2, status/100)
				assert.Equal(t, tc.body, body)
			}
			assert.Equal(t, tc.connections, connections.Load())
		})
	}
}

func TestALineBreakInAnAttributeStartsNoHeader(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		assert.Equal(t, "1", r.Header.Get("Ce-Id"))
		assert.Contains(t, r.Header.Get("Ce-Note"), "smuggled")
		assert.Empty(t, r.Header.Get("Smuggled"))
	}))
	defer server.Close()
	to, _ := url.Parse(server.URL)
	post := &Post{To: NewEndpoint(to, nil), Headers: [3]Headers{{{"ce-note", "a\r\nsmuggled: b"}, {"ce-id", "1"}}}, Timeout: time.Minute}
	client := NewClient(t.Context(), ClientOptions{CheckAddress: allowAll})
	require.NoError(t, client.Do(t.Context(), post, func(a *Answer) { assert.Equal(t, http.StatusOK, a.Status) }))
}

func TestAnUnreadableAnswerIsAnErrorThatQuotesNothing(t *testing.T) {
	to, _ := scripted(t, "canary\r\n\r\n", true)
	_, _, err := post(t, NewClient(t.Context(), ClientOptions{CheckAddress: allowAll}), to)
	require.ErrorContains(t, err, "not an HTTP/1.1 response")
	assert.NotContains(t, err.Error(), "canary")
}

func TestANameIsCheckedByTheAddressItResolvesToBeforeAnyConnection(t *testing.T) {
	to, connections := scripted(t, "HTTP/1.1 204 No Content\r\n\r\n", false)
	to.Host = "localhost:" + to.Port()
	refused := errors.New("refused")
	client := NewClient(t.Context(), ClientOptions{CheckAddress: func(address netip.Addr) error {
		assert.True(t, address.IsLoopback())
		return refused
	}})
	_, _, err := post(t, client, to)
	require.ErrorIs(t, err, refused)
	assert.Zero(t, connections.Load())
}

func TestIdleConnectionsAreCutBackToTheLimitsOnceTheyRest(t *testing.T) {
	p, open := newPool(5, 3), 0
	for _, address := range []string{"a", "b", "c"} {
		for range 4 {
			open++
			p.put(server{address: address}, &connection{abort: func() { open-- }})
		}
	}
	first := p.idle[server{address: "a"}][0].idleSince

	p.reap(first)
	assert.Equal(t, 12, open, "a burst's connections are kept for the next")
	p.reap(time.Now().Add(surplusIdle))
	assert.Equal(t, 5, open)
	for _, idle := range p.idle {
		assert.LessOrEqual(t, len(idle), 3)
	}
	p.reap(time.Now().Add(longestIdle))
	assert.Zero(t, open)
	assert.Empty(t, p.idle)
}
