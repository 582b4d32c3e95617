package dispatcher

import (
	"encoding/base64"
	"encoding/pem"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/addresses"
)

func retries(n int32) duckv1.DeliverySpec { return duckv1.DeliverySpec{Retry: &n} }

func errorData(t *testing.T, r receipt) string {
	t.Helper()
	data, err := base64.StdEncoding.DecodeString(r.Extensions()["knativeerrordata"].(string))
	require.NoError(t, err)
	return string(data)
}

func TestEachSubscriptionGetsItsOwnDeliveryEvenToOneURL(t *testing.T) {
	h, s := start(t), newSink(t, answering(200))
	h.apply(imc("c", to(s), to(s), to(s)))
	assert.Equal(t, 202, h.send("c", "1"))
	assert.Equal(t, []string{"1", "1", "1"}, s.ids())
}

func TestOnlySomeStatusesAreRetried(t *testing.T) {
	h := start(t)
	for status, attempts := range map[int]int{
		200: 1, 204: 1, 400: 1, 401: 1, 403: 1, 413: 1, 304: 1, 404: 3, 408: 3, 409: 3, 429: 3, 500: 3, 503: 3,
	} {
		s := newSink(t, answering(status))
		h.apply(imc("c", with(to(s), retries(2))))
		want := 500
		if status < 300 {
			want = 202
		}
		assert.Equal(t, want, h.send("c", "1"), status)
		assert.Len(t, s.all(), attempts, status)
	}
}

func TestRetriesWaitAtLeastTheirBackoffAndRetryAfter(t *testing.T) {
	h, s := start(t), newSink(t, func(w http.ResponseWriter, r *http.Request, before int) {
		w.Header().Set("Retry-After", "3600")
		answering(500, 500, 429, 200)(w, r, before)
	})
	h.apply(imc("c", with(to(s), duckv1.DeliverySpec{Retry: new(int32(5)), BackoffPolicy: "linear", BackoffDelay: "PT0.02S", RetryAfterMax: "PT0.2S"})))
	require.Equal(t, 202, h.send("c", "1"))

	got := s.all()
	require.Len(t, got, 4)
	for i, least := range []time.Duration{20, 40, 200} {
		assert.GreaterOrEqual(t, got[i+1].at.Sub(got[i].at), least*time.Millisecond)
	}
	assert.Contains(t, h.get("/metrics"), `millrace_deliveries_retried_total{namespace="ns",subscription="c-0"} 3`)
}

func TestAnAttemptEndsAtItsTimeoutOrTheDefault(t *testing.T) {
	h := start(t, func(d *dispatcher) { d.settings.DefaultTimeout = 300 * time.Millisecond })
	for timeout, want := range map[duckv1.Duration]string{"PT0.4S": "no answer within 400ms", "": "no answer within 300ms"} {
		s, dead := newSink(t, hanging(nil)), newSink(t, answering(200))
		h.apply(imc("c", with(to(s), duckv1.DeliverySpec{Timeout: timeout, Retry: new(int32(5)), DeadLetterSink: deadLetter(dead)})))
		require.Equal(t, 202, h.send("c", "1"))
		assert.Contains(t, errorData(t, dead.all()[0]), want)
		assert.Equal(t, "500", dead.all()[0].Extensions()["knativeerrorcode"])
	}
}

func TestADeadLetterIsTheOriginalEventWithTheFailure(t *testing.T) {
	h, dead := start(t), newSink(t, answering(503, 200))
	s := newSink(t, func(w http.ResponseWriter, _ *http.Request, _ int) { http.Error(w, "no thanks", http.StatusForbidden) })
	entry := with(to(s), duckv1.DeliverySpec{Retry: new(int32(1)), DeadLetterSink: deadLetter(dead)})
	entry.SubscriberURI = strings.Replace(s.URL, "//", "//user:canary@", 1)
	h.apply(imc("c", entry))
	require.Equal(t, 202, h.send("c", "1"))

	require.Len(t, dead.all(), 2, "the sink is retried too")
	letter := dead.all()[1]
	assert.Equal(t, "1", letter.ID())
	assert.JSONEq(t, `{"n":1}`, string(letter.Data()))
	assert.Equal(t, strings.Replace(s.URL, "//", "//user:xxxxx@", 1), letter.Extensions()["knativeerrordest"])
	assert.Equal(t, "403", letter.Extensions()["knativeerrorcode"])
	assert.Equal(t, "no thanks\n", errorData(t, letter))
	assert.Empty(t, letter.header.Get("Prefer"))
	assert.Equal(t, "Basic dXNlcjpjYW5hcnk=", s.only(t).header.Get("Authorization"))
}

func TestADeadLetterKeepsAnEarlierFailure(t *testing.T) {
	h, s, dead := start(t), newSink(t, answering(400)), newSink(t, answering(200))
	h.apply(imc("c", with(to(s), duckv1.DeliverySpec{DeadLetterSink: deadLetter(dead)})))
	require.Equal(t, 202, h.send("c", "1", "ce-knativeerrorcode", "418"))
	assert.Equal(t, "418", dead.only(t).Extensions()["knativeerrorcode"])
}

func TestAFailingDeadLetterSinkFailsTheSender(t *testing.T) {
	h, s := start(t), newSink(t, answering(400))
	h.apply(imc("c", with(to(s), duckv1.DeliverySpec{DeadLetterSink: deadLetter(s)})))
	assert.Equal(t, 500, h.send("c", "1"))
}

func TestAHugeErrorBodyYieldsOneDeadLetterWithShortValidData(t *testing.T) {
	h, dead, other := start(t), newSink(t, answering(200)), newSink(t, answering(200))
	s := newSink(t, func(w http.ResponseWriter, _ *http.Request, _ int) {
		http.Error(w, strings.Repeat("e", 1<<20), http.StatusInternalServerError)
	})
	h.apply(imc("c", with(to(s), duckv1.DeliverySpec{DeadLetterSink: deadLetter(dead)})))
	h.apply(imc("other", to(other)))

	require.Equal(t, 202, h.send("c", "1"))
	assert.Len(t, dead.only(t).Extensions()["knativeerrordata"], 1024)
	assert.Equal(t, strings.Repeat("e", 768), errorData(t, dead.only(t)))
	assert.Equal(t, 202, h.send("other", "2"))
}

func TestARedirectIsNeitherFollowedNorRetried(t *testing.T) {
	h, elsewhere, dead := start(t), newSink(t, answering(200)), newSink(t, answering(200))
	s := newSink(t, func(w http.ResponseWriter, r *http.Request, _ int) {
		http.Redirect(w, r, elsewhere.URL, http.StatusFound)
	})
	h.apply(imc("c", with(to(s), duckv1.DeliverySpec{Retry: new(int32(3)), DeadLetterSink: deadLetter(dead)})))

	require.Equal(t, 202, h.send("c", "1"))
	assert.Len(t, s.all(), 1)
	assert.Empty(t, elsewhere.all())
	assert.Equal(t, "302", dead.only(t).Extensions()["knativeerrorcode"])
}

func TestOnlyListedHeadersArePassedOn(t *testing.T) {
	h, s := start(t), newSink(t, answering(200))
	h.apply(imc("c", to(s)))
	passed := []string{
		"X-Request-ID", "r", "Retry-After", "1", "KNATIVE-foo", "k", "x-b3-traceid", "b",
		"traceparent", "00-0af7651916cd43dd8448eb211c80319c-b7ad6b7169203331-01", "tracestate", "a=b", "baggage", "c=d",
	}
	require.Equal(t, 202, h.send("c", "1", append([]string{"Authorization", "secret", "Cookie", "a=b", "X-Other", "o", "Kn-Namespace", "forged"}, passed...)...))

	got := s.only(t).header
	for i := 0; i < len(passed); i += 2 {
		assert.Equal(t, passed[i+1], got.Get(passed[i]))
	}
	for _, dropped := range []string{"Authorization", "Cookie", "X-Other"} {
		assert.Empty(t, got.Get(dropped))
	}
	assert.Equal(t, []string{"ns"}, got.Values("Kn-Namespace"))
	assert.Equal(t, "reply", got.Get("Prefer"))
}

func TestTextInAnEventOrAURLCannotBecomeAHeader(t *testing.T) {
	h, s := start(t), newSink(t, answering(200))
	h.apply(imc("c", with(duckv1.SubscriberSpec{SubscriberURI: s.URL + "/a b?q=x HTTP/1.1"}, duckv1.DeliverySpec{Format: duckv1.FormatBinary})))
	body := `{"specversion":"1.0","id":"1","source":"/s","type":"t","subject":"a\r\nX-Evil: 1"}`
	require.Equal(t, 202, h.do(h.document("c", structured, body)).status)

	assert.Empty(t, s.only(t).header.Get("X-Evil"))
	assert.Equal(t, "a%0D%0AX-Evil:%201", s.only(t).header.Get("Ce-Subject"))
	assert.Equal(t, "/a%20b?q=x%20HTTP/1.1", s.only(t).uri)
}

func TestAReplyGoesToTheReplyAddressInTheSameTrace(t *testing.T) {
	h, s, replies := start(t), newSink(t, replying(200, "Knative-From", "subscriber")), newSink(t, replying(200))
	h.apply(imc("c", duckv1.SubscriberSpec{SubscriberURI: s.URL, ReplyURI: replies.URL}))
	require.Equal(t, 202, h.send("c", "1", "traceparent", "00-1-2-01", "X-Request-Id", "sender"))

	reply := replies.only(t)
	assert.Equal(t, "reply", reply.ID())
	assert.Equal(t, "pong", string(reply.Data()))
	assert.Equal(t, "subscriber", reply.header.Get("Knative-From"))
	assert.Equal(t, "00-1-2-01", reply.header.Get("Traceparent"))
	assert.Equal(t, "ns", reply.header.Get("Kn-Namespace"))
	assert.Empty(t, reply.header.Get("X-Request-Id"))
	assert.Empty(t, reply.header.Get("Prefer"))
}

func TestOnlyAnEventInAnAnswerOtherThan202IsAReply(t *testing.T) {
	h := start(t)
	for name, respond := range map[string]responder{
		"202":          replying(202),
		"not an event": func(w http.ResponseWriter, _ *http.Request, _ int) { _, _ = io.CopyN(w, zeros{}, 20<<20) },
	} {
		s, replies := newSink(t, respond), newSink(t, answering(200))
		h.apply(imc("c", duckv1.SubscriberSpec{SubscriberURI: s.URL, ReplyURI: replies.URL}))
		assert.Equal(t, 202, h.send("c", "1"), name)
		assert.Empty(t, replies.all(), name)
	}
}

func TestAFailedReplyRetriesOnlyThatHopAndDeadLettersTheOriginal(t *testing.T) {
	h, s, replies, dead := start(t), newSink(t, replying(200)), newSink(t, answering(503)), newSink(t, answering(200))
	h.apply(imc("c", with(duckv1.SubscriberSpec{SubscriberURI: s.URL, ReplyURI: replies.URL},
		duckv1.DeliverySpec{Retry: new(int32(2)), DeadLetterSink: deadLetter(dead)})))
	require.Equal(t, 202, h.send("c", "1"))

	assert.Len(t, s.all(), 1)
	assert.Len(t, replies.all(), 3)
	assert.Equal(t, "1", dead.only(t).ID())
	assert.Equal(t, replies.URL, dead.only(t).Extensions()["knativeerrordest"])
}

func TestAnInvalidOrOversizedReplyIsDeadLettered(t *testing.T) {
	h := start(t, smallBuffer)
	for want, respond := range map[string]responder{
		"not a valid event": replying(200, "ce-time", "never"),
		"too large": func(w http.ResponseWriter, r *http.Request, before int) {
			replying(200)(w, r, before)
			_, _ = io.CopyN(w, zeros{}, 1<<20)
		},
	} {
		s, replies, dead := newSink(t, respond), newSink(t, answering(200)), newSink(t, answering(200))
		h.apply(imc("c", with(duckv1.SubscriberSpec{SubscriberURI: s.URL, ReplyURI: replies.URL}, duckv1.DeliverySpec{DeadLetterSink: deadLetter(dead)})))
		require.Equal(t, 202, h.send("c", "1"))
		assert.Contains(t, errorData(t, dead.only(t)), want)
		assert.Empty(t, replies.all())
	}
}

func TestAnEntryWithOnlyAReplyAddressSendsEventsThere(t *testing.T) {
	h, replies := start(t), newSink(t, answering(200))
	h.apply(imc("c", duckv1.SubscriberSpec{ReplyURI: replies.URL}))
	require.Equal(t, 202, h.send("c", "1"))
	assert.Equal(t, "1", replies.only(t).ID())
}

func TestFormatJSONDeliversInStructuredMode(t *testing.T) {
	h, s := start(t), newSink(t, answering(200))
	h.apply(imc("c", with(to(s), duckv1.DeliverySpec{Format: duckv1.FormatJSON})))
	require.Equal(t, 202, h.send("c", "1", "ce-subject", "Euro%20%E2%82%AC%20%F0%9F%98%80"))

	assert.Equal(t, structured, s.only(t).header.Get("Content-Type"))
	assert.Empty(t, s.only(t).header.Get("Ce-Id"))
	assert.Equal(t, "Euro € 😀", s.only(t).Subject())
}

func TestHTTPSIsVerifiedAgainstTheDestinationsOrTheDispatchersCertificates(t *testing.T) {
	s := unstartedSink(t, answering(200))
	s.StartTLS()
	own := to(s)
	own.SubscriberCACerts = string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: s.Certificate().Raw}))

	h := start(t)
	h.apply(imc("own", own))
	h.apply(imc("none", to(s)))
	assert.Equal(t, 202, h.send("own", "1"))
	assert.Equal(t, 500, h.send("none", "1"), "another destination's connection is not borrowed")

	h = start(t, trusting(s.Certificate()))
	h.apply(imc("none", to(s)))
	assert.Equal(t, 202, h.send("none", "1"))
}

func TestAConnectionClosedWhileIdleCostsNoAttempt(t *testing.T) {
	h, s := start(t), newSink(t, answering(200))
	h.apply(imc("c", to(s)))
	require.Equal(t, 202, h.send("c", "1"))
	s.CloseClientConnections()
	require.Equal(t, 202, h.send("c", "2"))
	assert.Equal(t, []string{"1", "2"}, s.ids())
}

func TestABadEntryIsReportedAndTheOthersAreServed(t *testing.T) {
	h, s := start(t), newSink(t, answering(200))
	loaded := h.apply(imc("c",
		with(to(s), duckv1.DeliverySpec{BackoffDelay: "3s"}),
		to(s),
		duckv1.SubscriberSpec{SubscriberURI: "ftp://user:canary@host"},
		duckv1.SubscriberSpec{SubscriberURI: s.URL, SubscriberCACerts: "nonsense"},
	))
	require.Len(t, loaded.Rejected, 3)
	assert.Contains(t, loaded.Rejected[0], `delivery.backoffDelay is "3s"`)
	assert.Equal(t, `subscriber: the scheme is "ftp"; use http or https`, loaded.Rejected[2])
	assert.Contains(t, loaded.Rejected[3], "subscriber: CACerts")

	assert.Equal(t, 202, h.send("c", "1"))
	assert.Len(t, s.all(), 1)
}

func TestAfterARejectedEditEventsGoWhereTheyDid(t *testing.T) {
	h, s := start(t), newSink(t, answering(200))
	h.apply(imc("c", to(s)))
	require.Len(t, h.apply(imc("c", duckv1.SubscriberSpec{SubscriberURI: "ftp://elsewhere"})).Rejected, 1)
	require.Equal(t, 202, h.send("c", "1"))
	assert.Len(t, s.all(), 1)
}

// The route is only planned here: nothing is served, so nothing can be dialled.
func TestALiteralRestrictedAddressIsRejectedOnEveryHop(t *testing.T) {
	const restricted, fine = "http://169.254.169.254/latest", "http://sink.invalid"
	config, rejected := configFor(imc("c",
		duckv1.SubscriberSpec{SubscriberURI: restricted},
		duckv1.SubscriberSpec{SubscriberURI: fine, ReplyURI: "http://[fe80::1]"},
		duckv1.SubscriberSpec{SubscriberURI: fine, Delivery: &duckv1.DeliverySpec{DeadLetterSink: &duckv1.Destination{URI: restricted}}},
	), addresses.Guard{})

	for i := range 3 {
		assert.True(t, config.Subscribers[i].Unusable)
		assert.Contains(t, rejected[i], "AllowedNetworks")
	}
}

func TestMetricsCountEventsAndGoWithTheirChannel(t *testing.T) {
	h, s := start(t), newSink(t, answering(200, 400))
	channel := imc("c", to(s))
	h.apply(channel)
	h.send("c", "1")
	h.send("c", "2")

	metrics := h.get("/metrics")
	for _, line := range []string{
		`millrace_events_accepted_total{channel="c",namespace="ns"} 1`,
		`millrace_events_delivered_total{namespace="ns",subscription="c-0"} 1`,
		`millrace_events_failed_total{namespace="ns",subscription="c-0"} 1`,
		`millrace_requests_refused_total{code="500"} 1`,
		`kn_eventing_dispatch_duration_seconds_count{http_response_status_code="400",messaging_destination_name="subscription:c-0.ns"`,
	} {
		assert.Contains(t, metrics, line)
	}
	h.delete(channel)
	assert.NotContains(t, h.get("/metrics"), "c-0")
}
