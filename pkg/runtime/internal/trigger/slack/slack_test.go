package slack

import (
	"cmp"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strconv"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/sourcetest"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger/internal/messagetest"
	standin "github.com/millrace-dev/millrace/test/standin/slack"
)

type spec = eventsv1alpha1.SlackTrigger

func attempt(s spec) *trigger.Attempt {
	s.SlackToken = cmp.Or(s.SlackToken, sourcetest.Secret("right"))
	return messagetest.Attempt(eventsv1alpha1.TriggerTemplate{Slack: &s})
}

func start(t *testing.T, handler http.Handler) *action {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return messagetest.New[*action](t, func(env trigger.Env) (trigger.Action, error) { return newAction(env, server.URL+"/api") })
}

func TestTheEnvironmentSetsTheAddress(t *testing.T) {
	t.Setenv(apiVariable, "http://127.0.0.1:1/api")
	assert.Equal(t, "http://127.0.0.1:1/api/", messagetest.New[*action](t, New).api.address)
	t.Setenv(apiVariable, "nonsense")
	_, err := New(trigger.Env{})
	require.ErrorContains(t, err, "SLACK_API_URL must be")
}

func TestAPostHasItsFieldsAsWritten(t *testing.T) {
	t.Parallel()
	server := standin.New("right", "ops")
	const blocks, attachments = `[{"type":"section","future":1}]`, `[{"color":"good"}]`
	require.NoError(t, start(t, server).Run(t.Context(), attempt(spec{
		Channel: "#ops", Message: "<!channel> &channel=x", Blocks: blocks, Attachments: attachments,
		Sender: eventsv1alpha1.SlackSender{Username: "Shop", Icon: ":bell:"},
	})))
	assert.Equal(t, url.Values{
		"channel": {"ops"}, "text": {"<!channel> &channel=x"}, "blocks": {blocks}, "attachments": {attachments},
		"username": {"Shop"}, "icon_emoji": {":bell:"},
	}, server.Posts()[0].Fields)
}

func TestSimultaneousPostsFormOneThreadForEachKeyAndChannel(t *testing.T) {
	t.Parallel()
	server := standin.New("right", "0", "1")
	a := start(t, server)
	var callers sync.WaitGroup
	for i := range 30 {
		key := strconv.Itoa(i % 3)
		thread := eventsv1alpha1.SlackThread{MessageAggregationKey: key, BroadcastMessageToChannel: true}
		callers.Go(func() {
			assert.NoError(t, a.Run(t.Context(), attempt(spec{Channel: strconv.Itoa(i % 2), Message: key, Thread: thread})))
		})
	}
	callers.Wait()
	parents := map[string]string{}
	for _, post := range server.Posts() {
		group := post.Fields.Get("channel") + post.Fields.Get("text")
		assert.Equal(t, parents[group], post.Fields.Get("thread_ts"))
		assert.Equal(t, parents[group] != "", post.Fields.Has("reply_broadcast"))
		parents[group] = cmp.Or(parents[group], post.Timestamp)
	}
	assert.Len(t, parents, 6)
}

func TestOldThreadsAreForgotten(t *testing.T) {
	t.Parallel()
	known := newThreads()
	for i := range maxThreads + 10 {
		known.get(strconv.Itoa(i))
	}
	assert.Equal(t, maxThreads, known.byKey.Len())
}

func TestAShortRateLimitIsWaitedOutAndALongOneFails(t *testing.T) {
	t.Parallel()
	server := standin.New("right", "ops")
	a, try := start(t, server), attempt(spec{Channel: "ops", Message: "hello"})
	server.Limit(2, 0)
	require.NoError(t, a.Run(t.Context(), try))
	server.Limit(1, 3600)
	require.ErrorIs(t, a.Run(t.Context(), try), errRateLimited)
	assert.Len(t, server.Posts(), 1)
}

func TestAnythingButAConfirmationFails(t *testing.T) {
	t.Parallel()
	for want, handler := range map[string]http.Handler{
		"refused with invalid_auth":               standin.New("other", "ops"),
		"refused with channel_not_found":          standin.New("right"),
		"refused with invalid_blocks":             standin.New("right", "ops"),
		"the answer was 307 Temporary Redirect":   http.RedirectHandler("/elsewhere", http.StatusTemporaryRedirect),
		"the answer does not confirm the message": http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "{}") }),
	} {
		err := start(t, handler).Run(t.Context(), attempt(spec{Channel: "ops", Blocks: "[{}]"}))
		require.EqualError(t, err, "post to Slack: "+want)
		assert.Equal(t, want == "refused with invalid_blocks", trigger.IsRejected(err), want)
	}
}
