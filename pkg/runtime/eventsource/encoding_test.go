package eventsource

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/valyala/fasthttp"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/bustest"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/endpoint"
	"github.com/millrace-dev/millrace/test/standin/github"
)

func gzipped(text string) string { return string(fasthttp.AppendGzipBytes(nil, []byte(text))) }

func TestEncodedBodiesArriveAsTheirText(t *testing.T) {
	t.Parallel()
	p := newPod(t, bustest.JetStream(t), plainWebhook, nil).start()
	const document, jsonType = `{"name":"zöe"}`, "application/json"

	var want []string
	for _, tc := range []struct{ body, contentType, coding, want string }{
		{gzipped(document), jsonType, "gzip", document},
		{gzipped(document), jsonType, "GZIP", document},
		{string(fasthttp.AppendDeflateBytes(nil, []byte(document))), jsonType, "deflate", document},
		{string(fasthttp.AppendBrotliBytes(nil, []byte(document))), jsonType, "br", document},
		{string(fasthttp.AppendZstdBytes(nil, []byte(document))), jsonType, "zstd", document},
		{document, jsonType + ";charset=utf8", "identity", document},
		{"{\"name\":\"z\xf6e\"}", jsonType + `; Charset="latin1"`, "", document},
		{"\xfe\xff\x00\"\x00\xf6\x00\"", jsonType + "; charset=UTF-16", "", `"ö"`},
		{"\xff\xfe\"\x00\xf6\x00\"\x00", jsonType + "; charset=UTF-16", "", `"ö"`},
		{"\"\x83\x5c\"", jsonType + "; charset=Shift_JIS", "", `"ソ"`},
		{gzipped("n%E4me=z%F6e"), endpoint.FormType + "; charset=ISO-8859-1", "gzip", `{"näme":["zöe"]}`},
		{"price=5%80", endpoint.FormType + "; charset=windows-1252", "", `{"price":["5€"]}`},
		{"", "", "", "{}"},
		{"\r\n", jsonType, "", "{}"},
		{"", jsonType, "gzip", "{}"},
		{`{"a":"b c;d=e+%"}`, endpoint.FormType, "", `{"a":"b c;d=e+%"}`},
		{"\ufeff[\"a=b\"]\n", endpoint.FormType, "", `["a=b"]`},
		{"[0].a=b", endpoint.FormType, "", `{"[0].a":["b"]}`},
	} {
		assertAnswer(t, p.post("/in", tc.body, "Content-Type", tc.contentType, "Content-Encoding", tc.coding), http.StatusOK, "success")
		want = append(want, tc.want)
	}

	assert.Equal(t, want, p.bodies())
}

func TestABodyThatCannotBeDecodedIsRefusedWithTheFix(t *testing.T) {
	t.Parallel()
	p := newPod(t, bustest.JetStream(t), `webhook: {in: {port: PORT, endpoint: /in, maxPayloadSize: 1000}}`, nil).start()
	const unsupported, bad = http.StatusUnsupportedMediaType, http.StatusBadRequest
	text := func(size int) string { return `"` + strings.Repeat("x", size-2) + `"` }
	whole := gzipped(text(1000))

	assertAnswer(t, p.post("/in", "{}", "Content-Encoding", "UTF-8"), unsupported, `Content-Encoding "UTF-8" is not supported; use one of gzip`)
	assertAnswer(t, p.post("/in", gzipped(whole), "Content-Encoding", "gzip, gzip"), unsupported, "use one of")
	assertAnswer(t, p.post("/in", "{}", "Content-Encoding", "gzip"), bad, "not gzip, as its Content-Encoding says")
	assertAnswer(t, p.post("/in", whole[:len(whole)-4], "Content-Encoding", "gzip"), bad, "not gzip")
	assertAnswer(t, p.post("/in", gzipped(text(1001)), "Content-Encoding", "gzip"), http.StatusRequestEntityTooLarge, "maxPayloadSize")
	assertAnswer(t, p.post("/in", "{}", "Content-Type", "application/json; charset=klingon"), unsupported, `charset "klingon"`)
	assertAnswer(t, p.post("/in", "a=b", "Content-Type", endpoint.FormType+"; charset=UTF-7"), unsupported, "send UTF-8")
	assertAnswer(t, p.post("/in", "\"\xf6\""), bad, "name its charset in Content-Type")
	assertAnswer(t, p.post("/in", "name=z%F6e", "Content-Type", endpoint.FormType), bad, `the field "name": the text is not UTF-8`)
	assertAnswer(t, p.post("/in", `"ö"`, "Content-Type", "application/json; charset=US-ASCII"), bad, "not US-ASCII")
	assertAnswer(t, p.post("/in", `{a: 1}`, "Content-Type", endpoint.FormType), bad, "not JSON")

	assertAnswer(t, p.post("/in", whole, "Content-Encoding", "gzip"), http.StatusOK, "success")
	assert.Equal(t, []string{text(1000)}, p.bodies())
}

func TestASignatureIsCheckedOverWhatTheSenderSigned(t *testing.T) {
	t.Parallel()
	p := newPod(t, bustest.JetStream(t),
		`github: {in: {webhook: {port: PORT, endpoint: /in}, organizations: [team], webhookSecret: {name: s, key: secret}}}`, hookKeys("one")).start()
	const latin1 = "{\"name\":\"z\xf6e\"}"
	deliver := func(signed string) answer {
		return p.post("/in", gzipped(latin1), "Content-Encoding", "gzip", "Content-Type", endpoint.FormType+"; charset=ISO-8859-1",
			"X-GitHub-Event", "push", "X-Hub-Signature-256", github.Signature("one", signed))
	}

	assertAnswer(t, deliver(gzipped(latin1)), http.StatusOK, "success")
	assertAnswer(t, deliver(latin1), http.StatusOK, "success")
	assertAnswer(t, deliver(`{"name":"zöe"}`), http.StatusBadRequest, "signature")

	const body = `{"name":"zöe","X-GitHub-Delivery":"","X-GitHub-Event":"push"}`
	assert.Equal(t, []string{body, body}, p.bodies())
}
