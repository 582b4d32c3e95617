package envelope

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var noon = time.Date(2026, 1, 2, 12, 0, 0, 5e8, time.UTC)

func TestADocumentHasExactlyTheMembersThatSensorsExpect(t *testing.T) {
	document := NewEncoder("redisStream", "orders", "new").Append(nil, "1", noon.In(time.FixedZone("", 3600)), []byte(`{"a":"??>"}`))

	assert.JSONEq(t, `{"specversion": "1.0", "id": "1", "source": "orders", "subject": "new", "type": "redisStream",
		"time": "2026-01-02T12:00:00.5Z", "datacontenttype": "application/json", "data_base64": "eyJhIjoiPz8+In0="}`, string(document))
}

func TestWhateverIsEncodedIsDecoded(t *testing.T) {
	random, alphabet := rand.New(rand.NewPCG(1, 2)), []rune("az:\"\\\n\x00\x7f<é\u2028😀")
	text := func() string {
		runes := make([]rune, 1+random.IntN(6))
		for i := range runes {
			runes[i] = alphabet[random.IntN(len(alphabet))]
		}
		return string(runes)
	}
	for range 2000 {
		want := Event{"1.0", text(), text(), text(), text(), "application/json", noon, []byte(text())}
		got, err := Decode(NewEncoder(want.Type, want.Source, want.Subject).Append(nil, want.ID, want.Time, want.Data))
		require.NoError(t, err)
		require.Equal(t, want, got)
	}
}

func TestAnIDRepeatsOnlyForTheSameNamesAndKey(t *testing.T) {
	id := func(source, subject, key string) string { return NewEncoder("calendar", source, subject).ID(key) }
	assert.Equal(t, "75788eb3b0d81e040e004e16c0db7deb", id("a", "b", "c"), "pods of two versions must agree")

	seen := map[string]bool{}
	for _, made := range []string{
		id("a", "b", "c"), id("a", "b", "d"), id("a", "x", "c"), id("x", "b", "c"),
		id("ab", "c", "d"), id("a", "bc", "d"), id("a", "b", "cd"), id("a", "b", ""), id("a", "b", ""),
	} {
		assert.Regexp(t, "^[0-9a-f]{32}$", made)
		assert.NotContains(t, seen, made)
		seen[made] = true
	}
}

func TestADataMemberIsReadToo(t *testing.T) {
	const attributes = `{"specversion":"1.0","id":"1","source":"s","type":"t",`
	for members, want := range map[string]string{
		`"data":{"a":1}}`: `{"a":1}`,
		`"datacontenttype":"application/json","data":"text"}`: `"text"`,
		`"datacontenttype":"text/plain","data":"text"}`:       "text",
		`"subject":"none"}`: "",
	} {
		event, err := Decode([]byte(attributes + members))
		require.NoError(t, err)
		assert.Equal(t, want, string(event.Data))
	}
	for _, malformed := range []string{"", "[]", "{}", attributes + `"data_base64":"!"}`} {
		_, err := Decode([]byte(malformed))
		assert.ErrorContains(t, err, "not a CloudEvent")
	}
}
