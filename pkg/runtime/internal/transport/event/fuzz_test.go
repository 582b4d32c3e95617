package event

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/wire"
)

func FuzzABatchIsItsEventsReadOneByOne(f *testing.F) {
	for _, seed := range []string{"[]", "[{" + required + "},{" + required + `,"data":[1]}]`, "[{" + required + "},null]", "[]]"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		events, err := readBatch([]byte(text))
		var members []json.RawMessage
		if json.Unmarshal([]byte(text), &members) != nil || members == nil {
			require.Error(t, err)
			return
		}
		var want []Event
		for _, member := range members {
			e, bad := readStructured(member)
			if bad != nil {
				require.Error(t, err)
				return
			}
			want = append(want, e)
		}
		if len(want) <= maxBatch {
			require.NoError(t, err)
			require.Equal(t, want, events)
		}
	})
}

func FuzzABinaryEventKeepsItsMeaningAsJSON(f *testing.F) {
	f.Add("subject", "a%20b", "application/json", []byte(`{"a": 1}`))
	f.Add("time", "2026-01-31T08:00:00Z", "text/plain", []byte("é\x00"))
	f.Add("key", `"quoted"`, "", []byte{0xff})
	f.Add("datacontentencoding", "base64", "text/plain", []byte("text"))
	f.Fuzz(func(t *testing.T, name, value, mediaType string, data []byte) {
		headers := wire.Headers{
			{Name: prefix + name, Value: value},
			{Name: "ce-specversion", Value: "1.0"},
			{Name: "ce-id", Value: "1"},
			{Name: "ce-source", Value: "s"},
			{Name: "ce-type", Value: "t"},
		}
		if mediaType != "" {
			headers = append(headers, wire.Header{Name: contentType, Value: mediaType})
		}
		// The server lets through no other headers.
		if slices.ContainsFunc(headers, func(h wire.Header) bool { return !h.IsValid() }) {
			return
		}
		first, err := readBinary(headers, data)
		if err != nil {
			return
		}
		pieces, _ := first.Structured()
		document := slices.Concat(pieces[:]...)
		require.True(t, json.Valid(document) && utf8.Valid(document), "%q", document)
		second, err := readStructured(document)
		require.NoError(t, err, "%s", document)
		require.Equal(t, first.Attribute(name), second.Attribute(name))
		if json.Valid(data) && json.Valid(second.Data) {
			require.Equal(t, strings.TrimSpace(string(data)), strings.TrimSpace(string(second.Data)))
		} else {
			require.Equal(t, string(data), string(second.Data))
		}
	})
}
