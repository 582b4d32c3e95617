package event

import (
	"encoding/json"
	"fmt"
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
