package wire

import (
	"bufio"
	"io"
	"net"
	"net/http"
	"net/url"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// afterOneAnswer returns a client with an idle connection, and the server's end of it. Any further connection gets 200.
func afterOneAnswer(t *testing.T) (*Client, *url.URL, *net.TCPConn) {
	t.Helper()
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	require.NoError(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	accepted := make(chan net.Conn, 10)
	go func() {
		for conn, err := listener.Accept(); err == nil; conn, err = listener.Accept() {
			readRequest(conn)
			_, _ = io.WriteString(conn, "HTTP/1.1 200 OK\r\nContent-Length: 0\r\n\r\n")
			accepted <- conn
		}
	}()
	client := NewClient(t.Context(), ClientOptions{MaxIdle: 1, MaxIdlePerHost: 1, CheckAddress: allowAll})
	to := &url.URL{Scheme: "http", Host: listener.Addr().String()}
	_, _, err = post(t, client, to)
	require.NoError(t, err)
	return client, to, (<-accepted).(*net.TCPConn)
}

func readRequest(conn net.Conn) {
	if request, err := http.ReadRequest(bufio.NewReader(conn)); err == nil {
		_, _ = io.Copy(io.Discard, request.Body)
	}
}

func TestAFarewellOnAnIdleConnectionIsNotTakenForTheNextAnswer(t *testing.T) {
	client, to, server := afterOneAnswer(t)
	_, err := io.WriteString(server, "HTTP/1.1 408 Request Timeout\r\nContent-Length: 0\r\n\r\n")
	require.NoError(t, err)
	idle := client.idle.take(NewEndpoint(to, nil).server)
	require.Eventually(t, func() bool { return !idle.isQuiet() }, time.Minute, time.Millisecond)
	client.idle.put(NewEndpoint(to, nil).server, idle)

	status, _, err := post(t, client, to)
	require.NoError(t, err)
	assert.Equal(t, 200, status)
}

func TestAServerThatWorkedOnARequestAndThenClosedIsNotAskedAgain(t *testing.T) {
	client, to, server := afterOneAnswer(t)
	go func() {
		readRequest(server)
		time.Sleep(2 * longestRoundTrip)
		_ = server.Close()
	}()
	_, _, err := post(t, client, to)
	require.ErrorIs(t, err, errNoAnswer)
}

func TestAnAnswerThatIsCutOffIsNotQuoted(t *testing.T) {
	client, to, server := afterOneAnswer(t)
	go func() {
		readRequest(server)
		_, _ = io.WriteString(server, "HTTP/1.1 200 OK\r\nSet-Cookie: canary\r\n")
		time.Sleep(2 * longestRoundTrip)
		_ = server.SetLinger(0)
		_ = server.Close()
	}()
	_, _, err := post(t, client, to)
	require.Error(t, err)
	assert.NotContains(t, err.Error(), "canary")
}
