package event

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/wire"
)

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
		pieces, _ := first.Structured()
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
		pieces, _ := events[0].Structured()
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

func readBatch(body []byte) ([]Event, error) { return (&documentReader{text: body}).readBatch() }

func TestAMistakeInTheJSONIsNamed(t *testing.T) {
	for rest, want := range map[string]string{
		`,"data":{"a":[1,]}}`:      "invalid character ']' looking for beginning of value",
		`,"data":"a\x"}`:           "invalid character 'x' in string escape code",
		`,"data":{"a":1`:           "unexpected EOF",
		`,}`:                       "invalid character '}' looking for beginning of object key string",
		`"data":1}`:                `invalid character '"' after object key:value pair`,
		`,"data":1}]`:              "it must be one complete object",
		`,"data":` + tooDeep + `}`: "invalid character '[' exceeded max depth",
	} {
		_, err := Read(StructuredHeaders, []byte("{"+required+rest))
		require.EqualError(t, err, "the event is not valid JSON: "+want)
		_, err = readBatch([]byte("[{},{" + required + rest + "]"))
		require.EqualError(t, err, "a batch must be a valid JSON array of events")
	}
}

var tooDeep = strings.Repeat("[", 10_001) + strings.Repeat("]", 10_001)

func TestDataIsNeitherCopiedNorEncodedAgainWhereItNeedNotBe(t *testing.T) {
	for members, isDecoded := range map[string]bool{
		`"datacontenttype":"application/json","data":{"a": [1]}`: false,
		`"datacontenttype":"text/plain","data":"plain"`:          false,
		`"datacontenttype":"text/plain","data":"\u0041\n"`:       true,
		`"data_base64":"AAE="`:                                   true,
	} {
		body := []byte("{" + required + "," + members + "}")
		events, err := ReadForJSON(StructuredHeaders, body)
		require.NoError(t, err)
		e, size := events[0].WithJSONData()
		assert.Equal(t, isDecoded, size >= len(e.Data), "a copy is charged")
		pieces, _ := e.Structured()
		assert.Equal(t, body, slices.Concat(pieces[:]...))
		assert.Same(t, &body[bytes.LastIndex(body, pieces[1])], &pieces[1][0])
	}
}

func TestBase64IsReadAndWrittenAsTheStandardLibraryDoes(t *testing.T) {
	random := rand.NewChaCha8([32]byte{9})
	for size := range 200 {
		data := make([]byte, size)
		_, _ = random.Read(data)
		encoded := base64.StdEncoding.EncodeToString(data)
		require.Equal(t, encoded, string(Event{Data: data}.encodeData().value))
		for i := range len(encoded) {
			for _, change := range []string{encoded[i : i+1], "", "=", "-", "é", `\n` + encoded[i:i+1]} {
				member := `"` + encoded[:i] + change + encoded[i+1:] + `"`
				var e Event
				var want []byte
				isValid := json.Unmarshal([]byte(member), &want) == nil
				if err := new(documentReader).setBase64(&e, []byte(member), ""); isValid != (err == nil) || isValid && !bytes.Equal(want, e.Data) {
					t.Fatalf("%s gives %x, %v", member, e.Data, err)
				}
			}
		}
	}
}
