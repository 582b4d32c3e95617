package envelope

import (
	"testing"
	"time"
	"unicode/utf8"

	"github.com/stretchr/testify/require"
)

func FuzzOpenAgreesWithDecode(f *testing.F) {
	const head = `{"specversion":"1.0","id":"1","source":"s","type":"t"`
	for _, seed := range []string{
		head + `,"data_base64":"e30="}`, head + `,"data_base64":""}`, head + `,"data":{"a":1}}`, head + `,"id":"2","data_base64":"!"}`,
		head + `,"time":"2026-01-31T08:00:00+01:00","subject":"s","data_base64":"AA=="}`, head + ",\"data_base64\":\"e3\n0=\"}",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		want, wantErr := Decode([]byte(text))
		lazy, err := Open([]byte(text))
		got := *lazy.Attributes()
		if err == nil {
			got.Data, err = lazy.Payload()
		}
		require.Equal(t, wantErr == nil, err == nil, "Decode: %v; Open: %v", wantErr, err)
		if err == nil {
			require.Equal(t, want, got)
		}
	})
}

func FuzzWhatIsEncodedOpensAsItWas(f *testing.F) {
	f.Add("1", "subject", []byte("{}"))
	f.Add(`","data_base64":"`, "é\n", []byte{0xff})
	f.Fuzz(func(t *testing.T, id, subject string, payload []byte) {
		if id == "" || !utf8.ValidString(id) || !utf8.ValidString(subject) {
			return
		}
		lazy, err := Open(NewEncoder("type", "source", subject).Append(nil, id, time.Unix(1, 2), payload))
		require.NoError(t, err)
		data, err := lazy.Payload()
		require.NoError(t, err)
		require.Equal(t, []string{id, subject, string(payload)}, []string{lazy.Attributes().ID, lazy.Attributes().Subject, string(data)})
	})
}
