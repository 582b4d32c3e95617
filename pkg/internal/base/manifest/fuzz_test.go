package manifest

import (
	"bytes"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func FuzzObjectsAreReadAgainAsTheyWere(f *testing.F) {
	for _, seed := range []string{
		yamlA + "---\n" + yamlB, jsonA + jsonB, "\ufeff# note\r\n" + yamlB, "{apiVersion: v1, kind: AList, items: [{}, 1]}", "a: &a [*a]", "--- a",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		objects, err := stdin.Read(strings.NewReader(text))
		if err != nil {
			require.NotContains(t, err.Error(), "\x1b")
		}
		for _, object := range objects {
			require.Positive(t, object.Position.Line)
			written, err := object.MarshalJSON()
			require.NoError(t, err)
			again, err := stdin.Read(bytes.NewReader(written))
			require.NoError(t, err)
			require.Len(t, again, 1)
			rewritten, err := again[0].MarshalJSON()
			require.NoError(t, err)
			require.JSONEq(t, string(written), string(rewritten))
		}
	})
}
