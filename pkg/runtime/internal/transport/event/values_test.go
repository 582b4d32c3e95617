package event

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/wire"
)

// fromHeaders reads a binary-mode event. It takes pairs of an attribute's name and its header's value.
func fromHeaders(t *testing.T, pairs ...string) Event {
	t.Helper()
	var headers wire.Headers
	for pair := range slices.Chunk(append(pairs, "specversion", "1.0", "id", "1", "source", "/s", "type", "t"), 2) {
		if headers.Get(prefix+pair[0]) == "" {
			headers = append(headers, wire.Header{Name: prefix + pair[0], Value: pair[1]})
		}
	}
	events, err := Read(headers, nil)
	require.NoError(t, err)
	return events[0]
}

func fromJSON(t *testing.T, subject string) Event {
	t.Helper()
	events, err := Read(StructuredHeaders, []byte("{"+required+`,"subject":`+string(quote(subject))+"}"))
	require.NoError(t, err)
	return events[0]
}

func inJSON(t *testing.T, e Event, name string) string {
	t.Helper()
	pieces, _ := e.Structured()
	var members map[string]string
	require.NoError(t, json.Unmarshal(slices.Concat(pieces[:]...), &members))
	return members[name]
}

func TestAHeaderIsReadAsItsSenderMeantIt(t *testing.T) {
	for _, tc := range []struct {
		name, header, want string
		structured         bool
	}{
		{"subject", `"abc" is 100% a+b`, `"abc" is 100% a+b`, false},
		{"subject", `"abc"`, `"abc"`, false},
		{"subject", "%zz%4", "%zz%4", false},

		{"subject", "café", "café", true},
		{"subject", "caf\xe9", "café", true},
		{"subject", "a\tb", "a\tb", true},
		{"subject", "50%de rabais", "50%de rabais", true},
		{"subject", "%C0%A0", "%C0%A0", true},
		{"subject", "c%2Fd", "c%2Fd", true},
		{"subject", "https://files.example/a%20b", "https://files.example/a%20b", true},
		{"source", "https://files.example/a%20b/c%2Fd", "https://files.example/a%20b/c%2Fd", true},

		// These may be percent-encoded, so in binary mode they pass untouched.
		{"subject", "Euro%20%E2%82%AC%20%F0%9F%98%80", "Euro € 😀", false},
		{"subject", "%e2%82%ac", "€", false},
		{"subject", "%2520", "%20", false},
		{"source", "https://files.example/a%2520b", "https://files.example/a%20b", false},
		{"source", "/a%20b", "/a%20b", false},
	} {
		e := fromHeaders(t, tc.name, tc.header)
		stored, _, err := ReadStored(e.Stored(nil))
		require.NoError(t, err)
		assert.Equal(t, e.Key(tc.name), string(StoredKey(e.Stored(nil), tc.name)))
		for _, e := range []Event{e, stored} {
			assert.Equal(t, tc.header, e.Headers.Get(prefix+tc.name))
			assert.Equal(t, tc.want, e.Attribute(tc.name))
			assert.Equal(t, tc.want, inJSON(t, e, tc.name))
			assert.Equal(t, tc.structured, e.NeedsStructured(), "%q", tc.header)
		}
	}
}

func TestOneHeaderTellsWhetherASenderEncodesTheOthers(t *testing.T) {
	unencoded := fromHeaders(t, "partitionkey", "a%20b", "subject", "café")
	assert.Equal(t, "a%20b", unencoded.Attribute(PartitionKey))
	assert.Equal(t, fromHeaders(t, "partitionkey", "a%20b").Key(PartitionKey), unencoded.Key(PartitionKey), "their order is kept")

	encoded := fromHeaders(t, "time", "2026-01-31T08%3A00%3A00Z", "source", "%2Fshop")
	assert.Equal(t, []string{"2026-01-31T08:00:00Z", "/shop"}, []string{encoded.Headers.Get("ce-time"), encoded.Headers.Get("ce-source")})
	assert.False(t, encoded.NeedsStructured())
}

func TestAValueIsEncodedOnlyIfItFitsNoHeader(t *testing.T) {
	for text, header := range map[string]string{
		"two words": "two words", `"100%"`: `"100%"`, "https://example.com/a?b=c": "https://example.com/a?b=c", "": "",
		"Euro € 😀": "Euro%20%E2%82%AC%20%F0%9F%98%80", " padded ": "%20padded%20", "a%20b": "a%2520b", "a\r\nb": "a%0D%0Ab",
	} {
		e := fromJSON(t, text)
		assert.Equal(t, header, e.Headers.Get("ce-subject"))
		assert.Equal(t, header != text, e.NeedsStructured(), "%q", text)
	}
}

func TestAnyValueSurvivesAStoreAndAnotherDispatcher(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pieces := []string{"a", " ", "%", "20", "25", "2F", "de", `"`, `\`, "é", "😀", "\t", "\n", "https://h/"}
	for range 5000 {
		var text strings.Builder
		for range random.IntN(6) {
			text.WriteString(pieces[random.IntN(len(pieces))])
		}
		sent := fromJSON(t, text.String())
		stored, passedOn, err := ReadStored(sent.Stored(nil))
		require.NoError(t, err)
		require.Empty(t, passedOn)
		require.Equal(t, stored.Key("subject"), string(StoredKey(sent.Stored(nil), "subject")))
		transferred, err := Read(slices.Concat(stored.Headers, stored.Marks()), nil)
		require.NoError(t, err)

		require.Equal(t, text.String(), inJSON(t, transferred[0], "subject"))
		require.Equal(t, sent.NeedsStructured(), transferred[0].NeedsStructured())
		require.True(t, wire.Header{Name: "ce-subject", Value: sent.Headers.Get("ce-subject")}.IsValid())
	}
}

func TestAStructuredEventIsReadInItsCharset(t *testing.T) {
	document := []byte("{" + required + ",\"subject\":\"caf\xe9\"}")
	events, err := Read(wire.Headers{{Name: contentType, Value: structuredType + "; charset=ISO-8859-1"}}, document)
	require.NoError(t, err)
	assert.Equal(t, "café", events[0].Attribute("subject"))

	_, err = Read(StructuredHeaders, document)
	assert.ErrorContains(t, err, "not UTF-8")
}

func TestTheUsualEventTakesTwoAllocations(t *testing.T) {
	assert.LessOrEqual(t, testing.AllocsPerRun(100, func() {
		events, _ := Read(usualHeaders, nil)
		events[0].NeedsStructured()
	}), 2.0)
}
