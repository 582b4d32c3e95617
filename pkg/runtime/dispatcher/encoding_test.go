package dispatcher

import (
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/valyala/fasthttp"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/bustest"
)

func gzipped(text string) string { return string(fasthttp.AppendGzipBytes(nil, []byte(text))) }

func withBody(request *http.Request, coding, body string) *http.Request {
	request.Header.Set("Content-Encoding", coding)
	request.Body, request.ContentLength, request.GetBody = io.NopCloser(strings.NewReader(body)), int64(len(body)), nil
	return request
}

func replyingCompressed(body string) responder {
	return func(w http.ResponseWriter, _ *http.Request, _ int) {
		w.Header().Set("Content-Type", structured)
		w.Header().Set("Content-Encoding", "gzip")
		_, _ = io.WriteString(w, body)
	}
}

const compressedEvent = `{"specversion":"1.0","id":"2","source":"/s","type":"t","data":{"a":1}}`

func TestCompressedEventsArriveReadableOnEveryHop(t *testing.T) {
	h, plain, dead, replies := start(t), newSink(t, answering(200)), newSink(t, answering(200)), newSink(t, answering(200))
	replier := to(newSink(t, replyingCompressed(gzipped(compressedEvent))))
	replier.ReplyURI = replies.URL
	refuser := with(to(newSink(t, answering(400))), duckv1.DeliverySpec{DeadLetterSink: deadLetter(dead)})
	h.apply(imc("sync", to(plain), replier, refuser))
	h.apply(async(imc("async", to(plain), replier, refuser)))

	for _, channel := range []string{"sync", "async"} {
		require.Equal(t, 202, h.do(withBody(h.event(channel, "1"), "gzip", gzipped(`{"a":1}`))).status)
		require.Equal(t, 202, h.do(withBody(h.document(channel, structured, ""), "gzip", gzipped(compressedEvent))).status)
		require.Equal(t, 202, h.do(withBody(h.document(channel, batch, ""), "gzip", gzipped("["+compressedEvent+"]"))).status)
	}

	for _, s := range []*sink{plain, dead, replies} {
		s.awaitCount(t, 6)
		for _, got := range s.all() {
			assert.JSONEq(t, `{"a":1}`, string(got.Data()))
			assert.Empty(t, got.header.Get("Content-Encoding"))
		}
	}
}

func TestACompressedEventIsStoredReadableAndKeyedByItsData(t *testing.T) {
	t.Parallel()
	s := newSink(t, answering(200))
	keyed := subscription("s", to(s))
	keyed.PartitionKey = "a"
	r := startActive(t, withChannel(bustest.JetStream(t), keyed))

	require.Equal(t, 202, r.do(withBody(r.event("c", "1"), "gzip", gzipped(`{"a":1}`))).status)

	s.awaitCount(t, 1)
	assert.JSONEq(t, `{"a":1}`, string(s.only(t).Data()))
	assert.Equal(t, "1", s.only(t).header.Get("Ce-Partitionkey"))
}

func TestWhatCannotBeDecompressedIsRefusedOrDeadLettered(t *testing.T) {
	h, dead, replies := start(t, smallBuffer), newSink(t, answering(200)), newSink(t, answering(200))
	tooLarge := gzipped(strings.Repeat(" ", 64<<10+1))
	replier := with(to(newSink(t, replyingCompressed(tooLarge))), duckv1.DeliverySpec{DeadLetterSink: deadLetter(dead)})
	replier.ReplyURI = replies.URL
	h.apply(imc("c", replier))

	assert.Equal(t, 413, h.do(withBody(h.event("c", "1"), "gzip", tooLarge)).status)
	assert.Equal(t, 400, h.do(withBody(h.event("c", "1"), "gzip", "{}")).status)
	unknown := h.do(withBody(h.event("c", "1"), "lzma", "{}"))
	assert.Equal(t, 415, unknown.status)
	assert.Contains(t, unknown.body, "use one of gzip")

	require.Equal(t, 202, h.send("c", "1"))
	assert.Contains(t, errorData(t, dead.only(t)), "the reply: the body is too large")
	assert.Empty(t, replies.all())
}

func TestAValueThatFitsNoHeaderGoesStructuredUnlessBinaryIsWritten(t *testing.T) {
	h, unset, binary := start(t), newSink(t, answering(200)), newSink(t, answering(200))
	h.apply(imc("c", to(unset), with(to(binary), duckv1.DeliverySpec{Format: duckv1.FormatBinary})))

	require.Equal(t, 202, h.send("c", "1", "ce-subject", `"100%"`))
	require.Equal(t, 202, h.send("c", "2", "ce-subject", "caf\xe9"))
	require.Equal(t, 202, h.do(h.document("c", structured, `{"specversion":"1.0","id":"3","source":"/s","type":"t","subject":"café"}`)).status)

	for i, want := range [][3]string{{"application/json", `"100%"`, `"100%"`}, {structured, "café", "caf\xe9"}, {structured, "café", "caf%C3%A9"}} {
		got := unset.all()[i]
		assert.Equal(t, want, [3]string{got.header.Get("Content-Type"), got.Subject(), binary.all()[i].header.Get("Ce-Subject")})
	}
}

func TestAnEventThatCarriesAnotherIsNotTakenForIt(t *testing.T) {
	h, s := start(t), newSink(t, answering(200))
	h.apply(imc("c", to(s)))
	outer := `{"specversion":"1.0","id":"outer","source":"/s","type":"t","datacontenttype":"` + structured + `","data":` + compressedEvent + "}"

	require.Equal(t, 202, h.do(h.document("c", structured, outer)).status)

	assert.Equal(t, []string{"outer"}, s.ids())
}
