package wire

import (
	"bufio"
	"io"
	"net"
	"net/http"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type reply struct {
	status int
	text   string
	closes bool
}

// ask writes to a new connection, which it leaves open, and reads one answer. It must run in a bubble.
func ask(t *testing.T, server *Server, request string) reply {
	t.Helper()
	near, far := net.Pipe()
	t.Cleanup(func() { _ = near.Close() })
	go func() { _ = server.server.ServeConn(far) }()
	go func() { _, _ = io.WriteString(near, request) }()
	response, err := http.ReadResponse(bufio.NewReader(near), nil)
	require.NoError(t, err)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	require.NoError(t, err)
	return reply{response.StatusCode, string(text), response.Close}
}

func readingServer() *Server {
	return NewServer(func(request Request) Response {
		if _, err := request.Body.Read(1<<20, func(int) bool { return true }); err != nil {
			return Unread(err)
		}
		return Response{Status: http.StatusAccepted}
	})
}

const emptyPost = "POST / HTTP/1.1\r\nHost: x\r\nContent-Length: 0\r\n\r\n"

func TestARequestThatStallsIsRefusedAfterAMinute(t *testing.T) {
	for name, request := range map[string]string{
		"before it starts": "",
		"in a chunk":       "POST / HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\n5\r\n12",
		"in its headers":   "POST / HTTP/1.1\r\nHost: x\r\n",
		"in its body":      "POST / HTTP/1.1\r\nHost: x\r\nContent-Length: 2\r\n\r\n1",
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				start := time.Now()
				got := ask(t, readingServer(), request)
				assert.Equal(t, time.Minute, time.Since(start), "by the bubble's clock")
				assert.Equal(t, http.StatusRequestTimeout, got.status)
				assert.Contains(t, got.text, "timeout")
			})
		})
	}
}

func TestNoConnectionIsKeptNearTheLimitAndOnePastItIsRefused(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		server := readingServer()
		server.server.Concurrency = 10
		kept := 0
		for ; !ask(t, server, emptyPost).closes; kept++ {
			require.Less(t, kept, 9)
		}
		require.GreaterOrEqual(t, kept, 8)

		synctest.Wait()
		for range 10 - kept {
			near, far := net.Pipe()
			t.Cleanup(func() { _ = near.Close() })
			go func() { _ = server.server.ServeConn(far) }()
		}
		synctest.Wait()
		refused := ask(t, server, emptyPost)
		assert.Equal(t, http.StatusServiceUnavailable, refused.status)
		assert.Contains(t, refused.text, "limit exceeded")
	})
}
