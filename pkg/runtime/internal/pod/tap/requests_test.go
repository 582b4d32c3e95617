package tap

import (
	"bufio"
	"context"
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/internal/contract/tapapi"
)

const skipAll = `{"verb": "skip", "namespace": "shop", "name": "bill"}`

func (c client) ask(request string) client {
	go func() { _, _ = io.WriteString(c, tapapi.RequestGreeting+request+"\n") }()
	return c
}

func (c client) response() (response tapapi.Response) {
	require.NoError(c.t, c.frames.Decode(&response))
	return response
}

func TestARequestGetsTheHandlersAnswer(t *testing.T) {
	assert.Zero(t, connect(t, &Tap{}).ask(skipAll).response(), "a pod without a handler serves nothing")

	tap := Tap{Handle: func(_ context.Context, request tapapi.Request) tapapi.Response {
		assert.Equal(t, tapapi.Request{Verb: tapapi.Skip, Namespace: "shop", Name: "bill"}, request)
		return tapapi.Response{Serves: true, Count: 2}
	}}
	assert.Equal(t, tapapi.Response{Serves: true, Count: 2}, connect(t, &tap).ask(skipAll).response())
}

func TestARequestThatIsNotWhollyUnderstoodIsNotCarriedOut(t *testing.T) {
	tap := Tap{Handle: func(context.Context, tapapi.Request) tapapi.Response { return tapapi.Response{Serves: true} }}
	for request, want := range map[string]string{
		`{"verb": "skip", "before": "noon"}`: `unknown field "before"`,
		`{"verb": "purge"}`:                  `the verb "purge"`,
		`{"verb": "skip", "state": "done"}`:  `the state "done"`,
		`{"verb": "list", "limit": 100001}`:  "0 to 100000",
		`{"verb": "skip", "ids": ["` + strings.Repeat("a", tapapi.MaxRequestSize) + `"]}`: "at most 1048576 bytes",
	} {
		response := connect(t, &tap).ask(request).response()
		assert.False(t, response.Serves)
		assert.Contains(t, response.Refusal, want)
	}
}

func TestALongRequestKeepsItsConnectionAlive(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := connect(t, &Tap{Handle: func(context.Context, tapapi.Request) tapapi.Response {
			time.Sleep(10 * time.Minute)
			return tapapi.Response{Serves: true, Count: 100_000}
		}}).ask(skipAll)
		line := "\n"
		for lines := bufio.NewReader(c); line == "\n"; {
			require.NoError(t, c.SetDeadline(time.Now().Add(2*tapapi.Heartbeat)))
			var err error
			line, err = lines.ReadString('\n')
			require.NoError(t, err)
		}
		assert.JSONEq(t, `{"serves": true, "count": 100000}`, line)
	})
}

func TestRequestsAreLimitedAndEndWhenTheirClientLeaves(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		tap := Tap{Handle: func(ctx context.Context, request tapapi.Request) tapapi.Response {
			if request.Verb == tapapi.Skip {
				<-ctx.Done()
			}
			return tapapi.Response{Serves: true}
		}}
		var last client
		for range maxRequests {
			last = connect(t, &tap).ask(skipAll)
		}
		synctest.Wait()
		assert.Contains(t, connect(t, &tap).ask(`{"verb": "list"}`).response().Refusal, "limit")

		require.NoError(t, last.Close())
		synctest.Wait()
		assert.True(t, connect(t, &tap).ask(`{"verb": "list"}`).response().Serves)
	})
}
