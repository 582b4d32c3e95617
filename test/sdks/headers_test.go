package sdks

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// refused stands for a value that an SDK's HTTP client will not put in a header.
const refused = "(refused)"

// rule is what the SDKs make of a text in binary mode. Those that it does not name leave the text as it is.
type rule struct {
	text string
	// writes has the header for an attribute of this value, and reads the attribute for a header of these bytes.
	writes, reads map[string]string
}

func all(text string) map[string]string {
	return map[string]string{"go": text, "javascript": text, "python": text, "python-v1": text, "java": text}
}

func except(most map[string]string, sdk, text string) map[string]string {
	most[sdk] = text
	return most
}

var rules = []rule{
	{text: "plain"},
	{text: "a b", writes: map[string]string{"python": "a%20b"}},
	{text: "100%", writes: map[string]string{"python": "100%25"}},
	{text: `"abc"`, writes: map[string]string{"python": "%22abc%22"}},
	{text: `a\b,c;d=e+f`},
	{"a%20b", map[string]string{"python": "a%2520b"}, map[string]string{"python": "a b"}},
	{"50%de rabais", map[string]string{"python": "50%25de%20rabais"}, map[string]string{"python": "50\ufffd rabais"}},
	{"https://files.example/a%20b", map[string]string{"python": "https://files.example/a%2520b"}, map[string]string{"python": "https://files.example/a b"}},
	{"café", map[string]string{"python": "caf%C3%A9", "javascript": "caf\xe9", "python-v1": "caf\xe9"}, except(all("cafÃ©"), "go", "café")},
	{"€", map[string]string{"python": "%E2%82%AC", "javascript": refused, "python-v1": refused}, except(all("â\u0082¬"), "go", "€")},
	{" x ", except(all("x"), "python", "%20x%20"), all("x")},
	{"a\tb", map[string]string{"python": "a%09b"}, map[string]string{"java": "a b"}},
	{"a\nb", except(all(refused), "python", "a%0Ab"), all(refused)},
}

func (r rule) writtenBy(p *peer) string { return cmp.Or(r.writes[p.name], r.text) }

// readFrom returns what an SDK reads from a header.
func (p *peer) readFrom(t *testing.T, header string) any {
	t.Helper()
	id := rand.Text()
	require.NoError(t, post(t, p.url, http.Header{
		"Ce-Specversion": {"1.0"}, "Ce-Id": {id}, "Ce-Source": {"/shop"}, "Ce-Type": {"order"}, "Content-Type": {"application/json"}, "Ce-Note": {header},
	}, []byte(data)))
	return p.await(t, id).Attributes["note"]
}

// The dispatcher's rules for headers rest on these measurements.
func TestWhatEachSDKWritesToAndReadsFromAHeader(t *testing.T) {
	written := make(chan string, 1)
	recorder := serve(t, func(w http.ResponseWriter, request *http.Request) {
		written <- request.Header.Get("Ce-Note")
		w.WriteHeader(http.StatusAccepted)
	})
	for _, p := range startPeers(t) {
		for _, r := range rules {
			what, header := fmt.Sprintf("%s and %q", p.name, r.text), refused
			if p.send(t, recorder, false, attributes("1", r.text)) == nil {
				header = <-written
			}
			assert.Equal(t, r.writtenBy(p), header, what)
			if want := cmp.Or(r.reads[p.name], r.text); want != refused {
				assert.Equal(t, want, p.readFrom(t, r.text), what)
			}
		}
	}
}
