package slack

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strconv"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/keys/keystest"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger/internal/messagetest"
	standin "github.com/millrace-dev/millrace/test/standin/slack"
)

type spec = eventsv1alpha1.SlackTrigger

func attempt(s spec) *trigger.Attempt {
	s.SlackToken = cmp.Or(s.SlackToken, keystest.Secret("right"))
	return messagetest.Attempt(eventsv1alpha1.TriggerTemplate{Slack: &s})
}

func start(t *testing.T, handler http.Handler) *action {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return messagetest.New[*action](t, func(env trigger.Env) (trigger.Action, error) { return newAction(env, server.URL+"/api") })
}

type withoutNetwork struct{ http.Handler }

func (h withoutNetwork) RoundTrip(request *http.Request) (*http.Response, error) {
	recorder := httptest.NewRecorder()
	h.ServeHTTP(recorder, request)
	return recorder.Result(), nil
}

// inBubble returns an action that calls the handler directly, so that synctest's clock can run. Its channels are its own.
func inBubble(t *testing.T, handler http.Handler) *action {
	a := messagetest.New[*action](t, func(env trigger.Env) (trigger.Action, error) {
		return newAction(env, "http://"+rand.Text()+".invalid/api")
	})
	a.api.transport.RegisterProtocol("http", withoutNetwork{handler})
	return a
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
	synctest.Test(t, func(t *testing.T) {
		server := standin.New("right", "0", "1")
		a := inBubble(t, server)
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
	})
}

func TestOldThreadsAreForgotten(t *testing.T) {
	t.Parallel()
	known := newRecent(newThread)
	for i := range maxRecent + 10 {
		known.get(i)
	}
	assert.Equal(t, maxRecent, known.byKey.Len())
}

func TestABurstWaitsItsTurnInEachChannelAndNoneFails(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		server, begin := standin.New("right", "0", "1"), time.Now()
		one := inBubble(t, server)
		other := &action{one.keys, one.api, newRecent(newThread)}
		server.Limit(3, 300)
		var callers sync.WaitGroup
		for i := range 128 {
			for _, a := range []*action{one, other} {
				callers.Go(func() {
					assert.NoError(t, a.Run(t.Context(), attempt(spec{Channel: strconv.Itoa(i % 2), Message: "hello"})))
				})
			}
		}
		callers.Wait()
		assert.Len(t, server.Posts(), 256)
		assert.Zero(t, server.TooFast())
		assert.Equal(t, (600+127)*time.Second, time.Since(begin), "two pauses in one channel, and then a post each second")
	})
}

func TestAWaitEndsWithItsContextOrWhenTheChannelTakesNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		server, try := standin.New("right", "ops"), attempt(spec{Channel: "ops", Message: "hello"})
		a, begin := inBubble(t, server), time.Now()
		server.Limit(1000, 60)
		ctx, cancel := context.WithCancel(t.Context())
		time.AfterFunc(5*time.Second, cancel)
		var callers sync.WaitGroup
		for range 3 {
			callers.Go(func() { assert.ErrorIs(t, a.Run(ctx, try), context.Canceled) })
		}
		callers.Wait()
		assert.Equal(t, 5*time.Second, time.Since(begin))

		err := a.Run(t.Context(), try)
		require.ErrorIs(t, err, errRateLimited)
		assert.False(t, trigger.IsRejected(err))
		assert.Empty(t, server.Posts())
	})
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

func TestAVerbatimPostSwitchesOffSlacksOwnLinks(t *testing.T) {
	t.Parallel()
	server, try := standin.New("right", "ops"), attempt(spec{Channel: "ops", Message: "other.example"})
	try.IsVerbatim = true
	require.NoError(t, start(t, server).Run(t.Context(), try))
	assert.Equal(t, url.Values{"channel": {"ops"}, "text": {"other.example"}, "parse": {"none"}}, server.Posts()[0].Fields)
}
