package http

import (
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/keys/keystest"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/firing"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger/internal/messagetest"
	"github.com/millrace-dev/millrace/test/certificates"
)

type spec = eventsv1alpha1.HTTPTrigger

func attempt(s spec) *trigger.Attempt {
	return messagetest.Attempt(eventsv1alpha1.TriggerTemplate{HTTP: &s})
}

func direct(t testing.TB) *action {
	a := messagetest.New[*action](t, New)
	a.network.proxy = http.ProxyURL(nil)
	return a
}

func serve(t testing.TB, handler http.HandlerFunc) *httptest.Server {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server
}

type received struct {
	*http.Request
	body string
}

// record redirects a request that has ?to=, and keeps the others.
func record(t *testing.T) (string, chan received) {
	requests := make(chan received, 10)
	return serve(t, func(w http.ResponseWriter, r *http.Request) {
		if to := r.URL.Query().Get("to"); to != "" {
			http.Redirect(w, r, to, http.StatusTemporaryRedirect)
			return
		}
		body, _ := io.ReadAll(r.Body)
		requests <- received{r, string(body)}
	}).URL, requests
}

func TestARequestHasThePayloadAndLaterHeadersWin(t *testing.T) {
	t.Parallel()
	address, requests := record(t)
	try := attempt(spec{
		URL: address + "/a b?q=c d", Method: http.MethodPut, Host: "shop.example",
		Headers:       map[string]string{"a": "static", "b": "static", "c": "static", "authorization": "static"},
		SecureHeaders: messagetest.SecureHeaders("C", "secure\n"), BasicAuth: keystest.Login("ada", "right"),
	})
	try.Headers = []firing.Header{{Name: "B", Value: "dynamic"}, {Name: "c", Value: "dynamic"}}
	a := direct(t)
	require.NoError(t, a.Run(t.Context(), try))
	got := <-requests
	assert.Equal(t, []string{"PUT", "shop.example", "/a%20b?q=c%20d", messagetest.Payload}, []string{got.Method, got.Host, got.RequestURI, got.body})
	assert.Subset(t, got.Header, http.Header{"A": {"static"}, "B": {"dynamic"}, "C": {"secure"}, "Authorization": {"Basic YWRhOnJpZ2h0"}})

	try.Headers = nil
	require.NoError(t, a.Run(t.Context(), try))
	assert.Equal(t, "static", (<-requests).Header.Get("B"), "one firing's headers do not reach the next")
}

func TestADynamicHeaderOfAPlainPostIsSentOnceAndReplacesAnother(t *testing.T) {
	t.Parallel()
	address, requests := record(t)
	a, try := direct(t), attempt(spec{URL: address, Headers: map[string]string{"static": "old"}})
	for _, name := range []string{"fresh", "STATIC", "content-type", "idempotency-key", "user-agent", "twice"} {
		try.Headers = []firing.Header{{Name: "Twice", Value: "old"}, {Name: name, Value: "new"}}
		require.NoError(t, a.Run(t.Context(), try))
		assert.Equal(t, []string{"new"}, (<-requests).Header.Values(name), name)
	}
}

func TestThePolicyOrElseTheClassOfTheStatusDecides(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		status   int
		allow    []int32
		failure  string
		rejected bool
	}{
		{200, nil, "", false}, {202, nil, "", false}, {503, []int32{503}, "", false}, {303, []int32{303}, "", false},
		{400, nil, "400 Bad Request", true}, {415, nil, "415 Unsupported Media Type", true}, {304, nil, "304 Not Modified", true},
		{401, nil, "401 Unauthorized", false}, {404, nil, "404 Not Found", false},
		{429, nil, "429 Too Many Requests", false}, {500, nil, "500 Internal Server Error", false},
		{200, []int32{201}, "200 OK, which policy.status.allow does not list", true},
		{503, []int32{201}, "503 Service Unavailable, which policy.status.allow does not list", false},
	} {
		server := serve(t, func(w http.ResponseWriter, _ *http.Request) { http.Error(w, "private", c.status) })
		a := messagetest.New[*action](t, func(env trigger.Env) (trigger.Action, error) {
			env.Policy = &eventsv1alpha1.Policy{Status: &eventsv1alpha1.StatusPolicy{Allow: c.allow}}
			return New(env)
		})
		if err := a.Run(t.Context(), attempt(spec{URL: server.URL + "/private?private"})); c.failure == "" {
			require.NoError(t, err)
		} else {
			require.EqualError(t, err, "POST to "+server.Listener.Addr().String()+": the answer was "+c.failure)
			assert.Equal(t, c.rejected, trigger.IsRejected(err), c.failure)
		}
	}
}

func TestAThousandFiringsShareFewConnections(t *testing.T) {
	t.Parallel()
	var connections atomic.Int32
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(make([]byte, 20<<10)) }))
	server.Config.ConnState = func(_ net.Conn, state http.ConnState) {
		if state == http.StateNew {
			connections.Add(1)
		}
	}
	server.Start()
	defer server.Close()
	a := direct(t)
	var callers sync.WaitGroup
	for range 4 {
		callers.Go(func() {
			for range 250 {
				assert.NoError(t, a.Run(t.Context(), attempt(spec{URL: server.URL})))
			}
		})
	}
	callers.Wait()
	assert.Less(t, connections.Load(), int32(40))
}

func TestAnEndlessAnswerIsCutOffAndASilentServerTimesOut(t *testing.T) {
	t.Parallel()
	server := serve(t, func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body)
		if r.URL.Path == "/stalls" {
			w.(http.Flusher).Flush()
		}
		for r.URL.Path == "/floods" && r.Context().Err() == nil {
			_, _ = w.Write(make([]byte, 4096))
		}
		<-r.Context().Done()
	})
	a := direct(t)
	require.NoError(t, a.Run(t.Context(), attempt(spec{URL: server.URL + "/floods", Timeout: 3600})))
	require.NoError(t, a.Run(t.Context(), attempt(spec{URL: server.URL + "/stalls", Timeout: 3600})))
	require.ErrorContains(t, a.Run(t.Context(), attempt(spec{URL: server.URL, Timeout: 1})), "no answer in time")
}

func TestCredentialsFollowARedirectOnlyWithinTheServer(t *testing.T) {
	t.Parallel()
	home, atHome := record(t)
	away, abroad := record(t)
	follow := func(to string, arrivals chan received) http.Header {
		require.NoError(t, direct(t).Run(t.Context(), attempt(spec{
			URL: home + "?to=" + url.QueryEscape(to), SecureHeaders: messagetest.SecureHeaders("x-key", "secret"), BasicAuth: keystest.Login("ada", "right"),
		})))
		got := <-arrivals
		assert.Equal(t, messagetest.Payload, got.body)
		return got.Header
	}
	assert.Subset(t, follow("/moved", atHome), http.Header{"X-Key": {"secret"}, "Authorization": {"Basic YWRhOnJpZ2h0"}})
	for _, header := range []http.Header{follow(away, abroad), follow(away+"?to=/moved", abroad), follow(away+"?to="+home, atHome)} {
		assert.Empty(t, header.Get("X-Key")+header.Get("Authorization")+header.Get("Referer"))
	}
}

func TestALoopOfRedirectsIsLeftAfterTen(t *testing.T) {
	t.Parallel()
	var requests atomic.Int32
	server := serve(t, func(w http.ResponseWriter, r *http.Request) {
		requests.Add(1)
		http.Redirect(w, r, "/", http.StatusTemporaryRedirect)
	})
	require.ErrorContains(t, direct(t).Run(t.Context(), attempt(spec{URL: server.URL})), "more than 10 redirects")
	assert.EqualValues(t, 11, requests.Load())
}

func TestOnlyAStepUpToTLSIsTheSameServer(t *testing.T) {
	t.Parallel()
	for step, want := range map[string]bool{
		"http://a https://A": true, "https://a https://a:443": true,
		"https://a http://a": false, "https://a:8443 http://a:8443": false, "https://a https://b.a": false, "http://a https://a:8443": false,
	} {
		from, _ := url.Parse(strings.Fields(step)[0])
		to, _ := url.Parse(strings.Fields(step)[1])
		assert.Equal(t, want, isSameServer(from, to), step)
	}
}

func TestEventTextThatDoesNotFitItsFieldFailsWithoutBeingSentOrQuoted(t *testing.T) {
	t.Parallel()
	address, requests := record(t)
	const text = "private\r\nX-Added: 1"
	dynamic := attempt(spec{URL: address})
	dynamic.Headers = []firing.Header{{Name: "A", Value: text}}
	for field, try := range map[string]*trigger.Attempt{
		"http.url": attempt(spec{URL: address + "/" + text}), "http.method": attempt(spec{URL: address, Method: text}),
		"http.host": attempt(spec{URL: address, Host: text}), "dynamicHeaders": dynamic,
		"http.headers": attempt(spec{URL: address, Headers: map[string]string{text: "", "A": text}}),
	} {
		err := direct(t).Run(t.Context(), try)
		require.ErrorContains(t, err, field)
		assert.NotContains(t, err.Error(), "private")
		assert.True(t, trigger.IsRejected(err), field)
	}
	assert.Empty(t, requests)
}

func TestCertificatesAreVerifiedBothWays(t *testing.T) {
	t.Parallel()
	set := certificates.New(t, "127.0.0.1")
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {}))
	server.TLS = set.Config(t)
	server.StartTLS()
	defer server.Close()
	a := direct(t)
	require.NoError(t, a.Run(t.Context(), attempt(spec{URL: server.URL, TLS: keystest.TLS(set)})))
	require.ErrorContains(t, a.Run(t.Context(), attempt(spec{URL: server.URL})), "unknown authority")
}

func TestTheFiringsKeyAndTheTypeOfJSONAreSentUnlessTheSpecSetsThem(t *testing.T) {
	t.Parallel()
	address, requests := record(t)
	a, try := direct(t), attempt(spec{URL: address})
	require.NoError(t, a.Run(t.Context(), try))
	assert.Subset(t, (<-requests).Header, http.Header{"Idempotency-Key": {try.Key}, "Content-Type": {"application/json"}})

	for _, payload := range []string{"", "a=b"} {
		try.Payload = []byte(payload)
		require.NoError(t, a.Run(t.Context(), try))
		assert.NotContains(t, (<-requests).Header, "Content-Type")
	}

	try = attempt(spec{URL: address, Headers: map[string]string{"content-type": "text/plain"}})
	try.Headers = []firing.Header{{Name: "idempotency-key", Value: "order-7"}}
	require.NoError(t, a.Run(t.Context(), try))
	assert.Subset(t, (<-requests).Header, http.Header{"Idempotency-Key": {"order-7"}, "Content-Type": {"text/plain"}})
}

func TestARedirectThatWouldDropThePayloadOrTheMethodIsNoSuccess(t *testing.T) {
	t.Parallel()
	moved, requests := record(t)
	for _, status := range []int{http.StatusMovedPermanently, http.StatusFound, http.StatusSeeOther} {
		a, address := direct(t), serve(t, http.RedirectHandler(moved, status).ServeHTTP).URL
		run := func(method, payload string) error {
			try := attempt(spec{URL: address, Method: method})
			try.Payload = []byte(payload)
			return a.Run(t.Context(), try)
		}
		for _, err := range []error{run(http.MethodPost, "{}"), run(http.MethodGet, "{}"), run(http.MethodDelete, "")} {
			require.ErrorContains(t, err, "set url to the new address")
		}
		require.Empty(t, requests)
		require.NoError(t, run(http.MethodGet, ""))
		assert.Equal(t, http.MethodGet, (<-requests).Method)
	}
}
