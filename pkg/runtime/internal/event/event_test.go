package event

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/wire"
)

// The first case of each table is the HTTP binding's own example.
func TestHeaderValuesAreDecodedOnce(t *testing.T) {
	for _, tc := range [][2]string{
		{"Euro%20%E2%82%AC%20%F0%9F%98%80", "Euro € 😀"},
		{"%e2%82%ac", "€"},
		{"%41", "A"},
		{"%2520", "%20"},
		{`"quoted \"text\" %21"`, `quoted "text" !`},
		{`"a" and "b"`, `"a" and "b"`},
		{"100%", "100%"},
		{"%zz%4", "%zz%4"},
		{"a+b", "a+b"},
	} {
		got, err := decodeHeaderValue(tc[0])
		require.NoError(t, err)
		assert.Equal(t, tc[1], got)
	}
	_, err := decodeHeaderValue("%C0%A0")
	assert.Error(t, err, "the binding's example of an overlong encoding")
}

func TestHeaderValuesAreEncodedUnlessEveryReaderWouldGetThemRight(t *testing.T) {
	for _, tc := range [][2]string{
		{"Euro € 😀", "Euro%20%E2%82%AC%20%F0%9F%98%80"},
		{`"100%"`, "%22100%25%22"},
		{" padded ", "%20padded%20"},
		{"two words", "two words"},
		{"https://example.com/a?b=c", "https://example.com/a?b=c"},
	} {
		assert.Equal(t, tc[1], encodeHeaderValue(tc[0]))
	}
}

func FuzzHeaderValuesRoundTrip(f *testing.F) {
	for _, seed := range []string{"", "a b", `"`, "%41", "\r\n", "€", `\"`} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, value string) {
		encoded := encodeHeaderValue(value)
		require.False(t, strings.ContainsFunc(encoded, func(r rune) bool { return r < ' ' || r > '~' }))
		decoded, err := decodeHeaderValue(encoded)
		if utf8.ValidString(value) {
			require.NoError(t, err)
			require.Equal(t, value, decoded)
		}
	})
}

const required = `"specversion":"1.0","id":"1","source":"/s","type":"t"`

func FuzzStructuredEventsRoundTrip(f *testing.F) {
	for _, rest := range []string{``, `,"data":{"a":[1]}`, `,"data_base64":"AAE="`, `,"datacontenttype":"text/plain","data":"x"`, `,"n":1,"b":true`} {
		f.Add([]byte("{" + required + rest + "}"))
	}
	f.Fuzz(func(t *testing.T, body []byte) {
		first, err := readStructured(body)
		if err != nil {
			return
		}
		require.True(t, json.Valid(body))
		pieces, _, err := first.Structured()
		require.NoError(t, err)
		second, err := readStructured(slices.Concat(pieces[:]...))
		require.NoError(t, err)
		require.Equal(t, first.Headers, second.Headers)
		require.Equal(t, strings.TrimSpace(string(first.Data)), strings.TrimSpace(string(second.Data)))
	})
}

func TestDataThatIsNotWhatItsTypeSaysIsWrittenAsBase64(t *testing.T) {
	for version, want := range map[string]string{"1.0": `"data_base64":"eyE="`, "0.3": `"datacontentencoding":"base64","data":"eyE="`} {
		events, err := Read(wire.Headers{
			{Name: "ce-specversion", Value: version},
			{Name: "ce-id", Value: "1"},
			{Name: "ce-source", Value: "s"},
			{Name: "ce-type", Value: "t"},
			{Name: "content-type", Value: "application/json"},
		}, []byte("{!"))
		require.NoError(t, err)
		pieces, _, err := events[0].Structured()
		require.NoError(t, err)
		written := slices.Concat(pieces[:]...)
		assert.Contains(t, string(written), want)

		again, err := readStructured(written)
		require.NoError(t, err)
		assert.Equal(t, "{!", string(again.Data))
	}
}

// withAttributes returns a structured event that has count attributes in all.
func withAttributes(count int) string {
	var members strings.Builder
	for i := range count - 4 {
		fmt.Fprintf(&members, `,"x%d":1`, i)
	}
	return "{" + required + members.String() + "}"
}

func TestTooManyAttributesAreRefusedBeforeTheRestIsRead(t *testing.T) {
	events, err := Read(StructuredHeaders, []byte(withAttributes(MaxAttributes)))
	require.NoError(t, err)
	_, err = Read(events[0].Headers, nil)
	require.NoError(t, err)

	_, err = Read(events[0].With("more", "1").Headers, nil)
	require.ErrorContains(t, err, "more than 256 attributes")
	_, err = Read(StructuredHeaders, []byte(strings.TrimSuffix(withAttributes(MaxAttributes+1), "}")+", and no JSON"))
	require.ErrorContains(t, err, "more than 256 attributes")
}

func TestABatchPastItsLimitsIsRefusedBeforeTheRestIsRead(t *testing.T) {
	for name, tc := range map[string]struct{ events, attributes int }{"events": {maxBatch, 4}, "attributes": {maxBatchAttributes / 25, 25}} {
		t.Run(name, func(t *testing.T) {
			full := "[" + strings.Join(slices.Repeat([]string{withAttributes(tc.attributes)}, tc.events), ",")
			_, err := readBatch([]byte(full + "]"))
			require.NoError(t, err)
			for _, rest := range []string{"]", `,"no event"]`} {
				_, err = readBatch([]byte(full + "," + withAttributes(4) + rest))
				require.ErrorContains(t, err, "more than 10000 events or 200000 attributes; split it")
			}
		})
	}
}

func TestAContentTypeWithATabSurvivesStructuredMode(t *testing.T) {
	e, err := readStructured([]byte("{" + required + `,"datacontenttype":"text/plain;\tcharset=utf-8"}`))
	require.NoError(t, err)
	assert.Equal(t, "text/plain;\tcharset=utf-8", e.Headers.Get(contentType))
}
