package dispatcher

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/cloudevents/sdk-go/v2/binding"
	ce "github.com/cloudevents/sdk-go/v2/event"
	cehttp "github.com/cloudevents/sdk-go/v2/protocol/http"
	cetypes "github.com/cloudevents/sdk-go/v2/types"
	"github.com/stretchr/testify/require"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
)

func randomText(r *rand.Rand, alphabet string) string {
	runes := []rune(alphabet)
	text := make([]rune, 1+r.IntN(12))
	for i := range text {
		text[i] = runes[r.IntN(len(runes))]
	}
	return string(text)
}

// randomEvent draws attribute values from alphabet.
func randomEvent(t *testing.T, r *rand.Rand, alphabet string) ce.Event {
	t.Helper()
	text := func() string { return "x" + randomText(r, alphabet) + "x" }
	e := ce.New([]string{"1.0", "0.3"}[r.IntN(2)])
	e.SetID(text())
	e.SetType(text())
	e.SetSource("https://example.com/" + randomText(r, "abc/._~"))
	if r.IntN(2) == 0 {
		e.SetSubject(text())
		e.SetTime(time.Unix(r.Int64N(4e9), r.Int64N(1e9)).UTC())
		e.SetDataSchema("https://example.com/schema")
	}
	for range r.IntN(4) {
		e.SetExtension("x"+randomText(r, "abcxyz019"), []any{text(), r.Int32(), r.IntN(2) == 0}[r.IntN(3)])
	}

	const anyText = "az \"\\\n<>&€😀%"
	switch r.IntN(5) {
	case 0:
		require.NoError(t, e.SetData("application/json", map[string]any{"text": randomText(r, anyText), "n": r.Int64()}))
	case 1:
		require.NoError(t, e.SetData("application/json", randomText(r, anyText)))
	case 2:
		require.NoError(t, e.SetData("text/plain", randomText(r, anyText)))
	case 3:
		if e.SpecVersion() == "1.0" {
			data := make([]byte, 1+r.IntN(40_000))
			for i := range data {
				data[i] = byte(r.Uint32())
			}
			require.NoError(t, e.SetData("application/octet-stream", data))
		}
	}
	require.NoError(t, e.Validate())
	return e
}

// canonical is what must survive every mode.
func canonical(t *testing.T, e ce.Event) map[string]string {
	t.Helper()
	fields := map[string]string{
		"specversion": e.SpecVersion(), "id": e.ID(), "type": e.Type(), "source": e.Source(), "subject": e.Subject(),
		"time": e.Time().UTC().String(), "dataschema": e.DataSchema(), "datacontenttype": e.DataContentType(),
	}
	for name, value := range e.Extensions() {
		var err error
		fields[name], err = cetypes.Format(value)
		require.NoError(t, err)
	}
	fields["data"] = string(e.Data())
	return fields
}

func TestAnyValidEventSurvivesEveryMode(t *testing.T) {
	h, binarySink, jsonSink := start(t), newSink(t, answering(200)), newSink(t, answering(200))
	for _, name := range []string{"sync", "async"} {
		channel := imc(name, to(binarySink), with(to(jsonSink), duckv1.DeliverySpec{Format: duckv1.FormatJSON}))
		if name == "async" {
			async(channel)
		}
		h.apply(channel)
	}

	r := rand.New(rand.NewPCG(1, 2))
	for i := range 600 {
		mode, channel := []string{"binary", "structured", "batch"}[i%3], []string{"sync", "async"}[i/3%2]
		// The SDK does not encode headers, so in binary mode its a%20b could not be told from another's "a b".
		alphabet := `az09 -_:/\"%+€😀` + "\t"
		if mode == "binary" {
			alphabet = `az09 -_:/\"+€😀` + "\t"
		}
		sent := randomEvent(t, r, alphabet)

		request := h.request(http.MethodPost, h.url+"/ns/"+channel, nil)
		switch mode {
		case "binary":
			require.NoError(t, cehttp.WriteRequest(binding.WithForceBinary(t.Context()), binding.ToMessage(&sent), request))
		case "structured":
			require.NoError(t, cehttp.WriteRequest(binding.WithForceStructured(t.Context()), binding.ToMessage(&sent), request))
		default:
			body, err := json.Marshal([]ce.Event{sent})
			require.NoError(t, err)
			request = h.document(channel, batch, string(body))
		}
		what := fmt.Sprintf("event %d, %s into %s:\n%.600s", i, mode, channel, strings.ToValidUTF8(sent.String(), "?"))
		got := h.do(request)
		require.Equal(t, 202, got.status, "%s\n%s", got.body, what)

		binarySink.awaitCount(t, i+1)
		jsonSink.awaitCount(t, i+1)
		require.Equal(t, canonical(t, sent), canonical(t, binarySink.all()[i].Event), what)
		require.Equal(t, canonical(t, sent), canonical(t, jsonSink.all()[i].Event), what)
		if mode != "binary" {
			require.Equal(t, sent.Extensions(), jsonSink.all()[i].Extensions(), "extensions keep their JSON types; %s", what)
		}
	}
}
