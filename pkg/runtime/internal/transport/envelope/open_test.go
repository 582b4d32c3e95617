package envelope

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

func TestOpenAgreesWithDecodeOnDamagedDocuments(t *testing.T) {
	t.Parallel()
	original := NewEncoder("webhook", "shop", "order").Append(nil, "1", time.Unix(1700000000, 5), []byte(`{"body":1}`))
	_, plain := openPlain(original)
	require.True(t, plain)

	const characters = `"\,:{} a=é`
	random := rand.New(rand.NewPCG(1, 2))
	for range 20_000 {
		document := slices.Clone(original)
		for range random.IntN(3) {
			at := random.IntN(len(document))
			document = slices.Replace(document, at, at+random.IntN(2), []byte{characters[random.IntN(len(characters))]}[:random.IntN(2)]...)
		}
		want, wantErr := Decode(document)
		lazy, err := Open(document)
		got := *lazy.Attributes()
		if err == nil {
			got.Data, err = lazy.Payload()
		}
		require.Equal(t, wantErr == nil, err == nil, "%s", document)
		if err == nil {
			require.Equal(t, want, got, "%s", document)
		}
	}
}
