package local

import (
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/spf13/cobra"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/cmd/internal/traffic"
)

// askRun runs events, retry or skip on the run whose --data-dir is "data".
func askRun(t *testing.T, args ...string) string {
	var out strings.Builder
	root := &cobra.Command{}
	root.AddCommand(traffic.NewEventsCommand(), traffic.NewRetryCommand(), traffic.NewSkipCommand())
	root.SetArgs(append(args, "--data-dir=data"))
	root.SetOut(&out)
	root.SetErr(&out)
	_ = root.ExecuteContext(t.Context()) // The output has the error.
	return out.String()
}

func TestFailedEventsAreNamedKeptAndReachedThroughTheDataDirectory(t *testing.T) {
	t.Chdir(t.TempDir()) // A socket's path must be short.
	await := func(object, text string) {
		require.EventuallyWithT(t, func(c *assert.CollectT) { assert.Contains(c, askRun(t, "events", object), text) }, startTimeout, 10*time.Millisecond)
	}
	var mended atomic.Bool
	url, got := newSubscriber(t, func(*http.Request) int {
		if mended.Load() {
			return http.StatusOK
		}
		return http.StatusUnprocessableEntity
	})
	manifests := channel("name: c, annotations: {millrace.dev/event-bus: default}") + subscription("s", "c", fmt.Sprintf(`subscriber: {uri: "%s/sub"}`, url)) +
		webhook("hook", "12000", `filter: {expression: "body.n > 0"}`) + sensor("act", "hook", fmt.Sprintf(`{template: {name: call, http: {url: "%s/call"}}}`, url))

	r := start(t, manifests, "--data-dir=data")
	require.Equal(t, http.StatusAccepted, r.send("inmemorychannel/c", "first"))
	require.Equal(t, http.StatusOK, r.post("eventsource/hook", `{"n": 1}`))
	require.Equal(t, http.StatusOK, r.post("eventsource/hook", `{"n": "one"}`))
	r.await(&r.messages, `subscription/s .*has failed.*first.*422`)
	r.await(&r.messages, `sensor/act .*call.*has failed.*422`)
	r.await(&r.messages, `eventsource/hook .*has failed`)
	require.NoError(t, r.stop())
	assert.Contains(t, askRun(t, "events", "sub/s"), "no millrace local that is running")

	mended.Store(true)
	r = start(t, manifests, "--data-dir=data")
	for _, object := range []string{"sub/s", "sensor/act", "es/hook"} {
		await(object, " failed ")
	}
	assert.Equal(t, "subscription/s: retrying 1 event\n", askRun(t, "retry", "sub/s", "--id=first"))
	assert.Equal(t, "trigger call of sensor/act: retrying 1 event\n", askRun(t, "retry", "sensor/act", "--trigger=call", "--all"))
	assert.Equal(t, "eventsource/hook: skipped 1 event\n", askRun(t, "skip", "es/hook", "--all"))
	r.await(got, `/sub .*first`)
	r.await(got, `/call`)
	for _, object := range []string{"sub/s", "sensor/act", "es/hook"} {
		await(object, "has no failed or held events")
	}
}
